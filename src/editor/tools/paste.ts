import { cellOf, intersection, wholeMap } from '../document/areas.ts';
import { pasteBlock, shifted } from '../document/blocks.ts';
import { redrawing, type Tool } from './tool.ts';

const hint = 'Click to put the copy down, or press Esc.';

/** Pressed by the paste command, not by a button: the copy follows the pointer until a click. */
export const paste: Tool = {
  name: 'Paste',
  key: '',
  hint,
  press(editor) {
    const block = editor.clipboard.value;
    if (!block) return undefined;
    const { area } = block;
    const gesture = redrawing(editor, (pointer) => {
      const { x, y } = cellOf(pointer);
      const offset = { x: x - area.x - (area.width >> 1), y: y - area.y - (area.height >> 1) };
      pasteBlock(editor.document, block, offset);
      editor.outline.value = intersection(shifted(area, offset), wholeMap(editor.level));
    });
    const release = (): void => {
      const { value: covered } = editor.outline;
      if (covered && block.tiles.length > 0)
        editor.selection.value = { kind: 'cells', area: covered };
    };
    return { ...gesture, hint, release };
  },
};
