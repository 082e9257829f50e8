// Short scripted scenes of the game, and a level that holds one of everything.

import { createRandom, nextRandom } from '../../../src/engine/index.ts';
import { createCommand, startRun, step } from '../../../src/game/rules/index.ts';
import { levelOf } from '../../engine/sim/sketch.ts';

/** Enough to outlive any scene. */
export const TOUGH = { health: 100_000 };

/** A run of some rows. `legend` adds marks, and the other options go to `startRun`. */
export function runOf(rows, { legend, ...options } = {}) {
  return startRun(levelOf(rows, legend), options);
}

/** Holds a command for some ticks, and returns all the events of them. */
export function play(run, ticks, fields = {}) {
  const command = createCommand(fields);
  const events = [];
  for (let tick = 0; tick < ticks; tick++) {
    step(run, command);
    events.push(...run.events);
  }
  return events;
}

/** The actors of a type that are still in the world. */
export function actorsOf(run, type) {
  return run.world.state.bodies.filter((actor) => actor.type === type && !actor.removed);
}

/** A loadout with one weapon in hand. */
export function armedWith(weapon, fields = {}) {
  return { weapons: [weapon], weapon, ammo: 100, ...fields };
}

/** Doors, lifts, push walls, switches, stairs, a pit, lava, and every monster and item. */
export function everything() {
  return levelOf(
    [
      '#g##t#########',
      '#S.sT4#..I..m#',
      '#l..L4|..b.b.#',
      '#.1234#.o..Z.#',
      '#....a##D##R##',
      '#P#D#G#...~~.#',
      '#.....D.B..#.#',
      '#.r.Z.#.__.#.Y',
      '#..b..#.Le.I.#',
      '##############',
    ],
    { e: { floor: -1, lift: { to: 0 } } },
  );
}

/** A function that gives the commands of a player who holds random buttons for random spells. */
export function randomPlayer(seed) {
  const random = createRandom(seed);
  const next = () => nextRandom(random);
  let held = createCommand();
  return () => {
    if (next() < 0.06) {
      held = createCommand({
        forward: next() * 3 - 1,
        strafe: next() * 2.4 - 1.2,
        turn: next() < 0.5 ? 0 : (next() - 0.5) * 0.2,
        look: (next() - 0.5) * 0.03,
        fire: next() < 0.3,
      });
    }
    const weapon = next() < 0.01 ? Math.floor(next() * 7) : 0;
    return { ...held, weapon, use: next() < 0.15, cycle: next() < 0.005 ? -1 : 0 };
  };
}
