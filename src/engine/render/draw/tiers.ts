// The tiers (ways to draw) that work here, from the fastest down, and what each needs.

import { PAGE_BYTES, type Store } from '../heap.ts';
import { type Kernels, typescriptKernels } from '../kernels/typescript.ts';
import type { Backend, RendererOptions } from '../renderer.ts';
import { passesSelfCheck } from './self-check.ts';
import type { Threads } from './threads.ts';
import { compileWasm, wasmKernels } from './wasm.ts';

/** With more workers than this, the speed of the memory is the limit. */
const MOST_CHOSEN_WORKERS = 8;
const MOST_WORKERS = 64;

export interface Tier {
  readonly backend: Backend;
  readonly workers: number;
}

export interface Plan {
  readonly tiers: Tier[];
  /** Why no faster tier comes first. */
  readonly reasons: string[];
}

/** Throws if `options` names what cannot be had. */
export async function planTiers(
  { backend = 'auto', workers }: RendererOptions,
  threads: Threads,
): Promise<Plan> {
  if (!['auto', 'wasm', 'ts'].includes(backend)) {
    throw new RangeError(`The back end is "auto", "wasm" or "ts", not "${backend}".`);
  }
  if (
    workers !== undefined &&
    !(Number.isInteger(workers) && workers >= 0 && workers <= MOST_WORKERS)
  ) {
    throw new RangeError(`Workers are a whole number from 0 to ${MOST_WORKERS}, not ${workers}.`);
  }
  const reasons: string[] = [];
  let backends: Backend[] = ['ts'];
  if (backend === 'ts') reasons.push('TypeScript was asked for');
  else {
    try {
      await checkWasm();
      backends = backend === 'wasm' ? ['wasm'] : ['wasm', 'ts'];
    } catch (error) {
      const reason = (error as Error).message;
      if (backend === 'wasm') throw new Error(`The wasm back end cannot be had: ${reason}.`);
      reasons.push(reason);
    }
  }

  let counts = [0];
  if (workers !== undefined) {
    if (workers > 0 && threads.obstacle)
      throw new Error(`Workers cannot be had: ${threads.obstacle}.`);
    reasons.push(workers === 0 ? 'no workers were asked for' : 'this many workers were asked for');
    // Workers that were asked for have no tier below them, so they get a second start.
    counts = workers > 0 ? [workers, workers] : [0];
  } else if (threads.obstacle) reasons.push(threads.obstacle);
  else if (threads.cores < 2) reasons.push('there is one core');
  else counts = [Math.min(threads.cores, MOST_CHOSEN_WORKERS), 0];

  const tiers = backends.flatMap((kind) =>
    counts.map((count) => ({ backend: kind, workers: count })),
  );
  return { tiers, reasons };
}

/** So many pages of memory, of the kind that a tier draws in. */
export function createStore({ backend, workers }: Tier, pages: number): Store {
  if (backend === 'ts')
    return { buffer: new (workers > 0 ? SharedArrayBuffer : ArrayBuffer)(pages * PAGE_BYTES) };
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: workers > 0 });
  return { buffer: memory.buffer, memory };
}

/** The calling thread's kernels for a tier's store. */
export async function kernelsFor({ workers }: Tier, { buffer, memory }: Store): Promise<Kernels> {
  if (!memory) return typescriptKernels(buffer);
  return wasmKernels(await compileWasm(workers > 0 ? 'shared' : 'unshared'), memory);
}

/** Throws unless WebAssembly can be had and trusted. */
async function checkWasm(): Promise<void> {
  if (typeof WebAssembly === 'undefined') throw new Error('there is no WebAssembly here');
  const module = await compileWasm('unshared').catch(({ message }: Error) => {
    const forbidden = /content.security|CSP|disallowed/i.test(message);
    throw new Error(
      forbidden
        ? 'the content security policy forbids WebAssembly'
        : 'WebAssembly has no SIMD here',
    );
  });
  const passed = await passesSelfCheck(module).catch((error: Error) => {
    throw new Error(`WebAssembly failed its self-check (${error.message})`);
  });
  if (!passed) throw new Error('WebAssembly failed its self-check');
}
