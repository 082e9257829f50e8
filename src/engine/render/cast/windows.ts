// What each column leaves open at each depth, for clipping sprites. A column's window narrows at
// every change of floor or ceiling height, so its windows are a chain from the farthest to the eye.

import type { Cover } from './cover.ts';
import type { Span } from './span.ts';
import { firstPixel, type View } from './view.ts';

/** A window's record: the one before it, the face at which it starts, its edges and its heights. */
const NEARER = 0;
const SCALE = 1;
const SCALE_STEP = 2;
const TOP = 3;
const BOTTOM = 4;
const FLOOR = 5;
const ROOF = 6;
const SIZE = 7;
/** The first record, which every column has. */
const AT_EYE = 0;

/** Something that faces the camera, by the pixels to a cell at its depth. */
interface Facing {
  readonly scale: number;
}

export class Windows {
  /** The depth at which each column closes, and the greatest of those. */
  depths = new Float32Array(0);
  farthest = 0;
  /** The window of the columns that are being cast. */
  current = AT_EYE;
  /** What `clip` last found: edges of the cover, and the rows of the roof and the floor. */
  topEdge = 0;
  bottomEdge = 0;
  roofRow = 0;
  floorRow = 0;
  private records = new Float64Array(256 * SIZE);
  private end = 0;
  /** Each column's last window. */
  private lasts = new Int32Array(0);
  private readonly view: View;

  constructor(view: View) {
    this.view = view;
  }

  begin(cover: Cover): void {
    const { view, records } = this;
    if (this.depths.length !== view.width) {
      this.depths = new Float32Array(view.width);
      this.lasts = new Int32Array(view.width);
    }
    records[TOP] = cover.above.edge;
    records[BOTTOM] = view.buried ? cover.above.edge : cover.below.edge;
    records[FLOOR] = view.home.floor;
    records[ROOF] = view.home.roof;
    this.end = SIZE;
    this.current = AT_EYE;
    this.farthest = 0;
  }

  /** Beyond a span's face, its columns see what is still open, within the heights of its cell. */
  narrow(span: Span, cover: Cover): void {
    if (this.end === this.records.length) {
      const larger = new Float64Array(2 * this.end);
      larger.set(this.records);
      this.records = larger;
    }
    const { records, end } = this;
    records[end + NEARER] = this.current;
    records[end + SCALE] = span.scale;
    records[end + SCALE_STEP] = span.scaleStep;
    records[end + TOP] = cover.above.edge;
    records[end + BOTTOM] = cover.below.edge;
    records[end + FLOOR] = span.shape.floor;
    records[end + ROOF] = span.shape.roof;
    this.current = end;
    this.end += SIZE;
  }

  /** Some columns end at a face. */
  close(left: number, right: number, face: Facing & { readonly scaleStep: number }): void {
    const { depths, lasts, current } = this;
    const { scale, scaleStep } = face;
    const { focal } = this.view;
    for (let column = left; column < right; column++) {
      depths[column] = focal / (scale + column * scaleStep);
      lasts[column] = current;
    }
    this.farthest = Math.max(this.farthest, depths[left], depths[right - 1]);
  }

  /** The window through which a column sees something. */
  find(column: number, { scale }: Facing): number {
    const { records } = this;
    let window = this.lasts[column];
    while (
      window !== AT_EYE &&
      records[window + SCALE] + column * records[window + SCALE_STEP] < scale
    ) {
      window = records[window + NEARER] | 0;
    }
    return window;
  }

  clip(window: number, { scale }: Facing): void {
    const { records, view } = this;
    this.topEdge = records[window + TOP] | 0;
    this.bottomEdge = records[window + BOTTOM] | 0;
    this.roofRow = firstPixel(
      view.horizon + (view.z - records[window + ROOF]) * scale,
      0,
      view.height,
    );
    this.floorRow = firstPixel(
      view.horizon + (view.z - records[window + FLOOR]) * scale,
      0,
      view.height,
    );
  }
}
