// Polls the gamepad while a menu is open, when no frame loop does it.

import type { Input } from '../../engine/index.ts';

const POLL_MS = 40;
/** A stick that is pushed this far counts as a press, and repeats after so many polls. */
const STICK_PUSH = 0.6;
const STICK_REPEAT_POLLS = 7;

/** The names that pushes of the left stick have in a menu. They are no buttons, and cannot be bound. */
export const STICK = {
  up: 'PadStickUp',
  down: 'PadStickDown',
  left: 'PadStickLeft',
  right: 'PadStickRight',
} as const;

/**
 * Returns a function that starts or stops the polling. It also stops when the gamepad is unplugged.
 * `press` is given each push of the left stick, by its name in `STICK`.
 */
export function createMenuPolling(
  pad: Input['pad'],
  press: (button: string) => void,
): (isWanted: boolean) => void {
  let timer: ReturnType<typeof setInterval> | undefined;
  let stickPolls = 0;
  /** A stick that has been pushed since before the menu opened was meant for the game. */
  let isFromPlay = false;
  const isPushed = (): boolean =>
    Math.max(Math.abs(pad.left.x), Math.abs(pad.left.y)) >= STICK_PUSH;

  function poll(): void {
    pad.poll();
    const { x, y } = pad.left;
    if (!isPushed()) {
      stickPolls = 0;
      isFromPlay = false;
    } else if (!isFromPlay && stickPolls++ % STICK_REPEAT_POLLS === 0 && timer !== undefined) {
      const [less, more, push] =
        Math.abs(x) > Math.abs(y) ? [STICK.left, STICK.right, x] : [STICK.up, STICK.down, y];
      press(push < 0 ? less : more);
    }
    if (!pad.connected) setPolling(false);
  }

  function setPolling(isWanted: boolean): void {
    const polls = isWanted && pad.connected;
    if (polls === (timer !== undefined)) return;
    clearInterval(timer);
    stickPolls = 0;
    isFromPlay = pad.left.x !== 0 || pad.left.y !== 0;
    timer = polls ? setInterval(poll, POLL_MS) : undefined;
  }

  return setPolling;
}
