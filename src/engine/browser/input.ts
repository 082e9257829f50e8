import { type Buttons, createButtons } from './buttons.ts';
import { type Pad, watchGamepad } from './gamepad.ts';
import { watchKeyboard } from './keyboard.ts';
import { type Axes, hasPointer, lockPointer, watchMouse } from './mouse.ts';
import { type Thumbs, watchTouch } from './touch.ts';

/** What `createInput` takes. */
export interface InputOptions {
  /** Whether a key is the game's just now. Those that are do not scroll the page or move the focus. */
  wantsKey?(code: string): boolean;
  /** Hears of each button as it goes down. */
  onPress?(name: string): void;
  /** Hears of a gamepad being plugged in. */
  onGamepad?(): void;
}

/** The keyboard, mouse, gamepad and touch screen, as far as they are meant for one element. */
export interface Input {
  readonly buttons: Buttons;
  /** Pixels that the mouse has moved while locked. Whoever reads it sets it back to zero. */
  readonly mouse: Axes;
  readonly pad: Pad;
  readonly thumbs: Thumbs;
  readonly hasPointer: boolean;
  /** Asks for the pointer. Call it from a click. */
  lockPointer(): void;
  unlockPointer(): void;
  /** Lets go of all buttons and forgets all movement. */
  reset(): void;
  /** Removes every listener and frees the pointer. */
  dispose(): void;
}

/** Listens to all devices for `element`. Keys reach it only with the focus, so give it a `tabIndex`. */
export function createInput(element: HTMLElement, options: InputOptions = {}): Input {
  const { wantsKey = () => true, onPress, onGamepad = () => {} } = options;
  const listeners = new AbortController();
  const { signal } = listeners;
  const buttons = createButtons(onPress);
  const mouse = { x: 0, y: 0 };
  const thumbs = watchTouch(element, signal);
  watchKeyboard(element, buttons, wantsKey, signal);
  watchMouse(element, buttons, mouse, signal);
  const unlockPointer = (): void => {
    if (hasPointer(element)) document.exitPointerLock();
  };
  return {
    buttons,
    mouse,
    thumbs,
    pad: watchGamepad(buttons, onGamepad, signal),
    get hasPointer(): boolean {
      return hasPointer(element);
    },
    lockPointer: () => void lockPointer(element),
    unlockPointer,
    reset(): void {
      buttons.reset();
      mouse.x = mouse.y = thumbs.dragged.x = thumbs.dragged.y = 0;
    },
    dispose(): void {
      listeners.abort();
      unlockPointer();
    },
  };
}
