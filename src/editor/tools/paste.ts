import { cellOf, movedOntoMap } from '../document/areas.ts';
import { floatBlock } from '../document/floating.ts';
import { withOwnTags } from '../document/tags.ts';
import { turnBlock } from '../document/turning.ts';
import { selectFloating } from '../selection.ts';
import { type Pointer, redrawing, type Tool } from './tool.ts';

const hint = 'Click to put the copy down. Shift+R turns it, Shift+M mirrors it, and Esc cancels.';

/** Pressed by the paste command, not by a button: the copy follows the pointer until a click. */
export const paste: Tool = {
  name: 'Paste',
  key: '',
  hint,
  press(editor, start) {
    const { document, level, clipboard } = editor;
    if (!clipboard.value) return undefined;
    let block = withOwnTags(clipboard.value, level);
    let last = start;
    const draw = (pointer: Pointer): void => {
      last = pointer;
      const { x, y } = cellOf(pointer);
      const { width, height } = block.area;
      const centred = { x: x - (width >> 1), y: y - (height >> 1), width, height };
      const floating = floatBlock(document, block, movedOntoMap(level, centred));
      editor.outline.value = floating.area;
      if (block.tiles.length > 0) selectFloating(editor, floating);
    };
    return {
      ...redrawing(editor, draw),
      hint,
      turn(turn) {
        block = turnBlock(block, turn);
        document.revert();
        draw(last);
      },
    };
  },
};
