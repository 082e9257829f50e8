import { indexOf, isClosed } from '../../engine/level/cells.ts';
import { areaBetween } from '../document/areas.ts';
import { wall, withFloor } from '../document/tiles.ts';
import type { Tool } from './tool.ts';

/** Makes a floor or a wall the exit. */
export const exit: Tool = {
  name: 'Exit',
  key: 'X',
  hint: 'Click a floor for an exit to step on, or a wall for one to use.',
  press(editor, start) {
    editor.document.editCells([indexOf(editor.level, start)], (tile) => ({
      ...(isClosed(tile) ? wall('exit') : withFloor(tile, 'exit-pad')),
      exit: true,
    }));
    editor.selection.value = { kind: 'cells', area: areaBetween(start) };
    return undefined;
  },
};
