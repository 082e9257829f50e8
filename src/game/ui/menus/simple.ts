// Menus that are no more than some text and some buttons.

import { el, holdsFocus } from '../dom.ts';
import type { Menu } from './host.ts';
import { button, controlsFor, dialog, first, type Items, panel } from './widgets.ts';

/** Most loading is over before this, and then no Cancel button is seen or pressed by accident. */
const CANCEL_DELAY_MS = 1000;

/** A list to choose from. Without `back`, it has no Back button. */
export function listMenu(props: {
  heading: string;
  text?: string;
  items: Items;
  back?(): void;
}): Menu {
  const { heading, text, items, back } = props;
  const body = [text && el('p', {}, text), ...controlsFor(items)];
  return back ? dialog(heading, body, back) : { element: panel(heading, body) };
}

/** A question. The answer that changes nothing, `decline`, has the focus and is what Esc gives. */
export function questionMenu(props: {
  heading: string;
  text: string;
  answers: Items;
  decline: { label: string; choose(): void };
}): Menu {
  const { heading, text, answers, decline } = props;
  const foot = [...controlsFor(answers), first(button(decline.label, decline.choose))];
  return { element: panel(heading, [el('p', {}, text)], foot), back: decline.choose };
}

/** Gets the share of a load that is done, and whether it can still be cancelled. */
export type LoadListener = (share: number, canCancel: boolean) => void;

/** Says "Loading…", with a bar once `listeners` are told of progress. `ended` aborts when it is over. */
export function loadingMenu(
  cancel: () => void,
  ended: AbortSignal,
  listeners: Set<LoadListener>,
): Menu {
  const bar = el('progress', { className: 'unused', value: 0, ariaLabel: 'Progress' });
  const element = el('div', 'loading', el('p', { role: 'status' }, 'Loading…'), bar);
  const control = button('Cancel', cancel);
  listeners.add((share, canCancel) => {
    Object.assign(bar, { className: '', value: Math.max(bar.value, share) });
    // A button that is `disabled` would lose the focus.
    control.ariaDisabled = `${!canCancel}`;
  });
  const timer = setTimeout(() => {
    element.append(el('footer', {}, control));
    const game = element.closest<HTMLElement>('.game');
    if (game && holdsFocus(game)) control.focus({ preventScroll: true });
  }, CANCEL_DELAY_MS);
  ended.addEventListener('abort', () => clearTimeout(timer));
  return { element, back: cancel };
}

/** Covers a game that is ready but does not have the keyboard. */
export function unfocusedMenu(play: () => void): Menu {
  return { element: el('button', { className: 'unfocused', onclick: play }, 'Click to play') };
}
