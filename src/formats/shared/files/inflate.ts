// Decompression that a small file cannot turn into a long wait, and the checksum of zips and PNGs.

import { Inflate } from 'fflate';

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

const CRC_TABLE = /* @__PURE__ */ Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** The CRC-32 of some bytes. */
export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}
