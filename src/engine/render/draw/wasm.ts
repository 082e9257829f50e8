// The WebAssembly kernels from bytes that the library carries. An ES import would give a thread
// only one instance, bound to one memory, and the calling thread may have many.

import { fromBase64 } from '@exodus/bytes/base64.js';
import unshared from '../../../../build/unshared.wasm?base64';
import type { Kernels } from '../kernels/typescript.ts';
import { forSharedMemory } from './sharing.ts';

export function compileWasm(memory: 'shared' | 'unshared'): Promise<WebAssembly.Module> {
  const bytes = fromBase64(unshared);
  return WebAssembly.compile(memory === 'shared' ? forSharedMemory(bytes) : bytes);
}

export async function wasmKernels(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
): Promise<Kernels> {
  const { exports } = await WebAssembly.instantiate(module, { env: { memory } });
  return exports as unknown as Kernels;
}
