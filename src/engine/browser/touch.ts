import { readStick } from './gamepad.ts';
import type { Axes } from './mouse.ts';

/** How many CSS pixels a thumb moves to push its stick all the way. */
const STICK_PIXELS = 48;

/** What thumbs are doing on a screen. */
export interface Thumbs {
  /** The stick that appears under a thumb on the left, with a length of up to 1. */
  readonly stick: Axes;
  /** CSS pixels dragged on the right. The reader sets it back to zero. */
  readonly dragged: Axes;
}

/** Follows the touches on `element`, also those on its buttons, so that one thumb can fire and aim. */
export function watchTouch(element: HTMLElement, signal: AbortSignal): Thumbs {
  const thumbs = { stick: { x: 0, y: 0 }, dragged: { x: 0, y: 0 } };
  const touches = new Map<number, Axes & { isStick: boolean }>();
  const land = ({ pointerType, pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    if (pointerType === 'mouse') return;
    const { left, width } = element.getBoundingClientRect();
    touches.set(pointerId, { x, y, isStick: x < left + width * 0.45 });
  };
  const move = ({ pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    const touch = touches.get(pointerId);
    if (touch?.isStick) {
      readStick(thumbs.stick, (x - touch.x) / STICK_PIXELS, (y - touch.y) / STICK_PIXELS);
    } else if (touch) {
      thumbs.dragged.x += x - touch.x;
      thumbs.dragged.y += y - touch.y;
      touch.x = x;
      touch.y = y;
    }
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    if (touches.get(pointerId)?.isStick) readStick(thumbs.stick, 0, 0);
    touches.delete(pointerId);
  };
  element.addEventListener('pointerdown', land, { signal });
  element.addEventListener('pointermove', move, { signal });
  // A menu may cover the element before the thumb is lifted.
  window.addEventListener('pointerup', lift, { signal });
  window.addEventListener('pointercancel', lift, { signal });
  return thumbs;
}
