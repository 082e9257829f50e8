// Columns whose rays have all come as far as one cell, or one line of equal cells, with the same rows open.

import { FLOAT_ZERO } from '../../math/scalar.ts';
import { PIXEL_TEST } from '../layout.ts';
import type { Grid } from '../world/grid.ts';
import { EAST } from '../world/prism.ts';
import { Shape } from '../world/shape.ts';
import { Columns } from './columns.ts';
import type { Piece } from './cover.ts';
import { Line, ROUNDING, ZERO } from './line.ts';
import type { View } from './view.ts';

/** More than the depth that one cell takes up. */
const CELL_DEPTH = 1.5;
const NO_SHAPE = /* @__PURE__ */ new Shape();

export class Beam {
  readonly columns = new Columns();
  /** The cell of its first column, and of its last. */
  cellX = 0;
  cellY = 0;
  lastX = 0;
  lastY = 0;
  shape = NO_SHAPE;
  /** The side by which it came in, and its scale. */
  face = 0;
  near = ZERO;
  /** The highest of its open pieces. */
  open: Piece;
  /** Whether it started inside a wall or outside the map, and has not yet found an open cell. */
  inSolid = false;
  /** Whether some of its rows are under the sky, and so may pass over walls and roofs. */
  isOutdoors = false;
  /** The greatest rank of the panes that any of its columns have passed. */
  paneRank = 0;
  /** The beam that it has become part of, or else itself. */
  owner: Beam = this;
  /** The next in its list, while it waits. */
  later: Beam | null = null;
  /** The leftmost of its steps that are still to be listed. */
  step: Step | null = null;
  /** The last ray that was followed to find where a span ends: its column, and what it met. */
  knownColumn = -1;
  knownHit = 0;
  /** If all its open rows pass clear of its cells, the depth beyond which they meet nothing. Else 0. */
  clearFrom = FLOAT_ZERO;
  /** The plane of its lowest rays: its least height over the cell 0, 0, and its rise each way. */
  lowest = FLOAT_ZERO;
  east = FLOAT_ZERO;
  south = FLOAT_ZERO;

  constructor(open: Piece) {
    this.open = open;
  }

  /** Takes over a neighbour's columns, if that has come in by the same side with the same rows open. */
  join(other: Beam, grid: Grid): boolean {
    const { shape, face, cellX, cellY, columns } = this;
    if (other.shape !== shape || other.face !== face) return false;
    if (other.isOutdoors !== this.isOutdoors) return false;
    if (other.cellX !== cellX && (face >= EAST || !shape.joinsX)) return false;
    if (other.cellY !== cellY && (face < EAST || !shape.joinsY)) return false;
    if (this.isOutdoors && grid.topAt(cellX, cellY) !== grid.topAt(other.cellX, other.cellY)) {
      return false;
    }
    let own: Piece | null = this.open;
    let piece: Piece | null = other.open;
    for (; own !== piece; own = own.below, piece = piece.below) {
      if (!own || !piece) return false;
      if (
        !own.top.matches(piece.top, other.columns) ||
        !own.bottom.matches(piece.bottom, other.columns)
      )
        return false;
    }
    if (other.columns.left < columns.left) {
      columns.left = other.columns.left;
      this.cellX = other.cellX;
      this.cellY = other.cellY;
    } else {
      columns.right = other.columns.right;
      this.lastX = other.lastX;
      this.lastY = other.lastY;
    }
    this.paneRank = Math.max(this.paneRank, other.paneRank);
    other.owner = this;
    return true;
  }

  /** Sets `clearFrom`, given the lower edge of its open rows. */
  findClearance(bottom: Line, view: View, grid: Grid): void {
    this.clearFrom = 0;
    if (!this.isOutdoors) return;
    const horizon = view.horizon - PIXEL_TEST;
    const { start, step } = bottom;
    const { left, right } = this.columns;
    const slope = (horizon - start - (step > 0 ? right - 1 : left) * step) / view.focal;
    // Falling rays reach a plain floor soonest by walking over all its equal cells.
    if (slope <= 0 && this.shape.isPlain) return;
    const ahead = (horizon - start - (step * (view.width - 1)) / 2) / view.focal;
    const east = ahead * view.dirX + step * view.dirY;
    const south = ahead * view.dirY - step * view.dirX;
    this.east = east;
    this.south = south;
    const atOrigin = view.z - east * view.x - south * view.y;
    this.lowest = atOrigin + Math.min(east, 0) + Math.min(south, 0) + ROUNDING;
    if (this.clears(grid, this.cellX, this.cellY) && this.clears(grid, this.lastX, this.lastY)) {
      const climb = Math.max(0, grid.highest - view.z);
      this.clearFrom = slope > 0 ? climb / slope + CELL_DEPTH : Infinity;
    }
  }

  /** Whether all its rays pass over all that is in a cell of the map. */
  private clears(grid: Grid, x: number, y: number): boolean {
    return grid.topAt(x, y) < this.lowest + this.east * x + this.south * y;
  }
}

/** What a span of a beam has seen on its way to the next side. */
export class Step {
  readonly columns = new Columns();
  /** The cover's pieces, if it has changed any. */
  first = 0;
  end = 0;
  /** The scale of the side, and whether its rays meet none. */
  readonly scale = new Line();
  isEndless = false;
  /** The panes that it has added. */
  firstPane = 0;
  endPane = 0;
  /** Once it is listed: the scale of its farthest wall, and one beyond all that it shows, if it shows any. */
  wall: Line | null = null;
  reach: Line | null = null;
  /** Its columns beyond the side, unless they are closed. */
  beam: Beam | null = null;
  /** The step to its right, of the beam that it is from. */
  next: Step | null = null;
}
