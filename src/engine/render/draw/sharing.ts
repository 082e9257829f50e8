// The kernels for shared memory differ from the others in one bit, so the self-check vouches for both.

/** The import of the memory, up to the flags of its limits: 1 for a maximum, and 2 for shared. */
const MEMORY_IMPORT = '\x03env\x06memory\x02';

/** Takes and gives a module as a string of bytes. */
export function forSharedMemory(module: string): string {
  return module.replace(`${MEMORY_IMPORT}\x01`, `${MEMORY_IMPORT}\x03`);
}
