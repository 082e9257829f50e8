import { expect, test } from 'vitest';
import { findProblems } from '../../../src/formats/pack/problems.ts';
import { randomLevel } from './random-levels.ts';
import { canBeWon } from './search.ts';
import { levelOf } from './sketch.ts';

/** Whether the check says that a level can be finished, or `undefined` if it cannot tell. */
function passes(level) {
  const problems = findProblems(level);
  if (problems.some(({ code }) => code === 'undecided')) return undefined;
  return problems.every(({ severity }) => severity !== 'error');
}

const exitAt = (floor) => ({ X: { exit: true, floor } });
const LIFT = { X: { exit: true, floor: 1 }, L: { lift: { to: 1 } } };
const SWITCHED = { ...LIFT, L: { lift: { to: 1 }, tag: 'gate' } };
const CRAWL = { c: { ceiling: 0.6 } };
const OPEN = { O: { door: { texture: 'door', remote: true, open: true }, tag: 'gate' } };
const LAVA = { '~': { damage: 110 }, m: { thing: { type: 'medikit' } } };
const DEEP = { _: { floor: -9 } };

test.each([
  ['a step of 0.3', true, ['SX'], exitAt(0.3)],
  ['a step of 0.31', false, ['SX'], exitAt(0.31)],
  ['0.7 of head room', true, ['ScX'], { c: { ceiling: 0.7 } }],
  ['0.69 of head room', false, ['ScX'], { c: { ceiling: 0.69 } }],
  ['a step up from under a lintel', false, ['ScX'], { c: { ceiling: 0.9 }, ...exitAt(0.3) }],
  ['a key and its door', true, ['rSRX']],
  ['a key behind its door', false, ['SRrX']],
  ['a switch and its door', true, ['gSGX']],
  ['a switch behind its door', false, ['SG.g', '##X#']],
  ['a switch across a crawlway', true, ['gcSGX'], CRAWL],
  ['a switch across a pit', false, ['g_SGX'], { _: { floor: -1, ceiling: -0.5 } }],
  ['a switch that a player leans over a pit to', true, ['g_SGX']],
  ['a switch in a pit that cannot be left', false, ['g__SGX']],
  ['a switch that shuts one door as it opens another', false, ['gS...G.OX'], OPEN],
  ['a second switch between those doors', true, ['gS...G.....O.X', '########g#####'], OPEN],
  ['a lift that comes when called', true, ['SLX'], LIFT],
  ['a lift with its switch beside it', true, ['#g#', 'SLX'], SWITCHED],
  ['a lift with its switch at its corner', true, ['g##', 'SLX'], SWITCHED],
  ['a lift with its switch far off', false, ['gS..LX'], SWITCHED],
  ['a lift with its switch across a door', true, ['#g#', '#D#', 'SLX'], SWITCHED],
  ['a lift with its switch across a locked door', false, ['#g#', '#R#', 'SLX'], SWITCHED],
  ['a lift with its switch across a door and its key', true, ['##g#', '##R#', 'rSLX'], SWITCHED],
  ['a lift with its switch across a pane', false, ['#g#', '#|#', 'SLX'], SWITCHED],
  [
    'a switch along a pane',
    true,
    ['g|SGX'],
    { '|': { ceiling: 0.6, pane: { texture: 'bars', axis: 'x' } } },
  ],
  ['a push wall with a way off its lane', true, ['SP..', '##X#']],
  ['a push wall that plugs its lane', false, ['SP..X']],
  ['a push wall that plugs its lane past a side way', false, ['SP...X', '##.###']],
  [
    'a push wall that an item stops short',
    false,
    ['SP.a', '##X#'],
    { a: { thing: { type: 'ammo' } } },
  ],
  ['two cells of lava', true, ['S~~.X'], LAVA],
  ['three cells of lava', false, ['S~~~.X'], LAVA],
  ['three cells of lava with a medikit between', true, ['S~~m~.X'], LAVA],
  ['four cells of lava with a medikit between', false, ['S~~m~~.X'], LAVA],
  ['a key that is twice across lava', false, ['r.~~SRX'], LAVA],
  ['a pillar on a bridge, which a player leans round', true, ['___', 'SoX']],
  [
    'a leap from higher than a lift takes a rider',
    false,
    ['SL.X'],
    { L: { lift: { to: 1 }, ceiling: 1.5 }, ...exitAt(0.75) },
  ],
  ['a start on a locked door', true, ['.SX'], { S: { door: { texture: 'door', key: 'red' } } }],
  ['a start in a pillar', true, ['SX'], { S: { thing: { solid: true } } }],
  ['a pane', false, ['S|X']],
  ['a pillar in a corridor', false, ['SoX']],
  ['a pillar in a bend', false, ['So', '#X']],
  ['a pillar at the mouth of a corridor', false, ['#..', 'So.', '#.X']],
  ['two pillars that stand corner to corner', true, ['So', 'oX']],
  ['a switch behind a pillar', true, ['goSGX']],
  ['walls that touch at a corner', false, ['S#', '#X']],
  ['the corner of a pit', true, ['S_', '#X']],
  ['the corner of a pit under a low roof', false, ['S_', '#X'], { _: { floor: -1, ceiling: 0.6 } }],
  ['a leap over one cell, 0.25 down', true, ['S_X'], exitAt(-0.25)],
  ['a leap over one cell, 0.15 down', false, ['S_X'], exitAt(-0.15)],
  ['a leap over two cells, 1.9 down', true, ['S__X'], { ...DEEP, ...exitAt(-1.9) }],
  ['a leap over two cells, 1.6 down', false, ['S__X'], { ...DEEP, ...exitAt(-1.6) }],
  ['a leap over three cells, 5.1 down', true, ['S___X'], { ...DEEP, ...exitAt(-5.1) }],
  ['a leap over three cells, 4.6 down', false, ['S___X'], { ...DEEP, ...exitAt(-4.6) }],
])('the check and the game agree on %s', (_, winnable, rows, legend = {}) => {
  const level = levelOf(rows, legend);
  expect({ check: passes(level), game: canBeWon(level) }).toEqual({
    check: winnable,
    game: winnable,
  });
});

test.each([
  [0.9, true],
  [1.1, false],
])('the check and the game agree on a key at the edge of a ledge %d high', (floor, winnable) => {
  const level = levelOf(['rSRX'], { r: { floor, thing: { type: 'red-key' } } });
  level.things[0].x = 0.9;
  expect([passes(level), canBeWon(level)]).toEqual([winnable, winnable]);
});

test.each([
  [0, false],
  [0.2, false],
  [0.35, true],
])(
  'the check and the game agree on a pillar %d off the middle of a corridor',
  (offset, winnable) => {
    const level = levelOf(['S.o.X']);
    level.things[0].y += offset;
    expect([passes(level), canBeWon(level)]).toEqual([winnable, winnable]);
  },
);

test('the check and the game agree on small levels drawn at random, and the check seldom cannot tell', () => {
  const verdicts = Array.from({ length: 84 }, (_, seed) => {
    const { level, description } = randomLevel(seed);
    const verdict = passes(level);
    if (verdict !== undefined) expect(verdict, description).toBe(canBeWon(level));
    return verdict;
  });
  const count = (wanted) => verdicts.filter((verdict) => verdict === wanted).length;
  expect(Math.min(count(true), count(false))).toBeGreaterThan(25);
  expect(count(undefined)).toBeLessThan(5);
});
