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
  }
}

/** Leans toward what it uses, and back. */
function use(run, dx, dy) {
  for (let tick = 0; tick < 4; tick++) act(run, dx, dy, { forward: 1 });
  act(run, dx, dy, { use: true });
  walk(run, 0, 0);
}

function settle(run) {
  const { doors, lifts, pushWalls } = run.world.state;
  const isMoving = () =>
    run.player.fall > 0 ||
    doors.some(({ open }) => open % 1 > 0) ||
    lifts.some(({ floor, goal }) => floor !== goal) ||
    pushWalls.some(({ stopped }) => !stopped);
  do step(run, createCommand());
  while (isMoving() && run.state.phase === 'playing');
}

function keyOf({ player, world }) {
  const { doors, lifts, pushWalls, flipped } = world.state;
  const each = (list, describe) => list.map(describe).sort();
  return JSON.stringify([
    [player.x, player.y].map((at) => Math.floor(at * 3)),
    player.z.toFixed(2),
    player.keys,
    flipped.toSorted(),
    each(doors, ({ x, y, open }) => [x, y, open]),
    each(lifts, ({ cells, floor }) => [cells[0].x, cells[0].y, floor.toFixed(2)]),
    each(pushWalls, ({ x, y, dx, dy, goal }) => [x, y, dx, dy, goal]),
  ]);
}

const MOVES = [
  ...[...AROUND, ...FAR].map((way) => (run) => walk(run, ...way)),
  ...AROUND.map((way) => (run) => use(run, ...way)),
  (run) => {
    for (let tick = 0; tick < 30; tick++) step(run, createCommand());
  },
];

export function canBeWon(level) {
  const run = startRun(level);
  const states = new Map([[keyOf(run), JSON.stringify(run.state)]]);
  for (const state of states.values()) {
    for (const move of MOVES) {
      restoreRun(run, JSON.parse(state), run.seen);
      run.recording.ticks = 0;
      move(run);
      settle(run);
      if (run.state.phase === 'finished') return true;
      if (!states.has(keyOf(run))) states.set(keyOf(run), JSON.stringify(run.state));
    }
  }
  return false;
}
