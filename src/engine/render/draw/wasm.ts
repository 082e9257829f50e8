// The WebAssembly kernels from bytes that the library carries. An ES import would give a thread
// only one instance, bound to one memory, and the calling thread may have many.

import flipped from '../../../../build/unshared.wasm?flipped';
import type { Kernels } from '../kernels/typescript.ts';
import { flip, forSharedMemory } from './sharing.ts';

type Sharing = 'shared' | 'unshared';

export function compileWasm(memory: Sharing): Promise<WebAssembly.Module> {
  return WebAssembly.compile(Uint8Array.from(moduleFor(memory), (byte) => byte.charCodeAt(0)));
}

/** The kernels for shared memory, as a `data:` address. */
export function addressOfSharedWasm(): string {
  return `data:application/wasm;base64,${btoa(moduleFor('shared'))}`;
}

/** Each character is one of the module's bytes. */
function moduleFor(memory: Sharing): string {
  const unshared = flip(flipped);
  return memory === 'shared' ? forSharedMemory(unshared) : unshared;
}

export async function wasmKernels(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
): Promise<Kernels> {
  const { exports } = await WebAssembly.instantiate(module, { env: { memory } });
  return exports as unknown as Kernels;
}
