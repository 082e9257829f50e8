// What a worker does. Each platform's entry exposes this through Comlink.

import type { Store } from '../heap.ts';
import { type Kernels, typescriptKernels } from '../kernels/typescript.ts';
import { drawBands } from './bands.ts';
import { workShift } from './shifts.ts';

export interface BandWorker {
  /** Takes the memory, and writes 1 at `proof` to show that it is shared and not a copy. */
  start(store: Store, proof: number, board: Int32Array): Promise<void>;
  /** Works a shift in a seat of the board, and returns the milliseconds of its last work. */
  work(seat: number): number;
}

export function createBandWorker(
  loadWasm: (memory: WebAssembly.Memory) => Promise<Kernels>,
): BandWorker {
  let words: Int32Array;
  let kernels: Kernels;
  let board: Int32Array;
  const draw = (job: number): number => drawBands(words, kernels, job);
  return {
    async start({ buffer, memory }, proof, givenBoard) {
      words = new Int32Array(buffer);
      kernels = memory ? await loadWasm(memory) : typescriptKernels(buffer);
      board = givenBoard;
      Atomics.store(words, proof, 1);
    },
    work: (seat) => workShift(board, seat, words, draw),
  };
}
