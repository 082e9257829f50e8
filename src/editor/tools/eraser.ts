import { type Prism, type Tile, tileAt } from '../../engine/index.ts';
import { indexOf, isClosed } from '../../engine/level/cells.ts';
import { MARKER_LISTS } from '../document/blocks.ts';
import {
  BEDROCK,
  bare,
  floorNear,
  freshFloor,
  kindOf,
  wall,
  wallTextureFor,
  withPrisms,
} from '../document/tiles.ts';
import type { Aim } from '../preview/aim.ts';
import { deleteSelection, handlesAt, pointOf } from '../selection.ts';
import { wallInBedrock } from '../shapes/digging.ts';
import { carriedBy, type PrismPlace, prismsAt, removePrisms, shapeOf } from '../shapes/prisms.ts';
import { isOnStorey } from '../shapes/storeys.ts';
import type { ToolContext } from './context.ts';
import { type Gesture, type Pointer, storeyOf, stroking, type Tool } from './tool.ts';

/** Erases one layer at a time: the kind of thing that the stroke begins on. */
export const eraser: Tool = {
  name: 'Eraser',
  key: 'E',
  hint: 'Drag to erase what you start on: things, shapes, doors and the like, or walls. Shift fills with rock.',
  viewHint: 'Click a thing, a light, a shape or a wall to take it away.',
  ignoresDoubleClick: true,
  press(editor, start) {
    const { document, level } = editor;
    if (start.aim && eraseInView(editor, start.aim)) return undefined;
    const storey = storeyOf(editor, start);
    const [handle] = start.aim ? [] : handlesAt(level, start, storey);
    const first = tileAt(level, start.x, start.y) as Tile;
    const [prism] = prismsAt(level, start, storey);
    if (prism && !(start.aim || handle || start.shift || first.exit))
      return erasingLike(editor, start, prism);
    const ground = floorNear(level, start) ?? freshFloor(editor.choices.value);
    return stroking(editor, start, (cells) => {
      if (start.shift) {
        removeMarkers(editor, cells);
        document.editCells(cells, () => BEDROCK);
      } else if (handle && handle.kind !== 'start') removeMarkers(editor, cells);
      else if (isClosed(first) && !hasFeature(first)) {
        wallInBedrock(document, cells, wallTextureFor(ground));
        document.editCells(cells, (tile) => (isClosed(tile) ? ground : tile));
      } else {
        removeMarkers(editor, cells);
        const plain = (tile: Tile): Tile =>
          isClosed(tile)
            ? wall(tile.upper ?? wallTextureFor(ground))
            : withPrisms(bare(tile), (tile.prisms ?? []).map(withoutPad));
        document.editCells(cells, (tile) =>
          hasFeature(tile) ? { ...plain(tile), tag: tagLeftOn(tile) } : tile,
        );
      }
    });
  },
};

/** Erases the marker or the whole shape that is pointed at, and says whether there was one. */
function eraseInView({ document, level }: ToolContext, { marker, face }: Aim): boolean {
  if (marker) deleteSelection(document, marker);
  else if (face && 'prism' in face)
    deleteSelection(document, { kind: 'prisms', prisms: shapeOf(level, face) });
  else return false;
  return true;
}

/** Erases the pieces of one shape that a stroke passes over, with what stands on them. */
function erasingLike(editor: ToolContext, start: Pointer, first: PrismPlace): Gesture {
  const { document, level } = editor;
  const shape = shapeOf(level, first);
  const erased = new Set([indexOf(level, first)]);
  return stroking(editor, start, (cells) => {
    for (const index of cells) erased.add(index);
    document.revert();
    const prisms = shape.filter((place) => erased.has(indexOf(level, place)));
    const carried = carriedBy(level, prisms).filter((place) => erased.has(indexOf(level, place)));
    removePrisms(document, [...prisms, ...carried]);
  });
}

function withoutPad(prism: Prism): Prism {
  return prism.topTexture === 'exit-pad' ? { ...prism, topTexture: prism.walls } : prism;
}

/** The tag of a wall or a floor outlasts what is erased from it. That of a door or the like goes with it. */
function tagLeftOn({ door, pane, push, lift, tag }: Tile): string | undefined {
  return door || pane || push || lift ? undefined : tag;
}

/** Whether a cell is more than a plain wall or floor. */
function hasFeature(tile: Tile): boolean {
  const kind = kindOf(tile);
  const built = kind !== 'wall' && kind !== 'floor';
  const isSloped = tile.floorSlope || tile.ceilingSlope;
  return built || Boolean(tile.lift || tile.switch || tile.exit || tile.message || isSloped);
}

function removeMarkers({ document, level, storey }: ToolContext, cells: number[]): void {
  const erased = new Set(cells);
  for (const list of MARKER_LISTS) {
    const under = level[list].flatMap((marker, index) => {
      if (!erased.has(indexOf(level, marker))) return [];
      const { z } = pointOf(level, { kind: list, index });
      return isOnStorey(level, marker, z, storey.value) ? index : [];
    });
    document.remove(list, under);
  }
}
