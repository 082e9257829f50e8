// Shows a session: its picture, its HUD and its sound. It knows no screens or menus.

import type { Input } from '../../engine/index.ts';
import type { Device } from '../input/bindings.ts';
import { playerCommands } from '../input/commands.ts';
import { createRules } from '../rules/index.ts';
import { createSoundtrack } from '../sound/soundtrack.ts';
import { createHud } from '../ui/hud/hud.ts';
import { createMinimap } from '../ui/hud/minimap.ts';
import { createRendererDetails, type RendererDetails } from '../ui/hud/renderer-details.ts';
import { createTouchControls } from '../ui/hud/touch.ts';
import type { Settings } from '../ui/settings.ts';
import { createBackdrop } from '../view/backdrop.ts';
import { Display } from '../view/display.ts';
import { createFrameLoop, type FrameLoop } from '../view/frame-loop.ts';
import { RunAnimation } from '../view/run-animation.ts';
import { addRunTextures } from '../view/run-textures.ts';
import type { GameOptions, LevelSource } from './options.ts';
import { fetchLevel, type Session } from './session.ts';

/** What gameplay tells its owner. */
export interface GameplayEvents {
  /** The player has reached an exit in this tick. */
  onFinish(session: Session): void;
  /** The level is over, and a menu should follow. */
  onEnd(session: Session): void;
  /** A frame has failed. */
  onFault(heading: string, error: unknown): void;
}

interface GameplaySetup extends GameplayEvents {
  canvas: HTMLCanvasElement;
  input: Input;
  settings: Readonly<Settings>;
  options: Pick<GameOptions, 'renderer' | 'rules'>;
}

/** What gameplay needs to know of the rest of the game. */
export interface GameplayState {
  /** Whether the session that is shown should advance. */
  isPlaying: boolean;
  device: Device;
  reducedMotion: boolean;
}

/** The picture, the HUD and the sound of a game. */
export interface Gameplay {
  /** The HUD and the touch controls, to be put over the canvas. */
  readonly elements: readonly HTMLElement[];
  readonly details: RendererDetails;
  toggleMap(): void;
  /** Shows a session, paused. If its level cannot be shown, it rejects and the old one stays. */
  show(session: Session): Promise<void>;
  /** Shows a level as the title's backdrop, and then prepares `upcoming`, until `signal` aborts. */
  showBackdrop(
    source: LevelSource,
    upcoming: readonly LevelSource[],
    signal: AbortSignal,
  ): Promise<void>;
  /** Takes a new state, or changed settings. */
  update(state: GameplayState): void;
  /** Starts the sound if it should be on. Browsers allow that only during a key press or a tap. */
  updateSound(): void;
  dispose(): Promise<void>;
}

function bannerOf({ origin, isReplay }: Session): string | undefined {
  if (origin === 'demo') return 'Demo · Click, tap or press Enter to play';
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
  const frames = createFrameLoop(display, settings, (error) =>
    setup.onFault('The game cannot go on', error),
  );
  loop = frames;
  const soundtrack = createSoundtrack(settings);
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
  let shown: { session: Session; animation: RunAnimation } | undefined;
  let reducedMotion = false;

  function animate(session: Session): RunAnimation {
    const { run } = session;
    const banner = bannerOf(session);
    return new RunAnimation(run, {
      commands: session.replayCommands ?? playerCommands(input, settings),
      endsAtDeath: !session.isReplay,
      beforeTicks: input.pad.poll,
      afterTick(): void {
        soundtrack.playEvents(run);
        if (run.state.phase === 'finished') setup.onFinish(session);
      },
      afterCast(view, depths, now): void {
        hud.update(run, view, banner, input.hasMouse);
        minimap.draw(run, view.camera, depths);
        touch.update();
        details.update(now);
      },
      onEnd: () => setup.onEnd(session),
    });
  }

  function updateSound(): void {
    // A demo starts without being asked to, so it is silent.
    const isAudible =
      shown?.animation.moving && shown.session.origin !== 'demo' && !document.hidden;
    if (shown && isAudible) soundtrack.resume(shown.session.run);
    else soundtrack.pause();
  }

  return {
    elements: [hud.element, touch.element],
    details,
    toggleMap: minimap.toggle,
    async show(session: Session): Promise<void> {
      const animation = animate(session);
      await frames.show(animation);
      shown = { session, animation };
    },
    async showBackdrop(source, upcoming, signal): Promise<void> {
      const level = await fetchLevel(source, signal);
      signal.throwIfAborted();
      await new Promise<void>((resolve, reject) => {
        frames.show(createBackdrop(level, reducedMotion, resolve)).catch(reject);
      });
      for (const next of upcoming) {
        signal.throwIfAborted();
        await addRunTextures(await fetchLevel(next, signal), options.rules);
      }
    },
    update(state: GameplayState): void {
      reducedMotion = state.reducedMotion;
      if (shown) {
        shown.animation.moving = state.isPlaying;
        shown.animation.swaysWeapon = !reducedMotion;
      }
      hud.setControls(state.device, settings.bindings);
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
