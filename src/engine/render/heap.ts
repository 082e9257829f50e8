// The one memory that holds texels, light, draw lists and frames, and its allocator. Only the
// calling thread allocates. Addresses count 32-bit words, and 0 is never one.

import { clamp } from '../math/scalar.ts';

/** Bytes for the kernels to work in. WebAssembly kernels need them to be a `memory`. */
export interface Store {
  readonly buffer: ArrayBufferLike;
  readonly memory?: WebAssembly.Memory;
}

/** A store's bytes as the two kinds of number that records hold. */
export interface Memory {
  readonly words: Int32Array;
  readonly doubles: Float64Array;
}

export function memoryOf(buffer: ArrayBufferLike): Memory {
  return { words: new Int32Array(buffer), doubles: new Float64Array(buffer) };
}

/** Every block starts a cache line. The line before it holds its size and its link in a chain. */
const LINE = 16;
const FIRST_RECORDS = 32;
const SIZE = -1;
const NEXT = -2;
export const PAGE_BYTES = 65536;
const MOST_BYTES = 32767 * PAGE_BYTES;
/**
 * A move copies all and restarts the workers, so it doubles the size, within these limits on what is
 * added. The next level then fits beside this one. Pages that are never written cost no memory.
 */
const LEAST_SPARE_BYTES = 128 * PAGE_BYTES;
const MOST_SPARE_BYTES = 1024 * PAGE_BYTES;
const TOUCHED_PER_STEP = 1 << 18;

export class Heap implements Memory {
  store: Store = { buffer: new ArrayBuffer(0) };
  /**
   * Both are replaced when the heap moves, so read them again after anything that allocates. A view
   * that is kept for longer would hold the whole of the old memory.
   */
  words: Int32Array = new Int32Array(0);
  doubles: Float64Array = new Float64Array(0);
  private top = 0;
  /** For each size, the first of a chain of free blocks. */
  private readonly free = new Map<number, number>();
  /** The first of a chain of blocks that were given up, and that a frame may still read. */
  private retired = 0;
  private readonly provide: (pages: number) => Store;

  constructor(provide: (pages: number) => Store) {
    this.provide = provide;
  }

  /** Returns the address of `count` zeroed words. */
  allocate(count: number): number {
    const size = sizeClass(count);
    const reused = this.free.get(size);
    if (reused) {
      this.free.set(size, this.words[reused + NEXT]);
      this.words.fill(0, reused, reused + size);
      return reused;
    }
    this.reserve(LINE + size);
    const block = this.top + LINE;
    this.top = block + size;
    this.words[block + SIZE] = size;
    return block;
  }

  /** Gives up a block, which stays as it is for any frame that is still being drawn. */
  retire(block: number): void {
    if (block === 0) return;
    this.words[block + NEXT] = this.retired;
    this.retired = block;
  }

  /** Hands over the chain of retired blocks, for `release` when no frame reads them any more. */
  takeRetired(): number {
    const { retired } = this;
    this.retired = 0;
    return retired;
  }

  /** Lets `allocate` reuse a chain of retired blocks. */
  release(chain: number): void {
    const { words, free } = this;
    for (let block = chain; block !== 0; ) {
      const next = words[block + NEXT];
      words[block + NEXT] = free.get(words[block + SIZE]) ?? 0;
      free.set(words[block + SIZE], block);
      block = next;
    }
  }

  /** Makes room for `count` more words. */
  reserve(count: number): void {
    const store = this.storeFor(count);
    if (store) this.move(store);
  }

  /** As `reserve`. The first write to a page takes most of a move's time, so that is done in steps before it. */
  *reserveInSteps(count: number): Generator<void> {
    const { store: old, top } = this;
    const store = this.storeFor(count);
    if (!store) return;
    const words = new Int32Array(store.buffer, 0, top);
    for (let at = 0; at < top; at += TOUCHED_PER_STEP) {
      words.fill(0, at, at + TOUCHED_PER_STEP);
      yield;
    }
    // A tier that fails meanwhile moves the heap to another kind of memory.
    if (this.store === old) this.move(store);
  }

  /**
   * Copies all into a new store. Growing one in place would leave other threads' views stale, and
   * needs a large maximum, which phones refuse.
   */
  move(store: Store = this.provide(this.store.buffer.byteLength / PAGE_BYTES)): void {
    const words = new Int32Array(store.buffer);
    words.set(this.words.subarray(0, this.top));
    this.store = store;
    this.words = words;
    this.doubles = new Float64Array(store.buffer);
  }

  dispose(): void {
    this.words = new Int32Array(0);
    this.doubles = new Float64Array(0);
    this.store = { buffer: this.words.buffer };
  }

  /** A new store with room for `count` more words, unless this one has it. */
  private storeFor(count: number): Store | undefined {
    const needed = 4 * (this.top + count);
    if (needed <= this.store.buffer.byteLength) return undefined;
    if (needed > MOST_BYTES) throw new RangeError('The level and the frame need more than 2 GB.');
    const spare = Math.max(clamp(needed, LEAST_SPARE_BYTES, MOST_SPARE_BYTES), needed / 4);
    return this.provide(Math.ceil(Math.min(needed + spare, MOST_BYTES) / PAGE_BYTES));
  }
}

/** Sizes come in eight steps to each doubling, so that freed blocks fit later needs. */
function sizeClass(count: number): number {
  const step = Math.max(LINE, 1 << Math.max(0, 28 - Math.clz32(count)));
  return Math.max(1, Math.ceil(count / step)) * step;
}

/** A block of the heap that is replaced by a larger one when it is too small. */
export class Block {
  address = 0;
  capacity = 0;
  private readonly heap: Heap;

  constructor(heap: Heap) {
    this.heap = heap;
  }

  /** Returns whether it had to be replaced, which loses what it held. */
  fit(count: number): boolean {
    if (count <= this.capacity) return false;
    // By at least doubling, all the earlier blocks together stay smaller than this one.
    const capacity = Math.max(count, 2 * this.capacity);
    const address = this.heap.allocate(capacity);
    this.heap.retire(this.address);
    this.address = address;
    this.capacity = capacity;
    return true;
  }
}

/** Records of one size in a block that grows as they are added. Growing moves them, so refer by index. */
export class RecordList {
  address = 0;
  count = 0;
  private capacity = 0;
  private readonly heap: Heap;
  private readonly size: number;

  constructor(heap: Heap, size: number) {
    this.heap = heap;
    this.size = size;
  }

  addressOf(index: number): number {
    return this.address + index * this.size;
  }

  /** Returns the address of one more record. It may hold anything. */
  add(): number {
    if (this.count === this.capacity) this.grow();
    return this.addressOf(this.count++);
  }

  private grow(): void {
    const { heap } = this;
    const capacity = Math.max(FIRST_RECORDS, 2 * this.capacity);
    const address = heap.allocate(capacity * this.size);
    heap.words.copyWithin(address, this.address, this.addressOf(this.count));
    heap.retire(this.address);
    this.address = address;
    this.capacity = capacity;
  }
}
