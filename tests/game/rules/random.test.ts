import { expect, test } from 'vitest';
import { floorAt, isWallAt, openShareAt, panelAxis, tileAt } from '../../../src/engine/index.ts';
import { startRun, step } from '../../../src/game/rules/index.ts';
import { everything, randomPlayer, TOUGH } from './scenes.ts';

/** What is wrong with where an actor is, having come from `lastX`, `lastY` in this tick. */
function faultOf({ level, world }, actor) {
  const { x, y, z, lastX, lastY } = actor;
  const margin = 0.2;
  const beside = [
    [x - margin, y],
    [x + margin, y],
    [x, y - margin],
    [x, y + margin],
  ];
  if (beside.some((point) => isWallAt(world, ...point)) && actor.height > 0) return 'in a wall';
  if (!(z >= floorAt(world, x, y) && z + 0.699 <= tileAt(level, x, y).ceiling))
    return 'out of room';
  if (openShareAt(world, x, y) > 0 || actor.movedAt < world.state.ticks) return undefined;
  const [now, before] = panelAxis(level, x, y) === 'x' ? [y, lastY] : [x, lastX];
  const middle = Math.floor(now) + 0.5;
  return (now - middle) * (before - middle) <= 0 ? 'through a panel' : undefined;
}

test('100,000 random commands never throw, leave the map or enter a wall', () => {
  const run = startRun(everything(), { loadout: { ...TOUGH, ammo: 200 } });
  const next = randomPlayer(1);
  const visited = new Set();
  for (let tick = 0; tick < 100_000; tick++) {
    step(run, { ...next(), restart: tick % 10_000 === 0 || run.state.phase !== 'playing' });
    visited.add(Math.floor(run.player.y) * 100 + Math.floor(run.player.x));
    for (const id of [0, ...run.state.active]) {
      const actor = run.state.world.bodies[id];
      const fault = faultOf(run, actor);
      if (fault) expect.fail(`Tick ${tick}: ${actor.type} is ${fault} at ${actor.x},${actor.y}.`);
    }
  }
  expect(visited.size).toBeGreaterThan(60);
});
