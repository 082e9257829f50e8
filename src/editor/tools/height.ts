import type { Area } from '../../engine/index.ts';
import { cellsIn } from '../document/areas.ts';
import { RISE, withHeights } from '../document/tiles.ts';
import type { ToolContext } from './context.ts';
import { spanning, type Tool } from './tool.ts';

/** Raises and lowers floors and ceilings. */
export const height: Tool = {
  name: 'Height',
  key: 'H',
  hint: 'Click a cell or drag out an area to move it by a quarter. Shift goes the other way.',
  palette: 'heights',
  press: (editor, start) =>
    spanning(editor, start, (area, { shift }) => {
      const { direction } = editor.choices.value;
      raise(editor, area, shift ? -direction : direction);
    }),
};

/** Moves the floors, the ceilings or both, as the palette has it, by so many steps. */
export function raise({ document, level, choices }: ToolContext, area: Area, steps: number): void {
  const { moves } = choices.value;
  document.editCells(cellsIn(level, area), (tile) => {
    if (tile.solid) return tile;
    const floor = tile.floor + (moves === 'ceiling' ? 0 : steps * RISE);
    return withHeights(tile, floor, tile.ceiling + (moves === 'floor' ? 0 : steps * RISE));
  });
}
