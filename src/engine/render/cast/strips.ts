// Writing a strip list: room for its strips, and the rows and columns of their lanes.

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

const NONE = -1;
/** An entry's rows before any lane has some. */
const NO_ROWS = 0xffff;

export class StripList {
  readonly heap: Heap;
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
  private readonly entryBlock: Block;
  private readonly stripBlock: Block;

  constructor(heap: Heap) {
    this.heap = heap;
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
  }

  begin(): void {
    this.count = 0;
    this.place = NONE;
    this.entry = this.entries + this.capacity * ENTRY_SIZE;
  }

  /** Writes the list's three words of a job, and returns whether all strips had room. */
  end(list: number): boolean {
    const { words } = this.heap;
    this.seal();
    words[list + LIST_COUNT] = this.count;
    words[list + LIST_ENTRIES] = this.entries;
    words[list + LIST_STRIPS] = this.strips;
    return this.count <= this.capacity;
  }

  /** A lane that must come after all others of its column. */
  append(column: number, top: number, bottom: number, mode: number): number {
    if (this.placeOf(column, mode) !== this.place || column <= this.column)
      this.select(this.open(column, mode), column, mode);
    this.column = column;
    return this.fill(column, top, bottom);
  }

  /** Adds an empty strip that has this column, and returns its index. */
  open(column: number, mode: number): number {
    const { words } = this.heap;
    const index = Math.min(this.count++, this.capacity);
    const entry = this.entries + index * ENTRY_SIZE;
    words[entry + ENTRY_ROWS] = NO_ROWS;
    words[entry + ENTRY_PLACE] = this.placeOf(column, mode);
    for (let lane = this.strips + index * STRIP_SIZE, end = lane + LANES; lane < end; lane++) {
      words[lane + STRIP_TOP] = 0;
      words[lane + STRIP_BOTTOM] = 0;
    }
    return index;
  }

  /** Goes on in a strip that was opened for this column and mode. */
  select(index: number, column: number, mode: number): void {
    this.seal();
    this.strip = this.strips + Math.min(index, this.capacity) * STRIP_SIZE;
    this.entry = this.entries + Math.min(index, this.capacity) * ENTRY_SIZE;
    this.place = this.placeOf(column, mode);
    const rows = this.heap.words[this.entry + ENTRY_ROWS];
    this.top = rows & 0xffff;
    this.bottom = rows >> 16;
  }

  /** Gives rows to a lane of the strip that is being filled, and returns its address. */
  fill(column: number, top: number, bottom: number): number {
    const { words } = this.heap;
    const lane = (this.strip + column - (this.place & 0xffff)) | 0;
    words[lane + STRIP_TOP] = top;
    words[lane + STRIP_BOTTOM] = bottom;
    if (top < this.top) this.top = top;
    if (bottom > this.bottom) this.bottom = bottom;
    return lane;
  }

  private placeOf(column: number, mode: number): number {
    return Math.min(column & -LANES, this.lastPlace) | (mode << 16);
  }

  private seal(): void {
    this.heap.words[this.entry + ENTRY_ROWS] = this.top | (this.bottom << 16);
  }
}
