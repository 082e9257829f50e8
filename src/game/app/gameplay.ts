// Shows a session: its picture, its HUD and its sound. It knows no screens.

import { type Action, type Diagnostic, type Input, nextTask } from '../../engine/index.ts';
import { readDeferred } from '../../formats/pack/deferred.ts';
import type { Bindings, Device } from '../input/bindings.ts';
import { playerCommands, withPreferences } from '../input/commands.ts';
import {
  createCommand,
  createRules,
  type Pack,
  type Run,
  runActions,
  spawn,
  startRun,
  texturesOfStage,
} from '../rules/index.ts';
import { createSoundtrack } from '../sound/soundtrack.ts';
import { createHud } from '../ui/hud/hud.ts';
import { hasPart } from '../ui/hud/parts.ts';
import { demoBanner } from '../ui/hud/prompts.ts';
import { createRendererDetails, type RendererDetails } from '../ui/hud/renderer-details.ts';
import { createTouchControls } from '../ui/hud/touch.ts';
import { fullMapMenu } from '../ui/map/full-map.ts';
import { createMinimap } from '../ui/map/minimap.ts';
import type { Settings } from '../ui/settings.ts';
import { createBackdrop } from '../view/backdrop.ts';
import { Display } from '../view/display.ts';
import { createFrameLoop, type FrameLoop } from '../view/frame-loop.ts';
import { RunAnimation } from '../view/run-animation.ts';
import {
  addLevelTextures,
  addRunTextures,
  addTextures,
  copyForPlay,
} from '../view/run-textures.ts';
import type { Game, GameOptions } from './options.ts';
import type { Session } from './session.ts';

/** What gameplay tells its owner. */
export interface GameplayEvents {
  /** The player has reached an exit in this tick. */
  onFinish(session: Session): void;
  /** The level is over, or there is something to read, and a menu should follow. */
  onStop(session: Session): void;
  /** A frame has failed. */
  onFault(heading: string, error: unknown): void;
  /** A sound cannot be played. The game goes on without it. */
  onSoundProblem(problem: Diagnostic): void;
}

interface GameplaySetup extends GameplayEvents {
  canvas: HTMLCanvasElement;
  input: Input;
  settings: Readonly<Settings>;
  options: Pick<GameOptions, 'renderer' | 'rules' | 'onTick' | 'onEvent'>;
}

/** What gameplay needs to know of the rest of the game. */
export interface GameplayState {
  /** Whether the session that is shown should advance. */
  isPlaying: boolean;
  /** What should be heard: the session that is shown, or a pack's title. */
  sound: 'run' | Pack | undefined;
  device: Device;
  reducedMotion: boolean;
}

/** The picture, the HUD and the sound of a game. */
export interface Gameplay {
  /** The HUD and the touch controls, to be put over the canvas. */
  readonly elements: readonly HTMLElement[];
  readonly details: RendererDetails;
  readonly fullMapMenu: typeof fullMapMenu;
  toggleMap(): void;
  /** Shows a session, paused. If its level cannot be shown, it rejects and the old one stays. */
  show(session: Session, onProgress?: (share: number) => void): Promise<void>;
  /** Shows a pack's first level as the title's backdrop. `stopped` resolves when its camera rests. */
  showBackdrop(pack: Pack, signal: AbortSignal): Promise<{ stopped: Promise<void> }>;
  /** Gets the art of a pack's first level. */
  prepare(pack: Pack): Promise<void>;
  /** Plays the tick that answers the page or the dialogue of the session that is shown. */
  answer(choice: number): void;
  runActions(session: Session, actions: readonly Action[]): void;
  spawn(session: Session, thing: Parameters<Game['spawn']>[0]): ReturnType<Game['spawn']>;
  /** Takes a new state, or changed settings. */
  update(state: GameplayState): void;
  /** Starts the sound if it should be on. Browsers allow that only during a key press or a tap. */
  updateSound(): void;
  dispose(): Promise<void>;
}

function bannerOf(
  { origin, isReplay }: Session,
  bindings: Bindings,
  hasGamepad: boolean,
): string | undefined {
  if (origin === 'demo') return demoBanner(bindings, hasGamepad);
  return isReplay ? 'Replay' : undefined;
}

/** Starts a renderer on `setup.canvas`. */
export async function createGameplay(setup: GameplaySetup): Promise<Gameplay> {
  const { canvas, input, settings, options } = setup;
  // Invalid rules are reported now, to the developer, and not later to a player.
  createRules(options.rules);
  let loop: FrameLoop | undefined;
  const display = await Display.create(canvas, settings, options.renderer, {
    redraw: () => loop?.wake(),
    fail: (error) => setup.onFault('The picture cannot be drawn', error),
  });
  const failInRun = (error: unknown): void => setup.onFault('The game cannot go on', error);
  const frames = createFrameLoop(display, settings, failInRun);
  loop = frames;
  const soundtrack = createSoundtrack(settings, (name, message) =>
    setup.onSoundProblem({ severity: 'warning', code: 'unplayable-sound', file: name, message }),
  );
  const details = createRendererDetails(
    () => ({
      ...display.totals,
      info: display.renderer.info,
      width: display.width,
      height: display.height,
    }),
    (backend) => display.setBackend(backend),
  );
  const hud = createHud(settings.bindings, details.element);
  const minimap = createMinimap();
  const touch = createTouchControls(input);
  hud.element.append(minimap.element);
  const commands = playerCommands(input, settings);
  /** `ticks` is how many of its ticks the sound, the HUD and the hooks have been given. */
  let shown: { session: Session; animation: RunAnimation; ticks: number } | undefined;
  let finished: Session | undefined;
  let state: GameplayState | undefined;

  function afterTick(session: Session): void {
    const { run } = session;
    if (shown) shown.ticks = run.recording.ticks;
    soundtrack.playTick(run);
    hud.afterTick(run);
    for (let i = 0; i < run.events.length; i++) {
      const { type, x, y } = run.events[i];
      if (type === 'change') display.refresh({ x: Math.floor(x), y: Math.floor(y) });
      options.onEvent?.(run.events[i], run);
    }
    options.onTick?.(run);
    noteFinish(session);
  }

  /** A level is finished by a tick, or by a program between two. */
  function noteFinish(session: Session): void {
    if (session.run.state.phase !== 'finished' || finished === session) return;
    finished = session;
    setup.onFinish(session);
  }

  function animate(session: Session): RunAnimation {
    const { run } = session;
    return new RunAnimation(run, {
      step(): boolean {
        if (session.reading || !session.step(commands(run))) return false;
        afterTick(session);
        return true;
      },
      endsAtDeath: !session.isReplay,
      beforeTicks: input.pad.poll,
      afterCast(view, depths, now): void {
        const banner = bannerOf(session, settings.bindings, input.pad.connected);
        hud.update(run, view, banner, input.hasMouse);
        minimap.draw(run, view.camera, depths);
        touch.update(run);
        details.update(now);
      },
      onStop: () => setup.onStop(session),
    });
  }

  function updateSound(): void {
    const sound = document.hidden ? undefined : state?.sound;
    if (typeof sound === 'object') soundtrack.resumeTitle(sound);
    // A demo starts without being asked to, so it is silent.
    else if (sound && shown && shown.session.origin !== 'demo')
      soundtrack.resume(shown.session.run);
    else soundtrack.pause();
  }

  /** A run of a pack's first level alone, with the textures of its cells and things. */
  async function startFirstLevel(pack: Pack): Promise<Run> {
    await readDeferred(pack.levels, 0);
    const copy = copyForPlay({ ...pack, levels: pack.levels.slice(0, 1) }, options.rules);
    await addLevelTextures(copy.levels[0]);
    await nextTask();
    return startRun(copy, { rules: options.rules });
  }

  /** Shows what a program's actions have done, with any pictures that the level lacked. */
  function afterActions(session: Session): void {
    const { run } = session;
    noteFinish(session);
    addTextures(run.level, texturesOfStage(run));
    frames.wake();
  }

  return {
    elements: [hud.element, touch.element],
    details,
    fullMapMenu,
    toggleMap(): void {
      if (shown && hasPart(shown.session.run.pack, 'map')) minimap.toggle();
    },
    async show(session: Session, onProgress?: (share: number) => void): Promise<void> {
      const { run } = session;
      const animation = animate(session);
      await frames.show(animation, onProgress);
      if (shown?.session.run !== run) touch.release();
      const hasTicked = shown?.session.run === run && shown.ticks < run.recording.ticks;
      shown = { session, animation, ticks: run.recording.ticks };
      if (!minimap.element.hidden && !hasPart(run.pack, 'map')) minimap.toggle();
      if (hasTicked) afterTick(session);
    },
    async showBackdrop(pack, signal): Promise<{ stopped: Promise<void> }> {
      const run = await startFirstLevel(pack);
      // A pack's own rows may borrow pictures that no thing names.
      if (Object.keys(pack.rules).length > 0 || options.rules) await addRunTextures(run, 0);
      signal.throwIfAborted();
      let stop = (): void => {};
      const stopped = new Promise<void>((resolve) => {
        stop = resolve;
      });
      await frames.show(createBackdrop(run, state?.reducedMotion === true, stop));
      return { stopped };
    },
    prepare: async (pack) => addRunTextures(await startFirstLevel(pack), 0),
    answer(choice: number): void {
      if (!shown) return;
      try {
        const command = withPreferences(createCommand({ choice }), settings);
        if (shown.session.step(command)) afterTick(shown.session);
      } catch (error) {
        reportError(error);
        failInRun(error);
      }
    },
    runActions(session, actions): void {
      runActions(session.run, actions);
      afterActions(session);
    },
    spawn(session, thing): ReturnType<Game['spawn']> {
      const actor = spawn(session.run, thing);
      afterActions(session);
      return actor;
    },
    update(next: GameplayState): void {
      state = next;
      if (shown) {
        shown.animation.moving = state.isPlaying;
        shown.animation.swaysWeapon = !state.reducedMotion;
      }
      hud.setControls(state.device, settings.bindings);
      if (state.device !== 'touch') touch.release();
      updateSound();
      frames.wake();
    },
    updateSound,
    async dispose(): Promise<void> {
      frames.dispose();
      await Promise.all([soundtrack.dispose(), display.dispose()]);
    },
  };
}
