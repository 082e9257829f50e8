// Floors and ceilings.
//
// Reads the flats of the rows from `top` to `bottom`, their texels and the light map. Writes them
// into the frame in whole vectors: what spills past a flat's end is covered by a later flat or by a
// wall, so there is no tail to draw. Coordinates have TEXEL_BITS of fraction. Light ramps from one
// look at the map to the next, a step with each sample.

import {
  BAND_ROWS,
  FLAT_FOG,
  FLAT_LEFT,
  FLAT_NEXT,
  FLAT_RAMP_BITS,
  FLAT_RIGHT,
  FLAT_SAMPLES,
  FLAT_STRETCH,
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
  SPARE_ROWS,
  SPILL,
  TEXEL_BITS,
} from '../src/engine/render/layout';
import { lightAt } from './light';
import { advance, gather, shade } from './shade';
import { stretch } from './stretch';
import { address, bytes, splat, word } from './words';

export function drawFlats(jobAt: i32, top: i32, bottom: i32): void {
  const job = bytes(jobAt);
  const width = word(job, JOB_WIDTH);
  const aside = address(job, JOB_SPARE) + bytes((top / BAND_ROWS) * SPARE_ROWS * (width + SPILL));
  const samples = aside + bytes(width + SPILL);
  const starts = samples + bytes((width + SPILL) >> 1);
  const bandEnd = address(job, JOB_FRAME) + bytes(bottom * width);
  for (let row = top; row < bottom; row++) {
    let flat = address(address(job, JOB_FLATS), row);
    for (; flat !== 0; flat = address(flat, FLAT_NEXT)) {
      const left = word(flat, FLAT_LEFT);
      const length = word(flat, FLAT_RIGHT) - left;
      const place = address(job, JOB_FRAME) + bytes(row * width + left);
      // The next band is another thread's, so a flat that could spill into it is drawn aside.
      const out = select(aside, place, place + bytes(length + SPILL) > bandEnd);
      const isStretched = word(flat, FLAT_STRETCH) > 0;
      drawSamples(job, flat, select(samples, out, isStretched));
      if (isStretched) stretch(flat, samples, starts, out, out + bytes(length));
      if (out !== place) memory.copy(place, out, bytes(length));
    }
  }
}

/** Fetches and shades four samples a step. */
function drawSamples(job: usize, flat: usize, out: usize): void {
  const uWrap = splat(flat, FLAT_U_WRAP);
  const vWrap = splat(flat, FLAT_V_WRAP);
  let u = firstFour(splat(flat, FLAT_U), splat(flat, FLAT_U_STEP), uWrap);
  let v = firstFour(splat(flat, FLAT_V), splat(flat, FLAT_V_STEP), vWrap);
  const uStep = fourTimes(splat(flat, FLAT_U_STEP), uWrap);
  const vStep = fourTimes(splat(flat, FLAT_V_STEP), vWrap);
  const texels = address(flat, FLAT_TEXELS);
  const strides = stridesOf(flat);
  const fog = splat(flat, FLAT_FOG);
  const rampBits = word(flat, FLAT_RAMP_BITS);
  const count = word(flat, FLAT_SAMPLES);

  let goal = inline.always(lightAt(job, flat, 0));
  for (let done = 0; done < count; ) {
    const samples = min(1 << rampBits, count - done);
    const end = out + bytes(samples);
    const first = goal;
    done += samples;
    goal = inline.always(lightAt(job, flat, min(done, count - 1)));
    const slope = i16x8.shr_s(i16x8.sub(goal, first), rampBits);
    const twoSlopes = i16x8.add(slope, slope);
    // The light of two samples, one in each half.
    let ramp = i64x2.shuffle(first, i16x8.add(first, slope), 0, 2);
    do {
      const lowLight = i16x8.shr_u(ramp, LIGHT_BITS);
      ramp = i16x8.add(ramp, twoSlopes);
      const highLight = i16x8.shr_u(ramp, LIGHT_BITS);
      ramp = i16x8.add(ramp, twoSlopes);
      const at = i32x4.add(i32x4.splat(i32(texels)), offsetsAt(strides, u, v));
      v128.store(out, shade(gather(at, 0), lowLight, highLight, fog));
      u = advance(u, uStep, uWrap);
      v = advance(v, vStep, vWrap);
      out += 16;
    } while (out < end);
  }
}

/** The bytes from column to column and from row to row, in the halves of each lane. */
function stridesOf(flat: usize): v128 {
  return i32x4.splat(i32(bytes((word(flat, FLAT_V_WRAP) >> TEXEL_BITS) + 1)) | (4 << 16));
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
