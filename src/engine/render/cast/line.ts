// Across a span, the row of every edge and the scale of every face are linear in the column. So the
// cast works with lines, and never has to visit single columns.

import { FLOAT_ZERO } from '../../math/scalar.ts';
import type { Columns } from './columns.ts';

/** Lines that differ by less than this are the same line, worked out in two ways. */
export const ROUNDING = 1e-9;
/** A row far beyond the frame, or the end of a surface that goes on past both of its edges. */
export const ENDLESS = 1e30;

export class Line {
  /** Its value at column 0, and its step from one column to the next. */
  start = FLOAT_ZERO;
  step = FLOAT_ZERO;

  at(column: number): number {
    return this.start + column * this.step;
  }

  /** For an edge: the first row that lies below it in a column. */
  rowAt(column: number): number {
    return Math.ceil(this.start + column * this.step) | 0;
  }

  /** Gives it one value in all columns. */
  fill(value: number): Line {
    this.start = value;
    this.step = 0;
    return this;
  }

  copy({ start, step }: Line): void {
    this.start = start;
    this.step = step;
  }

  equals({ start, step }: Line): boolean {
    return this.start === start && this.step === step;
  }

  /** Reads its two numbers from a record. */
  load(doubles: Float64Array, at: number): Line {
    this.start = doubles[at];
    this.step = doubles[at + 1];
    return this;
  }

  store(doubles: Float64Array, at: number): void {
    doubles[at] = this.start;
    doubles[at + 1] = this.step;
  }

  /** Whether it is greater than `other`. Shortens `columns` to those that have the first's answer. */
  exceeds(other: Line, columns: Columns): boolean {
    const { left, right } = columns;
    const start = this.start - other.start - ROUNDING;
    const step = this.step - other.step;
    const exceeds = start + left * step > 0;
    const atEnd = start + (right - 1) * step;
    if (exceeds ? atEnd <= 0 : atEnd > 0) columns.cut(Math.ceil(-start / step) | 0);
    return exceeds;
  }

  /** Whether it is greater than `other` in any of some columns. */
  everExceeds(other: Line, { left, right }: Columns): boolean {
    const start = this.start - other.start - ROUNDING;
    const step = this.step - other.step;
    return start + left * step > 0 || start + (right - 1) * step > 0;
  }

  /** Whether it is greater than `other` in one column. */
  exceedsAt(other: Line, column: number): boolean {
    return this.start - other.start - ROUNDING + column * (this.step - other.step) > 0;
  }

  /** Whether two edges are known to take the same rows in some columns. */
  matches(other: Line, columns: Columns): boolean {
    const start = this.start - other.start;
    const step = this.step - other.step;
    const apart = Math.abs(start + columns.left * step) + Math.abs(start + columns.right * step);
    return apart < ROUNDING || this.touches(other, columns);
  }

  /** Whether two edges lie between the same two rows in all of some columns. */
  touches(other: Line, { left, right }: Columns): boolean {
    const row = this.rowAt(left);
    return (
      row === other.rowAt(left) && row === this.rowAt(right - 1) && row === other.rowAt(right - 1)
    );
  }
}

export const ZERO = /* @__PURE__ */ new Line();
