// Turns pointers and the wheel over the 3D view into gestures, and into moves of the eye.

import { clamp } from '../../engine/index.ts';
import type { App } from '../app.ts';
import type { Point } from '../document/areas.ts';
import { pan } from '../tools/pan.ts';
import { picker } from '../tools/picker.ts';
import { dragsInView, select } from '../tools/select.ts';
import type { Pointer } from '../tools/tool.ts';
import { wheelAt } from '../tools/wheel.ts';
import {
  createPresser,
  DRAG_THRESHOLD,
  endGestureOnBlur,
  focusOnEnter,
  gripOf,
  isDrag,
  type Listen,
  listenTo,
  pixelOf,
} from '../ui/events.ts';
import { type Move, moved } from './eye.ts';
import { listenToFlying } from './flying.ts';
import { pointerAt, pointerOfDrag } from './pointer.ts';

/** Radians, or cells, for one pixel of a drag. */
const RATES = { turn: 0.005, pitch: -0.004, slide: 0.012, pinch: 0.02 };
/** Pixels of scrolling that make one notch, where a touchpad gives many small ones. */
const NOTCH_PIXELS = 50;

/** Listens to `element` until the function that it returns is called. */
export function listenToPreview(element: HTMLElement, app: App): () => void {
  const { editor, view } = app;
  const { on, stop } = listenTo(element);
  const press = createPresser(on, editor);
  /** The pixels of the pointers that are down. */
  const down = new Map<number, Point>();
  /** A drag that moves the eye. If it stays a click and has a `pointer`, the tool gets that. */
  let steering: { slides: boolean; travelled: number; pointer?: Pointer } | undefined;
  let start: Pointer | undefined;

  const move = (by: Move): void => {
    editor.eye.value = moved(editor.document.level, editor.eye.value, by);
  };
  const pointerOf = (event: MouseEvent): Pointer =>
    pointerAt(editor.document.level, view.aimAt(pixelOf(element, event)), event.shiftKey);
  const dragTo = (pointer: Pointer): void => {
    const { value: gesture } = editor.gesture;
    editor.hover.value = pointer;
    if (gesture) editor.drag(start ? pointerOfDrag(gesture, start, pointer) : pointer);
  };

  on('pointerdown', (event) => {
    element.focus({ preventScroll: true });
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixelOf(element, event));
    view.pixel.value = pixelOf(element, event);
    const tool = event.altKey ? picker : editor.tool.value;
    const pointer = pointerOf(event);
    const { aim } = pointer;
    if (down.size > 1) editor.cancelGesture();
    if (down.size > 1 || event.button !== 0 || tool === pan) {
      steering = { slides: event.button === 1, travelled: 0 };
    } else if (editor.gesture.value) dragTo(pointer);
    else if (
      aim &&
      !dragsInView(aim) &&
      (tool === select || (aim.hit.kind === 'sky' && !aim.marker))
    ) {
      // A click on the sky can pick it or paint it, but nothing is built there.
      const takesClick = tool === select || tool === picker || tool.palette === 'paints';
      steering = { slides: false, travelled: 0, pointer: takesClick ? pointer : undefined };
    } else {
      start = pointer;
      press(event, pointer, tool);
    }
  });
  on('pointermove', (event) => {
    const before = down.has(event.pointerId) && gripOf(down);
    if (before) down.set(event.pointerId, pixelOf(element, event));
    if (!steering || !before) {
      view.pixel.value = pixelOf(element, event);
      return dragTo(pointerOf(event));
    }
    const now = gripOf(down);
    const [dx, dy] = [now.x - before.x, now.y - before.y];
    steering.travelled += Math.hypot(dx, dy);
    if (steering.pointer && steering.travelled < DRAG_THRESHOLD) return;
    view.pixel.value = undefined;
    const forward = (now.spread - before.spread) * RATES.pinch;
    if (steering.slides) move({ right: -dx * RATES.slide, up: dy * RATES.slide });
    else move({ turn: dx * RATES.turn, pitch: dy * RATES.pitch, forward });
  });
  on('pointerup', (event) => {
    if (!down.delete(event.pointerId) || down.size > 0) return;
    const clicked = steering && steering.travelled < DRAG_THRESHOLD && steering.pointer;
    if (clicked) editor.press(clicked, event.altKey ? picker : undefined);
    if (clicked || !steering) editor.release();
    if (clicked && editor.selection.value) app.viewport.reveal(clicked);
    steering = undefined;
    if (!editor.gesture.value) start = undefined;
    view.pixel.value = pixelOf(element, event);
  });
  on('pointercancel', () => {
    down.clear();
    steering = undefined;
    editor.cancelGesture();
  });
  on('pointerleave', () => {
    view.pixel.value = editor.hover.value = undefined;
  });
  on('contextmenu', (event) => event.preventDefault());
  on('blur', (event) => endGestureOnBlur(editor, event, down.size > 0 && !steering));
  focusOnEnter(on, element);
  listenToWheel(on, element, app, move);
  const stopFlying = listenToFlying(on, (by) => {
    if (steering) steering.travelled = DRAG_THRESHOLD;
    move(by);
  });
  return () => {
    stop();
    stopFlying();
  };
}

/** The notches at one place of the pointer move one thing, wherever that goes, and are one undo step. */
function listenToWheel(on: Listen, element: HTMLElement, app: App, move: (by: Move) => void): void {
  const { editor, view } = app;
  let run: { at: Point; state: string; turn: ReturnType<typeof wheelAt>; left: number } | undefined;
  const stateOf = ({ shiftKey }: MouseEvent): string =>
    JSON.stringify([shiftKey, editor.history.revision.value, editor.eye.value]);
  const end = (): void => {
    if (run && !editor.gesture.value) editor.history.mark();
    run = undefined;
  };
  on('wheel', (event) => {
    event.preventDefault();
    // With Shift, some systems turn the wheel's way to across.
    const delta = event.deltaY || (event.shiftKey ? event.deltaX : 0);
    const pixels = -delta * (event.deltaMode ? 30 : 1);
    if (event.ctrlKey || editor.tool.value === pan) {
      move({ forward: clamp(pixels * (event.ctrlKey ? 0.02 : 0.005), -0.6, 0.6) });
      return;
    }
    if (editor.gesture.value) return;
    element.focus({ preventScroll: true });
    const at = pixelOf(element, event);
    if (run?.state !== stateOf(event)) {
      editor.history.mark();
      run = { at, state: '', turn: wheelAt(editor, view.aimAt(at), event.shiftKey), left: 0 };
    }
    const { turn } = run;
    run.left += clamp(pixels / NOTCH_PIXELS, -1, 1);
    const notches = Math.trunc(run.left);
    run.left -= notches;
    if (notches !== 0 && turn) editor.extend(() => turn(notches));
    run.state = stateOf(event);
  });
  on('pointermove', (event) => {
    if (run && isDrag(run.at, pixelOf(element, event))) end();
  });
  for (const name of ['pointerdown', 'pointerleave', 'blur'] as const) on(name, end);
}
