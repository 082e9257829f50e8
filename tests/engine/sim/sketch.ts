// Levels drawn as rows of characters, for the tests of the simulation and the game.

import {
  addBody,
  createBody,
  createLevel,
  createThing,
  createTile,
  createWorld,
  fallBody,
  moveBody,
  rideLifts,
  setTile,
  stepWorld,
} from '../../../src/engine/index.ts';

const facingWest = (type) => ({ thing: { type, angle: Math.PI } });

/** Each entry is a tile's fields, and maybe a `thing`. Any other character is bare floor. */
const LEGEND = {
  '#': { solid: true },
  X: { exit: true },
  Y: { exit: true, solid: true },
  D: { door: { texture: 'door' } },
  R: { door: { texture: 'door-red', key: 'red' } },
  G: { door: { texture: 'door', remote: true }, tag: 'gate' },
  g: { solid: true, switch: { target: 'gate', texture: 'switch-on' } },
  '|': { pane: { texture: 'bars' } },
  P: { push: { cells: 2 } },
  L: { lift: { to: 1 } },
  T: { lift: { to: 1 }, tag: 'hoist' },
  t: { solid: true, switch: { target: 'hoist', texture: 'switch-on' } },
  '~': { damage: 20 },
  _: { floor: -1 },
  1: { floor: 0.25 },
  2: { floor: 0.5 },
  3: { floor: 0.75 },
  4: { floor: 1 },
  r: { thing: { type: 'red-key' } },
  m: { thing: { type: 'medikit' } },
  a: { thing: { type: 'ammo' } },
  s: { thing: { type: 'shotgun' } },
  l: { thing: { type: 'launcher' } },
  b: { thing: { type: 'barrel' } },
  o: { thing: { texture: 'pillar', solid: true } },
  I: facingWest('imp'),
  Z: facingWest('zombie'),
  B: facingWest('brute'),
};

/** A level 3 tall. `S` is the start, looking east. */
export function levelOf(rows, legend = {}) {
  const level = createLevel({ width: rows[0].length, height: rows.length, tiles: [createTile()] });
  for (const [y, row] of rows.entries()) {
    for (const [x, mark] of [...row].entries()) {
      const { thing, ...fields } = legend[mark] ?? LEGEND[mark] ?? {};
      setTile(level, x, y, createTile({ ceiling: 3, ...fields }));
      if (thing) level.things.push(createThing({ x: x + 0.5, y: y + 0.5, ...thing }));
      if (mark === 'S') level.start = { x: x + 0.5, y: y + 0.5, angle: 0 };
    }
  }
  return level;
}

/** A world of some rows, a body at its start, and a function that walks the body for some ticks. */
export function worldOf(rows, legend) {
  const level = levelOf(rows, legend);
  const world = createWorld(level);
  const body = addBody(world, createBody(level.start));
  const walk = (ticks, dx = 0, dy = 0) => {
    for (let tick = 0; tick < ticks; tick++) {
      stepWorld(world);
      moveBody(world, body, dx * 0.05, dy * 0.05);
      fallBody(world, body);
      rideLifts(world, body);
    }
  };
  return { world, body, walk };
}
