import type { Cell } from '../../engine/index.ts';

/** Whether two points are at most so far apart on the map. It hands back no fraction to allocate. */
export function isWithin(first: Cell, second: Cell, cells: number): boolean {
  const dx = first.x - second.x;
  const dy = first.y - second.y;
  return Math.sqrt(dx * dx + dy * dy) <= cells;
}
