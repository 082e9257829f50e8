// Decompression that stops at a known size, and the checksum of zips and PNGs.

import { Inflate } from 'fflate';

export { crc32 } from '@exodus/bytes/crc.js';

/** Compressed bytes taken at a time. They unpack to a thousand times as many at most. */
const STEP = 16 * 1024;

/** The first `size` bytes that raw deflate data unpacks to, or nothing if it is damaged or has fewer. */
export function inflate(packed: Uint8Array, size: number): Uint8Array | undefined {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    const wanted = chunk.subarray(0, size - filled);
    bytes.set(wanted, filled);
    filled += wanted.length;
  });
  try {
    for (let at = 0; at < packed.length && filled < size; at += STEP) {
      stream.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
    }
  } catch {
    return undefined;
  }
  return filled === size ? bytes : undefined;
}
