// What a worker does. Each platform's entry exposes this through Comlink.

import type { Store } from '../heap.ts';
import { type Kernels, typescriptKernels } from '../kernels/typescript.ts';
import { drawBands } from './bands.ts';
import { runWorkLoop } from './work-loop.ts';

export interface BandWorker {
  /** Takes the memory, and writes 1 at `proof` to show that it is shared and not a copy. */
  start(store: Store, proof: number, signals: Int32Array): Promise<void>;
  /** Runs the loop of the worker with this index, and returns the milliseconds of its last work. */
  work(index: number): number;
}

export function createBandWorker(
  loadWasm: (memory: WebAssembly.Memory) => Promise<Kernels>,
): BandWorker {
  let words: Int32Array;
  let kernels: Kernels;
  let signals: Int32Array;
  const draw = (job: number): number => drawBands(words, kernels, job);
  return {
    async start({ buffer, memory }, proof, givenSignals) {
      words = new Int32Array(buffer);
      kernels = memory ? await loadWasm(memory) : typescriptKernels(buffer);
      signals = givenSignals;
      Atomics.store(words, proof, 1);
    },
    work: (index) => runWorkLoop(signals, index, words, draw),
  };
}
