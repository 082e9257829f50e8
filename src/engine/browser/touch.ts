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

/** A finger's place, in CSS pixels. */
interface Touch extends Axes {
  readonly landed: Axes;
  readonly isStick: boolean;
  /** The window's width when it landed. */
  readonly windowWidth: number;
}

/** Follows the touches on `element`, also those on its buttons, so that one thumb can fire and aim. */
export function watchTouch(element: HTMLElement, signal: AbortSignal): Thumbs {
  const thumbs = { stick: { x: 0, y: 0 }, dragged: { x: 0, y: 0 } };
  const touches = new Map<number, Touch>();
  /** Of several fingers on the left, the one that landed first holds the stick. */
  const moveStick = (): void => {
    const touch = [...touches.values()].find(({ isStick }) => isStick);
    const x = touch ? touch.x - touch.landed.x : 0;
    const y = touch ? touch.y - touch.landed.y : 0;
    readStick(thumbs.stick, x / STICK_PIXELS, y / STICK_PIXELS);
  };
  const land = ({ pointerType, pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    if (pointerType === 'mouse') return;
    const { left, width } = element.getBoundingClientRect();
    const isStick = x < left + width * 0.45;
    touches.set(pointerId, { x, y, landed: { x, y }, isStick, windowWidth: window.innerWidth });
  };
  const move = (event: PointerEvent): void => {
    const touch = touches.get(event.pointerId);
    if (!touch) return;
    // When a phone is turned, a finger that has not moved is at another place of the page.
    if (touch.windowWidth !== window.innerWidth) {
      lift(event);
      return;
    }
    if (!touch.isStick) {
      thumbs.dragged.x += event.clientX - touch.x;
      thumbs.dragged.y += event.clientY - touch.y;
    }
    touch.x = event.clientX;
    touch.y = event.clientY;
    moveStick();
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    touches.delete(pointerId);
    moveStick();
  };
  element.addEventListener('pointerdown', land, { signal });
  element.addEventListener('pointermove', move, { signal });
  // A menu may cover the element before the thumb is lifted.
  window.addEventListener('pointerup', lift, { signal });
  window.addEventListener('pointercancel', lift, { signal });
  return thumbs;
}
