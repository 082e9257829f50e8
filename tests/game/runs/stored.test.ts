// These files were written by the first release. Every later one must pass with them unchanged.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playRobot } from '../../../src/game/robot/index.ts';
import { playReplay, readSave, writeReplay } from '../../../src/game/runs/index.ts';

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
