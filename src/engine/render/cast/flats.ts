// Turns columns into rows. Floors, ceilings and slopes are found by column, but drawn along
// rows. A closed span is a stack of runs that each show one plane, or a face.
// A flat ends, and the next starts, only where a row passes from one run to another.

import { FLAT_LEFT, FLAT_NEXT, FLAT_PLANE, FLAT_RIGHT, FLAT_SIZE, NO_FLAT } from '../layout.ts';
import type { Columns } from './columns.ts';
import type { CastContext } from './context.ts';
import type { Cover } from './cover.ts';
import { type Facet, FLAT, NO_PLANE } from './facet.ts';
import { ZERO } from './line.ts';

class Run {
  plane = NO_PLANE;
  /** Its lower edge, and that edge's row in the first column and in the last. */
  edge = ZERO;
  firstRow = 0;
  lastRow = 0;
}

export class Flats {
  /** The runs of the span that is being added, and of the one before, from the top down. */
  private current = [new Run()];
  private previous = [new Run()];
  /** For each row, the index of its last flat. That reaches the frame's right edge until it is ended. */
  private lasts = new Int32Array(0);
  private readonly context: CastContext;

  constructor(context: CastContext) {
    this.context = context;
  }

  begin(): void {
    const { height } = this.context.view;
    if (this.lasts.length < height) this.lasts = new Int32Array(height);
    this.lasts.fill(NO_FLAT);
    this.current[0].plane = NO_PLANE;
    this.current[0].lastRow = height;
  }

  /** Takes the next columns, which a cover has closed. */
  add(cover: Cover, columns: Columns): void {
    const last = this.readRuns(cover, columns) - 1;
    const runs = this.current;
    this.compare(columns.left);
    // Where several edges cross one row, this order takes them from left to right.
    for (let at = last - 1; at >= 0; at--) {
      const run = runs[at];
      if (run.firstRow < run.lastRow) this.follow(run, run.plane, columns);
    }
    for (let at = 0; at < last; at++) {
      const run = runs[at];
      if (run.firstRow > run.lastRow) this.follow(run, runs[at + 1].plane, columns);
    }
  }

  /** Makes runs of the pieces, so that neighbours differ. Returns how many. */
  private readRuns({ shown, shownCount }: Cover, { left, right }: Columns): number {
    const { height } = this.context.view;
    const runs = this.previous;
    this.previous = this.current;
    this.current = runs;
    let count = 0;
    for (let index = 0; index < shownCount; index++) {
      const { shows, planeIndex } = shown[index].facet as Facet;
      const plane = shows === FLAT ? planeIndex : NO_PLANE;
      if (count > 0 && runs[count - 1].plane === plane) count--;
      if (count === runs.length) runs.push(new Run());
      const run = runs[count++];
      run.plane = plane;
      run.edge = shown[index].bottom;
    }
    for (let at = 0; at < count - 1; at++) {
      const run = runs[at];
      run.firstRow = Math.max(0, Math.min(run.edge.rowAt(left), height));
      run.lastRow = Math.max(0, Math.min(run.edge.rowAt(right - 1), height));
    }
    runs[count - 1].firstRow = runs[count - 1].lastRow = height;
    return count;
  }

  /** Walks down a column and the one before it together. */
  private compare(column: number): void {
    const { previous, current } = this;
    const { height } = this.context.view;
    for (let row = 0, old = 0, now = 0; row < height; now++) {
      const { plane, firstRow } = current[now];
      while (row < firstRow) {
        while (previous[old].lastRow <= row) old++;
        const same = Math.min(previous[old].lastRow, firstRow);
        if (previous[old].plane === plane) row = same;
        else while (row < same) this.show(row++, column, plane);
      }
    }
  }

  /** Follows a run's lower edge across some columns. Each row that it passes changes to a plane. */
  private follow({ edge, firstRow, lastRow }: Run, plane: number, { left, right }: Columns): void {
    const { start, step } = edge;
    const columnsPerRow = 1 / step;
    const end = Math.max(firstRow, lastRow);
    for (let row = Math.min(firstRow, lastRow); row < end; row++) {
      const column = Math.ceil((row - start) * columnsPerRow) | 0;
      this.show(row, Math.max(left, Math.min(column, right)), plane);
    }
  }

  /** From `column` on, a row shows another plane. */
  private show(row: number, column: number, plane: number): void {
    const { heap, job, view } = this.context;
    const { flats } = job;
    const flat = plane === NO_PLANE ? 0 : flats.add();
    const { words } = heap;
    let link = job.firstFlats.address + row;
    if (this.lasts[row] !== NO_FLAT) {
      const last = flats.address + this.lasts[row] * FLAT_SIZE;
      words[last + FLAT_RIGHT] = Math.min(words[last + FLAT_RIGHT], column);
      link = last + FLAT_NEXT;
    }
    if (plane === NO_PLANE) return;
    words[link] = this.lasts[row] = flats.count - 1;
    words[flat + FLAT_NEXT] = NO_FLAT;
    words[flat + FLAT_LEFT] = column;
    words[flat + FLAT_RIGHT] = view.width;
    words[flat + FLAT_PLANE] = plane;
  }
}
