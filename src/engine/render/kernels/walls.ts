// Walls and sky.
//
// Reads the job's wall strips and their texels. Writes the rows from `top` to `bottom` of those
// strips into the frame, a lane at a time. Coordinates have TEXEL_BITS of fraction.

import {
  ENTRY_PLACE,
  ENTRY_ROWS,
  ENTRY_SIZE,
  JOB_FRAME,
  JOB_WALLS,
  JOB_WIDTH,
  LANES,
  LIST_COUNT,
  LIST_ENTRIES,
  LIST_STRIPS,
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
import { OPAQUE, shade } from './shade.ts';
import { coordinateAt } from './strip.ts';

export function drawWalls(words: Int32Array, job: number, top: number, bottom: number): void {
  const stride = words[job + JOB_WIDTH];
  const entries = words[job + JOB_WALLS + LIST_ENTRIES];
  const strips = words[job + JOB_WALLS + LIST_STRIPS];
  const count = words[job + JOB_WALLS + LIST_COUNT];
  for (let index = 0; index < count; index++) {
    const entry = entries + index * ENTRY_SIZE;
    const rows = words[entry + ENTRY_ROWS];
    if ((rows & 0xffff) >= bottom || rows >>> 16 <= top) continue;
    for (let offset = 0; offset < LANES; offset++) {
      const lane = strips + index * STRIP_SIZE + offset;
      const first = Math.max(words[lane + STRIP_TOP], top);
      const end = Math.min(words[lane + STRIP_BOTTOM], bottom);
      const out = words[job + JOB_FRAME] + first * stride + words[entry + ENTRY_PLACE] + offset;
      if (first < end) drawLane(words, lane, out, stride, first, end);
    }
  }
}

/** A texel is shaded once, for all the rows that show it. */
function drawLane(
  words: Int32Array,
  lane: number,
  out: number,
  stride: number,
  row: number,
  end: number,
): void {
  const column = words[lane + STRIP_TEXELS];
  const step = words[lane + STRIP_STEP];
  const wrap = words[lane + STRIP_WRAP];
  const light = words[lane + STRIP_LIGHT];
  const fog = words[lane + STRIP_FOG];
  const stop = out + (end - row) * stride;
  let v = coordinateAt(words, lane, row);
  while (out < stop) {
    const pixel = shade(words[(column + (v >> TEXEL_BITS)) | 0], light, fog) | OPAQUE;
    const last = v | ((1 << TEXEL_BITS) - 1);
    do {
      words[out] = pixel;
      out = (out + stride) | 0;
      v = (v + step) | 0;
    } while (v <= last && out < stop);
    if (v >= wrap) v = (v - wrap) | 0;
  }
}
