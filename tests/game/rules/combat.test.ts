import { describe, expect, test } from 'vitest';
import { openShareAt, placeBody } from '../../../src/engine/index.ts';
import { wake } from '../../../src/game/rules/combat.ts';
import { BUILTIN_RULES, createRules, messageOf } from '../../../src/game/rules/index.ts';
import { actorsOf, armedWith, play, runOf, TOUGH } from './scenes.ts';

/** A monster that stands and takes it. */
const DUMMY = { health: 1000, speed: 0, radius: 0.3, height: 0.8, flinch: 0, attacks: [] };
const RANGE = {
  rules: { monsters: { dummy: DUMMY } },
  legend: {
    d: { thing: { type: 'dummy', angle: Math.PI } },
    h: { floor: 1.5, thing: { type: 'dummy', x: 4.2 } },
    p: { floor: -1, thing: { type: 'dummy' } },
    i: { thing: { type: 'imp' } },
    q: { floor: -0.3, thing: { type: 'barrel' } },
    w: { floor: 0.9 },
    g: { thing: { type: 'dummy', scale: 2 } },
  },
};

/** The harm that one attack with a weapon does to the dummy. */
function harmOf(weapon, rows) {
  const run = runOf(rows, { ...RANGE, loadout: armedWith(weapon) });
  play(run, 20);
  play(run, 1, { fire: true });
  play(run, 90);
  return DUMMY.health - actorsOf(run, 'dummy')[0].health;
}

const typesOf = (events) => events.map(({ type }) => type);

describe('weapons', () => {
  test('the knife reaches only what is next to the player', () => {
    expect(harmOf('knife', ['Sd'])).toBeGreaterThan(15);
    expect(harmOf('knife', ['S.d'])).toBe(0);
  });

  test('the knife kills an imp from behind with one blow, and wakes no other', () => {
    const run = runOf(['Si.i'], { ...RANGE, loadout: armedWith('knife') });
    play(run, 60, { fire: true });
    expect(actorsOf(run, 'imp').map(({ mode }) => mode)).toEqual(['dead', 'idle']);
  });

  test('the pistol hits at once, and a rocket takes its time', () => {
    const wounded = ['pistol', 'launcher'].map((weapon) => {
      const run = runOf(['S.......d'], { ...RANGE, loadout: armedWith(weapon) });
      play(run, 1, { fire: true });
      return actorsOf(run, 'dummy')[0].health < DUMMY.health;
    });
    expect(wounded).toEqual([true, false]);
    expect(harmOf('launcher', ['S.......d'])).toBeGreaterThan(110);
  });

  test('the shotgun does most at close range', () => {
    expect(harmOf('shotgun', ['S.d'])).toBeGreaterThan(60);
    expect(harmOf('shotgun', ['S..........d'])).toBeLessThan(30);
  });

  test.each(['pistol', 'shotgun', 'launcher'])('the %s aims up and down by itself', (weapon) => {
    expect(harmOf(weapon, ['S...h'])).toBeGreaterThan(0);
    expect(harmOf(weapon, ['S___p'])).toBeGreaterThan(0);
  });

  test("a shot is bent to a monster above, and not to a barrel at the player's feet", () => {
    expect(harmOf('pistol', ['Sq..h'])).toBeGreaterThan(0);
  });

  test('a monster that is drawn larger is hit where it is drawn', () => {
    expect([harmOf('pistol', ['S.wd']), harmOf('pistol', ['S.wg'])].map(Math.sign)).toEqual([0, 1]);
  });

  test.each(['D', '#', 'P'])('no weapon harms what is behind %s', (mark) => {
    for (const weapon of Object.keys(BUILTIN_RULES.weapons)) {
      expect(harmOf(weapon, [`S${mark}d`])).toBe(0);
    }
  });

  test('the fastest projectile hits a thin door, and a monster at point-blank range', () => {
    const rocket = { ...BUILTIN_RULES.projectiles.rocket, speed: 500, blast: undefined };
    const options = { rules: { ...RANGE.rules, projectiles: { rocket } }, legend: RANGE.legend };
    for (const [row, x, struck] of [
      ['S..Dd', 0.5, false],
      ['SDd', 1.26, false],
      ['Sd', 0.95, true],
    ]) {
      const run = runOf([row], { ...options, loadout: armedWith('launcher') });
      placeBody(run.world, run.player, x, 0.5);
      const impact = play(run, 1, { fire: true }).find(({ type }) => type === 'impact');
      expect(impact.x).toBeLessThan(row.search(/[Dd]/) + 0.5);
      expect(actorsOf(run, 'dummy')[0].health < DUMMY.health).toBe(struck);
    }
  });

  test('a rocket at a near wall hurts the player', () => {
    const run = runOf(['S#b'], { loadout: armedWith('launcher') });
    play(run, 10, { fire: true });
    expect(run.player.health).toBeLessThan(70);
  });

  test('a weapon spends ammo, and with none the player draws the knife until more is found', () => {
    const run = runOf(['Sa'], { loadout: { ammo: 2 } });
    const fired = play(run, 70, { fire: true }).filter(({ type }) => type === 'fire');
    expect(fired.map(({ of }) => of)).toEqual(['pistol', 'pistol', 'knife']);
    play(run, 60, { forward: 1 });
    expect(run.player.weapon).toBe('pistol');
  });

  test('a weapon is chosen by number or in turn, among those that the player has', () => {
    const run = runOf(['Sl']);
    const choose = (command) => {
      play(run, 1, command);
      play(run, 30);
      return run.player.weapon;
    };
    expect([{ weapon: 3 }, { weapon: 1 }, { cycle: -1 }].map(choose)).toEqual([
      'pistol',
      'knife',
      'pistol',
    ]);
    play(run, 40, { forward: 1 });
    expect([{}, { cycle: 1 }, { weapon: 9 }].map(choose)).toEqual(['launcher', 'knife', 'knife']);
  });
});

describe('barrels', () => {
  test('are round obstacles', () => {
    const run = runOf(['...', 'Sb.', '...']);
    play(run, 60, { forward: 1 });
    expect(run.player.x).toBeCloseTo(1.01);
    placeBody(run.world, run.player, 0.5, 1.4);
    play(run, 90, { forward: 1 });
    expect(run.player.x).toBeGreaterThan(2);
  });

  test('explode, set each other off and kill what is near', () => {
    const run = runOf(['S...b.b.bI.']);
    play(run, 1, { fire: true });
    play(run, 90);
    expect([actorsOf(run, 'barrel'), run.state.tally.kills.found]).toEqual([[], 1]);
  });

  test.each(['#', 'D', '|'])('do no harm through %s', (mark) => {
    const run = runOf([`S...b${mark}b`]);
    play(run, 1, { fire: true });
    play(run, 90);
    expect(actorsOf(run, 'barrel')).toMatchObject([{ x: 6.5, health: 10 }]);
  });
});

describe('monsters', () => {
  test('idle until they see the player', () => {
    const modes = ['S...I', 'S.|.I', 'S.D.I', 'S...i', 'Si'].map((row) => {
      const run = runOf([row], RANGE);
      play(run, 15);
      return actorsOf(run, 'imp')[0].mode === 'idle';
    });
    expect(modes).toEqual([false, false, true, true, false]);
  });

  test('hear a shot round a corner, but not through a shut door', () => {
    const run = runOf(['S...', 'D##.', 'Z#Z.']);
    play(run, 1, { fire: true });
    expect(actorsOf(run, 'zombie').map(({ mode }) => mode)).toEqual(['idle', 'chase']);
  });

  /** The gap between the player and a monster that has hunted them for a while. */
  function hunt(type, rows) {
    const run = runOf(rows, {
      legend: { M: { thing: { type } }, S: { floor: rows.join().includes('3') ? 1 : 0 } },
      loadout: TOUGH,
    });
    const [monster] = actorsOf(run, type);
    wake(run, monster);
    play(run, 1500);
    return { run, monster, gap: Math.hypot(monster.x - run.player.x, monster.y - run.player.y) };
  }

  describe.each(['imp', 'brute'])('the %s', (type) => {
    test.each([
      ['round corners', ['S#...', '.#.#.', '...#M']],
      ['up steps', ['S4321', '####.', 'M....']],
      ['through doors', ['S.#.M', '#.D.#', '#####']],
      ['round bars and pillars', ['S.|.M', '..o..', '.....']],
    ])('finds its way %s', (_, rows) => {
      expect(hunt(type, rows).gap).toBeLessThan(1.4);
    });
  });

  test('open no locked door, and walk into no lava', () => {
    expect(openShareAt(hunt('imp', ['S.R.M']).run.world, 2, 0)).toBe(0);
    expect(hunt('imp', ['S.~.M']).monster.x).toBeGreaterThan(3);
  });

  test('in a crowd all get through one door', () => {
    const run = runOf(['.....#III', 'S....DIII', '.....#III'], { loadout: TOUGH });
    for (const imp of actorsOf(run, 'imp')) wake(run, imp);
    play(run, 1500);
    expect(actorsOf(run, 'imp').filter(({ x }) => x > 5.5)).toEqual([]);
  });

  test.each(['I', 'Z', 'B'])(
    '%s winds up for a third of a second or more before it hurts',
    (mark) => {
      for (const row of [`S${mark}`, `S....${mark}`]) {
        const run = runOf([row]);
        const ticks = {};
        for (let tick = 0; !ticks.hurt; tick++) {
          for (const { type } of play(run, 1)) ticks[type] ??= tick;
        }
        expect(ticks.hurt - ticks['wind-up']).toBeGreaterThanOrEqual(20);
      }
    },
  );

  test('a fireball is dodged by stepping aside', () => {
    const run = runOf(['S.......I', '.........']);
    while (run.state.shots.length === 0) play(run, 1);
    expect(typesOf(play(run, 70, { strafe: 1 }))).toContain('impact');
    expect(run.player.health).toBe(100);
  });

  test('hurt more on each harder difficulty, and kill', () => {
    const lives = ['easy', 'normal', 'hard'].map((difficulty) => {
      const run = runOf(['SI'], { difficulty });
      play(run, 3000);
      expect(run.state).toMatchObject({ phase: 'dead', active: [] });
      return run.state.tally.ticks;
    });
    expect(lives[0]).toBeGreaterThan(lives[1] * 1.5);
    expect(lives[1]).toBeGreaterThan(lives[2] * 1.3);
  });

  test('die, drop what they carry, and leave a body that is no obstacle', () => {
    const run = runOf(['S.Z..']);
    expect(typesOf(play(run, 30, { fire: true }))).toContain('death');
    play(run, 100, { forward: 1 });
    expect([actorsOf(run, 'zombie')[0].mode, run.player.x > 4]).toEqual(['dead', true]);
    expect(messageOf(run)).toBe('Picked up a clip');
  });

  test.each([
    ['#', 4],
    ['D', 4.5],
    ['1', 4],
  ])('killed against %s, lie clear of it', (mark, surface) => {
    const run = runOf([`S..Z${mark}.`], { loadout: armedWith('launcher') });
    const [zombie] = actorsOf(run, 'zombie');
    placeBody(run.world, zombie, surface - zombie.radius, 0.27);
    play(run, 1, { fire: true });
    play(run, 90);
    expect([zombie.mode, zombie.z]).toEqual(['dead', 0]);
    expect(Math.min(surface - zombie.x, zombie.y)).toBeGreaterThan(0.46);
  });

  test('once dead, no longer keep a push wall from sliding', () => {
    const run = runOf(['...', 'SPZ'], { loadout: TOUGH });
    expect(typesOf(play(run, 1, { use: true }))).not.toContain('secret');
    const [zombie] = actorsOf(run, 'zombie');
    placeBody(run.world, run.player, 1.5, 0.5);
    play(run, 1, { turn: Math.PI / 4 });
    play(run, 90, { fire: true });
    placeBody(run.world, run.player, zombie.x, zombie.y);
    play(run, 1, { turn: -Math.PI / 4 });
    placeBody(run.world, run.player, 0.5, 1.5);
    expect(typesOf(play(run, 1, { use: true }))).toContain('secret');
  });
});

describe('added rules', () => {
  test('an item, a weapon and a monster are added as data', () => {
    const rules = {
      monsters: { dummy: { ...DUMMY, drop: 'gem' } },
      items: { gem: { message: 'A gem' }, rail: { message: 'A rail gun', weapon: 'rail' } },
      weapons: { rail: { ...BUILTIN_RULES.weapons.pistol, damage: 5000, carried: false } },
    };
    const run = runOf(['Se..d'], {
      rules,
      legend: { ...RANGE.legend, e: { thing: { type: 'rail' } } },
    });
    play(run, 40, { forward: 1 });
    play(run, 60, { forward: 1, fire: true });
    expect([run.player.weapon, run.state.messages.at(-1)]).toEqual(['rail', 'A gem']);
  });

  test.each([
    [{ monsters: { rat: { ...DUMMY, drop: 'cheese' } } }, 'monsters.rat.drop is "cheese"'],
    [{ monsters: { rat: { ...DUMMY, radius: 2 } } }, 'rat.radius must be above 0 and up to 0.5'],
    [{ monsters: { rat: { ...DUMMY, speed: '2' } } }, 'rat.speed must be a finite number'],
    [{ monsters: { rat: { ...DUMMY, drop: 'clipp' } } }, 'Did you mean "clip"?'],
    [{ monsters: { rat: 5 } }, 'monsters.rat must be an object'],
    [{ monsters: { rat: { ...DUMMY, attacks: [{ damage: 1 }] } } }, 'rat.attacks.0 has no range'],
    [{ items: { gem: { message: '', ammo: Number.NaN } } }, 'items.gem.ammo must be a finite'],
    [{ monster: { rat: DUMMY } }, 'no table "monster"'],
  ])('a row that cannot work is an error that names it', (rules, message) => {
    expect(() => createRules(rules)).toThrow(message);
  });

  test('a thing of any unknown type is a decoration', () => {
    const run = runOf(['Se'], { legend: { e: { thing: { type: 'constructor' } } } });
    expect(actorsOf(run, 'constructor')[0].role).toBe('decoration');
  });
});
