// The rays. Each walks the grid from the eye (the DDA), covering its column from both ends with the
// floors, ceilings and walls that it passes, until no row is open. So every pixel is settled once.

import { FULL_LIGHT } from '../layout.ts';
import type { Material } from '../world/atlas.ts';
import { EDGE } from '../world/grid.ts';
import { BLOCK, DOOR, EAST, EMPTY, NORTH, type Shape, SOUTH, WEST } from '../world/shape.ts';
import { placeOf } from './flats.ts';
import type { Panes } from './panes.ts';
import { Ray } from './ray.ts';
import type { Runs } from './runs.ts';
import { Sky } from './sky.ts';
import type { Stage } from './stage.ts';
import type { StripList } from './strips.ts';
import { firstPixel } from './view.ts';
import { writePlain, writeWall } from './walls.ts';
import type { Windows } from './windows.ts';

/** No surface is nearer, so that its size in pixels stays finite. */
const NEAREST = 1e-6;
const ALMOST_ONE = 1 - 1e-9;
/** A door takes its light from this far before it, clear of its own shadow. */
const DOORSTEP = 0.25;

export class Rays {
  private readonly ray = new Ray();
  /** The ray's cell, and the depths at which it next crosses a line of each axis. */
  private cellX = 0;
  private cellY = 0;
  private nextX = 0.5;
  private nextY = 0.5;
  private walls!: StripList;
  private runs!: Runs;
  private readonly sky: Sky;
  private readonly stage: Stage;
  private readonly windows: Windows;
  private readonly panes: Panes;

  constructor(stage: Stage, windows: Windows, panes: Panes) {
    this.stage = stage;
    this.windows = windows;
    this.panes = panes;
    this.sky = new Sky(stage);
  }

  cast(walls: StripList, runs: Runs): void {
    const { ray, stage } = this;
    const { view } = stage;
    this.walls = walls;
    this.runs = runs;
    runs.begin(view.height);
    for (let column = 0; column < view.width; column++) {
      const offset = (column + 0.5 - view.width / 2) * view.spread;
      ray.column = column;
      ray.x = view.dirX - view.dirY * offset;
      ray.y = view.dirY + view.dirX * offset;
      ray.top = 0;
      ray.bottom = view.height;
      ray.depth = 0;
      this.enter(Math.floor(view.x) | 0, Math.floor(view.y) | 0);
      const start = view.buried ? this.digOut() : view.home;
      if (start) this.walk(start);
      this.windows.close(ray);
      runs.endColumn(column);
    }
    runs.end(view.width);
  }

  private enter(cellX: number, cellY: number): void {
    const { ray } = this;
    const { view } = this.stage;
    this.cellX = cellX;
    this.cellY = cellY;
    this.nextX = (ray.x < 0 ? view.x - cellX : cellX + 1 - view.x) / Math.abs(ray.x);
    this.nextY = (ray.y < 0 ? view.y - cellY : cellY + 1 - view.y) / Math.abs(ray.y);
  }

  /** Moves on to the next cell or, with `skip`, to the next that has another shape. */
  private advance(skip: boolean): Shape {
    const { ray } = this;
    const { cells, pitch, shapes } = this.stage.grid;
    const strideX = Math.abs(1 / ray.x);
    const strideY = Math.abs(1 / ray.y);
    const stepX = ray.x < 0 ? -1 : 1;
    const stepY = ray.y < 0 ? -1 : 1;
    let { cellX, cellY, nextX, nextY } = this;
    let cell = (cellY + 1) * pitch + cellX + 1;
    const same = skip ? cells[cell] : -1;
    let depth = 0;
    let crossedX = false;
    do {
      crossedX = nextX < nextY;
      if (crossedX) {
        depth = nextX;
        nextX += strideX;
        cellX += stepX;
        cell += stepX;
      } else {
        depth = nextY;
        nextY += strideY;
        cellY += stepY;
        cell += stepY * pitch;
      }
    } while (cells[cell] === same);
    this.cellX = cellX;
    this.cellY = cellY;
    this.nextX = nextX;
    this.nextY = nextY;
    ray.depth = depth;
    ray.face = crossedX ? (stepX < 0 ? EAST : WEST) : stepY < 0 ? SOUTH : NORTH;
    return shapes[cells[cell]];
  }

  private walk(start: Shape): void {
    const { ray } = this;
    for (let here = start; ray.top < ray.bottom; ) {
      if (here.inside !== EMPTY) {
        const stopped = here.inside === BLOCK ? this.meetBlock(here) : this.meetPanel(here);
        if (stopped) return;
      }
      const next = this.advance(here.inside === EMPTY);
      if (next.solid) this.meetWall(here, next);
      else if (differ(here, next)) this.meetStep(here, next);
      here = next;
    }
  }

  private meetWall(here: Shape, wall: Shape): void {
    const { ray } = this;
    const sides = (wall.walls ?? here.walls) as Material[];
    const besideDoor = here.jamb !== null && ray.face >= EAST === here.alongX;
    this.locate(this.cellX, this.cellY);
    ray.anchor = 0;
    this.close(here, besideDoor ? (here.jamb as Material) : sides[ray.face]);
  }

  /** Where floors or ceilings differ, the higher floor and the lower ceiling show their sides. */
  private meetStep(here: Shape, next: Shape): void {
    const { ray } = this;
    const { view } = this.stage;
    this.passFlats(here);
    const roofed = next.ceilingPlane !== null;
    const sameRoof = roofed
      ? here.ceilingPlane !== null && next.ceiling === here.ceiling
      : !here.ceilingPlane;
    if (next.floor === here.floor && sameRoof) return;
    this.locate(this.cellX, this.cellY);
    const besideDoor = here.jamb !== null && ray.face >= EAST === here.alongX;
    if (next.floor > here.floor) {
      const top = firstPixel(view.horizon + (view.z - next.floor) * ray.scale, ray.top, ray.bottom);
      if (top < ray.bottom) {
        ray.anchor = next.anchor;
        this.wall(
          top,
          ray.bottom,
          besideDoor ? (here.jamb as Material) : (next.walls as Material[])[ray.face],
        );
        this.runs.fromBottom(ray.bottom, null);
        ray.bottom = top;
      }
    }
    if (roofed) {
      if (!here.ceilingPlane) {
        const eaves = Math.max(here.ceiling, next.ceiling);
        this.skyDownTo(
          firstPixel(view.horizon + (view.z - eaves) * ray.scale, ray.top, ray.bottom),
        );
      }
      const bottom = firstPixel(
        view.horizon + (view.z - next.ceiling) * ray.scale,
        ray.top,
        ray.bottom,
      );
      if (bottom > ray.top) {
        ray.anchor = 0;
        this.wall(ray.top, bottom, (next.uppers as Material[])[ray.face]);
        this.runs.fromTop(bottom, null);
        ray.top = bottom;
      }
    }
    this.windows.narrow(ray, next);
  }

  /** Meets the door or pane across the middle of the cell, and returns whether the ray ends. */
  private meetPanel(here: Shape): boolean {
    const { ray, stage, cellX, cellY } = this;
    const { view, grid } = stage;
    const depth = here.alongX ? (cellY + 0.5 - view.y) / ray.y : (cellX + 0.5 - view.x) / ray.x;
    // Comparing depths, as the walk does, leaves no crack between the panel and its jambs.
    if (!(depth >= ray.depth && depth < Math.min(this.nextX, this.nextY))) return false;
    const x = view.x + depth * ray.x;
    const y = view.y + depth * ray.y;
    const along =
      Math.max(0, Math.min(ALMOST_ONE, here.alongX ? x - cellX : y - cellY)) - here.open;
    if (along < 0) return false;
    ray.depth = depth;
    ray.face = here.alongX ? (ray.y < 0 ? SOUTH : NORTH) : ray.x < 0 ? EAST : WEST;
    ray.along = ray.face === WEST || ray.face === SOUTH ? along : ALMOST_ONE - along;
    ray.anchor = here.floor;
    ray.lightX = placeOf(here.alongX ? x : x - Math.sign(ray.x) * DOORSTEP, grid.width);
    ray.lightY = placeOf(here.alongX ? y - Math.sign(ray.y) * DOORSTEP : y, grid.height);
    const material = (here.panel as Material[])[ray.face];
    if (here.inside === DOOR) {
      this.close(here, material);
      return true;
    }
    this.project();
    const top = firstPixel(view.horizon + (view.z - here.ceiling) * ray.scale, ray.top, ray.bottom);
    const bottom = firstPixel(view.horizon + (view.z - here.floor) * ray.scale, top, ray.bottom);
    if (top < bottom) this.panes.add(top, bottom, material, ray, stage);
    return false;
  }

  /** Meets the part of a sliding push wall that is in the cell, and returns whether the ray ends. */
  private meetBlock(here: Shape): boolean {
    const { ray } = this;
    const { view } = this.stage;
    const strideX = 1 / (Math.abs(ray.x) + 1e-30);
    const strideY = 1 / (Math.abs(ray.y) + 1e-30);
    const nearX = (ray.x < 0 ? view.x - here.blockX - 1 : here.blockX - view.x) * strideX;
    const nearY = (ray.y < 0 ? view.y - here.blockY - 1 : here.blockY - view.y) * strideY;
    const near = Math.max(nearX, nearY);
    const far = Math.min(nearX + strideX, nearY + strideY, this.nextX, this.nextY);
    if (near < 0 || Math.max(near, ray.depth) > far + 1e-9) return false;
    ray.depth = Math.max(near, ray.depth);
    ray.face = nearX > nearY ? (ray.x < 0 ? EAST : WEST) : ray.y < 0 ? SOUTH : NORTH;
    ray.anchor = 0;
    this.locate(here.blockX, here.blockY);
    // Its texture travels with it, and its light comes from before its lagging shadow.
    const start = ray.face < EAST ? here.blockX : here.blockY;
    ray.along -= ray.face === WEST || ray.face === SOUTH ? start : -start - 1;
    const { grid } = this.stage;
    ray.lightX = placeOf(
      view.x + ray.depth * ray.x - (ray.face < EAST ? 0 : Math.sign(ray.x) * DOORSTEP),
      grid.width,
    );
    ray.lightY = placeOf(
      view.y + ray.depth * ray.y - (ray.face < EAST ? Math.sign(ray.y) * DOORSTEP : 0),
      grid.height,
    );
    this.close(here, (here.panel as Material[])[ray.face]);
    return true;
  }

  /** From inside a wall or outside the map, finds the first open cell. All round it is blank. */
  private digOut(): Shape | undefined {
    const { ray } = this;
    const { view, grid, haze, words } = this.stage;
    const strideX = 1 / (Math.abs(ray.x) + 1e-30);
    const strideY = 1 / (Math.abs(ray.y) + 1e-30);
    const nearX = (ray.x < 0 ? view.x - grid.width : -view.x) * strideX;
    const nearY = (ray.y < 0 ? view.y - grid.height : -view.y) * strideY;
    ray.depth = Math.max(0, nearX, nearY);
    let shape = grid.shapes[EDGE];
    if (ray.depth < Math.min(nearX + grid.width * strideX, nearY + grid.height * strideY)) {
      this.enter(
        Math.max(0, Math.min(grid.width - 1, Math.floor(view.x + ray.depth * ray.x))) | 0,
        Math.max(0, Math.min(grid.height - 1, Math.floor(view.y + ray.depth * ray.y))) | 0,
      );
      shape = grid.shapeAt(this.cellX, this.cellY);
      while (shape.walls && (shape.solid || shape === view.home)) shape = this.advance(true);
    }
    this.project();
    const roof = shape.ceilingPlane ? view.horizon + (view.z - shape.ceiling) * ray.scale : 0;
    const top = shape.solid ? ray.bottom : firstPixel(roof, 0, ray.bottom);
    const bottom = firstPixel(view.horizon + (view.z - shape.floor) * ray.scale, top, ray.bottom);
    const blank = haze.colors[FULL_LIGHT / 2];
    if (top > 0) {
      writePlain(words, this.walls.besideAny(ray.column, 0, top), blank);
      this.runs.fromTop(top, null);
    }
    if (bottom < ray.bottom) {
      writePlain(words, this.walls.besideAny(ray.column, bottom, ray.bottom), blank);
      this.runs.fromBottom(ray.bottom, null);
    }
    ray.top = top;
    ray.bottom = bottom;
    this.windows.narrow(ray, shape);
    return shape.solid ? undefined : shape;
  }

  /** Finds where the ray meets its face of the square whose north-west corner is given. */
  private locate(left: number, top: number): void {
    const { ray } = this;
    const { view, grid } = this.stage;
    const x = view.x + ray.depth * ray.x;
    const y = view.y + ray.depth * ray.y;
    const start = ray.face < EAST ? left : top;
    const within = (ray.face < EAST ? x : y) - start;
    const along = start + (within > 1e-9 ? Math.min(within, ALMOST_ONE) : 1e-9);
    ray.along = ray.face === WEST || ray.face === SOUTH ? along : -along;
    ray.lightX = placeOf(x, grid.width);
    ray.lightY = placeOf(y, grid.height);
  }

  private project(): void {
    const { ray } = this;
    if (ray.depth < NEAREST) ray.depth = NEAREST;
    ray.scale = this.stage.view.focal / ray.depth;
  }

  /** Covers the rows that show the floor and ceiling of `here`, out to the ray's depth. */
  private passFlats(here: Shape): void {
    const { ray, runs } = this;
    const { view } = this.stage;
    this.project();
    const floor = firstPixel(view.horizon + (view.z - here.floor) * ray.scale, ray.top, ray.bottom);
    if (floor < ray.bottom) runs.fromBottom(ray.bottom, here.floorPlane);
    ray.bottom = floor;
    if (!here.ceilingPlane) return;
    const ceiling = firstPixel(view.horizon + (view.z - here.ceiling) * ray.scale, ray.top, floor);
    if (ceiling > ray.top) runs.fromTop(ceiling, here.ceilingPlane);
    ray.top = ceiling;
  }

  /** Ends the ray at a wall from the floor of `here` to its ceiling. */
  private close(here: Shape, material: Material): void {
    const { ray } = this;
    const { view } = this.stage;
    this.passFlats(here);
    if (!here.ceilingPlane) {
      this.skyDownTo(
        firstPixel(view.horizon + (view.z - here.ceiling) * ray.scale, ray.top, ray.bottom),
      );
    }
    if (ray.top === ray.bottom) return;
    this.wall(ray.top, ray.bottom, material);
    this.runs.fromTop(ray.bottom, null);
    ray.top = ray.bottom;
  }

  private wall(top: number, bottom: number, material: Material): void {
    const { ray, stage } = this;
    writeWall(
      stage.words,
      this.walls.besideAny(ray.column, top, bottom),
      top,
      material,
      ray,
      stage,
    );
  }

  private skyDownTo(row: number): void {
    const { ray } = this;
    if (row === ray.top) return;
    this.sky.write(this.walls, ray.column, ray.top, row);
    this.runs.fromTop(row, null);
    ray.top = row;
  }
}

function differ(here: Shape, next: Shape): boolean {
  return here.floorPlane !== next.floorPlane || here.ceilingPlane !== next.ceilingPlane;
}
