import { el } from '../dom.ts';
import type { Menu, MenuStack } from './stack.ts';

/** What a game shows that is ready, but does not have the keyboard. */
export function waitingMenu(menus: MenuStack): Menu {
  const play = (): void => {
    // Safari gives no focus to a button that is clicked.
    menus.focus();
    menus.close();
  };
  return { element: el('button', { className: 'waiting', onclick: play }, 'Click to play') };
}
