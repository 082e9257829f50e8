// Turns columns into rows. Floors and ceilings are found by column, but drawn along rows, where
// depth does not change. A closed column is a stack of runs that each show one plane, or a wall.
// Only the rows in which it differs from the column before end a flat and start another.

import type { Plane } from '../world/shape.ts';
import { type Cover, Pieces } from './cover.ts';
import type { FlatList } from './flats.ts';

export class Runs {
  /** The runs from the top down, each with its lower edge: of these columns, and of those before. */
  private current = new Pieces();
  private previous = new Pieces();
  /** For each row, the plane that it has been showing and the column from which. */
  private planes: (Plane | null)[] = [];
  private starts = new Int32Array(0);
  private height = 0;
  private readonly flats: FlatList;

  constructor(flats: FlatList) {
    this.flats = flats;
  }

  begin(height: number): void {
    if (this.starts.length < height) {
      this.starts = new Int32Array(height);
      this.planes = new Array(height);
    }
    this.height = height;
    this.planes.fill(null);
  }

  /** Takes the next columns, which are closed by the same pieces. */
  add(cover: Cover, left: number, right: number): void {
    const { rows } = cover;
    this.stack(cover);
    if (left > 0) this.compare(rows, left);
    const { edges, planes, count } = this.current;
    for (let run = 1; left === 0 && run < count; run++) {
      this.claim(rows[edges[run - 1]], rows[edges[run]], planes[run], 0);
    }
    // From here on the runs stay the same, and gain rows only where an edge moves.
    for (let column = left + 1; column < right; column++) {
      for (let run = 1; run < count - 1; run++) {
        const at = (edges[run] + column) | 0;
        const now = rows[at];
        const old = rows[(at - 1) | 0];
        if (now > old) {
          this.claim(Math.max(old, rows[edges[run - 1] + column]), now, planes[run], column);
        } else if (now < old) {
          this.claim(now, Math.min(old, rows[edges[run + 1] + column]), planes[run + 1], column);
        }
      }
    }
  }

  /** Ends every flat at the frame's right edge. */
  end(width: number): void {
    this.claim(0, this.height, null, width);
  }

  /** Joins the pieces from both ends into one stack of runs, where neighbours differ. */
  private stack({ above, below }: Cover): void {
    const runs = this.previous;
    this.previous = this.current;
    this.current = runs;
    runs.count = 0;
    for (let piece = 0; piece < above.count + below.count - 1; piece++) {
      const fromBottom = above.count + below.count - 1 - piece;
      const plane = piece < above.count ? above.planes[piece] : below.planes[fromBottom];
      if (runs.count > 1 && runs.planes[runs.count - 1] === plane) runs.count--;
      runs.push(piece < above.count ? above.edges[piece] : below.edges[fromBottom - 1], plane);
    }
  }

  /** Walks down a column and the one before it together. */
  private compare(rows: Int32Array, column: number): void {
    const { previous, current } = this;
    for (let row = 0, old = 1, now = 1; row < this.height; ) {
      const oldEnd = rows[previous.edges[old] + column - 1];
      const nowEnd = rows[current.edges[now] + column];
      const end = Math.min(oldEnd, nowEnd);
      if (previous.planes[old] !== current.planes[now])
        this.claim(row, end, current.planes[now], column);
      row = end;
      if (oldEnd === end) old++;
      if (nowEnd === end) now++;
    }
  }

  private claim(top: number, bottom: number, plane: Plane | null, column: number): void {
    const { planes, starts } = this;
    for (let row = top; row < bottom; row++) {
      const old = planes[row];
      if (old === plane) continue;
      if (old !== null) this.flats.add(old, row, starts[row], column);
      planes[row] = plane;
      starts[row] = column;
    }
  }
}
