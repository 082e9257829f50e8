// The kernels for shared memory differ from the others in one bit, so one self-check covers both.

/** The bytes that import the memory. The next byte holds the flags of its limits. */
const MEMORY_IMPORT = new TextEncoder().encode('\x03env\x06memory\x02');
const SHARED_FLAG = 2;

/** A copy of a WebAssembly module's bytes that imports a shared memory. */
export function forSharedMemory(module: Uint8Array): Uint8Array<ArrayBuffer> {
  const start = module.findIndex((_, at) =>
    MEMORY_IMPORT.every((byte, offset) => module[at + offset] === byte),
  );
  const copy = new Uint8Array(module);
  copy[start + MEMORY_IMPORT.length] |= SHARED_FLAG;
  return copy;
}
