// One frame's blocks of the heap: its draw list, and the pixels that the kernels make of it.

import { Block, type Heap } from '../heap.ts';
import { BAND_ROWS, JOB_SIZE, SPARE_ROWS, SPILL } from '../layout.ts';
import { FlatList } from './flats.ts';
import { Runs } from './runs.ts';
import { Slabs } from './slabs.ts';
import { StripList } from './strips.ts';

export class Job {
  readonly heap: Heap;
  readonly record: Block;
  /** The address of its pixels. The spare rows come after them. */
  pixels = 0;
  private readonly frame: Block;
  /** The frame's table of light chunks. */
  readonly chunks: Block;
  readonly flats: FlatList;
  readonly runs: Runs;
  readonly walls: StripList;
  readonly slabs: Slabs;
  readonly sprites: StripList;

  constructor(heap: Heap, frame: Block) {
    this.heap = heap;
    this.record = new Block(heap);
    this.frame = frame;
    this.chunks = new Block(heap);
    this.flats = new FlatList(heap);
    this.runs = new Runs(this.flats);
    this.walls = new StripList(heap);
    this.slabs = new Slabs(this.walls);
    this.sprites = new StripList(heap);
  }

  /** Makes room for a frame of this size, and for lists as long as the last cast wanted. */
  reserve(width: number, height: number): void {
    this.record.fit(JOB_SIZE);
    this.frame.fit(width * height + Math.ceil(height / BAND_ROWS) * SPARE_ROWS * (width + SPILL));
    this.pixels = this.frame.address;
    this.flats.reserve(height);
    this.walls.reserve(width);
    this.sprites.reserve(width);
  }
}
