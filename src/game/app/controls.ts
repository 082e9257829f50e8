// Sends each button to the open menu or to an action, pauses when the focus, the pointer lock or the
// gamepad is lost, and holds the pointer and the wake lock during play. Walking and firing are not
// here: see input/commands.ts.

import { createInput, type Input } from '../../engine/index.ts';
import {
  type Action,
  actionOf,
  type Bindings,
  type Device,
  deviceOf,
  isBrowserKey,
  WEAPON_KEYS,
} from '../input/bindings.ts';
import { ignoreClickAfterMenu } from '../input/double-click.ts';
import { createMenuPolling } from '../input/menu-gamepad.ts';
import { createWakeLock } from '../input/wake-lock.ts';
import { holdsFocus } from '../ui/dom.ts';
import { isMenuButton, type MenuHost } from '../ui/menus/host.ts';
import type { Screens } from './screens.ts';

/** The actions whose buttons close the full map. */
const CLOSE_MAP: readonly Action[] = ['map', 'fullMap', 'pause'];

interface ControlsSetup {
  element: HTMLElement;
  screens: Screens;
  menus: MenuHost;
  settings: { readonly bindings: Bindings };
  /** Does an action other than the pause, and returns whether it applies to the present screen. */
  onAction(action: Action): boolean;
  onLeaveDemo(): void;
  /** The device in use has changed, or the page's visibility. */
  onChange(): void;
  /** Removes the listeners when it aborts. */
  signal: AbortSignal;
}

/** A game's input devices. */
export interface Controls {
  readonly input: Input;
  /** The device that the player used last. */
  readonly device: Device;
  /** Call it after each change of screen. */
  update(): void;
}

/** Listens to all devices on `setup.element`. */
export function createControls(setup: ControlsSetup): Controls {
  const { element, screens, menus, settings, signal } = setup;
  let device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  /** Whether the player last pointed with a mouse, and so wants it locked in play. */
  let usesMouse = false;
  /** The last key that went down in a menu. A key held since before the menu opened is ignored. */
  let menuKey = '';
  let hadPointer = false;
  /** Whether the game has freed the pointer itself, and the browser has not yet told of that. */
  let hasLetGo = false;
  let wasPlaying = false;

  const isPlaying = (): boolean => screens.top.name === 'play';
  const isDemo = (): boolean => screens.session?.origin === 'demo';

  function setDevice(next: Device): void {
    if (next === device) return;
    device = next;
    setup.onChange();
  }

  function pause(): boolean {
    const { session } = screens;
    return session !== undefined && screens.enter({ name: 'pause', session });
  }

  function doAction(action: Action): boolean {
    if (action !== 'pause') return setup.onAction(action);
    const { top } = screens;
    return top.name === 'pause' ? screens.enter({ name: 'play', session: top.session }) : pause();
  }

  /** Returns whether the button had a meaning. */
  function pressInMenu(button: string): boolean {
    const { top, main } = screens;
    if (top.name === 'held') return false;
    const action = isMenuButton(button) ? undefined : actionOf(settings.bindings, button);
    const isMap = top.name === 'map';
    if (isMap && action && CLOSE_MAP.includes(action)) return doAction('fullMap');
    // In a menu, Start chooses. It pauses only where the run is still under way.
    const applies =
      action && (top === main || isMap) && (top.name !== 'story' || action !== 'pause');
    return (applies && doAction(action)) || menus.press(button);
  }

  function onPress(button: string): void {
    if (deviceOf(button) === 'gamepad') {
      // Every game on the page hears the gamepad. Only the one with the focus obeys it.
      if (!holdsFocus(element)) return;
      setDevice('gamepad');
    }
    if (!isPlaying()) return void pressInMenu(button);
    const action = button === 'Escape' ? 'pause' : actionOf(settings.bindings, button);
    if (isDemo() && (button === 'Enter' || action === 'use')) setup.onLeaveDemo();
    else if (action) doAction(action);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    setDevice('keyboard');
    if (isPlaying()) {
      menuKey = '';
      return;
    }
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !isBrowserKey(code);
    if (isShortcut) return;
    // Otherwise the key that closes a menu would also count as the first key of play.
    event.stopImmediatePropagation();
    const isUnwantedRepeat = repeat && (code !== menuKey || !/^(Arrow|Tab)/.test(code));
    if (!repeat) menuKey = code;
    if (isUnwantedRepeat || pressInMenu(code)) event.preventDefault();
  }

  function onPointerDown({ pointerType }: PointerEvent): void {
    usesMouse = pointerType === 'mouse';
    setDevice(usesMouse ? 'keyboard' : 'touch');
  }

  function onClick({ target }: MouseEvent): void {
    if (!isPlaying()) menus.focus();
    else if (target !== element) return;
    else if (isDemo()) setup.onLeaveDemo();
    else if (screens.session?.isReplay) pause();
    else if (usesMouse && !input.hasPointer) input.lockPointer();
  }

  /** A menu may open while a side button is down. Its release would then go back in the history. */
  function onMouseUp(event: MouseEvent): void {
    const isSideButton = event.button > 2;
    if (isSideButton && actionOf(settings.bindings, `Mouse${event.button}`)) event.preventDefault();
  }

  function onFocusLost(): void {
    if (isPlaying() && !isDemo()) pause();
  }

  function onGamepadLost(): void {
    if (device === 'gamepad') onFocusLost();
  }

  function onVisibilityChange(): void {
    if (document.hidden) onFocusLost();
    setup.onChange();
  }

  /** The Esc that ends a pointer lock never reaches the page, so losing the lock pauses. */
  function onPointerLockChange(): void {
    if (hadPointer && !input.hasPointer && isPlaying() && !hasLetGo) pause();
    if (!input.hasPointer) hasLetGo = false;
    hadPointer = input.hasPointer;
    if (!isPlaying()) input.unlockPointer();
  }

  function update(): void {
    const playing = isPlaying();
    const isReplay = screens.session?.isReplay === true;
    if (playing !== wasPlaying) {
      wasPlaying = playing;
      input.reset();
      if (playing && usesMouse && !isReplay) input.lockPointer();
    }
    if (!playing) {
      hasLetGo ||= input.hasPointer;
      input.unlockPointer();
    }
    const isVisible = !signal.aborted && !document.hidden;
    setPolling(isVisible && !playing);
    setWakeLock(isVisible && playing && !isDemo() && (isReplay || input.pad.connected));
  }

  // These must come before the listeners of `createInput`, so that they can keep presses from them.
  element.addEventListener('keydown', onKeyDown, { signal });
  ignoreClickAfterMenu(element, isPlaying, signal);
  const input = createInput(element, {
    wantsKey: (code) =>
      ['Escape', 'Enter', ...WEAPON_KEYS].includes(code) || !!actionOf(settings.bindings, code),
    onPress,
    onGamepad: update,
  });
  const setPolling = createMenuPolling(input, onPress);
  const setWakeLock = createWakeLock();
  element.addEventListener('pointerdown', onPointerDown, { signal, capture: true });
  element.addEventListener('click', onClick, { signal });
  element.addEventListener('mouseup', onMouseUp, { signal });
  element.addEventListener('contextmenu', (event) => isPlaying() && event.preventDefault(), {
    signal,
  });
  element.addEventListener(
    'focusout',
    ({ relatedTarget }) => element.contains(relatedTarget as Node) || onFocusLost(),
    { signal },
  );
  window.addEventListener('blur', onFocusLost, { signal });
  window.addEventListener('gamepaddisconnected', onGamepadLost, { signal });
  document.addEventListener('visibilitychange', onVisibilityChange, { signal });
  document.addEventListener('pointerlockchange', onPointerLockChange, { signal });
  signal.addEventListener('abort', () => {
    update();
    input.dispose();
  });
  return {
    input,
    get device(): Device {
      return device;
    },
    update,
  };
}
