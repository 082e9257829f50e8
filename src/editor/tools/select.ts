import { type Area, clamp } from '../../engine/index.ts';
import { areaBetween, cellOf, contains } from '../document/areas.ts';
import { moveBlock, shifted } from '../document/blocks.ts';
import type { Editor } from '../editor.ts';
import { type Handle, handlesAt, moveHandle } from '../selection.ts';
import { type Gesture, type Pointer, redrawing, snapped, type Tool } from './tool.ts';

/** Cells that the pointer travels before a click becomes a drag. */
const SLACK = 0.3;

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
      if (width * height > 1) return movingArea(editor, selection.area, start);
    }
    if (handles.length > 0 && !start.shift) return movingHandle(editor, handles, start);
    return redrawing(editor, (pointer) => {
      editor.selection.value = { kind: 'cells', area: areaBetween(start, pointer) };
    });
  },
};

function movingHandle(editor: Editor, handles: Handle[], start: Pointer): Gesture {
  const selected = JSON.stringify(editor.selection.value);
  const at = handles.findIndex((one) => JSON.stringify(one) === selected);
  const handle = handles[Math.max(at, 0)];
  editor.selection.value = handle;
  let dragging = false;
  return {
    hint: 'Drag to move it. Shift leaves the middle of the cell.',
    drag(pointer) {
      dragging ||= Math.hypot(pointer.x - start.x, pointer.y - start.y) > SLACK;
      editor.document.revert();
      if (dragging) moveHandle(editor.document, handle, snapped(pointer));
    },
    release() {
      if (dragging || at < 0) return;
      editor.selection.value = handles[at + 1] ?? { kind: 'cells', area: areaBetween(start) };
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
      editor.selection.value = handlesAt(level, start)[0] ?? {
        kind: 'cells',
        area: areaBetween(start),
      };
    },
  };
}
