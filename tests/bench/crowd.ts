// The benchmark's scene for the simulation: 200 monsters, all awake and hunting one player.

import { createLevel, createThing, createTile, setTile } from '../../src/engine/index.ts';
import { wake } from '../../src/game/rules/combat.ts';
import { createCommand, type Run, startRun, step } from '../../src/game/rules/index.ts';

const SIDE = 41;
const MONSTERS = 200;
const TYPES = ['imp', 'zombie', 'imp', 'brute'];

/** Each monster outlives the benchmark, however much the others hit it. */
const ENDLESS = 1e9;

/** The player runs in a circle and fires all the while. */
const CIRCLING = createCommand({ forward: 1, turn: 0.02, fire: true });

/** A hall with pillars and raised floors, and a run in it in which nobody dies. */
export function createCrowd(): Run {
  const level = createLevel({ width: SIDE, height: SIDE, tiles: [createTile({ ceiling: 3 })] });
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      if (x % 6 === 5 && y % 6 === 5) setTile(level, x, y, createTile({ solid: true }));
      else if ((x + 2 * y) % 7 === 0) setTile(level, x, y, createTile({ floor: 0.2, ceiling: 3 }));
      const isPost = x % 2 === 0 && y % 2 === 0 && (x + y) % 4 === 0;
      const isCentral = Math.abs(x - 20) < 4 && Math.abs(y - 20) < 4;
      if (!isPost || isCentral || level.things.length === MONSTERS) continue;
      const type = TYPES[level.things.length % TYPES.length];
      level.things.push(createThing({ type, x: x + 0.5, y: y + 0.5 }));
    }
  }
  const run = startRun(level, { loadout: { health: ENDLESS, ammo: ENDLESS } });
  for (const monster of run.world.state.bodies.slice(1)) {
    monster.health = ENDLESS;
    wake(run, monster);
  }
  return run;
}

/** Runs one tick of a crowd. */
export function tickCrowd(run: Run): void {
  step(run, CIRCLING);
}
