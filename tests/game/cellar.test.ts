// The example pack.

import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { filesUsedBy, loadPack } from '../../src/formats/index.ts';
import { findProblems } from '../../src/formats/pack/problems.ts';
import { playRobot } from '../../src/game/robot/index.ts';
import { outcomeOf, readingOf, runActions, startRun } from '../../src/game/rules/index.ts';
import { actorsOf, play } from './rules/scenes.ts';

const FOLDER = 'public/packs/cellar';
const files = new Map(
  readdirSync(FOLDER, { recursive: true })
    .filter((path) => path.includes('.'))
    .map((path) => [path, readFileSync(`${FOLDER}/${path}`)]),
);
const pack = await loadPack('pack.json', files, { paintsBuiltins: false });

test('the cellar has no warning and no fault of design', () => {
  const warnings = [pack, ...pack.levels].flatMap((each) => each.warnings);
  expect([...warnings, ...findProblems(pack)]).toEqual([]);
});

test('it uses each of its files, and they are under 1.5 MB together', () => {
  expect(new Set(filesUsedBy(pack))).toEqual(new Set(files.keys()));
  expect(Buffer.concat([...files.values()]).length).toBeLessThan(1_500_000);
});

test('the robot wins it, even on hard', () => {
  const run = startRun(pack, { difficulty: 'hard' });
  expect([playRobot(run), outcomeOf(run)]).toEqual([undefined, 'won']);
});

describe('what the player says to Ada', () => {
  /** Stands somewhere, facing west, and gives the answers that start with these words. */
  function visit(run, x, y, answers = []) {
    runActions(run, [{ teleport: { x, y, angle: Math.PI } }]);
    play(run, 1);
    play(run, 1, { use: true });
    for (const words of answers) {
      while (readingOf(run).choices.length === 0) play(run, 1, { choice: 1 });
      const choice = readingOf(run).choices.findIndex((text) => text.startsWith(words)) + 1;
      expect(choice).toBeGreaterThan(0);
      play(run, 1, { choice });
    }
    while (readingOf(run)) play(run, 1, { choice: 1 });
  }

  test.each([
    ['Two came up', ["I'll be back"], true],
    ['One came up', ["I'll be back"], false],
    ['The third candle', ["I'll take", 'Take it'], true],
  ])('leads to the ending "%s"', (title, answers, returns) => {
    const run = startRun(pack, { stage: 1 });
    visit(run, 4.3, 15.6, ['He owes', ...answers]);
    runActions(run, [{ give: 'crank' }]);
    play(run, 100);
    if (returns) visit(run, 4.3, 15.6);
    visit(run, 11.5, 3.5);
    play(run, 300);
    expect(readingOf(run).title).toBe(title);
    play(run, 1, { choice: 1 });
    expect(outcomeOf(run)).toBe('won');
  });

  test.each([
    [["I'll be back"], true],
    [["I'll take", 'Take it'], false],
  ])('decides whether her room is safe: %s', (answers, isSafe) => {
    const run = startRun(pack, { stage: 1 });
    visit(run, 4.3, 15.6, ['He owes', ...answers]);
    visit(run, 11.5, 15.5);
    visit(run, 4.3, 14.4);
    runActions(run, [{ spawn: { type: 'cellarer', x: 11.5, y: 15.5 } }]);
    play(run, 600);
    expect(run.player.health === 100).toBe(isSafe);
  });

  test.each([
    ["I'm sorry", true],
    ['He owes', false],
  ])('decides whether the cellarer stops to listen: %s', (answer, listens) => {
    const run = startRun(pack, { stage: 1 });
    visit(run, 4.3, 15.6, [answer, "I'll be back"]);
    visit(run, 29.5, 9.6);
    const states = new Set();
    for (let tick = 0; tick < 900; tick++) {
      play(run, 1);
      states.add(actorsOf(run, 'cellarer')[0]?.mode);
    }
    expect(states.has('listen')).toBe(listens);
  });
});
