// Places a scene's doors, lifts, push walls and switches in the grid. While a scene lists a cell,
// the cell has a shape of its own. That starts each frame as a copy of its tile's shape.

import type { Area } from '../../level/level.ts';
import type { Cell, Scene } from '../../level/scene.ts';
import type { Material } from './atlas.ts';
import type { Grid } from './grid.ts';
import { allFaces, BLOCK, DOOR, Plane, Shape } from './shape.ts';

/** Shadows follow a moving part in this many steps a cell, so that most frames bake nothing. */
const LIGHT_STEPS = 8;

class Mover {
  readonly shape = new Shape();
  readonly x: number;
  readonly y: number;
  /** Its index in the grid's cells. */
  readonly index: number;
  /** The indexes in the grid's shapes of its own, and of its tile's. */
  readonly id: number;
  restId = 0;
  rest: Shape;
  liftPlane: Plane | null = null;
  switchedWalls: readonly Material[] | null = null;
  /** Whether the scene has moved it, and whether it is in the list of those to look at. */
  moved = false;
  listed = false;
  /** Its `poseOf` when light was last baked. */
  pose = 0;

  constructor(grid: Grid, x: number, y: number) {
    this.x = x;
    this.y = y;
    this.index = grid.indexOf(x, y);
    this.id = grid.shapes.push(this.shape) - 1;
    this.rest = this.shape;
  }
}

export class Movers {
  private readonly byCell = new Map<number, Mover>();
  private readonly listed: Mover[] = [];
  private count = 0;
  private readonly grid: Grid;
  private readonly onShadowMoved: (cell: Cell, wasExpected: boolean) => void;

  constructor(grid: Grid, onShadowMoved: (cell: Cell, wasExpected: boolean) => void) {
    this.grid = grid;
    this.onShadowMoved = onShadowMoved;
  }

  place({ doors, lifts, pushWalls, switches }: Scene): void {
    for (let index = 0; index < this.count; index++) {
      const mover = this.listed[index];
      mover.shape.copy(mover.rest);
      mover.moved = false;
    }
    for (let index = 0; doors && index < doors.length; index++) {
      const { open } = doors[index];
      const shape = this.moverAt(doors[index].x | 0, doors[index].y | 0)?.shape;
      if (shape?.inside === DOOR) shape.open = open > 0 ? Math.min(open, 1) : 0;
    }
    for (let index = 0; lifts && index < lifts.length; index++) this.placeLift(lifts[index]);
    for (let index = 0; switches && index < switches.length; index++)
      this.placeSwitch(switches[index]);
    // One wall may slide into the cell that another has left, so all leave before any arrives.
    for (let index = 0; pushWalls && index < pushWalls.length; index++) {
      const mover = this.moverAt(pushWalls[index].x | 0, pushWalls[index].y | 0);
      if (mover?.rest.floorPlane) mover.shape.solid = false;
    }
    for (let index = 0; pushWalls && index < pushWalls.length; index++) {
      this.placeBlock(pushWalls[index]);
    }
    this.settle();
  }

  /** Call when the grid has read `area` again. */
  refresh(area: Area): void {
    for (const mover of this.byCell.values()) {
      const x = mover.x - area.x;
      const y = mover.y - area.y;
      if (x >= 0 && y >= 0 && x < area.width && y < area.height) this.adopt(mover);
    }
  }

  private placeLift(lift: Cell & { floor: number }): void {
    const mover = this.moverAt(lift.x | 0, lift.y | 0);
    if (!mover?.rest.floorPlane || !Number.isFinite(lift.floor)) return;
    const { shape } = mover;
    mover.liftPlane ??= new Plane(lift.floor, mover.rest.floorPlane.material);
    mover.liftPlane.height = lift.floor;
    shape.floorPlane = mover.liftPlane;
    shape.floor = lift.floor;
    shape.anchor = lift.floor;
  }

  private placeSwitch(cell: Cell): void {
    const { level, atlas } = this.grid;
    const mover = this.moverAt(cell.x | 0, cell.y | 0);
    const texture =
      mover && level.tiles[level.cells[mover.y * level.width + mover.x]].switch?.texture;
    if (!mover || !texture) return;
    mover.switchedWalls ??= allFaces(atlas.material(texture));
    mover.shape.walls = mover.switchedWalls;
  }

  private placeBlock(wall: Cell & { offsetX: number; offsetY: number }): void {
    const origin = this.moverAt(wall.x | 0, wall.y | 0);
    if (!origin) return;
    const x = origin.x + wall.offsetX;
    const y = origin.y + wall.offsetY;
    const arrived = Number.isInteger(x) && Number.isInteger(y);
    for (let part = 0; part < (arrived ? 1 : 2); part++) {
      const column = (part === 0 ? Math.floor(x) : Math.ceil(x)) | 0;
      const row = (part === 0 ? Math.floor(y) : Math.ceil(y)) | 0;
      const shape = this.moverAt(column, row)?.shape;
      if (!shape || shape.solid) continue;
      if (arrived) {
        shape.solid = true;
        shape.walls = origin.rest.walls;
      } else {
        shape.inside = BLOCK;
        shape.panel = origin.rest.walls;
        shape.blockX = x;
        shape.blockY = y;
      }
    }
  }

  /** Puts the shapes in the grid, reports each shadow that has changed, and unlists cells at rest. */
  private settle(): void {
    const { cells } = this.grid;
    for (let index = 0; index < this.count; index++) {
      const mover = this.listed[index];
      cells[mover.index] = mover.moved ? mover.id : mover.restId;
    }
    let kept = 0;
    for (let index = 0; index < this.count; index++) {
      const mover = this.listed[index];
      const pose = poseOf(mover.shape);
      if (pose !== mover.pose) this.onShadowMoved(mover, mover.rest.moves);
      mover.pose = pose;
      mover.listed = mover.moved;
      if (mover.moved) this.listed[kept++] = mover;
    }
    this.count = kept;
  }

  private moverAt(x: number, y: number): Mover | undefined {
    const { grid } = this;
    if (x < 0 || y < 0 || x >= grid.width || y >= grid.height) return undefined;
    let mover = this.byCell.get(grid.indexOf(x, y));
    if (!mover) {
      mover = new Mover(grid, x, y);
      this.byCell.set(grid.indexOf(x, y), mover);
      this.adopt(mover);
    }
    if (!mover.listed) this.listed[this.count++] = mover;
    mover.listed = true;
    mover.moved = true;
    return mover;
  }

  private adopt(mover: Mover): void {
    mover.restId = this.grid.cells[mover.index];
    mover.rest = this.grid.shapes[mover.restId];
    mover.shape.copy(mover.rest);
    mover.liftPlane = null;
    mover.switchedWalls = null;
    mover.pose = poseOf(mover.rest);
  }
}

/** A number that changes when a shape's shadow does by a step, and when a door shuts or opens fully. */
function poseOf(shape: Shape): number {
  if (shape.solid) return -1;
  const opened = Math.floor(shape.open * LIGHT_STEPS) + Math.ceil(shape.open);
  const slid =
    shape.inside === BLOCK ? 1 + Math.floor((shape.blockX + shape.blockY) * LIGHT_STEPS) : 0;
  return (opened + 16 * (slid & 63) + 1024 * (Math.floor(shape.floor * LIGHT_STEPS) & 4095)) | 0;
}
