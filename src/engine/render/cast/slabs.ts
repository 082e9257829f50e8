// Writing the wall list. Walls never overlap, so a lane may go in any slab of its columns. A slab
// is fast only over rows that all its lanes have, so a surface goes on where its neighbour ended.

import { LANES, MODE_SOLID, SLAB_STRIPS, STRIP_BOTTOM, STRIP_TOP } from '../layout.ts';
import type { StripList } from './strips.ts';
import type { Lanes } from './walls.ts';

const NONE = -1;
const SLAB_COLUMNS = SLAB_STRIPS * LANES;

export class Slabs implements Lanes {
  private count = 0;
  /** The slab that is being filled, and the first column of its strip: NONE between surfaces. */
  private slab = 0;
  private left = NONE;
  /** The last lane that was filled, and its column. */
  private lane = 0;
  private column = NONE;
  /** For each row, the last slab that was left unfinished there. For each slab, its last column. */
  private unfinished = new Int32Array(0);
  private readonly ends: number[] = [];
  private readonly strips: StripList;

  constructor(strips: StripList) {
    this.strips = strips;
  }

  get words(): Int32Array {
    return this.strips.heap.words;
  }

  begin(height: number): void {
    if (this.unfinished.length < height) this.unfinished = new Int32Array(height);
    this.unfinished.fill(NONE);
    this.count = 0;
    this.slab = 0;
    this.column = NONE;
  }

  start(): void {
    this.left = NONE;
  }

  add(column: number, top: number, bottom: number): number {
    if ((column & -LANES) !== this.left) this.moveTo(column, (top + bottom) >> 1);
    this.column = column;
    this.lane = this.strips.fill(column, top, bottom);
    return this.lane;
  }

  private moveTo(column: number, row: number): void {
    if (this.left === NONE || !inOneSlab(this.column, column)) {
      this.leave();
      this.slab = this.joinOrOpen(column, row);
    }
    this.left = column & -LANES;
    const strip = ((column & (SLAB_COLUMNS - 1)) / LANES) | 0;
    this.strips.select(this.slab * SLAB_STRIPS + strip, column, MODE_SOLID);
  }

  private leave(): void {
    const { words, slab, lane, column } = this;
    this.ends[slab] = column;
    if (inOneSlab(column, column + 1)) {
      this.unfinished.fill(slab, words[lane + STRIP_TOP], words[lane + STRIP_BOTTOM]);
    }
  }

  private joinOrOpen(column: number, row: number): number {
    const slab = this.unfinished[row];
    const end = slab === NONE ? column : this.ends[slab];
    if (end < column && inOneSlab(end, column)) return slab;
    for (let strip = 0; strip < SLAB_STRIPS; strip++) {
      this.strips.open((column & -SLAB_COLUMNS) + strip * LANES, MODE_SOLID);
    }
    return this.count++;
  }
}

function inOneSlab(column: number, other: number): boolean {
  return (column & -SLAB_COLUMNS) === (other & -SLAB_COLUMNS);
}
