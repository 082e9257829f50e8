// The WebAssembly kernels from bytes that the library carries, where an ES import will not do:
// that gives one instance for each realm, and so one memory.

import type { Kernels } from '../kernels/typescript.ts';

export function compileWasm(base64: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
}

export async function wasmKernels(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
): Promise<Kernels> {
  const { exports } = await WebAssembly.instantiate(module, { env: { memory } });
  return exports as unknown as Kernels;
}
