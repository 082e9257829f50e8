// Nothing reaches through what stops it, and nothing that moves is held up for good.

import { describe, expect, test } from 'vitest';
import {
  addBody,
  castRay,
  createBody,
  createThing,
  placeBody,
  removeBody,
} from '../../../src/engine/index.ts';
import { playRobot } from '../../../src/game/robot/index.ts';
import { attack, wake } from '../../../src/game/rules/combat.ts';
import { createView, hashOf, startRun, updateView } from '../../../src/game/rules/index.ts';
import { readSave, writeSave } from '../../../src/game/runs/index.ts';
import { levelOf } from '../../engine/sim/sketch.ts';
import { openFault } from '../../faults/open.ts';
import { actorsOf, armedWith, play, runOf, TOUGH } from './scenes.ts';

describe('a player who leans on', () => {
  test.each([
    ['bars', 1.5],
    ['a locked door', 2.5],
  ])('%s is not hurt through it', async (_, y) => {
    const run = startRun(await openFault('blow-through-door.json'));
    placeBody(run.world, run.player, 2.5, y);
    wake(run, actorsOf(run, 'imp')[0]);
    play(run, 1200, { forward: 1 });
    expect(run.player).toMatchObject({ x: expect.closeTo(3.26), health: 100 });
  });

  describe.each(['|', 'R'])('%s', (panel) => {
    test.each(['knife', 'pistol', 'shotgun', 'launcher'])(
      'hurts nothing behind it with the %s',
      (weapon) => {
        const run = runOf([`S${panel}.B`], { loadout: armedWith(weapon, TOUGH) });
        const [brute] = actorsOf(run, 'brute');
        wake(run, brute);
        play(run, 200, { forward: 1 });
        expect(brute.x - run.player.x).toBeLessThan(0.7);
        play(run, 300, { forward: 1, fire: true });
        expect(brute.health).toBe(220);
      },
    );
  });
});

test('a wide shot does not reach a body through the joint of two walls', () => {
  const run = runOf(['S#', '#I']);
  const [imp] = actorsOf(run, 'imp');
  placeBody(run.world, imp, 1.27, 1.27);
  const ray = { x: 0.5, y: 0.5, z: 0.5, angle: Math.PI / 4, girth: 0.3, ignore: run.player };
  expect(castRay(run.world, ray).kind).toBe('wall');
});

describe('a key is picked up', () => {
  test('not through the joint of two walls', async () => {
    const run = startRun(await openFault('key-through-corner.json'));
    play(run, 120, { forward: 1 });
    expect(run.player).toMatchObject({ x: expect.closeTo(1.75), keys: [] });
  });

  test.each([
    ['R', []],
    ['|', []],
    ['P', []],
    ['w', []],
    ['D', []],
    ['.', ['red']],
  ])('behind %s only if that is open', (mark, keys) => {
    const level = levelOf([`S${mark}.`], { w: { floor: 0.9, ceiling: 2 }, S: { ceiling: 0.8 } });
    level.things.push(createThing({ type: 'red-key', x: 'Pw'.includes(mark) ? 1.1 : 1.7, y: 0.5 }));
    const run = startRun(level);
    play(run, 60, { forward: 1 });
    expect(run.player.keys).toEqual(keys);
  });
});

test('a monster opens no door through the joint of two walls', () => {
  const run = runOf(['I#.', '#D.', '..S']);
  wake(run, actorsOf(run, 'imp')[0]);
  expect(play(run, 600).filter(({ type }) => type === 'door-open')).toEqual([]);
});

describe('a push wall', () => {
  async function pushedAtZombie(idleAt) {
    const run = startRun(await openFault('push-wall-stops-short.json'), { loadout: TOUGH });
    const [zombie] = actorsOf(run, 'zombie');
    placeBody(run.world, zombie, idleAt, 2.5);
    play(run, 1, { use: true });
    return { run, zombie, wall: run.state.world.pushWalls[0] };
  }

  test.each([4.3, 4.5, 4.9, 5.2])(
    'waits for a monster at %d to step aside, and goes on',
    async (x) => {
      const { run, wall } = await pushedAtZombie(x);
      play(run, 400);
      expect(wall).toMatchObject({ offset: 2, stopped: true });
      expect(playRobot(run)).toBeUndefined();
    },
  );

  test.each(['o', 'b', '|', 'R', 'Z'])(
    'goes on when the first way aside is taken by %s',
    (mark) => {
      const legend = { P: { push: { cells: 3 } } };
      const run = runOf([`###${mark}##`, 'SP.Z.#', '##X.##'], { legend, loadout: TOUGH });
      play(run, 1, { use: true });
      play(run, 900);
      expect(run.state.world.pushWalls).toMatchObject([{ offset: 3, stopped: true }]);
    },
  );

  test('is not stopped by what a monster drops, and does not bury it', async () => {
    const { run, zombie, wall } = await pushedAtZombie(4.5);
    const from = { x: 4.5, y: 1.5, z: 0.5, angle: Math.PI / 2 };
    attack(run, run.player, { damage: 999, range: 2, sound: '' }, from);
    expect(zombie.health).toBeLessThan(0);
    play(run, 200);
    expect(wall).toMatchObject({ offset: 2, stopped: true });
    play(run, 100, { forward: 1 });
    expect(run.player.ammo).toBe(33);
  });
});

test('a door that a switch is shutting does not open again for a player who runs up to it', async () => {
  const run = startRun(await openFault('unwinnable-switch.json'));
  const useFacing = (angle) => play(run, 1, { turn: angle - run.player.angle, use: true });
  useFacing(Math.PI / 2);
  play(run, 60);
  placeBody(run.world, run.player, 2.35, 0.75);
  useFacing(Math.atan2(0.25, -1.36));
  play(run, 1, { turn: -run.player.angle });
  play(run, 300, { forward: 1 });
  expect([run.state.world.flipped, run.player.x]).toEqual([[], expect.closeTo(4.26)]);
});

test('a lift carries what has its middle on it, and nothing else', async () => {
  const level = await openFault('item-over-lift.json');
  level.things.push(createThing({ type: 'barrel', x: 3.9, y: 1.3 }));
  level.things.push(createThing({ type: 'medikit', x: 1.95, y: 1.1 }));
  const run = startRun(level);
  const heights = () => run.state.world.bodies.slice(1).map(({ z }) => z);
  play(run, 100);
  expect(heights()).toEqual([0, 0, 0, 0]);
  play(run, 16, { forward: 1 });
  play(run, 120);
  expect(heights()).toEqual([1, 1, 1, 0]);
});

test('a program may move the player, and take a monster away, between two ticks', () => {
  const run = runOf(['S...m.I'], { loadout: { health: 50 } });
  const [imp] = actorsOf(run, 'imp');
  wake(run, imp);
  run.player.x = 4.5;
  removeBody(run.world, imp);
  play(run, 200, { forward: 1 });
  expect(run.player).toMatchObject({ x: 6.75, health: 75 });
});

test("a program's own bodies are in the way, and disturb nothing else", async () => {
  const run = runOf(['S.....', '#####.', 'I.Z...'], { loadout: TOUGH });
  play(run, 30, { fire: true });
  removeBody(run.world, actorsOf(run, 'zombie')[0]);
  addBody(run.world, { ...createBody({ x: 0.5, y: 0.5, solid: false }), role: 'guide' });
  play(run, 400);
  const target = addBody(run.world, { ...createBody({ x: 1.2, y: 0.5 }), health: 3 });
  play(run, 100, { fire: true });
  expect(target.health).toBe(3);
  expect(actorsOf(run, 'imp')[0].y).toBeLessThan(1);
  expect(updateView(createView(), run).scene.sprites.map(({ texture }) => texture)).toContainEqual(
    expect.stringMatching(/^imp/),
  );
  expect(hashOf(await readSave(await writeSave(run)))).toBe(hashOf(run));
});

test.each([Number.NaN, -1, '5'])('a loadout of %s health is an error', (health) => {
  expect(() => runOf(['S'], { loadout: { health } })).toThrow("A loadout's health is a number");
});

test.each([
  { loadout: { ammo: '3' } },
  { loadout: { armour: '3' } },
  { variables: { a: '3' } },
  { stage: '3' },
])('text in place of a number is quoted in the error: %j', (options) =>
  expect(() => runOf(['S'], options)).toThrow('not "3".'),
);
