// The map as places to stand. Most cells are one place, whose number is the cell's index. A door, a
// pane or an obstacle can divide a cell into several, or leave it none. links.ts joins them.

import type { BodySize } from '../body.ts';
import { cellAt, cellIndex, cellsWhere, indexOf, SIDES } from '../cells.ts';
import type { Level } from '../level.ts';
import type { Physics } from '../physics.ts';
import type { Cell } from '../scene.ts';
import type { Tile } from '../tile.ts';
import type { Circle } from './collision.ts';
import { Geometry } from './geometry.ts';
import { laneOf } from './lanes.ts';
import { type Need, NO_NEEDS } from './needs.ts';
import {
  Divider,
  type Neighbour,
  nearestIn,
  offsetOf,
  type Part,
  type Surroundings,
} from './parts.ts';
import { type CellShape, compileTile, nameOfSegment } from './shape.ts';
import { canWalk, type Stand, standsOf } from './stands.ts';

/** The body that the places are for. */
export interface Walker extends BodySize {
  /** Cells a second. */
  readonly speed: number;
}

/** An upright cylinder that never moves, from the height `z` up. */
export interface Obstacle extends Readonly<Circle> {
  readonly z: number;
  readonly height: number;
}

/** The parts of a divided cell. The first has the cell's own number, and the others follow `extra`. */
interface Division {
  readonly parts: readonly Part[];
  readonly extra: number;
  /** A body that drops from this height or more falls past the cell's obstacles. */
  readonly top: number;
}

const NO_STANDS: readonly Stand[] = [];

/** The places of a level as it starts. Make it anew after a change to the level. */
export class Places {
  readonly level: Level;
  readonly geometry: Geometry;
  readonly physics: Physics;
  readonly walker: Walker;
  /** No floor is lower than this. */
  readonly lowestFloor: number;
  private readonly stands: readonly Stand[][];
  private readonly obstacles = new Map<number, Obstacle[]>();
  private readonly divider: Divider;
  private readonly knownParts = new Map<string, Part[]>();
  /** By cell, 0 if it is whole, or else 1 more than its index in `divisions`. */
  private readonly divided: Int32Array;
  private readonly divisions: Division[] = [];
  /** The cell of each place after the cells' own. */
  private readonly extraCells: number[] = [];
  /** By cell, 1 if a push wall fills it or may come to. */
  private readonly inLanes: Uint8Array;

  constructor(level: Level, physics: Physics, walker: Walker, obstacles: readonly Obstacle[]) {
    this.level = level;
    this.geometry = new Geometry(level);
    this.physics = physics;
    this.walker = walker;
    this.divider = new Divider(walker.radius, physics);
    this.divided = new Int32Array(level.cells.length);
    this.inLanes = new Uint8Array(level.cells.length);
    this.stands = level.tiles.map((tile) => standsOf(compileTile(tile, 'x'), walker));
    this.lowestFloor = this.stands
      .flat()
      .reduce((least, { low }) => Math.min(least, low), Infinity);
    for (const obstacle of obstacles) this.addObstacle(obstacle);
    for (const cell of cellsWhere(level, ({ push, solid }) => push && !solid)) this.addLanes(cell);
    const hasSegment = (tile: Tile): boolean => compileTile(tile, 'x').segments.length > 0;
    for (const cell of cellsWhere(level, hasSegment)) this.divide(cell);
    for (const cell of this.obstacles.keys()) this.divide(cell);
  }

  /** One more than the highest place. */
  get count(): number {
    return this.level.cells.length + this.extraCells.length;
  }

  cellOf(place: number): number {
    const { length } = this.level.cells;
    return place < length ? place : this.extraCells[place - length];
  }

  tileOf(cell: number): Tile {
    return this.level.tiles[this.level.cells[cell]];
  }

  /** The floors of a cell that have room for the walker. The cell -1 has none. */
  standsIn(cell: number): readonly Stand[] {
    return cell < 0 ? NO_STANDS : this.stands[this.level.cells[cell]];
  }

  /** Whether two cells are of one tile, with one floor, and nothing else in them that could matter. */
  areAlike(cell: number, other: number): boolean {
    const { cells } = this.level;
    if (cells[cell] !== cells[other] || this.divided[cell] + this.divided[other] > 0) return false;
    return this.inLanes[cell] + this.inLanes[other] === 0 && this.stands[cells[cell]].length === 1;
  }

  /** What it takes for no push wall to be in a cell. */
  needsToEnter(cell: number): readonly Need[] {
    if (this.inLanes[cell] === 0) return NO_NEEDS;
    return [{ kind: 'clear', cell, startsFilled: this.tileOf(cell).push !== undefined }];
  }

  /** The next cell by one of `SIDES`, or -1 beyond the map's edge. */
  beside(cell: number, side: number): number {
    const { width, cells } = this.level;
    const { x, y } = SIDES[side];
    const next = cell + y * width + x;
    if (x === 0) return next >= 0 && next < cells.length ? next : -1;
    const column = (cell % width) + x;
    return column >= 0 && column < width ? next : -1;
  }

  /** How a cell is divided, if it is. */
  divisionOf(cell: number): Division | undefined {
    const entry = this.divided[cell];
    return entry === 0 ? undefined : this.divisions[entry - 1];
  }

  /** The place of a cell's part, by its index. */
  placeOf(cell: number, index: number): number {
    return index === 0 ? cell : (this.divisionOf(cell)?.extra ?? 0) + index - 1;
  }

  /** The part of its cell that a place is, unless it is all of it. */
  partOf(place: number): Part | undefined {
    const cell = this.cellOf(place);
    const division = this.divisionOf(cell);
    return division?.parts[place === cell ? 0 : place - division.extra + 1];
  }

  /** The places of a cell. */
  placesIn(cell: number): number[] {
    if (this.standsIn(cell).length === 0) return [];
    return this.divisionOf(cell)?.parts.map((_, index) => this.placeOf(cell, index)) ?? [cell];
  }

  /** The place under a point, or the nearest in its cell. */
  placeAt(point: Cell): number {
    return this.placesNearest(point)[0];
  }

  /** As `placeAt`, but a point that lies exactly between two places, as on a door, gives both. */
  placesNearest(point: Cell): number[] {
    const cell = indexOf(this.level, point);
    const within = { x: point.x % 1, y: point.y % 1 };
    const distances = this.divisionOf(cell)?.parts.map((part) => nearestIn(part, within).distance);
    if (!distances?.length) return [cell];
    const least = Math.min(...distances);
    return distances.flatMap((distance, index) =>
      distance === least ? this.placeOf(cell, index) : [],
    );
  }

  /** The parts of any cell, divided or not. */
  partsOf(cell: number): readonly Part[] {
    const surroundings = this.surroundingsOf(cell);
    const { neighbours, fixed, doors, obstacles } = surroundings;
    // Cells with a door are many and alike. Those with obstacles seldom are.
    if (obstacles.length > 0) return this.divider.divide(surroundings);
    const segments = fixed.map(
      ({ segment, cell }) => `${nameOfSegment(segment)} ${cell.x} ${cell.y}`,
    );
    const name = `${neighbours} ${segments} ${doors.map(nameOfSegment)}`;
    const parts = this.knownParts.get(name) ?? this.divider.divide(surroundings);
    this.knownParts.set(name, parts);
    return parts;
  }

  private addObstacle(obstacle: Obstacle): void {
    const { level, walker } = this;
    const reach = obstacle.radius + walker.radius;
    const [west, north] = [obstacle.x - reach, obstacle.y - reach].map((at) => Math.max(at, 0));
    for (let y = Math.floor(north); y < Math.min(obstacle.y + reach, level.height); y++) {
      for (let x = Math.floor(west); x < Math.min(obstacle.x + reach, level.width); x++) {
        const cell = cellIndex(level, x, y);
        const isInTheWay = ({ low, high }: Stand): boolean =>
          obstacle.z < high + walker.height && low < obstacle.z + obstacle.height;
        if (!this.standsIn(cell).some(isInTheWay)) continue;
        if (!this.obstacles.get(cell)?.push(obstacle)) this.obstacles.set(cell, [obstacle]);
      }
    }
  }

  private addLanes(wall: number): void {
    this.inLanes[wall] = 1;
    for (const way of SIDES) {
      for (const next of laneOf(this.level, cellAt(this.level, wall), way)) {
        this.inLanes[indexOf(this.level, next)] = 1;
      }
    }
  }

  private divide(cell: number): void {
    if (this.divided[cell] > 0 || this.standsIn(cell).length === 0) return;
    const parts = this.partsOf(cell);
    const obstacles = this.obstacles.get(cell) ?? [];
    const hasSegment = this.shapeOf(cell).segments.length > 0;
    const top = obstacles.reduce((most, { z, height }) => Math.max(most, z + height), -Infinity);
    const division = { parts, extra: this.count, top: hasSegment ? Infinity : top };
    this.divided[cell] = this.divisions.push(division);
    for (let index = 1; index < parts.length; index++) this.extraCells.push(cell);
  }

  private shapeOf(cell: number): CellShape {
    const { x, y } = cellAt(this.level, cell);
    return this.geometry.shapeAt(x, y);
  }

  private surroundingsOf(cell: number): Surroundings {
    const { x, y } = cellAt(this.level, cell);
    const neighbours: Neighbour[] = [];
    const fixed: Surroundings['fixed'][number][] = [];
    for (let index = 0; index < 9; index++) {
      const offset = offsetOf(index);
      const { tile, segments } = this.geometry.shapeAt(x + offset.x, y + offset.y);
      const other = cell + offset.y * this.level.width + offset.x;
      if (index === 4) neighbours.push('floor');
      else neighbours.push(!tile || tile.push ? 'wall' : this.relationOf(cell, other));
      for (const segment of segments)
        if (segment.kind !== 'door') fixed.push({ segment, cell: offset });
    }
    const doors = this.shapeOf(cell).segments.filter(({ kind }) => kind === 'door');
    const obstacles = (this.obstacles.get(cell) ?? []).map((obstacle) => ({
      radius: obstacle.radius,
      x: obstacle.x - x,
      y: obstacle.y - y,
    }));
    return { neighbours, fixed, doors, obstacles };
  }

  private relationOf(cell: number, other: number): Neighbour {
    let relation: Neighbour = 'wall';
    for (const from of this.standsIn(cell)) {
      for (const to of this.standsIn(other)) {
        if (!canWalk(from, to, this.walker)) continue;
        if (canWalk(to, from, this.walker)) return 'floor';
        relation = 'pit';
      }
    }
    return relation;
  }
}
