// Giving out slabs. The cast says which columns go in which slab, and the kernels fill a face's lanes.

import {
  FACE_FIRST_SLAB,
  FACE_NEXT_SLAB,
  LANE_BOTTOM,
  LANE_TOP,
  LANES,
  MODE_PLANE,
  MODE_SOLID,
  SLAB_BOTTOM,
  SLAB_LEFT,
  SLAB_MODE,
  SLAB_PLANE,
  SLAB_RIGHT,
  SLAB_TOP,
} from '../layout.ts';
import type { Columns } from './columns.ts';
import type { CastContext } from './context.ts';
import type { Part } from './layers.ts';

const NONE = -1;

/**
 * Walls never overlap, so a lane may go in any slab of its columns. A slab is fastest over rows that
 * all its lanes have, so a face goes on in the slab where its left neighbour ended.
 */
export class WallSlabs {
  /** For each row, the last slab that a face left unfinished there. */
  private unfinished = new Int32Array(0);
  /** For each slab, its first free column. */
  private readonly ends: number[] = [];
  private readonly context: CastContext;

  constructor(context: CastContext) {
    this.context = context;
  }

  begin(): void {
    const { height } = this.context.view;
    if (this.unfinished.length <= height) this.unfinished = new Int32Array(height + 1);
    this.unfinished.fill(NONE);
  }

  /** Gives slabs to the face with this index, given its middle row at the left and its rows at the right. */
  assign(
    index: number,
    { left, right }: Columns,
    middle: number,
    top: number,
    bottom: number,
  ): void {
    const { context, ends, unfinished } = this;
    const { heap, job } = context;
    const face = job.faces.addressOf(index);
    const start = left & -LANES;
    let slab = unfinished[middle];
    if (slab === NONE || ends[slab] <= start || ends[slab] > left) slab = this.open(start);
    heap.words[face + FACE_FIRST_SLAB] = slab;
    heap.words[face + FACE_NEXT_SLAB] = job.slabs.count;
    for (let column = start + LANES; column < right; column += LANES) {
      ends[slab] = column;
      slab = this.open(column);
    }
    ends[slab] = right;
    if (right % LANES === 0) return;
    // Most faces that end inside a slab are low, and `fill` takes long to call.
    if (bottom - top > 64) unfinished.fill(slab, top, bottom);
    else for (let row = top; row < bottom; row++) unfinished[row] = slab;
  }

  private open(left: number): number {
    return openSlab(this.context, left, MODE_SOLID);
  }
}

/** Sprites and panes overlap, so each of their lanes must come after all earlier ones of its column. */
export class OrderedSlabs {
  /** The last slab: its mode, its first free column and the column past its last. */
  private mode = NONE;
  private free = 0;
  private end = 0;
  private readonly context: CastContext;

  constructor(context: CastContext) {
    this.context = context;
  }

  begin(): void {
    this.mode = NONE;
  }

  /** Takes a lane for a column, and returns the address from which its fields count. */
  take(column: number, mode: number): number {
    const { slabs } = this.context.job;
    this.reach(column, mode);
    this.free = column + 1;
    return slabs.addressOf(slabs.count - 1) + column - (this.end - LANES);
  }

  /** Gives slabs to a part that has a face or a plane. */
  assign(part: Part): void {
    const { heap, job } = this.context;
    const { left, right } = part.columns;
    const { mode } = part;
    if (mode >= MODE_PLANE) {
      this.assignPlane(part);
      return;
    }
    const face = job.faces.addressOf(part.face);
    this.reach(left, mode);
    heap.words[face + FACE_FIRST_SLAB] = job.slabs.count - 1;
    heap.words[face + FACE_NEXT_SLAB] = job.slabs.count;
    while (this.end < right) this.reach(this.end, mode);
    this.free = right;
  }

  private assignPlane({ columns, top, bottom, mode, face }: Part): void {
    const { left, right } = columns;
    const { heap, job, view } = this.context;
    const index = openSlab(this.context, 0, mode);
    const slab = job.slabs.addressOf(index);
    const { words, doubles } = heap;
    words[slab + SLAB_LEFT] = left;
    words[slab + SLAB_RIGHT] = right;
    words[slab + SLAB_PLANE] = face;
    top.store(doubles, (slab >> 1) + SLAB_TOP);
    bottom.store(doubles, (slab >> 1) + SLAB_BOTTOM);
    words[slab + LANE_TOP] = Math.max(0, Math.min(top.rowAt(left), top.rowAt(right - 1)));
    const last = Math.max(bottom.rowAt(left), bottom.rowAt(right - 1));
    words[slab + LANE_BOTTOM] = Math.min(last, view.height);
    this.mode = NONE;
  }

  /** Makes the last slab one that has room for this column. */
  private reach(column: number, mode: number): void {
    if (mode === this.mode && column >= this.free && column < this.end) return;
    openSlab(this.context, column, mode);
    this.mode = mode;
    this.end = leftOf(this.context, column) + LANES;
  }
}

/** Adds a slab with no lanes in use, and returns its index. */
function openSlab(context: CastContext, left: number, mode: number): number {
  const { slabs } = context.job;
  const slab = slabs.add();
  const { words } = context.heap;
  words[slab + SLAB_LEFT] = leftOf(context, left);
  words[slab + SLAB_MODE] = mode;
  for (let lane = slab; lane < slab + LANES; lane++) words[lane + LANE_BOTTOM] = 0;
  return slabs.count - 1;
}

/** A slab that would pass the frame's right edge is moved left, to end with the row. */
function leftOf({ view }: CastContext, left: number): number {
  return Math.max(0, Math.min(left, view.width - LANES));
}
