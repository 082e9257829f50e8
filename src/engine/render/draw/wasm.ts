// The WebAssembly kernels from bytes that the library carries, where an ES import will not do:
// that gives one instance for each realm, and so one memory.

import unshared from '../../../../build/unshared.wasm?base64';
import type { Kernels } from '../kernels/typescript.ts';
import { forSharedMemory } from './sharing.ts';

export function compileWasm(memory: 'shared' | 'unshared'): Promise<WebAssembly.Module> {
  const bytes = memory === 'shared' ? forSharedMemory(atob(unshared)) : atob(unshared);
  return WebAssembly.compile(Uint8Array.from(bytes, (letter) => letter.charCodeAt(0)));
}

export async function wasmKernels(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
): Promise<Kernels> {
  const { exports } = await WebAssembly.instantiate(module, { env: { memory } });
  return exports as unknown as Kernels;
}
