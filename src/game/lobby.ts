// A game comes in two halves, so that its title shows before most of it has been fetched. The lobby
// is all that menus need. The shell (shell.ts) adds the renderer, the rules, the HUD and the sound.

import type { Input } from '../engine/index.ts';
import type { GameOptions, LevelSource } from './app/options.ts';
import type { Device } from './bindings.ts';
import { type Chores, createChores } from './chores.ts';
import { createControls } from './controls.ts';
import { holdsFocus } from './dom.ts';
import { createNotice, type Notice } from './hud/notice.ts';
import { createMenuStack, type MenuStack } from './menus/stack.ts';
import { waitingMenu } from './menus/waiting.ts';
import type { Play } from './play.ts';
import type { Difficulty } from './rules/index.ts';
import type { Shell } from './shell.ts';
import { createStage, type Stage } from './stage.ts';
import { openSaves, type Saves } from './storage/saves.ts';
import { loadSettings, type Settings } from './storage/settings.ts';

/** The half of a game that is there from the start. */
export interface Lobby {
  readonly options: GameOptions;
  /** The game's own levels, which New game starts. */
  readonly levels: readonly LevelSource[];
  readonly settings: Settings;
  readonly saves?: Saves;
  readonly stage: Stage;
  readonly input: Input;
  readonly chores: Chores;
  readonly menus: MenuStack;
  readonly notice: Notice;
  /** Aborted when the game is disposed. */
  readonly signal: AbortSignal;
  /** The other half, once it is there. */
  shell?: Shell;
  /** The run that is on the screen, if one is. */
  play?: Play;
  difficulty: Difficulty;
  /** What the player touched last. */
  device: Device;
  /** Whether the player last pointed with a mouse, and so wants it locked in play. */
  usesMouse: boolean;
  reducedMotion: boolean;
  /** Whether something is being loaded. */
  loading: boolean;
  /** Fetches and makes the other half, once. */
  complete(): Promise<Shell>;
  /** Brings the stage, the pointer, the sound and the frame loop in line with the state. */
  sync(): void;
  /** Takes the keyboard. */
  focus(): void;
  dispose(): Promise<void>;
}

/** Puts an empty stage into `parent`, and starts to listen on it. */
export function createLobby(parent: HTMLElement, options: GameOptions): Lobby {
  const { level, levels = [], saves = location.pathname, difficulty = 'normal' } = options;
  const life = new AbortController();
  const { signal } = life;
  const stage = createStage(parent);
  const menus = createMenuStack(stage.element, sync);
  const waiting = waitingMenu(menus);
  const controls = createControls(stage.element, signal, () => lobby);
  const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
  let completing: Promise<Shell> | undefined;

  const lobby: Lobby = {
    options,
    levels: level ? [level, ...levels] : levels,
    settings: loadSettings(),
    saves: saves === false ? undefined : openSaves(saves),
    stage,
    input: controls.input,
    chores: createChores(signal),
    menus,
    notice: createNotice(signal),
    signal,
    difficulty,
    device: matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard',
    usesMouse: false,
    reducedMotion: false,
    loading: false,
    complete(): Promise<Shell> {
      completing ??= import('./shell.ts').then(({ createShell }) => createShell(lobby));
      return completing;
    },
    sync,
    focus(): void {
      menus.focus();
      menus.remove(waiting);
    },
    async dispose(): Promise<void> {
      life.abort();
      stage.host.remove();
      await lobby.shell?.release();
    },
  };

  function sync(): void {
    if (signal.aborted) return;
    const { play, input, settings } = lobby;
    const { classList, dataset } = stage.element;
    const playing = play !== undefined && !menus.isOpen;
    if (playing && !play.watching?.isDemo && !(holdsFocus(stage.element) && document.hasFocus())) {
      menus.show(waiting);
      return;
    }
    lobby.reducedMotion =
      settings.motion === 'system' ? lessMotion.matches : settings.motion === 'reduced';
    classList.toggle('still', lobby.reducedMotion);
    classList.toggle('playing', playing);
    classList.toggle('watching', play?.watching !== undefined);
    dataset.device = lobby.device;
    if (play && play.moving !== playing) {
      play.moving = playing;
      input.reset();
      if (playing && lobby.usesMouse && !play.watching) input.lockPointer();
    }
    if (!playing) input.unlockPointer();
    controls.sync();
    lobby.shell?.follow();
  }

  lessMotion.addEventListener('change', sync, { signal });
  stage.element.append(menus.element, lobby.notice.element);
  sync();
  return lobby;
}
