// Floors and ceilings.
//
// Reads the flats of the rows from `top` to `bottom`, their texels and the light map. Writes them
// into the frame in whole vectors: what spills past a flat's end is covered by a later flat or by a
// wall, so there is no tail to draw. Coordinates have TEXEL_BITS of fraction. Light ramps from one
// reading of the map to the next, a step with each sample.

import {
  FLAT_LEFT,
  FLAT_NEXT,
  FLAT_PLANE,
  FLAT_RIGHT,
  FLAT_SIZE,
  FULL_LIGHT,
  JOB_FIRST_FLATS,
  JOB_FLATS,
  JOB_FRAME,
  JOB_PLANES,
  JOB_WIDTH,
  NO_FLAT,
  PLANE_SIZE,
  PLANE_SLOPED,
  SCAN_FOG,
  SCAN_RAMP_BITS,
  SCAN_SAMPLES,
  SCAN_SIZE,
  SCAN_STRETCH,
  SCAN_TEXELS,
  SCAN_U,
  SCAN_U_STEP,
  SCAN_U_WRAP,
  SCAN_V,
  SCAN_V_STEP,
  SCAN_V_WRAP,
  SCAN_VISIBILITY,
  SCAN_X,
  SCAN_X_STEP,
  SCAN_Y,
  SCAN_Y_STEP,
  SCAN_Z,
  SPILL,
  TEXEL_BITS,
} from '../src/engine/render/layout';
import { readLight } from './light';
import { setUpScan } from './scan';
import { advance, shadeRamp } from './shade';
import { drawSlope } from './slopes';
import { stretch } from './stretch';
import { spareOf } from './surface';
import { address, bytes, splat, word } from './words';

export function drawFlats(jobAt: i32, top: i32, bottom: i32): void {
  const job = bytes(jobAt);
  const width = word(job, JOB_WIDTH);
  const scan = spareOf(job, top);
  const aside = scan + bytes(SCAN_SIZE);
  const samples = aside + bytes(width + SPILL);
  const starts = samples + bytes((width + SPILL) >> 1);
  const bandEnd = address(job, JOB_FRAME) + bytes(bottom * width);
  for (let row = top; row < bottom; row++) {
    for (let index = word(address(job, JOB_FIRST_FLATS), row); index !== NO_FLAT; ) {
      const flat = address(job, JOB_FLATS) + bytes(index * FLAT_SIZE);
      const left = word(flat, FLAT_LEFT);
      const length = word(flat, FLAT_RIGHT) - left;
      index = word(flat, FLAT_NEXT);
      if (length <= 0) continue;
      const place = address(job, JOB_FRAME) + bytes(row * width + left);
      // The next band is another thread's, so a flat that could spill into it is drawn aside.
      const out = select(aside, place, place + bytes(length + SPILL) > bandEnd);
      const plane = address(job, JOB_PLANES) + bytes(word(flat, FLAT_PLANE) * PLANE_SIZE);
      if (word(plane, PLANE_SLOPED)) drawSlope(job, plane, row, left, left + length, out);
      else {
        setUpScan(job, flat, row, scan);
        const isStretched = word(scan, SCAN_STRETCH) > 0;
        findTexels(scan, select(samples, out, isStretched));
        drawSamples(job, scan, select(samples, out, isStretched));
        if (isStretched) stretch(scan, samples, starts, out, out + bytes(length));
      }
      if (out !== place) memory.copy(place, out, bytes(length));
    }
  }
}

/** Writes the address of each sample's texel in the sample's place, four a step. */
function findTexels(scan: usize, out: usize): void {
  const uWrap = splat(scan, SCAN_U_WRAP);
  const vWrap = splat(scan, SCAN_V_WRAP);
  let u = firstFour(splat(scan, SCAN_U), splat(scan, SCAN_U_STEP), uWrap);
  let v = firstFour(splat(scan, SCAN_V), splat(scan, SCAN_V_STEP), vWrap);
  const uStep = fourTimes(splat(scan, SCAN_U_STEP), uWrap);
  const vStep = fourTimes(splat(scan, SCAN_V_STEP), vWrap);
  const texels = i32x4.shl(splat(scan, SCAN_TEXELS), 2);
  const strides = stridesOf(scan);
  const end = out + address(scan, SCAN_SAMPLES);
  do {
    v128.store(out, i32x4.add(texels, offsetsAt(strides, u, v)));
    u = advance(u, uStep, uWrap);
    v = advance(v, vStep, vWrap);
    out += 16;
  } while (out < end);
}

/** Replaces those addresses by their shaded texels. */
function drawSamples(job: usize, scan: usize, out: usize): void {
  const fog = splat(scan, SCAN_FOG);
  const rampBits = word(scan, SCAN_RAMP_BITS);
  const count = word(scan, SCAN_SAMPLES);

  // Each turn reads the light at one sample, which ends the ramp before and starts the next.
  let first = fog;
  for (let done = 0, samples = 0; ; done += samples) {
    const goal = inline.always(lightOn(job, scan, min(done, count - 1)));
    if (samples > 0) {
      const slope = i16x8.shr_s(i16x8.sub(goal, first), rampBits);
      inline.always(shadeRamp(out + bytes(done - samples), out + bytes(done), first, slope, fog));
    }
    if (done === count) return;
    first = goal;
    samples = min(1 << rampBits, count - done);
  }
}

/** The light that reaches the eye from a sample, in both halves, with LIGHT_BITS more of fraction. */
function lightOn(job: usize, scan: usize, sample: i32): v128 {
  const x = word(scan, SCAN_X) + sample * word(scan, SCAN_X_STEP);
  const y = word(scan, SCAN_Y) + sample * word(scan, SCAN_Y_STEP);
  const visibility = i16x8.splat(i16(word(scan, SCAN_VISIBILITY)));
  const seen = i16x8.mul(inline.always(readLight(job, x, y, word(scan, SCAN_Z))), visibility);
  // The added half rounds, and keeps a falling ramp from passing zero.
  return i16x8.add(seen, i16x8.splat(i16(FULL_LIGHT / 2)));
}

/** The bytes from column to column and from row to row, in the halves of each lane. */
function stridesOf(scan: usize): v128 {
  return i32x4.splat(i32(bytes((word(scan, SCAN_V_WRAP) >> TEXEL_BITS) + 1)) | (4 << 16));
}

/** With column and row in the halves of a lane, one dot product gives a texel's offset. */
function offsetsAt(strides: v128, u: v128, v: v128): v128 {
  const column = i32x4.shr_u(u, TEXEL_BITS);
  const row = i32x4.shr_u(v, TEXEL_BITS - 16);
  return i32x4.dot_i16x8_s(i16x8.shuffle(column, row, 0, 9, 2, 11, 4, 13, 6, 15), strides);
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
