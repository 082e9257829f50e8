import { isClosed } from '../../engine/level/cells.ts';
import { cellsAround, cellsIn } from '../document/areas.ts';
import {
  bare,
  floorNear,
  freshFloor,
  HEADROOM,
  liningOf,
  withFloor,
  withHeights,
} from '../document/tiles.ts';
import { lineBedrock } from './paint.ts';
import { spanning, type Tool } from './tool.ts';

/** Builds a lift between the floors that it touches. */
export const lift: Tool = {
  name: 'Lift',
  key: 'J',
  hint: 'Drag out a platform beside a ledge. It travels between the lowest and highest floor it touches.',
  press(editor, start) {
    const { document, level } = editor;
    const ground = floorNear(level, start) ?? freshFloor(editor.choices.value);
    return spanning(editor, start, (area) => {
      const around = cellsAround(level, area).map((index) => level.tiles[level.cells[index]]);
      const floors = [ground, ...around]
        .filter((tile) => !isClosed(tile))
        .map((tile) => tile.floor);
      const [low, high] = [Math.min(...floors), Math.max(...floors)];
      const to = high > low ? high : low + 1;
      const platform = { ...withFloor(bare(ground), 'lift'), lift: { to } };
      const tile = withHeights(platform, low, Math.max(ground.ceiling, to + HEADROOM));
      lineBedrock(editor, cellsIn(level, area), liningOf(ground));
      document.editCells(cellsIn(level, area), () => tile);
      editor.selection.value = { kind: 'cells', area };
    });
  },
};
