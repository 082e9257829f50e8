// What the map and the 3D view share in listening to pointers and keys.

import type { Point } from '../document/areas.ts';
import type { Editor } from '../editor.ts';
import type { Pointer, Tool } from '../tools/tool.ts';
import { createTapWatcher } from './double-taps.ts';

/** Pixels that a pointer travels before a click becomes a drag. */
export const DRAG_THRESHOLD = 5;

/** Adds a listener for one kind of event. */
export type Listen = <Name extends keyof HTMLElementEventMap>(
  name: Name,
  listener: (event: HTMLElementEventMap[Name]) => void,
) => void;

/** A way to listen to an element, and a way to remove all that was added so. */
export function listenTo(element: HTMLElement): { on: Listen; stop(): void } {
  const listening = new AbortController();
  return {
    on: (name, listener) => element.addEventListener(name, listener, { signal: listening.signal }),
    stop: () => listening.abort(),
  };
}

/** The pixel of `element` that an event points at. */
export function pixelOf(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** Whether a pointer has gone too far from a pixel for that to be a click. */
export function isDrag(from: Point, to: Point): boolean {
  return Math.hypot(to.x - from.x, to.y - from.y) > DRAG_THRESHOLD;
}

/** The middle of the one or two pointers that are down, and how far they are apart. */
export function gripOf(down: ReadonlyMap<number, Point>): Point & { spread: number } {
  const [a, b = a] = down.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}

/**
 * A way to press a tool at a `pointerdown`. That event does not count clicks, so a mouse's press
 * waits for the `mousedown` that follows it at once. A stray click's `mousedown` never arrives.
 * Call this before listening to `pointerdown`, so that it sees each tap first.
 */
export function createPresser(
  on: Listen,
  editor: Editor,
): (event: PointerEvent, pointer: Pointer, tool: Tool) => void {
  let waiting: [Pointer, Tool] | undefined;
  const repeatsTap = createTapWatcher();
  let isSecondTap = false;
  on('pointerdown', (event) => {
    isSecondTap = repeatsTap(event);
  });
  on('mousedown', ({ detail }) => {
    if (waiting && (detail < 2 || !waiting[1].ignoresDoubleClick)) editor.press(...waiting);
    waiting = undefined;
  });
  on('pointerup', () => {
    waiting = undefined;
  });
  return ({ pointerType }, pointer, tool) => {
    if (pointerType === 'mouse') waiting = [pointer, tool];
    else if (!isSecondTap || !tool.ignoresDoubleClick) editor.press(pointer, tool);
  };
}

/**
 * When a view loses the keys, a drag keeps what it has drawn. A gesture that was only following the
 * pointer is taken back, unless it goes on in the other view.
 */
export function endGestureOnBlur(editor: Editor, event: FocusEvent, isDragging: boolean): void {
  const staysInViews = (event.relatedTarget as Element | null)?.matches('.surface');
  if (isDragging) editor.release();
  else if (editor.gesture.value && !staysInViews) editor.cancelGesture();
}

/** Gives a view the keys while the pointer is over it, unless a field or the keyboard has the focus elsewhere. */
export function focusOnEnter(on: Listen, element: HTMLElement): void {
  on('pointerenter', () => {
    if (document.activeElement?.matches('body, .surface, button:not(:focus-visible)'))
      element.focus({ preventScroll: true });
  });
}
