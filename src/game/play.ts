// A run on the screen: its ticks, its picture, its HUD and its sound.

import {
  advanceClock,
  type Camera,
  createClock,
  type Level,
  type Scene,
  type Sprite,
} from '../engine/index.ts';
import { showWeapon } from './hud/weapon.ts';
import type { Pilot } from './pilot.ts';
import { createCommand, createView, outcomeOf, type Run, step, updateView } from './rules/index.ts';
import type { Shell } from './shell.ts';
import type { Act } from './theatre.ts';

/** Ticks from a death or an exit to the menu: time to see it, and to let go of the buttons. */
const LINGER_TICKS = { dead: 75, finished: 25 };

/** What makes a run one that is watched. */
export interface Watching {
  /** Says so, on the screen. */
  banner: string;
  /** Whether it starts over by itself, and goes on without the focus. */
  isDemo: boolean;
  again(): Promise<void>;
}

/** One level of a run, from where it stands to its end. It starts paused. */
export class Play implements Act {
  readonly run: Run;
  readonly level: Level;
  readonly pilot: Pilot;
  readonly watching?: Watching;
  readonly camera: Camera;
  readonly scene: Scene;
  moving = false;

  readonly #shell;
  readonly #onEnd;
  readonly #view = createView();
  readonly #clock = createClock();
  readonly #command = createCommand();
  readonly #weapon: Sprite = { x: 0, y: 0, z: 0, texture: '', frame: 0, scale: 1 };
  #lingered = 0;

  /** `onEnd` is called when the level is left, the player is dead, or the pilot has no more commands. */
  constructor(shell: Shell, run: Run, pilot: Pilot, onEnd: () => void, watching?: Watching) {
    this.#shell = shell;
    this.#onEnd = onEnd;
    this.run = run;
    this.level = run.level;
    this.pilot = pilot;
    this.watching = watching;
    this.camera = this.#view.camera;
    this.scene = this.#view.scene;
  }

  /** Whether it is the player's own, and not yet won: what would be lost with the page. */
  get inProgress(): boolean {
    return !this.watching && outcomeOf(this.run) !== 'won';
  }

  advance(seconds: number, aspect: number): void {
    const { input, reducedMotion } = this.#shell;
    if (this.moving) input.pad.poll();
    const ticks = this.moving ? advanceClock(this.#clock, seconds) : 0;
    for (let tick = 0; tick < ticks && this.moving; tick++) if (!this.#tick()) this.#onEnd();
    updateView(this.#view, this.run, this.#clock.share);
    showWeapon(this.#view, this.level, aspect, reducedMotion ? 0 : 1, this.#weapon);
  }

  decorate(depths: Float32Array, now: number): void {
    const { hud, minimap, touch, overlay } = this.#shell;
    hud.update(this.run, this.#view, this.watching?.banner);
    minimap.draw(this.run, this.camera, depths);
    touch.update();
    overlay.update(now);
  }

  /** Makes a tick, and returns whether there is to be another. */
  #tick(): boolean {
    const { run } = this;
    const { phase } = run.state;
    if (phase === 'finished') return ++this.#lingered < LINGER_TICKS.finished;
    if (phase === 'dead' && !this.watching && ++this.#lingered > LINGER_TICKS.dead) return false;
    if (!this.pilot(this.#command, run)) return false;
    step(run, this.#command);
    this.#shell.soundtrack.hear(run);
    return true;
  }
}
