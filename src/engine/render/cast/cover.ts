// What is covered so far. On its way out, each column is covered from the top by ceilings and from
// the bottom by floors, with walls between them, until no row is open. So each pixel is settled once.

import type { Plane } from '../world/shape.ts';
import type { Span } from './span.ts';
import { firstPixel, type View } from './view.ts';

/** The pieces that cover the current columns from one end, in the order that they came. */
export class Pieces {
  count = 0;
  /** For each piece its inner edge, and its plane or none for a wall. The first is the frame's edge. */
  readonly edges: number[] = [];
  readonly planes: (Plane | null)[] = [];

  /** The edge of what is still open. */
  get edge(): number {
    return this.edges[this.count - 1];
  }

  push(edge: number, plane: Plane | null): void {
    this.edges[this.count] = edge;
    this.planes[this.count++] = plane;
  }
}

export class Cover {
  /** Every edge of this frame. An edge is an index, from which a column's row is so many further. */
  rows = new Int32Array(0);
  readonly above = new Pieces();
  readonly below = new Pieces();
  private end = 0;
  private readonly view: View;

  constructor(view: View) {
    this.view = view;
  }

  begin(): void {
    const { width, height } = this.view;
    if (this.rows.length < 16 * width) this.rows = new Int32Array(16 * width);
    this.rows.fill(0, 0, width).fill(height, width, 2 * width);
    this.end = 2 * width;
    this.above.count = 0;
    this.above.push(0, null);
    this.below.count = 0;
    this.below.push(width, null);
  }

  isOpen(column: number): boolean {
    return this.rows[this.above.edge + column] < this.rows[this.below.edge + column];
  }

  /** The end of the columns from `left` that are all open, or all closed, as that one is. */
  endOfLike(left: number, right: number): number {
    const { rows } = this;
    const top = this.above.edge;
    const bottom = this.below.edge;
    if (top === bottom) return right;
    const open = this.isOpen(left);
    while (left < right && rows[top + left] < rows[bottom + left] === open) left++;
    return left;
  }

  /** Covers a span's columns from one end up to its `height`, and returns whether any row was open. */
  advance(end: Pieces, span: Span, plane: Plane | null): boolean {
    const edge = this.project(span, end.edge);
    if (edge === end.edge) return false;
    end.push(edge, plane);
    return true;
  }

  /** Covers all that is still open with a wall. */
  close(): void {
    this.above.push(this.below.edge, null);
  }

  /** The edge at a span's `height`, kept within the open rows. That is `known`, if they are equal. */
  project(span: Span, known: number): number {
    const { left, right } = span;
    const { view } = this;
    if (this.end + right - left > this.rows.length) this.grow();
    const { rows } = this;
    const top = this.above.edge;
    const bottom = this.below.edge;
    const edge = this.end - left;
    const start = view.horizon + (view.z - span.height) * span.scale;
    const slope = (view.z - span.height) * span.scaleStep;
    let moved = 0;
    for (let column = left; column < right; column++) {
      const row = firstPixel(
        start + column * slope,
        rows[(top + column) | 0],
        rows[(bottom + column) | 0],
      );
      rows[(edge + column) | 0] = row;
      moved |= row ^ rows[(known + column) | 0];
    }
    if (moved === 0) return known;
    this.end += right - left;
    return edge;
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.rows.length);
    larger.set(this.rows);
    this.rows = larger;
  }
}
