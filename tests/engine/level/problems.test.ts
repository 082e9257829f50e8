import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BUILTIN_TEXTURES } from '../../../src/art/index.ts';
import { Flights } from '../../../src/engine/level/geometry/flights.ts';
import { createLight, createThing, createTile, setTile } from '../../../src/engine/level/index.ts';
import { findProblems } from '../../../src/formats/pack/problems.ts';
import { BUILTIN_RULES } from '../../../src/game/rules/index.ts';
import { openFault } from '../../faults/open.ts';
import { levelOf, TILES } from './sketch.ts';

const codes = (rows, legend) => findProblems(levelOf(rows, legend)).map(({ code }) => code);
const verdict = (rows, legend) =>
  findProblems(levelOf(rows, legend)).find(({ severity }) => severity === 'error')?.message ??
  'finished';

describe('the exit', () => {
  test('a level with no exit is fine', () => {
    expect(codes(['S.D.#..'])).toEqual([]);
  });

  test('an exit that is walled off is an error at its cell', () => {
    expect(findProblems(levelOf(['S.#', '.#X']))).toEqual([
      {
        severity: 'error',
        code: 'unreachable-exit',
        message: 'The exit cannot be reached. Walls shut it off from the start.',
        x: 2,
        y: 1,
      },
    ]);
  });

  test('a solid exit is used from beside it, but not through a pane', () => {
    expect(codes(['S.Y'])).toEqual([]);
    expect(codes(['S|Y'], { '|': { pane: { texture: 'bars', axis: 'y' } } })).toEqual([
      'unreachable-exit',
    ]);
  });

  test('a second exit out of reach is only a warning, and exits that touch are one', () => {
    expect(codes(['XXS#XX'])).toEqual(['unused-exit']);
  });
});

describe('keys', () => {
  test('keys open their doors, in any order that the map needs', () => {
    expect(codes(['bRS.r', '##B##', '##X##'])).toEqual([]);
  });

  test('a key behind its own door is no use', () => {
    expect(verdict(['S.RrX'])).toContain('No player can bring the red key to the door at 2,0');
    expect(codes(['S.RrX'])).toEqual(['unreachable-exit', 'unreachable-key']);
  });

  test('a key in a pit that cannot be left is no use', () => {
    const r = { floor: -1, thing: { type: 'red-key' } };
    expect(verdict(['_r_SRX'], { r })).toContain('red key');
    expect(
      verdict(['r123SRX'], { r, 1: { floor: -0.75 }, 2: { floor: -0.5 }, 3: { floor: -0.25 } }),
    ).toBe('finished');
  });

  test('two keys on ways that exclude each other do not add up', () => {
    const rows = ['.r_####', 'S#_RBX#', '.b_####'];
    const low = Object.fromEntries([...'RBX'].map((mark) => [mark, { ...TILES[mark], floor: -1 }]));
    const S = { floor: 1 };
    expect(verdict(rows, { ...low, S })).toContain('blue key');
    expect(verdict(rows, low)).toBe('finished');
  });

  test('a door whose key is nowhere is reported at the door', () => {
    expect(findProblems(levelOf(['S.B.']))).toMatchObject([{ code: 'missing-key', x: 2, y: 0 }]);
  });

  test('a key that a monster drops opens its door', () => {
    const rules = { monsters: { zombie: { ...BUILTIN_RULES.monsters.zombie, drop: 'red-key' } } };
    expect(findProblems(levelOf(['S.zRX'], { z: { thing: { type: 'zombie' } } }), rules)).toEqual(
      [],
    );
  });

  test('a door that stands open needs no key', () => {
    expect(codes(['SRX'], { R: { door: { texture: 'door', key: 'red', open: true } } })).toEqual(
      [],
    );
  });
});

describe('heights', () => {
  test('a player climbs 0.3 and no more', () => {
    const stairs = { 1: { floor: 0.3 }, 2: { floor: 0.6 }, X: { exit: true, floor: 0.9 } };
    expect(verdict(['S12X'], stairs)).toBe('finished');
    expect(verdict(['S12X'], { ...stairs, 2: { floor: 0.65 } })).toContain('up to 2,0 is 0.35');
  });

  test('headroom counts across the edge between two cells', () => {
    expect(verdict(['SlX'], { l: { ceiling: 0.7 } })).toBe('finished');
    expect(verdict(['SulX'], { u: { floor: 0.2 }, l: { ceiling: 0.8 } })).toContain('0.6 tall');
  });

  test('a pit with no way out is a trap, unless it kills', () => {
    expect(findProblems(levelOf(['_SX']))).toMatchObject([{ code: 'trap', x: 0, y: 0 }]);
    expect(codes(['_SX'], { _: { floor: -1, damage: 20 } })).toEqual([]);
  });
});

describe('switches and lifts', () => {
  const X = { exit: true, floor: 1 };

  test('a remote door opens once its switch is reached', () => {
    expect(codes(['g.SGX'])).toEqual([]);
    expect(verdict(['SG.X', '##g#'])).toContain('door at 1,0');
  });

  test('a switch in a pit that cannot be left is no use', () => {
    expect(verdict(['g__SGX'])).toContain('door at 4,0');
  });

  test('a switch opens a locked door without its key', () => {
    expect(codes(['gSRX'], { R: { ...TILES.R, tag: 'gate' } })).toEqual([]);
  });

  test('a lift with no tag joins its two ends, whichever it starts at', () => {
    expect(codes(['SL^X'], { X, L: { lift: { to: 1 } } })).toEqual([]);
    expect(codes(['SL^X'], { X, L: { floor: 1, lift: { to: 0 } } })).toEqual([]);
    expect(verdict(['SL^X'], { X, L: { lift: { to: 0.5 } } })).toContain('lift at 1,0');
  });

  test('a tagged lift is ridden only with its switch beside it', () => {
    const L = { lift: { to: 1 }, tag: 'gate' };
    expect(verdict(['SLL^X', '#g###'], { X, L })).toBe('finished');
    expect(verdict(['g..SLL^X'], { X, L })).toContain('lift');
  });

  test('a far switch raises a bridge', () => {
    const L = { floor: -2, lift: { to: 0 }, tag: 'gate' };
    expect(verdict(['g.SLLX'], { L })).toBe('finished');
    expect(codes(['#.SLLX'], { L })).toEqual(['unreachable-exit', 'no-switch', 'no-switch']);
  });

  test('a switch needs something on the map with its tag, which may be a light', () => {
    const level = levelOf(['gSG']);
    setTile(level, 2, 0, createTile());
    expect(findProblems(level)).toMatchObject([{ code: 'switch-without-target', x: 0 }]);
    level.lights.push(createLight({ x: 1.5, y: 0.5, tag: 'gate' }));
    expect(findProblems(level)).toEqual([]);
  });
});

describe('what stands in the way', () => {
  test('a row of panes bars the way, but can be walked round', () => {
    expect(verdict(['S|.', '.|X'])).toContain('The pane at 1,');
    expect(verdict(['S|.', '.|X', '...'])).toBe('finished');
  });

  test('solid decorations bar a corridor that they fill', () => {
    expect(verdict(['So.', '.oX'])).toContain('solid decoration');
    expect(verdict(['So.', '..X'])).toBe('finished');
  });

  test('a push wall opens the way there and back', () => {
    expect(codes(['XRSP...', '####r##'])).toEqual([]);
  });

  test('a push wall that stops in its corridor plugs it', () => {
    expect(verdict(['SP...X'])).toContain('push wall at 1,0 plugs');
  });

  test('a push wall does not slide on to a thing or another height', () => {
    expect(codes(['SPr.', '##X#'])).toContain('stuck-push-wall');
    expect(verdict(['SP_.', '##X#'])).toContain('no room to slide');
  });
});

describe('a level that cannot be finished says why, and where', () => {
  test.each([
    ['unwinnable-push.txt', 'The push wall at 2,1 plugs', { x: 2, y: 1 }],
    ['unwinnable-pillar.json', 'The solid decoration at 2,0', { x: 2, y: 0 }],
    ['unwinnable-key.json', 'the red key to the door at 3,1', { x: 3, y: 1 }],
    ['unwinnable-switch.json', 'the door at 6,0 also shuts', { x: 6, y: 0 }],
  ])('%s', async (name, words, cause) => {
    const message = expect.stringContaining(words);
    const [first] = findProblems(await openFault(name));
    expect(first).toMatchObject({ severity: 'error', code: 'unreachable-exit', message, cause });
  });

  test('lava that kills, however many medikits lie before it', () => {
    const legend = { '~': { damage: 40 }, m: { thing: { type: 'medikit' } } };
    const rows = [`S${'m'.repeat(40)}~~~~~~~~~.X`];
    expect(verdict(rows, legend)).toMatch(/The floor at 4\d,0 kills a player/);
  });
});

describe('where the check cannot tell, it says so', () => {
  test('of a lift that a quick player can catch', () => {
    const legend = { X: { exit: true, floor: 1 }, L: { lift: { to: 1 }, tag: 'gate' } };
    expect(findProblems(levelOf(['g.SLL^X'], legend))).toMatchObject([
      { severity: 'warning', code: 'undecided', message: expect.stringContaining('exact timing') },
    ]);
  });

  test('of a ledge that a rider steps off to, halfway up', () => {
    const legend = { L: { lift: { to: 2 }, tag: 'gate' }, X: { exit: true, floor: 1, ceiling: 2 } };
    expect(codes(['#g#', 'SLX'], legend)).toEqual(['undecided']);
  });

  test('of a medikit that would have to be saved for the way back', () => {
    const lava = { 1: { damage: 120 }, 2: { damage: 15 }, 3: { damage: 75 } };
    const legend = { ...lava, m: { thing: { type: 'medikit' } } };
    expect(codes(['r1.m..2S3RX'], legend)).toEqual(['undecided']);
  });

  /** A corridor with so many secrets off it, and then some more cells. */
  const withSecrets = (count, end) => {
    const side = (mark) => `#${`${mark}#`.repeat(count)}`.padEnd(2 * count + 1 + end.length, '#');
    return [`S${'..'.repeat(count)}${end}`, side('P'), side('.'), side('.')];
  };

  test('of more orders of pushing than it can try', () => {
    expect(codes(withSecrets(5, 'P...X'))).toEqual(['unreachable-exit']);
    expect(findProblems(levelOf(withSecrets(40, 'P...X')))).toMatchObject([
      { code: 'undecided', message: expect.stringContaining('too many orders') },
    ]);
  });

  test('of more ledges than it follows leaps from', () => {
    const rough = Array.from({ length: 250 }, (_, y) => (y % 2 ? '.-' : '-.').repeat(125));
    const rows = ['S________^X'.padEnd(250, '#'), '#'.repeat(250), ...rough];
    expect(findProblems(levelOf(rows, { '-': { floor: -0.5 } }))).toMatchObject([
      { code: 'undecided', message: expect.stringContaining('too many ledges') },
    ]);
  });

  test('but it finds a way among any number of secrets', () => {
    expect(codes(withSecrets(200, 'r.RX'))).toEqual([]);
  });
});

describe("a thing's type", () => {
  const messagesFor = (type, rules) =>
    findProblems(levelOf(['St'], { t: { thing: { type } } }), rules).map(({ message }) => message);

  test.each([
    ['medkit', 'medikit'],
    ['Imp', 'imp'],
    ['ipm', 'imp'],
    ['red_key', 'red-key'],
    ['decoraton', 'decoration'],
  ])('%s is taken for a slip for %s', (type, meant) => {
    expect(messagesFor(type)).toEqual([expect.stringContaining(`Did you mean "${meant}"?`)]);
  });

  test("may be any built-in decoration, or a row of the maker's own", () => {
    const decorations = BUILTIN_TEXTURES.filter(({ use }) => use === 'decoration');
    expect(decorations.length).toBeGreaterThan(5);
    expect(decorations.flatMap(({ name }) => messagesFor(name))).toEqual([]);
    expect(messagesFor('medkit', { items: { medkit: { message: '' } } })).toEqual([]);
  });
});

describe('placing', () => {
  test('a start in a wall or under a low ceiling is an error', () => {
    expect(codes(['S.X'], { S: { solid: true } })).toEqual(['start-in-wall']);
    expect(codes(['S.X'], { S: { ceiling: 0.5 } })).toEqual(['start-too-low']);
  });

  test('things and lights in walls or off the map lead to the nearest cell', () => {
    const level = levelOf(['S.#']);
    level.things.push(createThing({ type: 'imp', x: 9, y: -4 }));
    level.lights.push(createLight({ x: 2.5, y: 0.5 }));
    expect(findProblems(level)).toMatchObject([
      { code: 'thing-in-wall', message: 'The imp is outside the map.', x: 2, y: 0 },
      { code: 'light-in-wall', x: 2, y: 0 },
    ]);
  });

  test('one mistake made all over a map gives a list of bounded length', () => {
    expect(codes([`S${'R'.repeat(500)}`])).toHaveLength(100);
  });
});

test('among many push walls, the flights from a place stay few', () => {
  const rows = ['S.P.P.P.P.P', '.P.P.P.P.P.', '..P.P.P.P..', '...........', '.o...o...o.'];
  const level = levelOf(rows, {
    P: { push: { cells: 2 }, ceiling: 2.5 },
    '.': { ceiling: 2.5 },
    o: { floor: 0.5, ceiling: 2.5 },
  });
  level.moves = ['run', 'jump'];
  level.triggers = [{ on: 'death', do: [{ say: 'Never.' }] }];
  const { forEach } = Flights.prototype;
  let most = 0;
  const spy = vi.spyOn(Flights.prototype, 'forEach').mockImplementation(function (place, visit) {
    let count = 0;
    forEach.call(this, place, (...link) => {
      most = Math.max(most, ++count);
      visit(...link);
    });
  });
  onTestFinished(() => spy.mockRestore());
  findProblems(level);
  expect(most).toBeGreaterThan(0);
  expect(most).toBeLessThan(12 * level.cells.length);
});
