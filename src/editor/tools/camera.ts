import { aiming, type Tool } from './tool.ts';

/** What the right button does, whichever tool is chosen. */
export const camera: Tool = {
  name: 'Eye',
  key: '',
  hint: 'Right-click the map to look from there.',
  keepsSelection: true,
  press(editor, { x, y }) {
    editor.lookFrom({ x, y, angle: editor.eye.value.angle });
    return aiming({ x, y }, (angle) => editor.lookFrom({ x, y, angle }));
  },
};
