// Rays through the grid (the DDA). Only a few columns need one: no cell fits between two rays that
// meet the same face, so all the columns between them meet it too.

import type { Grid } from '../world/grid.ts';
import { BLOCK, EAST, EMPTY, NORTH, Shape, SOUTH, WEST } from '../world/shape.ts';
import { NOTHING, PANEL, SIDE, SLIDING, type Span } from './span.ts';
import type { View } from './view.ts';

/** Where rays are: in an open cell, past its pane, or inside a wall or outside the map. */
export const ENTERING = 0;
export const PAST_PANE = 1;
export const IN_SOLID = 2;

/** Columns, up to `right`, whose rays have all come as far as one cell. */
export class Beam {
  right = 0;
  state = ENTERING;
  cellX = 0;
  cellY = 0;
  shape = new Shape();
}

/** Added to a ray's length along an axis, so that dividing by it never gives 0 × ∞. */
const TINY = 1e-30;

export class Rays {
  /** The ray that is being followed: the cells that it travels along each axis for one of depth. */
  private x = 0;
  private y = 0;
  private readonly grid: Grid;
  private readonly view: View;

  constructor(grid: Grid, view: View) {
    this.grid = grid;
    this.view = view;
  }

  /** Sets `span` to the columns of `beam`, from `left` on, that meet the same thing next. */
  findSpan(beam: Beam, left: number, span: Span): void {
    const hit = this.follow(beam, left);
    span.left = left;
    span.meets = hit & 3;
    span.face = (hit >> 2) & 3;
    span.cellX = ((hit >> 4) & 0xfff) - 1;
    span.cellY = (hit >> 16) - 1;
    span.shape = this.grid.shapeAt(span.cellX, span.cellY);
    if (span.meets !== NOTHING) span.project(this.view);

    let same = left;
    if (beam.state === IN_SOLID || (beam.state === ENTERING && beam.shape.inside !== EMPTY)) {
      // What is inside a cell can fit between two rays.
      while (same + 1 < beam.right && this.follow(beam, same + 1) === hit) same++;
    } else {
      let other = Math.max(left + 1, this.endOf(span, beam.right));
      for (let next = other - 1; next > same; next = (same + other) >> 1) {
        if (this.follow(beam, next) === hit) same = next;
        else other = next;
      }
    }
    span.right = same + 1;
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
    if (shape.inside === EMPTY) return this.walk(cellX, cellY, true);
    if (beam.state === ENTERING) {
      const hit = shape.inside === BLOCK ? this.meetBlock(beam) : this.meetPanel(beam);
      if (hit !== NOTHING) return hit;
    }
    return this.walk(cellX, cellY, false);
  }

  /** The side of the next cell or, with `skip`, of the next that has another shape. */
  private walk(cellX: number, cellY: number, skip: boolean): number {
    const { x, y, view } = this;
    const { cells, pitch } = this.grid;
    const strideX = 1 / (Math.abs(x) + TINY);
    const strideY = 1 / (Math.abs(y) + TINY);
    const stepX = x < 0 ? -1 : 1;
    const stepY = y < 0 ? -1 : 1;
    let nextX = (x < 0 ? view.x - cellX : cellX + 1 - view.x) * strideX;
    let nextY = (y < 0 ? view.y - cellY : cellY + 1 - view.y) * strideY;
    const same = skip ? cells[(cellY + 1) * pitch + cellX + 1] : -1;
    let crossedX: boolean;
    do {
      crossedX = nextX < nextY;
      if (crossedX) {
        nextX += strideX;
        cellX += stepX;
      } else {
        nextY += strideY;
        cellY += stepY;
      }
    } while (cells[(cellY + 1) * pitch + cellX + 1] === same);
    return this.hit(SIDE, crossedX, cellX, cellY);
  }

  /** Comparing depths, as the walk does, leaves no crack between a panel and its jambs. */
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
      hit = this.walk(cellX, cellY, true);
      cellX = ((hit >> 4) & 0xfff) - 1;
      cellY = (hit >> 16) - 1;
    }
  }

  /** Packs a hit into one small integer. A ray that travels east meets a face that points west. */
  private hit(meets: number, facesX: boolean, cellX: number, cellY: number): number {
    const face = facesX ? (this.x < 0 ? EAST : WEST) : this.y < 0 ? SOUTH : NORTH;
    return meets | (face << 2) | ((cellX + 1) << 4) | ((cellY + 1) << 16);
  }
}
