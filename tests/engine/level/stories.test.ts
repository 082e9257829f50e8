// The check and the robot, on levels and packs whose way out depends on triggers.

import { describe, expect, test } from 'vitest';
import { createLight, createTile } from '../../../src/engine/index.ts';
import { findProblems } from '../../../src/formats/pack/problems.ts';
import { playRobot } from '../../../src/game/robot/index.ts';
import { createPack, startRun } from '../../../src/game/rules/index.ts';
import { TOUGH } from '../../game/rules/scenes.ts';
import { levelOf } from '../sim/sketch.ts';

const LEGEND = {
  p: { tag: 'p' },
  u: { solid: true, tag: 'u' },
  E: { solid: true, exit: true, tag: 'way' },
  e: { exit: true, tag: 'way' },
  W: { solid: true, tag: 'wall' },
  H: { door: { texture: 'door', remote: true, speed: 0.07 }, tag: 'gate' },
  n: { thing: { type: 'note', tag: 'note' } },
  M: { thing: { type: 'monk', tag: 'monk' } },
  Z: { thing: { type: 'zombie', tag: 'guards' } },
  w: { thing: { type: 'wisp', tag: 'guards', z: 1 } },
  h: { thing: { type: 'red-key', difficulties: ['easy', 'normal'] } },
};

const OPEN = { open: 'gate' };
const FLOOR = createTile({ ceiling: 3 });
const on = (event, tag, ...actions) => ({ on: event, tag, do: actions });
const counter = { ...on('pickup', 'note', { add: { notes: 1 } }), repeat: true };
const ask = (...choices) => ({ dialogue: { text: '?', choices } });
const storyOf = (rows, triggers, name = '') => ({ ...levelOf(rows, LEGEND), triggers, name });
const codesOf = (game) => findProblems(game).map(({ code }) => code);

test.each([
  ['a plate that opens a gate', ['p.SGX'], [on('enter', 'p', OPEN)]],
  ['a plate that must be left', ['p..SGX'], [on('leave', 'p', OPEN)]],
  [
    'a slow gate before a plate',
    ['uS.H.p'],
    [on('use', 'u', OPEN), on('enter', 'p', { finish: true })],
  ],
  ['a target across lava', ['u~~~SGX'], [on('shot', 'u', OPEN)]],
  [
    'a wall that becomes floor',
    ['uS.WX'],
    [on('use', 'u', { change: { tag: 'wall', to: FLOOR } })],
  ],
  ['a teleport', ['Sp#.X'], [on('enter', 'p', { teleport: { x: 3.5, y: 0.5 } })]],
  ['a key that is given', ['M.SRX'], [on('use', 'monk', { give: 'red-key' })]],
  [
    'a key that is spawned',
    ['p.SRX'],
    [on('enter', 'p', { spawn: { type: 'red-key', x: 1.5, y: 0.5 } })],
  ],
  ['a timer', ['S.GX'], [{ on: 'timer', seconds: 5, do: [OPEN] }]],
  ['guards who must all die', ['w...Z...SGX'], [on('allDead', 'guards', OPEN)]],
  [
    'a second wave',
    ['Z.....SGX'],
    [
      on('allDead', 'guards', { wait: 2 }, { spawn: { type: 'imp', x: 0.5, y: 0.5, tag: 'wave' } }),
      on('allDead', 'wave', OPEN),
    ],
  ],
  [
    'three notes for an altar',
    ['nn.nSGX', '##u####'],
    [counter, { ...on('use', 'u', OPEN), if: { notes: 3 } }],
  ],
  [
    'a plate that must be entered twice',
    ['p..SGX'],
    [
      { ...on('enter', 'p', OPEN), if: { steps: 1 } },
      { ...on('enter', 'p', { add: { steps: 1 } }), repeat: true },
    ],
  ],
  [
    'the second of two answers',
    ['M.SGX'],
    [on('use', 'monk', ask({ text: 'No' }, { text: 'Yes', do: [OPEN] }))],
  ],
  [
    'a question with one answer before one with two',
    ['M.SGX'],
    [
      on('use', 'monk', ask({ text: 'No', do: [{ close: 'gate' }] })),
      on('use', 'monk', ask({ text: 'No' }, { text: 'Yes', do: [OPEN] })),
    ],
  ],
  [
    'a gate that shuts again after a while',
    ['uS....G.X'],
    [on('use', 'u', OPEN, { wait: 5 }, { close: 'gate' })],
  ],
  [
    'a plate to walk round, which would shut the gate',
    ['uS.p.GX', '#....##'],
    [on('use', 'u', OPEN), on('enter', 'p', { close: 'gate' })],
  ],
])('the check passes, and the robot wins, a level with %s', (_, rows, triggers) => {
  const level = storyOf(rows, triggers);
  expect(findProblems(level)).toEqual([]);
  expect(playRobot(startRun(level, { loadout: TOUGH }))).toBeUndefined();
});

test.each([
  ['a plate behind its own gate', ['SGpX'], [on('enter', 'p', OPEN)]],
  ['too few notes', ['n.nSGX', '##u###'], [counter, { ...on('use', 'u', OPEN), if: { notes: 3 } }]],
  [
    'a plate that shuts the gate ahead',
    ['uS...p.....GX'],
    [on('use', 'u', OPEN), { ...on('enter', 'p', { close: 'gate' }), repeat: true }],
  ],
  ['a guard who is walled in', ['Z#SGX'], [on('allDead', 'guards', OPEN)]],
  ['a plate that kills', ['S.p.X'], [on('enter', 'p', { hurt: 100 })]],
  [
    'one answer where two are needed',
    ['M.SGRX'],
    [
      on(
        'use',
        'monk',
        ask({ text: 'Gate', do: [OPEN] }, { text: 'Key', do: [{ give: 'red-key' }] }),
      ),
    ],
  ],
])('a level with %s cannot be finished', (_, rows, triggers) => {
  expect(codesOf(storyOf(rows, triggers))[0]).toBe('unreachable-exit');
});

describe('a spawn or a teleport into a wall that a trigger changes', () => {
  const change = { change: { tag: 'wall', to: FLOOR } };

  test.each([
    ['spawn', 'SpW.RX', { spawn: { type: 'red-key', x: 2.5, y: 0.5 } }],
    ['teleport', 'Sp#W.X', { teleport: { x: 3.5, y: 0.5 } }],
  ])('counts as a %s only after the change', (_, row, action) => {
    const inOrder = storyOf([row], [on('enter', 'p', change, action)]);
    expect(codesOf(inOrder)).toEqual([]);
    expect(playRobot(startRun(inOrder))).toBeUndefined();
    const [problem] = findProblems(storyOf([row], [on('enter', 'p', action, change)]));
    expect(problem).toMatchObject({
      code: 'unreachable-exit',
      message: expect.stringContaining('the trigger that changes the wall at'),
    });
  });
});

test.each([
  ['with no tag in the level', 'S.X', {}, 'no open cell has one'],
  ['with a type', 'SpX', { tag: 'p', type: 'imp' }, 'A cell has no type'],
])('an enter trigger %s is told why it cannot fire', (_, row, fields, words) => {
  const level = storyOf([row], [{ on: 'enter', ...fields, do: [{ say: 'Hello' }] }]);
  expect(findProblems(level)).toMatchObject([
    { code: 'dead-trigger', message: expect.stringContaining(words) },
  ]);
});

test('a timer that shuts the only way leaves the check undecided', () => {
  const triggers = [
    on('start', undefined, OPEN),
    { on: 'timer', seconds: 9, do: [{ close: 'gate' }] },
  ];
  expect(findProblems(storyOf(['S..GX'], triggers))).toMatchObject([
    { code: 'undecided', trigger: 1 },
  ]);
});

test('a check that is undecided about the variables of earlier levels says so, and blames no stunt', () => {
  const answers = ['a', 'b'].map((name) => ({ text: name, do: [{ set: { [name]: 1 } }] }));
  const first = storyOf(['S.X'], [on('start', undefined, ask(...answers))]);
  const needsBoth = { ...on('enter', 'p', OPEN), if: { a: { min: 1 }, b: { min: 1 } } };
  const levels = [first, storyOf(['p.SGX'], [needsBoth])];
  expect(findProblems(createPack({ levels }))).toMatchObject([
    { code: 'undecided', level: 1, message: expect.stringContaining('earlier levels') },
  ]);
});

test('a trigger that cannot fire, and a variable that nothing sets, are reported by their index', () => {
  const say = { say: 'Hello' };
  const triggers = [counter, on('enter', 'p', say), { ...on('use', 'u', say), if: { ntoes: 1 } }];
  expect(findProblems(storyOf(['uSn#p'], triggers))).toMatchObject([
    { code: 'dead-trigger', trigger: 1, x: 4 },
    { code: 'unset-variable', trigger: 2, message: expect.stringContaining('"notes"?') },
  ]);
});

test('a spawn or a teleport into a wall is reported, unless a trigger changes that wall', () => {
  const spawn = (x) => ({ spawn: { type: 'imp', x, y: 0.5 } });
  const actions = [
    { change: { tag: 'wall', to: FLOOR } },
    spawn(1.5),
    spawn(2.5),
    { teleport: { x: 9, y: 0 } },
  ];
  expect(findProblems(storyOf(['SW#'], [on('start', undefined, ...actions)]))).toMatchObject([
    { code: 'thing-in-wall', trigger: 0, message: expect.stringContaining('imp inside a wall') },
    {
      code: 'thing-in-wall',
      trigger: 0,
      message: expect.stringContaining('player outside the map'),
    },
  ]);
});

test('the robot leaves a note lying if an answer to it would cost the exit', () => {
  const away = { text: 'Go', do: [{ teleport: { x: 5.5, y: 0.5 } }] };
  const run = startRun(storyOf(['nS.X#.'], [on('pickup', 'note', ask(away, { text: 'Stay' }))]));
  expect([playRobot(run), run.state.tally.items.found]).toEqual([undefined, 0]);
});

test('a key that one difficulty lacks is an error on that difficulty', () => {
  expect(findProblems(storyOf(['hSRX'], []))[0].message).toMatch(/^On hard: The exit cannot/);
});

test('a lake of lava and many medikits do not hide a dry way', () => {
  const rows = [`r${'m.'.repeat(20)}SRX`, ...Array(6).fill(`${'~'.repeat(42)}##`)];
  expect(findProblems(levelOf(rows))).toEqual([]);
});

describe('in a pack', () => {
  const packOf = (...levels) => createPack({ levels });
  const vault = () => storyOf(['uSGX'], [{ ...on('use', 'u', OPEN), if: { oath: 1 } }]);
  const oath = on('use', 'u', { set: { oath: 1 } });

  test('the robot sets a variable that a later level needs', () => {
    const pack = packOf(storyOf(['u....SX'], [oath]), vault());
    expect(findProblems(pack)).toEqual([]);
    expect(playRobot(startRun(pack))).toBeUndefined();
  });

  test('a variable that cannot be set in time is an error in the level that needs it', () => {
    const pack = packOf(storyOf(['u#SX'], [oath]), vault());
    expect(findProblems(pack)[0]).toMatchObject({ code: 'unreachable-exit', level: 1 });
  });

  test('a level that every way jumps over is reported', () => {
    const first = storyOf(['Sp'], [on('enter', 'p', { goTo: 'Last' })]);
    const pack = packOf(first, levelOf(['SX']), storyOf(['SX'], [], 'Last'));
    expect(findProblems(pack)).toMatchObject([{ code: 'unreachable-level', level: 1 }]);
    expect(playRobot(startRun(pack))).toBeUndefined();
  });

  describe.each([
    ['wall', 'S.E', 'use'],
    ['floor', 'S.e', 'enter'],
  ])('an exit in a %s', (_, row, event) => {
    test('leads where its goTo says', () => {
      const first = storyOf([row], [on(event, 'way', { goTo: 'Last' })]);
      const loop = storyOf(['Sp'], [on('enter', 'p', { goTo: 'Loop' })], 'Loop');
      const pack = packOf(first, loop, storyOf(['SX'], [], 'Last'));
      expect(codesOf(pack)).toEqual([]);
      const run = startRun(pack);
      expect(playRobot(run)).toBeUndefined();
      expect([run.state.stage, run.state.tallies.length]).toEqual([2, 1]);
    });

    test('ends the level before its dialogue can be answered', () => {
      const first = storyOf([row], [on(event, 'way', ask({ text: 'a', do: [{ set: { n: 1 } }] }))]);
      const second = storyOf(['SGX'], [{ ...on('start', undefined, OPEN), if: { n: 1 } }]);
      expect(findProblems(packOf(first, second))).toMatchObject([{ level: 1 }]);
    });
  });

  test('levels that lead only to each other have no ending', () => {
    const second = storyOf(['Sp'], [on('enter', 'p', { goTo: 'First' })]);
    expect(codesOf(packOf(storyOf(['SX'], [], 'First'), second))).toEqual(['no-ending']);
  });

  test('an unarmed player can shoot a target only after finding a weapon', () => {
    const [bare, armed] = ['u...SGX', 'u.s.SGX'].map((row) =>
      createPack({ levels: [storyOf([row], [on('shot', 'u', OPEN)])], player: { weapons: [] } }),
    );
    expect(codesOf(bare)).toEqual(['unreachable-exit']);
    expect(codesOf(armed)).toEqual([]);
    expect(playRobot(startRun(armed))).toBeUndefined();
  });
});

describe('an action that is aimed at the wrong kind of thing', () => {
  const lamp = { x: 0.5, y: 0.5, tag: 'lamp' };
  function problemsOf(action, others = []) {
    const level = storyOf(['SpnMZ.G.', 'uuuuuuuu'], [on('start', undefined, action, ...others)]);
    level.triggers.push(on('start', undefined, OPEN));
    level.lights.push(createLight(lamp));
    return findProblems(level).filter(({ code }) => code === 'dead-action');
  }

  test.each([
    [{ open: 'p' }, 'No door has the tag "p".'],
    [{ close: 'lamp' }, 'No door has the tag "lamp".'],
    [{ work: 'guards' }, 'No door, lift or light has the tag "guards".'],
    [{ light: { tag: 'gate', on: true } }, 'No light has the tag "gate".'],
    [{ change: { tag: 'note', to: FLOOR } }, 'No cell has the tag "note".'],
    [{ remove: 'u' }, 'No thing has the tag "u".'],
    [{ wake: 'note' }, 'No monster has the tag "note".'],
    [{ order: { tag: 'p', state: 'chase' } }, 'No monster has the tag "p".'],
    [
      { order: { tag: 'guards', state: 'follow' } },
      'No monster with the tag "guards" has the state "follow".',
    ],
  ])('is a warning, also in an answer (%#)', (action, reason) => {
    const message = `The "${Object.keys(action)[0]}" of trigger 1 does nothing. ${reason}`;
    for (const each of [action, ask({ text: 'Yes', do: [action] })])
      expect(problemsOf(each)).toMatchObject([{ severity: 'warning', message, trigger: 0 }]);
  });

  test.each([
    [{ close: 'gate' }],
    [{ work: 'lamp' }],
    [{ remove: 'note' }],
    [{ order: { tag: 'monk', state: 'follow' } }],
    [{ open: 'p' }, [{ change: { tag: 'p', to: createTile({ door: { texture: 'door' } }) } }]],
    [{ wake: 'p' }, [{ spawn: { type: 'imp', x: 5.5, y: 0.5, tag: 'p' } }]],
  ])('%j is fine if something that it works on has the tag, or gets it', (action, others) => {
    expect(problemsOf(action, others)).toEqual([]);
  });

  test('a tag or a state that exists nowhere is left to the check of names', () => {
    expect(problemsOf({ open: 'gaet' }, [{ order: { tag: 'monk', state: 'folow' } }])).toEqual([]);
  });

  test('a monster that is there on one difficulty is enough', () => {
    const level = storyOf(['Sp.Z'], [on('start', undefined, { wake: 'p' })]);
    Object.assign(level.things[0], { tag: 'p', difficulties: ['hard'] });
    expect(codesOf(level)).toEqual([]);
  });
});
