import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addBody,
  advanceClock,
  blendBody,
  bodiesNear,
  canStep,
  changeCell,
  createBody,
  createClock,
  createTile,
  fallBody,
  moveBody,
  placeBody,
  removeBody,
} from '../../../src/engine/index.ts';
import { worldOf } from './sketch.ts';

const DEGREES = Array.from({ length: 360 }, (_, degree) => (degree * Math.PI) / 180);

test('to move a body that is in no world is an error', () => {
  const { world } = worldOf(['S.']);
  const stray = createBody({ x: 1.5, y: 0.5 });
  expect(() => moveBody(world, stray, 0.1, 0)).toThrow('addBody');
  expect(() => fallBody(world, stray)).toThrow('addBody');
});

test('a body slides along a wall of many cells at an even speed, a margin away', () => {
  const { body, walk } = worldOf(['########', 'S.......']);
  walk(20, 0.6, -0.8);
  for (let tick = 0; tick < 150; tick++) {
    const { x } = body;
    walk(1, 0.6, -0.8);
    expect(body.x - x).toBeCloseTo(0.03, 9);
    expect(body.y).toBeCloseTo(1.25, 9);
  }
});

test('a body that runs into an inner corner at any angle comes to rest, without jitter', () => {
  for (const angle of DEGREES.filter((_, degree) => degree % 90 > 4 && degree % 90 < 86)) {
    const { body, walk } = worldOf(['###', '#S#', '###']);
    walk(80, Math.cos(angle), Math.sin(angle));
    const { x, y } = body;
    walk(1, Math.cos(angle), Math.sin(angle));
    expect(Math.hypot(body.x - x, body.y - y)).toBeLessThan(1e-9);
    expect([Math.abs(x - 1.5), Math.abs(y - 1.5)]).toEqual(
      [0.25, 0.25].map((d) => expect.closeTo(d)),
    );
  }
});

test('a body rolls round an outer corner at any angle, and never turns back or speeds up', () => {
  for (const angle of DEGREES.slice(95, 176)) {
    const { world, body, walk } = worldOf(['.....', '.....', '..#..', '.....', 'S....']);
    // It heads for a point just beside the block's north-east corner.
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    placeBody(world, body, 3 - dx - dy * 0.1, 2 - dy + dx * 0.1);
    for (let tick = 0; tick < 35; tick++) {
      const { x, y } = body;
      walk(1, dx, dy);
      expect((body.x - x) * dx + (body.y - y) * dy).toBeGreaterThan(0);
      expect(Math.hypot(body.x - x, body.y - y)).toBeLessThan(0.0501);
      const gap = (at) => Math.max(Math.abs(at - 2.5) - 0.5, 0);
      expect(Math.hypot(gap(body.x), gap(body.y))).toBeGreaterThan(0.2499);
    }
  }
});

test('nothing walks between two walls that touch only at a corner', () => {
  for (const angle of DEGREES.slice(0, 91)) {
    const { body, walk } = worldOf(['S#', '#.']);
    walk(40, Math.cos(angle), Math.sin(angle));
    expect(Math.max(body.x, body.y)).toBeLessThan(0.7501);
  }
});

test.each(['#', 'D', '|', 'P', '4'])('a move of any length stops at %s', (mark) => {
  const { world, body } = worldOf([`S.${mark}..`]);
  moveBody(world, body, 1000, 0);
  expect(body.x).toBeGreaterThan(1.7);
  expect(body.x).toBeLessThan(2.3);
});

test('a body passes from one cell to the next exactly when the check of levels says so', () => {
  const height = fc.integer({ min: -12, max: 12 }).map((tenths) => tenths / 10);
  const room = fc.integer({ min: 7, max: 20 }).map((tenths) => tenths / 10);
  const property = fc.property(height, room, height, room, (floor, tall, nextFloor, nextTall) => {
    const from = { floor, ceiling: floor + tall };
    const to = { floor: nextFloor, ceiling: nextFloor + nextTall - 0.1 };
    const { body, walk } = worldOf(['S.'], { S: from, '.': to });
    walk(90, 1);
    expect(body.x > 1).toBe(canStep(from, to));
    expect(body.z).toBe(canStep(from, to) ? nextFloor : floor);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a body is drawn rising smoothly up stairs', () => {
  const { world, body, walk } = worldOf(['S12344']);
  const heights = [0];
  for (let tick = 0; tick < 150; tick++) {
    walk(1, 1);
    for (const share of [0.5, 1]) {
      const point = {};
      blendBody(world, body, share, point);
      expect(point.z - heights.at(-1)).toBeGreaterThanOrEqual(0);
      expect(point.z - heights.at(-1)).toBeLessThan(0.025);
      heights.push(point.z);
    }
  }
  expect(heights.at(-1)).toBe(1);
});

test('a body falls into a pit one cell wide, faster and faster, and does not skip over it', () => {
  const { body, walk } = worldOf(['S_.']);
  walk(20, 1);
  const { z, fall } = body;
  walk(5, 1);
  expect(body.z).toBeLessThan(z);
  expect(body.fall).toBeGreaterThan(fall);
  walk(60, 1);
  expect(body).toMatchObject({ x: expect.closeTo(1.75), z: -1, fall: 0 });
});

test('a body walks along a pane inside its cell', () => {
  const { world, body, walk } = worldOf(['#####', 'S|||.', '#####'], {
    '|': { pane: { texture: 'bars', axis: 'x' } },
  });
  placeBody(world, body, 0.5, 1.25);
  walk(90, 1);
  expect(body.x).toBeGreaterThan(4);
});

test('solid bodies stop each other, unless one is above the other', () => {
  const { world, body, walk } = worldOf(['S....']);
  addBody(world, createBody({ x: 1.5, y: 0.5, z: 1 }));
  addBody(world, createBody({ x: 2.5, y: 0.5, solid: false }));
  const last = addBody(world, createBody({ x: 3.5, y: 0.5, radius: 0.4 }));
  walk(90, 1);
  expect(body.x).toBeCloseTo(2.85);
  removeBody(world, last);
  walk(90, 1);
  expect(body.x).toBeCloseTo(4.75);
  expect(bodiesNear(world, body, 2.5).map(({ id }) => id)).toEqual([2, 0]);
});

test('a body that starts against a wall, or on another body, gets free', () => {
  const { world, body, walk } = worldOf(['#S..']);
  placeBody(world, body, 1, 0.5);
  walk(5, -1);
  expect(body.x).toBeCloseTo(1.25);
  addBody(world, createBody(body));
  walk(20, 1);
  expect(body.x).toBeCloseTo(2.25);
});

test('a cell that is changed while the world runs stops, frees or raises a body at once', () => {
  const { world, body, walk } = worldOf(['S#..']);
  changeCell(world, 1, 0, createTile());
  changeCell(world, 3, 0, createTile({ solid: true }));
  walk(90, 1);
  expect(body.x).toBeCloseTo(2.75);
  changeCell(world, 2, 0, createTile({ floor: 2, ceiling: 3 }));
  expect(body.z).toBe(2);
});

test('a body that is off the map, too wide, or moved by NaN is a clear error', () => {
  const { world, body } = worldOf(['S.']);
  expect(() => addBody(world, createBody({ x: 5, y: 0 }))).toThrow('outside the 2×1 map');
  expect(() => addBody(world, createBody({ x: 1, y: 0, radius: 2 }))).toThrow('radius');
  expect(() => moveBody(world, body, Number.NaN, 0)).toThrow('cannot move by NaN');
});

test.each([30, 60, 144])('ten seconds at %i frames a second are 600 ticks', (rate) => {
  const clock = createClock();
  let ticks = 0;
  for (let frame = 0; frame < rate * 10; frame++) ticks += advanceClock(clock, 1 / rate);
  expect(ticks + clock.share).toBeCloseTo(600);
});

test('a frame of five seconds runs a few ticks, and leaves none owing', () => {
  const clock = createClock();
  expect(advanceClock(clock, 5)).toBe(8);
  expect([0, -1, Number.NaN].map((seconds) => advanceClock(clock, seconds))).toEqual([0, 0, 0]);
  expect(advanceClock(clock, 1 / 60)).toBe(1);
});
