import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findProblems } from '../../../src/engine/level/index.ts';
import { canBeWon } from './search.ts';
import { levelOf } from './sketch.ts';

const passes = (level) => findProblems(level).every(({ severity }) => severity !== 'error');
const exitAt = (floor) => ({ X: { exit: true, floor } });
const LIFT = { X: { exit: true, floor: 1 }, L: { lift: { to: 1 } } };
const SWITCHED = { ...LIFT, L: { lift: { to: 1 }, tag: 'gate' } };
const CRAWL = { c: { ceiling: 0.6 } };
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

test('the check and the game agree on small levels drawn at random', () => {
  const marks = fc.array(fc.constantFrom(...'..#_^cLDRrGgP|'), { minLength: 4, maxLength: 4 });
  const property = fc.property(marks, fc.constantFrom('X', 'Y'), ([a, b, c, d], exit) => {
    const level = levelOf([`S${a}${b}`, c + d + exit], { ...CRAWL, L: LIFT.L });
    expect(passes(level)).toBe(canBeWon(level));
  });
  fc.assert(property, { seed: 3, numRuns: 12 });
});
