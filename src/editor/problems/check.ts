// What the editor finds out about a level after each pause in drawing.

import { cellAt, cellsWhere, tilesInUse } from '../../engine/level/cells.ts';
import type { Level, Problem, Tile } from '../../engine/level/index.ts';
import type { Cell } from '../../engine/level/scene.ts';
import { findProblems } from '../../game/rules/problems.ts';

/** A cell that is a switch, or that switches work. */
export interface Wired extends Cell {
  tag: string;
}

/** The facts about a level that need a pass over the whole map. */
export interface CheckResult {
  problems: Problem[];
  switches: Wired[];
  targets: Wired[];
  has: Record<'floor' | 'door' | 'exit', boolean>;
}

/** Switches, and targets, that the map joins with lines. More would hide it. */
const MOST_WIRED = 500;

/** Checks a level. It needs none of the level's textures. */
export function checkLevel(level: Level): CheckResult {
  const tiles = [...tilesInUse(level).values()];
  const wired = (tagOf: (tile: Tile) => string | undefined): Wired[] =>
    cellsWhere(level, tagOf)
      .slice(0, MOST_WIRED)
      .map((cell) => ({
        ...cellAt(level, cell),
        tag: tagOf(level.tiles[level.cells[cell]]) ?? '',
      }));
  const lights = level.lights.flatMap(({ x, y, tag }) =>
    tag ? { x: Math.floor(x), y: Math.floor(y), tag } : [],
  );
  const floor = tiles.some((tile) => !tile.solid);
  return {
    // A map with nothing dug yet has its start in a wall, which is no problem to report.
    problems: floor ? findProblems(level) : [],
    switches: wired((tile) => tile.switch?.target),
    targets: [...wired((tile) => tile.tag), ...lights.slice(0, MOST_WIRED)],
    has: { floor, door: tiles.some((tile) => tile.door), exit: tiles.some((tile) => tile.exit) },
  };
}

/** What a level's check means for a game that is made of the project. */
export interface Verdict {
  severity: Problem['severity'];
  message: string;
}

/** A level's worst problem, if it has any. Having no exit is an error, except in the last level. */
export function verdictOf({ problems, has }: CheckResult, isLast: boolean): Verdict | undefined {
  if (!has.floor)
    return { severity: 'error', message: 'It is blank. Draw a room, or remove the level.' };
  if (problems[0]?.severity === 'error') return problems[0];
  if (!has.exit && !isLast) {
    return { severity: 'error', message: 'It has no exit, so no player gets to the next level.' };
  }
  if (!has.exit)
    return { severity: 'warning', message: 'It has no exit, so the game cannot be won.' };
  return problems[0];
}
