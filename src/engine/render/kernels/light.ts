// Reading the light map.

import type { Memory } from '../heap.ts';
import {
  CHUNK_BITS,
  CHUNK_PITCH,
  FULL_LIGHT,
  JOB_CHUNK_COLUMNS,
  JOB_CHUNKS,
  JOB_MAP,
  LIGHT_BITS,
  POINT_BITS,
  POINTS_PER_CELL,
} from '../layout.ts';

const IN_CHUNK = (1 << CHUNK_BITS) - 1;
const PLACES_PER_CELL = POINTS_PER_CELL << POINT_BITS;

/** The light at an x and y in cells. */
export function lightAt({ words, doubles }: Memory, job: number, x: number, y: number): number {
  return readLight(words, job, placeOf(doubles, job, 0, x), placeOf(doubles, job, 1, y));
}

/** An x (axis 0) or y (axis 1) in cells as a place on the light map, kept within the map. */
export function placeOf(doubles: Float64Array, job: number, axis: number, cells: number): number {
  const side = doubles[(job >> 1) + JOB_MAP + axis];
  return ((cells > 0 ? (cells < side ? cells : side) : 0) * PLACES_PER_CELL) | 0;
}

/** The light at a place, mixed from the four points round it. */
export function readLight(words: Int32Array, job: number, x: number, y: number): number {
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
