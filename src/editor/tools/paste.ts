import type { Area, Level } from '../../engine/index.ts';
import { cellOf, movedOntoMap, type Point } from '../document/areas.ts';
import { pasteShapes } from '../document/blocks.ts';
import type { Copy } from '../document/clipboard.ts';
import { finishCut } from '../document/cutting.ts';
import { floatBlock } from '../document/floating.ts';
import { withOwnTags } from '../document/tags.ts';
import { type Turn, turnBlock } from '../document/turning.ts';
import { fittedToProject } from '../pack/copies.ts';
import { selectFloating } from '../selection.ts';
import type { ToolContext } from './context.ts';
import { type Gesture, type Pointer, redrawing, standingHeightAt, type Tool } from './tool.ts';

const hint = 'Click to put the copy down. Shift+R turns it, Shift+M mirrors it, and Esc cancels.';

/** Pressed by the paste command, not by a button: the copy follows the pointer until a click. */
export const paste: Tool = {
  name: 'Paste',
  key: '',
  hint,
  press(editor, start) {
    if (!editor.clipboard.value) return undefined;
    const { copy, lacking } = fittedToProject(editor, editor.clipboard.value);
    if (lacking.length > 0) {
      const [them, names] = [lacking.length > 1 ? 'them' : 'it', lacking.join('”, “')];
      editor.notice.value = { text: `Left out, because this project lacks ${them}: “${names}”.` };
    }
    return pasting(editor, start, copy);
  },
};

/** A gesture in which a copy follows the pointer. */
export function pasting(editor: ToolContext, start: Pointer, copy: Copy): Gesture {
  const { document, level } = editor;
  let block = withOwnTags(copy, level);
  const turns: Turn[] = [];
  const gesture = redrawing(editor, (pointer) => {
    const area = areaUnder(level, block.area, pointer);
    editor.outline.value = area;
    if (block.shapesOnly) pasteShapes(document, block, area, standingHeightAt(editor, pointer));
    else {
      const pasted = floatBlock(document, block, area);
      const floating = copy.cut ? finishCut(document, copy.cut, pasted, turns) : pasted;
      if (block.tiles.length > 0) selectFloating(editor, floating);
    }
  });
  let last = start;
  return {
    hint,
    drag(pointer) {
      last = pointer;
      gesture.drag(pointer);
    },
    turn(turn) {
      block = turnBlock(block, turn);
      turns.push(turn);
      gesture.redraw(last);
    },
  };
}

/** The rectangle of some size that has the cell under a point in its middle, as nearly as the map allows. */
export function areaUnder(
  level: Level,
  { width, height }: { width: number; height: number },
  point: Point,
): Area {
  const { x, y } = cellOf(point);
  return movedOntoMap(level, { x: x - (width >> 1), y: y - (height >> 1), width, height });
}
