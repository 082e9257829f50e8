// The points that paths run through among prisms and slopes: a lattice with four to a cell's side,
// and at each point a node for every storey on which a traveller has room. Nodes are made when they
// are first asked for, and kept until a cell near them changes.

import {
  bodiesNear,
  bodiesOver,
  type Cell,
  type CellShape,
  cellFloorUnder,
  cellIndex,
  type Door,
  firstBody,
  floorUnder,
  type Heights,
  middleOf,
  nextBody,
  openShareAt,
  rangesOver,
  SIDES,
  touchesPanel,
} from '../../engine/index.ts';
import type { Actor, Run } from './state.ts';

const DIVISION_BITS = 2;
/** Points along a cell's side. */
export const DIVISIONS = 1 << DIVISION_BITS;

/** What a path is for. */
export interface Traveller {
  readonly way: 'walks' | 'flies' | 'sounds';
  readonly radius: number;
  readonly height: number;
}

interface Room extends Heights {
  /** Whether it is on lava or at the edge of a cliff. */
  readonly unsafe: boolean;
  /** Whether it is unsafe, or only the walker's rim is on the floor. Ways avoid it where they can. */
  readonly risky: boolean;
}

/** A place where a traveller has room. A level has hundreds of thousands, so it holds no fractions of its own. */
export class PathNode implements Cell, Room {
  /** Its point of the lattice. */
  readonly column: number;
  readonly row: number;
  /** Whether it can be left but should not be entered. */
  readonly avoided: boolean;
  /** What path-links.ts has worked out for it. */
  hub: PathNode | undefined = undefined;
  linksOut: Link[] | undefined = undefined;
  linksIn: Link[] | undefined = undefined;
  /** The number of the last search that reached it, at what cost, and by which link. */
  search = 0;
  cost = 0;
  link: Link | undefined = undefined;
  private readonly room: Room;

  constructor(column: number, row: number, room: Room, avoided: boolean) {
    this.column = column;
    this.row = row;
    this.room = room;
    this.avoided = avoided;
  }

  get x(): number {
    return this.column / DIVISIONS;
  }

  get y(): number {
    return this.row / DIVISIONS;
  }

  get floor(): number {
    return this.room.floor;
  }

  get ceiling(): number {
    return this.room.ceiling;
  }

  get unsafe(): boolean {
    return this.room.unsafe;
  }

  get risky(): boolean {
    return this.room.risky;
  }
}

/** A way from the hub `from` to the hub `to`, by a step from the node `near` to the node `far`. */
export interface Link {
  readonly from: PathNode;
  readonly near: PathNode;
  readonly far: PathNode;
  readonly to: PathNode;
  readonly cost: number;
}

/** The nodes of a cell. */
export interface Patch extends Cell {
  /** A bare cell is plain, and has no door, pane or standing thing in it. */
  readonly kind: 'wall' | 'bare' | 'shaped';
  /** The standing things, and the cells of the shut doors and panes, that are near. */
  readonly things: readonly Actor[];
  readonly panels: readonly Cell[];
  readonly points: (readonly PathNode[] | undefined)[];
}

/** All of a cell that nodes depend on, as it was when they were made. */
interface Watched extends Cell {
  readonly shape: CellShape;
  readonly state: number;
  /** Whether it had no body in it, and nothing that moves. */
  readonly isStill: boolean;
}

/** The rooms that have been found, in a tree with a branch for each number of their key. Its root is 0. */
class KnownRooms {
  /** By the index of a branch. */
  readonly rooms: (readonly Room[] | undefined)[] = [undefined];
  /** By a number of a key, and then by the branch that it is under. */
  private readonly branches = new Map<number, Map<number, number>>();

  under(parent: number, key: number): number {
    const byParent = this.branches.get(key) ?? new Map<number, number>();
    let branch = byParent.get(parent);
    if (branch === undefined) {
      branch = this.rooms.push(undefined) - 1;
      this.branches.set(key, byParent.set(parent, branch));
    }
    return branch;
  }
}

/** In a key, in place of a tile's index. */
const WALL = -1;

/** Above so many cells, all that was kept is dropped. */
const MOST_KEPT = 8192;

/** A walker keeps its middle this far from a cliff. It adds to a point's place with no rounding. */
const CLIFF_MARGIN = 0.125;

const NO_NODES: readonly PathNode[] = [];

/** Whether a monster may open a door. */
export function opensForMonsters(door: Door): boolean {
  return !door.key && !door.remote;
}

/** The nodes of one world for one traveller. */
export class Lattice {
  readonly traveller: Traveller;
  readonly world: Run['world'];
  readonly climb: number;
  readonly mostDrop: number;
  /** How many searches have used it. */
  searches = 0;
  /** How many points have had their nodes made. */
  pointsMade = 0;
  private readonly patches = new Map<number, Patch>();
  private readonly watched = new Map<number, Watched>();
  /** The room at a point, by its place in its cell and the tiles under the traveller. */
  private known = new KnownRooms();
  private readonly outside: Patch = {
    x: -1,
    y: -1,
    kind: 'wall',
    things: [],
    panels: [],
    points: [],
  };
  /** The patch that was asked for last. */
  private last = this.outside;

  constructor({ world, mechanics }: Run, traveller: Traveller) {
    this.traveller = traveller;
    this.world = world;
    this.climb = traveller.way === 'walks' ? mechanics.monsters.climb : Infinity;
    this.mostDrop = traveller.way === 'walks' ? mechanics.monsters.mostDrop : Infinity;
  }

  /** Drops all that has gone out of date. */
  refresh(): void {
    const { patches, watched, world } = this;
    const { cells, tiles, width } = world.level;
    this.last = this.outside;
    if (watched.size > MOST_KEPT) {
      patches.clear();
      watched.clear();
      this.known = new KnownRooms();
    }
    for (const { x, y, shape, state, isStill } of watched.values()) {
      const isSame = isStill && tiles[cells[y * width + x]] === shape.tile;
      const isEmpty = !firstBody(world, x, y) && world.geometry.pushedWallsIn(x, y).length === 0;
      if (isSame && isEmpty) continue;
      if (world.geometry.shapeAt(x, y) !== shape || this.stateOf(shape, x, y) !== state) {
        this.forget(x, y);
      }
    }
  }

  patchAt(x: number, y: number): Patch {
    if (this.last.x === x && this.last.y === y) return this.last;
    const { level } = this.world;
    if (x < 0 || y < 0 || x >= level.width || y >= level.height) return this.outside;
    this.last = this.patches.get(y * level.width + x) ?? this.createPatch(x, y);
    return this.last;
  }

  /** The nodes at a column and row of the lattice. */
  nodesAt(column: number, row: number): readonly PathNode[] {
    const patch = this.patchAt(column >> DIVISION_BITS, row >> DIVISION_BITS);
    if (patch.kind === 'wall') return NO_NODES;
    const index = ((row & (DIVISIONS - 1)) << DIVISION_BITS) + (column & (DIVISIONS - 1));
    patch.points[index] ??= this.createNodes(patch, column | 0, row | 0);
    return patch.points[index];
  }

  /** A number that changes with a cell's lift, push wall, door and standing things. */
  private stateOf(shape: CellShape, x: number, y: number): number {
    const { world } = this;
    if (world.geometry.isWall(shape, x, y)) return Infinity;
    let state = world.geometry.floorPlane(shape, x, y).z + (this.isShut(shape, x, y) ? 1000 : 0);
    for (let body = firstBody(world, x, y); body; body = nextBody(world, body)) {
      if (!this.isThing(body)) continue;
      state += body.x * 1.37 + body.y * 2.71 + body.z * 3.53 + body.radius * 5.19 + body.height;
    }
    return state;
  }

  private forget(cellX: number, cellY: number): void {
    const { level } = this.world;
    this.watched.delete(cellIndex(level, cellX, cellY));
    for (let y = cellY - 2; y <= cellY + 2; y++) {
      for (let x = cellX - 2; x <= cellX + 2; x++) {
        const patch = this.patches.get(cellIndex(level, x, y));
        if (patch?.x !== x) continue;
        if (Math.max(Math.abs(x - cellX), Math.abs(y - cellY)) < 2) {
          this.patches.delete(cellIndex(level, x, y));
        }
        for (const node of patch.points.flat()) if (node) node.linksIn = node.linksOut = undefined;
      }
    }
  }

  private createPatch(cellX: number, cellY: number): Patch {
    const { world, watched } = this;
    const { geometry, level } = world;
    const panels: Cell[] = [];
    for (let y = cellY - 1; y <= cellY + 1; y++) {
      for (let x = cellX - 1; x <= cellX + 1; x++) {
        const shape = geometry.shapeAt(x, y);
        if (this.isShut(shape, x, y)) panels.push({ x, y });
        if (!shape.tile || watched.has(cellIndex(level, x, y))) continue;
        const state = this.stateOf(shape, x, y);
        const isStill = !shape.tile.lift && shape.segments.length === 0 && !firstBody(world, x, y);
        watched.set(cellIndex(level, x, y), { x, y, shape, state, isStill });
      }
    }
    const cell = { x: cellX, y: cellY };
    const shape = geometry.shapeAt(cellX, cellY);
    const things = bodiesNear(world, middleOf(cell), 1.5).filter((body) => this.isThing(body));
    const isBare =
      shape.plain &&
      shape.segments.length === 0 &&
      (things.length === 0 || !bodiesOver(world, cell).some((body) => this.isThing(body)));
    const kind = geometry.isWall(shape, cellX, cellY) ? 'wall' : isBare ? 'bare' : 'shaped';
    const points = new Array(DIVISIONS * DIVISIONS);
    const patch: Patch = { x: cellX, y: cellY, kind, things, panels, points };
    this.patches.set(cellIndex(level, cellX, cellY), patch);
    return patch;
  }

  private createNodes({ things, panels }: Patch, column: number, row: number): PathNode[] {
    this.pointsMade++;
    const [x, y] = [column / DIVISIONS, row / DIVISIONS];
    const { radius, height } = this.traveller;
    const circle = { x, y, radius };
    const isBehindPanel = panels.some((panel) => touchesPanel(this.world.geometry, circle, panel));
    return this.roomsAt(x, y).map((room) => {
      const { floor, unsafe } = room;
      const isInThing = things.some((thing) => {
        const [dx, dy, apart] = [thing.x - x, thing.y - y, thing.radius + radius];
        const isLevel = thing.z < floor + height && thing.z + thing.height > floor;
        return isLevel && dx * dx + dy * dy < apart * apart;
      });
      return new PathNode(column, row, room, unsafe || isBehindPanel || isInThing);
    });
  }

  private roomsAt(x: number, y: number): readonly Room[] {
    const { geometry, level } = this.world;
    const { radius } = this.traveller;
    const { known } = this;
    let branch = known.under(0, (((y % 1) * DIVISIONS + (x % 1)) * DIVISIONS) | 0);
    for (let row = Math.floor(y - radius); row < y + radius; row++) {
      for (let column = Math.floor(x - radius); column < x + radius; column++) {
        const shape = geometry.shapeAt(column, row);
        if (geometry.isWall(shape, column, row)) branch = known.under(branch, WALL);
        else if (shape.tile?.lift) return this.findRooms(x, y);
        else branch = known.under(branch, level.cells[cellIndex(level, column, row)]);
      }
    }
    const rooms = known.rooms[branch] ?? this.findRooms(x, y);
    known.rooms[branch] = rooms;
    return rooms;
  }

  private findRooms(x: number, y: number): Room[] {
    const { way, radius, height } = this.traveller;
    return rangesOver(this.world.geometry, { x, y, radius }, height, way === 'sounds')
      .filter(({ steep }) => !steep || way !== 'walks')
      .map(({ floor, ceiling }) => {
        const unsafe = way === 'walks' && this.isUnsafe({ x, y }, floor);
        const under = floorUnder(this.world.geometry, { x, y }, floor) ?? floor;
        return { floor, ceiling, unsafe, risky: unsafe || floor - under > this.climb };
      });
  }

  private isUnsafe(at: Cell, floor: number): boolean {
    const { geometry } = this.world;
    return SIDES.some((side) => {
      const x = at.x + (side.x - side.y) * CLIFF_MARGIN;
      const y = at.y + (side.x + side.y) * CLIFF_MARGIN;
      const ground = floorUnder(geometry, { x, y }, floor) ?? floor;
      if (floor - ground > this.mostDrop) return true;
      const { tile } = geometry.shapeAt(Math.floor(x), Math.floor(y));
      return Boolean(tile?.damage) && ground === cellFloorUnder(geometry, { x, y });
    });
  }

  private isThing({ solid, role }: Actor): boolean {
    return solid && role !== 'monster' && role !== 'player' && this.traveller.way !== 'sounds';
  }

  /** Whether a cell has a door or a pane that stops the traveller. */
  private isShut({ segments, tile }: CellShape, x: number, y: number): boolean {
    if (segments.length === 0) return false;
    const open = openShareAt(this.world, x, y);
    if (this.traveller.way === 'sounds') return tile?.door !== undefined && open === 0;
    return !tile?.door || (!opensForMonsters(tile.door) && open < 1);
  }
}
