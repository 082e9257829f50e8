// The library's check of a game. The command and the editor have `findNameFaults` for a game's rows
// and names, and so use only the check of its design.

import type { Problem } from '../../engine/level/check/report.ts';
import type { Level } from '../../engine/level/level.ts';
import type { Cell } from '../../engine/level/scene.ts';
import { createRules } from '../../game/rules/extend.ts';
import { createPack, isPack, type Pack, type RuleRows } from '../../game/rules/pack.ts';
import { findDesignProblems } from '../../game/rules/problems.ts';
import { findRepeatedNames, findRowsWithoutHealth, type PackFault } from './names.ts';

/**
 * The faults in the design of a level or a pack, errors first. Among them is whether each level can
 * be finished, which follows keys, doors, switches, lifts, push walls, slopes, storeys, the level's
 * moves, floors that hurt, triggers and variables. A level needs no exit. In a pack, each fault has
 * the index of its `level`. `added` holds rows to add to the game's tables, as for `startRun`.
 */
export function findProblems(game: Level | Pack, added?: RuleRows): Problem[] {
  checkIsGame(game);
  // `levels.flatMap(findProblems)` passes an index here.
  const rows = typeof added === 'object' ? added : undefined;
  const { levels, rules } = isPack(game) ? game : createPack({ levels: [game] });
  if (levels.length === 0) return [];
  const ofDesign = findDesignProblems(game, rows);
  const faults = [...findRowsWithoutHealth(createRules(rules, rows)), ...findRepeatedNames(levels)];
  const warnings = faults.map((fault): Problem => {
    const { severity, code, message } = fault;
    const { level, x, y } = placeOf(fault, levels);
    const problem = { severity, code, message, x: Math.floor(x), y: Math.floor(y) };
    return isPack(game) ? { ...problem, level } : problem;
  });
  return [...ofDesign, ...warnings];
}

function checkIsGame(game: Partial<Level & Pack> | undefined): void {
  if (game?.cells || Array.isArray(game?.levels)) return;
  const advice = Array.isArray(game)
    ? 'For a list of levels, give it createPack({ levels }).'
    : 'Is an await missing?';
  throw new TypeError(`findProblems takes a level or a pack. ${advice}`);
}

/** A row's fault shows at the first thing of its type. Any other shows at its level's start. */
function placeOf({ path, level = 0 }: PackFault, levels: Level[]): Cell & { level: number } {
  const [, , row] = path;
  for (const [index, { things }] of levels.entries()) {
    const thing = things.find(({ type }) => type === row);
    if (thing) return { ...thing, level: index };
  }
  return { ...levels[level].start, level };
}
