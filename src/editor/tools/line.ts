import { cellsAlong } from '../document/areas.ts';
import { painter } from './paint.ts';
import { redrawing, type Tool } from './tool.ts';

/** Paints a line of cells. */
export const line: Tool = {
  name: 'Line',
  key: 'N',
  hint: 'Drag to paint a line. Shift keeps it straight across or down.',
  palette: 'paints',
  press(editor, start) {
    const paint = painter(editor, start);
    return redrawing(editor, ({ x, y, shift }) => {
      const across = Math.abs(x - start.x) >= Math.abs(y - start.y);
      const straight = across ? { x, y: start.y } : { x: start.x, y };
      paint(cellsAlong(editor.level, start, shift ? straight : { x, y }));
    });
  },
};
