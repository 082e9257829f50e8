// Sprites and see-through walls.
//
// Reads the job's sprite strips from far to near, their texels, and the frame. Mixes the
// rows from `top` to `bottom` of those strips into it. Coordinates have TEXEL_BITS of
// fraction; light and opacity have LIGHT_BITS.

import {
  ENTRY_PLACE,
  ENTRY_ROWS,
  ENTRY_SIZE,
  JOB_FRAME,
  JOB_SPRITES,
  JOB_WIDTH,
  LIGHT_BITS,
  LIST_COUNT,
  LIST_ENTRIES,
  LIST_STRIPS,
  MODE_ADD,
  MODE_BLEND,
  MODE_CUTOUT,
  STRIP_BOTTOM,
  STRIP_HAZE,
  STRIP_LIGHT,
  STRIP_SIZE,
  STRIP_STEP,
  STRIP_TEXELS,
  STRIP_TOP,
  STRIP_WRAP,
} from '../src/engine/render/layout';
import { advance, gather, gatherBelow, high, low, shade } from './shade';
import {
  coordinateAt,
  covers,
  fractionOf,
  fractionStep,
  pick,
  rowsPerTexel,
  texelsAt,
} from './strip';
import { address, bytes, held, lanes, word } from './words';

export function drawSprites(jobAt: i32, top: i32, bottom: i32): void {
  const job = bytes(jobAt);
  const stride = address(job, JOB_WIDTH);
  const entries = address(job, JOB_SPRITES + LIST_ENTRIES);
  const strips = address(job, JOB_SPRITES + LIST_STRIPS);
  for (let index = word(job, JOB_SPRITES + LIST_COUNT) - 1; index >= 0; index--) {
    const entry = entries + bytes(index * ENTRY_SIZE);
    const rows = word(entry, ENTRY_ROWS);
    const first = max(rows & 0xffff, top);
    const end = min(rows >>> 16, bottom);
    if (first >= end) continue;
    const place = word(entry, ENTRY_PLACE);
    const out = address(job, JOB_FRAME) + usize(first) * stride + bytes(place & 0xffff);
    const strip = strips + bytes(index * STRIP_SIZE);
    // Each mode gets its own copy of the loops, with no test of the mode left inside them.
    const mode = place >>> 16;
    if (mode === MODE_CUTOUT) inline.always(drawStrip(strip, out, stride, first, end, MODE_CUTOUT));
    else if (mode === MODE_ADD) inline.always(drawStrip(strip, out, stride, first, end, MODE_ADD));
    else inline.always(drawStrip(strip, out, stride, first, end, MODE_BLEND));
  }
}

function drawStrip(strip: usize, out: usize, stride: usize, row: i32, end: i32, mode: i32): void {
  const top = lanes(strip, STRIP_TOP);
  const bottom = lanes(strip, STRIP_BOTTOM);
  const columns = lanes(strip, STRIP_TEXELS);
  const step = lanes(strip, STRIP_STEP);
  const wrap = lanes(strip, STRIP_WRAP);
  const lowLight = low(lanes(strip, STRIP_LIGHT));
  const highLight = high(lanes(strip, STRIP_LIGHT));
  const haze = lanes(strip, STRIP_HAZE);
  const one = held(1);
  const opaque = held(0xff << 24);
  const run = rowsPerTexel(step);
  let rows = i32x4.splat(row);
  let v = inline.always(coordinateAt(strip, row));

  if (run === 0) {
    do {
      const pixels = shade(gather(texelsAt(columns, v)), lowLight, highLight, haze);
      inline.always(mix(out, v128.and(pixels, covers(top, bottom, rows)), opaque, mode));
      v = advance(v, step, wrap);
      rows = i32x4.add(rows, one);
      out += stride;
    } while (++row < end);
    return;
  }

  // As for walls, one fetch serves a whole run. A run with nothing to show costs no more than that.
  const jump = i32x4.mul(step, i32x4.splat(run));
  const creep = fractionStep(step);
  let pixels = shade(gather(texelsAt(columns, v)), lowLight, highLight, haze);
  do {
    const next = shade(gatherBelow(texelsAt(columns, v)), lowLight, highLight, haze);
    const change = v128.xor(pixels, next);
    const stop = min(row + run, end);
    let fraction = fractionOf(v);
    if (v128.any_true(v128.and(v128.or(pixels, next), opaque))) {
      rows = i32x4.splat(row);
      do {
        const shown = v128.and(pick(pixels, change, fraction), covers(top, bottom, rows));
        inline.always(mix(out, shown, opaque, mode));
        fraction = i32x4.add(fraction, creep);
        rows = i32x4.add(rows, one);
        out += stride;
      } while (++row < stop);
      pixels = pick(pixels, change, fraction);
    } else {
      out += usize(stop - row) * stride;
      row = stop;
    }
    v = advance(v, jump, wrap);
  } while (row < end);
}

/** Lays four shaded texels over the pixels at `out`, by their alpha. */
function mix(out: usize, pixels: v128, opaque: v128, mode: i32): void {
  const behind = v128.load(out);
  if (mode === MODE_CUTOUT) {
    v128.store(out, v128.bitselect(v128.or(pixels, opaque), behind, i32x4.shr_s(pixels, 31)));
    return;
  }
  // Half the alpha, rounded up, runs from 0 to FULL_LIGHT. Each pixel's goes to its four channels.
  const alpha = i32x4.shr_u(pixels, 24);
  const half = i32x4.sub(alpha, i32x4.shr_u(alpha, 1));
  const share = v128.or(half, i32x4.shl(half, 16));
  const first = toward(low(behind), low(pixels), i32x4.shuffle(share, share, 0, 0, 1, 1), mode);
  const last = toward(high(behind), high(pixels), i32x4.shuffle(share, share, 2, 2, 3, 3), mode);
  v128.store(out, v128.or(i8x16.narrow_i16x8_u(first, last), opaque));
}

function toward(behind: v128, pixels: v128, share: v128, mode: i32): v128 {
  const gain = mode === MODE_ADD ? pixels : i16x8.sub(pixels, behind);
  return i16x8.add(behind, i16x8.shr_s(i16x8.mul(gain, share), LIGHT_BITS));
}
