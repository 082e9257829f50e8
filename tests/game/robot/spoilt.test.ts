import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { setTile, tileAt } from '../../../src/engine/index.ts';
import { findProblems } from '../../../src/formats/pack/problems.ts';
import { playRobot } from '../../../src/game/robot/index.ts';
import { startRun } from '../../../src/game/rules/index.ts';
import { readReplay } from '../../../src/game/runs/index.ts';

/** A fresh copy of release 0.1.0's first level. */
const openKeep = async () => (await readReplay(readFileSync('tests/stored/keep.replay'))).levels[0];

const errorsOf = (level) =>
  findProblems(level).flatMap(({ severity, code }) => (severity === 'error' ? code : []));

test('the keep can be finished, but not without any one of its keys', async () => {
  const level = await openKeep();
  expect(findProblems(level)).toEqual([]);
  expect(playRobot(startRun(level))).toBeUndefined();
  const keys = level.things.filter(({ type }) => type.endsWith('-key'));
  expect(keys).not.toEqual([]);
  for (const key of keys) {
    const things = level.things.filter((thing) => thing !== key);
    expect(errorsOf({ ...level, things }), key.type).toEqual(['unreachable-exit']);
  }
});

describe('a spoilt copy of the keep cannot be finished', () => {
  function expectUnwinnable(level) {
    expect(errorsOf(level)).toEqual(['unreachable-exit']);
    expect(playRobot(startRun(level))).toBeTypeOf('string');
  }

  test('with the red key behind the red door', async () => {
    const level = await openKeep();
    const [red, blue] = ['red-key', 'blue-key'].map((key) =>
      level.things.find(({ type }) => type === key),
    );
    Object.assign(red, { x: blue.x, y: blue.y });
    expectUnwinnable(level);
  });

  test('with one step of the stair to the rampart too high', async () => {
    const level = await openKeep();
    const y = 29;
    for (const x of [7, 8]) {
      const stair = tileAt(level, x, y);
      expect(stair.floor - tileAt(level, x, y + 1).floor).toBe(0.25);
      setTile(level, x, y, { ...stair, floor: stair.floor + 0.1 });
    }
    expectUnwinnable(level);
  });
});
