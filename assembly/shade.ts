// Fetching and shading four texels at a time.

import { LIGHT_BITS } from '../src/engine/render/layout';

/** The texels at two byte addresses, or those below them, with 16 bits a channel. */
export function fetch(addresses: i64, below: bool): v128 {
  const first = usize(addresses);
  const last = usize(addresses >>> 32);
  if (below) return low(v128.load32_lane(last, v128.load32_zero(first, 4), 1, 4));
  return low(v128.load32_lane(last, v128.load32_zero(first), 1));
}

/** The texels whose byte addresses are the two words at `addresses`, with 16 bits a channel. */
function gather(addresses: usize): v128 {
  const first = v128.load32_zero(load<usize>(addresses));
  return low(v128.load32_lane(load<usize>(addresses, 4), first, 1));
}

/** The first two colours of four, with 16 bits a channel. */
export function low(colors: v128): v128 {
  return i16x8.extend_low_i8x16_u(colors);
}

/** The last two colours of four, with 16 bits a channel. */
export function high(colors: v128): v128 {
  return i16x8.extend_high_i8x16_u(colors);
}

/** Two widened texels times their light. */
function lit(texels: v128, light: v128): v128 {
  return i16x8.shr_u(i16x8.mul(texels, light), LIGHT_BITS);
}

/** Two pairs of widened texels as pixels: times their light, plus the fog. Both steps stop at 255. */
export function shade(first: v128, last: v128, lowLight: v128, highLight: v128, fog: v128): v128 {
  return i8x16.add_sat_u(i8x16.narrow_i16x8_u(lit(first, lowLight), lit(last, highLight)), fog);
}

/**
 * Replaces the byte addresses from `out` to `end` by their texels, shaded. The light, in both halves
 * and with LIGHT_BITS more of fraction, starts at `first` and gains `slope` with each.
 */
export function shadeRamp(out: usize, end: usize, first: v128, slope: v128, fog: v128): void {
  const twoSlopes = i16x8.add(slope, slope);
  // The light of two samples, one in each half.
  let ramp = i64x2.shuffle(first, i16x8.add(first, slope), 0, 2);
  do {
    const lowLight = i16x8.shr_u(ramp, LIGHT_BITS);
    ramp = i16x8.add(ramp, twoSlopes);
    const highLight = i16x8.shr_u(ramp, LIGHT_BITS);
    ramp = i16x8.add(ramp, twoSlopes);
    const firstTwo = inline.always(gather(out));
    const lastTwo = inline.always(gather(out + 8));
    v128.store(out, shade(firstTwo, lastTwo, lowLight, highLight, fog));
    out += 16;
  } while (out < end);
}

/** `(at + step) % wrap` where both are below `wrap`: the wrong choice is huge when unsigned. */
export function advance(at: v128, step: v128, wrap: v128): v128 {
  const sum = i32x4.add(at, step);
  return i32x4.min_u(sum, i32x4.sub(sum, wrap));
}
