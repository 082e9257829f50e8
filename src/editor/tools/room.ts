import { type Area, type Level, tileAt } from '../../engine/index.ts';
import { isClosed } from '../../engine/level/cells.ts';
import { commonest } from '../../importers/json/legend.ts';
import { cellsAround, cellsIn, grow } from '../document/areas.ts';
import { freshFloor, kindOf, ROOM_HEIGHT, wall, withHeights } from '../document/tiles.ts';
import type { Editor } from '../editor.ts';
import { ceilingPainter, lineBedrock } from './paint.ts';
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

function build(editor: Editor, area: Area, joins: boolean): void {
  const { document, level } = editor;
  const choices = editor.choices.value;
  const walled = area.width > 2 && area.height > 2;
  const inside = walled ? grow(area, -1) : area;
  const height = floorBeside(level, area);
  const floor = ceilingPainter(editor)(
    withHeights(freshFloor(choices), height, height + ROOM_HEIGHT),
  );
  if (walled) {
    document.editCells(cellsAround(level, inside), (tile) => {
      if (isClosed(tile)) return tile.exit || tile.switch ? tile : wall(choices.wall);
      return joins || kindOf(tile) !== 'floor' ? tile : wall(choices.wall);
    });
  } else lineBedrock(editor, cellsIn(level, inside), choices.wall);
  document.editCells(cellsIn(level, inside), (tile) => (walled || isClosed(tile) ? floor : tile));

  // The first room takes the start, at its western end and looking into it.
  if (tileAt(level, level.start.x, level.start.y)?.solid) {
    const y = inside.y + Math.floor(inside.height / 2) + 0.5;
    document.set({ start: { x: inside.x + 0.5, y, angle: 0 } });
  }
}

/** A room that is added to a level lies as high as most of the floor that it touches. */
function floorBeside(level: Level, area: Area): number {
  const around = cellsAround(level, area).map((index) => level.tiles[level.cells[index]]);
  return commonest(around.filter((tile) => !isClosed(tile)).map(({ floor }) => floor)) ?? 0;
}
