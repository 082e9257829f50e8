// Floors and ceilings.
//
// Reads one band's flats, their texels and the light map. Writes them into the scratch band in
// whole groups of pixels: what spills past a flat's right end is covered by the next flat or by a
// wall, or falls in the band's margin, so there is no tail to draw. Coordinates have TEXEL_BITS of
// fraction. Light ramps from one look at the map to the next, a step with each group.

import {
  BAND_ROWS,
  FLAT_GROUP_BITS,
  FLAT_HAZE,
  FLAT_LEFT,
  FLAT_NEXT,
  FLAT_RAMP_BITS,
  FLAT_RIGHT,
  FLAT_ROW,
  FLAT_TEXELS,
  FLAT_U,
  FLAT_U_STEP,
  FLAT_U_WRAP,
  FLAT_V,
  FLAT_V_STEP,
  FLAT_V_WRAP,
  JOB_FLATS,
  JOB_STRIDE,
  LIGHT_BITS,
  TEXEL_BITS,
  WIDE_GROUP,
} from '../src/engine/render/layout';
import { lightAt } from './light';
import { advance, gather, hazed, lit, shade } from './shade';
import { address, bytes, held, word } from './words';

export function drawFlats(jobAt: i32, band: i32, top: i32, _bottom: i32): void {
  const job = bytes(jobAt);
  const stride = word(job, JOB_STRIDE);
  let next = address(address(job, JOB_FLATS), top / BAND_ROWS);
  for (let flat = next; next !== 0; flat += next) {
    const left = word(flat, FLAT_LEFT);
    const out = bytes(band + (word(flat, FLAT_ROW) - top) * stride + left);
    const length = word(flat, FLAT_RIGHT) - left;
    if (word(flat, FLAT_GROUP_BITS) === WIDE_GROUP) drawMagnified(job, flat, out, length);
    else drawMinified(job, flat, out, length);
    next = address(flat, FLAT_NEXT);
  }
}

/** Four pixels a step, each with a texel of its own. */
function drawMinified(job: usize, flat: usize, out: usize, length: i32): void {
  const uWrap = i32x4.splat(word(flat, FLAT_U_WRAP));
  const vWrap = i32x4.splat(word(flat, FLAT_V_WRAP));
  let uStep = i32x4.splat(word(flat, FLAT_U_STEP));
  let vStep = i32x4.splat(word(flat, FLAT_V_STEP));
  let u = firstFour(word(flat, FLAT_U), uStep, uWrap);
  let v = firstFour(word(flat, FLAT_V), vStep, vWrap);
  uStep = doubled(doubled(uStep, uWrap), uWrap);
  vStep = doubled(doubled(vStep, vWrap), vWrap);
  const texels = i32x4.splat(i32(address(flat, FLAT_TEXELS)));
  // With u and v in the halves of a lane, one dot product with these gives a texel's offset.
  const strides = i32x4.splat(i32(pitchOf(flat)) | (4 << 16));
  const haze = i32x4.splat(word(flat, FLAT_HAZE));
  const rampBits = word(flat, FLAT_RAMP_BITS);

  let goal = inline.always(lightAt(job, flat, 0));
  for (let done = 0; done < length; ) {
    const end = min(done + (4 << rampBits), length);
    let ramp = goal;
    goal = inline.always(lightAt(job, flat, min(end, length - 1)));
    const slope = i16x8.shr_s(i16x8.sub(goal, ramp), rampBits);
    for (; done < end; done += 4, out += 16) {
      const column = i32x4.shr_u(u, TEXEL_BITS);
      const row = i32x4.shr_u(v, TEXEL_BITS - 16);
      const both = i16x8.shuffle(column, row, 0, 9, 2, 11, 4, 13, 6, 15);
      const at = i32x4.add(texels, i32x4.dot_i16x8_s(both, strides));
      const light = i16x8.shr_u(ramp, LIGHT_BITS);
      v128.store(out, shade(gather(at), light, light, haze));
      u = advance(u, uStep, uWrap);
      v = advance(v, vStep, vWrap);
      ramp = i16x8.add(ramp, slope);
    }
  }
}

/**
 * Eight pixels a step, which lie within a square of 2×2 texels. The square takes two loads and is
 * shaded once; a swizzle then deals it out. That halves the work of gathering.
 */
function drawMagnified(job: usize, flat: usize, out: usize, length: i32): void {
  const uWrap = word(flat, FLAT_U_WRAP);
  const vWrap = word(flat, FLAT_V_WRAP);
  const uStep = signed(word(flat, FLAT_U_STEP), uWrap);
  const vStep = signed(word(flat, FLAT_V_STEP), vWrap);
  // u and v follow whichever end of the group is least, and so name the square's first texel.
  let u = wrapped(word(flat, FLAT_U) + min(7 * uStep, 0) + uWrap, uWrap);
  let v = wrapped(word(flat, FLAT_V) + min(7 * vStep, 0) + vWrap, vWrap);
  const uJump = i32(u32(8 * uStep + 2 * uWrap) % u32(uWrap));
  const vJump = i32(u32(8 * vStep + 2 * vWrap) % u32(vWrap));
  let uFraction = fraction(i32x4.splat(u));
  let vFraction = fraction(i32x4.splat(v));
  const uCreep = i32x4.splat(uJump << (32 - TEXEL_BITS));
  const vCreep = i32x4.splat(vJump << (32 - TEXEL_BITS));
  const uFirst = limits(uStep, 0);
  const vFirst = limits(vStep, 0);
  const uLast = limits(uStep, 4);
  const vLast = limits(vStep, 4);
  const channels = held(0x03020100);
  const nextRow = held(0x04040404);
  const nextColumn = held(0x08080808);
  const texels = address(flat, FLAT_TEXELS);
  const pitch = pitchOf(flat);
  const haze = i32x4.splat(word(flat, FLAT_HAZE));
  const rampBits = word(flat, FLAT_RAMP_BITS);

  let goal = inline.always(lightAt(job, flat, 0));
  for (let done = 0; done < length; ) {
    const end = min(done + (8 << rampBits), length);
    let ramp = goal;
    goal = inline.always(lightAt(job, flat, min(end, length - 1)));
    const slope = i16x8.shr_s(i16x8.sub(goal, ramp), rampBits);
    for (; done < end; done += 8, out += 32) {
      const at = texels + usize(u >> TEXEL_BITS) * pitch + bytes(v >> TEXEL_BITS);
      const light = i16x8.shr_u(ramp, LIGHT_BITS);
      const left = lit(v128.load8x8_u(at), light);
      const square = hazed(left, lit(v128.load8x8_u(at + pitch), light), haze);
      const first = v128.or(past(uFraction, uFirst, nextColumn), past(vFraction, vFirst, nextRow));
      const last = v128.or(past(uFraction, uLast, nextColumn), past(vFraction, vLast, nextRow));
      v128.store(out, i8x16.swizzle(square, v128.or(first, channels)));
      v128.store(out, i8x16.swizzle(square, v128.or(last, channels)), 16);
      u = wrapped(u + uJump, uWrap);
      v = wrapped(v + vJump, vWrap);
      uFraction = i32x4.add(uFraction, uCreep);
      vFraction = i32x4.add(vFraction, vCreep);
      ramp = i16x8.add(ramp, slope);
    }
  }
}

/** Bytes from one column of the flat's texture to the next. */
function pitchOf(flat: usize): usize {
  return bytes((word(flat, FLAT_V_WRAP) >> TEXEL_BITS) + 1);
}

function firstFour(start: i32, step: v128, wrap: v128): v128 {
  const odd = advance(i32x4.splat(start), v128.and(step, i32x4(0, -1, 0, -1)), wrap);
  return advance(odd, v128.and(doubled(step, wrap), i32x4(0, 0, -1, -1)), wrap);
}

function doubled(step: v128, wrap: v128): v128 {
  return advance(step, step, wrap);
}

/** A step of nearly a whole wrap is a small step back. */
function signed(step: i32, wrap: i32): i32 {
  return step > wrap >> 1 ? step - wrap : step;
}

function wrapped(at: i32, wrap: i32): i32 {
  return select(at - wrap, at, at >= wrap);
}

/** The fraction of a coordinate in all 32 bits, offset so that a signed comparison orders it. */
function fraction(at: v128): v128 {
  return v128.xor(i32x4.shl(at, 32 - TEXEL_BITS), i32x4.splat(i32.MIN_VALUE));
}

/** For four pixels of a group, the greatest fraction at which each is still in the first texel. */
function limits(step: i32, first: i32): v128 {
  const lead = i32x4.splat(first * step - min(7 * step, 0));
  return fraction(v128.not(i32x4.add(lead, i32x4.mul(i32x4.splat(step), i32x4(0, 1, 2, 3)))));
}

function past(fraction: v128, limits: v128, offset: v128): v128 {
  return v128.and(i32x4.gt_s(fraction, limits), offset);
}
