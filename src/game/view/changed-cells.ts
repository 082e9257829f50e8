// The cells that have changed since the last frame, as areas for the renderer.

import type { Area, Cell } from '../../engine/index.ts';

/**
 * Areas that hold just these cells, with neighbours in a row joined. Each `refresh` of a renderer looks
 * through all the level's tiles and textures, and a trigger can change a thousand cells at once.
 */
export function joinInRows(cells: readonly Cell[]): Area[] {
  const areas: Area[] = [];
  for (const { x, y } of cells.toSorted((one, other) => one.y - other.y || one.x - other.x)) {
    const last = areas.at(-1);
    if (last?.y === y && x <= last.x + last.width) last.width = x + 1 - last.x;
    else areas.push({ x, y, width: 1, height: 1 });
  }
  return areas;
}
