// Columns whose rays have all come as far as one cell, or one line of equal cells, with the same rows open.

import type { Grid } from '../world/grid.ts';
import { EAST } from '../world/prism.ts';
import { Shape } from '../world/shape.ts';
import { Columns } from './columns.ts';
import type { Piece } from './cover.ts';
import { Line, ZERO } from './line.ts';

const NO_SHAPE = /* @__PURE__ */ new Shape();
const COMPARED = /* @__PURE__ */ new Columns();

export class Beam {
  left = 0;
  right = 0;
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

  constructor(open: Piece) {
    this.open = open;
  }

  /** Takes over a neighbour's columns, if that has come in by the same side with the same rows open. */
  join(other: Beam, grid: Grid): boolean {
    const { shape, face, cellX, cellY } = this;
    if (other.shape !== shape || other.face !== face) return false;
    if (other.isOutdoors !== this.isOutdoors) return false;
    if (other.cellX !== cellX && (face >= EAST || !shape.joinsX)) return false;
    if (other.cellY !== cellY && (face < EAST || !shape.joinsY)) return false;
    if (this.isOutdoors && grid.topAt(cellX, cellY) !== grid.topAt(other.cellX, other.cellY)) {
      return false;
    }
    const columns = COMPARED.set(other.left, other.right);
    let own: Piece | null = this.open;
    let piece: Piece | null = other.open;
    for (; own !== piece; own = own.below, piece = piece.below) {
      if (!own || !piece) return false;
      if (!own.top.matches(piece.top, columns) || !own.bottom.matches(piece.bottom, columns))
        return false;
    }
    if (other.left < this.left) {
      this.left = other.left;
      this.cellX = other.cellX;
      this.cellY = other.cellY;
    } else {
      this.right = other.right;
      this.lastX = other.lastX;
      this.lastY = other.lastY;
    }
    this.paneRank = Math.max(this.paneRank, other.paneRank);
    other.owner = this;
    return true;
  }
}

/** What a span of a beam has seen on its way to the next side. */
export class Step {
  left = 0;
  right = 0;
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
