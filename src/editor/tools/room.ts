import type { Area, Level, Tile } from '../../engine/index.ts';
import { hasRoom } from '../../engine/level/body.ts';
import { cellAt, isClosed, middleOf } from '../../engine/level/cells.ts';
import { commonest } from '../../formats/shared/cells/commonest.ts';
import {
  areaBetween,
  cellsAround,
  cellsIn,
  contains,
  grow,
  SIDES,
  tilesAround,
  union,
} from '../document/areas.ts';
import { freshFloor, isInWall, ROOM_HEIGHT, wall, withHeights } from '../document/tiles.ts';
import { wallInBedrock } from '../shapes/digging.ts';
import type { Polygon } from '../shapes/pieces.ts';
import { levelPlane } from '../shapes/planes.ts';
import { buildRoom } from '../shapes/rooms.ts';
import { footingAt } from '../shapes/storeys.ts';
import { isWalled } from '../shapes/walls.ts';
import type { Choices, ToolContext } from './context.ts';
import { outlining } from './outlining.ts';
import { ceilingPainter } from './paint.ts';
import { floorUnderPointer, spanning, type Tool } from './tool.ts';

const HALL_HEIGHT = 3;

/** Digs a room and walls it. */
export const room: Tool = {
  name: 'Room',
  key: 'R',
  hint: 'Drag out a room in the shape that the palette has. A thin box is a corridor; Shift joins rooms it meets.',
  palette: 'paints',
  ignoresDoubleClick: true,
  press(editor, start) {
    const before = editor.level.start;
    const shape = editor.choices.value.roomShape;
    const gesture =
      shape === 'box'
        ? spanning(editor, start, (area, { shift }) => build(editor, area, shift))
        : outlining(editor, start, {
            shape,
            plane: levelPlane(floorUnderPointer(editor, start)),
            build: (polygon, shift) => buildShaped(editor, polygon, shift),
          });
    return {
      ...gesture,
      release() {
        const outcome = gesture.release?.();
        if (editor.level.start !== before) editor.lookFrom(editor.level.start);
        return outcome;
      },
    };
  },
};

function build(editor: ToolContext, area: Area, joins: boolean): void {
  const { document, level } = editor;
  const choices = editor.choices.value;
  const walled = area.width > 2 && area.height > 2;
  const inside = walled ? grow(area, -1) : area;
  const floor = floorFor(editor, area);
  if (walled) buildWalls(editor, area, joins);
  else wallInBedrock(document, cellsIn(level, inside), choices.wall);
  document.editCells(cellsIn(level, inside), (tile) => (walled || isWalled(tile) ? floor : tile));
  rescueStart(editor, inside);
}

function buildShaped(editor: ToolContext, polygon: Polygon, joins: boolean): void {
  const area = polygon.map(([x, y]) => areaBetween({ x, y })).reduce(union);
  buildRoom(editor.document, { polygon, tile: floorFor(editor, area), joins });
  rescueStart(editor, area);
}

/** The height of a room of a shape, unless the maker has set one. A hall has room for a balcony. */
export function roomHeightOf({ roomHeight, roomShape }: Choices): number {
  return roomHeight ?? (roomShape === 'box' ? ROOM_HEIGHT : HALL_HEIGHT);
}

function floorFor(editor: ToolContext, area: Area): Tile {
  const choices = editor.choices.value;
  const z = floorBeside(editor.level, area);
  return ceilingPainter(editor)(withHeights(freshFloor(choices), z, z + roomHeightOf(choices)));
}

/** Moves a start that is in a wall into a new room, at its western end. */
function rescueStart({ document, level }: ToolContext, room: Area): void {
  if (footingAt(level, level.start, undefined)) return;
  const middle = room.y + Math.floor(room.height / 2);
  const [cell] = cellsIn(level, room)
    .filter((index) => !isWalled(level.tiles[level.cells[index]]))
    .map((index) => cellAt(level, index))
    .sort((a, b) => Math.abs(a.y - middle) - Math.abs(b.y - middle));
  if (cell) document.set({ start: { ...middleOf(cell), angle: 0 } });
}

/** Builds walls on the edge of an area. A wall that another room shares keeps its texture on that side. */
function buildWalls({ document, level, choices }: ToolContext, area: Area, joins: boolean): void {
  const texture = choices.value.wall;
  const inside = grow(area, -1);
  const ring = cellsAround(level, inside);
  const tiles = ring.map((index): Tile => {
    const tile = level.tiles[level.cells[index]];
    if (!isInWall(tile)) return joins ? tile : wall(texture);
    if (tile.exit || tile.switch) return tile;
    if (!tile.solid && isClosed(tile)) return wall(texture);
    const cell = cellAt(level, index);
    const isShared = cellsAround(level, areaBetween(cell)).some(
      (near) => !contains(area, cellAt(level, near)) && !isClosed(level.tiles[level.cells[near]]),
    );
    const walls = { ...wall(texture).walls };
    for (const { x, y, face } of isShared ? SIDES : []) {
      if (!contains(area, { x: cell.x + x, y: cell.y + y })) walls[face] = tile.walls[face];
    }
    return { ...tile, walls };
  });
  document.putCells(ring, tiles);
}

/** The height for a new room's floor: the commonest among the walkable cells round it. */
function floorBeside(level: Level, area: Area): number {
  const walked = tilesAround(level, area).filter(hasRoom);
  return commonest(walked.map(({ floor }) => floor)) ?? 0;
}
