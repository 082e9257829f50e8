import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { TICKS_PER_SECOND } from '../../src/engine/index.ts';
import { loadPack, writeLevel } from '../../src/formats/index.ts';
import { withoutSource } from '../../src/formats/json/source.ts';
import { findProblems } from '../../src/formats/pack/problems.ts';
import { playRobot } from '../../src/game/robot/index.ts';
import { typesOf } from '../../src/game/rules/contents.ts';
import { BUILTIN_RULES, startRun } from '../../src/game/rules/index.ts';
import { playReplay, readReplay } from '../../src/game/runs/index.ts';

const MINUTES = 60_000;
const WITHOUT_ART = { paintsBuiltins: false };

const read = (path) => readFileSync(`public/levels/${path}`);
const paths = JSON.parse(read('pack.json')).levels;
const files = new Map(['pack.json', ...paths].map((path) => [path, read(path)]));
const episode = await loadPack('pack.json', files, WITHOUT_ART);

const typesIn = (levels) => [
  ...new Set(levels.flatMap((level) => [...typesOf(level, BUILTIN_RULES)])),
];
const monstersIn = (levels) =>
  typesIn(levels).flatMap((type) => BUILTIN_RULES.monsters[type] ?? []);

describe('the episode', () => {
  test('loads with no warning and has no problem', { timeout: 5 * MINUTES }, () => {
    expect([episode, ...episode.levels].flatMap(({ warnings }) => warnings)).toEqual([]);
    expect(findProblems(episode)).toEqual([]);
  });

  test('has three acts, each with its own music and a boss at its end', () => {
    const { levels } = episode;
    const bosses = levels.map((level) => monstersIn([level]).filter(({ boss }) => boss).length);
    expect(bosses).toEqual([0, 0, 1, 0, 0, 1, 0, 0, 1]);
    expect(new Set([0, 3, 6].map((stage) => levels[stage].music)).size).toBe(3);
  });

  test('has every built-in monster and weapon', () => {
    const types = typesIn(episode.levels);
    const weapons = Object.entries(BUILTIN_RULES.weapons).filter(([, { carried }]) => !carried);
    const wanted = [...Object.keys(BUILTIN_RULES.monsters), ...weapons.map(([name]) => name)];
    expect(wanted.filter((type) => !types.includes(type))).toEqual([]);
  });

  test.each(['easy', 'normal', 'hard'])(
    'is won by the robot on %s, in half an hour or more',
    { timeout: 10 * MINUTES },
    (difficulty) => {
      const run = startRun(episode, { difficulty });
      expect(playRobot(run)).toBeUndefined();
      expect(run.state.stage).toBe(8);
      expect(run.recording.ticks).toBeGreaterThan(30 * 60 * TICKS_PER_SECOND);
    },
  );
});

describe.each(paths.map((path, stage) => [path.replace('.json', ''), stage]))(
  '%s',
  (name, stage) => {
    const level = episode.levels[stage];
    const replay = () => readFileSync(`public/replays/${name}.replay`);

    test('has a story, secrets, and more monsters on each harder difficulty', () => {
      const [easy, normal, hard] = ['easy', 'normal', 'hard'].map(
        (difficulty) => startRun(episode, { stage, difficulty }).state.tally,
      );
      expect(level.story).toBeTruthy();
      expect(normal.secrets.total).toBeGreaterThan(0);
      expect(normal.kills.total).toBeGreaterThan(easy.kills.total);
      expect(hard.kills.total).toBeGreaterThan(normal.kills.total);
    });

    test('has a replay that wins it (if not: npm run replays)', {
      timeout: 2 * MINUTES,
    }, async () => {
      const { levels } = await readReplay(replay(), WITHOUT_ART);
      const textOf = (each) => writeLevel(withoutSource(each));
      expect(levels.map(textOf)).toEqual([textOf(level)]);
      expect((await playReplay(replay())).outcome).toBe('won');
    });
  },
);
