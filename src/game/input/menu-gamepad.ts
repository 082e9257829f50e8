// Polls the gamepad while a menu is open, when no frame loop does it.

import type { Input } from '../../engine/index.ts';

const POLL_MS = 40;
/** A stick that is pushed this far counts as a press. */
const STICK_PUSH = 0.6;
/** A direction that is held repeats after so many polls. */
const REPEAT_POLLS = 7;

/** The names that pushes of the left stick have in a menu. They are no buttons, and cannot be bound. */
export const STICK = {
  up: 'PadStickUp',
  down: 'PadStickDown',
  left: 'PadStickLeft',
  right: 'PadStickRight',
} as const;

/** A held D-pad repeats under the stick's names, so that a repeat is never bound to an action. */
const D_PAD = { Pad12: STICK.up, Pad13: STICK.down, Pad14: STICK.left, Pad15: STICK.right };

function directionOfStick({ x, y }: Input['pad']['left']): string | undefined {
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_PUSH) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? STICK.left : STICK.right;
  return y < 0 ? STICK.up : STICK.down;
}

/**
 * Returns a function that starts or stops the polling. It also stops when the gamepad is unplugged.
 * `press` is given each push of the left stick and each repeat, by its name in `STICK`.
 */
export function createMenuPolling(
  { pad, buttons }: Input,
  press: (button: string) => void,
): (isWanted: boolean) => void {
  let timer: ReturnType<typeof setInterval> | undefined;
  let heldPolls = 0;
  /** A stick that has been pushed since before the menu opened was meant for the game. */
  let isFromPlay = false;

  function poll(): void {
    pad.poll();
    // A press may have closed the menu.
    if (timer !== undefined) repeat();
    if (!pad.connected) setPolling(false);
  }

  function repeat(): void {
    const stick = directionOfStick(pad.left);
    if (!stick) isFromPlay = false;
    // The D-pad's own press has just been sent, as any button's is.
    const isNewPress = buttons.wasPressed(Object.keys(D_PAD));
    buttons.settle();
    const held = Object.entries(D_PAD).find(([name]) => buttons.isDown([name]))?.[1];
    const direction = held ?? (isFromPlay ? undefined : stick);
    if (isNewPress) heldPolls = 1;
    else if (!direction) heldPolls = 0;
    else if (heldPolls++ % REPEAT_POLLS === 0) press(direction);
  }

  function setPolling(isWanted: boolean): void {
    const polls = isWanted && pad.connected;
    if (polls === (timer !== undefined)) return;
    clearInterval(timer);
    heldPolls = 0;
    isFromPlay = pad.left.x !== 0 || pad.left.y !== 0;
    timer = polls ? setInterval(poll, POLL_MS) : undefined;
  }

  return setPolling;
}
