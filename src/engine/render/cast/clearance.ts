// Under the sky, a beam skips the cells that all its open rows pass over.

import { FLOAT_ZERO } from '../../math/scalar.ts';
import { PIXEL_TEST } from '../layout.ts';
import type { Grid } from '../world/grid.ts';
import type { Beam } from './beam.ts';
import { type Line, ROUNDING } from './line.ts';
import type { View } from './view.ts';

/** More than the depth that one cell takes up. */
const CELL_DEPTH = 1.5;

export class Clearance {
  /** Whether the beam passes clear of its own cells, and if so, the depth beyond which it meets nothing. */
  isClear = false;
  depth = FLOAT_ZERO;
  /** The plane of its lowest rays: its least height over the cell 0, 0, and its rise each way. */
  lowest = FLOAT_ZERO;
  east = FLOAT_ZERO;
  south = FLOAT_ZERO;
  private readonly grid: Grid;
  private readonly view: View;

  constructor(grid: Grid, view: View) {
    this.grid = grid;
    this.view = view;
  }

  /** Starts on a beam, given the lower edge of its open rows. */
  find(beam: Beam, { start, step }: Line): void {
    this.isClear = false;
    if (!beam.isOutdoors) return;
    const { view, grid } = this;
    const horizon = view.horizon - PIXEL_TEST;
    const { left, right } = beam;
    const rise = horizon - start - (step > 0 ? right - 1 : left) * step;
    // Falling rays reach a plain floor soonest by walking over all its equal cells.
    if (rise <= 0 && beam.shape.isPlain) return;
    const ahead = (horizon - start - (step * (view.width - 1)) / 2) / view.focal;
    const east = ahead * view.dirX + step * view.dirY;
    const south = ahead * view.dirY - step * view.dirX;
    this.east = east;
    this.south = south;
    const atOrigin = view.z - east * view.x - south * view.y;
    this.lowest = atOrigin + Math.min(east, 0) + Math.min(south, 0) + ROUNDING;
    this.isClear = this.clears(beam.cellX, beam.cellY) && this.clears(beam.lastX, beam.lastY);
    if (!this.isClear) return;
    const climb = Math.max(0, grid.highest - view.z);
    this.depth = rise > 0 ? (climb * view.focal) / rise + CELL_DEPTH : Infinity;
  }

  /** Whether all the beam's rays pass over all that is in a cell of the map. */
  private clears(x: number, y: number): boolean {
    return this.grid.topAt(x, y) < this.lowest + this.east * x + this.south * y;
  }
}
