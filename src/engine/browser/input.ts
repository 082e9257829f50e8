import { type Buttons, createButtons } from './buttons.ts';
import { type Pad, watchGamepad } from './gamepad.ts';
import { watchKeyboard } from './keyboard.ts';
import { type MouseMovement, watchMouse } from './mouse.ts';
import { type Thumbs, watchTouch } from './touch.ts';

/** What `createInput` takes. */
export interface InputOptions {
  /** Whether the game uses a key. A key that it uses does not scroll the page or move the focus. */
  wantsKey?(code: string): boolean;
  /** Called for each button as it goes down. */
  onPress?(name: string): void;
  /** Called when a gamepad is plugged in. */
  onGamepad?(): void;
}

/** The keyboard, mouse, gamepad and touch screen, as far as they are meant for one element. */
export interface Input {
  readonly buttons: Buttons;
  /** Pixels that the mouse has moved while it steers. The reader sets `x` and `y` back to zero. */
  readonly mouse: MouseMovement;
  readonly pad: Pad;
  readonly thumbs: Thumbs;
  /** Whether the pointer is locked. */
  readonly hasPointer: boolean;
  /** Whether the mouse steers, with or without a lock. */
  readonly hasMouse: boolean;
  /** Makes the mouse steer, and locks the pointer if the browser allows it. Call it from a click. */
  lockPointer(): void;
  unlockPointer(): void;
  /** Releases all buttons and forgets all movement. */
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
  const thumbs = watchTouch(element, signal);
  watchKeyboard(element, buttons, wantsKey, signal);
  const mouse = watchMouse(element, buttons, signal);
  return {
    buttons,
    mouse: mouse.moved,
    thumbs,
    pad: watchGamepad(buttons, onGamepad, signal),
    get hasPointer(): boolean {
      return mouse.isLocked;
    },
    get hasMouse(): boolean {
      return mouse.isSteering;
    },
    lockPointer: mouse.lock,
    unlockPointer: mouse.unlock,
    reset(): void {
      buttons.reset();
      mouse.moved.x = mouse.moved.y = thumbs.dragged.x = thumbs.dragged.y = 0;
    },
    dispose(): void {
      listeners.abort();
      mouse.unlock();
    },
  };
}
