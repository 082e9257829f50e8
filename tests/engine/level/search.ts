// Whether a level can be won, found by playing it. It knows nothing of the rules: from every state
// that it comes to, it tries walking and using in every direction.

import { createCommand, startRun, step } from '../../../src/game/rules/index.ts';
import { restoreRun } from '../../../src/game/rules/run.ts';

const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);
const FAR = AROUND.filter(([x, y]) => !x || !y).flatMap(([x, y]) => [
  [2 * x, 2 * y],
  [4 * x, 4 * y],
]);

function act(run, dx, dy, fields) {
  step(run, createCommand({ turn: Math.atan2(dy, dx) - run.player.angle, ...fields }));
}

function walk(run, dx, dy) {
  const { player } = run;
  const [x, y] = [Math.floor(player.x) + 0.5 + dx, Math.floor(player.y) + 0.5 + dy];
  for (let nearest = Infinity, stalled = 0; stalled < 3; ) {
    const distance = Math.hypot(x - player.x, y - player.y);
    if (distance < 0.03) return;
    stalled = distance < nearest - 0.002 ? 0 : stalled + 1;
    nearest = Math.min(nearest, distance);
    act(run, x - player.x, y - player.y, { forward: 1 });
    if (run.state.phase !== 'playing') return;
  }
}

function use(run, dx, dy) {
  act(run, dx, dy, { use: true });
}

/** A quarter of a cell, which is what it takes to lean over a pit or to edge round a pillar. */
function nudge(run, dx, dy) {
  for (let tick = 0; tick < 5; tick++) act(run, dx, dy, { forward: 1 });
}

function settle(run) {
  const { doors, lifts, pushWalls } = run.world.state;
  const isMoving = () =>
    run.player.fall > 0 ||
    doors.some(({ open }) => open % 1 > 0) ||
    lifts.some(({ floor, goal }) => floor !== goal) ||
    pushWalls.some(({ offset, goal }) => offset < goal);
  do step(run, createCommand());
  while (isMoving() && run.state.phase === 'playing');
}

function keyOf({ player, world }) {
  const { doors, lifts, pushWalls, flipped } = world.state;
  const each = (list, describe) => list.map(describe).sort();
  return JSON.stringify([
    [player.x, player.y].map((at) => Math.floor(at * 5)),
    player.z.toFixed(2),
    player.keys,
    world.state.bodies.map(({ removed }) => removed),
    flipped.toSorted(),
    each(doors, ({ x, y, open }) => [x, y, open]),
    each(lifts, ({ cells, floor }) => [cells[0].x, cells[0].y, floor.toFixed(2)]),
    each(pushWalls, ({ x, y, dx, dy, goal }) => [x, y, dx, dy, goal]),
  ]);
}

const MOVES = [
  ...[...AROUND, ...FAR].map((way) => (run) => walk(run, ...way)),
  ...AROUND.map((way) => (run) => nudge(run, ...way)),
  ...AROUND.map((way) => (run) => use(run, ...way)),
  (run) => {
    for (let tick = 0; tick < 30; tick++) step(run, createCommand());
  },
];

export function canBeWon(level) {
  const run = startRun(level);
  const bestHealth = new Map();
  const visits = new Map();
  // By how often their cell had been reached before, so that a way that goes on is tried first.
  const pending = [[JSON.stringify(run.state)]];
  for (let state = pending[0].pop(); state; state = pending.find((list) => list.length)?.pop()) {
    for (const move of MOVES) {
      restoreRun(run, JSON.parse(state), run.seen);
      run.recording.ticks = 0;
      move(run);
      settle(run);
      if (run.state.phase === 'finished') return true;
      const { x, y, health, burn } = run.player;
      const key = keyOf(run);
      if (health === 0 || health - burn <= (bestHealth.get(key) ?? -99) + 4) continue;
      bestHealth.set(key, health - burn);
      const cell = `${Math.floor(x)},${Math.floor(y)} ${run.player.keys} ${run.state.world.flipped}`;
      const count = visits.get(cell) ?? 0;
      visits.set(cell, count + 1);
      pending[count] ??= [];
      pending[count].push(JSON.stringify(run.state));
    }
  }
  return false;
}
