// The larger half of a game (see lobby.ts): all that it takes to show and play a level.

import type { Level } from '../engine/index.ts';
import type { LevelSource, Opening } from './app/options.ts';
import type { Action } from './bindings.ts';
import { Display } from './display.ts';
import { showBackdrop } from './flow/backdrop.ts';
import { createFaultReporter } from './flow/faults.ts';
import { playOpened } from './flow/opening.ts';
import { startLevels } from './flow/playing.ts';
import { loadLatest, loadSave, save } from './flow/saving.ts';
import { createHud, type Hud } from './hud/hud.ts';
import { createMinimap, type Minimap } from './hud/minimap.ts';
import { createOverlay, type Overlay } from './hud/overlay.ts';
import { createTouchControls, type TouchControls } from './hud/touch.ts';
import type { Lobby } from './lobby.ts';
import { pauseMenu } from './menus/pause.ts';
import { createRules } from './rules/index.ts';
import { createSoundtrack, type Soundtrack } from './sound/soundtrack.ts';
import { createTheatre, type Theatre } from './theatre.ts';
import type { Files } from './ui/files.ts';

/** What a shell adds to a lobby. Its functions are the lobby's only ways into this half. */
interface Parts {
  readonly theatre: Theatre;
  readonly soundtrack: Soundtrack;
  readonly hud: Hud;
  readonly minimap: Minimap;
  readonly touch: TouchControls;
  readonly overlay: Overlay;
  startLevels(sources: readonly LevelSource[]): Promise<void>;
  loadSave(slot: string): Promise<void>;
  playOpened(opened: Files | readonly Level[], opening: Opening): Promise<void>;
  showBackdrop(): Promise<void>;
  /** Does what a button asks for during play, if that is not the pilot's to do. */
  act(action: Action): void;
  /** Brings these parts in line with the lobby's state. */
  follow(): void;
  /** The same for the sound alone, which a browser may start only within a key press or a tap. */
  followSound(): void;
  /** Ends these parts. */
  release(): Promise<void>;
}

/** A whole game. The functions in flow/ lead a player from screen to screen with it. */
export type Shell = Lobby & Parts;

/** Makes `lobby` a whole game, and returns it. */
export async function createShell(lobby: Lobby): Promise<Shell> {
  const { options, settings, stage, menus, input } = lobby;
  // Unusable rules are for the developer to hear of now, and not the player later.
  createRules(options.rules);
  const report = createFaultReporter(() => shell);
  const display = await Display.create(stage.canvas, settings, options.renderer, {
    redraw: () => lobby.shell?.theatre.wake(),
    fail: (error) => report('The picture cannot be drawn', error),
  });
  const theatre = createTheatre(display, settings, (error) =>
    report('The game cannot go on', error),
  );
  const soundtrack = createSoundtrack(settings, lobby.chores);
  const hud = createHud(settings, input);
  const minimap = createMinimap();
  const touch = createTouchControls(input);
  const overlay = createOverlay(display, stage.canvas);
  hud.element.append(minimap.element);
  menus.element.before(hud.element, touch.element);
  menus.element.after(overlay.element);

  const parts: Parts = {
    theatre,
    soundtrack,
    hud,
    minimap,
    touch,
    overlay,
    startLevels: (sources) => startLevels(shell, sources),
    loadSave: (slot) => loadSave(shell, slot),
    playOpened: (opened, opening) => playOpened(shell, opened, opening),
    showBackdrop: () => showBackdrop(shell),
    act(action: Action): void {
      const { play, saves } = lobby;
      if (!play?.moving) return;
      const canSave = saves && !play.watching && play.run.state.phase === 'playing';
      if (action === 'pause') menus.show(pauseMenu(shell, play));
      else if (action === 'map') minimap.toggle();
      else if (action === 'overlay') overlay.toggle();
      else if (action === 'backend') void overlay.switchBackend();
      else if (action === 'quickSave' && canSave) void save(shell, play.run, 'Quick save');
      else if (action === 'quickLoad') void loadLatest(shell);
    },
    follow(): void {
      hud.setDevice(lobby.device);
      parts.followSound();
      theatre.wake();
    },
    followSound(): void {
      const { play } = lobby;
      // Nobody asked a demo to start, so it keeps quiet.
      if (play?.moving && !play.watching?.isDemo && !document.hidden) soundtrack.resume(play.run);
      else soundtrack.pause();
    },
    async release(): Promise<void> {
      theatre.dispose();
      await Promise.all([soundtrack.dispose(), display.dispose()]);
    },
  };
  const shell: Shell = Object.assign(lobby, parts);
  lobby.shell = shell;
  return shell;
}
