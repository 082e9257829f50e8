import { areaBetween, cellOf, contains } from '../document/areas.ts';
import { moveFloating } from '../document/floating.ts';
import {
  type AreaSelection,
  floatingOf,
  type Handle,
  handlesAt,
  moveHandle,
  selectFloating,
} from '../selection.ts';
import type { ToolContext } from './context.ts';
import { type Gesture, type Pointer, redrawing, snapped, type Tool } from './tool.ts';

/** Cells that the pointer travels before a click becomes a drag. */
const DRAG_THRESHOLD = 0.3;

/** Selects and moves markers and areas. */
export const select: Tool = {
  name: 'Select',
  key: 'V',
  hint: 'Click to edit, and again for what lies under. Drag to move, or to select an area; Shift always selects.',
  keepsSelection: true,
  press(editor, start) {
    const selection = editor.selection.value;
    const handles = handlesAt(editor.level, start);
    if (selection?.kind === 'cells' && !start.shift && contains(selection.area, start)) {
      const { width, height } = selection.area;
      if (width * height > 1 || selection.floating) return movingArea(editor, selection, start);
    }
    if (handles.length > 0 && !start.shift) return movingHandle(editor, handles, start);
    return redrawing(editor, (pointer) => {
      editor.selection.value = { kind: 'cells', area: areaBetween(start, pointer) };
    });
  },
};

function movingHandle(editor: ToolContext, handles: Handle[], start: Pointer): Gesture {
  const selected = JSON.stringify(editor.selection.value);
  const at = handles.findIndex((one) => JSON.stringify(one) === selected);
  const handle = handles[Math.max(at, 0)];
  editor.selection.value = handle;
  let dragging = false;
  return {
    hint: 'Drag to move it. Shift leaves the middle of the cell.',
    drag(pointer) {
      dragging ||= Math.hypot(pointer.x - start.x, pointer.y - start.y) > DRAG_THRESHOLD;
      editor.document.revert();
      if (dragging) moveHandle(editor.document, handle, snapped(pointer));
    },
    release() {
      if (dragging || at < 0) return;
      editor.selection.value = handles[at + 1] ?? { kind: 'cells', area: areaBetween(start) };
    },
  };
}

function movingArea(editor: ToolContext, selection: AreaSelection, start: Pointer): Gesture {
  const { document, level } = editor;
  const floating = floatingOf(level, selection);
  const from = cellOf(start);
  let moved = false;
  const gesture = redrawing(editor, (pointer) => {
    const to = cellOf(pointer);
    const offset = { x: to.x - from.x, y: to.y - from.y };
    if (offset.x === 0 && offset.y === 0) return;
    moved = true;
    selectFloating(editor, moveFloating(document, floating, offset));
  });
  return {
    ...gesture,
    release() {
      if (moved) return;
      editor.selection.value = handlesAt(level, start)[0] ?? {
        kind: 'cells',
        area: areaBetween(start),
      };
    },
  };
}
