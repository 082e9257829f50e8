// Walking down a strip's four columns of texels. Coordinates have TEXEL_BITS of fraction.

import {
  LANE_FOG,
  LANE_HEIGHT,
  LANE_HIGH_LIGHT,
  LANE_LOW_LIGHT,
  LANE_STEP,
  LANE_TEXELS,
  LANE_TOP,
  LANE_V,
  LANE_WRAP,
  TEXEL_BITS,
} from '../src/engine/render/layout';
import { advance, fetch, shade } from './shade';
import { lanes } from './words';

/**
 * Each lane's coordinate at a row. The number of wraps is guessed in floats, to within one half;
 * the remainder is then exact, even where the products overflow.
 */
export function coordinateAt(strip: usize, row: i32): v128 {
  const rows = i32x4.sub(i32x4.splat(row), lanes(strip, LANE_TOP));
  const start = lanes(strip, LANE_V);
  const step = lanes(strip, LANE_STEP);
  const wrap = lanes(strip, LANE_WRAP);
  const travel = f32x4.mul(f32x4.convert_i32x4_s(rows), f32x4.convert_i32x4_s(step));
  const end = f32x4.add(f32x4.convert_i32x4_s(start), travel);
  // Adding 1.5 × 2^23 leaves the nearest integer in a float's low bits.
  const bias = f32x4.splat(12582912.0);
  const wraps = i32x4.sub(f32x4.add(f32x4.div(end, f32x4.convert_i32x4_s(wrap)), bias), bias);
  const rest = i32x4.sub(i32x4.add(start, i32x4.mul(rows, step)), i32x4.mul(wraps, wrap));
  return i32x4.min_u(rest, i32x4.add(rest, wrap));
}

/** The whole texels of `v`. */
export function texelOf(v: v128): v128 {
  return i32x4.shr_u(v, TEXEL_BITS);
}

/** A texel of each lane's column, or the one below it, shaded. */
export function pixelsAt(strip: usize, texel: v128, below: bool): v128 {
  // The vector units are the busy ones, so words become bytes only after they have left them.
  const at = i32x4.add(lanes(strip, LANE_TEXELS), texel);
  const first = inline.always(fetch(i64x2.extract_lane(at, 0) << 2, below));
  const last = inline.always(fetch(i64x2.extract_lane(at, 1) << 2, below));
  const lowLight = lanes(strip, LANE_LOW_LIGHT);
  const highLight = lanes(strip, LANE_HIGH_LIGHT);
  return shade(first, last, lowLight, highLight, lanes(strip, LANE_FOG));
}

/** `v` one row further down. */
export function stepped(strip: usize, v: v128): v128 {
  return advance(v, lanes(strip, LANE_STEP), lanes(strip, LANE_WRAP));
}

/** `texel`, or where `fraction` has run over, the next one. */
export function carried(strip: usize, texel: v128, fraction: v128): v128 {
  const next = i32x4.sub(texel, i32x4.shr_s(fraction, 31));
  return i32x4.min_u(next, i32x4.sub(next, lanes(strip, LANE_HEIGHT)));
}

/** The fraction of `v`, placed so that the sign bit sets when it runs over into the next texel. */
export function fractionOf(v: v128): v128 {
  return i32x4.shr_u(i32x4.shl(v, 32 - TEXEL_BITS), 1);
}

export function fractionStep(strip: usize): v128 {
  return i32x4.shl(lanes(strip, LANE_STEP), 31 - TEXEL_BITS);
}

/** `texels`, or where `fraction` has run over, the next ones. `change` is the two's exclusive or. */
export function pick(texels: v128, change: v128, fraction: v128): v128 {
  return v128.xor(texels, v128.and(change, i32x4.shr_s(fraction, 31)));
}

/** All ones in the lanes where `value` is from `low` up to, but not including, `high`. */
export function covers(low: v128, high: v128, value: v128): v128 {
  return v128.andnot(i32x4.gt_s(high, value), i32x4.gt_s(low, value));
}

export function greatest(values: v128): i32 {
  const pairs = i32x4.max_s(values, i32x4.shuffle(values, values, 2, 3, 0, 1));
  return i32x4.extract_lane(i32x4.max_s(pairs, i32x4.shuffle(pairs, pairs, 1, 0, 3, 2)), 0);
}

export function least(values: v128): i32 {
  return -greatest(i32x4.neg(values));
}
