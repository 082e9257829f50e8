// Finds the gaps in the walls of a .cub map, where its floor touches the outside.

import { cellAt, indexOf } from '../../engine/level/cells.ts';
import type { Cell } from '../../engine/level/scene.ts';
import { BLANK, type Grid } from '../shared/cells/grid.ts';
import type { SourceFile } from '../shared/reading/source-file.ts';

/** The mark of a wall. */
export const WALL = 0x31;

const SIDES = [
  { name: 'above it', dx: 0, dy: -1 },
  { name: 'below it', dx: 0, dy: 1 },
  { name: 'to its left', dx: -1, dy: 0 },
  { name: 'to its right', dx: 1, dy: 0 },
];

/** The mark at a place, which is blank beyond the edge. */
export function markAt({ width, height, marks }: Grid, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? BLANK : marks[y * width + x];
}

function isInside(mark: number): boolean {
  return mark !== WALL && mark !== BLANK;
}

function openSide(grid: Grid, { x, y }: Cell): string | undefined {
  return SIDES.find(({ dx, dy }) => markAt(grid, x + dx, y + dy) === BLANK)?.name;
}

/** The indexes of the cells that are no walls and touch the outside. A corner does not count. */
export function findGaps(grid: Grid): number[] {
  const gaps: number[] = [];
  for (let index = 0; index < grid.marks.length; index++) {
    if (isInside(grid.marks[index]) && openSide(grid, cellAt(grid, index))) gaps.push(index);
  }
  return gaps;
}

/** Reports each run of gaps: as an error if the player can walk to it, unless it is a door. */
export function reportGaps(
  grid: Grid,
  gaps: number[],
  start: Cell | undefined,
  doors: string,
  file: SourceFile,
): void {
  if (gaps.length === 0) return;
  const reached = start && reachedFrom(grid, start);
  const isDoor = (index: number): boolean =>
    doors.includes(String.fromCodePoint(grid.marks[index]));
  const listed = new Uint8Array(grid.marks.length);
  const full = new Set<string>();
  for (const index of gaps) {
    const cell = cellAt(grid, index);
    const severity = isDoor(index) || reached?.[index] === 0 ? 'warning' : 'error';
    if (!isDoor(index)) listed[index] = 1;
    if ((cell.x > 0 && listed[index - 1]) || listed[index - grid.width] || full.has(severity))
      continue;
    const cause = `The map is open here: this cell has the outside ${openSide(grid, cell)}.`;
    const reason = isDoor(index) ? ' Its door leads nowhere.' : ' The player cannot get here.';
    const message = `${cause}${severity === 'warning' ? reason : ''} Close it with a wall (1).`;
    const code = severity === 'error' ? 'open-map' : 'harmless-gap';
    if (!file.report(severity, code, message, grid.offsetOf(cell))) full.add(severity);
  }
}

function reachedFrom(grid: Grid, start: Cell): Uint8Array {
  const reached = new Uint8Array(grid.marks.length);
  const first = indexOf(grid, start);
  reached[first] = 1;
  for (const queue = [first]; queue.length > 0; ) {
    const { x, y } = cellAt(grid, queue.pop() as number);
    for (const { dx, dy } of SIDES) {
      const next = (y + dy) * grid.width + x + dx;
      if (!isInside(markAt(grid, x + dx, y + dy)) || reached[next]) continue;
      reached[next] = 1;
      queue.push(next);
    }
  }
  return reached;
}
