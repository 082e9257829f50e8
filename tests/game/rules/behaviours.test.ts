import { describe, expect, test } from 'vitest';
import { hypot, moveBody } from '../../../src/engine/index.ts';
import { BUILTIN_RULES, bossOf, runActions } from '../../../src/game/rules/index.ts';
import { actorsOf, armedWith, play, runOf, TOUGH } from './scenes.ts';

/** A run with a monster `m` at `M`: an imp but for `row`. It faces the player unless `thing` says otherwise. */
function meet(rows, row, { thing, behaviours, ...options } = {}) {
  const legend = {
    M: { thing: { type: 'm', tag: 'm', angle: Math.PI, ...thing } },
    ...options.legend,
  };
  const rules = { monsters: { m: { like: 'imp', ...row } }, behaviours };
  const run = runOf(rows, { loadout: TOUGH, ...options, legend, rules });
  return [run, actorsOf(run, 'm')[0]];
}

/** The value of `read` after each of some ticks. */
function trace(run, ticks, read, fields) {
  return Array.from({ length: ticks }, () => read(play(run, 1, fields)));
}

const apart = (a, b) => hypot(a.x - b.x, a.y - b.y);
const FIELD = ['..........', '..........', 'S.....M...', '..........', '..........'];
const claws = [BUILTIN_RULES.monsters.imp.attacks[0]];

describe('a monster', () => {
  test('that is woken from a phase that begins in idle acts once in a tick', () => {
    const row = { health: 1000, flinch: 0, attacks: [], phases: [{ health: 1, state: 'idle' }] };
    const [run, monster] = meet(['S.M'], row, { loadout: armedWith('shotgun') });
    play(run, 5, { fire: true });
    const { age } = monster;
    play(run, 10);
    expect([monster.mode, monster.age - age]).toEqual(['chase', 10]);
  });

  test('that is awake is stepped with no copy of the list of the active', () => {
    const [run, monster] = meet(FIELD, {});
    play(run, 60);
    const { active } = run.state;
    play(run, 10);
    expect(active).toEqual([monster.id]);
    expect(run.state.active).toBe(active);
  });

  test('that patrols goes round its corridor until it sees the player', () => {
    const [run, monster] = meet(['S#...', '##.#.', '##.M.'], { behaviour: 'patrol' });
    const cells = new Set(
      trace(run, 900, () => `${Math.floor(monster.x)},${Math.floor(monster.y)}`),
    );
    expect([cells.size, monster.mode]).toEqual([8, 'idle']);
    runActions(run, [{ teleport: { x: 2.5, y: 0.5 } }]);
    expect(play(run, 600).filter(({ type }) => type === 'alert')).toHaveLength(1);
    expect(run.state.active).toEqual([monster.id]);
  });

  test('that wanders stays out of lava', () => {
    const [run, monster] = meet(['S#...~~', '##.M.~~', '##...~~'], { behaviour: 'wanderer' });
    expect(Math.max(...trace(run, 1500, () => monster.x))).toBeLessThan(5);
    expect(monster.walked).toBeGreaterThan(5);
  });

  test('that guards shoots from where it stands', () => {
    const [run, monster] = meet(FIELD, { behaviour: 'guard' });
    play(run, 400);
    expect([monster.walked, run.player.health < TOUGH.health]).toEqual([0, true]);
  });

  test('that is a coward runs away and never attacks', () => {
    const [run, monster] = meet(['S..M........'], { behaviour: 'coward' });
    play(run, 400);
    expect([monster.x > 6.5, run.player.health]).toEqual([true, TOUGH.health]);
  });

  test('that skirmishes fires in bursts, and flees when it is hurt', () => {
    const [run, monster] = meet(['S.....M.......'], { like: 'gunner', flinch: 1 });
    const shots = trace(run, 200, (events) => events.some(({ type }) => type === 'attack'));
    const first = shots.indexOf(true);
    expect([0, 9, 18, 27].map((later) => shots[first + later])).toEqual([true, true, true, false]);
    const before = monster.x;
    play(run, 1, { fire: true });
    play(run, 60);
    expect(monster.x).toBeGreaterThan(before + 1);
  });

  test('that flies crosses a pit that stops a walker, and falls when it dies', () => {
    const rows = ['S.___.M'];
    const [ground, walker] = meet(rows, { attacks: claws });
    const [air, flier] = meet(rows, { attacks: claws, flies: true });
    for (const run of [ground, air]) play(run, 400);
    expect([walker.x > 4.9, flier.x < 2, flier.z > 0.15]).toEqual([true, true, true]);
    expect(air.player.health).toBeLessThan(TOUGH.health);
    play(air, 200, { fire: true });
    expect([flier.mode, flier.z]).toEqual(['dead', 0]);
  });

  test.each(['wisp', 'leviathan', 'forgemaster'])(
    'such as the %s comes through a low door',
    (like) => {
      const legend = { d: { door: { texture: 'door' }, ceiling: 1 } };
      const [run, monster] = meet(
        ['S.#..', '..d..', '..#.M'],
        { like, attacks: claws, standOff: 0 },
        { legend },
      );
      runActions(run, [{ wake: 'm' }]);
      play(run, 700);
      expect(monster.x).toBeLessThan(2);
    },
  );

  test('that charges hits a player who stands, and misses one who steps aside', () => {
    const harmIf = (strafe) => {
      const [run, monster] = meet(FIELD, { like: 'hound' });
      while (monster.mode !== 'charge' && run.recording.ticks < 300) play(run, 1);
      expect(monster.mode).toBe('charge');
      while (monster.mode === 'charge') play(run, 1, { strafe });
      return TOUGH.health - run.player.health;
    };
    expect([harmIf(0) > 0, harmIf(1)]).toEqual([true, 0]);
  });

  test('that leaps leaves the ground', () => {
    const [run, monster] = meet(FIELD, { like: 'spider' });
    expect(Math.max(...trace(run, 400, () => monster.z))).toBeGreaterThan(0.25);
  });

  test('that summons has no more than its most at once, and they are no kills', () => {
    const summons = { ...claws[0], range: 20, pellets: 2, summon: { type: 'spider', most: 3 } };
    const [run] = meet(FIELD, { attacks: [summons], speed: 0, health: 1e6 });
    const alive = () => actorsOf(run, 'spider').filter(({ health }) => health > 0).length;
    expect(Math.max(...trace(run, 400, alive))).toBe(3);
    expect(
      play(run, 500, { fire: true, turn: 0.07, look: -0.01 }).some(({ type }) => type === 'death'),
    ).toBe(true);
    expect(run.state.tally.kills).toEqual({ found: 0, total: 1 });
  });

  test.each([
    ['at the edge of a step', { floor: -0.2 }, 0.35],
    ['on a lift that has risen', { lift: { to: 0.2 }, tag: 'hoist' }, 0],
  ])('that summons %s puts them on the ground, at their usual size', (_, tile, aside) => {
    const summons = { ...claws[0], range: 20, summon: { type: 'spider', most: 1 } };
    const legend = { M: { ...tile, thing: { type: 'm', angle: Math.PI } } };
    const [run, monster] = meet(FIELD, { attacks: [summons], speed: 0 }, { legend });
    moveBody(run.world, monster, aside, 0);
    runActions(run, [{ work: 'hoist' }]);
    play(run, 120);
    const [spider] = actorsOf(run, 'spider');
    expect([spider.lift, spider.height]).toEqual([undefined, BUILTIN_RULES.monsters.spider.height]);
  });

  test('follows a table of its own, by variables and by its health', () => {
    const states = {
      idle: { when: [{ if: { bell: 1 }, next: 'constructor' }] },
      constructor: { sound: 'gong', when: [{ health: 0.9, next: 'chase' }] },
      pain: { ticks: 1, next: 'constructor' },
    };
    const behaviours = { own: { like: 'hunter', states } };
    const [run, monster] = meet(
      ['S..M'],
      { behaviour: 'own' },
      { behaviours, thing: { angle: 0 } },
    );
    play(run, 30);
    runActions(run, [{ set: { bell: 1 } }]);
    expect(play(run, 30)).toMatchObject([{ type: 'sound', of: 'gong', x: 3.5 }]);
    expect(monster.mode).toBe('constructor');
    play(run, 1, { fire: true });
    expect(trace(run, 20, () => monster.mode)).toContain('chase');
  });

  test.each(Object.keys(BUILTIN_RULES.monsters).filter((type) => type !== 'monk'))(
    'such as the %s harms a player who stands, and can be killed',
    (like) => {
      const [run, monster] = meet(
        FIELD,
        { like },
        { loadout: armedWith('staff', { ...TOUGH, ammo: Infinity }) },
      );
      play(run, 600);
      expect(run.player.health).toBeLessThan(TOUGH.health);
      for (let tick = 0; tick < 4000 && monster.health > 0; tick++) {
        const turn =
          Math.atan2(monster.y - run.player.y, monster.x - run.player.x) - run.player.angle;
        play(run, 1, { fire: true, turn });
      }
      expect(run.state.tally.kills).toEqual({ found: 1, total: 1 });
    },
  );
});

describe('a boss', () => {
  test('shows its health while it is awake, and changes its attacks with each phase', () => {
    const shot = (sound) => [{ ...claws[0], range: 20, sound }];
    const phases = [
      { health: 0.7, attacks: shot('second'), state: 'roar' },
      { health: 0.4, speed: 0 },
    ];
    const row = { name: 'Big', boss: true, health: 100, flinch: 0, attacks: shot('first'), phases };
    const [run, monster] = meet(['S.....M'], row);
    const soundsAfter = (health) => {
      while (monster.health > health) play(run, 1, { fire: true });
      return [
        ...new Set(
          play(run, 200)
            .filter(({ type }) => type === 'attack')
            .map(({ of }) => of),
        ),
      ];
    };
    expect(bossOf(run)).toBeUndefined();
    expect([100, 70, 40].map(soundsAfter)).toEqual([['first'], ['second'], ['second']]);
    expect(bossOf(run)).toEqual({ name: 'Big', health: monster.health, most: 100 });
    soundsAfter(0);
    expect(bossOf(run)).toBeUndefined();
  });
});

describe('a friend', () => {
  test.each([false, true])('cannot be harmed and is no kill, solid or not: %s', (solid) => {
    const [run, monk] = meet(
      ['S...M#'],
      { like: 'monk' },
      { thing: { solid }, loadout: armedWith('launcher', TOUGH) },
    );
    play(run, 200, { fire: true });
    expect([monk.health, monk.x, run.state.tally.kills.total]).toEqual([100, 4.5, 0]);
  });

  test('follows when it is told to, and fights for the player', () => {
    const [run, monk] = meet(['MS........', '..........'], { like: 'monk' });
    runActions(run, [{ order: { tag: 'm', state: 'follow' } }]);
    play(run, 100, { forward: 1 });
    play(run, 100);
    expect(apart(monk, run.player)).toBeLessThan(1.4);
    runActions(run, [{ spawn: { type: 'zombie', x: 1.5, y: 1.5 } }]);
    play(run, 500);
    expect(run.state.tally.kills).toEqual({ found: 1, total: 1 });
  });
});
