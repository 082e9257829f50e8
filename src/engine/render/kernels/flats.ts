// Floors and ceilings.
//
// Reads the flats of the rows from `top` to `bottom`, their texels and the light map. Writes them
// into the frame. Coordinates have TEXEL_BITS of fraction. Light ramps from one look at the map to
// the next, a step with each sample, with LIGHT_BITS of fraction more.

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
  FLAT_VISIBILITY,
  FULL_LIGHT,
  JOB_FLATS,
  JOB_FRAME,
  JOB_SPARE,
  JOB_WIDTH,
  LIGHT_BITS,
  SPARE_ROWS,
  SPILL,
  TEXEL_BITS,
} from '../layout.ts';
import { lightAt } from './light.ts';
import { OPAQUE, shade } from './shade.ts';
import { stretch } from './stretch.ts';

export function drawFlats(words: Int32Array, job: number, top: number, bottom: number): void {
  const width = words[job + JOB_WIDTH];
  const samples = words[job + JOB_SPARE] + ((top / BAND_ROWS) | 0) * SPARE_ROWS * (width + SPILL);
  for (let row = top; row < bottom; row++) {
    const start = words[job + JOB_FRAME] + row * width;
    let flat = words[words[job + JOB_FLATS] + row];
    for (; flat !== 0; flat = words[flat + FLAT_NEXT]) {
      const out = start + words[flat + FLAT_LEFT];
      const isStretched = words[flat + FLAT_STRETCH] > 0;
      drawSamples(words, job, flat, isStretched ? samples : out);
      if (isStretched) stretch(words, flat, samples, out, start + words[flat + FLAT_RIGHT]);
    }
  }
}

function drawSamples(words: Int32Array, job: number, flat: number, out: number): void {
  const texels = words[flat + FLAT_TEXELS];
  const uWrap = words[flat + FLAT_U_WRAP];
  const vWrap = words[flat + FLAT_V_WRAP];
  const uStep = words[flat + FLAT_U_STEP];
  const vStep = words[flat + FLAT_V_STEP];
  const pitch = (vWrap >> TEXEL_BITS) + 1;
  const visibility = words[flat + FLAT_VISIBILITY];
  const fog = words[flat + FLAT_FOG];
  const rampBits = words[flat + FLAT_RAMP_BITS];
  const count = words[flat + FLAT_SAMPLES];
  let u = words[flat + FLAT_U];
  let v = words[flat + FLAT_V];

  let goal = lightAt(words, job, flat, 0);
  for (let done = 0; done < count; ) {
    const end = Math.min(done + (1 << rampBits), count);
    let red = throughFog(goal, visibility);
    let green = throughFog(goal >> 8, visibility);
    let blue = throughFog(goal >> 16, visibility);
    goal = lightAt(words, job, flat, Math.min(end, count - 1));
    const redSlope = (throughFog(goal, visibility) - red) >> rampBits;
    const greenSlope = (throughFog(goal >> 8, visibility) - green) >> rampBits;
    const blueSlope = (throughFog(goal >> 16, visibility) - blue) >> rampBits;
    for (; done < end; done++) {
      const light =
        (red >> LIGHT_BITS) | ((green >> LIGHT_BITS) << 8) | ((blue >> LIGHT_BITS) << 16);
      const at = (texels + Math.imul(u >> TEXEL_BITS, pitch) + (v >> TEXEL_BITS)) | 0;
      words[(out + done) | 0] = shade(words[at], light, fog) | OPAQUE;
      u = advance(u, uStep, uWrap);
      v = advance(v, vStep, vWrap);
      red = (red + redSlope) | 0;
      green = (green + greenSlope) | 0;
      blue = (blue + blueSlope) | 0;
    }
  }
}

/** A channel of light through fog. The added half rounds, and keeps a falling ramp above zero. */
function throughFog(light: number, visibility: number): number {
  return Math.imul(light & 0xff, visibility) + FULL_LIGHT / 2;
}

/** `(at + step) % wrap` where both are below `wrap`, with no branch to mispredict. */
function advance(at: number, step: number, wrap: number): number {
  const over = (at + step - wrap) | 0;
  return (over + (wrap & (over >> 31))) | 0;
}
