// Where each button goes: to the open menu, to the game's own functions, or on to the pilot.

import { createInput, type Input } from '../engine/index.ts';
import {
  type Action,
  allActions,
  canBind,
  type Device,
  deviceOf,
  touchButton,
} from './bindings.ts';
import { holdsFocus } from './dom.ts';
import { showTitle } from './flow/title.ts';
import type { Lobby } from './lobby.ts';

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

/** Listens on `stage` until `signal` aborts. `getLobby` is first called when something happens. */
export function createControls(
  stage: HTMLElement,
  signal: AbortSignal,
  getLobby: () => Lobby,
): Controls {
  let poller: ReturnType<typeof setInterval> | undefined;
  let stickPolls = 0;
  /** The last key that went down in a menu. One held since before the menu opened must not work it. */
  let menuKey = '';
  let hadPointer = false;

  function actionOf(button: string): Action | undefined {
    const { bindings } = getLobby().settings;
    return allActions().find(
      (action) => bindings[action].includes(button) || button === touchButton(action),
    );
  }

  function setDevice(device: Device): void {
    const lobby = getLobby();
    if (lobby.device === device) return;
    lobby.device = device;
    lobby.sync();
  }

  function pause(): void {
    getLobby().shell?.act('pause');
  }

  function lostFocus(): void {
    if (!getLobby().play?.watching?.isDemo) pause();
  }

  function onPress(button: string): void {
    const lobby = getLobby();
    const { play } = lobby;
    if (deviceOf(button) === 'gamepad') {
      // A gamepad speaks to every game on the page.
      if (!holdsFocus(stage)) return;
      setDevice('gamepad');
    }
    if (lobby.menus.isOpen) return void lobby.menus.press(button);
    const action = button === 'Escape' ? 'pause' : actionOf(button);
    if (play?.watching?.isDemo && (button === 'Enter' || action === 'use')) void showTitle(lobby);
    else if (action) lobby.shell?.act(action);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    setDevice('keyboard');
    if (!getLobby().menus.isOpen) {
      menuKey = '';
      return;
    }
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && canBind(code);
    if (isShortcut) return;
    // The game's own listener would take the key that closes a menu for the first of play.
    event.stopImmediatePropagation();
    const isStale = repeat && (code !== menuKey || !/^(Arrow|Tab)/.test(code));
    if (!repeat) menuKey = code;
    if (isStale || getLobby().menus.press(code)) event.preventDefault();
  }

  function onPointerDown({ pointerType }: PointerEvent): void {
    getLobby().usesMouse = pointerType === 'mouse';
    setDevice(pointerType === 'mouse' ? 'keyboard' : 'touch');
  }

  function onClick({ target }: MouseEvent): void {
    const lobby = getLobby();
    if (lobby.menus.isOpen) lobby.menus.focus();
    else if (target !== stage) return;
    else if (lobby.play?.watching?.isDemo) void showTitle(lobby);
    else if (lobby.play?.watching) pause();
    else if (lobby.usesMouse && !input.hasPointer) input.lockPointer();
  }

  function pollInMenu(): void {
    const { pad } = input;
    pad.poll();
    const { x, y } = pad.left;
    if (Math.max(Math.abs(x), Math.abs(y)) < STICK_PUSH) stickPolls = 0;
    else if (stickPolls++ % STICK_REPEAT_POLLS === 0 && getLobby().menus.isOpen) {
      const [less, more, push] =
        Math.abs(x) > Math.abs(y) ? ['Pad14', 'Pad15', x] : ['Pad12', 'Pad13', y];
      onPress(push < 0 ? less : more);
    }
    if (!pad.connected) sync();
  }

  function sync(): void {
    const wanted =
      !signal.aborted && !document.hidden && input.pad.connected && getLobby().menus.isOpen;
    if (wanted === (poller !== undefined)) return;
    clearInterval(poller);
    // A stick that is still pushed from play waits its turn.
    stickPolls = 1;
    poller = wanted ? setInterval(pollInMenu, POLL_MS) : undefined;
  }

  for (const type of ['keydown', 'pointerup']) {
    stage.addEventListener(type, () => getLobby().shell?.followSound(), { signal });
  }
  stage.addEventListener('keydown', onKeyDown, { signal });
  const input = createInput(stage, {
    wantsKey: (code) => /^(Escape|Enter|Digit[1-9])$/.test(code) || !!actionOf(code),
    onPress,
    onGamepad: sync,
  });
  stage.addEventListener('pointerdown', onPointerDown, { signal, capture: true });
  stage.addEventListener('click', onClick, { signal });
  stage.addEventListener(
    'contextmenu',
    (event) => getLobby().menus.isOpen || event.preventDefault(),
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
    getLobby().sync();
  };
  document.addEventListener('visibilitychange', onVisibility, { signal });
  // The browser keeps the Esc that frees the pointer to itself.
  const onPointerLock = (): void => {
    if (hadPointer && !input.hasPointer) pause();
    hadPointer = input.hasPointer;
    if (getLobby().menus.isOpen) input.unlockPointer();
  };
  document.addEventListener('pointerlockchange', onPointerLock, { signal });
  signal.addEventListener('abort', () => {
    sync();
    input.dispose();
  });
  return { input, sync };
}
