import { type Tile, tileAt } from '../../engine/index.ts';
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
} from '../document/tiles.ts';
import { handlesAt } from '../selection.ts';
import type { ToolContext } from './context.ts';
import { wallInBedrock } from './paint.ts';
import { stroking, type Tool } from './tool.ts';

/** Erases one layer at a time: the kind of thing that the stroke begins on. */
export const eraser: Tool = {
  name: 'Eraser',
  key: 'E',
  hint: 'Drag to erase what you start on: things, doors and the like, or walls. Shift fills with rock.',
  press(editor, start) {
    const { document, level } = editor;
    const [handle] = handlesAt(level, start);
    const first = tileAt(level, start.x, start.y) as Tile;
    const ground = floorNear(level, start) ?? freshFloor(editor.choices.value);
    return stroking(editor, start, (cells) => {
      if (start.shift) {
        removeMarkers(editor, cells);
        document.editCells(cells, () => BEDROCK);
      } else if (handle && handle.kind !== 'start') removeMarkers(editor, cells);
      else if (isClosed(first) && !hasFeature(first)) {
        wallInBedrock(editor, cells, wallTextureFor(ground));
        document.editCells(cells, (tile) => (isClosed(tile) ? ground : tile));
      } else {
        removeMarkers(editor, cells);
        const plain = (tile: Tile): Tile =>
          isClosed(tile) ? wall(tile.upper ?? wallTextureFor(ground)) : bare(tile);
        document.editCells(cells, (tile) => (hasFeature(tile) ? plain(tile) : tile));
      }
    });
  },
};

/** Whether a cell is more than a plain wall or floor. */
function hasFeature(tile: Tile): boolean {
  const kind = kindOf(tile);
  const built = kind !== 'wall' && kind !== 'floor';
  return built || Boolean(tile.lift || tile.switch || tile.exit || tile.message);
}

function removeMarkers({ document, level }: ToolContext, cells: number[]): void {
  const erased = new Set(cells);
  for (const list of MARKER_LISTS) {
    const under = level[list].flatMap((marker, at) =>
      erased.has(indexOf(level, marker)) ? at : [],
    );
    document.remove(list, under);
  }
}
