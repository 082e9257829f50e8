import { indexOf, isClosed } from '../../engine/level/cells.ts';
import { areaBetween } from '../document/areas.ts';
import { wall, withFloor } from '../document/tiles.ts';
import { isDeck } from '../shapes/storeys.ts';
import { topUnder, withTops } from './paint.ts';
import type { Tool } from './tool.ts';

const AT_EVERY_HEIGHT =
  'An exit is its whole cell, so walking under this floor ends the level too.';

/** Makes a floor or a wall the exit. */
export const exit: Tool = {
  name: 'Exit',
  key: 'X',
  hint: 'Click a floor for an exit to step on, or a wall for one to use.',
  press(editor, start) {
    const top = topUnder(editor, start);
    editor.document.editCells([indexOf(editor.level, start)], (tile) => {
      const marked = isClosed(tile)
        ? { ...wall('exit'), tag: tile.tag }
        : withFloor(tile, 'exit-pad');
      return { ...(top ? withTops(marked, top.floor, 'exit-pad') : marked), exit: true };
    });
    if (isDeck(top?.prism)) editor.notice.value = { text: AT_EVERY_HEIGHT };
    editor.selection.value = { kind: 'cells', area: areaBetween(start) };
    return undefined;
  },
};
