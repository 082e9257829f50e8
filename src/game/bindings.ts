// What a player can do, and the buttons that do it until the player chooses others.

/** Each action's name in menus, and its usual buttons. Keys go by their place, so W is Z on AZERTY. */
export const ACTIONS = {
  forward: { label: 'Walk forward', buttons: ['KeyW', 'ArrowUp'] },
  back: { label: 'Walk back', buttons: ['KeyS', 'ArrowDown'] },
  left: { label: 'Step left', buttons: ['KeyA'] },
  right: { label: 'Step right', buttons: ['KeyD'] },
  turnLeft: { label: 'Turn left', buttons: ['ArrowLeft'] },
  turnRight: { label: 'Turn right', buttons: ['ArrowRight'] },
  lookUp: { label: 'Look up', buttons: ['PageUp'] },
  lookDown: { label: 'Look down', buttons: ['PageDown'] },
  fire: { label: 'Fire', buttons: ['Mouse0', 'KeyF', 'Pad7'] },
  use: { label: 'Open or use', buttons: ['KeyE', 'Space', 'Pad0'] },
  nextWeapon: { label: 'Next weapon', buttons: ['KeyQ', 'WheelDown', 'Pad5'] },
  previousWeapon: { label: 'Previous weapon', buttons: ['WheelUp', 'Pad4'] },
  map: { label: 'Map', buttons: ['KeyM', 'Tab', 'Backquote', 'Pad8'] },
  pause: { label: 'Menu', buttons: ['KeyP', 'Pad9'] },
  quickSave: { label: 'Quick save', buttons: ['F6'] },
  quickLoad: { label: 'Quick load', buttons: ['F9'] },
  overlay: { label: 'Renderer details', buttons: ['KeyO'] },
  backend: { label: 'WASM or TypeScript', buttons: ['KeyB'] },
} as const;

/** Something that a button can do. */
export type Action = keyof typeof ACTIONS;

/** The buttons of each action, by the names that `Buttons` gives them. */
export type Bindings = Record<Action, readonly string[]>;

/** The kinds of thing that a player may be holding. */
export type Device = 'keyboard' | 'gamepad' | 'touch';

const NAMES: Record<string, string> = {
  Mouse0: 'Click',
  Mouse1: 'Middle click',
  Mouse2: 'Right click',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Backquote: '`',
};
const PAD_NAMES = 'A B X Y LB RB LT RT Select Start LS RS ↑ ↓ ← →';

/** The actions, in the order that menus list them. */
export function allActions(): Action[] {
  return Object.keys(ACTIONS) as Action[];
}

/** The usual buttons of every action. */
export function defaultBindings(): Bindings {
  const entries = allActions().map((action) => [action, ACTIONS[action].buttons]);
  return Object.fromEntries(entries);
}

/** The mouse counts as part of the keyboard. */
export function deviceOf(button: string): Device {
  return button.startsWith('Pad') ? 'gamepad' : 'keyboard';
}

/** Ctrl+W closes the tab, and Esc must always lead to the menu. */
export function canBind(button: string): boolean {
  return !/^(Control|Meta|Alt|Escape|Unidentified|$)/.test(button);
}

/** Makes `button` the one for `action` among those of its kind, and takes it from any other action. */
export function rebind(bindings: Bindings, action: Action, button: string): Bindings {
  const kindOf = (name: string): string => (/^(Mouse|Wheel)/.test(name) ? 'mouse' : deviceOf(name));
  const changed = { ...bindings };
  for (const other of allActions())
    changed[other] = bindings[other].filter((old) => old !== button);
  changed[action] = [button, ...changed[action].filter((old) => kindOf(old) !== kindOf(button))];
  return changed;
}

/** A button as it is printed on its device. */
export function nameOfButton(button: string): string {
  if (button.startsWith('Pad')) return PAD_NAMES.split(' ')[Number(button.slice(3))] ?? button;
  return NAMES[button] ?? button.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

/** The name of the button on a touch screen that does `action`. It cannot be rebound. */
export function touchButton(action: Action): string {
  return `Touch ${action}`;
}
