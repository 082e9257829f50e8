import { type Area, clamp } from '../../engine/index.ts';
import { areaBetween, cellOf, contains } from '../document/areas.ts';
import { moveBlock, shifted } from '../document/blocks.ts';
import type { Editor } from '../editor.ts';
import { type Handle, handleAt, moveHandle } from '../selection.ts';
import { type Gesture, type Pointer, redrawing, snapped, type Tool } from './tool.ts';

/** Cells that the pointer travels before a click becomes a drag. */
const SLACK = 0.3;

export const select: Tool = {
  name: 'Select',
  key: 'V',
  hint: 'Click something to edit it, or drag out an area. Drag what is selected to move it.',
  keepsSelection: true,
  press(editor, start) {
    const selection = editor.selection.value;
    const handle = handleAt(editor.level, start);
    if (selection?.kind === 'cells' && contains(selection.area, start)) {
      const { width, height } = selection.area;
      if (!handle || width * height > 1) return movingArea(editor, selection.area, start);
    }
    if (handle) return movingHandle(editor, handle, start);
    return redrawing(editor, (pointer) => {
      editor.selection.value = { kind: 'cells', area: areaBetween(start, pointer) };
    });
  },
};

function movingHandle(editor: Editor, handle: Handle, start: Pointer): Gesture {
  editor.selection.value = handle;
  let dragging = false;
  return {
    hint: 'Drag to move it. Shift leaves the middle of the cell.',
    drag(pointer) {
      dragging ||= Math.hypot(pointer.x - start.x, pointer.y - start.y) > SLACK;
      editor.document.revert();
      if (dragging) moveHandle(editor.document, handle, snapped(pointer));
    },
  };
}

function movingArea(editor: Editor, area: Area, start: Pointer): Gesture {
  const { document, level } = editor;
  const from = cellOf(start);
  let moved = false;
  const gesture = redrawing(editor, (pointer) => {
    const to = cellOf(pointer);
    const offset = {
      x: clamp(to.x - from.x, -area.x, level.width - area.x - area.width),
      y: clamp(to.y - from.y, -area.y, level.height - area.y - area.height),
    };
    moved ||= to.x !== from.x || to.y !== from.y;
    moveBlock(document, area, offset);
    editor.selection.value = { kind: 'cells', area: shifted(area, offset) };
  });
  return {
    ...gesture,
    release() {
      if (moved) return;
      editor.selection.value = handleAt(level, start) ?? { kind: 'cells', area: areaBetween(start) };
    },
  };
}
