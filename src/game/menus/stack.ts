// Menus lie on a stack, of which only the top shows. They are made of real buttons and sliders, so
// that the mouse, touch and screen readers work by themselves; arrows and gamepads move the focus.

import { el, holdsFocus } from '../dom.ts';

/** One screen of a menu. */
export interface Menu {
  element: HTMLElement;
  /** What Esc does, in place of going to the menu below. */
  back?(): void;
  /** Is offered each button first, and returns whether it took it. */
  capture?(button: string): boolean;
}

/** The menus that are open. */
export interface MenuStack {
  readonly element: HTMLElement;
  readonly isOpen: boolean;
  /** Closes all menus and opens this one. */
  show(menu: Menu): void;
  push(menu: Menu): void;
  /** Goes to the menu below. */
  pop(): void;
  /** Takes a menu out, wherever it lies, if it is still open. */
  remove(menu: Menu): void;
  close(): void;
  /** Gives the keyboard to the open menu. */
  focus(): void;
  /** Acts on a key or a gamepad's button, and returns whether it meant anything. */
  press(button: string): boolean;
}

const MEANINGS: Record<string, 'up' | 'down' | 'left' | 'right' | 'choose' | 'back'> = {
  ArrowUp: 'up',
  KeyW: 'up',
  Pad12: 'up',
  ArrowDown: 'down',
  KeyS: 'down',
  Pad13: 'down',
  ArrowLeft: 'left',
  KeyA: 'left',
  Pad14: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  Pad15: 'right',
  Pad0: 'choose',
  Pad9: 'choose',
  Escape: 'back',
  Pad1: 'back',
};

const SCROLL_PIXELS = 80;
const CONTROLS = 'button:enabled, a, input';

/** An empty stack within `stage`, which keeps the focus when no menu is open. */
export function createMenuStack(stage: HTMLElement, onChange: () => void): MenuStack {
  const element = el('div', { className: 'menus', hidden: true });
  const stack: { menu: Menu; focused?: HTMLElement }[] = [];
  const controls = (): HTMLElement[] => [...element.querySelectorAll<HTMLElement>(CONTROLS)];

  function current(): HTMLElement | undefined {
    const { focused } = stack.at(-1) ?? {};
    if (focused?.isConnected) return focused;
    return element.querySelector<HTMLElement>('.first') ?? controls()[0];
  }

  function focus(): void {
    (current() ?? stage).focus({ preventScroll: true });
  }

  function change(edit: () => void): void {
    // The focus waits on the stage, or it would fall out of the game with the menu that held it.
    const hadFocus = holdsFocus(stage);
    if (hadFocus) stage.focus({ preventScroll: true });
    edit();
    element.replaceChildren(...stack.slice(-1).map(({ menu }) => menu.element));
    element.hidden = stack.length === 0;
    if (hadFocus) focus();
    onChange();
  }

  function step(by: number): void {
    const all = controls();
    // A report has one button, and a text that may be long.
    if (all.length === 1) element.querySelector('.body')?.scrollBy(0, by * SCROLL_PIXELS);
    all.at((all.indexOf(current() as HTMLElement) + by) % all.length)?.focus();
  }

  /** Moves the slider that has the focus, or the choice in its group, or else along a row of buttons. */
  function adjust(by: number): void {
    const control = current();
    if (control instanceof HTMLInputElement) {
      control.stepUp(by);
      control.dispatchEvent(new Event('input'));
    } else {
      const choice =
        control?.closest('.choice') ?? control?.closest('.group')?.querySelector('.choice');
      if (choice) choice.dispatchEvent(new CustomEvent('adjust', { detail: by }));
      else if (control?.closest('footer, .row, .links')) step(by);
    }
  }

  const pop = (): void => change(() => stack.pop());

  element.addEventListener('focusin', ({ target }) => {
    stack[stack.length - 1].focused = target as HTMLElement;
  });
  element.addEventListener('pointermove', ({ target, pointerType }) => {
    if (pointerType !== 'mouse' || !holdsFocus(stage)) return;
    (target as Element).closest<HTMLElement>(CONTROLS)?.focus({ preventScroll: true });
  });

  return {
    element,
    get isOpen(): boolean {
      return stack.length > 0;
    },
    show: (menu) => change(() => stack.splice(0, stack.length, { menu })),
    push: (menu) => change(() => stack.push({ menu })),
    pop,
    remove(menu: Menu): void {
      const at = stack.findIndex((entry) => entry.menu === menu);
      if (at >= 0) change(() => stack.splice(at, 1));
    },
    close: () => change(() => stack.splice(0)),
    focus,
    press(button: string): boolean {
      const { menu } = stack[stack.length - 1];
      if (menu.capture?.(button)) return true;
      const meaning = MEANINGS[button];
      if (meaning === 'up' || meaning === 'down') step(meaning === 'up' ? -1 : 1);
      else if (meaning === 'left' || meaning === 'right') adjust(meaning === 'left' ? -1 : 1);
      else if (meaning === 'choose') current()?.click();
      else if (meaning === 'back' && menu.back) menu.back();
      else if (meaning === 'back' && stack.length > 1) pop();
      return meaning !== undefined;
    },
  };
}
