// What a worker does. Each platform's entry exposes this through Comlink.

import type { Store } from '../heap.ts';
import { type Kernels, typescriptKernels } from '../kernels/typescript.ts';
import { drawBands } from './bands.ts';

export interface BandWorker {
  /** Takes the memory, and writes 1 at `proof` to show that it is shared and not a copy. */
  start(store: Store, proof: number): Promise<void>;
  /** Draws bands of a job until none is left, and returns the milliseconds that took. */
  draw(job: number): number;
}

export function createBandWorker(
  loadWasm: (memory: WebAssembly.Memory) => Promise<Kernels>,
): BandWorker {
  let words: Int32Array;
  let kernels: Kernels;
  return {
    async start({ buffer, memory }, proof) {
      words = new Int32Array(buffer);
      kernels = memory ? await loadWasm(memory) : typescriptKernels(buffer);
      Atomics.store(words, proof, 1);
    },
    draw: (job) => drawBands(words, kernels, job),
  };
}
