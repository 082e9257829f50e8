// What each column leaves open at each depth, for clipping sprites. A column's window narrows at
// every change of floor or ceiling height. Columns are asked from near to far, so each only moves on.

import type { Shape } from '../world/shape.ts';
import type { Ray } from './ray.ts';
import { firstPixel, type View } from './view.ts';

const DEPTH = 0;
const TOP = 1;
const BOTTOM = 2;
const FLOOR = 3;
const CEILING = 4;
const SIZE = 5;

export class Windows {
  /** The depth at which each column's window closes. */
  depths = new Float32Array(0);
  farthest = 0.5;
  /** The rows that `clip` last found. */
  top = 0;
  bottom = 0;
  /** The first record is every column's window at the eye. */
  private records = new Float64Array(1024 * SIZE);
  private end = 0;
  /** For each column: the record that it has reached, its next, and the end of its records. */
  private current = new Int32Array(0);
  private next = new Int32Array(0);
  private ends = new Int32Array(0);

  begin(view: View): void {
    if (this.depths.length !== view.width) {
      this.depths = new Float32Array(view.width);
      this.current = new Int32Array(view.width);
      this.next = new Int32Array(view.width);
      this.ends = new Int32Array(view.width);
    }
    const { records } = this;
    records[TOP] = 0;
    records[BOTTOM] = view.buried ? 0 : view.height;
    records[FLOOR] = view.home.floor;
    records[CEILING] = view.home.ceilingPlane ? view.home.ceiling : Infinity;
    this.end = SIZE;
    this.farthest = 0;
    this.current.fill(0);
  }

  /** From the ray's depth on, its column sees its open rows, between the heights of `shape`. */
  narrow(ray: Ray, shape: Shape): void {
    if (this.end === this.records.length) {
      const larger = new Float64Array(2 * this.end);
      larger.set(this.records);
      this.records = larger;
    }
    const { records, end } = this;
    records[end + DEPTH] = ray.depth;
    records[end + TOP] = ray.top;
    records[end + BOTTOM] = ray.bottom;
    records[end + FLOOR] = shape.floor;
    records[end + CEILING] = shape.ceilingPlane ? shape.ceiling : Infinity;
    this.end += SIZE;
  }

  close(ray: Ray): void {
    const { column } = ray;
    this.depths[column] = ray.depth;
    if (ray.depth > this.farthest) this.farthest = ray.depth;
    this.next[column] = column > 0 ? this.ends[column - 1] : SIZE;
    this.ends[column] = this.end;
  }

  /** The record of a column's window at the depth of `at`. */
  reach(column: number, at: { depth: number }): number {
    let next = this.next[column];
    while (next < this.ends[column] && this.records[next + DEPTH] <= at.depth) {
      this.current[column] = next;
      next += SIZE;
      this.next[column] = next;
    }
    return this.current[column];
  }

  /** Sets `top` and `bottom` to the rows of a record that are open where a cell is `at.scale` tall. */
  clip(record: number, view: View, at: { scale: number }): void {
    const { records } = this;
    const top = records[record + TOP] | 0;
    const bottom = records[record + BOTTOM] | 0;
    this.top = firstPixel(
      view.horizon + (view.z - records[record + CEILING]) * at.scale,
      top,
      bottom,
    );
    this.bottom = firstPixel(
      view.horizon + (view.z - records[record + FLOOR]) * at.scale,
      this.top,
      bottom,
    );
  }
}
