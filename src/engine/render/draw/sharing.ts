// The kernels for shared memory differ from the others in one bit, so one self-check covers both.

/** The bytes that import the memory. The next byte says that it has a maximum, or is shared too. */
const MEMORY_IMPORT = '\x03env\x06memory\x02';

/** Makes a WebAssembly module import a shared memory. Each character is one of its bytes. */
export function forSharedMemory(module: string): string {
  return module.replace(`${MEMORY_IMPORT}\x01`, `${MEMORY_IMPORT}\x03`);
}

/** Subtracts each byte from a constant, so that a module's commonest need no escape in a script. Twice undoes it. */
export function flip(module: string): string {
  return Array.from(module, (byte) => String.fromCharCode((117 - byte.charCodeAt(0)) & 255)).join(
    '',
  );
}
