// One frame's blocks of the heap: its draw list, and the pixels that the kernels make of it.

import { Block, type Heap, RecordList } from '../heap.ts';
import {
  BAND_ROWS,
  FACE_SIZE,
  FLAT_SIZE,
  JOB_CHUNKS,
  JOB_FACE_COUNT,
  JOB_FACES,
  JOB_FIRST_FLATS,
  JOB_FLATS,
  JOB_FRAME,
  JOB_HEIGHT,
  JOB_PLAIN_MIP,
  JOB_PLANES,
  JOB_SIZE,
  JOB_SLAB_COUNT,
  JOB_SLAB_ROWS,
  JOB_SLABS,
  JOB_SPARE,
  JOB_WALL_COUNT,
  JOB_WIDTH,
  MIP_HEIGHT,
  MIP_WIDTH,
  NO_FLAT,
  PLANE_SIZE,
  SCAN_SIZE,
  SLAB_SIZE,
  SPARE_ROWS,
  SPILL,
} from '../layout.ts';

export class Job {
  readonly heap: Heap;
  /** The addresses of its record and its pixels. */
  address = 0;
  pixels = 0;
  /** The frame's table of light chunks. */
  readonly chunks: Block;
  readonly firstFlats: Block;
  readonly planes: RecordList;
  readonly flats: RecordList;
  readonly faces: RecordList;
  readonly slabs: RecordList;
  /** How many of the slabs are walls. */
  wallCount = 0;
  private readonly slabRows: Block;
  /** The pixels, and after them the bands' working memory. */
  private readonly frame: Block;

  constructor(heap: Heap, frame: Block = new Block(heap)) {
    this.heap = heap;
    this.frame = frame;
    this.chunks = new Block(heap);
    this.firstFlats = new Block(heap);
    this.slabRows = new Block(heap);
    this.planes = new RecordList(heap, PLANE_SIZE);
    this.flats = new RecordList(heap, FLAT_SIZE);
    this.faces = new RecordList(heap, FACE_SIZE);
    this.slabs = new RecordList(heap, SLAB_SIZE);
  }

  /** Starts an empty frame. */
  begin(width: number, height: number, chunkCount: number): void {
    const { frame, firstFlats } = this;
    // The record is never given up, since a worker that wakes late may still read its counters.
    this.address ||= this.heap.allocate(JOB_SIZE);
    const spare = Math.ceil(height / BAND_ROWS) * (SCAN_SIZE + SPARE_ROWS * (width + SPILL));
    frame.fit(width * height + spare);
    firstFlats.fit(height);
    this.chunks.fit(chunkCount);
    this.pixels = frame.address;
    this.planes.count = this.flats.count = this.faces.count = this.slabs.count = 0;

    const { words } = this.heap;
    const { address } = this;
    words.fill(NO_FLAT, firstFlats.address, firstFlats.address + height);
    words[address + JOB_WIDTH] = width;
    words[address + JOB_HEIGHT] = height;
    words[address + JOB_FRAME] = frame.address;
    words[address + JOB_SPARE] = frame.address + width * height;
    words[address + JOB_CHUNKS] = this.chunks.address;
    words[address + JOB_FIRST_FLATS] = firstFlats.address;
    words[address + JOB_PLAIN_MIP + MIP_WIDTH] = 1;
    words[address + JOB_PLAIN_MIP + MIP_HEIGHT] = 1;
  }

  /** Writes where the lists are, now that they have stopped growing. */
  end(): void {
    this.slabRows.fit(this.slabs.count);
    const { words } = this.heap;
    const { address } = this;
    words[address + JOB_PLANES] = this.planes.address;
    words[address + JOB_FLATS] = this.flats.address;
    words[address + JOB_FACES] = this.faces.address;
    words[address + JOB_FACE_COUNT] = this.faces.count;
    words[address + JOB_SLABS] = this.slabs.address;
    words[address + JOB_WALL_COUNT] = this.wallCount;
    words[address + JOB_SLAB_COUNT] = this.slabs.count;
    words[address + JOB_SLAB_ROWS] = this.slabRows.address;
  }
}
