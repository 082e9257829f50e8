// Walls and sky.
//
// Reads the job's wall strips and their texels. Writes the rows from `top` to `bottom` of those
// strips into the frame, four columns with each store. Coordinates have TEXEL_BITS of
// fraction, and light has LIGHT_BITS.

import {
  ENTRY_PLACE,
  ENTRY_ROWS,
  ENTRY_SIZE,
  JOB_FRAME,
  JOB_WALLS,
  JOB_WIDTH,
  LIST_COUNT,
  LIST_ENTRIES,
  LIST_STRIPS,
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
  greatest,
  least,
  pick,
  rowsPerTexel,
  texelsAt,
} from './strip';
import { address, bytes, held, lanes, word } from './words';

export function drawWalls(jobAt: i32, top: i32, bottom: i32): void {
  const job = bytes(jobAt);
  const stride = word(job, JOB_WIDTH);
  const entries = address(job, JOB_WALLS + LIST_ENTRIES);
  const strips = address(job, JOB_WALLS + LIST_STRIPS);
  const count = word(job, JOB_WALLS + LIST_COUNT);
  for (let index = 0; index < count; index++) {
    const entry = entries + bytes(index * ENTRY_SIZE);
    const rows = word(entry, ENTRY_ROWS);
    const first = max(rows & 0xffff, top);
    const end = min(rows >>> 16, bottom);
    if (first >= end) continue;
    const out = bytes(word(job, JOB_FRAME) + first * stride + word(entry, ENTRY_PLACE));
    drawStrip(strips + bytes(index * STRIP_SIZE), out, bytes(stride), first, end);
  }
}

/** Only the few rows at either end, which some lanes lack, pay for a mask. */
function drawStrip(strip: usize, out: usize, stride: usize, first: i32, end: i32): void {
  const fullFrom = min(max(greatest(lanes(strip, STRIP_TOP)), first), end);
  const fullRows = max(min(least(lanes(strip, STRIP_BOTTOM)), end) - fullFrom, 0) & ~1;
  const fullTo = fullFrom + fullRows;
  if (first < fullFrom) drawRagged(strip, out, stride, first, fullFrom);
  if (fullTo < end) drawRagged(strip, out + usize(fullTo - first) * stride, stride, fullTo, end);
  if (fullRows === 0) return;
  out += usize(fullFrom - first) * stride;
  const v = inline.always(coordinateAt(strip, fullFrom));
  const run = rowsPerTexel(lanes(strip, STRIP_STEP));
  if (run > 0) drawMagnified(strip, out, out + usize(fullRows) * stride, stride, v, run);
  else drawMinified(strip, out, out + usize(fullRows) * stride, stride, v);
}

function drawRagged(strip: usize, out: usize, stride: usize, row: i32, end: i32): void {
  const top = lanes(strip, STRIP_TOP);
  const bottom = lanes(strip, STRIP_BOTTOM);
  const columns = lanes(strip, STRIP_TEXELS);
  const step = lanes(strip, STRIP_STEP);
  const wrap = lanes(strip, STRIP_WRAP);
  const lowLight = low(lanes(strip, STRIP_LIGHT));
  const highLight = high(lanes(strip, STRIP_LIGHT));
  const haze = lanes(strip, STRIP_HAZE);
  const one = held(1);
  let v = inline.always(coordinateAt(strip, row));
  let rows = i32x4.splat(row);
  do {
    const pixels = shade(gather(texelsAt(columns, v)), lowLight, highLight, haze);
    v128.store(out, v128.bitselect(pixels, v128.load(out), covers(top, bottom, rows)));
    v = advance(v, step, wrap);
    rows = i32x4.add(rows, one);
    out += stride;
  } while (++row < end);
}

function drawMinified(strip: usize, out: usize, end: usize, stride: usize, v: v128): void {
  const columns = lanes(strip, STRIP_TEXELS);
  const step = lanes(strip, STRIP_STEP);
  const wrap = lanes(strip, STRIP_WRAP);
  const lowLight = low(lanes(strip, STRIP_LIGHT));
  const highLight = high(lanes(strip, STRIP_LIGHT));
  const haze = lanes(strip, STRIP_HAZE);
  do {
    v128.store(out, shade(gather(texelsAt(columns, v)), lowLight, highLight, haze));
    v = advance(v, step, wrap);
    out += stride;
  } while (out < end);
}

/**
 * Within `run` rows a lane moves on by one texel at most. So one fetch and one shading serve the
 * whole run, which leaves four operations a row in place of about twenty-five.
 */
function drawMagnified(
  strip: usize,
  out: usize,
  end: usize,
  stride: usize,
  v: v128,
  run: i32,
): void {
  const columns = lanes(strip, STRIP_TEXELS);
  const wrap = lanes(strip, STRIP_WRAP);
  const lowLight = low(lanes(strip, STRIP_LIGHT));
  const highLight = high(lanes(strip, STRIP_LIGHT));
  const haze = lanes(strip, STRIP_HAZE);
  const jump = i32x4.mul(lanes(strip, STRIP_STEP), i32x4.splat(run));
  const creep = fractionStep(lanes(strip, STRIP_STEP));
  let pixels = shade(gather(texelsAt(columns, v)), lowLight, highLight, haze);
  do {
    const next = shade(gatherBelow(texelsAt(columns, v)), lowLight, highLight, haze);
    const change = v128.xor(pixels, next);
    const stop = min(out + usize(run) * stride, end);
    let fraction = fractionOf(v);
    do {
      v128.store(out, pick(pixels, change, fraction));
      fraction = i32x4.add(fraction, creep);
      v128.store(out + stride, pick(pixels, change, fraction));
      fraction = i32x4.add(fraction, creep);
      out += 2 * stride;
    } while (out < stop);
    pixels = pick(pixels, change, fraction);
    v = advance(v, jump, wrap);
  } while (out < end);
}
