import { cellsAround, cellsIn, grow } from '../document/areas.ts';
import { painter } from './paint.ts';
import { spanning, type Tool } from './tool.ts';

/** Paints a rectangle of cells. */
export const rectangle: Tool = {
  name: 'Rectangle',
  key: 'U',
  hint: 'Drag to paint a rectangle. Shift paints only its edge.',
  palette: 'paints',
  press(editor, start) {
    const paint = painter(editor, start);
    return spanning(editor, start, (area, { shift }) => {
      const hollow = shift && area.width > 2 && area.height > 2;
      paint(hollow ? cellsAround(editor.level, grow(area, -1)) : cellsIn(editor.level, area));
    });
  },
};
