// Where each button goes: to the open menu, to the game's own functions, or on to the pilot.

import { createInput, type Input } from '../engine/index.ts';
import { type Action, allActions, type Device, deviceOf, touchButton } from './bindings.ts';
import { holdsFocus } from './dom.ts';
import { loadLatest, save } from './flow/saving.ts';
import { showTitle } from './flow/title.ts';
import { pauseMenu } from './menus/pause.ts';
import { WEAPON_KEYS } from './pilot.ts';
import type { Shell } from './shell.ts';

/** How often a gamepad is read while there is no frame loop to do it. */
const POLL_MS = 40;
/** A stick pushed this far is a press in menus, again after so many polls. */
const STICK_PUSH = 0.6;
const STICK_REPEAT_POLLS = 7;

/** A game's input, and the listeners that act on it. */
export interface Controls {
  readonly input: Input;
  /** Reads the gamepad for as long as a menu is open and there is one. */
  sync(): void;
}

/** Listens on `stage` until `signal` aborts. `getShell` is first called when something happens. */
export function createControls(
  stage: HTMLElement,
  signal: AbortSignal,
  getShell: () => Shell,
): Controls {
  let poller: ReturnType<typeof setInterval> | undefined;
  let stickPolls = 0;
  /** The last key that went down in a menu. One held since before the menu opened must not work it. */
  let menuKey = '';
  let hadPointer = false;

  function actionOf(button: string): Action | undefined {
    const { bindings } = getShell().settings;
    return allActions().find(
      (action) => bindings[action].includes(button) || button === touchButton(action),
    );
  }

  function setDevice(device: Device): void {
    if (stage.dataset.device === device) return;
    stage.dataset.device = device;
    getShell().hud.setDevice(device);
  }

  function pause(): void {
    const shell = getShell();
    if (shell.play?.moving) shell.menus.show(pauseMenu(shell, shell.play));
  }

  function lostFocus(): void {
    if (!getShell().play?.watching?.isDemo) pause();
  }

  function onPress(button: string): void {
    const shell = getShell();
    const { play } = shell;
    if (deviceOf(button) === 'gamepad') {
      // A gamepad speaks to every game on the page.
      if (!holdsFocus(stage)) return;
      setDevice('gamepad');
    }
    if (shell.menus.isOpen) return void shell.menus.press(button);
    const action = button === 'Escape' ? 'pause' : actionOf(button);
    const canSave = shell.saves && play && !play.watching && play.run.state.phase === 'playing';
    if (play?.watching?.isDemo && (button === 'Enter' || action === 'use')) void showTitle(shell);
    else if (action === 'pause') pause();
    else if (action === 'map') shell.minimap.toggle();
    else if (action === 'overlay') shell.overlay.toggle();
    else if (action === 'backend') void shell.overlay.switchBackend();
    else if (action === 'quickSave' && canSave) void save(shell, play.run, 'Quick save');
    else if (action === 'quickLoad') void loadLatest(shell);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    setDevice('keyboard');
    if (!getShell().menus.isOpen) {
      menuKey = '';
      return;
    }
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // The game's own listener would take the key that closes a menu for the first of play.
    event.stopImmediatePropagation();
    const isStale = repeat && (code !== menuKey || !/^(Arrow|Tab)/.test(code));
    if (!repeat) menuKey = code;
    if (isStale || getShell().menus.press(code)) event.preventDefault();
  }

  function onPointerDown({ pointerType }: PointerEvent): void {
    getShell().usesMouse = pointerType === 'mouse';
    setDevice(pointerType === 'mouse' ? 'keyboard' : 'touch');
  }

  function onClick({ target }: MouseEvent): void {
    const shell = getShell();
    if (shell.menus.isOpen) shell.menus.focus();
    else if (target !== stage) return;
    else if (shell.play?.watching?.isDemo) void showTitle(shell);
    else if (shell.play?.watching) pause();
    else if (shell.usesMouse && !input.hasPointer) input.lockPointer();
  }

  function pollInMenu(): void {
    const { pad } = input;
    pad.poll();
    const { x, y } = pad.left;
    if (Math.max(Math.abs(x), Math.abs(y)) < STICK_PUSH) stickPolls = 0;
    else if (stickPolls++ % STICK_REPEAT_POLLS === 0 && getShell().menus.isOpen) {
      const [less, more, push] =
        Math.abs(x) > Math.abs(y) ? ['Pad14', 'Pad15', x] : ['Pad12', 'Pad13', y];
      onPress(push < 0 ? less : more);
    }
    if (!pad.connected) sync();
  }

  function sync(): void {
    const wanted =
      !signal.aborted && !document.hidden && input.pad.connected && getShell().menus.isOpen;
    if (wanted === (poller !== undefined)) return;
    clearInterval(poller);
    // A stick that is still pushed from play waits its turn.
    stickPolls = 1;
    poller = wanted ? setInterval(pollInMenu, POLL_MS) : undefined;
  }

  stage.addEventListener('keydown', onKeyDown, { signal });
  const input = createInput(stage, {
    wantsKey: (code) => /^(Escape|Enter)$/.test(code) || WEAPON_KEYS.test(code) || !!actionOf(code),
    onPress,
    onGamepad: sync,
  });
  stage.addEventListener('pointerdown', onPointerDown, { signal, capture: true });
  stage.addEventListener('click', onClick, { signal });
  stage.addEventListener(
    'contextmenu',
    (event) => getShell().menus.isOpen || event.preventDefault(),
    { signal },
  );
  stage.addEventListener(
    'focusout',
    ({ relatedTarget }) => stage.contains(relatedTarget as Node) || lostFocus(),
    { signal },
  );
  window.addEventListener('blur', lostFocus, { signal });
  const onVisibility = (): void => {
    if (document.hidden) lostFocus();
    getShell().sync();
  };
  document.addEventListener('visibilitychange', onVisibility, { signal });
  // The browser keeps the Esc that frees the pointer to itself.
  const onPointerLock = (): void => {
    if (hadPointer && !input.hasPointer) pause();
    hadPointer = input.hasPointer;
    if (getShell().menus.isOpen) input.unlockPointer();
  };
  document.addEventListener('pointerlockchange', onPointerLock, { signal });
  signal.addEventListener('abort', () => {
    sync();
    input.dispose();
  });
  return { input, sync };
}
