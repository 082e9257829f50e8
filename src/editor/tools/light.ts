import { clamp, LIMITS } from '../../engine/index.ts';
import { lightAt, needFloor } from './thing.ts';
import { snapped, type Tool } from './tool.ts';

/** Places a light. */
export const light: Tool = {
  name: 'Light',
  key: 'L',
  hint: 'Click the floor to place a light. Drag to set how far it reaches.',
  palette: 'lights',
  press(editor, start) {
    const { document, level } = editor;
    const place = snapped(start);
    needFloor(level, place);
    const index = document.add('lights', lightAt(level, place, editor.choices.value.lightColor));
    editor.selection.value = { kind: 'lights', index };
    return {
      hint: 'Drag to set how far it reaches.',
      drag({ x, y }) {
        const reach = Math.round(Math.hypot(x - place.x, y - place.y) * 2) / 2;
        if (reach > 1)
          document.update('lights', index, { radius: clamp(reach, 1, LIMITS.lightRadius) });
      },
    };
  },
};
