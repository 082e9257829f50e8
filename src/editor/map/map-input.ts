// Turns pointers and keys over the map into gestures, panning and zooming.

import { clamp } from '../../engine/index.ts';
import { cellOf, contains, grow, type Point, wholeMap } from '../document/areas.ts';
import type { Editor } from '../editor.ts';
import { camera } from '../tools/camera.ts';
import { pan } from '../tools/pan.ts';
import { picker } from '../tools/picker.ts';
import type { Pointer } from '../tools/tool.ts';
import {
  createPresser,
  endGestureOnBlur,
  focusOnEnter,
  gripOf,
  isDrag,
  listenTo,
  pixelOf,
} from '../ui/events.ts';
import { toMap, type Viewport } from './viewport.ts';

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const KEYBOARD_DRAG = 'The arrow keys drag. Enter finishes, and Esc takes it back.';

/** Listens to `element` until the function that it returns is called. */
export function listenToMap(element: HTMLElement, editor: Editor, viewport: Viewport): () => void {
  const { on, stop } = listenTo(element);
  const press = createPresser(on, editor);
  /** The pixels of the pointers that are down. */
  const down = new Map<number, Point>();
  /** The place on the map that stays under the pointers during a pan or a pinch. */
  let held: Point | undefined;
  /** The pixel of a press with the Pan tool. If it stays a click, the camera goes there. */
  let tapped: Point | undefined;
  let spaceHeld = false;

  const placeOf = (pixel: Point): Point => toMap(viewport.view.value, pixel);
  const pointerOf = (event: MouseEvent): Pointer => ({
    ...placeOf(pixelOf(element, event)),
    shift: event.shiftKey,
  });
  const grip = (): ReturnType<typeof gripOf> => gripOf(down);
  const moveTo = (pointer: Pointer): void => {
    editor.hover.value = pointer;
    editor.drag(pointer);
  };

  on('pointerdown', (event) => {
    element.focus({ preventScroll: true });
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixelOf(element, event));
    const pointer = pointerOf(event);
    const panning = spaceHeld || (editor.tool.value === pan && !editor.gesture.value);
    tapped = panning && !spaceHeld && down.size === 1 ? pixelOf(element, event) : undefined;
    if (down.size > 1) editor.cancelGesture();
    if (down.size > 1 || event.button === 1 || (event.button === 0 && panning))
      held = placeOf(grip());
    else if (editor.gesture.value) moveTo(pointer);
    else if (event.button === 2) editor.press(pointer, camera);
    else if (event.button === 0 && isNearMap(editor, pointer)) {
      press(event, pointer, event.altKey ? picker : editor.tool.value);
    }
  });
  on('pointermove', (event) => {
    if (!held || !down.has(event.pointerId)) {
      if (down.has(event.pointerId)) down.set(event.pointerId, pixelOf(element, event));
      return moveTo(pointerOf(event));
    }
    const before = grip().spread;
    down.set(event.pointerId, pixelOf(element, event));
    if (before > 0) viewport.zoomBy(grip().spread / before);
    viewport.drag(held, grip());
  });
  on('pointerup', (event) => {
    if (!down.delete(event.pointerId)) return;
    const isClick = tapped && !isDrag(tapped, pixelOf(element, event));
    if (isClick && isNearMap(editor, pointerOf(event))) editor.press(pointerOf(event), camera);
    if (!held || isClick) editor.release();
    if (held) held = down.size > 0 ? placeOf(grip()) : undefined;
  });
  on('pointercancel', () => {
    down.clear();
    held = undefined;
    editor.cancelGesture();
  });
  on('pointerleave', () => {
    editor.hover.value = undefined;
  });
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    // A pinch on a touchpad arrives as small turns of the wheel with Ctrl.
    const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 4 : 1);
    viewport.zoomBy(2 ** (-clamp(pixels, -150, 150) / 400), pixelOf(element, event));
  });
  on('keydown', (event) => {
    const { width, height } = editor.document.level;
    const { x, y } = cellOf(editor.hover.value ?? viewport.centre());
    const step = ARROWS[event.key];
    const pointer = {
      x: clamp(x + (step?.x ?? 0), 0, width - 1) + 0.5,
      y: clamp(y + (step?.y ?? 0), 0, height - 1) + 0.5,
      shift: event.shiftKey,
    };
    if (step && !event.altKey) {
      moveTo(pointer);
      viewport.reveal(pointer);
    } else if (event.key === 'Enter' && !event.repeat) {
      moveTo(pointer);
      if (editor.gesture.value) editor.release();
      else editor.press(pointer);
      if (editor.gesture.value) editor.notice.value = { text: KEYBOARD_DRAG };
    } else if (event.key === ' ') spaceHeld = true;
    else return;
    event.preventDefault();
  });
  on('keyup', (event) => {
    if (event.key === ' ') spaceHeld = false;
  });
  on('blur', (event) => {
    spaceHeld = false;
    endGestureOnBlur(editor, event, down.size > 0);
  });
  focusOnEnter(on, element);
  return stop;
}

/** A press just past the edge counts as on it. One far outside would edit a cell nobody meant. */
function isNearMap(editor: Editor, point: Point): boolean {
  return contains(grow(wholeMap(editor.document.level), 1), point);
}
