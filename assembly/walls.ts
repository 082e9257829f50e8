// Walls and sky.
//
// Reads the job's wall strips and their texels. Writes the rows from `top` to `bottom` of those
// strips into the scratch band, four columns with each store. Coordinates have TEXEL_BITS of
// fraction, and light has LIGHT_BITS.

import {
  ENTRY_PLACE,
  ENTRY_ROWS,
  ENTRY_SIZE,
  JOB_STRIDE,
  JOB_WALLS,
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
import { advance, gather, high, low, shade } from './shade';
import {
  coordinateAt,
  covers,
  fractionOf,
  fractionStep,
  greatest,
  highPairs,
  least,
  lowers,
  lowPairs,
  pick,
  rowsWithinTwoTexels,
  texelsAt,
  uppers,
} from './strip';
import { address, bytes, held, lanes, word } from './words';

export function drawWalls(jobAt: i32, band: i32, top: i32, bottom: i32): void {
  const job = bytes(jobAt);
  const stride = word(job, JOB_STRIDE);
  const entries = address(job, JOB_WALLS + LIST_ENTRIES);
  const strips = address(job, JOB_WALLS + LIST_STRIPS);
  const count = word(job, JOB_WALLS + LIST_COUNT);
  for (let index = 0; index < count; index++) {
    const entry = entries + bytes(index * ENTRY_SIZE);
    const rows = word(entry, ENTRY_ROWS);
    const first = max(rows & 0xffff, top);
    const end = min(rows >>> 16, bottom);
    if (first >= end) continue;
    const out = bytes(band + (first - top) * stride + word(entry, ENTRY_PLACE));
    drawStrip(strips + bytes(index * STRIP_SIZE), out, bytes(stride), first, end);
  }
}

/** Only the few rows at either end, which some lanes lack, pay for a mask. */
function drawStrip(strip: usize, out: usize, stride: usize, first: i32, end: i32): void {
  const fullFrom = min(max(greatest(lanes(strip, STRIP_TOP)), first), end);
  const fullRows = max(min(least(lanes(strip, STRIP_BOTTOM)), end) - fullFrom, 0) & ~3;
  const fullTo = fullFrom + fullRows;
  const run = rowsWithinTwoTexels(lanes(strip, STRIP_STEP));
  let v = inline.always(coordinateAt(strip, first));
  if (first < fullFrom) v = drawRagged(strip, out, stride, v, first, fullFrom);
  const full = out + usize(fullFrom - first) * stride;
  if (run > 0) v = drawMagnified(strip, full, stride, v, fullRows, run);
  else v = drawMinified(strip, full, stride, v, fullRows);
  if (fullTo < end) drawRagged(strip, full + usize(fullRows) * stride, stride, v, fullTo, end);
}

function drawRagged(strip: usize, out: usize, stride: usize, v: v128, row: i32, end: i32): v128 {
  const top = lanes(strip, STRIP_TOP);
  const bottom = lanes(strip, STRIP_BOTTOM);
  const columns = lanes(strip, STRIP_TEXELS);
  const step = lanes(strip, STRIP_STEP);
  const wrap = lanes(strip, STRIP_WRAP);
  const lowLight = low(lanes(strip, STRIP_LIGHT));
  const highLight = high(lanes(strip, STRIP_LIGHT));
  const haze = lanes(strip, STRIP_HAZE);
  const one = held(1);
  for (let rows = i32x4.splat(row); row < end; row++, out += stride) {
    const pixels = shade(gather(texelsAt(columns, v)), lowLight, highLight, haze);
    v128.store(out, v128.bitselect(pixels, v128.load(out), covers(top, bottom, rows)));
    v = advance(v, step, wrap);
    rows = i32x4.add(rows, one);
  }
  return v;
}

function drawMinified(strip: usize, out: usize, stride: usize, v: v128, rows: i32): v128 {
  const columns = lanes(strip, STRIP_TEXELS);
  const step = lanes(strip, STRIP_STEP);
  const wrap = lanes(strip, STRIP_WRAP);
  const lowLight = low(lanes(strip, STRIP_LIGHT));
  const highLight = high(lanes(strip, STRIP_LIGHT));
  const haze = lanes(strip, STRIP_HAZE);
  for (; rows > 0; rows--, out += stride) {
    v128.store(out, shade(gather(texelsAt(columns, v)), lowLight, highLight, haze));
    v = advance(v, step, wrap);
  }
  return v;
}

/**
 * Within `run` rows a lane shows at most two texels. Both are fetched and shaded once, which leaves
 * four operations a row in place of about twenty-five.
 */
function drawMagnified(
  strip: usize,
  out: usize,
  stride: usize,
  v: v128,
  rows: i32,
  run: i32,
): v128 {
  const columns = lanes(strip, STRIP_TEXELS);
  const step = lanes(strip, STRIP_STEP);
  const wrap = lanes(strip, STRIP_WRAP);
  const lowLight = low(lanes(strip, STRIP_LIGHT));
  const highLight = high(lanes(strip, STRIP_LIGHT));
  const haze = lanes(strip, STRIP_HAZE);
  const creep = fractionStep(step);
  while (rows > 0) {
    const at = texelsAt(columns, v);
    const left = lowPairs(at);
    const right = highPairs(at);
    const pixels = shade(uppers(left, right), lowLight, highLight, haze);
    const change = v128.xor(pixels, shade(lowers(left, right), lowLight, highLight, haze));
    const count = min(run, rows);
    let fraction = fractionOf(v);
    for (let todo = count; todo > 0; todo -= 4) {
      v128.store(out, pick(pixels, change, fraction));
      fraction = i32x4.add(fraction, creep);
      out += stride;
      v128.store(out, pick(pixels, change, fraction));
      fraction = i32x4.add(fraction, creep);
      out += stride;
      v128.store(out, pick(pixels, change, fraction));
      fraction = i32x4.add(fraction, creep);
      out += stride;
      v128.store(out, pick(pixels, change, fraction));
      fraction = i32x4.add(fraction, creep);
      out += stride;
    }
    // A run travels under two texels, so it can wrap twice round a texture that has only one.
    v = advance(advance(v, i32x4.mul(step, i32x4.splat(count - 1)), wrap), step, wrap);
    rows -= count;
  }
  return v;
}
