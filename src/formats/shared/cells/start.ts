// Where the player starts, in the formats that mark it on the map or not at all.

import { cellAt, isClosed, middleOf } from '../../../engine/level/cells.ts';
import type { Level, Pose } from '../../../engine/level/level.ts';
import type { Cell } from '../../../engine/level/scene.ts';
import { toRadians } from '../../../engine/math/scalar.ts';
import type { SourceFile } from '../reading/source-file.ts';
import { findInside } from './inside.ts';

/** The letters that mark a start, a quarter turn apart from east. */
export const START_LETTERS = 'ESWN';

/** The start that one of `START_LETTERS` marks in a cell. */
export function startAt(cell: Cell, letter: string): Pose {
  return { ...middleOf(cell), angle: toRadians(90 * START_LETTERS.indexOf(letter)) };
}

/** Whether a name such as `SPAWN_POINT` or `playerStart` means the player's start, and not a monster's. */
export function looksLikeStart(name: string): boolean {
  const words =
    name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu)?.map((word) => word.toLowerCase()) ?? [];
  const isAbout = words.some((word) => /^(player|hero|spawn|start)/.test(word));
  return isAbout && words.every((word) => START_WORDS.test(word));
}

/** The words that a name for the start is made of. Any other word names what else spawns there. */
const START_WORDS =
  /^(player|hero|spawn(er|s|ing)?|start(s|ing)?|points?|place|pos(ition)?|loc(ation)?|spot|area|zone|mark(er)?|here|tile|cell|object|entity|info|level|map|main|first|initial|default|the|my|of|one|p|north|south|east|west){1,3}$/;

/**
 * Starts a level that marks no start in its first open cell inside the walls, with a warning, facing
 * the way that has most room. Cells that `isLikely` rejects are used only if no other is open. Returns whether any
 * cell is open.
 */
export function startInFirstOpenCell(
  level: Level,
  file: SourceFile,
  {
    fix = 'Mark one.',
    isLikely = () => true,
  }: { fix?: string; isLikely?(cell: Cell): boolean } = {},
): boolean {
  const { width, height, cells } = level;
  const open = level.tiles.map(
    (tile) => !isClosed(tile) && !tile.door && !tile.pane && !tile.push && !tile.exit,
  );
  const isInside = findInside(level);
  let first = cells.findIndex(
    (tile, index) => open[tile] && isInside(index) && isLikely(cellAt(level, index)),
  );
  if (first < 0) first = cells.findIndex((tile) => open[tile]);
  if (first < 0) return false;

  const { x, y } = cellAt(level, first);
  let [east, south] = [1, 1];
  while (x + east < width && open[cells[first + east]]) east++;
  while (y + south < height && open[cells[first + south * width]]) south++;
  level.start = startAt({ x, y }, south > east ? 'S' : 'E');
  file.warn('no-start', `There is no start, so the first open cell is taken, at ${x},${y}. ${fix}`);
  return true;
}
