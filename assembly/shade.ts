// Fetching and shading four texels at a time.

import { LIGHT_BITS } from '../src/engine/render/layout';

/** The words `offset` past four byte addresses. Taking those out in pairs saves two moves. */
export function gather(at: v128, offset: usize): v128 {
  const first = i64x2.extract_lane(at, 0);
  const last = i64x2.extract_lane(at, 1);
  let texels = v128.load32_zero(usize(first) + offset);
  texels = v128.load32_lane(usize(first >>> 32) + offset, texels, 1);
  texels = v128.load32_lane(usize(last) + offset, texels, 2);
  return v128.load32_lane(usize(last >>> 32) + offset, texels, 3);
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

/** Four lit texels as pixels, with the fog added. Both steps stop at 255. */
function fogged(first: v128, last: v128, fog: v128): v128 {
  return i8x16.add_sat_u(i8x16.narrow_i16x8_u(first, last), fog);
}

export function shade(texels: v128, lowLight: v128, highLight: v128, fog: v128): v128 {
  return fogged(lit(low(texels), lowLight), lit(high(texels), highLight), fog);
}

/** `(at + step) % wrap` where both are below `wrap`: the wrong choice is huge when unsigned. */
export function advance(at: v128, step: v128, wrap: v128): v128 {
  const sum = i32x4.add(at, step);
  return i32x4.min_u(sum, i32x4.sub(sum, wrap));
}
