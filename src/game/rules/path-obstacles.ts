// What can come into a traveller's way or leave it: doors, lifts, push walls, standing things and new
// tiles. The cells that a lattice depends on are watched for those.

import {
  type Cell,
  type CellShape,
  cellIndex,
  type Door,
  firstBody,
  nextBody,
  openShareAt,
  type Tile,
} from '../../engine/index.ts';
import type { Traveller } from './path-rooms.ts';
import type { Actor, Run } from './state.ts';

/** All of a cell that nodes depend on, as it was last seen. */
interface Watched extends Cell {
  readonly shape: CellShape;
  readonly state: number;
}

/** Whether a monster may open a door. */
export function opensForMonsters(door: Door): boolean {
  return !door.key && !door.remote;
}

export class Obstacles {
  /** By the index of a cell. */
  readonly watched = new Map<number, Watched>();
  /**
   * Those indexes again, and the tile of each cell that was empty and had no lift or door. Most
   * cells are passed over by these lists alone, which takes a fraction of the time.
   */
  private readonly indexes: number[] = [];
  private readonly stillTiles: (Tile | undefined)[] = [];
  private readonly world: Run['world'];
  private readonly isNoise: boolean;

  constructor(world: Run['world'], { way }: Traveller) {
    this.world = world;
    this.isNoise = way === 'sounds';
  }

  watch(x: number, y: number): void {
    const { level, geometry } = this.world;
    const index = cellIndex(level, x, y);
    if (!geometry.shapeAt(x, y).tile || this.watched.has(index)) return;
    this.remember(this.indexes.push(index) - 1, x, y);
  }

  /** The watched cells that have changed since the last call. */
  takeChanges(): Cell[] {
    const { world, indexes, stillTiles } = this;
    const { cells, tiles, width } = world.level;
    const changes: Cell[] = [];
    for (let at = 0; at < indexes.length; at++) {
      const x = indexes[at] % width;
      const y = (indexes[at] / width) | 0;
      const isSame = tiles[cells[indexes[at]]] === stillTiles[at];
      if (isSame && this.isEmpty(x, y)) continue;
      const last = this.watched.get(indexes[at]) as Watched;
      const shape = world.geometry.shapeAt(x, y);
      if (shape === last.shape && this.stateOf(shape, x, y) === last.state) continue;
      changes.push(last);
      this.remember(at, x, y);
    }
    return changes;
  }

  /** Whether a body is a standing thing that stops the traveller. */
  isThing({ solid, role }: Actor): boolean {
    return solid && role !== 'monster' && role !== 'player' && !this.isNoise;
  }

  /** Whether a cell has a door or a pane that stops the traveller. */
  isShut({ segments, tile }: CellShape, x: number, y: number): boolean {
    if (segments.length === 0) return false;
    const open = openShareAt(this.world, x, y);
    if (this.isNoise) return tile?.door !== undefined && open === 0;
    return !tile?.door || (!opensForMonsters(tile.door) && open < 1);
  }

  /** Whether a cell has no body in it, and no pushed wall has come into it. */
  private isEmpty(x: number, y: number): boolean {
    return !firstBody(this.world, x, y) && this.world.geometry.pushedWallsIn(x, y).length === 0;
  }

  private remember(at: number, x: number, y: number): void {
    const shape = this.world.geometry.shapeAt(x, y);
    const isStill = !shape.tile?.lift && shape.segments.length === 0 && this.isEmpty(x, y);
    this.watched.set(this.indexes[at], { x, y, shape, state: this.stateOf(shape, x, y) });
    this.stillTiles[at] = isStill ? shape.tile : undefined;
  }

  /** A number that changes with a cell's lift, push wall, door and standing things. */
  private stateOf(shape: CellShape, x: number, y: number): number {
    const { world } = this;
    let state = world.geometry.isWall(shape, x, y)
      ? 2000
      : world.geometry.floorPlane(shape, x, y).z + (this.isShut(shape, x, y) ? 1000 : 0);
    // A thing in a wall counts too, since it may reach out of it.
    for (let body = firstBody(world, x, y); body; body = nextBody(world, body)) {
      if (!this.isThing(body)) continue;
      state += body.x * 1.37 + body.y * 2.71 + body.z * 3.53 + body.radius * 5.19 + body.height;
    }
    return state;
  }
}
