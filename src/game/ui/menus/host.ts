// Shows one menu at a time, and moves the focus in it for arrow keys and gamepads. Menus are made of
// real buttons and sliders, so the mouse, touch and screen readers need no code here.

import { el, holdsFocus } from '../dom.ts';

/** A menu: its element, and how it takes buttons. */
export interface Menu {
  element: HTMLElement;
  /** Called for Esc, or B on a gamepad. */
  back?(): void;
  /** Is offered each button first, and returns whether it used it. */
  capture?(button: string): boolean;
  /** Called each time that it is put on the screen. */
  onShow?(): void;
}

/** The layer of a game that holds its menu. */
export interface MenuHost {
  readonly element: HTMLElement;
  /** Shows a menu, or none. A menu that was shown before gets its focus back where it was. */
  show(menu: Menu | undefined): void;
  /** Gives the keyboard to the menu or, with none, to the game. */
  focus(): void;
  /** Acts on a key or a gamepad button, and returns whether it had a meaning. */
  press(button: string): boolean;
}

/** What a button does in a menu. */
export type Meaning = 'up' | 'down' | 'left' | 'right' | 'choose' | 'back';

const MEANINGS: Record<string, Meaning> = {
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

/** What a button does in a menu, if anything. */
export function meaningOf(button: string): Meaning | undefined {
  return MEANINGS[button];
}

/** Whether a button must keep its meaning in menus, whatever action it is bound to. */
export function isMenuButton(button: string): boolean {
  return /^(Arrow\w+|Enter|Space|Tab|Escape|Pad([01]|1[2-5]))$/.test(button);
}

/** Makes a host that shows no menu. `game` is the element that has the focus while that is so. */
export function createMenuHost(game: HTMLElement): MenuHost {
  const element = el('div', { className: 'menus', hidden: true });
  const lastFocused = new WeakMap<Menu, HTMLElement>();
  let shown: Menu | undefined;
  const controls = (): HTMLElement[] => [...element.querySelectorAll<HTMLElement>(CONTROLS)];

  function current(): HTMLElement | undefined {
    const focused = shown && lastFocused.get(shown);
    return focused ?? element.querySelector<HTMLElement>('.first') ?? controls()[0];
  }

  function focus(): void {
    (current() ?? game).focus({ preventScroll: true });
  }

  function moveFocus(by: number): void {
    const all = controls();
    all.at((all.indexOf(current() as HTMLElement) + by) % all.length)?.focus();
  }

  /** Up and down pass over the tools of a row, which left and right reach. */
  function moveToRow(by: number): void {
    const rows = controls().filter((control) => !control.matches('.tool'));
    const from = current()?.closest('.row')?.firstElementChild ?? current();
    rows.at((rows.indexOf(from as HTMLElement) + by) % rows.length)?.focus();
  }

  /** While the first button has the focus, up and down scroll a long text. Returns whether it moved. */
  function scrollText(by: number): boolean {
    const all = controls();
    const text = element.querySelector(all.length === 1 ? '.prose, .body' : '.prose');
    if (!text || current() !== all[0]) return false;
    const before = text.scrollTop;
    text.scrollBy(0, by * SCROLL_PIXELS);
    return text.scrollTop !== before;
  }

  /** Left and right move a slider, change a choice, or move the focus along a row of buttons. */
  function adjust(by: number): void {
    const control = current();
    if (control instanceof HTMLInputElement) {
      control.stepUp(by);
      control.dispatchEvent(new Event('input'));
    } else {
      const choice =
        control?.closest('.choice') ?? control?.closest('.group')?.querySelector('.choice');
      if (choice) choice.dispatchEvent(new CustomEvent('adjust', { detail: by }));
      else if (control?.closest('footer, .row, .links')) moveFocus(by);
    }
  }

  /** Touch screens and some desktops hide scrollbars, so a text with more below it is marked. */
  function markMore(): void {
    for (const box of element.querySelectorAll('.body, .prose, .answers')) {
      box.classList.toggle('more', box.scrollHeight - box.scrollTop - box.clientHeight > 2);
    }
  }

  /** The second click of a double click would repeat the first, or hit the menu that it opened. */
  function ignoreSecondClick(event: MouseEvent): void {
    if (event.detail !== 2 || (event.target as Element).closest('.choice, .slider, .repeats'))
      return;
    event.stopPropagation();
    event.preventDefault();
  }

  element.addEventListener('click', ignoreSecondClick, { capture: true });
  element.addEventListener('scroll', markMore, { capture: true });
  element.addEventListener('focusin', ({ target }) => {
    if (shown) lastFocused.set(shown, target as HTMLElement);
  });
  element.addEventListener('pointermove', ({ target, pointerType }) => {
    if (pointerType !== 'mouse' || !holdsFocus(game)) return;
    (target as Element).closest<HTMLElement>(CONTROLS)?.focus({ preventScroll: true });
  });

  return {
    element,
    show(menu: Menu | undefined): void {
      if (menu === shown) return;
      // Removing a focused element would move the focus out of the game.
      const hadFocus = holdsFocus(game);
      if (hadFocus) game.focus({ preventScroll: true });
      shown = menu;
      element.replaceChildren(...(menu ? [menu.element] : []));
      element.hidden = !menu;
      if (hadFocus) focus();
      markMore();
      menu?.onShow?.();
    },
    focus,
    press(button: string): boolean {
      if (shown?.capture?.(button)) return true;
      const meaning = MEANINGS[button];
      const by = meaning === 'up' || meaning === 'left' ? -1 : 1;
      if (meaning === 'up' || meaning === 'down') scrollText(by) || moveToRow(by);
      else if (meaning === 'left' || meaning === 'right') adjust(by);
      else if (meaning === 'choose') current()?.click();
      else if (meaning === 'back') shown?.back?.();
      return meaning !== undefined;
    },
  };
}
