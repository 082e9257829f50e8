// The frame loop. It asks for frames only while something moves, so a menu costs no work.

import { type Camera, type Level, type Scene, toRadians } from '../../engine/index.ts';
import type { Display } from './display.ts';
import { createPacer } from './pacer.ts';

/** In a window narrower than this, the field of view shrinks. Otherwise it would be mostly floor. */
const NARROWEST_ASPECT = 0.8;

/** After a frame that has taken longer than this, each job that follows the cast gets a task of its own. */
const LONG_FRAME_MILLISECONDS = 50;

/** A frame works ahead until it has taken this long. */
const AHEAD_MILLISECONDS = 6;

/** An animation that rests for less than this, as behind a story that is skipped, is not worked ahead. */
const SHORTEST_REST_MILLISECONDS = 500;

type Timer = ReturnType<typeof setTimeout>;

/** What a frame loop shows: a run, or the level behind the title. */
export interface Animation {
  readonly level: Level;
  readonly camera: Camera;
  readonly scene: Scene;
  /** Whether it needs another frame. */
  readonly moving: boolean;
  /** Lets time pass, and sets the camera and the scene for a picture of this aspect ratio. */
  advance(seconds: number, aspect: number): void;
  /** Called when a frame has been cast, with the depth of each of its columns. */
  afterCast?(depths: Float32Array, now: number): void;
  /**
   * Does a little of the work that later frames will need, and returns whether it found any. It is
   * called at least once after each frame while the animation moves, and until it finds none while
   * that rests.
   */
  workAhead?(): boolean;
}

/** Shows one animation at a time on a display. */
export interface FrameLoop {
  /** Changes the animation. If its level cannot be shown, it rejects and the old one stays. */
  show(animation: Animation, onProgress?: (share: number) => void): Promise<void>;
  /** Draws a frame, and more for as long as the animation is moving. */
  wake(): void;
  dispose(): void;
}

/** Makes a loop that shows nothing yet. An error in a frame goes to `fail` and to the console. */
export function createFrameLoop(
  display: Display,
  settings: { readonly fovDegrees: number },
  fail: (error: unknown) => void,
): FrameLoop {
  let shown: Animation | undefined;
  const pacer = createPacer(frame);
  const { wake } = pacer;
  /** The time of the last frame, or 0 if the loop has stopped since. */
  let last = 0;
  let pendingChanges = 0;
  /** The timers of the jobs that wait, and the latest for an animation that rests. */
  const timers = new Set<Timer>();
  let restingWork: Timer | undefined;

  function fieldOfView(): number {
    const narrowing = Math.min(display.aspect / NARROWEST_ASPECT, 1);
    return 2 * Math.atan(Math.tan(toRadians(settings.fovDegrees) / 2) * narrowing);
  }

  function frame(now: number): void {
    try {
      if (!shown || pendingChanges > 0 || display.busy) stop();
      else if (display.full) wake();
      else draw(shown, now);
    } catch (error) {
      stopAt(error);
    }
  }

  function draw(animation: Animation, now: number): void {
    const began = performance.now();
    animation.camera.fov = fieldOfView();
    animation.advance(last > 0 ? (now - last) / 1000 : 0, display.aspect);
    if (animation.level !== display.level) {
      display.setLevel(animation.level, { scene: animation.scene }).catch(fail);
      stop();
      return;
    }
    display.draw(animation.camera, animation.scene, began);
    if (performance.now() - now < LONG_FRAME_MILLISECONDS) {
      animation.afterCast?.(display.renderer.depths, now);
      if (animation.moving) workAheadUntil(animation, now + AHEAD_MILLISECONDS);
    } else finishInTasks(animation, now);
    if (last > 0) pacer.record(display.work, now - last);
    last = now;
    if (animation.moving) wake();
    else {
      stop();
      workWhileResting(animation, SHORTEST_REST_MILLISECONDS);
    }
  }

  function finishInTasks(animation: Animation, now: number): void {
    inTask(animation, () => animation.afterCast?.(display.renderer.depths, now));
    if (animation.moving) inTask(animation, () => animation.workAhead?.());
  }

  /** So a level's first seconds need not wait for what could be done while its story was read. */
  function workWhileResting(animation: Animation, delay = 0): void {
    const work = (): void => {
      if (!animation.moving && animation.workAhead?.()) workWhileResting(animation);
    };
    if (restingWork) cancel(restingWork);
    restingWork = inTask(animation, work, delay);
  }

  /** Does a job in a task of its own, unless its animation has gone by then. */
  function inTask(animation: Animation, job: () => void, delay = 0): Timer {
    const timer = setTimeout(() => {
      timers.delete(timer);
      try {
        if (shown === animation) job();
      } catch (error) {
        stopAt(error);
      }
    }, delay);
    timers.add(timer);
    return timer;
  }

  function cancel(timer: Timer): void {
    clearTimeout(timer);
    timers.delete(timer);
  }

  function stopAt(error: unknown): void {
    stop();
    reportError(error);
    fail(error);
  }

  function stop(): void {
    last = 0;
    pacer.rest();
  }

  return {
    async show(animation: Animation, onProgress?: (share: number) => void): Promise<void> {
      pendingChanges++;
      try {
        await display.setLevel(animation.level, { scene: animation.scene, onProgress });
        shown = animation;
      } finally {
        pendingChanges--;
        wake();
      }
    },
    wake,
    dispose(): void {
      timers.forEach(cancel);
      pacer.dispose();
    },
  };
}

/** Works ahead for one step, and for more until the time `end`. */
function workAheadUntil(animation: Animation, end: number): void {
  while (animation.workAhead?.()) if (performance.now() >= end) return;
}
