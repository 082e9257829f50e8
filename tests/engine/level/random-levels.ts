// Small levels with every part that decides whether one can be finished.

import { createRandom, createThing, nextRandom } from '../../../src/engine/index.ts';
import { levelOf } from './sketch.ts';

const LEGEND = {
  c: { ceiling: 0.6 },
  L: { lift: { to: 1 } },
  T: { lift: { to: 1 }, tag: 'gate' },
  O: { door: { texture: 'door', remote: true, open: true }, tag: 'gate' },
  1: { floor: 0.25 },
  v: { floor: -0.25 },
  '~': { damage: 130 },
  '!': { damage: 700 },
  m: { thing: { type: 'medikit' } },
  a: { thing: { type: 'ammo' } },
};

/** Each is a set of marks that make a puzzle together. */
const THEMES = [
  '....##_^cLDRrGgP|',
  '.....###PPPa',
  '....##GGOOggT^',
  '....##RRrr|',
  '.....#ooo_',
  '..##~~~!m',
  '...#__1v^L',
];

const SIZES = [
  [4, 2],
  [3, 3],
  [7, 1],
  [5, 2],
];

/** A level from a seed, with its rows for a failure's message. Keys and pillars lie anywhere in their cells. */
export function randomLevel(seed) {
  const random = createRandom(seed);
  const pick = (list) => list[Math.floor(nextRandom(random) * list.length)];
  const [width, height] = pick(SIZES);
  const theme = THEMES[seed % THEMES.length];
  const marks = Array.from({ length: width * height }, () => pick(theme));
  marks[pick([0, 1])] = 'S';
  marks[marks.length - 1] = pick('XY');
  const rows = Array.from({ length: height }, (_, y) =>
    marks.slice(y * width, (y + 1) * width).join(''),
  );
  const level = levelOf(rows, LEGEND);
  const offsets = [-0.4, -0.15, 0, 0, 0.15, 0.4];
  level.things = level.things.map((thing) => {
    if (thing.type !== 'red-key' && !thing.solid) return thing;
    return createThing({ ...thing, x: thing.x + pick(offsets), y: thing.y + pick(offsets) });
  });
  const things = level.things.map(({ type, x, y }) => `${type} ${x},${y}`);
  return { level, description: [...rows, ...things].join('\n') };
}
