// Reading and writing records. The draw list counts words, and WebAssembly counts bytes: every
// `usize` in the kernels is bytes.

/** The byte offset of so many words. */
export function bytes(words: i32): usize {
  return usize(words << 2);
}

export function word(record: usize, field: i32): i32 {
  return load<i32>(record + bytes(field));
}

export function setWord(record: usize, field: i32, value: i32): void {
  store<i32>(record + bytes(field), value);
}

export function address(record: usize, field: i32): usize {
  return bytes(word(record, field));
}

export function splat(record: usize, field: i32): v128 {
  return v128.load32_splat(record + bytes(field));
}

/** Four words in a row, such as one field of a strip's lanes. */
export function lanes(record: usize, field: i32): v128 {
  return v128.load(record + bytes(field));
}

export function double(record: usize, field: i32): f64 {
  return load<f64>(record + bytes(2 * field));
}

/** One double in both halves of a vector. */
export function twice(record: usize, field: i32): v128 {
  return v128.load64_splat(record + bytes(2 * field));
}

/** Two doubles in a row, such as an x and a y. */
export function pair(record: usize, field: i32): v128 {
  return v128.load(record + bytes(2 * field));
}

/**
 * `value` in all four lanes, as something that the compiler cannot fold to a constant. V8 builds a
 * constant vector again at each use inside a loop, but keeps this one in a register.
 */
export function inRegister(value: i32): v128 {
  return i32x4.splat(value | (memory.size() >>> 20));
}
