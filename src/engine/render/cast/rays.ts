// Rays through the grid (the DDA). Only a few columns need one: no cell fits between two rays that
// meet the same face, so all the columns between them meet it too.

import { FLOAT_ZERO } from '../../math/scalar.ts';
import { PIXEL_TEST } from '../layout.ts';
import { EDGE, type Grid } from '../world/grid.ts';
import { CELL_SIDES, EAST, NORTH, SOUTH, WEST } from '../world/prism.ts';
import type { Shape } from '../world/shape.ts';
import type { Beam } from './beam.ts';
import { Clearance } from './clearance.ts';
import type { Cover } from './cover.ts';
import type { Span } from './span.ts';
import type { View } from './view.ts';

// A hit is packed into one small integer: the face that is met, and its cell.
const FACE_BITS = 3;
const X_SHIFT = 2;
const Y_SHIFT = 14;
const X_BITS = 0xfff << X_SHIFT;
const Y_BITS = 0xfff << Y_SHIFT;
const NOTHING = -1;

function xOf(hit: number): number {
  return ((hit & X_BITS) >> X_SHIFT) - 1;
}

function yOf(hit: number): number {
  return (hit >> Y_SHIFT) - 1;
}

/** Added to a ray's length along an axis, so that dividing by it never gives 0 × ∞. */
const TINY = 1e-30;
const NO_SHAPE = -1;

export class Rays {
  readonly clearance: Clearance;
  /** The last ray that was followed to find where a span ends: its column, and what it met. */
  private knownColumn = -1;
  private knownHit = 0;
  /** The column past the beam's last span, if that meets only one cell. */
  private spanEnd = 0;
  /** The ray that is being followed: the cells that it travels along each axis for one of depth. */
  private x = FLOAT_ZERO;
  private y = FLOAT_ZERO;
  /** Whether it is a beam's only one. It then passes the cells that change no pixel. */
  private isSingle = false;
  /** The slopes of the rays through that column's first and last open pixel. */
  private highest = FLOAT_ZERO;
  private lowest = FLOAT_ZERO;
  private readonly grid: Grid;
  private readonly view: View;

  constructor(grid: Grid, view: View) {
    this.grid = grid;
    this.view = view;
    this.clearance = new Clearance(grid, view);
  }

  /** Starts on a beam, whose rows are open in `cover`. */
  begin(beam: Beam, cover: Cover): void {
    this.knownColumn = this.spanEnd = -1;
    this.clearance.find(beam, cover.bottom);
  }

  /**
   * Sets `span` to the columns of `beam`, from `left` on, that meet the same side next. The sides of
   * equal cells in one line count as one.
   */
  findSpan(beam: Beam, left: number, span: Span, cover: Cover): void {
    // A step that was cut short leaves the rest of its span to the next.
    if (left < this.spanEnd) {
      span.columns.set(left, this.spanEnd);
      return;
    }
    if (beam.right === left + 1 && !beam.inSolid && beam.shape.isPlain && !beam.shape.solid) {
      const { horizon, focal } = this.view;
      this.isSingle = true;
      this.highest = (horizon - PIXEL_TEST - cover.top.rowAt(left)) / focal;
      this.lowest = (horizon - PIXEL_TEST - cover.bottom.rowAt(left) + 1) / focal;
    }
    let hit = this.knownColumn === left ? this.knownHit : this.follow(beam, left);
    this.isSingle = false;
    span.columns.left = span.columns.right = left;
    span.isEndless = hit === NOTHING;
    span.face = hit & FACE_BITS;
    span.cellX = xOf(hit);
    span.cellY = yOf(hit);
    span.shape = this.grid.shapeAt(span.cellX, span.cellY);
    for (; ; hit = this.knownHit) {
      span.lastX = xOf(hit);
      span.lastY = yOf(hit);
      span.columns.right = this.endOfHit(beam, hit, span);
      const { right } = span.columns;
      if (right === beam.right || !this.continues(beam, span, hit, this.knownHit)) break;
    }
    if (span.moreCells === 0) this.spanEnd = span.columns.right;
  }

  /** The shape from which rays enter a cell by one of its sides. */
  shapeBefore(face: number, cellX: number, cellY: number): Shape {
    const { dx, dy } = CELL_SIDES[face];
    return this.grid.shapeAt((cellX - dy) | 0, (cellY + dx) | 0);
  }

  /** The first column that does not have the same hit as the one at the span's right end. */
  private endOfHit(beam: Beam, hit: number, span: Span): number {
    let same = span.columns.right;
    let other = beam.right;
    // A cell can fit between two rays that start in a wall or meet nothing, unless they are close.
    let stride = other;
    if (beam.inSolid) stride = 1;
    else if (hit === NOTHING)
      stride = Math.min(this.view.focal / this.clearance.depth, other) | 0 || 1;
    const guess = hit === NOTHING ? other : this.endOf(span, other);
    for (let column = Math.max(Math.min(guess - 1, same + stride), same + 1); column < other; ) {
      const found = this.follow(beam, column);
      if (found === hit) same = column;
      else {
        other = this.knownColumn = column;
        this.knownHit = found;
      }
      const next = other < beam.right ? (same + other) >> 1 : Math.min(same + stride, other - 1);
      column = same + 1 >= guess ? same + 1 : Math.max(next, same + 1);
    }
    return other;
  }

  /** Whether `next` is the same side of a cell equal to the span's, in the same line. */
  private continues(beam: Beam, { face, shape }: Span, hit: number, next: number): boolean {
    const { grid } = this;
    const along = face >= EAST ? Y_BITS : X_BITS;
    if (((hit ^ next) & ~along) !== 0 || !(face >= EAST ? shape.joinsY : shape.joinsX))
      return false;
    const x = xOf(next);
    const y = yOf(next);
    if (grid.shapeAt(x, y) !== shape) return false;
    if (this.clearance.isClear) {
      if (this.shapeBefore(face, x, y) !== this.shapeBefore(face, xOf(hit), yOf(hit))) return false;
    }
    return (
      !beam.isOutdoors || !shape.isCovered || grid.topAt(x, y) === grid.topAt(xOf(hit), yOf(hit))
    );
  }

  /** The column past the right end of a span's face, or `right` if that comes first. */
  private endOf(span: Span, right: number): number {
    const { view } = this;
    const side = CELL_SIDES[span.face];
    const dx = span.lastX + side.x + side.dx - view.x;
    const dy = span.lastY + side.y + side.dy - view.y;
    const depth = dx * view.dirX + dy * view.dirY;
    const column = view.width / 2 + ((dy * view.dirX - dx * view.dirY) * view.focal) / depth;
    return depth > 0 && column < right ? (Math.max(0, column) + 0.5) | 0 : right;
  }

  /** What one column's ray meets next. It walks on from the one of the beam's cells that it entered. */
  private follow(beam: Beam, column: number): number {
    const { view } = this;
    const { cellX, cellY, lastX, lastY } = beam;
    const x = view.rayX + column * view.rayXStep;
    const y = view.rayY + column * view.rayYStep;
    this.x = x;
    this.y = y;
    if (beam.inSolid) return this.findOpenCell(beam);
    if (cellX !== lastX) {
      const along = view.x + (((y < 0 ? cellY + 1 : cellY) - view.y) * x) / y;
      return this.walk(beam, between(along, cellX, lastX), cellY);
    }
    if (cellY !== lastY) {
      const along = view.y + (((x < 0 ? cellX + 1 : cellX) - view.x) * y) / x;
      return this.walk(beam, cellX, between(along, cellY, lastY));
    }
    return this.walk(beam, cellX, cellY);
  }

  /** The side of the next cell that is not one surface with this one, and that the beam does not clear. */
  private walk(beam: Beam, cellX: number, cellY: number): number {
    const { x, y, view, grid } = this;
    const { cells, pitch, shapes } = grid;
    const { isClear, depth: clearFrom, lowest, east, south } = this.clearance;
    const start = grid.indexOf(cellX, cellY);
    const shape = shapes[cells[start]];
    const tops = grid.tops as Float64Array;
    const isOverRoofs = beam.isOutdoors && shape.isCovered;
    let sameX = shape.joinsX ? cells[start] : NO_SHAPE;
    let sameY = shape.joinsY ? cells[start] : NO_SHAPE;
    const strideX = 1 / (Math.abs(x) + TINY);
    const strideY = 1 / (Math.abs(y) + TINY);
    const stepX = x < 0 ? -1 : 1;
    const stepY = y < 0 ? -1 : 1;
    let nextX = (x < 0 ? view.x - cellX : cellX + 1 - view.x) * strideX;
    let nextY = (y < 0 ? view.y - cellY : cellY + 1 - view.y) * strideY;
    for (;;) {
      const crossedX = nextX < nextY;
      const depth = crossedX ? nextX : nextY;
      if (crossedX) {
        nextX += strideX;
        cellX += stepX;
      } else {
        nextY += strideY;
        cellY += stepY;
      }
      const index = (cellY + 1) * pitch + cellX + 1;
      const next = cells[index];
      if (isClear) {
        if (depth > clearFrom) return NOTHING;
        if (next !== EDGE && tops[index] < lowest + east * cellX + south * cellY) continue;
      } else if (next === (crossedX ? sameX : sameY)) {
        if (!isOverRoofs || tops[index] === tops[start]) continue;
      } else if (this.isSingle && !isOverRoofs && this.isUnseen(beam.shape, shapes[next], depth)) {
        beam.shape = shapes[next];
        sameX = sameY = next;
        continue;
      }
      return this.hit(crossedX, cellX, cellY);
    }
  }

  /** Whether the side between two cells, and the floors and ceilings beside it, miss all open pixels. */
  private isUnseen(here: Shape, next: Shape, depth: number): boolean {
    if (next.solid || !next.isPlain || here.isCovered !== next.isCovered) return false;
    const { z } = this.view;
    const floor = z + this.lowest * depth;
    const ceiling = z + this.highest * depth;
    return here.floor < floor && next.floor < floor && here.roof > ceiling && next.roof > ceiling;
  }

  /** From inside a wall or outside the map: the side of the first open cell. */
  private findOpenCell(beam: Beam): number {
    const { x, y, view, grid } = this;
    const strideX = 1 / (Math.abs(x) + TINY);
    const strideY = 1 / (Math.abs(y) + TINY);
    const nearX = (x < 0 ? view.x - grid.width : -view.x) * strideX;
    const nearY = (y < 0 ? view.y - grid.height : -view.y) * strideY;
    const depth = Math.max(0, nearX, nearY);
    if (depth >= Math.min(nearX + grid.width * strideX, nearY + grid.height * strideY))
      return NOTHING;
    let cellX = Math.max(0, Math.min(grid.width - 1, Math.floor(view.x + depth * x))) | 0;
    let cellY = Math.max(0, Math.min(grid.height - 1, Math.floor(view.y + depth * y))) | 0;
    for (let hit = this.hit(nearX > nearY, cellX, cellY); ; ) {
      const shape = grid.shapeAt(cellX, cellY);
      if (!shape.walls) return NOTHING;
      if (!shape.solid && shape !== view.home) return hit;
      hit = this.walk(beam, cellX, cellY);
      cellX = xOf(hit);
      cellY = yOf(hit);
    }
  }

  /** A ray that travels east meets a face that points west. */
  private hit(facesX: boolean, cellX: number, cellY: number): number {
    const face = facesX ? (this.x < 0 ? EAST : WEST) : this.y < 0 ? SOUTH : NORTH;
    return face | ((cellX + 1) << X_SHIFT) | ((cellY + 1) << Y_SHIFT);
  }
}

/** The cell at a place along one axis, kept between two cells. */
function between(place: number, first: number, last: number): number {
  return Math.max(Math.min(first, last), Math.min(place | 0, Math.max(first, last)));
}
