import { painter } from './paint.ts';
import { stroking, type Tool } from './tool.ts';

/** Paints the cells that it passes over. */
export const brush: Tool = {
  name: 'Brush',
  key: 'B',
  hint: 'Drag to paint walls, floors or ceilings. Floor digs through walls.',
  palette: 'paints',
  press: (editor, start) => stroking(editor, start, painter(editor, start)),
};
