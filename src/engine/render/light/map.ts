// The light map in the heap: one colour for each point of a grid four times finer than the cells.
// All chunks that no light reaches share one block. A chunk is never written once a frame may be
// reading it: it is copied first.

import { LIMITS } from '../../level/limits.ts';
import { clamp } from '../../math/scalar.ts';
import type { Heap } from '../heap.ts';
import {
  CHUNK_BITS,
  CHUNK_PITCH,
  CHUNK_SPLITS,
  FULL_LIGHT,
  POINT_BITS,
  POINTS_PER_CELL,
  STOREY_SIZE,
} from '../layout.ts';
import type { Grid } from '../world/grid.ts';
import { findSplits } from './storeys.ts';

export const CHUNK_SIDE = 1 << CHUNK_BITS;
const MOST_POINTS = LIMITS.mapSide * POINTS_PER_CELL;
/** Points round a place that may be read: one to mix, one as a door is lit from in front, one to round. */
const MARGIN = 3;
/** In place of the address of a chunk's splits, if no prism or slope touches it. */
export const NO_SHAPES = -1;

/** A rectangle of points, with both ends included. */
export class Patch {
  left = 0;
  top = 0;
  right = -1;
  bottom = -1;

  set(left: number, top: number, right: number, bottom: number): Patch {
    this.left = left | 0;
    this.top = top | 0;
    this.right = right | 0;
    this.bottom = bottom | 0;
    return this;
  }

  /** Sets it to the points of a rectangle of cells, with those on its edges. */
  setToCells(x: number, y: number, width: number, height: number): Patch {
    const side = POINTS_PER_CELL;
    return this.set(x * side, y * side, (x + width) * side, (y + height) * side);
  }

  get empty(): boolean {
    return this.left > this.right || this.top > this.bottom;
  }

  clear(): void {
    this.set(0, 0, -1, -1);
  }

  overlaps(other: Patch): boolean {
    const across = other.left <= this.right && other.right >= this.left;
    return across && other.top <= this.bottom && other.bottom >= this.top && !other.empty;
  }

  contains({ left, top, right, bottom }: Patch): boolean {
    return left >= this.left && top >= this.top && right <= this.right && bottom <= this.bottom;
  }

  /** Grows to hold `other` too. */
  include(other: Patch): void {
    const own = this.empty ? other : this;
    this.set(
      Math.min(own.left, other.left),
      Math.min(own.top, other.top),
      Math.max(own.right, other.right),
      Math.max(own.bottom, other.bottom),
    );
  }

  /** Grows to hold all points that the light near a place in cells is mixed from. */
  includePlace(x: number, y: number): void {
    const column = clamp(x * POINTS_PER_CELL, 0, MOST_POINTS) | 0;
    const row = clamp(y * POINTS_PER_CELL, 0, MOST_POINTS) | 0;
    const isFirst = this.empty;
    if (isFirst || column - MARGIN < this.left) this.left = column - MARGIN;
    if (isFirst || row - MARGIN < this.top) this.top = row - MARGIN;
    if (isFirst || column + MARGIN > this.right) this.right = column + MARGIN;
    if (isFirst || row + MARGIN > this.bottom) this.bottom = row + MARGIN;
  }

  /** Shrinks to its part within `other`, and returns whether anything is left. */
  clip(other: Patch): boolean {
    this.left = Math.max(this.left, other.left);
    this.top = Math.max(this.top, other.top);
    this.right = Math.min(this.right, other.right);
    this.bottom = Math.min(this.bottom, other.bottom);
    return !this.empty;
  }
}

/** The first chunk that holds a row or column of points. The one before shares its first. */
export function firstChunk(point: number): number {
  return Math.max(0, point - 1) >> CHUNK_BITS;
}

export class LightMap {
  grid: Grid;
  readonly columns: number;
  /** All of its points. */
  readonly whole: Patch;
  /** The baked chunks, row by row, and then one of full light for what is drawn unshaded. */
  readonly chunks: Int32Array;
  /** The y of a place in that last chunk, where x is 0. */
  readonly fullbright: number;
  private readonly unlit: number;
  readonly ambient: number;
  /** For each chunk, the frame in which it was made: until that ends, it may be written. */
  private readonly madeIn: Int32Array;
  /** For each chunk that a light has come near, the address of its splits, and its storeys. */
  private readonly splits: Int32Array;
  private readonly storeys: Uint8Array;
  private frame = 1;
  private readonly heap: Heap;

  constructor(heap: Heap, grid: Grid, ambient: number) {
    const { width, height } = grid;
    this.grid = grid;
    this.heap = heap;
    this.ambient = ambient;
    this.whole = new Patch().set(0, 0, width * POINTS_PER_CELL, height * POINTS_PER_CELL);
    this.columns = (this.whole.right >> CHUNK_BITS) + 1;
    const rows = (this.whole.bottom >> CHUNK_BITS) + 1;
    this.unlit = this.filled(ambient);
    this.chunks = new Int32Array(rows * this.columns + 1).fill(this.unlit);
    this.chunks[rows * this.columns] = this.filled(FULL_LIGHT * 0x010101);
    this.fullbright = rows << (CHUNK_BITS + POINT_BITS);
    this.madeIn = new Int32Array(this.chunks.length);
    this.splits = new Int32Array(this.chunks.length);
    this.storeys = new Uint8Array(this.chunks.length);
  }

  /** The address of a chunk's splits, or NO_SHAPES. Ask before the chunk is first written. */
  splitsOf(index: number): number {
    if (this.splits[index] === 0) {
      const found = findSplits(this.grid, index % this.columns, (index / this.columns) | 0);
      this.splits[index] = found ? this.heap.allocate(found.length) : NO_SHAPES;
      this.storeys[index] = found ? found.length / STOREY_SIZE : 1;
      if (found) this.heap.words.set(found, this.splits[index]);
    }
    return this.splits[index];
  }

  /** Call when a chunk's cells have changed. Returns whether it has lost its light, with its old storeys. */
  reshape(index: number): boolean {
    const splits = this.splits[index];
    const storeys = this.storeys[index];
    if (splits === 0) return false;
    this.splits[index] = 0;
    if (splits !== NO_SHAPES) this.heap.retire(splits);
    this.splitsOf(index);
    if (this.chunks[index] === this.unlit || storeys + this.storeys[index] === 2) return false;
    this.heap.retire(this.chunks[index]);
    this.chunks[index] = this.unlit;
    this.madeIn[index] = 0;
    return true;
  }

  /** Puts a patch back to the ambient light. */
  darken(patch: Patch): void {
    for (let row = firstChunk(patch.top); row <= patch.bottom >> CHUNK_BITS; row++) {
      for (let column = firstChunk(patch.left); column <= patch.right >> CHUNK_BITS; column++) {
        if (this.chunks[row * this.columns + column] === this.unlit) continue;
        const chunk = this.baked(row * this.columns + column);
        const end = chunk + this.storeys[row * this.columns + column] * STOREY_SIZE;
        const left = Math.max(0, patch.left - column * CHUNK_SIDE);
        const right = Math.min(CHUNK_SIDE, patch.right - column * CHUNK_SIDE);
        const bottom = Math.min(CHUNK_SIDE, patch.bottom - row * CHUNK_SIDE);
        for (let y = Math.max(0, patch.top - row * CHUNK_SIDE); y <= bottom; y++) {
          for (let start = chunk + y * CHUNK_PITCH; start < end; start += STOREY_SIZE) {
            this.heap.words.fill(this.ambient, start + left, start + right + 1);
          }
        }
      }
    }
  }

  /** The address of a baked chunk that may be written. */
  baked(index: number): number {
    if (this.madeIn[index] !== this.frame) {
      const old = this.chunks[index];
      this.chunks[index] = this.copy(index);
      this.madeIn[index] = this.frame;
      if (old !== this.unlit) this.heap.retire(old);
    }
    return this.chunks[index];
  }

  /** Writes the table of chunks for a frame to read. */
  publish(table: number): void {
    this.heap.words.set(this.chunks, table);
    this.frame++;
  }

  /** The address of a chunk that may be written, and that only the frame with `table` will see. */
  temporary(table: number, index: number): number {
    if (this.heap.words[table + index] === this.chunks[index]) {
      const chunk = this.copy(index);
      this.heap.words[table + index] = chunk;
      this.heap.retire(chunk);
    }
    return this.heap.words[table + index];
  }

  dispose(): void {
    for (const chunk of new Set(this.chunks).add(this.unlit)) this.heap.retire(chunk);
    for (const splits of this.splits) if (splits !== NO_SHAPES) this.heap.retire(splits);
  }

  private filled(color: number): number {
    const chunk = this.heap.allocate(STOREY_SIZE);
    this.heap.words.fill(color, chunk, chunk + CHUNK_SPLITS);
    return chunk;
  }

  /** A copy of a baked chunk. If that is unlit, it gets all its storeys now. */
  private copy(index: number): number {
    const from = this.chunks[index];
    const size = this.storeys[index] * STOREY_SIZE;
    const chunk = this.heap.allocate(size);
    const { words } = this.heap;
    if (from === this.unlit) words.fill(this.ambient, chunk, chunk + size);
    else words.copyWithin(chunk, from, from + size);
    words[chunk + CHUNK_SPLITS] = size > STOREY_SIZE ? this.splits[index] : 0;
    return chunk;
  }
}
