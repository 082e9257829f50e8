// Walking down a strip's four columns of texels. Coordinates have TEXEL_BITS of fraction.

import {
  BAND_ROWS,
  STRIP_FOG,
  STRIP_LIGHT,
  STRIP_STEP,
  STRIP_TEXELS,
  STRIP_TOP,
  STRIP_V,
  STRIP_WRAP,
  TEXEL_BITS,
} from '../src/engine/render/layout';
import { advance, gather, shade } from './shade';
import { bytes, lanes } from './words';

/** Where fewer rows share a texel, each fetches its own. */
export const SHORTEST_RUN = 2;

/**
 * Each lane's coordinate at a row. The number of wraps is guessed in floats, to within one half;
 * the remainder is then exact, even where the products overflow.
 */
export function coordinateAt(strip: usize, row: i32): v128 {
  const rows = i32x4.sub(i32x4.splat(row), lanes(strip, STRIP_TOP));
  const start = lanes(strip, STRIP_V);
  const step = lanes(strip, STRIP_STEP);
  const wrap = lanes(strip, STRIP_WRAP);
  const travel = f32x4.mul(f32x4.convert_i32x4_s(rows), f32x4.convert_i32x4_s(step));
  const end = f32x4.add(f32x4.convert_i32x4_s(start), travel);
  // Adding 1.5 × 2^23 leaves the nearest integer in a float's low bits.
  const bias = f32x4.splat(12582912.0);
  const wraps = i32x4.sub(f32x4.add(f32x4.div(end, f32x4.convert_i32x4_s(wrap)), bias), bias);
  const rest = i32x4.sub(i32x4.add(start, i32x4.mul(rows, step)), i32x4.mul(wraps, wrap));
  return i32x4.min_u(rest, i32x4.add(rest, wrap));
}

/** The shaded texels at `v`, or with `below` at 1, the next ones down. */
export function pixelsAt(strip: usize, v: v128, below: i32): v128 {
  const at = i32x4.shl(i32x4.add(lanes(strip, STRIP_TEXELS), i32x4.shr_u(v, TEXEL_BITS)), 2);
  const light = strip + bytes(STRIP_LIGHT);
  const fog = lanes(strip, STRIP_FOG);
  return shade(gather(at, bytes(below)), v128.load8x8_u(light), v128.load8x8_u(light, 8), fog);
}

export function stepsOf(strip: usize): v128 {
  return lanes(strip, STRIP_STEP);
}

/** `v` after a step of a row, or a jump of a run. */
export function moved(strip: usize, v: v128, step: v128): v128 {
  return advance(v, step, lanes(strip, STRIP_WRAP));
}

/** How many rows take no lane further than one texel. No run is longer than a band. */
export function rowsPerTexel(step: v128): i32 {
  return min((1 << TEXEL_BITS) / (greatest(step) + 1), BAND_ROWS);
}

/** The fraction of `v`, placed so that the sign bit sets when it runs over into the next texel. */
export function fractionOf(v: v128): v128 {
  return i32x4.shr_u(i32x4.shl(v, 32 - TEXEL_BITS), 1);
}

export function fractionStep(step: v128): v128 {
  return i32x4.shl(step, 31 - TEXEL_BITS);
}

/** `texels`, or where `fraction` has run over, the next ones. `change` is the two's exclusive or. */
export function pick(texels: v128, change: v128, fraction: v128): v128 {
  return v128.xor(texels, v128.and(change, i32x4.shr_s(fraction, 31)));
}

/** All ones in the lanes that have this row. */
export function covers(top: v128, bottom: v128, row: v128): v128 {
  return v128.andnot(i32x4.gt_s(bottom, row), i32x4.gt_s(top, row));
}

export function greatest(values: v128): i32 {
  const pairs = i32x4.max_s(values, i32x4.shuffle(values, values, 2, 3, 0, 1));
  return i32x4.extract_lane(i32x4.max_s(pairs, i32x4.shuffle(pairs, pairs, 1, 0, 3, 2)), 0);
}

export function least(values: v128): i32 {
  return -greatest(i32x4.neg(values));
}
