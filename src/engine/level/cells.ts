// Reading and changing the cells of a level.

import type { Level } from './level.ts';
import { type Axis, type Tile, tileKey } from './tile.ts';

/** The tile under a point, or nothing beyond the map's edge. */
export function tileAt(level: Level, x: number, y: number): Tile | undefined {
  if (!(x >= 0 && y >= 0 && x < level.width && y < level.height)) return undefined;
  return level.tiles[level.cells[Math.floor(y) * level.width + Math.floor(x)]];
}

/** Whether a cell has no room in it at all: solid, beyond the edge, or with its floor at its ceiling. */
export function isClosed(tile: Tile | undefined): boolean {
  return tile === undefined || tile.solid || (tile.floor >= tile.ceiling && !tile.lift);
}

/** Makes the cell under a point a `tile`. A renderer shows the change after its `refresh`. */
export function setTile(level: Level, x: number, y: number, tile: Tile): void {
  if (!tileAt(level, x, y)) {
    throw new RangeError(`${x},${y} is outside the ${level.width}×${level.height} map.`);
  }
  level.cells[Math.floor(y) * level.width + Math.floor(x)] = internTile(level.tiles, tile);
}

const indexes = new WeakMap<Tile[], { counted: number; byKey: Map<string, number> }>();

/** The index of the tile in `tiles` that equals `tile`, which is added if there is none. */
export function internTile(tiles: Tile[], tile: Tile): number {
  const index = indexes.get(tiles) ?? { counted: 0, byKey: new Map<string, number>() };
  indexes.set(tiles, index);
  for (; index.counted < tiles.length; index.counted++) {
    index.byKey.set(tileKey(tiles[index.counted]), index.counted);
  }
  return index.byKey.get(tileKey(tile)) ?? tiles.push(tile) - 1;
}

/** The way that the door or pane of a cell runs: as its tile says, or between the walls beside it. */
export function panelAxis(level: Level, x: number, y: number): Axis {
  const tile = tileAt(level, x, y);
  const given = (tile?.door ?? tile?.pane)?.axis;
  if (given) return given;
  const support = (dx: number, dy: number): number => {
    const beside = tileAt(level, x + dx, y + dy);
    if (isClosed(beside)) return 2;
    return beside?.door || beside?.pane || beside?.push ? 1 : 0;
  };
  return support(-1, 0) + support(1, 0) >= support(0, -1) + support(0, 1) ? 'x' : 'y';
}
