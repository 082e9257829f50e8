// The frame loop. It asks for frames only while something moves, so a menu costs nothing.

import { type Camera, type Level, type Scene, toRadians } from '../engine/index.ts';
import type { Display } from './display.ts';
import { createPacer } from './pacer.ts';
import type { Settings } from './storage/settings.ts';

/** A window taller than this shows less to the sides, and not ever more floor and ceiling. */
const TALLEST_ASPECT = 0.8;

/** Something to watch: a run, or the title's backdrop. */
export interface Act {
  readonly level: Level;
  readonly camera: Camera;
  readonly scene: Scene;
  /** Whether it needs another frame. */
  readonly moving: boolean;
  /** Lets time pass, and sets the camera and the scene for a picture of this shape. */
  advance(seconds: number, aspect: number): void;
  /** Brings what lies over the picture up to date with the frame that was just cast. */
  decorate?(depths: Float32Array, now: number): void;
}

/** Shows one act at a time on a display. */
export interface Theatre {
  readonly act: Act | undefined;
  /** Changes the act. If its level cannot be shown, it rejects and the old act stays. */
  show(act: Act): Promise<void>;
  /** Draws a frame, and goes on drawing for as long as the act is moving. */
  wake(): void;
  dispose(): void;
}

/** A theatre with no act. `fail` hears of an act that throws, as the console does. */
export function createTheatre(
  display: Display,
  settings: Settings,
  fail: (error: unknown) => void,
): Theatre {
  let act: Act | undefined;
  const pacer = createPacer(frame);
  const { wake } = pacer;
  /** The time of the last frame, or 0 after a rest. */
  let last = 0;
  let changing = 0;
  /** The field of view, and what it was worked out from. */
  const lens = { fov: 0, aspect: 0, degrees: 0 };

  function focus(): void {
    const narrowing = Math.min(display.aspect / TALLEST_ASPECT, 1);
    lens.fov = 2 * Math.atan(Math.tan(toRadians(settings.fovDegrees) / 2) * narrowing);
    lens.aspect = display.aspect;
    lens.degrees = settings.fovDegrees;
  }

  function frame(now: number): void {
    try {
      if (!act || changing > 0 || display.busy) rest();
      else if (display.full) wake();
      else perform(act, now);
    } catch (error) {
      rest();
      reportError(error);
      fail(error);
    }
  }

  function perform(act: Act, now: number): void {
    const began = performance.now();
    if (display.aspect !== lens.aspect || settings.fovDegrees !== lens.degrees) focus();
    act.camera.fov = lens.fov;
    act.advance(last > 0 ? (now - last) / 1000 : 0, display.aspect);
    display.draw(act.camera, act.scene, began);
    act.decorate?.(display.renderer.depths, now);
    if (last > 0) pacer.record(display.work, now - last);
    last = now;
    if (act.moving) wake();
    else rest();
  }

  function rest(): void {
    last = 0;
    pacer.rest();
  }

  return {
    get act(): Act | undefined {
      return act;
    },
    async show(next: Act): Promise<void> {
      changing++;
      try {
        await display.setLevel(next.level);
        act = next;
      } finally {
        changing--;
        wake();
      }
    },
    wake,
    dispose: pacer.dispose,
  };
}
