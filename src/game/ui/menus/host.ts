// Shows one menu at a time, and moves the focus in it for arrow keys and gamepads. Menus are made of
// real buttons and sliders, so the mouse, touch and screen readers need no code here.

import { STICK } from '../../input/menu-gamepad.ts';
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
  /** Shows a menu, or none. A menu that was shown before gets its focus and its scrolling back. */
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
  [STICK.up]: 'up',
  ArrowDown: 'down',
  KeyS: 'down',
  Pad13: 'down',
  [STICK.down]: 'down',
  ArrowLeft: 'left',
  KeyA: 'left',
  Pad14: 'left',
  [STICK.left]: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  Pad15: 'right',
  [STICK.right]: 'right',
  Pad0: 'choose',
  Pad9: 'choose',
  Escape: 'back',
  Pad1: 'back',
};

const SCROLL_PIXELS = 80;
const CONTROLS = 'button:enabled, a, input';
const SCROLLING = '.body, .prose, .answers';

/** What a button does in a menu, if anything. */
export function meaningOf(button: string): Meaning | undefined {
  return MEANINGS[button];
}

/** Whether a button must keep its meaning in menus, whatever action it is bound to. */
export function isMenuButton(button: string): boolean {
  return /^(Arrow\w+|Enter|Space|Tab|Escape|Pad([01]|1[2-5]))$/.test(button);
}

/** Makes a host that shows no menu. `game` is the element that has the focus while that is so. */
export function createMenuHost(game: HTMLElement, signal: AbortSignal): MenuHost {
  const element = el('div', { className: 'menus', hidden: true });
  const lastFocused = new WeakMap<Menu, HTMLElement>();
  /** A box that leaves the page forgets how far it was scrolled. */
  const lastScrolled = new WeakMap<Element, number>();
  let shown: Menu | undefined;
  const controls = (): HTMLElement[] => [...element.querySelectorAll<HTMLElement>(CONTROLS)];
  const boxes = (): Element[] => [...element.querySelectorAll(SCROLLING)];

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

  /** Moves the focus to the nearest control in the next column of a list, if there is one. */
  function moveToColumn(from: HTMLElement, by: number): void {
    const distanceOf = (to: HTMLElement): number => Math.abs(to.offsetTop - from.offsetTop);
    const isBeside = (to: HTMLElement): boolean =>
      to.parentElement === from.parentElement && Math.sign(to.offsetLeft - from.offsetLeft) === by;
    const beside = controls().filter(isBeside);
    beside.sort((one, other) => distanceOf(one) - distanceOf(other))[0]?.focus();
  }

  /** Left and right move a slider, change a choice, or move the focus to the side. */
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
      else if (control) moveToColumn(control, by);
    }
  }

  /** Touch screens and some desktops hide scrollbars, so a text with more below it is marked. */
  function markMore(): void {
    for (const box of boxes()) {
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
  const observer = new ResizeObserver(markMore);
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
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
      for (const box of boxes()) lastScrolled.set(box, box.scrollTop);
      shown = menu;
      element.replaceChildren(...(menu ? [menu.element] : []));
      element.hidden = !menu;
      for (const box of boxes()) box.scrollTop = lastScrolled.get(box) ?? 0;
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
