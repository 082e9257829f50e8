// The controls that are drawn on a touch screen.

import type { Input } from '../../../engine/index.ts';
import { ACTIONS, touchButton } from '../../input/bindings.ts';
import type { Run } from '../../rules/index.ts';
import { el, onChange } from '../dom.ts';
import { icon } from '../icons.ts';
import { hasPart, hider } from './parts.ts';

const BUTTONS = [
  'fire',
  'use',
  'nextWeapon',
  'run',
  'jump',
  'crouch',
  'map',
  'fullMap',
  'pause',
] as const;
const KNOB_PIXELS = 34;

type TouchAction = (typeof BUTTONS)[number];

/** Buttons and a stick. */
export interface TouchControls {
  readonly element: HTMLElement;
  /** Shows the buttons that do something in a run. Call it for each frame. */
  update(run: Run): void;
  /** Lets go of the buttons that a tap has turned on. */
  release(): void;
}

/** Whether a button does anything in a run. */
function applies(action: TouchAction, { level, player, pack }: Run): boolean {
  if (action === 'run' || action === 'jump' || action === 'crouch') {
    return level.moves.includes(action);
  }
  if (action === 'fire') return player.weapons.length > 0;
  if (action === 'nextWeapon') return player.weapons.length > 1;
  return action === 'map' || action === 'fullMap' ? hasPart(pack, 'map') : true;
}

function createButton(action: TouchAction, { buttons }: Input) {
  const fields = { className: action, ariaLabel: ACTIONS[action].label, tabIndex: -1 };
  const element = el('button', fields, icon(action));
  const name = touchButton(action);
  let isLatched = false;
  const hold = (down: boolean): void => {
    element.classList.toggle('held', down);
    buttons.set(name, down);
  };
  if (action === 'pause' || action === 'fullMap') {
    // It acts on the click. Otherwise that click would hit the menu that has just opened.
    element.onclick = (): void => [true, false].forEach(hold);
  } else if (action === 'run' || action === 'crouch') {
    // Both thumbs are busy, so one tap holds it and the next lets it go.
    element.onpointerdown = (): void => {
      isLatched = !isLatched;
      hold(isLatched);
    };
  } else {
    element.onpointerdown = (): void => hold(true);
    element.onpointerup =
      element.onpointercancel =
      element.onpointerleave =
        (): void => hold(false);
  }
  // This keeps the focus on the game, which releases all buttons when it loses it.
  element.onmousedown = (): boolean => false;
  const hide = hider(element);
  const update = (run: Run): void => {
    hide(!applies(action, run));
    // A menu releases all buttons.
    if (isLatched) buttons.set(name, true);
  };
  const release = (): void => {
    if (isLatched) hold(false);
    isLatched = false;
  };
  return { element, update, release };
}

/** Buttons that feed `input`, and a stick that shows what the left thumb does. */
export function createTouchControls(input: Input): TouchControls {
  const buttons = BUTTONS.map((action) => createButton(action, input));
  const knob = el('div', 'knob');
  const moveX = onChange((x: number) => {
    knob.style.translate = `${x}px`;
  });
  const moveY = onChange((y: number) => {
    knob.style.transform = `translateY(${y}px)`;
  });
  return {
    element: el('div', 'touch', el('div', 'stick', knob), ...buttons.map(({ element }) => element)),
    update(run: Run): void {
      for (let i = 0; i < buttons.length; i++) buttons[i].update(run);
      moveX(Math.round(input.thumbs.stick.x * KNOB_PIXELS));
      moveY(Math.round(input.thumbs.stick.y * KNOB_PIXELS));
    },
    release(): void {
      for (const button of buttons) button.release();
    },
  };
}
