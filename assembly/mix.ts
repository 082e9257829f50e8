// Laying four shaded texels over the pixels at `out`, by their alpha. `opaque` is the alpha byte of
// each lane, and the share that an alpha becomes has LIGHT_BITS.

import { LIGHT_BITS, MODE_ADD } from '../src/engine/render/layout';
import { high, low } from './shade';

export function cutOut(out: usize, pixels: v128, opaque: v128): void {
  v128.store(out, v128.bitselect(v128.or(pixels, opaque), v128.load(out), i32x4.shr_s(pixels, 31)));
}

/** Also adds: see `fading`. */
export function blend(out: usize, pixels: v128, opaque: v128, fades: v128): void {
  const behind = v128.load(out);
  // Half the alpha, rounded up, runs from 0 to FULL_LIGHT. Each pixel's goes to its four channels.
  const alpha = i32x4.shr_u(pixels, 24);
  const half = i32x4.sub(alpha, i32x4.shr_u(alpha, 1));
  const share = v128.or(half, i32x4.shl(half, 16));
  const first = toward(low(behind), low(pixels), i32x4.shuffle(share, share, 0, 0, 1, 1), fades);
  const last = toward(high(behind), high(pixels), i32x4.shuffle(share, share, 2, 2, 3, 3), fades);
  v128.store(out, v128.or(i8x16.narrow_i16x8_u(first, last), opaque));
}

/** All ones, unless `mode` adds: then what is behind does not fade. */
export function fading(mode: i32): v128 {
  return i32x4.splat(mode === MODE_ADD ? 0 : -1);
}

/** Whether any lane has some alpha. */
export function shows(pixels: v128, opaque: v128): bool {
  return v128.any_true(v128.and(pixels, opaque));
}

/** Whether every lane has all its alpha. */
export function hides(pixels: v128, opaque: v128): bool {
  return !v128.any_true(v128.andnot(opaque, pixels));
}

function toward(behind: v128, pixels: v128, share: v128, fades: v128): v128 {
  const gain = i16x8.sub(pixels, v128.and(behind, fades));
  return i16x8.add(behind, i16x8.shr_s(i16x8.mul(gain, share), LIGHT_BITS));
}
