// Across a span, the row of every edge and the scale of every face are linear in the column. So the
// cast works with lines, and never has to visit single columns.

/** Neighbouring columns: from `left` up to, but not including, `right`. */
export interface Columns {
  readonly left: number;
  right: number;
}

export class Line {
  /** Its value at column 0, and its step from one column to the next. */
  start = 0;
  step = 0;

  at(column: number): number {
    return this.start + column * this.step;
  }

  /** For an edge: the first row that lies below it in a column. */
  rowAt(column: number): number {
    return Math.ceil(this.at(column)) | 0;
  }

  copy({ start, step }: Line): void {
    this.start = start;
    this.step = step;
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
    const start = this.start - other.start;
    const step = this.step - other.step;
    const exceeds = start + left * step > 0;
    if (exceeds !== start + (right - 1) * step > 0) {
      columns.right = Math.max(left + 1, Math.min(Math.ceil(-start / step), right - 1)) | 0;
    }
    return exceeds;
  }

  /** Whether two edges lie between the same two rows in all of some columns. */
  touches(other: Line, { left, right }: Columns): boolean {
    const row = this.rowAt(left);
    return (
      row === other.rowAt(left) && row === this.rowAt(right - 1) && row === other.rowAt(right - 1)
    );
  }
}
