import { expect, test } from 'vitest';
import {
  addBody,
  bodiesNear,
  createBody,
  createWorld,
  fallBody,
  moveBody,
  removeBody,
} from '../../../src/engine/index.ts';
import { worldOf } from './sketch.ts';

test('a body whose place is set goes on from there', () => {
  const { world, body, walk } = worldOf(['S.#...']);
  const other = addBody(world, createBody({ x: 3.5, y: 0.5, solid: false }));
  body.x = 3.5;
  walk(20, 1);
  expect(body.x).toBeCloseTo(4.5);
  expect(bodiesNear(world, { x: 0.5, y: 0.5 }, 1)).toEqual([]);
  expect(bodiesNear(world, { x: 4, y: 0.5 }, 1)).toEqual([other, body]);
});

test.each([
  [{ x: 99 }, 'outside the 2×1 map'],
  [{ y: Number.NaN }, 'outside the 2×1 map'],
  [{ x: '1' }, 'are finite numbers'],
  [{ z: Number.NaN }, 'are finite numbers'],
  [{ radius: 0 }, 'radius is above 0'],
])('a body that is given %o cannot move, and says why', (fields, message) => {
  const { world, body } = worldOf(['S.']);
  Object.assign(body, fields);
  expect(() => moveBody(world, body, 0.1, 0)).toThrow(message);
});

test('a body is added once, and moves only in its own world', () => {
  const { world, body } = worldOf(['S.']);
  expect(() => addBody(world, body)).toThrow('in the world already');
  expect(() => moveBody(worldOf(['S.']).world, body, 0.1, 0)).toThrow('not in this world');
  removeBody(world, body);
  removeBody(world, body);
  addBody(world, body);
  expect(bodiesNear(world, body, 1)).toEqual([body]);
});

test('removed bodies leave the state, and the others keep their ids', () => {
  const { world, body } = worldOf(['S...']);
  const add = () => addBody(world, createBody({ x: 2.5, y: 0.5 }));
  const live = [add(), add()];
  for (let count = 0; count < 1000; count++) {
    const oldest = live.shift();
    live.push(add());
    removeBody(world, oldest);
    expect(world.state.bodies).not.toContain(oldest);
    for (const each of live) expect(world.state.bodies[each.id]).toBe(each);
  }
  expect(world.state.bodies.length).toBeLessThanOrEqual(4);
  const copy = createWorld(world.level, JSON.parse(JSON.stringify(world.state)));
  expect(addBody(copy, createBody(body)).id).toBe(add().id);
  for (const each of world.state.bodies.slice(1)) removeBody(world, each);
  expect(world.state.bodies).toEqual([body]);
});

test.each([
  [3, 2.3],
  [1, 0.3],
])('a body that rises under a ceiling at %d stops there and comes down', (ceiling, top) => {
  const { world, body } = worldOf(['S'], { S: { ceiling } });
  body.fall = -20;
  const heights = Array.from({ length: 90 }, () => {
    fallBody(world, body);
    return body.z;
  });
  expect([Math.max(...heights), body.z]).toEqual([expect.closeTo(top), 0]);
});
