// Rectangles, lines and patches of cells. A set of cells is a list of indexes into `level.cells`.

import type { Area, Cell, Face, Level, Tile } from '../../engine/index.ts';
import { cellsWhere, indexOf } from '../../engine/level/cells.ts';

/** A place on the map, in cells and fractions of them. */
export interface Point {
  x: number;
  y: number;
}

/** The steps to the four cells that share a side with a cell, and its face toward each. */
export const SIDES: readonly (Cell & { face: Face })[] = [
  { x: 0, y: -1, face: 'north' },
  { x: 1, y: 0, face: 'east' },
  { x: 0, y: 1, face: 'south' },
  { x: -1, y: 0, face: 'west' },
];

/** The cell under a point. */
export function cellOf({ x, y }: Point): Cell {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** The rectangle of all of a map. */
export function wholeMap({ width, height }: Level): Area {
  return { x: 0, y: 0, width, height };
}

/** The rectangle with the cells under two points at its corners. */
export function areaBetween(from: Point, to: Point = from): Area {
  const [a, b] = [cellOf(from), cellOf(to)];
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}

/** Whether a point lies in a rectangle. */
export function contains(area: Area, { x, y }: Point): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

/** A rectangle with so many cells more on each side. */
export function grow({ x, y, width, height }: Area, cells: number): Area {
  return { x: x - cells, y: y - cells, width: width + 2 * cells, height: height + 2 * cells };
}

/** The smallest rectangle round two. */
export function union(a: Area | undefined, b: Area): Area {
  if (!a) return b;
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

/** What two rectangles share, which may have no width or height. */
export function intersection(a: Area, b: Area): Area {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  return { x, y, width, height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y) };
}

/** A rectangle that is moved as little as will put it on the map. One that is too large covers the map. */
export function movedOntoMap(level: Level, area: Area): Area {
  const within = (at: number, room: number): number =>
    Math.max(Math.min(at, Math.max(room, 0)), Math.min(room, 0));
  const x = within(area.x, level.width - area.width);
  return { ...area, x, y: within(area.y, level.height - area.height) };
}

/** The smallest rectangle round one or more cells. */
export function boundsOf(level: Level, cells: Iterable<number>): Area {
  let [left, right, first, last] = [level.width, 0, level.cells.length, 0];
  for (const index of cells) {
    left = Math.min(left, index % level.width);
    right = Math.max(right, index % level.width);
    first = Math.min(first, index);
    last = Math.max(last, index);
  }
  return areaBetween({ x: left, y: first / level.width }, { x: right, y: last / level.width });
}

/** The cells of a rectangle that lie on the map, row by row. */
export function cellsIn(level: Level, area: Area): number[] {
  const { x, y, width, height } = intersection(area, wholeMap(level));
  const cells: number[] = [];
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) cells.push(row * level.width + column);
  }
  return cells;
}

/** The cells on the map that ring a rectangle, corners included. */
export function cellsAround(level: Level, { x, y, width, height }: Area): number[] {
  return [
    { x: x - 1, y: y - 1, width: width + 2, height: 1 },
    { x: x - 1, y, width: 1, height },
    { x: x + width, y, width: 1, height },
    { x: x - 1, y: y + height, width: width + 2, height: 1 },
  ].flatMap((side) => cellsIn(level, side));
}

/** The tiles of the cells that ring a rectangle. */
export function tilesAround(level: Level, area: Area): Tile[] {
  return cellsAround(level, area).map((index) => level.tiles[level.cells[index]]);
}

/** A line of cells that share sides, so that a line of floor can be walked. */
export function cellsAlong(level: Level, from: Point, to: Point): number[] {
  const [cell, end] = [cellOf(from), cellOf(to)];
  const [across, down] = [Math.abs(end.x - cell.x), Math.abs(end.y - cell.y)];
  const cells = [indexOf(level, cell)];
  for (let columns = 0, rows = 0; columns < across || rows < down; ) {
    if ((columns + 0.5) * down < (rows + 0.5) * across) {
      cell.x += Math.sign(end.x - cell.x);
      columns++;
    } else {
      cell.y += Math.sign(end.y - cell.y);
      rows++;
    }
    cells.push(indexOf(level, cell));
  }
  return cells;
}

/** The cells that are joined to `seed` by their sides, through cells that `belongs` accepts. */
export function patchAt(level: Level, seed: Point, belongs: (index: number) => boolean): number[] {
  const { width, cells } = level;
  const patch = [indexOf(level, seed)];
  const seen = new Uint8Array(cells.length);
  seen[patch[0]] = 1;
  const visit = (index: number): void => {
    if (seen[index] !== 0) return;
    seen[index] = 1;
    if (belongs(index)) patch.push(index);
  };
  for (const index of patch) {
    if (index % width > 0) visit(index - 1);
    if (index % width < width - 1) visit(index + 1);
    if (index >= width) visit(index - width);
    if (index + width < cells.length) visit(index + width);
  }
  return patch;
}

/** The part of a map that has been dug, with a margin, or all of it if nothing has. */
export function builtArea(level: Level): Area {
  const open = cellsWhere(level, ({ solid }) => !solid);
  const whole = wholeMap(level);
  return open.length > 0 ? intersection(grow(boundsOf(level, open), 4), whole) : whole;
}
