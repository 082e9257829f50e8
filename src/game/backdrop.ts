import { createWorld, EYE_HEIGHT, floorAt, type Level } from '../engine/index.ts';
import type { Act } from './theatre.ts';

/** The camera turns through this many radians, and comes to rest after so many seconds. */
const SWEEP = 0.4;
const SECONDS = 5;

/** A level behind the title. It is alive for a moment, and then still, so that a title costs nothing. */
export function createBackdrop(level: Level, still: boolean): Act & { atRest: Promise<void> } {
  const { x, y, angle } = level.start;
  const z = floorAt(createWorld(level), x, y) + EYE_HEIGHT;
  const camera = { x, y, z, angle, fov: 1 };
  const scene = { seconds: still ? SECONDS : 0 };
  let rest: () => void;
  return {
    atRest: new Promise((resolve) => {
      rest = resolve;
    }),
    level,
    camera,
    scene,
    get moving(): boolean {
      return scene.seconds < SECONDS;
    },
    advance(seconds: number, aspect: number): void {
      scene.seconds = Math.min(scene.seconds + Math.min(seconds, 0.1), SECONDS);
      // It ends with the start's view in the middle of what the menu leaves free.
      const aside = aspect > 1 ? -0.2 : 0;
      camera.angle = angle + aside + SWEEP * (1 - scene.seconds / SECONDS) ** 2;
      if (scene.seconds === SECONDS) rest();
    },
  };
}
