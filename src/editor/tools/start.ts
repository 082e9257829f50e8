import { needFloor } from './thing.ts';
import { aiming, snapped, type Tool } from './tool.ts';

/** Places and aims the start. */
export const start: Tool = {
  name: 'Start',
  key: 'A',
  hint: 'Click where the player starts. Drag to set where they look.',
  press(editor, pointer) {
    const { document, level } = editor;
    const place = snapped(pointer);
    needFloor(level, place);
    const face = (angle: number): void => {
      document.set({ start: { ...place, angle } });
      editor.lookFrom(level.start);
    };
    face(level.start.angle);
    editor.selection.value = { kind: 'start' };
    return aiming(place, face);
  },
};
