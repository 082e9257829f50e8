// These files were written by the first release. Every later one must pass with them unchanged.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playRobot } from '../../../src/game/robot/index.ts';
import { hashOf } from '../../../src/game/rules/index.ts';
import {
  playReplay,
  readReplay,
  readSave,
  startReplay,
  stepReplay,
  writeReplay,
  writeSave,
} from '../../../src/game/runs/index.ts';

test('the stored save opens whole, in mid-fight, and can be played to its end', async () => {
  const run = await readSave(readFileSync('tests/stored/run.save'));
  expect(run.levels.map(({ name }) => name)).toEqual(['Porch', 'Everything']);
  expect(run).toMatchObject({ difficulty: 'hard', seenCount: 117, recording: { ticks: 860 } });
  expect(run.player).toMatchObject({
    x: expect.closeTo(5.485),
    y: expect.closeTo(6.743),
    health: 100,
    ammo: 82,
    weapons: ['knife', 'pistol', 'shotgun', 'launcher'],
    keys: ['red'],
  });
  expect(run.state).toMatchObject({
    stage: 1,
    tally: { kills: { found: 1, total: 5 }, secrets: { found: 1, total: 1 }, ticks: 788 },
    shots: [{ type: 'fireball' }],
    world: { doors: [{ wait: 145 }, { wait: 213 }, { wait: 259 }], pushWalls: [{ x: 1, y: 5 }] },
  });
  expect(playRobot(run)).toBeUndefined();
  expect((await playReplay(await writeReplay(run))).outcome).toBe('won');
});

test('the stored replay plays to its win', async () => {
  const result = await playReplay(readFileSync('tests/stored/run.replay'));
  expect(result).toMatchObject({ outcome: 'won', ticks: 1351 });
});

// The hashes are those that the first release gives, so every field of the last state is as it was.
describe.each([
  ['keep', 6770, 'd65723542da4f039'],
  ['foundry', 8506, 'b6bdb765ba87c203'],
  ['abyss', 8564, '786417ac3cff06e1'],
])('the first release in the %s', (name, ticks, hash) => {
  const replay = readFileSync(`tests/stored/${name}.replay`);

  test('has a replay that ends as it did', async () => {
    expect(await playReplay(replay)).toEqual({ outcome: 'won', ticks, hash });
  });

  test('has a save in mid-fight that goes on to that end, also when it is saved anew', async () => {
    const stored = await readSave(readFileSync(`tests/stored/${name}.save`));
    expect(stored.state.shots).not.toEqual([]);
    const commands = await readReplay(replay);
    for (const run of [await readSave(await writeSave(stored)), stored]) {
      while (stepReplay(run, commands));
      expect(await playReplay(await writeReplay(run))).toEqual({ outcome: 'won', ticks, hash });
      expect(hashOf(run)).toBe(hash);
    }
  });
});

test('a replay of rules that have since changed ends as it did', async () => {
  const replay = await readReplay(readFileSync('tests/stored/old-rules.replay'));
  const run = startReplay(replay);
  const ends = [];
  while (stepReplay(run, replay)) ends[run.state.stage] = run.state;
  const [blow, key, wall, lift] = ends.map(({ world }) => world);
  expect(blow.bodies[0].health).toBeLessThan(1000);
  expect(key.bodies[0]).toMatchObject({ keys: ['red'], ammo: 999 });
  expect(wall.pushWalls).toMatchObject([{ offset: 1, stopped: true }]);
  expect(lift.bodies.slice(1).map(({ z }) => z)).toEqual([0, 1]);
  expect(hashOf(run)).toBe('8ab845a171f36349');
});
