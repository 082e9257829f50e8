import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BUILTIN_TEXTURES } from '../../../src/art/index.ts';
import { listBuiltinSounds } from '../../../src/art/sound-names.ts';
import {
  ammoOf,
  BUILTIN_RULES,
  createPack,
  createRules,
  findRuleFaults,
  keyOf,
  referencesOfRules,
  soundsOf,
  startRun,
  texturesOfStage,
} from '../../../src/game/rules/index.ts';
import { ROW_SCHEMAS } from '../../../src/game/rules/schema.ts';
import { levelOf } from '../../engine/sim/sketch.ts';
import { actorsOf, armedWith, play, runOf, TOUGH } from './scenes.ts';

const thing = (type, fields) => ({ thing: { type, ...fields } });

describe('a row', () => {
  test('starts from its like, in any order, and null takes a field away', () => {
    const { monsters } = createRules({
      monsters: {
        c: { like: 'b', drop: null, glow: { radius: 1 } },
        b: { like: 'zombie', health: 5, glow: { color: '#ff8000', radius: 3, intensity: 1 } },
        zombie: { speed: 9 },
      },
    });
    const { drop: _, ...zombie } = BUILTIN_RULES.monsters.zombie;
    const glow = { color: 0xff8000, radius: 1, intensity: 1 };
    expect(monsters.c).toEqual({ ...zombie, like: 'b', health: 5, speed: 9, glow });
  });

  test.each([
    [
      { monsters: { a: { like: 'ipm' } } },
      'monsters.a.like is "ipm", and monsters has no such row. Did you mean "imp"?',
    ],
    [
      { monsters: { a: { like: 'imp', helth: 1 } } },
      'monsters.a.helth is not a field. Did you mean "health"?',
    ],
    [
      { monsters: { a: { like: 'b' }, b: { like: 'a' } } },
      'monsters.b.like is "a", which leads back to "b".',
    ],
    [
      { monsters: { a: { like: 'toString' } } },
      'monsters.a.like is "toString", and monsters has no such row.',
    ],
    [
      { monsters: { imp: { behaviour: 'patrl' } } },
      'monsters.imp.behaviour is "patrl", and behaviours has no such row. Did you mean "patrol"?',
    ],
    [
      { monsters: { imp: { health: null } } },
      'monsters.imp.health must be a finite number, 0 or more, not null.',
    ],
    [
      { behaviours: { hunter: { like: 'hunter', states: { pain: { next: 'chace' } } } } },
      'behaviours.hunter.states.pain.next is "chace", and its behaviour has no such state. Did you mean "chase"?',
    ],
    [{ behaviours: { a: { states: { idle: {} } } } }, 'behaviours.a.states has no chase.'],
    [{ item: {} }, 'The rules have no table "item". Did you mean "items"?'],
  ])('with a fault is told by its path: %j', (rules, message) => {
    expect(findRuleFaults(rules)[0].message).toBe(message);
    expect(() => runOf(['S'], { rules })).toThrow(message);
  });

  test('of a program may carry fields of its own, and its weapon has the key after the first four', () => {
    const rules = {
      weapons: { wand: { ...BUILTIN_RULES.weapons.pistol, carried: false, price: 3 } },
    };
    const run = runOf(['S.b'], { rules, loadout: { weapons: ['wand', 'knife'] } });
    play(run, 20, { weapon: 5 });
    expect(run.rules.weapons[run.player.weapon].price).toBe(3);
  });

  test('has its own sounds, and else those of its like', () => {
    const run = runOf(['S'], {
      rules: { monsters: { ghost: { like: 'imp', sounds: { alert: 'moan' } } } },
    });
    const names = (type) => soundsOf(run, { type, of: 'ghost' });
    expect(names('alert')[0]).toBe('moan');
    expect(names('death')).toEqual(['death ghost', 'death imp', 'death']);
  });

  test('that is built in names only pictures and sounds that are', () => {
    const pictures = BUILTIN_TEXTURES.map(({ name }) => name);
    const sounds = listBuiltinSounds();
    const lacks = ({ refers, name }) =>
      (refers === 'texture' && !pictures.includes(name)) ||
      (refers === 'sound' && ![name, `attack ${name}`].some((each) => sounds.includes(each)));
    expect(findRuleFaults(BUILTIN_RULES)).toEqual([]);
    // The pistol's is the plain sound of an attack.
    expect([
      ...new Set(
        referencesOfRules(BUILTIN_RULES)
          .filter(lacks)
          .map(({ name }) => name),
      ),
    ]).toEqual(['pistol']);
    const types = [BUILTIN_RULES.monsters, BUILTIN_RULES.items].flatMap(Object.entries);
    expect(types.filter(([type, { texture = type }]) => !pictures.includes(texture))).toEqual([]);
  });
});

describe('a pack', () => {
  test('can have an unarmed player, a key of any name and a monster like another', () => {
    const legend = {
      k: thing('cellar-key'),
      C: { door: { texture: 'door', key: 'cellar' } },
      g: thing('ghost'),
    };
    const run = startRun(
      createPack({
        levels: [levelOf(['SkC.s#g'], legend)],
        rules: {
          monsters: { ghost: { like: 'imp', health: 10 } },
          items: { 'cellar-key': { message: 'A cold key', key: 'cellar', texture: 'red-key' } },
        },
        player: { weapons: [] },
      }),
    );
    const events = play(run, 20, { forward: 1, fire: true, cycle: 1, weapon: 1 });
    expect([events.map(({ type }) => type), run.player.weapon]).toEqual([['pickup'], '']);
    expect(keyOf(run, 'cellar')).toMatchObject({ name: 'cellar key', texture: 'red-key' });
    expect(texturesOfStage(run)).toEqual(
      expect.arrayContaining(['imp', 'imp-walk', 'hud-shotgun']),
    );
    expect(texturesOfStage(run)).not.toContain('hud-pistol');
    play(run, 120, { forward: 1, use: true, keepWeapon: true });
    expect(run.player.weapon).toBe('shotgun');
  });

  test("sets the player's speed, full health and first items", () => {
    const player = { speed: 1.5, health: 20, items: ['helmet', 'red-key'] };
    const run = startRun(createPack({ levels: [levelOf(['Sm..'])], player }));
    play(run, 60, { forward: 1 });
    expect(run.player).toMatchObject({
      x: expect.closeTo(2),
      health: 20,
      armour: 25,
      keys: ['red'],
    });
    expect(actorsOf(run, 'medikit')).toHaveLength(1);
  });

  test.each([
    [{ weapons: ['pistl'] }, {}, 'The rules have no weapon "pistl". Did you mean "pistol"?'],
    [{ items: ['lanturn'] }, {}, 'The rules have no item "lanturn". Did you mean "lantern"?'],
    [{ health: 0 }, {}, "A player's health"],
    [{}, { stage: 1 }, 'The stage is from 0 to 0, not 1.'],
    [{}, { variables: { n: 'x' } }, 'The variable "n" is a finite number, not "x".'],
  ])('does not start with %j and %j', (player, options, message) => {
    expect(() => startRun(createPack({ levels: [levelOf(['S'])], player }), options)).toThrow(
      message,
    );
  });

  test('has a thing only on its difficulties', () => {
    const legend = { H: thing('imp', { difficulties: ['hard'] }) };
    const kills = (difficulty) => runOf(['S.HZ'], { legend, difficulty }).state.tally.kills.total;
    expect(['easy', 'normal', 'hard'].map(kills)).toEqual([1, 1, 2]);
  });
});

describe('ammo', () => {
  const afterShot = (row) => {
    const run = runOf([row], { legend: { e: thing('shells') } });
    play(run, 40, { forward: 1 });
    play(run, 30, { fire: true });
    return [ammoOf(run), ammoOf(run, 'shells')];
  };

  test('is all of one kind in a game with no shells', () => {
    expect(afterShot('Ss#.')).toEqual([38, 0]);
  });

  test("is the shotgun's own in a game that has shells anywhere", () => {
    expect(afterShot('Ss#e')).toEqual([30, 4]);
  });

  test('of a kind that is full stays on the floor', () => {
    const run = runOf(['Sqq'], {
      legend: { q: thing('bolts') },
      loadout: { stock: { bolts: 28 } },
    });
    play(run, 60, { forward: 1 });
    expect([ammoOf(run, 'bolts'), actorsOf(run, 'bolts').length]).toEqual([30, 1]);
  });
});

describe('in a fight', () => {
  const still = { like: 'brute', speed: 0, attacks: [], health: 1000 };
  const harms = (row, weapon, monster) => {
    const rules = {
      monsters: { m: { ...still, ...monster } },
      weapons: { w: { like: 'pistol', spread: 0, shove: 0, ...weapon } },
    };
    const run = runOf(row, {
      rules,
      legend: { M: thing('m') },
      loadout: armedWith('w', { ammo: Infinity }),
    });
    play(run, 1, { fire: true });
    play(run, 60);
    return actorsOf(run, 'm').map(({ health }) => 1000 - health);
  };
  const hurt = (list) => list.map((harm) => harm > 0);

  test.each([undefined, 'quarrel'])(
    'a shot passes through as many as it pierces: %s',
    (projectile) => {
      expect(hurt(harms(['S.MMMM'], { pierce: 2, projectile }))).toEqual([true, true, true, false]);
    },
  );

  test('a blast harms those beside the one that is hit', () => {
    expect(hurt(harms(['S...M', '....M'], { blast: { damage: 50, radius: 2 } }))).toEqual([
      true,
      true,
    ]);
  });

  test("a monster's armour turns a bullet, but not one that pierces", () => {
    const [plain] = harms(['S.M'], { damage: 100 });
    expect(harms(['S.M'], { damage: 100 }, { armour: 0.5 })).toEqual([Math.ceil(plain / 2)]);
    expect(harms(['S.M'], { damage: 100, pierce: 1 }, { armour: 0.5 })).toEqual([plain]);
  });

  test("the player's armour takes half of each wound while it lasts", () => {
    const lost = (armour) => {
      const run = runOf(['SB'], { loadout: { ...TOUGH, armour } });
      play(run, 600);
      return TOUGH.health - run.player.health;
    };
    expect(lost(20)).toBe(lost(0) - 20);
    expect(lost(1000) / lost(0)).toBeCloseTo(0.5, 1);
  });

  test('a homing shot finds a player who has stepped aside', () => {
    const isHit = (homing) => {
      const rules = {
        projectiles: { fireball: { homing, speed: 3 } },
        monsters: { imp: { speed: 0 } },
      };
      const run = runOf(['S......I', '........', '........'], { rules });
      while (run.state.shots.length === 0) play(run, 1);
      play(run, 30, { strafe: 1 });
      return play(run, 110).some(({ type }) => type === 'hurt');
    };
    expect([isHit(0), isHit(2)]).toEqual([false, true]);
  });

  test('a player who aims by hand misses what is above the line of sight', () => {
    const isHit = (manualAim) => {
      const run = runOf(['S....U'], { legend: { U: { floor: 1, ...thing('brute') } } });
      return play(run, 1, { fire: true, manualAim }).some(({ type }) => type === 'hit');
    };
    expect([isHit(false), isHit(true)]).toEqual([true, false]);
  });

  test('a player can keep the weapon in hand on finding another', () => {
    const run = runOf(['Ss#b']);
    play(run, 60, { forward: 1, keepWeapon: true });
    expect(run.player).toMatchObject({ weapon: 'pistol', weapons: ['knife', 'pistol', 'shotgun'] });
  });
});

describe('the page of rules', () => {
  const page = readFileSync('docs/rules.md', 'utf8');

  test('has examples that are sound rows', () => {
    const [rows, own] = [...page.matchAll(/```json\n(.*?)```/gs)].map(([, text]) =>
      JSON.parse(text),
    );
    expect(findRuleFaults({ ...rows, behaviours: { own } })).toEqual([]);
  });

  test('names every field of a row, and every built-in monster, weapon, item and behaviour', () => {
    const fieldsOf = ({ wrapped, item, value, entries = {} }) => [
      ...Object.keys(entries),
      ...[wrapped, item, value, ...Object.values(entries)].filter(Boolean).flatMap(fieldsOf),
    ];
    const { monsters, weapons, items, behaviours } = BUILTIN_RULES;
    const names = [
      ...Object.values(ROW_SCHEMAS).flatMap(fieldsOf),
      ...[monsters, weapons, items, behaviours].flatMap(Object.keys),
    ];
    expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
  });
});

test('weapons of a game keep their declared order, though one has the name of a built-in one', () => {
  const { order: _, ...own } = createRules().weapons.staff;
  const { weapons } = createRules({ weapons: { wand: own, staff: own, repeater: { ticks: 9 } } });
  const first = ['knife', 'pistol', 'shotgun', 'launcher'];
  expect(Object.keys(weapons)).toEqual([...first, 'wand', 'staff', 'repeater', 'crossbow']);
});
