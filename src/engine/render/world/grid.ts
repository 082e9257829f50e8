// The map as the cast walks it: a shape for each cell, with a border so that no ray can leave.

import { CellShapes } from '../../level/geometry/cell-shapes.ts';
import { lowestSky, topOfCell } from '../../level/geometry/roofs.ts';
import type { CellShape } from '../../level/geometry/shape.ts';
import type { Area, Level } from '../../level/level.ts';
import type { Tile } from '../../level/tile.ts';
import { areTilesEqual } from '../../level/tile-equality.ts';
import { checkTile } from '../checks.ts';
import type { Atlas } from './atlas.ts';
import { NO_SHIFT, Plane, type PlaneOf } from './plane.ts';
import { createShape, Shape } from './shape.ts';

/** The shape of the border. */
export const EDGE = 0;

export class Grid {
  readonly width: number;
  readonly height: number;
  /** From one row of `cells` to the next. */
  readonly pitch: number;
  /** Indexes into `shapes`. */
  readonly cells: Int32Array;
  readonly shapes: Shape[] = [new Shape()];
  /** Beside `cells`, the top of each wall and roofed cell, and the peak of each other. A level with no sky has none. */
  tops: Float64Array | null = null;
  /** Nothing in the level is higher than this. */
  highest = -Infinity;
  readonly level: Level;
  readonly atlas: Atlas;
  private lowestSky = Infinity;
  private readonly cellShapes: CellShapes;
  /** The indexes of the shapes that have been made. */
  private readonly ids = new Map<CellShape, number>();
  private readonly planes = new Map<string, Plane>();

  constructor(level: Level, atlas: Atlas) {
    this.level = level;
    this.atlas = atlas;
    this.cellShapes = new CellShapes(level);
    // As integers, for the reason that the cast gives for a frame's size.
    this.width = level.width | 0;
    this.height = level.height | 0;
    this.pitch = this.width + 2;
    this.cells = new Int32Array(this.pitch * (this.height + 2));
  }

  /** Takes all cells from the level, a row a step. */
  *load(): Generator<void> {
    const { width, height } = this;
    for (let y = 0; y < height; y++) {
      this.readCells({ x: 0, y, width, height: 1 });
      yield;
    }
    this.readTops({ x: 0, y: 0, width, height });
  }

  /** The place in `cells` of a column and row. */
  indexOf(x: number, y: number): number {
    return (Math.imul(y + 1, this.pitch) + x + 1) | 0;
  }

  /** The shape of a column and row, which may lie outside the map. */
  shapeAt(x: number, y: number): Shape {
    const within = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return this.shapes[within ? this.cells[this.indexOf(x, y)] : EDGE];
  }

  /** The whole cells of the map that lie within `margin` of `area`. */
  clip(area: Area, margin: number): Area {
    if (area.width === 0 || area.height === 0) return { x: 0, y: 0, width: 0, height: 0 };
    const x = Math.max(0, Math.floor(area.x - margin));
    const y = Math.max(0, Math.floor(area.y - margin));
    const right = Math.min(this.width, Math.ceil(area.x + area.width + margin));
    const bottom = Math.min(this.height, Math.ceil(area.y + area.height + margin));
    return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
  }

  /** Takes the cells of a clipped area from the level. */
  read(area: Area): void {
    this.readCells(area);
    this.readTops(area);
  }

  /** Call when a cell's shape has changed. */
  readTop(x: number, y: number): void {
    if (!this.tops) return;
    const { isCovered, peak } = this.shapeAt(x, y);
    const top = isCovered ? topOfCell(this.level, x, y, this.lowestSky) : peak;
    this.tops[this.indexOf(x, y)] = top;
    this.highest = Math.max(this.highest, top);
  }

  /** The top of a cell of the map or its border. */
  topAt(x: number, y: number): number {
    return this.tops ? this.tops[this.indexOf(x, y)] : Infinity;
  }

  /** Areas that hold every cell whose tile in the level is not the one that was read: one a row. */
  findChanges(): Area[] {
    const { width, height, cells, shapes, level } = this;
    const areas: Area[] = [];
    for (let y = 0; y < height; y++) {
      const start = this.indexOf(0, y);
      const isSame = (x: number): boolean =>
        shapes[cells[start + x]].tile === level.tiles[level.cells[y * width + x]];
      let left = 0;
      let right = width;
      while (left < right && isSame(left)) left++;
      while (left < right && isSame(right - 1)) right--;
      if (left < right) areas.push({ x: left, y, width: right - left, height: 1 });
    }
    return areas;
  }

  /** Whether another grid has read equal tiles into all the same cells. */
  equals({ pitch, cells, shapes }: Grid): boolean {
    if (pitch !== this.pitch || cells.length !== this.cells.length) return false;
    // For each of its own shapes, the last of the other's that was found equal.
    const equal = new Int32Array(this.shapes.length);
    return this.cells.every((id, at) => {
      if (equal[id] === cells[at]) return true;
      equal[id] = cells[at];
      return areTilesEqual(this.shapes[id].tile as Tile, shapes[cells[at]].tile as Tile);
    });
  }

  private readCells(area: Area): void {
    const { level, cellShapes, ids } = this;
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) {
        const tile = level.tiles[level.cells[y * level.width + x]];
        if (!tile) throw new RangeError(`The cell ${x},${y} is not one of the level's tiles.`);
        const compiled = cellShapes.shapeAt(x, y);
        this.cells[this.indexOf(x, y)] = ids.get(compiled) ?? this.addShape(compiled, tile);
      }
    }
  }

  /** Works out the tops in and round an area, or all of them if the lowest sky has changed. */
  private readTops(changed: Area): void {
    const { level } = this;
    const deep = lowestSky(level);
    if (deep === Infinity) return;
    const isSame = deep === this.lowestSky;
    const { x, y, width, height } = isSame ? changed : { ...level, x: 0, y: 0 };
    this.lowestSky = deep;
    this.tops ??= new Float64Array(this.cells.length);
    for (let row = y - 1; row <= y + height; row++) {
      for (let column = x - 1; column <= x + width; column++) this.readTop(column, row);
    }
  }

  private addShape(compiled: CellShape, tile: Tile): number {
    checkTile(tile);
    const id = this.shapes.push(createShape(compiled, tile, this.atlas, this.planeOf)) - 1;
    this.ids.set(compiled, id);
    return id;
  }

  private readonly planeOf: PlaneOf = (slant, texture, shift = NO_SHIFT, masked = false) => {
    const key = [slant.z, slant.east, slant.south, shift, masked, texture].join();
    const plane =
      this.planes.get(key) ?? new Plane(slant, this.atlas.material(texture, masked), shift);
    this.planes.set(key, plane);
    return plane;
  };
}
