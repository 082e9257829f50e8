// Floors and ceilings.
//
// Reads the flats of the rows from `top` to `bottom`, their texels and the light map. Writes them
// into the frame. Coordinates have TEXEL_BITS of fraction. Light ramps from one look at the map to
// the next, a step with each group of pixels, with LIGHT_BITS of fraction more.

import {
  FLAT_CLEAR,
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
  FULL_LIGHT,
  JOB_FLATS,
  JOB_FRAME,
  JOB_WIDTH,
  LIGHT_BITS,
  TEXEL_BITS,
} from '../layout.ts';
import { lightAt } from './light.ts';
import { OPAQUE, shade } from './shade.ts';

export function drawFlats(words: Int32Array, job: number, top: number, bottom: number): void {
  for (let row = top; row < bottom; row++) {
    const start = words[job + JOB_FRAME] + row * words[job + JOB_WIDTH];
    let flat = words[words[job + JOB_FLATS] + row];
    for (; flat !== 0; flat = words[flat + FLAT_NEXT]) {
      const left = words[flat + FLAT_LEFT];
      drawFlat(words, job, flat, start + left, words[flat + FLAT_RIGHT] - left);
    }
  }
}

/** A texel is shaded once, for all the pixels in a row that show it in the same light. */
function drawFlat(words: Int32Array, job: number, flat: number, out: number, length: number): void {
  const texels = words[flat + FLAT_TEXELS];
  const uWrap = words[flat + FLAT_U_WRAP];
  const vWrap = words[flat + FLAT_V_WRAP];
  const uStep = signed(words[flat + FLAT_U_STEP], uWrap);
  const vStep = signed(words[flat + FLAT_V_STEP], vWrap);
  const pitch = (vWrap >> TEXEL_BITS) + 1;
  const clear = words[flat + FLAT_CLEAR];
  const haze = words[flat + FLAT_HAZE];
  const group = 1 << words[flat + FLAT_GROUP_BITS];
  const rampBits = words[flat + FLAT_RAMP_BITS];
  let u = words[flat + FLAT_U];
  let v = words[flat + FLAT_V];

  let goal = lightAt(words, job, flat, 0);
  for (let done = 0; done < length; ) {
    const end = Math.min(done + (group << rampBits), length);
    let red = seen(goal, clear);
    let green = seen(goal >> 8, clear);
    let blue = seen(goal >> 16, clear);
    goal = lightAt(words, job, flat, Math.min(end, length - 1));
    const redSlope = (seen(goal, clear) - red) >> rampBits;
    const greenSlope = (seen(goal >> 8, clear) - green) >> rampBits;
    const blueSlope = (seen(goal >> 16, clear) - blue) >> rampBits;
    const steady = (redSlope | greenSlope | blueSlope) === 0;
    const pixels = steady ? end - done : group;
    for (; done < end; done += pixels) {
      const light =
        (red >> LIGHT_BITS) | ((green >> LIGHT_BITS) << 8) | ((blue >> LIGHT_BITS) << 16);
      const stop = (out + Math.min(pixels, end - done)) | 0;
      while (out < stop) {
        const at = (texels + Math.imul(u >> TEXEL_BITS, pitch) + (v >> TEXEL_BITS)) | 0;
        const pixel = shade(words[at], light, haze) | OPAQUE;
        const firstU = u;
        const firstV = v;
        do {
          words[out] = pixel;
          out = (out + 1) | 0;
          u = (u + uStep) | 0;
          v = (v + vStep) | 0;
        } while (((u ^ firstU) | (v ^ firstV)) >> TEXEL_BITS === 0 && out < stop);
        u = wrapped(u, uWrap);
        v = wrapped(v, vWrap);
      }
      red += redSlope;
      green += greenSlope;
      blue += blueSlope;
    }
  }
}

/** A channel of light through fog. The added half rounds, and keeps a falling ramp above zero. */
function seen(light: number, clear: number): number {
  return Math.imul(light & 0xff, clear) + FULL_LIGHT / 2;
}

/** A step of nearly a whole wrap is a small step back. */
function signed(step: number, wrap: number): number {
  return step > wrap >> 1 ? (step - wrap) | 0 : step;
}

/** A coordinate that may be a step outside its wrap, brought round. */
function wrapped(at: number, wrap: number): number {
  return at >= wrap ? (at - wrap) | 0 : at < 0 ? (at + wrap) | 0 : at;
}
