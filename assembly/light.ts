// Reading the light map.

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
} from '../src/engine/render/layout';
import { clamp } from './surface';
import { address, bytes, pair, word } from './words';

const IN_CHUNK = (1 << CHUNK_BITS) - 1;
const PLACES_PER_CELL = POINTS_PER_CELL << POINT_BITS;

/** An x and y in cells as a place on the light map, kept within the map. Both are still doubles. */
export function placeOf(job: usize, cells: v128): v128 {
  const within = clamp(cells, f64x2.splat(0), pair(job, JOB_MAP));
  return f64x2.mul(within, f64x2.splat(f64(PLACES_PER_CELL)));
}

/** The light at a place, mixed from the four points round it: 16 bits a channel, in both halves. */
export function readLight(job: usize, x: i32, y: i32): v128 {
  const column = x >> POINT_BITS;
  const row = y >> POINT_BITS;
  const index = (row >> CHUNK_BITS) * word(job, JOB_CHUNK_COLUMNS) + (column >> CHUNK_BITS);
  const chunk = word(address(job, JOB_CHUNKS), index);
  const at = bytes(chunk + (row & IN_CHUNK) * CHUNK_PITCH + (column & IN_CHUNK));
  const sides = between(v128.load8x8_u(at), v128.load8x8_u(at, CHUNK_PITCH * 4), y);
  return between(i64x2.shuffle(sides, sides, 0, 0), i64x2.shuffle(sides, sides, 1, 1), x);
}

function between(from: v128, to: v128, place: i32): v128 {
  const share = i16x8.splat(i16((place >> (POINT_BITS - LIGHT_BITS)) & (FULL_LIGHT - 1)));
  return i16x8.add(from, i16x8.shr_s(i16x8.mul(i16x8.sub(to, from), share), LIGHT_BITS));
}
