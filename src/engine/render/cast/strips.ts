// Writing a strip list: finding a lane for each piece of a column.

import { Block, type Heap } from '../heap.ts';
import {
  ENTRY_PLACE,
  ENTRY_ROWS,
  ENTRY_SIZE,
  LANES,
  LIST_COUNT,
  LIST_ENTRIES,
  LIST_STRIPS,
  STRIP_BOTTOM,
  STRIP_SIZE,
  STRIP_TOP,
} from '../layout.ts';

export class StripList {
  private words: Int32Array;
  private count = 0;
  private capacity = 0;
  private entries = 0;
  private strips = 0;
  /** The place of the last strip, and the first strip with that place. */
  private place = -1;
  private placeStart = 0;
  /** The last column that was given a lane, and the first strip that it has not passed. */
  private column = -1;
  private cursor = 0;
  private readonly heap: Heap;
  private readonly entryBlock: Block;
  private readonly stripBlock: Block;

  constructor(heap: Heap) {
    this.heap = heap;
    this.words = heap.words;
    this.entryBlock = new Block(heap);
    this.stripBlock = new Block(heap);
  }

  /** Makes room for `expected` strips, and for as many as were last asked for. */
  reserve(expected: number): void {
    // The strip past the capacity takes the writes of all that do not fit.
    const needed = Math.max(expected, this.count) + 1;
    this.entryBlock.fit(needed * ENTRY_SIZE);
    this.stripBlock.fit(needed * STRIP_SIZE);
    this.capacity = ((this.entryBlock.capacity / ENTRY_SIZE) | 0) - 1;
    this.entries = this.entryBlock.address;
    this.strips = this.stripBlock.address;
  }

  begin(): void {
    this.words = this.heap.words;
    this.count = 0;
    this.place = -1;
    this.column = -1;
  }

  /** Writes the list's three words of a job, and returns whether all strips had room. */
  end(list: number): boolean {
    this.words[list + LIST_COUNT] = this.count;
    this.words[list + LIST_ENTRIES] = this.entries;
    this.words[list + LIST_STRIPS] = this.strips;
    return this.count <= this.capacity;
  }

  /** A lane for rows that overlap no others: in a strip of the columns before, if one lies level. */
  besideAny(column: number, top: number, bottom: number): number {
    const { words } = this;
    const place = column & -LANES;
    if (place !== this.place) this.placeStart = this.count;
    if (column !== this.column) this.cursor = this.placeStart;
    this.column = column;
    const end = Math.min(this.count, this.capacity);
    for (let index = this.cursor; index < end; index++) {
      const rows = words[this.entries + index * ENTRY_SIZE + ENTRY_ROWS];
      if (top >= rows >> 16 || bottom <= (rows & 0xffff)) continue;
      if (words[this.strips + index * STRIP_SIZE + column - place + STRIP_BOTTOM] !== 0) continue;
      if (index === this.cursor) this.cursor++;
      return this.join(index, column, top, bottom);
    }
    return this.open(place, column, top, bottom);
  }

  /** A lane that comes after all others of its column: in the last strip, if that has room. */
  afterAll(column: number, top: number, bottom: number, mode: number): number {
    const place = (column & -LANES) | (mode << 16);
    const fits = place === this.place && column > this.column && this.count <= this.capacity;
    this.column = column;
    return fits
      ? this.join(this.count - 1, column, top, bottom)
      : this.open(place, column, top, bottom);
  }

  private open(place: number, column: number, top: number, bottom: number): number {
    const { words } = this;
    const index = Math.min(this.count++, this.capacity);
    const strip = this.strips + index * STRIP_SIZE;
    for (let lane = strip; lane < strip + LANES; lane++) {
      words[lane + STRIP_TOP] = 0;
      words[lane + STRIP_BOTTOM] = 0;
    }
    words[this.entries + index * ENTRY_SIZE + ENTRY_PLACE] = place;
    words[this.entries + index * ENTRY_SIZE + ENTRY_ROWS] = top | (bottom << 16);
    this.place = place;
    return this.fill(index, column, top, bottom);
  }

  private join(index: number, column: number, top: number, bottom: number): number {
    const at = this.entries + index * ENTRY_SIZE + ENTRY_ROWS;
    const rows = this.words[at];
    this.words[at] = Math.min(rows & 0xffff, top) | (Math.max(rows >> 16, bottom) << 16);
    return this.fill(index, column, top, bottom);
  }

  private fill(index: number, column: number, top: number, bottom: number): number {
    const lane = this.strips + index * STRIP_SIZE + (column & (LANES - 1));
    this.words[lane + STRIP_TOP] = top;
    this.words[lane + STRIP_BOTTOM] = bottom;
    return lane;
  }
}
