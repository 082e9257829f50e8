// Sprites and see-through walls.
//
// Reads the job's sprite strips from far to near, their texels, and the frame. Mixes the
// rows from `top` to `bottom` of those strips into it, a lane at a time. Coordinates have
// TEXEL_BITS of fraction; light and opacity have LIGHT_BITS.

import {
  ENTRY_PLACE,
  ENTRY_ROWS,
  ENTRY_SIZE,
  FULL_LIGHT,
  JOB_FRAME,
  JOB_SPRITES,
  JOB_WIDTH,
  LANES,
  LIGHT_BITS,
  LIST_COUNT,
  LIST_ENTRIES,
  LIST_STRIPS,
  MODE_ADD,
  MODE_CUTOUT,
  STRIP_BOTTOM,
  STRIP_FOG,
  STRIP_LIGHT,
  STRIP_SIZE,
  STRIP_STEP,
  STRIP_TEXELS,
  STRIP_TOP,
  STRIP_WRAP,
  TEXEL_BITS,
} from '../layout.ts';
import { OPAQUE, saturated, shade } from './shade.ts';
import { coordinateAt } from './strip.ts';

export function drawSprites(words: Int32Array, job: number, top: number, bottom: number): void {
  const stride = words[job + JOB_WIDTH];
  const entries = words[job + JOB_SPRITES + LIST_ENTRIES];
  const strips = words[job + JOB_SPRITES + LIST_STRIPS];
  for (let index = words[job + JOB_SPRITES + LIST_COUNT] - 1; index >= 0; index--) {
    const entry = entries + index * ENTRY_SIZE;
    const rows = words[entry + ENTRY_ROWS];
    if ((rows & 0xffff) >= bottom || rows >>> 16 <= top) continue;
    const place = words[entry + ENTRY_PLACE];
    for (let offset = 0; offset < LANES; offset++) {
      const lane = strips + index * STRIP_SIZE + offset;
      const first = Math.max(words[lane + STRIP_TOP], top);
      const end = Math.min(words[lane + STRIP_BOTTOM], bottom);
      const out = words[job + JOB_FRAME] + first * stride + (place & 0xffff) + offset;
      if (first < end) drawLane(words, lane, out, stride, first, end, place >>> 16);
    }
  }
}

function drawLane(
  words: Int32Array,
  lane: number,
  out: number,
  stride: number,
  row: number,
  end: number,
  mode: number,
): void {
  const column = words[lane + STRIP_TEXELS];
  const step = words[lane + STRIP_STEP];
  const wrap = words[lane + STRIP_WRAP];
  const light = words[lane + STRIP_LIGHT];
  const fog = words[lane + STRIP_FOG];
  const stop = out + (end - row) * stride;
  let v = coordinateAt(words, lane, row);
  while (out < stop) {
    const texel = words[(column + (v >> TEXEL_BITS)) | 0];
    const alpha = Math.imul(texel >>> 24, light >>> 24) >> LIGHT_BITS;
    const share = mode === MODE_CUTOUT ? alpha & FULL_LIGHT : (alpha + 1) >> 1;
    const pixel = share === 0 ? 0 : shade(texel, light, fog);
    const last = v | ((1 << TEXEL_BITS) - 1);
    do {
      if (share === FULL_LIGHT && mode !== MODE_ADD) words[out] = pixel | OPAQUE;
      else if (share > 0) words[out] = mix(words[out] & 0xffffff, pixel, share, mode) | OPAQUE;
      out = (out + stride) | 0;
      v = (v + step) | 0;
    } while (v <= last && out < stop);
    if (v >= wrap) v = (v - wrap) | 0;
  }
}

function mix(behind: number, pixel: number, share: number, mode: number): number {
  return saturated(
    toward(behind & 0xff, pixel & 0xff, share, mode),
    toward((behind >> 8) & 0xff, (pixel >> 8) & 0xff, share, mode),
    toward(behind >> 16, pixel >> 16, share, mode),
  );
}

function toward(behind: number, pixel: number, share: number, mode: number): number {
  return behind + (Math.imul(mode === MODE_ADD ? pixel : pixel - behind, share) >> LIGHT_BITS);
}
