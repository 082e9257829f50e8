// The controls that are drawn on a touch screen.

import type { Input } from '../../../engine/index.ts';
import { ACTIONS, touchButton } from '../../input/bindings.ts';
import { el, onChange } from '../dom.ts';
import { icon } from '../icons.ts';

const BUTTONS = ['fire', 'use', 'nextWeapon', 'map', 'pause'] as const;
const KNOB_PIXELS = 34;

/** Buttons and a stick. */
export interface TouchControls {
  readonly element: HTMLElement;
  update(): void;
}

/** Buttons that feed `input`, and a stick that shows what the left thumb does. */
export function createTouchControls(input: Input): TouchControls {
  const buttons = BUTTONS.map((action) => {
    const fields = { className: action, ariaLabel: ACTIONS[action].label, tabIndex: -1 };
    const button = el('button', fields, icon(action));
    const hold = (down: boolean): void => {
      button.classList.toggle('held', down);
      input.buttons.set(touchButton(action), down);
    };
    if (action === 'pause') {
      // It acts on the click. Otherwise that click would hit the menu that has just opened.
      button.onclick = (): void => [true, false].forEach(hold);
    } else {
      button.onpointerdown = (): void => hold(true);
      button.onpointerup = button.onpointercancel = button.onpointerleave = (): void => hold(false);
    }
    // This keeps the focus on the game, which releases all buttons when it loses it.
    button.onmousedown = (): boolean => false;
    return button;
  });
  const knob = el('div', 'knob');
  const moveX = onChange((x: number) => {
    knob.style.translate = `${x}px`;
  });
  const moveY = onChange((y: number) => {
    knob.style.transform = `translateY(${y}px)`;
  });
  return {
    element: el('div', 'touch', el('div', 'stick', knob), ...buttons),
    update(): void {
      moveX(Math.round(input.thumbs.stick.x * KNOB_PIXELS));
      moveY(Math.round(input.thumbs.stick.y * KNOB_PIXELS));
    },
  };
}
