import { describe, expect, test } from 'vitest';
import {
  createLight,
  createThing,
  createTile,
  openShareAt,
  tileAt,
} from '../../../src/engine/index.ts';
import {
  arrivalOf,
  hasFired,
  inventoryOf,
  messageLog,
  musicOf,
  outcomeOf,
  readingOf,
  runActions,
  spawn,
  startRun,
  usableOf,
  variableOf,
} from '../../../src/game/rules/index.ts';
import { levelOf } from '../../engine/sim/sketch.ts';
import { actorsOf, play, TOUGH } from './scenes.ts';

const LEGEND = {
  h: { tag: 'hall' },
  A: { solid: true, tag: 'altar' },
  c: { thing: { type: 'candle' } },
  M: { thing: { type: 'monk', tag: 'guide' } },
  z: { thing: { type: 'zombie', tag: 'guard' } },
};
const rules = { items: { candle: { message: 'A candle', name: 'Candle', keep: true } } };

function levelWith(rows, triggers, fields = {}) {
  return Object.assign(levelOf(rows, LEGEND), { triggers }, fields);
}

function runWith(rows, triggers, fields = {}) {
  return startRun(levelWith(rows, triggers, fields), { rules, loadout: TOUGH });
}

const count = (name = 'n') => [{ add: { [name]: 1 } }];
const atStart = (...actions) => [{ on: 'start', do: actions }];
const press = (run) => [...play(run, 1, { use: true }), ...play(run, 1)];

describe('a trigger', () => {
  test('on entering fires once for all the cells of a tag, and again only if it repeats', () => {
    const run = runWith(
      ['S.hh.h.'],
      [
        { on: 'enter', tag: 'hall', do: count('once') },
        { on: 'enter', tag: 'hall', repeat: true, do: count('in') },
        { on: 'leave', tag: 'hall', repeat: true, do: count('out') },
      ],
    );
    play(run, 100, { forward: 1 });
    expect(run.player.variables).toEqual({ once: 1, in: 2, out: 1 });
  });

  test('fires the first time that its if holds, and runs its else until then', () => {
    const run = runWith(
      ['SA'],
      [{ on: 'use', tag: 'altar', if: { tries: 2 }, do: count('opened'), else: count('tries') }],
    );
    for (let uses = 0; uses < 2; uses++) press(run);
    expect([hasFired(run, 0), usableOf(run)?.verb]).toEqual([false, 'Use']);
    for (let uses = 0; uses < 3; uses++) press(run);
    expect([run.player.variables, usableOf(run)]).toEqual([{ tries: 2, opened: 1 }, undefined]);
  });

  test('sees what the triggers before it did for the same event', () => {
    const run = runWith(
      ['Sccc'],
      [
        { on: 'pickup', type: 'candle', repeat: true, do: count() },
        { on: 'pickup', if: { n: { min: 2, max: 2 }, candle: 2 }, do: [{ say: 'Two' }] },
      ],
    );
    play(run, 60, { forward: 1 });
    expect(messageLog(run)).toEqual(['A candle', 'Two', 'A candle']);
  });

  test('on a timer comes at each period, and one that does not repeat waits for its if', () => {
    const run = runWith(
      ['S'],
      [
        { on: 'timer', seconds: 0.5, repeat: true, do: count() },
        { on: 'timer', seconds: 1, if: { n: 3 }, do: count('late') },
      ],
    );
    play(run, 119);
    expect(run.player.variables).toEqual({ n: 3 });
    play(run, 181);
    expect(run.player.variables).toEqual({ n: 10, late: 1 });
  });

  test('knows a shot, a death, and the death of the last', () => {
    const run = runWith(
      ['S..zz..A', 'z#######'],
      [
        { on: 'death', tag: 'guard', repeat: true, do: count('dead') },
        { on: 'allDead', tag: 'guard', do: count('all') },
        { on: 'shot', tag: 'altar', do: count('shot') },
      ],
    );
    play(run, 400, { fire: true });
    expect(run.player.variables).toEqual({ dead: 2, shot: 1 });
    runActions(run, [{ remove: 'guard' }]);
    play(run, 1);
    expect([variableOf(run, 'all'), run.state.tally.kills]).toEqual([1, { found: 2, total: 2 }]);
  });

  test.each([
    ['SM', 'Talk'],
    ['S|M', undefined],
    ['MS', undefined],
    ['S..M', undefined],
  ])('on using a thing needs it ahead and within reach: %s', (row, verb) => {
    const run = runWith([row], [{ on: 'use', tag: 'guide', repeat: true, do: count() }]);
    press(run);
    expect([usableOf(run)?.verb, variableOf(run, 'n')]).toEqual([verb, verb ? 1 : 0]);
  });

  test.each([
    [{ page: { text: 'Keep out.' } }, 'Read'],
    [{ dialogue: { speaker: 'A voice', text: 'Who is there?' } }, 'Talk'],
    [{ dialogue: { text: 'Pull the lever?' } }, 'Use'],
  ])('on using is offered by what it begins with: %j', (action, verb) => {
    const run = runWith(['SA'], [{ on: 'use', tag: 'altar', do: [action] }]);
    expect(usableOf(run).verb).toBe(verb);
  });

  test('on using that would do nothing is not offered, and hides nothing behind it', () => {
    const things = [createThing({ type: 'monk', x: 0.9, y: 0.5, tag: 'guide' })];
    const triggers = [
      { on: 'use', tag: 'guide', if: { n: 1 }, do: count('talks') },
      { on: 'use', tag: 'altar', repeat: true, do: count() },
    ];
    const run = runWith(['SA'], triggers, { things });
    const verbs = [0, 1, 2].map(() => {
      const { verb } = usableOf(run);
      press(run);
      return verb;
    });
    expect([verbs, variableOf(run, 'n')]).toEqual([['Use', 'Talk', 'Use'], 2]);
  });

  test('on using a picture works where it hangs on its wall', () => {
    const things = [createThing({ x: 1, y: 0.5, z: 0.3, tag: 'sign', plane: 'upright' })];
    const run = runWith(['S#'], [{ on: 'use', tag: 'sign', do: count() }], { things });
    press(run);
    expect(variableOf(run, 'n')).toBe(1);
  });

  test.each(['__proto__', 'constructor', 'toJSON'])('takes %s as any other name', (name) => {
    const things = [createThing({ type: name, tag: name, x: 2.5, y: 0.5 })];
    const triggers = [
      { on: 'start', if: { [name]: 1 }, do: count('early') },
      { on: 'pickup', tag: name, type: name, if: { [name]: 1 }, do: count(name) },
    ];
    const run = startRun(levelWith(['S..'], triggers, { things }), {
      rules: { items: { [name]: { like: 'note', keep: true } } },
    });
    play(run, 60, { forward: 1 });
    expect(Object.entries(run.player.variables)).toEqual([[name, 2]]);
  });

  test('that sets itself off is bounded in each tick, and the game goes on', () => {
    const give = { give: 'candle' };
    const chain = (gives) =>
      runWith(['S...'], [...atStart(give), { on: 'pickup', repeat: true, do: gives }]);
    const single = chain([give]);
    play(single, 2, { forward: 1 });
    expect([variableOf(single, 'candle'), single.player.x]).toEqual([32, expect.closeTo(0.6)]);
    const double = chain([give, give]);
    play(double, 2);
    expect(variableOf(double, 'candle')).toBeLessThanOrEqual(40_002);
    expect(double.state.script.ready.length).toBeLessThanOrEqual(40_000);
  });

  test('is not looked at in a tick in which its event does not happen', () => {
    let reads = 0;
    const watch = (trigger) => new Proxy(trigger, { get: (of, key) => ++reads && of[key] });
    const idle = Array.from({ length: 3000 }, (_, at) =>
      watch({
        on: ['enter', 'use', 'timer'][at % 3],
        tag: `t${at}`,
        seconds: 100 + at,
        do: count(),
      }),
    );
    const run = runWith(['S.h.A'], [...idle, { on: 'enter', tag: 'hall', do: count() }]);
    reads = 0;
    play(run, 100, { forward: 1, use: true, fire: true });
    expect([reads, variableOf(run, 'n')]).toEqual([0, 1]);
  });
});

describe('an action', () => {
  test('opens and shuts doors for good, however often it is run', () => {
    const run = runWith(
      ['S.G.'],
      atStart({ open: 'gate' }, { open: 'gate' }, { wait: 8 }, { close: 'gate' }),
    );
    play(run, 470);
    expect(openShareAt(run.world, 2, 0)).toBe(1);
    play(run, 60);
    expect(openShareAt(run.world, 2, 0)).toBe(0);
  });

  test('spawns a monster awake and one more to kill, but none in a wall', () => {
    const run = runWith(
      ['S...#'],
      atStart(
        { spawn: { type: 'imp', x: 3.5, y: 0.5 } },
        { spawn: { type: 'imp', x: 4.5, y: 0.5 } },
      ),
    );
    play(run, 1);
    expect(actorsOf(run, 'imp')).toMatchObject([{ mode: 'chase' }]);
    play(run, 200, { fire: true });
    expect(run.state.tally.kills).toEqual({ found: 1, total: 1 });
  });

  test('teleports onto a storey, and sets off what is there', () => {
    const level = levelOf(['S#='], { '=': { tag: 'deck', prisms: [{ bottom: 1, top: 1.25 }] } });
    level.triggers = [
      ...atStart({ teleport: { x: 2.5, y: 0.5, z: 1.25, angle: Math.PI } }),
      { on: 'enter', tag: 'deck', do: [{ hurt: 7 }] },
    ];
    const run = startRun(level);
    play(run, 1);
    expect(run.player).toMatchObject({ x: 2.5, z: 1.25, angle: Math.PI, health: 93 });
  });

  test('changes cells in the run alone, and a restart puts them back', () => {
    const level = levelWith(
      ['SA'],
      [{ on: 'use', tag: 'altar', do: [{ change: { tag: 'altar', to: createTile() } }] }],
    );
    const run = startRun(level);
    expect(press(run)).toContainEqual({ type: 'change', of: '', x: 1.5, y: 0.5 });
    expect([tileAt(run.level, 1, 0), tileAt(level, 1, 0)]).toMatchObject([
      { solid: false, tag: 'altar' },
      { solid: true },
    ]);
    play(run, 1, { restart: true });
    expect(tileAt(run.level, 1, 0).solid).toBe(true);
  });

  test('sets lights and music', () => {
    const lights = [createLight({ x: 0.5, y: 0.5, tag: 'lamp' })];
    const off = { light: { tag: 'lamp', on: false } };
    const run = runWith(['S'], atStart(off, off, { music: '' }), { lights, music: 'dirge' });
    expect(musicOf(run)).toBe('dirge');
    play(run, 1);
    expect([run.world.state.flipped, musicOf(run)]).toEqual([['lamp'], '']);
  });

  test('shows no empty message, which would hold up the next', () => {
    const run = runWith(['S'], atStart({ say: '' }, { say: 'Hello' }));
    play(run, 1);
    expect([run.state.messages, messageLog(run)]).toEqual([['Hello'], ['Hello']]);
  });

  test('takes a kept item away by its variable', () => {
    const run = runWith(
      ['SA'],
      [...atStart({ give: 'candle' }), { on: 'use', tag: 'altar', do: [{ add: { candle: -1 } }] }],
    );
    play(run, 1);
    expect(inventoryOf(run)).toMatchObject([{ item: 'candle', name: 'Candle', count: 1 }]);
    press(run);
    expect(inventoryOf(run)).toEqual([]);
  });

  test('on an exit chooses the next level by its first goTo, but not in an older run', () => {
    const first = levelOf(['Se'], { e: { exit: true, tag: 'way' } });
    first.triggers = [{ on: 'enter', tag: 'way', do: [{ goTo: 'Last' }, { goTo: 'Next' }] }];
    const levels = [first, ...['Next', 'Last'].map((name) => levelWith(['S'], [], { name }))];
    const stages = [true, false].map((exitsFollowGoTo) => {
      const run = startRun(levels);
      Object.assign(run.mechanics, { player: { ...run.mechanics.player, exitsFollowGoTo } });
      play(run, 30, { forward: 1 });
      runActions(run, [{ goTo: 'Last' }]);
      play(run, 1, { proceed: true });
      return run.state.stage;
    });
    expect(stages).toEqual([2, 1]);
  });

  test('goes to a level by its name, with variables that a restart puts back as they came', () => {
    const levels = [
      levelWith(['S'], atStart(...count(), { goTo: 'Last' })),
      levelWith(['S'], []),
      levelWith(['S'], atStart(...count(), { wait: 1 }, { finish: true }), { name: 'Last' }),
    ];
    const run = startRun(levels);
    play(run, 5, { proceed: true });
    play(run, 1, { restart: true });
    play(run, 70);
    expect([run.state.stage, variableOf(run, 'n'), outcomeOf(run)]).toEqual([2, 2, 'won']);
    const again = startRun(levels, arrivalOf(run));
    expect([again.state.stage, again.state.tally.stage, variableOf(again, 'n')]).toEqual([2, 2, 1]);
  });
});

test.each([
  [{ on: 'strat', do: [] }, 'triggers.0.on is not an event. Did you mean "start"?'],
  [{ on: 'start' }, 'triggers.0.do must be a list.'],
  [{ on: 'start', do: [{ say: 'a', add: { n: 1 } }] }, 'triggers.0.do.0 must have one field.'],
  [{ on: 'start', do: [], else: [{ spwan: {} }] }, 'triggers.0.else.0.spwan is not an action.'],
  [{ on: 'start', do: [{ change: { tag: 'a', to: { floor: 1 } } }] }, 'change.to must be a tile'],
  [
    { on: 'start', do: [{ dialogue: { text: '?', choices: [{ text: 'a', do: [{}] }] } }] },
    'triggers.0.do.0.dialogue.choices.0.do.0 must have one field.',
  ],
])('a run does not start with a trigger of the wrong shape: %j', (trigger, message) => {
  expect(() => runWith(['S'], [trigger])).toThrow(message);
});

describe('a dialogue', () => {
  const dialogue = {
    speaker: 'Monk',
    text: 'Well?',
    choices: [
      { text: 'Hidden', if: { n: 1 } },
      { text: 'Tell me', do: [{ page: { text: 'A tale' } }, { say: 'told' }] },
      { text: 'Bye' },
    ],
  };
  const open = () => {
    const run = runWith(
      ['S..'],
      [...atStart({ dialogue }, { say: 'after' }), ...atStart({ say: 'other' })],
    );
    play(run, 1);
    return run;
  };

  test('stops the game until one of the answers on offer is chosen', () => {
    const run = open();
    const reading = readingOf(run);
    expect(reading).toEqual({ speaker: 'Monk', text: 'Well?', choices: ['Tell me', 'Bye'] });
    for (const choice of [0, 3, -1, Number.NaN]) play(run, 5, { forward: 1, choice });
    expect([run.player.x, run.recording.ticks]).toEqual([0.5, 1]);
    expect(readingOf(run)).toBe(reading);
  });

  test('runs its answer, then the rest of its list, then what else was due', () => {
    const run = open();
    play(run, 1, { choice: 1 });
    expect(readingOf(run)).toEqual({ text: 'A tale', choices: [] });
    play(run, 1, { choice: 9 });
    expect([readingOf(run), messageLog(run)]).toEqual([undefined, ['told', 'after', 'other']]);
  });
});

describe('a program', () => {
  test('gets the actor that it spawns, and its event with the next step', () => {
    const run = runWith(['S..#'], []);
    expect(spawn(run, { type: 'medikit', x: 2.5, y: 0.5 })).toMatchObject({ role: 'item', x: 2.5 });
    expect(spawn(run, { type: 'medikit', x: 3.5, y: 0.5 })).toBeUndefined();
    expect(play(run, 2).map(({ type }) => type)).toEqual(['spawn']);
  });

  test.each([
    [{ sya: 'x' }, 'actions.1.sya is not an action. Did you mean "say"?'],
    [{ say: 'x', wait: 1 }, 'actions.1 must have one field.'],
    [{ wait: Number.NaN }, 'actions.1.wait must be a finite number'],
    [{ give: 'medkit' }, 'no item "medkit". Did you mean "medikit"?'],
    [{ spawn: { type: 'urm', x: 0.5, y: 0.5 } }, 'or picture "urm". Did you mean "urn"?'],
    [{ teleport: { x: 9, y: 0 } }, '9,0 is outside the 1×1 map.'],
    [
      { dialogue: { text: '', choices: [{ text: '', do: [{ hurt: 'x' }] }] } },
      'choices.0.do.0.hurt must',
    ],
  ])('is told of a faulty action, and none is run: %j', (action, message) => {
    const run = runWith(['S'], []);
    expect(() => runActions(run, [...count(), action])).toThrow(message);
    expect([variableOf(run, 'n'), run.recording.calls]).toEqual([0, []]);
  });
});
