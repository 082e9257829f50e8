import {
  ACTIONS,
  type Action,
  actionOf,
  allActions,
  type Bindings,
  type Device,
  defaultBindings,
  deviceOf,
  isBrowserKey,
  nameOfButton,
  rebind,
  WEAPON_KEYS,
} from '../../input/bindings.ts';
import { STICK } from '../../input/menu-gamepad.ts';
import { el } from '../dom.ts';
import { keycap } from '../keycap.ts';
import type { Settings, SettingsChange } from '../settings.ts';
import type { Menu } from './host.ts';
import { button, dialog, statusLine } from './widgets.ts';

interface BindingsProps {
  settings: Readonly<Settings>;
  /** Applies and stores a change. It returns why it could not be stored, if it could not. */
  change(change: SettingsChange): string | undefined;
  /** The device that the player used last. */
  device(): Device;
  back(): void;
}

/** What a row says while it waits for its button, with the way to cancel on each device. */
const PROMPTS: Record<Device, string> = {
  keyboard: 'Press a button, or Esc',
  gamepad: 'Press a button, or move the stick',
  touch: 'Press a button, or tap again',
};
const CANCELS: readonly string[] = ['Escape', ...Object.values(STICK)];

/** Why a button cannot be bound to an action, if it cannot. */
function refusalOf(bindings: Bindings, action: Action, name: string): string | undefined {
  if (isBrowserKey(name)) return 'That key belongs to the browser. Choose another.';
  if (WEAPON_KEYS.includes(name)) return 'The keys 1 to 9 choose weapons. Choose another.';
  // A keyboard always has Esc, but a gamepad has no other way to the menu.
  const hasMenu = ({ pause }: Bindings): boolean => pause.map(deviceOf).includes('gamepad');
  if (hasMenu(bindings) && !hasMenu(rebind(bindings, action, name))) {
    return `Only ${nameOfButton(name)} opens the menu. Give “${ACTIONS.pause.label}” another gamepad button first.`;
  }
}

/** Tells that `loser` has lost the button `name`, and what it has now. */
function describeLoss(name: string, loser: Action, bindings: Bindings): string {
  const left = bindings[loser].map(nameOfButton).join(', ') || 'no button';
  return `${nameOfButton(name)} was taken from “${ACTIONS[loser].label}”, which now has ${left}.`;
}

/** The Controls menu, where a player gives actions other buttons. */
export function bindingsMenu({ settings, change, device, back }: BindingsProps): Menu {
  const status = statusLine();
  /** The action that the next button will be bound to. */
  let chosen: Action | undefined;
  const rows = allActions().map((action) => {
    const row = button(ACTIONS[action].label, () => show(chosen === action ? undefined : action));
    row.onblur = (): void => {
      if (chosen === action) show();
    };
    return { action, row, keys: row.appendChild(el('div', 'keys')) };
  });

  function show(choose?: Action): void {
    chosen = choose;
    for (const { action, keys } of rows) {
      const names = settings.bindings[action].map(keycap);
      keys.replaceChildren(...(action === chosen ? [PROMPTS[device()]] : names));
    }
  }

  function bind(action: Action, name: string): void {
    const loser = actionOf(settings.bindings, name);
    const problem = change(({ bindings }) => ({ bindings: rebind(bindings, action, name) }));
    const loss = loser && loser !== action && describeLoss(name, loser, settings.bindings);
    status.textContent = [loss, problem].filter(Boolean).join(' ');
  }

  function capture(name: string): boolean {
    if (!chosen) return false;
    const refusal = CANCELS.includes(name) ? '' : refusalOf(settings.bindings, chosen, name);
    if (refusal === undefined) bind(chosen, name);
    else status.textContent = refusal;
    if (!refusal) show();
    return true;
  }

  const reset = (): void => {
    status.textContent = change(() => ({ bindings: defaultBindings() })) ?? '';
    show();
  };
  const body = rows.map(({ row }) => row);
  const foot = [status, button('Reset', reset)];
  const { element } = dialog('Controls', body, back, { foot, look: 'wide' });
  // A mouse button is bound on its click, so that the click does not also press what is under it.
  const bindClick = (event: MouseEvent): void => {
    const byMouse = (event as PointerEvent).pointerType !== 'touch' && event.detail > 0;
    if (byMouse && capture(`Mouse${event.button}`)) event.stopPropagation();
  };
  element.addEventListener('click', bindClick, { capture: true });
  element.onauxclick = bindClick;
  // The browser would open its own menu, or go back or forward in its history for a side button.
  element.oncontextmenu = element.onmouseup = (): boolean => !chosen;
  element.onwheel = ({ deltaY }): boolean => !capture(deltaY < 0 ? 'WheelUp' : 'WheelDown');
  show();
  return { element, capture, back };
}
