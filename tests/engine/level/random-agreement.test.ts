// The check against the game itself, on seeded random levels of shapes and of triggers.

import { expect, test } from 'vitest';
import { createThing, floorAt, floorOfTile, tileAt } from '../../../src/engine/index.ts';
import { findProblems } from '../../../src/formats/pack/problems.ts';
import { playRobot } from '../../../src/game/robot/index.ts';
import { startRun } from '../../../src/game/rules/index.ts';
import { TOUGH } from '../../game/rules/scenes.ts';
import { blunder, randomStory, shapedErrand, shapedLevel } from './random-stories.ts';

const SEEDS = Number(process.env.SEEDS ?? 16);

/** A point of each storey of each cell where random play comes to stand. */
function standsOfPlay(level, seed) {
  const stands = new Map();
  blunder(level, seed, 2000, ({ world, player: { x, y, z, fall } }) => {
    if (fall !== 0 || z - floorAt(world, x, y, z) > 0.3) return;
    const above = z - floorOfTile(tileAt(level, x, y), x, y);
    stands.set(`${[x, y, 2 * z].map(Math.floor)}`, { x, y, z: above });
  });
  return [...stands.values()];
}

test('wherever random play gets among prisms and slopes, the check says that a key can be reached', () => {
  let count = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const level = shapedLevel(seed);
    const things = standsOfPlay(level, seed).map((at, key) =>
      createThing({ type: `key-${key}`, ...at }),
    );
    const items = Object.fromEntries(
      things.map(({ type }) => [type, { like: 'red-key', key: type }]),
    );
    const problems = findProblems({ ...level, things }, { items });
    expect(
      problems.filter(({ code }) => code === 'unreachable-key'),
      `seed ${seed}`,
    ).toEqual([]);
    count += things.length;
  }
  expect(count).toBeGreaterThan(10 * SEEDS);
});

test.each([
  ['shapes', shapedErrand, 2 * SEEDS],
  ['triggers', randomStory, 3 * SEEDS],
])(
  'among %s, the robot wins what the check passes, and random play nothing that it fails',
  (_, levelFor, seeds) => {
    const counts = { passed: 0, failed: 0 };
    for (let seed = 0; seed < seeds; seed++) {
      const level = levelFor(seed);
      const codes = findProblems(level).map(({ code }) => code);
      if (codes.includes('unreachable-exit')) {
        counts.failed++;
        expect(blunder(level, seed, 1500).state.phase, `seed ${seed}`).not.toBe('finished');
      } else if (!codes.includes('undecided')) {
        counts.passed++;
        expect(playRobot(startRun(level, { loadout: TOUGH })), `seed ${seed}`).toBeUndefined();
      }
    }
    expect(Math.min(counts.passed, counts.failed)).toBeGreaterThan(seeds / 8);
  },
);
