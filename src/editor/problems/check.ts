// What the editor finds out about a level after each pause in drawing.

import { canEnd } from '../../engine/index.ts';
import { cellAt, cellsWhere, tilesInUse } from '../../engine/level/cells.ts';
import type { Level, Problem, Tile } from '../../engine/level/index.ts';
import type { Cell } from '../../engine/level/scene.ts';
import { tagsOf } from '../../formats/shared/names.ts';
import { actionsOf } from '../../formats/shared/triggers.ts';
import { createPack, type Pack } from '../../game/rules/pack.ts';
import { findDesignProblems } from '../../game/rules/problems.ts';
import { type Site, sitesOf } from '../pack/triggers/sites.ts';

/** A cell that is a switch, or that switches work. */
export interface Wired extends Cell {
  tag: string;
}

/** The facts about a level that need a pass over the whole map. */
export interface CheckResult {
  problems: Problem[];
  switches: Wired[];
  targets: Wired[];
  tags: string[];
  sites: Map<string, Site>;
  has: Record<'floor' | 'door' | 'exit', boolean>;
  /** Whether its problems are left to a check of all the levels together. */
  depends: boolean;
}

/** What the check of a level needs of its pack. */
export type GameRules = Partial<Pick<Pack, 'rules' | 'player'>>;

/** Switches, and targets, that the map joins with lines. More would hide it. */
const MOST_WIRED = 500;

/** Checks a level. It needs none of the level's textures. */
export function checkLevel(level: Level, game: GameRules = {}, depends = false): CheckResult {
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
    problems: floor && !depends ? checkTogether([level], game) : [],
    depends,
    tags: [...tagsOf(level)],
    sites: sitesOf(level),
    switches: wired((tile) => tile.switch?.target),
    targets: [...wired((tile) => tile.tag), ...lights.slice(0, MOST_WIRED)],
    has: { floor, door: tiles.some((tile) => tile.door), exit: canEnd(level) },
  };
}

/** The problems of some levels as one game, in which variables last from each level to the next. */
function checkTogether(levels: Level[], game: GameRules): Problem[] {
  return findDesignProblems(createPack({ ...game, levels }));
}

/** What the worker does. */
export const CHECKS = { checkLevel, checkTogether };

/** Whether a level reads variables, which an earlier one may set, or leads to a level by its name. */
export function dependsOnOthers({ triggers }: Level): boolean {
  const actions = actionsOf(triggers);
  const choices = actions.flatMap((one) => ('dialogue' in one && one.dialogue.choices) || []);
  return [...triggers, ...choices].some((one) => one.if) || actions.some((one) => 'goTo' in one);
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
