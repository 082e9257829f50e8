// Floors and ceilings.
//
// Reads the flats of the rows from `top` to `bottom`, their texels and the light map. Writes them
// into the frame in whole groups of pixels: what spills past a flat's end is covered by a later flat
// or by a wall, so there is no tail to draw. Coordinates have TEXEL_BITS of fraction. Light ramps
// from one look at the map to the next, a step with each group.

import {
  BAND_ROWS,
  FLAT_GROUP_BITS,
  FLAT_HAZE,
  FLAT_LEFT,
  FLAT_NEXT,
  FLAT_RAMP_BITS,
  FLAT_RIGHT,
  FLAT_TEXELS,
  FLAT_U,
  FLAT_U_STEP,
  FLAT_U_WRAP,
  FLAT_V,
  FLAT_V_STEP,
  FLAT_V_WRAP,
  JOB_FLATS,
  JOB_FRAME,
  JOB_SPARE,
  JOB_WIDTH,
  LIGHT_BITS,
  SPILL,
  TEXEL_BITS,
  WIDE_GROUP,
} from '../src/engine/render/layout';
import { lightAt } from './light';
import { advance, gather, hazed, lit, shade } from './shade';
import { address, bytes, held, splat, word } from './words';

/** Fractions are compared in 16 bits, eight to a vector. */
const DROPPED_BITS = TEXEL_BITS - 16;

export function drawFlats(jobAt: i32, top: i32, bottom: i32): void {
  const job = bytes(jobAt);
  const width = word(job, JOB_WIDTH);
  const spare = address(job, JOB_SPARE) + bytes((top / BAND_ROWS) * (width + SPILL));
  const bandEnd = address(job, JOB_FRAME) + bytes(bottom * width);
  for (let row = top; row < bottom; row++) {
    let flat = address(address(job, JOB_FLATS), row);
    for (; flat !== 0; flat = address(flat, FLAT_NEXT)) {
      const left = word(flat, FLAT_LEFT);
      const length = word(flat, FLAT_RIGHT) - left;
      const place = address(job, JOB_FRAME) + bytes(row * width + left);
      // The next band is another thread's, so a flat that could spill into it is drawn aside.
      const out = select(spare, place, place + bytes(length + SPILL) > bandEnd);
      if (word(flat, FLAT_GROUP_BITS) === WIDE_GROUP) drawMagnified(job, flat, out, length);
      else drawMinified(job, flat, out, length);
      if (out !== place) memory.copy(place, out, bytes(length));
    }
  }
}

/** Four pixels a step, each with a texel of its own. */
function drawMinified(job: usize, flat: usize, out: usize, length: i32): void {
  const uWrap = splat(flat, FLAT_U_WRAP);
  const vWrap = splat(flat, FLAT_V_WRAP);
  let u = firstFour(splat(flat, FLAT_U), splat(flat, FLAT_U_STEP), uWrap);
  let v = firstFour(splat(flat, FLAT_V), splat(flat, FLAT_V_STEP), vWrap);
  const uStep = fourTimes(splat(flat, FLAT_U_STEP), uWrap);
  const vStep = fourTimes(splat(flat, FLAT_V_STEP), vWrap);
  const texels = i32x4.shl(splat(flat, FLAT_TEXELS), 2);
  const strides = stridesOf(flat);
  const haze = splat(flat, FLAT_HAZE);
  const rampBits = word(flat, FLAT_RAMP_BITS);

  let goal = inline.always(lightAt(job, flat, 0));
  for (let done = 0; done < length; ) {
    const pixels = min(4 << rampBits, length - done);
    const end = out + bytes(pixels);
    let ramp = goal;
    done += pixels;
    goal = inline.always(lightAt(job, flat, min(done, length - 1)));
    const slope = i16x8.shr_s(i16x8.sub(goal, ramp), rampBits);
    do {
      const light = i16x8.shr_u(ramp, LIGHT_BITS);
      v128.store(out, shade(gather(texelsAt(texels, strides, u, v)), light, light, haze));
      u = advance(u, uStep, uWrap);
      v = advance(v, vStep, vWrap);
      ramp = i16x8.add(ramp, slope);
      out += 16;
    } while (out < end);
  }
}

/**
 * Eight pixels a step, which lie within a square of 2×2 texels. The square takes two loads and is
 * shaded once; a swizzle then deals it out. That is a third of the work of gathering.
 */
function drawMagnified(job: usize, flat: usize, out: usize, length: i32): void {
  const uStep = signed(word(flat, FLAT_U_STEP), word(flat, FLAT_U_WRAP));
  const vStep = signed(word(flat, FLAT_V_STEP), word(flat, FLAT_V_WRAP));
  // A group's least u and v name the first texel of its square.
  const u = word(flat, FLAT_U) + min(7 * uStep, 0);
  const v = word(flat, FLAT_V) + min(7 * vStep, 0);
  locateSquares(flat, out, out + bytes(length), u, v, uStep, vStep);

  let uFraction = fraction(u);
  let vFraction = fraction(v);
  const uCreep = i16x8.splat(i16((8 * uStep) >> DROPPED_BITS));
  const vCreep = i16x8.splat(i16((8 * vStep) >> DROPPED_BITS));
  const uLimits = limits(u, uStep);
  const vLimits = limits(v, vStep);
  const texelBytes = held(0xfbfcfbfc);
  const channels = held(0x03020100);
  const pitch = usize(i16x8.extract_lane_u(stridesOf(flat), 0));
  const haze = splat(flat, FLAT_HAZE);
  const rampBits = word(flat, FLAT_RAMP_BITS);

  let goal = inline.always(lightAt(job, flat, 0));
  for (let done = 0; done < length; ) {
    const pixels = min(8 << rampBits, length - done);
    const end = out + bytes(pixels);
    let ramp = goal;
    done += pixels;
    goal = inline.always(lightAt(job, flat, min(done, length - 1)));
    const slope = i16x8.shr_s(i16x8.sub(goal, ramp), rampBits);
    do {
      const at = load<usize>(out);
      const light = i16x8.shr_u(ramp, LIGHT_BITS);
      const left = lit(v128.load8x8_u(at), light);
      const square = hazed(left, lit(v128.load8x8_u(at + pitch), light), haze);
      // Each pixel's texel, from 0 to -3, times -0x0404: its place in the square, in two bytes.
      const across = i16x8.gt_s(uFraction, uLimits);
      const texel = i16x8.add(i16x8.add(across, across), i16x8.gt_s(vFraction, vLimits));
      const place = i16x8.mul(texel, texelBytes);
      const first = v128.or(i16x8.shuffle(place, place, 0, 0, 1, 1, 2, 2, 3, 3), channels);
      v128.store(out, i8x16.swizzle(square, first));
      const last = v128.or(i16x8.shuffle(place, place, 4, 4, 5, 5, 6, 6, 7, 7), channels);
      v128.store(out, i8x16.swizzle(square, last), 16);
      uFraction = i16x8.add(uFraction, uCreep);
      vFraction = i16x8.add(vFraction, vCreep);
      ramp = i16x8.add(ramp, slope);
      out += 32;
    } while (out < end);
  }
}

/**
 * Leaves the address of each group's square in the group's own first pixel. In a loop of its own
 * this is done for four groups at once, and leaves the drawing loop enough registers.
 */
function locateSquares(
  flat: usize,
  out: usize,
  end: usize,
  u0: i32,
  v0: i32,
  du: i32,
  dv: i32,
): void {
  const uWrap = splat(flat, FLAT_U_WRAP);
  const vWrap = splat(flat, FLAT_V_WRAP);
  const uJump = doubled(fourTimes(wrapped(du, uWrap), uWrap), uWrap);
  const vJump = doubled(fourTimes(wrapped(dv, vWrap), vWrap), vWrap);
  let u = firstFour(wrapped(u0, uWrap), uJump, uWrap);
  let v = firstFour(wrapped(v0, vWrap), vJump, vWrap);
  const uStep = fourTimes(uJump, uWrap);
  const vStep = fourTimes(vJump, vWrap);
  const texels = i32x4.shl(splat(flat, FLAT_TEXELS), 2);
  const strides = stridesOf(flat);
  do {
    const at = texelsAt(texels, strides, u, v);
    v128.store32_lane(out, at, 0);
    v128.store32_lane(out, at, 1, 32);
    v128.store32_lane(out, at, 2, 64);
    v128.store32_lane(out, at, 3, 96);
    u = advance(u, uStep, uWrap);
    v = advance(v, vStep, vWrap);
    out += 128;
  } while (out < end);
}

/** The bytes from column to column and from row to row, in the halves of each lane. */
function stridesOf(flat: usize): v128 {
  return i32x4.splat(i32(bytes((word(flat, FLAT_V_WRAP) >> TEXEL_BITS) + 1)) | (4 << 16));
}

/** With column and row in the halves of a lane, one dot product gives a texel's offset. */
function texelsAt(texels: v128, strides: v128, u: v128, v: v128): v128 {
  const column = i32x4.shr_u(u, TEXEL_BITS);
  const row = i32x4.shr_u(v, TEXEL_BITS - 16);
  const both = i16x8.shuffle(column, row, 0, 9, 2, 11, 4, 13, 6, 15);
  return i32x4.add(texels, i32x4.dot_i16x8_s(both, strides));
}

function firstFour(start: v128, step: v128, wrap: v128): v128 {
  const next = advance(start, step, wrap);
  const pair = i32x4.shuffle(start, next, 0, 4, 1, 5);
  return i64x2.shuffle(pair, advance(pair, doubled(step, wrap), wrap), 0, 2);
}

function doubled(step: v128, wrap: v128): v128 {
  return advance(step, step, wrap);
}

function fourTimes(step: v128, wrap: v128): v128 {
  return doubled(doubled(step, wrap), wrap);
}

/** A step of nearly a whole wrap is a small step back. */
function signed(step: i32, wrap: i32): i32 {
  return select(step - wrap, step, step > wrap >> 1);
}

/** A coordinate that may be a little below zero, brought round. */
function wrapped(at: i32, wrap: v128): v128 {
  return i32x4.min_u(i32x4.splat(at), i32x4.add(i32x4.splat(at), wrap));
}

/** The top 16 bits of a coordinate's fraction, offset so that a signed comparison orders them. */
function fraction(at: i32): v128 {
  return i16x8.splat(i16((at >> DROPPED_BITS) ^ 0x8000));
}

/** For each pixel of a group, the greatest fraction at which it is still in the first texel. */
function limits(least: i32, step: i32): v128 {
  // The dropped bits are the same in every group, so counting them here loses nothing.
  const lead = i32x4.splat((least & ((1 << DROPPED_BITS) - 1)) - min(7 * step, 0));
  const first = i32x4.add(lead, i32x4.mul(i32x4.splat(step), i32x4(0, 1, 2, 3)));
  const last = i32x4.add(first, i32x4.splat(4 * step));
  const leads = i16x8.narrow_i32x4_u(
    i32x4.shr_u(first, DROPPED_BITS),
    i32x4.shr_u(last, DROPPED_BITS),
  );
  return v128.xor(leads, i16x8.splat(0x7fff));
}
