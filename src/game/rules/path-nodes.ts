// The points that paths run through among prisms and slopes: a lattice with four to a cell's side,
// and at each point a node for every storey on which a traveller has room. Nodes are made when they
// are first asked for, and kept until a cell near them changes.

import {
  bodiesNear,
  bodiesOver,
  type Cell,
  cellIndex,
  middleOf,
  touchesPanel,
} from '../../engine/index.ts';
import { Obstacles } from './path-obstacles.ts';
import {
  DIVISION_BITS,
  DIVISIONS,
  indexInCell,
  type Room,
  Rooms,
  type Steps,
  type Traveller,
} from './path-rooms.ts';
import type { Actor, Run } from './state.ts';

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

/** Above so many cells, all that was kept is dropped. */
const MOST_KEPT = 8192;

const NONE: readonly never[] = [];
const OUTSIDE: Patch = { x: -1, y: -1, kind: 'wall', things: NONE, panels: NONE, points: [] };

/** The nodes of one world for one traveller. */
export class Lattice implements Steps {
  readonly traveller: Traveller;
  readonly world: Run['world'];
  readonly climb: number;
  readonly mostDrop: number;
  /** How many searches have used it. */
  searches = 0;
  /** How many points have had their nodes made. */
  pointsMade = 0;
  private readonly patches = new Map<number, Patch>();
  /** The patches that were asked for last, by the index that their cells would have as points. */
  private readonly recent = new Array<Patch>(DIVISIONS * DIVISIONS).fill(OUTSIDE);
  private rooms: Rooms;
  private obstacles: Obstacles;

  constructor({ world, mechanics }: Run, traveller: Traveller) {
    this.traveller = traveller;
    this.world = world;
    this.climb = traveller.way === 'walks' ? mechanics.monsters.climb : Infinity;
    this.mostDrop = traveller.way === 'walks' ? mechanics.monsters.mostDrop : Infinity;
    this.rooms = new Rooms(world, traveller, this);
    this.obstacles = new Obstacles(world, traveller);
  }

  /** Drops all that has gone out of date. */
  refresh(): void {
    this.recent.fill(OUTSIDE);
    if (this.obstacles.watched.size > MOST_KEPT) {
      this.patches.clear();
      this.rooms = new Rooms(this.world, this.traveller, this);
      this.obstacles = new Obstacles(this.world, this.traveller);
    }
    for (const cell of this.obstacles.takeChanges()) this.forget(cell);
  }

  patchAt(x: number, y: number): Patch {
    const slot = indexInCell(x, y);
    const last = this.recent[slot];
    if (last.x === x && last.y === y) return last;
    const { level } = this.world;
    if (x < 0 || y < 0 || x >= level.width || y >= level.height) return OUTSIDE;
    this.recent[slot] = this.patches.get(y * level.width + x) ?? this.createPatch(x, y);
    return this.recent[slot];
  }

  /** The nodes at a column and row of the lattice. */
  nodesAt(column: number, row: number): readonly PathNode[] {
    const patch = this.patchAt(column >> DIVISION_BITS, row >> DIVISION_BITS);
    if (patch.kind === 'wall') return NONE;
    const index = indexInCell(column, row);
    patch.points[index] ??= this.createNodes(patch, column | 0, row | 0);
    return patch.points[index];
  }

  private forget({ x: cellX, y: cellY }: Cell): void {
    const { level } = this.world;
    for (let y = cellY - 2; y <= cellY + 2; y++) {
      for (let x = cellX - 2; x <= cellX + 2; x++) {
        const patch = this.patches.get(cellIndex(level, x, y));
        if (patch?.x !== x) continue;
        if (Math.max(Math.abs(x - cellX), Math.abs(y - cellY)) < 2) {
          this.patches.delete(cellIndex(level, x, y));
        }
        for (const nodes of patch.points) {
          for (const node of nodes ?? NONE) node.linksIn = node.linksOut = undefined;
        }
      }
    }
  }

  private createPatch(cellX: number, cellY: number): Patch {
    const { world, obstacles } = this;
    const { geometry, level } = world;
    const panels: Cell[] = [];
    for (let y = cellY - 1; y <= cellY + 1; y++) {
      for (let x = cellX - 1; x <= cellX + 1; x++) {
        if (obstacles.isShut(geometry.shapeAt(x, y), x, y)) panels.push({ x, y });
        obstacles.watch(x, y);
      }
    }
    const cell = { x: cellX, y: cellY };
    const shape = geometry.shapeAt(cellX, cellY);
    const isThing = (body: Actor): boolean => obstacles.isThing(body);
    const things = bodiesNear(world, middleOf(cell), 1.5).filter(isThing);
    const isBare =
      shape.plain &&
      shape.segments.length === 0 &&
      (things.length === 0 || !bodiesOver(world, cell).some(isThing));
    const kind = geometry.isWall(shape, cellX, cellY) ? 'wall' : isBare ? 'bare' : 'shaped';
    const points = new Array(DIVISIONS * DIVISIONS);
    const patch: Patch = { x: cellX, y: cellY, kind, things, panels, points };
    this.patches.set(cellIndex(level, cellX, cellY), patch);
    return patch;
  }

  private createNodes(patch: Patch, column: number, row: number): readonly PathNode[] {
    this.pointsMade++;
    const rooms = this.rooms.at(column, row);
    if (rooms.length === 0) return NONE;
    return rooms.map(
      (room) =>
        new PathNode(column, row, room, room.unsafe || this.isBlocked(patch, column, row, room)),
    );
  }

  /** Whether the traveller would touch a shut door, a pane or a standing thing in a room. */
  private isBlocked(
    { things, panels }: Patch,
    column: number,
    row: number,
    { floor }: Room,
  ): boolean {
    if (things.length + panels.length === 0) return false;
    const { radius, height } = this.traveller;
    const circle = { x: column / DIVISIONS, y: row / DIVISIONS, radius };
    return (
      panels.some((panel) => touchesPanel(this.world.geometry, circle, panel)) ||
      things.some((thing) => {
        const [dx, dy, apart] = [thing.x - circle.x, thing.y - circle.y, thing.radius + radius];
        const isLevel = thing.z < floor + height && thing.z + thing.height > floor;
        return isLevel && dx * dx + dy * dy < apart * apart;
      })
    );
  }
}
