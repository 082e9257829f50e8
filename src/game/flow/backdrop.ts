// The level behind the title, and the use that is made of the time there.

import { createWorld, EYE_HEIGHT, floorAt, type Level } from '../../engine/index.ts';
import type { Shell } from '../shell.ts';
import type { Act } from '../theatre.ts';
import { fetchLevel, paintForRun } from './playing.ts';

/** The camera turns through this many radians, and comes to rest after so many seconds. */
const SWEEP = 0.4;
const SECONDS = 5;

/** Puts a level behind the title, and then paints what a new game will need. */
export async function showBackdrop(shell: Shell): Promise<void> {
  const { options, levels, chores, theatre } = shell;
  const isWanted = (): boolean => !shell.play && !shell.loading && !shell.signal.aborted;
  try {
    const level = isWanted() && (await fetchLevel(options.showcase ?? levels[0]));
    if (!level || !isWanted()) return;
    await new Promise<void>((rest, fail) => {
      theatre.show(createBackdrop(level, shell.reducedMotion, rest)).catch(fail);
    });
    for (const source of levels) {
      if (isWanted()) await chores.add(paintForRun(await fetchLevel(source), options.rules));
    }
  } catch {
    // The title works without all this, and a level that is broken says so when it is started.
  }
}

/** It is alive for a moment and then comes to `rest`, so that a title costs nothing. */
function createBackdrop(level: Level, still: boolean, rest: () => void): Act {
  const { x, y, angle } = level.start;
  const z = floorAt(createWorld(level), x, y) + EYE_HEIGHT;
  const camera = { x, y, z, angle, fov: 1 };
  const scene = { seconds: still ? SECONDS : 0 };
  return {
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
