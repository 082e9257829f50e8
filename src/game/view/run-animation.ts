// Steps a run in real time, and turns it into a camera and a scene for each frame.

import {
  advanceClock,
  type Camera,
  createClock,
  type Level,
  type Scene,
  type Sprite,
} from '../../engine/index.ts';
import {
  createView,
  type GameEvent,
  preparePaths,
  type Run,
  updateView,
  type View,
} from '../rules/index.ts';
import type { Animation } from './frame-loop.ts';
import { showWeapon } from './weapon.ts';

/** Ticks from a death or an exit to the end, for the player to see it and release the buttons. */
const END_DELAY_TICKS = { dead: 75, finished: 25 };

/** What a `RunAnimation` takes besides its run. */
export interface RunAnimationOptions {
  /** Plays a tick. It returns false if it cannot: a replay has ended, or there is something to read. */
  step(): boolean;
  /** False for a replay, whose commands may restart the level after a death. */
  endsAtDeath: boolean;
  /** Called before the ticks of a frame. */
  beforeTicks(): void;
  afterCast(view: View, depths: Float32Array, now: number): void;
  /** Called when the level is finished, the player is dead, or no tick can be played. */
  onStop(): void;
}

function isChange({ type }: GameEvent): boolean {
  return type === 'change';
}

/** One level of a run, from its present tick to its end. It starts paused. */
export class RunAnimation implements Animation {
  readonly camera: Camera;
  readonly scene: Scene;
  moving = false;
  swaysWeapon = true;
  #paths: Iterator<boolean, never> | undefined;

  readonly #run;
  readonly #options;
  readonly #view = createView();
  readonly #clock = createClock();
  readonly #weapon: Sprite = { x: 0, y: 0, z: 0, texture: '', frame: 0, scale: 1 };
  #ticksSinceEnd = 0;

  constructor(run: Run, options: RunAnimationOptions) {
    this.#run = run;
    this.#options = options;
    this.camera = this.#view.camera;
    this.scene = updateView(this.#view, run).scene;
  }

  /** A run whose cells change plays on a copy of its level. */
  get level(): Level {
    return this.#run.level;
  }

  advance(seconds: number, aspect: number): void {
    if (this.moving) this.#options.beforeTicks();
    const ticks = this.moving ? advanceClock(this.#clock, seconds) : 0;
    for (let tick = 0; tick < ticks && this.moving; tick++) {
      if (!this.#tick()) this.#options.onStop();
    }
    updateView(this.#view, this.#run, this.#clock.share);
    showWeapon(this.#view, this.level, aspect, this.swaysWeapon ? 1 : 0, this.#weapon);
  }

  afterCast(depths: Float32Array, now: number): void {
    this.#options.afterCast(this.#view, depths, now);
  }

  workAhead(): boolean {
    this.#paths ??= preparePaths(this.#run);
    return this.#paths.next().value;
  }

  /** Plays a tick. It returns false if the run cannot go on by itself. */
  #tick(): boolean {
    const { step, endsAtDeath } = this.#options;
    const { phase } = this.#run.state;
    if (phase === 'finished') return ++this.#ticksSinceEnd < END_DELAY_TICKS.finished;
    if (phase === 'dead' && endsAtDeath && ++this.#ticksSinceEnd > END_DELAY_TICKS.dead) {
      return false;
    }
    const hasStepped = step();
    // Paths are prepared again from the player outward, where cells have changed.
    if (this.#run.events.some(isChange)) this.#paths = undefined;
    return hasStepped;
  }
}
