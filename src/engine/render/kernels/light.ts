// Looking up the light map. The cast does so for walls and sprites, and the kernel for flats.

import {
  CHUNK_BITS,
  CHUNK_PITCH,
  FLAT_X,
  FLAT_X_STEP,
  FLAT_Y,
  FLAT_Y_STEP,
  FULL_LIGHT,
  JOB_CHUNK_COLUMNS,
  JOB_CHUNKS,
  LIGHT_BITS,
  POINT_BITS,
} from '../layout.ts';

const IN_CHUNK = (1 << CHUNK_BITS) - 1;

/** The light on one pixel of a flat. */
export function lightAt(words: Int32Array, job: number, flat: number, pixel: number): number {
  const x = words[flat + FLAT_X] + Math.imul(pixel, words[flat + FLAT_X_STEP]);
  const y = words[flat + FLAT_Y] + Math.imul(pixel, words[flat + FLAT_Y_STEP]);
  return sampleLight(words, job, x, y);
}

/** The light at a place on the map's grid, mixed from the four samples round it. */
export function sampleLight(words: Int32Array, job: number, x: number, y: number): number {
  const column = x >> POINT_BITS;
  const row = y >> POINT_BITS;
  const index = (row >> CHUNK_BITS) * words[job + JOB_CHUNK_COLUMNS] + (column >> CHUNK_BITS);
  const chunk = words[words[job + JOB_CHUNKS] + index];
  const at = chunk + (row & IN_CHUNK) * CHUNK_PITCH + (column & IN_CHUNK);
  const left = between(words[at], words[at + CHUNK_PITCH], y);
  return between(left, between(words[at + 1], words[at + CHUNK_PITCH + 1], y), x);
}

function between(from: number, to: number, place: number): number {
  if (from === to) return from;
  const share = (place >> (POINT_BITS - LIGHT_BITS)) & (FULL_LIGHT - 1);
  const rest = FULL_LIGHT - share;
  const redBlue = Math.imul(from & 0xff00ff, rest) + Math.imul(to & 0xff00ff, share);
  const green = Math.imul(from & 0xff00, rest) + Math.imul(to & 0xff00, share);
  return ((redBlue >> LIGHT_BITS) & 0xff00ff) | ((green >> LIGHT_BITS) & 0xff00);
}
