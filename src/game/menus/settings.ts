import { ACTIONS, type Action, allActions, canBind, defaultBindings, rebind } from '../bindings.ts';
import { el } from '../dom.ts';
import { keycap } from '../hud/keycap.ts';
import type { Lobby } from '../lobby.ts';
import {
  CHOICES,
  RANGES,
  type Settings,
  type SettingsChange,
  settingsConflict,
  storeSettings,
} from '../storage/settings.ts';
import type { Menu, MenuStack } from './stack.ts';
import { button, choice, panel, slider, statusLine } from './widgets.ts';

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Changes a game's settings, which act at once and are stored. */
export function settingsMenu({ menus, settings, stage, sync }: Lobby): Menu {
  const status = statusLine(settingsConflict());
  const change = (fieldsFor: SettingsChange): string => {
    Object.assign(settings, fieldsFor(settings));
    status.textContent = storeSettings(fieldsFor) ?? '';
    sync();
    return status.textContent;
  };
  const range = (name: keyof typeof RANGES, label: string, format = percent): HTMLElement =>
    slider(label, RANGES[name], settings[name], format, (value) =>
      change(() => ({ [name]: value })),
    );
  const pick = (name: keyof typeof CHOICES, label: string, names: string[]): HTMLElement => {
    const options = CHOICES[name].map((value, index) => [value, names[index]] as const);
    return choice(label, options, settings[name], (value) => change(() => ({ [name]: value })));
  };
  const body = [
    range('sensitivity', 'Look sensitivity'),
    pick('invertLook', 'Inverted look', ['Off', 'On']),
    range('fovDegrees', 'Field of view', (degrees) => `${degrees}°`),
    range('volume', 'Volume'),
    range('musicVolume', 'Music'),
    pick('resolution', 'Resolution', ['Auto', '100%', '75%', '50%', '25%']),
    pick('motion', 'Motion', ['System', 'Reduced', 'Full']),
  ];
  const toggleFullScreen = (): Promise<void> =>
    stage.host.matches(':fullscreen') ? document.exitFullscreen() : stage.host.requestFullscreen();
  const refused = (): void => {
    status.textContent = 'The browser allows that only after a click, a tap or a key.';
  };
  const foot = [
    status,
    document.fullscreenEnabled && button('Full screen', () => toggleFullScreen().catch(refused)),
    button('Controls', () => menus.push(controlsMenu(menus, settings, change))),
    button('Back', menus.pop),
  ];
  return { element: panel('Settings', body, foot, 'wide') };
}

function controlsMenu(
  menus: MenuStack,
  settings: Settings,
  change: (fieldsFor: SettingsChange) => string,
): Menu {
  const status = statusLine();
  let waiting: Action | undefined;
  const rows = allActions().map((action) => {
    const row = button(ACTIONS[action].label, () => show(action));
    row.onblur = (): void => {
      if (waiting === action) show();
    };
    return { action, row, keys: row.appendChild(el('div', 'keys')) };
  });

  function show(waitFor?: Action): void {
    waiting = waitFor;
    for (const { action, keys } of rows) {
      const names = settings.bindings[action].map(keycap);
      keys.replaceChildren(...(action === waiting ? ['Press a button, or Esc'] : names));
    }
  }

  function capture(name: string): boolean {
    const action = waiting;
    if (!action) return false;
    if (canBind(name)) {
      status.textContent = change(({ bindings }) => ({ bindings: rebind(bindings, action, name) }));
    } else if (name !== 'Escape') {
      status.textContent = 'That key belongs to the browser. Choose another.';
      return true;
    }
    show();
    return true;
  }

  const reset = (): void => {
    status.textContent = change(() => ({ bindings: defaultBindings() }));
    show();
  };
  const body = rows.map(({ row }) => row);
  const foot = [status, button('Reset', reset), button('Back', menus.pop)];
  const element = panel('Controls', body, foot, 'wide');
  // A mouse button is bound as it is let go, so that it does not also work what lies under it.
  const bindClick = (event: MouseEvent): void => {
    const byMouse = (event as PointerEvent).pointerType !== 'touch' && event.detail > 0;
    if (byMouse && capture(`Mouse${event.button}`)) event.stopPropagation();
  };
  element.addEventListener('click', bindClick, { capture: true });
  element.onauxclick = bindClick;
  element.oncontextmenu = (): boolean => !waiting;
  element.onwheel = ({ deltaY }): boolean => !capture(deltaY < 0 ? 'WheelUp' : 'WheelDown');
  show();
  return { element, capture };
}
