// Where a traveller has room at a point of the lattice. That depends only on the point's place in its
// cell and on the tiles under the traveller, so what is found at one point serves all that are like it.

import {
  type Cell,
  cellFloorUnder,
  cellIndex,
  floorUnder,
  type Heights,
  rangesOver,
  SIDES,
} from '../../engine/index.ts';
import type { Run } from './state.ts';

export const DIVISION_BITS = 2;
/** Points along a cell's side. */
export const DIVISIONS = 1 << DIVISION_BITS;

/** What a path is for. */
export interface Traveller {
  readonly way: 'walks' | 'flies' | 'sounds';
  readonly radius: number;
  readonly height: number;
}

/** The highest step that a traveller takes, and its deepest drop. */
export interface Steps {
  readonly climb: number;
  readonly mostDrop: number;
}

export interface Room extends Heights {
  /** Whether it is on lava or at the edge of a cliff. */
  readonly unsafe: boolean;
  /** Whether it is unsafe, or only the walker's rim is on the floor. Ways avoid it where they can. */
  readonly risky: boolean;
}

/** A branch of a tree that has a fork for each tile under the traveller, in turn. */
interface Branch {
  forks: Map<number, Branch> | undefined;
  /** By the index of a point in its cell. */
  rooms: (readonly Room[] | undefined)[] | undefined;
}

/** In that tree, in place of a tile's index. */
const WALL = -1;

/** A walker keeps its middle this far from a cliff. It adds to a point's place with no rounding. */
const CLIFF_MARGIN = 0.125;

/** The index of a point of the lattice within its cell. */
export function indexInCell(column: number, row: number): number {
  return ((row & (DIVISIONS - 1)) << DIVISION_BITS) + (column & (DIVISIONS - 1));
}

export class Rooms {
  private readonly known: Branch = { forks: undefined, rooms: undefined };
  private readonly world: Run['world'];
  private readonly traveller: Traveller;
  private readonly steps: Steps;

  constructor(world: Run['world'], traveller: Traveller, steps: Steps) {
    this.world = world;
    this.traveller = traveller;
    this.steps = steps;
  }

  /** The rooms at a column and row of the lattice, from the lowest up. */
  at(column: number, row: number): readonly Room[] {
    const { geometry, level } = this.world;
    const { radius } = this.traveller;
    const x = column / DIVISIONS;
    const y = row / DIVISIONS;
    let branch = this.known;
    for (let cellY = Math.floor(y - radius); cellY < y + radius; cellY++) {
      for (let cellX = Math.floor(x - radius); cellX < x + radius; cellX++) {
        const shape = geometry.shapeAt(cellX, cellY);
        if (geometry.isWall(shape, cellX, cellY)) branch = forkOf(branch, WALL);
        else if (shape.tile?.lift) return this.find(x, y);
        else branch = forkOf(branch, level.cells[cellIndex(level, cellX, cellY)]);
      }
    }
    const index = indexInCell(column, row);
    branch.rooms ??= new Array(DIVISIONS * DIVISIONS);
    branch.rooms[index] ??= this.find(x, y);
    return branch.rooms[index];
  }

  private find(x: number, y: number): Room[] {
    const { geometry } = this.world;
    const { way, radius, height } = this.traveller;
    const walks = way === 'walks';
    return rangesOver(geometry, { x, y, radius }, height, way === 'sounds')
      .filter(({ steep }) => !steep || !walks)
      .map(({ floor, ceiling }) => {
        const unsafe = walks && this.isUnsafe({ x, y }, floor);
        return {
          floor,
          ceiling,
          unsafe,
          risky: unsafe || (walks && this.isOnRim({ x, y }, floor)),
        };
      });
  }

  private isOnRim(at: Cell, floor: number): boolean {
    return floor - (floorUnder(this.world.geometry, at, floor) ?? floor) > this.steps.climb;
  }

  private isUnsafe(at: Cell, floor: number): boolean {
    const { geometry } = this.world;
    return SIDES.some((side) => {
      const x = at.x + (side.x - side.y) * CLIFF_MARGIN;
      const y = at.y + (side.x + side.y) * CLIFF_MARGIN;
      const ground = floorUnder(geometry, { x, y }, floor) ?? floor;
      if (floor - ground > this.steps.mostDrop) return true;
      const { tile } = geometry.shapeAt(Math.floor(x), Math.floor(y));
      return Boolean(tile?.damage) && ground === cellFloorUnder(geometry, { x, y });
    });
  }
}

function forkOf(branch: Branch, key: number): Branch {
  branch.forks ??= new Map();
  let fork = branch.forks.get(key);
  if (!fork) {
    fork = { forks: undefined, rooms: undefined };
    branch.forks.set(key, fork);
  }
  return fork;
}
