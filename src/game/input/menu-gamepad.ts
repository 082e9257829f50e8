// Polls the gamepad while a menu is open, when no frame loop does it.

import type { Input } from '../../engine/index.ts';

const POLL_MS = 40;
/** A stick that is pushed this far counts as the D-pad, and repeats after so many polls. */
const STICK_PUSH = 0.6;
const STICK_REPEAT_POLLS = 7;

/**
 * Returns a function that starts or stops the polling. It also stops when the gamepad is unplugged.
 * `press` is given the D-pad button that a push of the left stick stands for.
 */
export function createMenuPolling(
  pad: Input['pad'],
  press: (button: string) => void,
): (isWanted: boolean) => void {
  let timer: ReturnType<typeof setInterval> | undefined;
  let stickPolls = 0;

  function poll(): void {
    pad.poll();
    const { x, y } = pad.left;
    if (Math.max(Math.abs(x), Math.abs(y)) < STICK_PUSH) stickPolls = 0;
    else if (stickPolls++ % STICK_REPEAT_POLLS === 0 && timer !== undefined) {
      const [less, more, push] =
        Math.abs(x) > Math.abs(y) ? ['Pad14', 'Pad15', x] : ['Pad12', 'Pad13', y];
      press(push < 0 ? less : more);
    }
    if (!pad.connected) setPolling(false);
  }

  function setPolling(isWanted: boolean): void {
    const polls = isWanted && pad.connected;
    if (polls === (timer !== undefined)) return;
    clearInterval(timer);
    // A stick that is still pushed when the menu opens acts only after the repeat delay.
    stickPolls = 1;
    timer = polls ? setInterval(poll, POLL_MS) : undefined;
  }

  return setPolling;
}
