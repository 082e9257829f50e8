// Tells the rooms of a map from the empty margin that was left around them.

import { isClosed } from '../../../engine/level/cells.ts';
import type { Level } from '../../../engine/level/level.ts';

/** Walled-in cells that are a smaller share of the floor are hollows in walls, and not the rooms. */
const LEAST_SHARE = 0.1;

const [WALL, OUTSIDE] = [1, 2];

/**
 * A test of whether the open cell with an index is inside the walls: cut off from the map's edge
 * by walls and doors or, where the walls have gaps, within the rectangle around them.
 */
export function findInside({ width, height, cells, tiles }: Level): (index: number) => boolean {
  const isWall = tiles.map((tile) => isClosed(tile) || tile.door || tile.pane || tile.push);
  const kinds = new Uint8Array(cells.length);
  let [west, north, east, south] = [width, height, -1, -1];
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      if (!isWall[cells[index]]) continue;
      kinds[index] = WALL;
      west = Math.min(west, x);
      east = Math.max(east, x);
      north = Math.min(north, y);
      south = y;
    }
  }
  markOutside(kinds, width);
  let [enclosed, open] = [0, 0];
  for (let y = north; y <= south; y++) {
    for (let index = y * width + west; index <= y * width + east; index++) {
      if (kinds[index] !== WALL) open++;
      if (kinds[index] === 0) enclosed++;
    }
  }
  if (enclosed > open * LEAST_SHARE) return (index) => kinds[index] === 0;
  return (index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    return x > west && x < east && y > north && y < south;
  };
}

/** Marks the open cells that can be walked to from the edge of the map. */
function markOutside(kinds: Uint8Array, width: number): void {
  const pending: number[] = [];
  const reach = (index: number): void => {
    if (kinds[index] !== 0) return;
    kinds[index] = OUTSIDE;
    pending.push(index);
  };
  for (let x = 0; x < width; x++) {
    reach(x);
    reach(kinds.length - 1 - x);
  }
  for (let index = 0; index < kinds.length; index += width) {
    reach(index);
    reach(index + width - 1);
  }
  // A step that wraps from one side to the other lands on the edge, which is marked already.
  for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
    reach(index - 1);
    reach(index + 1);
    reach(index - width);
    reach(index + width);
  }
}
