// Looking up the light map for flats.

import {
  CHUNK_BITS,
  CHUNK_PITCH,
  FLAT_VISIBILITY,
  FLAT_X,
  FLAT_X_STEP,
  FLAT_Y,
  FLAT_Y_STEP,
  FULL_LIGHT,
  JOB_CHUNK_COLUMNS,
  JOB_CHUNKS,
  LIGHT_BITS,
  POINT_BITS,
} from '../src/engine/render/layout';
import { address, bytes, word } from './words';

const IN_CHUNK = (1 << CHUNK_BITS) - 1;

/**
 * The light that reaches the eye from one pixel of a flat, mixed from the four samples round it.
 * It fills both halves of the vector, with LIGHT_BITS of fraction more than a strip's light has.
 */
export function lightAt(job: usize, flat: usize, pixel: i32): v128 {
  const x = word(flat, FLAT_X) + pixel * word(flat, FLAT_X_STEP);
  const y = word(flat, FLAT_Y) + pixel * word(flat, FLAT_Y_STEP);
  const column = x >> POINT_BITS;
  const row = y >> POINT_BITS;
  const index = (row >> CHUNK_BITS) * word(job, JOB_CHUNK_COLUMNS) + (column >> CHUNK_BITS);
  const chunk = word(address(job, JOB_CHUNKS), index);
  const at = bytes(chunk + (row & IN_CHUNK) * CHUNK_PITCH + (column & IN_CHUNK));
  const pair = between(v128.load8x8_u(at), v128.load8x8_u(at, CHUNK_PITCH * 4), y);
  const light = between(i64x2.shuffle(pair, pair, 0, 0), i64x2.shuffle(pair, pair, 1, 1), x);
  // The added half rounds, and keeps a falling ramp from temporary zero.
  const seen = i16x8.mul(light, i16x8.splat(i16(word(flat, FLAT_VISIBILITY))));
  return i16x8.add(seen, i16x8.splat(i16(FULL_LIGHT / 2)));
}

function between(from: v128, to: v128, place: i32): v128 {
  const share = i16x8.splat(i16((place >> (POINT_BITS - LIGHT_BITS)) & (FULL_LIGHT - 1)));
  return i16x8.add(from, i16x8.shr_s(i16x8.mul(i16x8.sub(to, from), share), LIGHT_BITS));
}
