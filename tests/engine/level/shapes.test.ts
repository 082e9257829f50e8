// The check and the robot, on levels whose way out leads over prisms and slopes.

import { expect, test } from 'vitest';
import { createLevel, createTile, setTile } from '../../../src/engine/index.ts';
import { findProblems } from '../../../src/formats/pack/problems.ts';
import { playRobot } from '../../../src/game/robot/index.ts';
import { startRun } from '../../../src/game/rules/index.ts';
import { levelOf } from '../sim/sketch.ts';

const DECK = { bottom: 0.9, top: 1 };
const across = (from, to) => [
  [0.5, from],
  [0.5, to],
];
const LEGEND = {
  u: { floor: 0.5, floorSlope: [1, 0] },
  s: { floor: 1, floorSlope: [2, 0] },
  '=': { prisms: [DECK] },
  k: { prisms: [DECK], thing: { type: 'red-key', z: 1 } },
  l: { prisms: [DECK], floor: -1, lift: { to: 0 } },
  '%': { prisms: [DECK], damage: 999 },
  f: { prisms: [{ outline: across(0, 1), top: 0.5 }] },
  c: { prisms: [{ bottom: 0.5 }] },
  w: { prisms: [{ outline: across(0, 0.35) }] },
  n: { prisms: [{ outline: across(0, 0.65) }] },
  U: { floor: 1, exit: true },
  V: { floor: 2, exit: true },
  p: { floor: -5, damage: 999 },
  o: { thing: { texture: 'pillar', z: 3.5 }, prisms: [DECK], sky: true },
};
const shapedOf = (rows, moves = []) => ({ ...levelOf(rows, LEGEND), moves });

test.each([
  ['up a ramp and over a bridge', ['Su==U']],
  ['over a bridge above lava', ['Su%%U']],
  ['over a bridge above a lift', ['Su=lU']],
  ['up to a key, and back under it', ['Su=k#', '...=#', '###RX']],
  ['past a thin wall that leaves room', ['S.w.X']],
  ['over a fence by a jump', ['S.f.X'], ['jump']],
  ['under a beam by crouching', ['S.c.X'], ['crouch']],
  ['over a pit by a running jump', ['S.p.X'], ['run', 'jump']],
])('the check finds the way %s, and the robot takes it', (_, rows, moves) => {
  const level = shapedOf(rows, moves);
  expect(findProblems(level)).toEqual([]);
  expect(playRobot(startRun(level))).toBeUndefined();
});

test.each([
  ['a slope that is too steep', ['SsV'], /slope at 1,0 is too steep/],
  ['a fence, with no jump', ['S.f.X'], /prism at 2,0/],
  ['a beam, with no crouch', ['S.c.X'], /prism at 2,0/],
  ['a thin wall that leaves too little room', ['S.n.X'], /prism at 2,0/],
  ['a key on a bridge with no way up', ['S=k=RX'], /bring the red key/],
])('the exit cannot be reached past %s', (_, rows, reason) => {
  expect(findProblems(shapedOf(rows))[0]).toMatchObject({
    code: 'unreachable-exit',
    message: expect.stringMatching(reason),
  });
});

test('a picture above the ceiling of a cell is not inside its prisms', () => {
  expect(findProblems(shapedOf(['So']))).toEqual([]);
});

test('a locked exit is an error even in a map with too many ledges to follow each leap', () => {
  const side = 260;
  const tiles = [0, 0.25].map((floor) => createTile({ floor, ceiling: 3 }));
  const level = createLevel({
    width: side,
    height: side,
    tiles,
    start: { x: 0.5, y: 0.5, angle: 0 },
  });
  level.cells.set(level.cells.map((_, cell) => cell % 2));
  setTile(level, side - 1, side - 1, createTile({ exit: true }));
  for (const x of [side - 2, side - 1]) setTile(level, x, side - 2, createTile({ solid: true }));
  setTile(level, side - 2, side - 1, createTile({ door: { texture: 'door', key: 'red' } }));
  expect(findProblems(level)[0].message).toMatch(/bring the red key/);
});
