// What each column leaves open at each depth, for clipping sprites. A new window starts at every face
// that covers some rows, and at every pane. So a column's windows are a chain, from the face that
// closes it back to the eye.

import { Patch } from '../light/map.ts';
import type { Cover } from './cover.ts';
import { type Columns, Line } from './line.ts';
import type { Span } from './span.ts';
import type { View } from './view.ts';

/** A window's lines: the scale of the face at which it starts, and its edges. */
const SCALE = 0;
const TOP = 2;
const BOTTOM = 4;
/** Its whole numbers: the window before it, and how many come before it. */
const NEARER = 6;
const RANK = 7;
/** A window much nearer the eye, by which a search of the chain takes logarithmic time. */
const SHORTCUT = 8;
/** How many panes are in front of it. */
const PANES = 9;
/** The column past its last. */
const RIGHT = 10;
const SIZE = 11;
/** The first window, which every column has. */
const AT_EYE = 0;

/** What `find` gives for something behind the face that closes a column. */
export const HIDDEN = -1;

export class Windows {
  /** The depth at which each column closes, and the greatest of those. */
  depths = new Float32Array(0);
  farthest = 0;
  /** The points of the light map round all that is in sight. */
  readonly seen = new Patch();
  /** The window of the columns that are being cast. */
  current = AT_EYE;
  private records = new Float64Array(256 * SIZE);
  private end = 0;
  /** Each column's last window, which is closed. */
  private lasts = new Int32Array(0);
  private readonly face = new Line();
  private readonly view: View;

  constructor(view: View) {
    this.view = view;
  }

  /** How many panes are in front of a window. */
  panesBefore(window: number): number {
    return this.records[window + PANES] | 0;
  }

  begin({ above, below }: Cover): void {
    const { view, records } = this;
    if (this.depths.length !== view.width) {
      this.depths = new Float32Array(view.width);
      this.lasts = new Int32Array(view.width);
    }
    records[SCALE] = Infinity;
    above.edge.store(records, TOP);
    (view.inSolid ? above : below).edge.store(records, BOTTOM);
    this.end = SIZE;
    this.current = AT_EYE;
    this.farthest = 0;
    this.seen.clear();
    this.seen.includePlace(view.x, view.y);
  }

  /** Beyond a span's face, its columns see what is still open, through so many more panes. */
  narrow(span: Span, { above, below }: Cover, panes: number): void {
    this.add(span, panes);
    above.edge.store(this.records, this.current + TOP);
    below.edge.store(this.records, this.current + BOTTOM);
  }

  /** A span's columns end at its face. */
  close(span: Span): void {
    this.add(span, 0);
    const { depths, lasts, current } = this;
    const { left, right } = span;
    const { start, step } = span.scale;
    const { focal } = this.view;
    for (let column = left; column < right; column++) {
      depths[column] = focal / (start + column * step);
      lasts[column] = current;
    }
    this.see(left);
    this.see(right - 1);
  }

  /**
   * The window in which the first of some columns sees something of this scale, or HIDDEN. Shortens
   * `columns` to those that have the same answer.
   */
  find(scale: Line, columns: Columns): number {
    const { records, face } = this;
    const { left } = columns;
    const last = this.lasts[left];
    columns.right = Math.min(columns.right, records[last + RIGHT] | 0);
    if (!scale.exceeds(face.load(records, last + SCALE), columns)) return HIDDEN;
    let beyond = last;
    for (;;) {
      const shortcut = records[beyond + SHORTCUT] | 0;
      const nearer = records[beyond + NEARER] | 0;
      if (this.startsBeyond(shortcut, scale, left)) beyond = shortcut;
      else if (this.startsBeyond(nearer, scale, left)) beyond = nearer;
      else {
        scale.exceeds(face.load(records, beyond + SCALE), columns);
        scale.exceeds(face.load(records, nearer + SCALE), columns);
        return nearer;
      }
    }
  }

  /** Sets two lines to a window's edges. */
  readEdges(window: number, top: Line, bottom: Line): void {
    top.load(this.records, window + TOP);
    bottom.load(this.records, window + BOTTOM);
  }

  private startsBeyond(window: number, scale: Line, column: number): boolean {
    return this.face.load(this.records, window + SCALE).at(column) < scale.at(column);
  }

  private add(span: Span, panes: number): void {
    if (this.end === this.records.length) {
      const larger = new Float64Array(2 * this.end);
      larger.set(this.records);
      this.records = larger;
    }
    const { records, end, current } = this;
    // Two shortcuts of equal length in a row are spanned by one, as in a skew binary list.
    const first = records[current + SHORTCUT] | 0;
    const second = records[first + SHORTCUT] | 0;
    const isPair = records[current + RANK] + records[second + RANK] === 2 * records[first + RANK];
    span.scale.store(records, end + SCALE);
    records[end + NEARER] = current;
    records[end + RANK] = records[current + RANK] + 1;
    records[end + SHORTCUT] = isPair ? second : current;
    records[end + PANES] = records[current + PANES] + panes;
    records[end + RIGHT] = span.right;
    this.current = end;
    this.end += SIZE;
  }

  /** Notes the place where a column ends. */
  private see(column: number): void {
    const { view } = this;
    const depth = this.depths[column];
    this.farthest = Math.max(this.farthest, depth);
    this.seen.includePlace(
      view.x + depth * (view.rayX + column * view.rayXStep),
      view.y + depth * (view.rayY + column * view.rayYStep),
    );
  }
}
