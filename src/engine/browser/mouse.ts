import type { Buttons } from './buttons.ts';

/** Browsers sometimes report a jump of hundreds of pixels that no hand made. */
const SPIKE_PIXELS = 200;
/** A real flick builds up: no movement is this many times larger than the one before it. */
const SPIKE_RATIO = 8;
const MOST_PIXELS = 600;
/** A touchpad sends a stream of wheel events for one stroke. */
const WHEEL_GAP_MS = 150;

/** Two numbers that a device writes and a game reads: x to the right, y down. */
export interface Axes {
  x: number;
  y: number;
}

/** Whether a movement of `pixels` is a browser's fault, given the movement before it. */
export function isSpike(pixels: number, previous: number): boolean {
  return pixels > MOST_PIXELS || pixels > Math.max(SPIKE_PIXELS, previous * SPIKE_RATIO);
}

/** Whether `element` has the pointer. */
export function hasPointer(element: HTMLElement): boolean {
  return (element.getRootNode() as Document | ShadowRoot).pointerLockElement === element;
}

/** Asks for the pointer. It may be refused, as it is just after Esc; the next click asks again. */
export async function lockPointer(element: HTMLElement): Promise<void> {
  try {
    await element.requestPointerLock({ unadjustedMovement: true });
  } catch (error) {
    if ((error as Error).name !== 'NotSupportedError') return;
    await element.requestPointerLock()?.catch(() => {});
  }
}

/** Feeds `buttons`, and adds the pixels moved to `moved`, while `element` has the pointer. */
export function watchMouse(
  element: HTMLElement,
  buttons: Buttons,
  moved: Axes,
  signal: AbortSignal,
): void {
  let previous = 0;
  let wheeledAt = Number.NEGATIVE_INFINITY;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => {
    const whileLocked: typeof listener = (event) => hasPointer(element) && listener(event);
    element.addEventListener(type, whileLocked, { signal, passive: false });
  };
  on('mousemove', ({ movementX, movementY }) => {
    const pixels = Math.hypot(movementX, movementY);
    const spike = isSpike(pixels, previous);
    previous = spike ? 0 : pixels;
    if (spike) return;
    moved.x += movementX;
    moved.y += movementY;
  });
  on('mousedown', ({ button }) => buttons.set(`Mouse${button}`, true));
  on('mouseup', (event) => {
    // The side buttons would go back and forward in the browser's history.
    event.preventDefault();
    buttons.set(`Mouse${event.button}`, false);
  });
  on('wheel', (event) => {
    event.preventDefault();
    if (event.deltaY === 0 || event.timeStamp - wheeledAt < WHEEL_GAP_MS) return;
    wheeledAt = event.timeStamp;
    const name = event.deltaY < 0 ? 'WheelUp' : 'WheelDown';
    buttons.set(name, true);
    buttons.set(name, false);
  });
}
