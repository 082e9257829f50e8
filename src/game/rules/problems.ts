// The engine's check of a level or a pack, on each difficulty.

import { checkLevels, createKnownShapes, type Level, type Problem } from '../../engine/index.ts';
import { packSearchOf } from './checked-game.ts';
import { DIFFICULTIES, type Difficulty } from './mechanics.ts';
import { isPack, type Pack, type RuleRows } from './pack.ts';
import { startRun } from './run.ts';

/**
 * The faults in the design of a level or a pack, errors first. In a pack, each fault has the index
 * of its `level`. `rules` are rows to add to the game's tables, as for `startRun`.
 */
export function findDesignProblems(game: Level | Pack, rules?: RuleRows): Problem[] {
  const levels = isPack(game) ? game.levels : [game];
  if (levels.length === 0) return [];
  const varies = levels.some(({ things }) => things.some(({ difficulties }) => difficulties));
  const difficulties = varies ? (Object.keys(DIFFICULTIES) as Difficulty[]) : (['normal'] as const);
  const known = levels.map(createKnownShapes);
  const found = new Map<string, { problem: Problem; on: Set<Difficulty> }>();
  for (const difficulty of difficulties) {
    const search = packSearchOf(startRun(game, { difficulty, rules }), known);
    for (const [level, problems] of checkLevels(search).entries()) {
      const counts = new Map<string, number>();
      for (const each of problems) {
        const problem = isPack(game) ? { ...each, level } : each;
        const text = JSON.stringify(problem);
        counts.set(text, (counts.get(text) ?? 0) + 1);
        const name = `${counts.get(text)}${text}`;
        found.set(name, {
          problem,
          on: (found.get(name)?.on ?? new Set<Difficulty>()).add(difficulty),
        });
      }
    }
  }
  const problems = [...found.values()].flatMap(({ problem, on }): Problem[] => {
    if (on.size === difficulties.length) return [problem];
    // A trigger may well be meant for a thing that is there on one difficulty only.
    if (problem.code === 'dead-trigger') return [];
    return [{ ...problem, message: `On ${[...on].join(' and ')}: ${problem.message}` }];
  });
  return problems.sort(
    (one, other) =>
      one.severity.localeCompare(other.severity) || (one.level ?? 0) - (other.level ?? 0),
  );
}
