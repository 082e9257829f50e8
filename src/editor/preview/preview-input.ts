// Moves the eye of the 3D view by pointer and keys.

import { clamp } from '../../engine/index.ts';
import type { App } from '../app.ts';
import { areaBetween } from '../document/areas.ts';
import { listenTo, pixelOf } from '../ui/events.ts';
import { cellSeen, type Move, moved } from './eye.ts';

/** What each key does in a second. The letters are tools' keys too, so they work only in a drag. */
const MOVES: Record<string, Move | undefined> = {
  ArrowUp: { forward: 4 },
  ArrowDown: { forward: -4 },
  ArrowLeft: { turn: -2 },
  ArrowRight: { turn: 2 },
  PageUp: { up: 2 },
  PageDown: { up: -2 },
  KeyW: { forward: 4 },
  KeyS: { forward: -4 },
  KeyA: { right: -3 },
  KeyD: { right: 3 },
};

/** Pixels that a pointer travels before a click becomes a drag. */
const DRAG_THRESHOLD = 4;

/** Listens to `element` until the function that it returns is called. */
export function listenToPreview(element: HTMLElement, app: App): () => void {
  const { editor } = app;
  const { on, stop } = listenTo(element);
  const keys = new Set<string>();
  let drag: { x: number; y: number; travelled: number } | undefined;
  let frame = 0;

  const move = (by: Move): void => {
    editor.eye.value = moved(editor.document.level, editor.eye.value, by);
  };
  const walk = (last: number): void => {
    frame = requestAnimationFrame((now) => {
      const seconds = clamp((now - last) / 1000, 0, 0.1);
      for (const code of keys) {
        const [[name, speed]] = Object.entries(MOVES[code] as Move);
        move({ [name]: speed * seconds });
      }
      if (keys.size > 0) walk(now);
      else frame = 0;
    });
  };

  on('pointerdown', (event) => {
    element.setPointerCapture(event.pointerId);
    drag = { x: event.clientX, y: event.clientY, travelled: 0 };
  });
  on('pointermove', ({ clientX: x, clientY: y }) => {
    if (!drag) return;
    const [dx, dy] = [x - drag.x, y - drag.y];
    move({ turn: dx * 0.006, pitch: dy * -0.004 });
    drag = { x, y, travelled: drag.travelled + Math.hypot(dx, dy) };
  });
  on('pointerup', (event) => {
    const clicked = drag && drag.travelled < DRAG_THRESHOLD;
    drag = undefined;
    if (!clicked) return;
    const { x, y } = pixelOf(element, event);
    const half = element.clientWidth / 2;
    const point = { x: x / half - 1, y: (y - element.clientHeight / 2) / half };
    const cell = cellSeen(editor.document.level, editor.eye.value, point);
    editor.selection.value = cell && { kind: 'cells', area: areaBetween(cell) };
    if (cell) app.viewport.reveal(cell);
  });
  on('pointercancel', () => {
    drag = undefined;
  });
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    move({ forward: clamp(event.deltaY * (event.deltaMode ? -0.2 : -0.005), -0.6, 0.6) });
  });
  on('keydown', (event) => {
    const isLetter = event.code.startsWith('Key');
    if (!MOVES[event.code] || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isLetter && !drag && !keys.has(event.code)) return;
    event.preventDefault();
    if (drag) drag.travelled = DRAG_THRESHOLD;
    keys.add(event.code);
    if (!frame) walk(performance.now());
  });
  on('keyup', (event) => keys.delete(event.code));
  on('blur', () => keys.clear());
  return () => {
    stop();
    cancelAnimationFrame(frame);
  };
}
