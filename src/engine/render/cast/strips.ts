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
import type { Lanes } from './walls.ts';

const NONE = -1;

export class StripList implements Lanes {
  words: Int32Array;
  private count = 0;
  private capacity = 0;
  private entries = 0;
  private strips = 0;
  /** The strip that is being filled: its address, its entry's, its place and the rows it spans. */
  private strip = 0;
  private entry = 0;
  private place = NONE;
  private top = 0;
  private bottom = 0;
  private column = 0;
  /** The place of the frame's last strips, which overlap their neighbours to end with the row. */
  private lastPlace = 0;
  /** For every four columns a chain of their strips: the last, and for each the one before. */
  private lasts = new Int32Array(0);
  private earlier = new Int32Array(0);
  private readonly heap: Heap;
  private readonly entryBlock: Block;
  private readonly stripBlock: Block;

  constructor(heap: Heap) {
    this.heap = heap;
    this.words = heap.words;
    this.entryBlock = new Block(heap);
    this.stripBlock = new Block(heap);
  }

  /** Makes room for a frame so wide, and for as many strips as were last asked for. */
  reserve(width: number): void {
    // The strip past the capacity takes the writes of all that do not fit.
    const needed = Math.max(2 * width, this.count) + 1;
    // If the memory is refused, the next frame must not ask for as much.
    this.count = 0;
    this.stripBlock.fit(needed * STRIP_SIZE);
    this.entryBlock.fit(this.stripBlock.capacity / (STRIP_SIZE / ENTRY_SIZE));
    this.capacity = ((this.stripBlock.capacity / STRIP_SIZE) | 0) - 1;
    this.lastPlace = Math.max(0, width - LANES);
    this.entries = this.entryBlock.address;
    this.strips = this.stripBlock.address;
    if (this.lasts.length * LANES < width) this.lasts = new Int32Array(Math.ceil(width / LANES));
    if (this.earlier.length <= this.capacity) this.earlier = new Int32Array(this.capacity + 1);
  }

  begin(): void {
    this.words = this.heap.words;
    this.count = 0;
    this.place = NONE;
    this.entry = this.entries + this.capacity * ENTRY_SIZE;
    this.lasts.fill(NONE);
  }

  /** Writes the list's three words of a job, and returns whether all strips had room. */
  end(list: number): boolean {
    this.seal();
    this.words[list + LIST_COUNT] = this.count;
    this.words[list + LIST_ENTRIES] = this.entries;
    this.words[list + LIST_STRIPS] = this.strips;
    return this.count <= this.capacity;
  }

  start(): void {
    this.place = NONE;
  }

  /** A lane whose rows overlap no other's, so that it may go in any strip of its columns. */
  add(column: number, top: number, bottom: number): number {
    if (this.placeOf(column) !== this.place) this.joinOrOpen(column, top, bottom);
    return this.fill(column, top, bottom);
  }

  /** A lane that must come after all others of its column. */
  append(column: number, top: number, bottom: number, mode: number): number {
    const place = this.placeOf(column) | (mode << 16);
    if (place !== this.place || column <= this.column) this.open(place);
    this.column = column;
    return this.fill(column, top, bottom);
  }

  private placeOf(column: number): number {
    return Math.min(column & -LANES, this.lastPlace);
  }

  private fill(column: number, top: number, bottom: number): number {
    const lane = (this.strip + column - (this.place & 0xffff)) | 0;
    this.words[lane + STRIP_TOP] = top;
    this.words[lane + STRIP_BOTTOM] = bottom;
    if (top < this.top) this.top = top;
    if (bottom > this.bottom) this.bottom = bottom;
    return lane;
  }

  /** A strip with unused lanes is slow, so a surface goes on in the one where its neighbour ended. */
  private joinOrOpen(column: number, top: number, bottom: number): void {
    const { words, lasts, earlier } = this;
    const place = this.placeOf(column);
    this.seal();
    for (
      let index = column === place ? NONE : lasts[column >> 2];
      index !== NONE;
      index = earlier[index]
    ) {
      const rows = words[this.entries + index * ENTRY_SIZE + ENTRY_ROWS];
      let taken = top >= rows >> 16 || bottom <= (rows & 0xffff);
      for (let lane = column - place; lane < LANES; lane++) {
        taken ||= words[this.strips + index * STRIP_SIZE + STRIP_BOTTOM + lane] !== 0;
      }
      if (taken) continue;
      this.select(index, place, rows & 0xffff, rows >> 16);
      return;
    }
    if (this.count < this.capacity) {
      earlier[this.count] = lasts[column >> 2];
      lasts[column >> 2] = this.count;
    }
    this.open(place);
  }

  private open(place: number): void {
    const { words } = this;
    this.seal();
    this.select(Math.min(this.count++, this.capacity), place, 0xffff, 0);
    words[this.entry + ENTRY_PLACE] = place;
    for (let lane = this.strip, end = lane + LANES; lane < end; lane++) {
      words[lane + STRIP_TOP] = 0;
      words[lane + STRIP_BOTTOM] = 0;
    }
  }

  private select(index: number, place: number, top: number, bottom: number): void {
    this.strip = this.strips + index * STRIP_SIZE;
    this.entry = this.entries + index * ENTRY_SIZE;
    this.place = place;
    this.top = top;
    this.bottom = bottom;
  }

  private seal(): void {
    this.words[this.entry + ENTRY_ROWS] = this.top | (this.bottom << 16);
  }
}
