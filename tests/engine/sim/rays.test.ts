import { expect, test } from 'vitest';
import {
  addBody,
  canSee,
  canStrike,
  castRay,
  createBody,
  findUsable,
  openDoor,
  openShareAt,
  revealCells,
  useCell,
  workTag,
} from '../../../src/engine/index.ts';
import { worldOf } from './sketch.ts';

const east = ({ world, body }, fields = {}) =>
  castRay(world, { x: 0.5, y: 0.5, z: 0.5, angle: 0, ignore: body, ...fields });

test.each([
  ['S.#', {}, 'wall', 1.5],
  ['S..', {}, 'wall', 2.5],
  ['S.D.', {}, 'door', 2],
  ['S.|.', {}, 'pane', 2],
  ['S.P.', {}, 'wall', 1.5],
  ['S13.', {}, 'wall', 1.5],
  ['S...', { slope: -0.25 }, 'floor', 2],
  ['S__.', { slope: -0.5 }, 'wall', 2.5],
  ['S...', { slope: 1 }, 'ceiling', 2.5],
  ['S...', { range: 1 }, 'nothing', 1],
])('a ray along %s with %j meets: %s', (row, fields, kind, distance) => {
  const hit = east(worldOf([row]), fields);
  expect(hit).toMatchObject({ kind, distance: expect.closeTo(distance) });
  expect([hit.x, hit.z]).toEqual(
    [0.5 + distance, 0.5 + (fields.slope ?? 0) * distance].map((at) => expect.closeTo(at)),
  );
});

test('a ray meets the wall above a low ceiling, and is lost in the sky', () => {
  const scene = worldOf(['S,w.'], { ',': { sky: true, ceiling: 3 }, w: { ceiling: 1 } });
  expect(east(scene, { slope: 0.5 })).toMatchObject({ kind: 'wall', cellX: 2, cellY: 0 });
  expect(east(scene, { slope: 2 }).kind).toBe('sky');
});

test('nothing sees or shoots between two walls that touch only at a corner', () => {
  for (const rows of [
    ['S#', '#.'],
    ['#S', '.#'],
    ['.#', '#S'],
    ['#.', 'S#'],
  ]) {
    const { world, body } = worldOf(rows);
    const from = { x: body.x, y: body.y, z: 0.5 };
    const to = { x: 2 - body.x, y: 2 - body.y, z: 0.5 };
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    expect(canSee(world, from, to)).toBe(false);
    expect(castRay(world, { ...from, angle, ignore: body }).distance).toBeCloseTo(Math.SQRT1_2);
  }
});

test.each([
  [['SD.'], (across, along) => ({ x: across, y: along }), 0],
  [['S', 'D', '.'], (across, along) => ({ x: along, y: across }), Math.PI / 2],
])('shots and sight pass a half-open door just where it is not drawn: %j', (rows, at, angle) => {
  const { world, body, walk } = worldOf(rows);
  const door = at(1.5, 0.5);
  openDoor(world, door.x, door.y);
  for (let tick = 0; tick < 32; tick++, walk(1)) {
    for (let along = 0.01; along < 1; along += 0.05) {
      const clear = along < openShareAt(world, door.x, door.y);
      const from = { ...at(0.5, along), z: 0.5 };
      expect(canSee(world, from, { ...at(2.5, along), z: 0.5 })).toBe(clear);
      expect(castRay(world, { ...from, angle, ignore: body }).kind).toBe(clear ? 'wall' : 'door');
    }
  }
});

test('sight passes a pane, and a shot does not', () => {
  const scene = worldOf(['S|.']);
  const ends = [0.5, 2.5].map((x) => ({ x, y: 0.5, z: 0.5 }));
  expect([canSee(scene.world, ...ends), canStrike(scene.world, ...ends)]).toEqual([true, false]);
  expect(east(scene).kind).toBe('pane');
});

test('a ray meets a lift and a push wall where they are now', () => {
  const lift = worldOf(['ST.']);
  expect(east(lift).distance).toBeCloseTo(2.5);
  workTag(lift.world, 'hoist');
  lift.walk(60);
  expect(east(lift).distance).toBeCloseTo(0.5);

  const wall = worldOf(['SP...']);
  useCell(wall.world, findUsable(wall.world, wall.world.level.start));
  wall.walk(60);
  expect(east(wall).distance).toBeCloseTo(0.5 + 60 / 48);
});

test('a ray meets the nearest solid body at its skin, and passes over or beside it', () => {
  const scene = worldOf(['S....#.']);
  const add = (fields) => addBody(scene.world, createBody({ y: 0.5, ...fields }));
  add({ x: 6.1 });
  add({ x: 1.5, solid: false });
  const near = add({ x: 3.1, height: 0.6 });
  expect(east(scene)).toMatchObject({ kind: 'body', body: near, distance: expect.closeTo(2.35) });
  expect(east(scene, { z: 0.65 })).toMatchObject({ kind: 'wall', body: undefined });
  expect(east(scene, { y: 0.8 }).kind).toBe('wall');
  expect(east(scene, { y: 0.8, girth: 0.1 }).body).toBe(near);
});

test('a ray from outside the map ends at once, and one of NaN is a clear error', () => {
  const scene = worldOf(['S.']);
  expect(east(scene, { x: -3 })).toMatchObject({ kind: 'wall', distance: 0 });
  expect(() => east(scene, { angle: Number.NaN })).toThrow('finite');
  expect(() => canSee(scene.world, { x: 0.5, y: 0.5 }, { x: 1.5, y: 0.5 })).toThrow('finite');
});

test('a line of sight reveals cells up to a shut door', () => {
  const { world } = worldOf(['S|.D.']);
  const seen = new Uint8Array(5);
  expect(revealCells(world, world.level.start, 9, seen)).toBe(4);
  expect(revealCells(world, world.level.start, 9, seen)).toBe(0);
  expect([...seen]).toEqual([1, 1, 1, 1, 0]);
});
