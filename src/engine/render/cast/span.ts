// Neighbouring columns whose rays leave a cell by the same side. Along a side the size of a cell in
// pixels is linear in the column, so each of its edges is a line on the frame.
//
// The cast passes records in place of their numbers, since V8 allocates memory for each fraction
// that it passes to a function which it has not inlined.

import { Shape } from '../world/shape.ts';
import { Columns } from './columns.ts';
import { Line } from './line.ts';

export class Span {
  readonly columns = new Columns();
  /** Whether its rays meet nothing at all. */
  isEndless = false;
  /** The cell that they enter, and its side. If that runs along several, these are the first and the last. */
  face = 0;
  cellX = 0;
  cellY = 0;
  lastX = 0;
  lastY = 0;
  shape = new Shape();
  /** Pixels to a cell. */
  readonly scale = new Line();

  /** How many more cells than one the side runs along. */
  get moreCells(): number {
    return Math.abs(this.lastX - this.cellX) + Math.abs(this.lastY - this.cellY);
  }
}
