// The module `env`, from which the kernels import their memory when vite-plugin-wasm loads them.

export let memory: WebAssembly.Memory;

/** Call before the kernels are imported. */
export function setMemory(shared: WebAssembly.Memory): void {
  memory = shared;
}
