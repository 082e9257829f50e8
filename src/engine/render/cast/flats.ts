// Turns columns into rows. Floors, ceilings and slopes are found by column, but drawn along
// rows. A closed span is a stack of runs that each show one plane, or a face.
// A flat ends, and the next starts, only where a row passes from one run to another.

import { FLAT_LEFT, FLAT_NEXT, FLAT_PLANE, FLAT_RIGHT, NO_FLAT } from '../layout.ts';
import type { Columns } from './columns.ts';
import type { CastContext } from './context.ts';
import type { Cover } from './cover.ts';
import { type Facet, FLAT, NO_PLANE } from './facet.ts';
import type { Line } from './line.ts';

/** Runs from the top down: the plane of each, its lower edge, and that edge's row in the last column. */
class Runs {
  count = 0;
  readonly planes: number[] = [];
  readonly edges: Line[] = [];
  readonly lastRows: number[] = [];
}

export class Flats {
  /** The runs of the span that is being added, and of the one before. */
  private current = new Runs();
  private previous = new Runs();
  /** For each row, the plane that it shows just now, and the index of its last flat. */
  private shown = new Int32Array(0);
  private lasts = new Int32Array(0);
  private readonly context: CastContext;

  constructor(context: CastContext) {
    this.context = context;
  }

  begin(): void {
    const { height } = this.context.view;
    if (this.shown.length < height) {
      this.shown = new Int32Array(height);
      this.lasts = new Int32Array(height);
    }
    this.shown.fill(NO_PLANE);
    this.lasts.fill(NO_FLAT);
    this.current.count = 1;
    this.current.planes[0] = NO_PLANE;
    this.current.lastRows[0] = height;
  }

  /** Takes the next columns, which a cover has closed. */
  add(cover: Cover, columns: Columns): void {
    this.readRuns(cover);
    this.compare(columns.left);
    const { count, edges, lastRows } = this.current;
    // Where several edges cross one row, this order takes them from left to right.
    for (let run = count - 2; run >= 0; run--) if (edges[run].step > 0) this.follow(run, columns);
    for (let run = 0; run < count - 1; run++) if (edges[run].step <= 0) this.follow(run, columns);
    lastRows[count - 1] = this.context.view.height;
  }

  /** Ends every flat at the frame's right edge. */
  end(): void {
    const { width, height } = this.context.view;
    for (let row = 0; row < height; row++) this.show(row, width, NO_PLANE);
  }

  /** Makes runs of the pieces, so that neighbours differ. */
  private readRuns(cover: Cover): void {
    const runs = this.previous;
    this.previous = this.current;
    this.current = runs;
    runs.count = 0;
    for (let index = 0; index < cover.shownCount; index++) {
      this.addRun(cover.shown[index].facet as Facet, cover.shown[index].bottom);
    }
  }

  private addRun(facet: Facet, lowerEdge: Line): void {
    const runs = this.current;
    const index = facet.shows === FLAT ? facet.planeIndex : NO_PLANE;
    if (runs.count > 0 && runs.planes[runs.count - 1] === index) runs.count--;
    runs.planes[runs.count] = index;
    runs.edges[runs.count++] = lowerEdge;
  }

  /** Walks down a column and the one before it together. */
  private compare(column: number): void {
    const { previous, current } = this;
    const { height } = this.context.view;
    for (let row = 0, old = 0, now = 0; row < height; now++) {
      const plane = current.planes[now];
      const end = now < current.count - 1 ? this.rowOf(current.edges[now], column) : height;
      while (row < end) {
        while (previous.lastRows[old] <= row) old++;
        const same = Math.min(previous.lastRows[old], end);
        if (previous.planes[old] === plane) row = same;
        else while (row < same) this.show(row++, column, plane);
      }
    }
  }

  /** Follows a run's lower edge across some columns. Each row that it passes changes its plane. */
  private follow(run: number, { left, right }: Columns): void {
    const { edges, planes, lastRows } = this.current;
    const edge = edges[run];
    const first = this.rowOf(edge, left);
    const last = this.rowOf(edge, right - 1);
    lastRows[run] = last;
    if (first === last) return;
    const plane = planes[first < last ? run : run + 1];
    const columnsPerRow = 1 / edge.step;
    for (let row = Math.min(first, last), end = Math.max(first, last); row < end; row++) {
      const column = Math.ceil((row - edge.start) * columnsPerRow) | 0;
      this.show(row, Math.max(left, Math.min(column, right)), plane);
    }
  }

  private rowOf(edge: Line, column: number): number {
    return Math.max(0, Math.min(edge.rowAt(column), this.context.view.height));
  }

  /** From `column` on, a row shows another plane. */
  private show(row: number, column: number, plane: number): void {
    const { shown, lasts } = this;
    const { heap, job } = this.context;
    const { flats } = job;
    const last = flats.addressOf(lasts[row]);
    if (shown[row] !== NO_PLANE) heap.words[last + FLAT_RIGHT] = column;
    shown[row] = plane;
    if (plane === NO_PLANE) return;
    const flat = flats.add();
    const { words } = heap;
    const link =
      lasts[row] === NO_FLAT
        ? job.firstFlats.address + row
        : flats.addressOf(lasts[row]) + FLAT_NEXT;
    words[link] = lasts[row] = flats.count - 1;
    words[flat + FLAT_NEXT] = NO_FLAT;
    words[flat + FLAT_LEFT] = column;
    words[flat + FLAT_PLANE] = plane;
  }
}
