import { expect, test, vi } from 'vitest';
import {
  changeCell,
  clamp,
  createThing,
  createTile,
  createWorld,
  fallBody,
  fitsAt,
  flyBody,
  freeBody,
  moveBody,
  placeBody,
} from '../../../src/engine/index.ts';
import { wake } from '../../../src/game/rules/combat.ts';
import {
  createCommand,
  prepareAwakePaths,
  preparePaths,
  runActions,
  startRun,
  step,
} from '../../../src/game/rules/index.ts';
import { Lattice } from '../../../src/game/rules/path-nodes.ts';
import { makeNoise } from '../../../src/game/rules/pathfinding.ts';
import { guideAway, guideToward } from '../../../src/game/rules/paths.ts';
import { wound } from '../../../src/game/rules/wounds.ts';
import { diceOf, randomShapedLevel } from '../../engine/sim/shaped-worlds.ts';
import { levelOf } from '../../engine/sim/sketch.ts';

const wall = (fields) => ({
  prisms: [
    {
      outline: [
        [0.3, 0],
        [0.3, 1],
      ],
      ...fields,
    },
  ],
});
const deck = { prisms: [{ bottom: 1.25, top: 1.5 }] };
const LEGEND = {
  f: wall(),
  w: wall({ seeThrough: true }),
  h: wall({ top: 1.2 }),
  '*': { prisms: [{ radius: 0.45 }] },
  '/': {
    prisms: [
      {
        outline: [
          [0, 1],
          [1, 0],
        ],
      },
    ],
  },
  '=': deck,
  J: { floor: 0.5, thing: { type: 'imp' } },
  ...Object.fromEntries(
    [0.25, 0.75, 1.25].map((floor, index) => ['uvx'[index], { floor, floorSlope: [0, -0.5] }]),
  ),
};

/** A run with one monster, which no wound ends. */
function sceneOf(rows, legend) {
  const run = startRun(levelOf(rows, { ...LEGEND, ...legend }), { loadout: { health: 1e6 } });
  return { run, monster: run.world.state.bodies.find(({ role }) => role === 'monster') };
}

const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y, one.z - other.z);

function hunt({ run, monster }) {
  wake(run, monster);
  for (let tick = 0; tick < 1500 && apart(monster, run.player) > 1; tick++)
    step(run, createCommand());
  return apart(monster, run.player);
}

/** Moves a monster by its goals alone. */
function travel({ run, monster }, guide) {
  for (let tick = 0; tick < 600; tick++) {
    if (tick % 12 === 0) guide();
    const [dx, dy] = [monster.goalX - monster.x, monster.goalY - monster.y];
    const share = Math.min(0.03 / Math.hypot(dx, dy), 1);
    moveBody(run.world, monster, dx * share, dy * share);
    if (monster.flies) flyBody(run.world, monster, clamp(monster.goalZ - monster.z, -0.03, 0.03));
    else fallBody(run.world, monster);
  }
}

test.each([
  ['thin walls', ['S.f...f.I', '..f.f.f..', '....f....']],
  ['pillars', ['S.*..I', '..*...', '..*...', '......']],
  ['a diagonal wall', ['S../.I', '../...', './....', '......']],
  ['a fence and a door', ['S.w.I', '..#..', '..D..', '..#..']],
  ['pillars, from a ledge', ['S*.222J', '...2222']],
  ['lava and a fence', ['S.w.I', '..~..', '..w..', '.....']],
])('a monster finds its way round %s', (_, rows) => {
  const scene = sceneOf(rows);
  const { health } = scene.monster;
  expect(hunt(scene)).toBeLessThanOrEqual(1);
  expect(scene.monster.health).toBe(health);
});

test('no way is searched for a dying monster', () => {
  const { run, monster } = sceneOf(['S.*..I', '..*...', '......']);
  wake(run, monster);
  wound(run, monster, { damage: 1000, from: run.player });
  monster.goalX = -1;
  for (let tick = 0; tick < run.mechanics.monsters.guideTicks; tick++) step(run, createCommand());
  expect([run.state.active, monster.goalX]).toEqual([[monster.id], -1]);
});

const STOREYS = ['S=====', '.....x', '.....v', '.....u', 'I.....'];

test('a monster walks up a ramp and along a bridge to the player on it', () => {
  const scene = sceneOf(STOREYS, { S: deck });
  placeBody(scene.run.world, scene.run.player, 0.5, 0.5, 1.5);
  expect(hunt(scene)).toBeLessThanOrEqual(1);
});

test('a monster on a bridge comes down the ramp to the player under it', () => {
  const scene = sceneOf(STOREYS, { S: deck });
  placeBody(scene.run.world, scene.monster, 0.5, 0.5, 1.5);
  expect(hunt(scene)).toBeLessThanOrEqual(1);
});

test('a way follows a cell that has changed', () => {
  const scene = sceneOf(['S.f.I', '..f..', '..f..']);
  expect(hunt(scene)).toBeGreaterThan(1.5);
  changeCell(scene.run.world, 2, 2, createTile({ ceiling: 3 }));
  expect(hunt(scene)).toBeLessThanOrEqual(1);
});

test('a flier crosses a pit and a wall, and ducks under a lintel', () => {
  const scene = sceneOf(['S..c._h_.I'], { c: { ceiling: 0.8 } });
  const { run, monster } = scene;
  monster.flies = true;
  travel(scene, () => guideToward(run, [monster], run.player));
  expect(apart(monster, run.player)).toBeLessThan(1);
});

test('a monster is guided to any point, and away from one', () => {
  const scene = sceneOf(['SI.f...', '...f...', '.......']);
  const { run, monster } = scene;
  const post = { x: 4.4, y: 0.6, z: 0 };
  travel(scene, () => guideToward(run, [monster], post));
  expect(apart(monster, post)).toBeLessThan(0.01);
  travel(scene, () => guideAway(run, monster, run.player));
  expect(monster.x).toBeGreaterThan(6.4);
});

test.each([
  ['f', 'idle'],
  ['w', 'chase'],
  ['h', 'chase'],
])('a noise behind the wall "%s" leaves a monster in the mode %s', (mark, mode) => {
  const { run, monster } = sceneOf([`S.${mark}.I`]);
  makeNoise(run);
  expect(monster.mode).toBe(mode);
});

test('the ways of an ambush are prepared before it, also behind a door that is still shut', () => {
  const level = levelOf(['S.*.G..*..', '....#.....', '..*.#..*..'], LEGEND);
  const spawn = { type: 'spider', x: 9.5, y: 1.5 };
  level.triggers = [{ on: 'start', do: [{ wait: 1 }, { spawn }] }];
  const nodesMadeBy = (preparingSteps) => {
    const run = startRun(level);
    const preparation = preparePaths(run);
    for (let count = 0; count < preparingSteps; count++) preparation.next();
    const createNodes = vi.spyOn(Lattice.prototype, 'createNodes');
    for (let tick = 0; tick < 90; tick++) step(run, createCommand());
    const made = createNodes.mock.calls.length;
    createNodes.mockRestore();
    expect(run.state.tally.kills.total).toBe(1);
    return made;
  };
  const cold = nodesMadeBy(0);
  expect(cold).toBeGreaterThan(100);
  // A few are left: those at the very points where the monster stands.
  expect(nodesMadeBy(100)).toBeLessThan(cold / 10);
});

test('the ways through an empty room are prepared before its door opens', () => {
  const { run, monster } = sceneOf([
    '..*..G.S.......*....I',
    '.....#...............',
    '*..*.#...............',
  ]);
  const preparation = preparePaths(run);
  while (preparation.next().value);
  runActions(run, [{ open: 'gate' }]);
  for (let tick = 0; tick < 60; tick++) step(run, createCommand());
  const createNodes = vi.spyOn(Lattice.prototype, 'createNodes');
  guideToward(run, [monster], run.player);
  const columns = createNodes.mock.calls.map(([patch]) => patch.x);
  createNodes.mockRestore();
  // Only the door's cell and those beside it are made again.
  expect(Math.min(...columns)).toBeGreaterThanOrEqual(4);
});

test('the ways of monsters that are awake can be prepared before the first tick', () => {
  const nodesMadeBy = (prepare) => {
    const { run } = sceneOf(['S.*...*...*.', '............', '..*...*...*I']);
    for (const body of run.world.state.bodies) if (body.role === 'monster') wake(run, body);
    for (const _ of prepare(run));
    const createNodes = vi.spyOn(Lattice.prototype, 'createNodes');
    for (let tick = 0; tick < run.mechanics.monsters.guideTicks; tick++) step(run, createCommand());
    const made = createNodes.mock.calls.length;
    createNodes.mockRestore();
    return made;
  };
  const cold = nodesMadeBy(() => []);
  expect(cold).toBeGreaterThan(100);
  expect(nodesMadeBy(prepareAwakePaths)).toBeLessThan(cold / 10);
});

test('the preparing of paths tells when it has nothing left to do', () => {
  const preparation = preparePaths(sceneOf(['S.*...*.I']).run);
  const found = Array.from({ length: 50 }, () => preparation.next().value);
  expect(found[0]).toBe(true);
  expect(found.slice(found.indexOf(false))).not.toContain(true);
  expect(found.at(-1)).toBe(false);
});

test('in random play, monsters stay out of solids, and their ways do not depend on what was kept', () => {
  for (let seed = 0; seed < Number(process.env.SEEDS ?? 6); seed++) {
    const { between, chance } = diceOf(seed);
    const level = randomShapedLevel(seed, { movers: true });
    for (const type of ['imp', 'zombie', 'brute', 'barrel']) {
      level.things.push(createThing({ type, x: between(0, 7), y: between(0, 7) }));
    }
    const run = startRun(level, { loadout: { health: 1e6 } });
    const { world, player } = run;
    const monsters = world.state.bodies.filter(
      (body) => body.role === 'monster' && freeBody(world, body),
    );
    for (const monster of monsters) wake(run, monster);
    const preparation = preparePaths(run);
    for (let turn = 0; turn < 20; turn++) {
      const [jump, crouch, use] = [chance(0.3), chance(0.2), chance(0.5)];
      const command = createCommand({
        forward: 1,
        turn: between(-0.1, 0.1),
        run: true,
        jump,
        crouch,
        use,
      });
      for (let tick = 0; tick < 30; tick++) {
        step(run, command);
        preparation.next();
      }
      const alive = monsters.filter(({ health }) => health > 0);
      for (const body of [player, ...alive]) {
        expect(
          fitsAt(world.geometry, body, body.z, Math.min(body.height, 0.7)),
          `seed ${seed}`,
        ).toBe(true);
      }
      const [kept, fresh] = [world, createWorld(world.level, world.state)].map((world) => {
        guideToward({ ...run, world }, alive, player);
        return alive.map(({ goalX, goalY }) => [goalX, goalY]);
      });
      expect(kept).toEqual(fresh);
    }
  }
});
