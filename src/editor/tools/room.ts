import { type Area, type Level, type Tile, tileAt } from '../../engine/index.ts';
import { hasRoom } from '../../engine/level/body.ts';
import { cellAt, isClosed } from '../../engine/level/cells.ts';
import { commonest } from '../../formats/shared/cells/commonest.ts';
import {
  areaBetween,
  cellsAround,
  cellsIn,
  contains,
  grow,
  SIDES,
  tilesAround,
} from '../document/areas.ts';
import { freshFloor, isInWall, ROOM_HEIGHT, wall, withHeights } from '../document/tiles.ts';
import type { ToolContext } from './context.ts';
import { ceilingPainter, wallInBedrock } from './paint.ts';
import { spanning, type Tool } from './tool.ts';

/** Digs a room and walls it. */
export const room: Tool = {
  name: 'Room',
  key: 'R',
  hint: 'Drag out a room with its walls. A thin drag digs a corridor; Shift joins rooms it meets.',
  palette: 'paints',
  press(editor, start) {
    const before = editor.level.start;
    const gesture = spanning(editor, start, (area, { shift }) => build(editor, area, shift));
    return {
      ...gesture,
      release() {
        if (editor.level.start !== before) editor.lookFrom(editor.level.start);
      },
    };
  },
};

function build(editor: ToolContext, area: Area, joins: boolean): void {
  const { document, level } = editor;
  const choices = editor.choices.value;
  const walled = area.width > 2 && area.height > 2;
  const inside = walled ? grow(area, -1) : area;
  const height = floorBeside(level, area);
  const floor = ceilingPainter(editor)(
    withHeights(freshFloor(choices), height, height + ROOM_HEIGHT),
  );
  if (walled) buildWalls(editor, area, joins);
  else wallInBedrock(editor, cellsIn(level, inside), choices.wall);
  document.editCells(cellsIn(level, inside), (tile) => (walled || isClosed(tile) ? floor : tile));

  // The start moves into the first room, at its western end.
  if (tileAt(level, level.start.x, level.start.y)?.solid) {
    const y = inside.y + Math.floor(inside.height / 2) + 0.5;
    document.set({ start: { x: inside.x + 0.5, y, angle: 0 } });
  }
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
