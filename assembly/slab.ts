// Drawing one slab.
//
// Reads the slab, its texels and the frame. Draws its rows from `row` to `end` into the frame at
// `out`. Coordinates have TEXEL_BITS of fraction. The loops are written out for the strips A to D:
// the four chains of work hide each other's latency, share every branch, and fill a cache line with
// each row. That takes an eighth less time than drawing strip by strip.

import {
  LANE_BOTTOM,
  LANE_TOP,
  MODE_ADD,
  MODE_CUTOUT,
  MODE_SOLID,
  SLAB_FULL_BOTTOM,
  SLAB_FULL_TOP,
  SLAB_MODE,
  SLAB_RUN,
  STRIP_LANES,
} from '../src/engine/render/layout';
import { blend, cutOut, fading, hides, shows } from './mix';
import {
  carried,
  coordinateAt,
  covers,
  fractionOf,
  fractionStep,
  pick,
  pixelsAt,
  stepped,
  texelOf,
} from './strip';
import { inRegister, lanes, word } from './words';

/** From the first strip to each of the others, in bytes. */
const B: usize = 4 * STRIP_LANES;
const C: usize = 2 * B;
const D: usize = 3 * B;

/** Where fewer rows share a texel, each fetches its own. */
const SHORTEST_RUN = 2;

export function drawSlab(slab: usize, out: usize, stride: usize, row: i32, end: i32): void {
  const from = max(word(slab, SLAB_FULL_TOP), row);
  const to = min(word(slab, SLAB_FULL_BOTTOM), end);
  if (word(slab, SLAB_MODE) !== MODE_SOLID || from >= to) {
    mixRows(slab, out, stride, row, end);
    return;
  }
  if (row < from) mixRows(slab, out, stride, row, from);
  fillRows(slab, out + usize(from - row) * stride, stride, from, to);
  if (to < end) mixRows(slab, out + usize(to - row) * stride, stride, to, end);
}

/** A wall's rows that all lanes have. This copy of the loops has no tests left in it. */
function fillRows(slab: usize, out: usize, stride: usize, row: i32, end: i32): void {
  inline.always(drawRows(slab, out, stride, row, end, true));
}

function mixRows(slab: usize, out: usize, stride: usize, row: i32, end: i32): void {
  inline.always(drawRows(slab, out, stride, row, end, false));
}

function drawRows(slab: usize, out: usize, stride: usize, row: i32, end: i32, fills: bool): void {
  const run = word(slab, SLAB_RUN);
  const last = out + usize(end - row) * stride;
  const opaque = inRegister(0xff << 24);
  let vA = inline.always(coordinateAt(slab, row));
  let vB = inline.always(coordinateAt(slab + B, row));
  let vC = inline.always(coordinateAt(slab + C, row));
  let vD = inline.always(coordinateAt(slab + D, row));

  if (run < SHORTEST_RUN) {
    do {
      const a = inline.always(pixelsAt(slab, texelOf(vA), false));
      const b = inline.always(pixelsAt(slab + B, texelOf(vB), false));
      const c = inline.always(pixelsAt(slab + C, texelOf(vC), false));
      const d = inline.always(pixelsAt(slab + D, texelOf(vD), false));
      if (fills) storeRow(out, a, b, c, d);
      else inline.always(mixRow(slab, row++, out, a, b, c, d, opaque));
      vA = stepped(slab, vA);
      vB = stepped(slab + B, vB);
      vC = stepped(slab + C, vC);
      vD = stepped(slab + D, vD);
      out += stride;
    } while (out < last);
    return;
  }

  // Within a run of rows, a lane moves on by one texel at most. So one fetch and one shading serve
  // all its rows, and a run with nothing to show costs no more than those.
  const stepA = fractionStep(slab);
  const stepB = fractionStep(slab + B);
  const stepC = fractionStep(slab + C);
  const stepD = fractionStep(slab + D);
  let fractionA = fractionOf(vA);
  let fractionB = fractionOf(vB);
  let fractionC = fractionOf(vC);
  let fractionD = fractionOf(vD);
  let texelA = texelOf(vA);
  let texelB = texelOf(vB);
  let texelC = texelOf(vC);
  let texelD = texelOf(vD);
  let a = inline.always(pixelsAt(slab, texelA, false));
  let b = inline.always(pixelsAt(slab + B, texelB, false));
  let c = inline.always(pixelsAt(slab + C, texelC, false));
  let d = inline.always(pixelsAt(slab + D, texelD, false));
  const noSign = inRegister(0x7fffffff);
  for (;;) {
    const stop = min(out + usize(run) * stride, last);
    if (fills) {
      // No lane has moved on in a run's first row.
      storeRow(out, a, b, c, d);
      out += stride;
      if (out === last) return;
    }
    const changeA = v128.xor(a, inline.always(pixelsAt(slab, texelA, true)));
    const changeB = v128.xor(b, inline.always(pixelsAt(slab + B, texelB, true)));
    const changeC = v128.xor(c, inline.always(pixelsAt(slab + C, texelC, true)));
    const changeD = v128.xor(d, inline.always(pixelsAt(slab + D, texelD, true)));
    if (fills) {
      fractionA = i32x4.add(fractionA, stepA);
      fractionB = i32x4.add(fractionB, stepB);
      fractionC = i32x4.add(fractionC, stepC);
      fractionD = i32x4.add(fractionD, stepD);
    }
    const changes = or(changeA, changeB, changeC, changeD);
    if (
      fills ||
      hidesAll(slab, row, min(row + run, end), v128.andnot(and(a, b, c, d), changes), opaque)
    ) {
      do {
        v128.store(out, pick(a, changeA, fractionA));
        v128.store(out, pick(b, changeB, fractionB), 16);
        v128.store(out, pick(c, changeC, fractionC), 32);
        v128.store(out, pick(d, changeD, fractionD), 48);
        fractionA = i32x4.add(fractionA, stepA);
        fractionB = i32x4.add(fractionB, stepB);
        fractionC = i32x4.add(fractionC, stepC);
        fractionD = i32x4.add(fractionD, stepD);
        out += stride;
      } while (out < stop);
    } else if (shows(v128.or(or(a, b, c, d), changes), opaque)) {
      let at = row;
      do {
        const shownA = pick(a, changeA, fractionA);
        const shownB = pick(b, changeB, fractionB);
        const shownC = pick(c, changeC, fractionC);
        const shownD = pick(d, changeD, fractionD);
        inline.always(mixRow(slab, at++, out, shownA, shownB, shownC, shownD, opaque));
        fractionA = i32x4.add(fractionA, stepA);
        fractionB = i32x4.add(fractionB, stepB);
        fractionC = i32x4.add(fractionC, stepC);
        fractionD = i32x4.add(fractionD, stepD);
        out += stride;
      } while (out < stop);
    } else {
      fractionA = i32x4.add(fractionA, i32x4.mul(stepA, i32x4.splat(run)));
      fractionB = i32x4.add(fractionB, i32x4.mul(stepB, i32x4.splat(run)));
      fractionC = i32x4.add(fractionC, i32x4.mul(stepC, i32x4.splat(run)));
      fractionD = i32x4.add(fractionD, i32x4.mul(stepD, i32x4.splat(run)));
      out = stop;
    }
    if (out === last) return;
    row += run;
    a = pick(a, changeA, fractionA);
    b = pick(b, changeB, fractionB);
    c = pick(c, changeC, fractionC);
    d = pick(d, changeD, fractionD);
    texelA = carried(slab, texelA, fractionA);
    texelB = carried(slab + B, texelB, fractionB);
    texelC = carried(slab + C, texelC, fractionC);
    texelD = carried(slab + D, texelD, fractionD);
    fractionA = v128.and(fractionA, noSign);
    fractionB = v128.and(fractionB, noSign);
    fractionC = v128.and(fractionC, noSign);
    fractionD = v128.and(fractionD, noSign);
  }
}

/** Whether all lanes have the rows from `row` to `end`, and `pixels` hide what is behind them. */
function hidesAll(slab: usize, row: i32, end: i32, pixels: v128, opaque: v128): bool {
  const isFull = row >= word(slab, SLAB_FULL_TOP) && end <= word(slab, SLAB_FULL_BOTTOM);
  return isFull && word(slab, SLAB_MODE) !== MODE_ADD && hides(pixels, opaque);
}

function storeRow(out: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(out, a);
  v128.store(out, b, 16);
  v128.store(out, c, 32);
  v128.store(out, d, 48);
}

/** Lanes that do not have this row are made clear. A wall's texels are opaque, so it too is cut out. */
function mixRow(
  slab: usize,
  row: i32,
  out: usize,
  a: v128,
  b: v128,
  c: v128,
  d: v128,
  opaque: v128,
): void {
  if (row < word(slab, SLAB_FULL_TOP) || row >= word(slab, SLAB_FULL_BOTTOM)) {
    const rows = i32x4.splat(row);
    a = v128.and(a, has(slab, rows));
    b = v128.and(b, has(slab + B, rows));
    c = v128.and(c, has(slab + C, rows));
    d = v128.and(d, has(slab + D, rows));
  }
  if (word(slab, SLAB_MODE) <= MODE_CUTOUT) {
    cutOut(out, a, opaque);
    cutOut(out + 16, b, opaque);
    cutOut(out + 32, c, opaque);
    cutOut(out + 48, d, opaque);
  } else {
    const fades = fading(word(slab, SLAB_MODE));
    inline.always(blend(out, a, opaque, fades));
    inline.always(blend(out + 16, b, opaque, fades));
    inline.always(blend(out + 32, c, opaque, fades));
    inline.always(blend(out + 48, d, opaque, fades));
  }
}

function has(strip: usize, rows: v128): v128 {
  return covers(lanes(strip, LANE_TOP), lanes(strip, LANE_BOTTOM), rows);
}

function and(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.and(v128.and(a, b), v128.and(c, d));
}

function or(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.or(v128.or(a, b), v128.or(c, d));
}
