// Rays through the grid (the DDA). Only a few columns need one: no cell fits between two rays that
// meet the same face, so all the columns between them meet it too.

import { PIXEL_TEST } from '../layout.ts';
import type { Grid } from '../world/grid.ts';
import { BLOCK, EAST, EMPTY, NORTH, Shape, SOUTH, WEST } from '../world/shape.ts';
import type { Cover } from './cover.ts';
import { NOTHING, PANEL, SIDE, SLIDING, type Span } from './span.ts';
import type { View } from './view.ts';

/** Where rays are: in an open cell, past its pane, or inside a wall or outside the map. */
export const ENTERING = 0;
export const PAST_PANE = 1;
export const IN_SOLID = 2;

/** Columns, up to `right`, whose rays have all come as far as one cell, or one line of equal cells. */
export class Beam {
  right = 0;
  state = ENTERING;
  /** The cell of its first column, and of its last. */
  cellX = 0;
  cellY = 0;
  lastX = 0;
  lastY = 0;
  shape = new Shape();
  /** The last ray that was followed to find where a span ends: its column, and what it met. */
  knownColumn = -1;
  knownHit = 0;
}

// A hit is packed into one small integer: what is met, which face of it, and the cell.
const FACE_SHIFT = 2;
const X_SHIFT = 4;
const Y_SHIFT = 16;
const X_BITS = 0xfff << X_SHIFT;
const Y_BITS = 0xfff << Y_SHIFT;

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
  /** The ray that is being followed: the cells that it travels along each axis for one of depth. */
  private x = 0;
  private y = 0;
  /** A beam of one column, while its ray is followed. It passes the cells that change no pixel. */
  private single: Beam | null = null;
  /** The slopes of the rays through that column's first and last open pixel. */
  private highest = 0;
  private lowest = 0;
  private readonly grid: Grid;
  private readonly view: View;

  constructor(grid: Grid, view: View) {
    this.grid = grid;
    this.view = view;
  }

  /**
   * Sets `span` to the columns of `beam`, from `left` on, that meet the same thing next. The sides of
   * equal cells in one line count as one face.
   */
  findSpan(beam: Beam, left: number, span: Span, cover: Cover): void {
    if (beam.right === left + 1 && beam.state !== IN_SOLID && beam.shape.inside === EMPTY) {
      const { horizon, focal } = this.view;
      this.single = beam;
      this.highest = (horizon - PIXEL_TEST - cover.above.edge.rowAt(left)) / focal;
      this.lowest = (horizon - PIXEL_TEST - cover.below.edge.rowAt(left) + 1) / focal;
    }
    let hit = beam.knownColumn === left ? beam.knownHit : this.follow(beam, left);
    this.single = null;
    span.left = span.right = left;
    span.meets = hit & 3;
    span.face = (hit >> FACE_SHIFT) & 3;
    span.cellX = span.lastX = xOf(hit);
    span.cellY = span.lastY = yOf(hit);
    span.shape = this.grid.shapeAt(span.cellX, span.cellY);
    if (span.meets !== NOTHING) span.project(this.view);
    for (;;) {
      span.right = this.endOfHit(beam, hit, span);
      if (span.right === beam.right || !this.continues(span, hit, beam.knownHit)) return;
      hit = beam.knownHit;
      span.extendTo(xOf(hit), yOf(hit));
    }
  }

  /** The first column that does not have the same hit as the one at the span's right end. */
  private endOfHit(beam: Beam, hit: number, span: Span): number {
    // What is inside a cell can fit between two rays, so then every column needs its own.
    const mayHide =
      beam.state === IN_SOLID || (beam.state === ENTERING && beam.shape.inside !== EMPTY);
    let same = span.right;
    let other = beam.right;
    const guess = mayHide ? same + 1 : Math.max(same + 1, this.endOf(span, other));
    for (let column = Math.max(guess - 1, same + 1); column < other; ) {
      const found = this.follow(beam, column);
      if (found === hit) same = column;
      else {
        other = beam.knownColumn = column;
        beam.knownHit = found;
      }
      column = same + 1 >= guess || same + 1 === other ? same + 1 : (same + other) >> 1;
    }
    return other;
  }

  /** Whether `next` is the same side of a cell equal to the span's, in the same line. */
  private continues({ meets, face, shape }: Span, hit: number, next: number): boolean {
    const along = face >= EAST ? Y_BITS : X_BITS;
    if (meets !== SIDE || shape.inside !== EMPTY || ((hit ^ next) & ~along) !== 0) return false;
    return this.grid.shapeAt(xOf(next), yOf(next)) === shape;
  }

  /** The column past the right end of a span's face, or `right` if that comes first. */
  private endOf(span: Span, right: number): number {
    const { view } = this;
    const end = span.rightward > 0 ? span.high : span.low;
    const dx = (span.face >= EAST ? span.line : end) - view.x;
    const dy = (span.face >= EAST ? end : span.line) - view.y;
    const depth = dx * view.dirX + dy * view.dirY;
    const column = view.width / 2 + ((dy * view.dirX - dx * view.dirY) * view.focal) / depth;
    return depth > 0 && column < right ? (Math.max(0, column) + 0.5) | 0 : right;
  }

  /** What one column's ray meets next. */
  private follow(beam: Beam, column: number): number {
    const { view } = this;
    const { cellX, cellY, shape } = beam;
    this.x = view.rayX + column * view.rayXStep;
    this.y = view.rayY + column * view.rayYStep;
    if (beam.state === IN_SOLID) return this.findOpenCell();
    if (shape.inside === EMPTY) return this.walkFrom(beam);
    if (beam.state === ENTERING) {
      const hit = shape.inside === BLOCK ? this.meetBlock(beam) : this.meetPanel(beam);
      if (hit !== NOTHING) return hit;
    }
    return this.walk(cellX, cellY, NO_SHAPE);
  }

  /** Walks on from the one of a beam's cells that the ray enters. */
  private walkFrom({ cellX, cellY, lastX, lastY }: Beam): number {
    const { x, y, view, grid } = this;
    const shape = grid.cells[grid.indexOf(cellX, cellY)];
    if (cellX !== lastX) {
      const along = view.x + (((y < 0 ? cellY + 1 : cellY) - view.y) * x) / y;
      return this.walk(between(along, cellX, lastX), cellY, shape);
    }
    if (cellY !== lastY) {
      const along = view.y + (((x < 0 ? cellX + 1 : cellX) - view.x) * y) / x;
      return this.walk(cellX, between(along, cellY, lastY), shape);
    }
    return this.walk(cellX, cellY, shape);
  }

  /** The side of the next cell whose shape does not have the index `same`. */
  private walk(cellX: number, cellY: number, same: number): number {
    const { x, y, view } = this;
    const { single } = this;
    const { cells, pitch, shapes } = this.grid;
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
      const next = cells[(cellY + 1) * pitch + cellX + 1];
      if (next === same) continue;
      if (!single || !this.isUnseen(single.shape, shapes[next], depth)) {
        return this.hit(SIDE, crossedX, cellX, cellY);
      }
      single.shape = shapes[next];
      same = next;
    }
  }

  /** Whether the side between two cells, and the floors and ceilings beside it, miss all open pixels. */
  private isUnseen(here: Shape, next: Shape, depth: number): boolean {
    if (next.solid || next.inside !== EMPTY) return false;
    const { z } = this.view;
    const floor = z + this.lowest * depth;
    const ceiling = z + this.highest * depth;
    const isOpenAbove = !here.ceilingPlane && !next.ceilingPlane;
    return (
      here.floor < floor &&
      next.floor < floor &&
      (isOpenAbove || (here.ceiling > ceiling && next.ceiling > ceiling))
    );
  }

  /** It compares depths, as the walk does, so that no crack shows between a panel and its jambs. */
  private meetPanel({ cellX, cellY, shape }: Beam): number {
    const { view } = this;
    const { alongX } = shape;
    const ray = alongX ? this.x : this.y;
    const start = alongX ? cellX - view.x : cellY - view.y;
    const depth = alongX ? (cellY + 0.5 - view.y) / this.y : (cellX + 0.5 - view.x) / this.x;
    const stride = 1 / (Math.abs(ray) + TINY);
    const from = (ray < 0 ? -(start + 1) : start + shape.open) * stride;
    const to = (ray < 0 ? -(start + shape.open) : start + 1) * stride;
    const met = depth > 0 && depth >= from * (1 - 1e-12) && depth < to * (1 + 1e-12);
    return met && shape.open < 1 ? this.hit(PANEL, !alongX, cellX, cellY) : NOTHING;
  }

  private meetBlock({ cellX, cellY, shape }: Beam): number {
    const { x, y, view } = this;
    const strideX = 1 / (Math.abs(x) + TINY);
    const strideY = 1 / (Math.abs(y) + TINY);
    const nearX = (x < 0 ? view.x - shape.blockX - 1 : shape.blockX - view.x) * strideX;
    const nearY = (y < 0 ? view.y - shape.blockY - 1 : shape.blockY - view.y) * strideY;
    const leaveX = (x < 0 ? view.x - cellX : cellX + 1 - view.x) * strideX;
    const leaveY = (y < 0 ? view.y - cellY : cellY + 1 - view.y) * strideY;
    const near = Math.max(nearX, nearY);
    const far = Math.min(nearX + strideX, nearY + strideY, leaveX, leaveY) + 1e-9;
    const met = near > 1e-9 && Math.max(near, leaveX - strideX, leaveY - strideY) <= far;
    return met ? this.hit(SLIDING, nearX > nearY, cellX, cellY) : NOTHING;
  }

  /** From inside a wall or outside the map: the side of the first open cell. */
  private findOpenCell(): number {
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
    for (let hit = this.hit(SIDE, nearX > nearY, cellX, cellY); ; ) {
      const shape = grid.shapeAt(cellX, cellY);
      if (!shape.walls) return NOTHING;
      if (!shape.solid && shape !== view.home) return hit;
      hit = this.walk(cellX, cellY, grid.cells[grid.indexOf(cellX, cellY)]);
      cellX = xOf(hit);
      cellY = yOf(hit);
    }
  }

  /** A ray that travels east meets a face that points west. */
  private hit(meets: number, facesX: boolean, cellX: number, cellY: number): number {
    const face = facesX ? (this.x < 0 ? EAST : WEST) : this.y < 0 ? SOUTH : NORTH;
    return meets | (face << FACE_SHIFT) | ((cellX + 1) << X_SHIFT) | ((cellY + 1) << Y_SHIFT);
  }
}

/** The cell at a place along one axis, kept between two cells. */
function between(place: number, first: number, last: number): number {
  return Math.max(Math.min(first, last), Math.min(place | 0, Math.max(first, last)));
}
