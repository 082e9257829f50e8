// The draw list counts words, and WebAssembly counts bytes. Every `usize` in the kernels is bytes.

/** The byte offset of so many words. */
export function bytes(words: i32): usize {
  return usize(words << 2);
}

export function word(record: usize, field: i32): i32 {
  return load<i32>(record + bytes(field));
}

export function address(record: usize, field: i32): usize {
  return bytes(word(record, field));
}

export function splat(record: usize, field: i32): v128 {
  return v128.load32_splat(record + bytes(field));
}

/** A field that has a word for each of four lanes. */
export function lanes(record: usize, field: i32): v128 {
  return v128.load(record + bytes(field));
}

/**
 * `value` in all four lanes, as something that the compiler cannot fold to a constant. V8 builds a
 * constant vector anew at each use inside a loop, but keeps this one in a register.
 */
export function inRegister(value: i32): v128 {
  return i32x4.splat(value | (memory.size() >>> 20));
}
