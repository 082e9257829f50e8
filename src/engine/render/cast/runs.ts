// Turns columns into rows. Rays find floors and ceilings a column at a time, but they are drawn
// along rows, where depth does not change. Each column is cut into runs of rows that show one plane
// or none. Only the rows in which it differs from the column before end a flat and start another.

import type { Plane } from '../world/shape.ts';
import type { FlatList } from './flats.ts';

class Column {
  /** For each run from the top, the row past its end, and its plane. */
  readonly ends: Int32Array;
  readonly planes: (Plane | null)[];

  constructor(size: number) {
    this.ends = new Int32Array(size);
    this.planes = new Array(size).fill(null);
  }
}

export class Runs {
  private previous = new Column(0);
  private current = new Column(0);
  /** A ray narrows from both ends, so the runs below wait here, the lowest first. */
  private below = new Column(0);
  private aboveCount = 0;
  private belowCount = 0;
  /** For each row, the column at which its flat started. */
  private starts = new Int32Array(0);
  private height = 0;
  private readonly flats: FlatList;

  constructor(flats: FlatList) {
    this.flats = flats;
  }

  begin(height: number): void {
    if (this.starts.length < height) {
      this.starts = new Int32Array(height);
      this.previous = new Column(height);
      this.current = new Column(height);
      this.below = new Column(height);
    }
    this.height = height;
    this.previous.ends[0] = height;
    this.previous.planes[0] = null;
    this.aboveCount = 0;
    this.belowCount = 0;
  }

  /** The rows after the last run from the top, up to `end`, show `plane`. */
  fromTop(end: number, plane: Plane | null): void {
    const { ends, planes } = this.current;
    if (this.aboveCount === 0 || planes[this.aboveCount - 1] !== plane)
      planes[this.aboveCount++] = plane;
    ends[this.aboveCount - 1] = end;
  }

  /** Some rows that end at `end`, just above the last run from the bottom, show `plane`. */
  fromBottom(end: number, plane: Plane | null): void {
    const { ends, planes } = this.below;
    if (this.belowCount > 0 && planes[this.belowCount - 1] === plane) return;
    planes[this.belowCount] = plane;
    ends[this.belowCount++] = end;
  }

  /** Call when every row of `column` is in a run. */
  endColumn(column: number): void {
    const { previous, current, below, starts, height } = this;
    while (this.belowCount > 0) {
      this.belowCount--;
      this.fromTop(below.ends[this.belowCount], below.planes[this.belowCount]);
    }
    for (let row = 0, old = 0, now = 0; row < height; ) {
      const oldEnd = previous.ends[old];
      const nowEnd = current.ends[now];
      const end = Math.min(oldEnd, nowEnd);
      const plane = previous.planes[old];
      if (plane !== current.planes[now]) {
        for (; row < end; row++) {
          if (plane !== null) this.flats.add(plane, row, starts[row], column);
          starts[row] = column;
        }
      }
      row = end;
      if (oldEnd === end) old++;
      if (nowEnd === end) now++;
    }
    this.previous = current;
    this.current = previous;
    this.aboveCount = 0;
  }

  /** Ends every flat at the frame's right edge. */
  end(width: number): void {
    this.fromTop(this.height, null);
    this.endColumn(width);
  }
}
