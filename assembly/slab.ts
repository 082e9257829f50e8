// A slab: four neighbouring strips, drawn together over rows that all sixteen columns have.
//
// Reads and writes as ragged.ts does, with its loops written out for strips A to D and no mask for
// rows. The four chains of work hide each other's latency, share every branch, and fill a cache line
// with each row.

import {
  MODE_ADD,
  MODE_CUTOUT,
  MODE_SOLID,
  STRIP_BOTTOM,
  STRIP_SIZE,
  STRIP_STEP,
  STRIP_TOP,
} from '../src/engine/render/layout';
import { blend, cutOut, fading, hides, shows } from './mix';
import {
  coordinateAt,
  fractionOf,
  fractionStep,
  greatest,
  least,
  moved,
  pick,
  pixelsAt,
  rowsPerTexel,
  SHORTEST_RUN,
  stepsOf,
} from './strip';
import { inRegister, lanes } from './words';

/** From the first strip to each of the others, in bytes. */
const B: usize = 4 * STRIP_SIZE;
const C: usize = 2 * B;
const D: usize = 3 * B;

/** The first row that every lane has. */
export function slabTop(slab: usize): i32 {
  return greatest(greatestOfEach(slab, STRIP_TOP));
}

/** The row past the last that every lane has. */
export function slabBottom(slab: usize): i32 {
  const left = i32x4.min_s(lanes(slab, STRIP_BOTTOM), lanes(slab + B, STRIP_BOTTOM));
  const right = i32x4.min_s(lanes(slab + C, STRIP_BOTTOM), lanes(slab + D, STRIP_BOTTOM));
  return least(i32x4.min_s(left, right));
}

export function drawSlab(
  slab: usize,
  out: usize,
  stride: usize,
  row: i32,
  end: i32,
  mode: i32,
): void {
  const last = out + usize(end - row) * stride;
  const fades = fading(mode);
  const opaque = inRegister(0xff << 24);
  const run = rowsPerTexel(greatestOfEach(slab, STRIP_STEP));
  let vA = inline.always(coordinateAt(slab, row));
  let vB = inline.always(coordinateAt(slab + B, row));
  let vC = inline.always(coordinateAt(slab + C, row));
  let vD = inline.always(coordinateAt(slab + D, row));

  if (run < SHORTEST_RUN) {
    do {
      const a = inline.always(pixelsAt(slab, vA, 0));
      const b = inline.always(pixelsAt(slab + B, vB, 0));
      const c = inline.always(pixelsAt(slab + C, vC, 0));
      const d = inline.always(pixelsAt(slab + D, vD, 0));
      if (mode === MODE_SOLID) storeRow(out, a, b, c, d);
      else inline.always(mixRow(out, a, b, c, d, mode, opaque, fades));
      vA = moved(slab, vA, stepsOf(slab));
      vB = moved(slab + B, vB, stepsOf(slab + B));
      vC = moved(slab + C, vC, stepsOf(slab + C));
      vD = moved(slab + D, vD, stepsOf(slab + D));
      out += stride;
    } while (out < last);
    return;
  }

  const jumpA = i32x4.mul(stepsOf(slab), i32x4.splat(run));
  const jumpB = i32x4.mul(stepsOf(slab + B), i32x4.splat(run));
  const jumpC = i32x4.mul(stepsOf(slab + C), i32x4.splat(run));
  const jumpD = i32x4.mul(stepsOf(slab + D), i32x4.splat(run));
  const rowStepA = fractionStep(stepsOf(slab));
  const rowStepB = fractionStep(stepsOf(slab + B));
  const rowStepC = fractionStep(stepsOf(slab + C));
  const rowStepD = fractionStep(stepsOf(slab + D));
  let a = inline.always(pixelsAt(slab, vA, 0));
  let b = inline.always(pixelsAt(slab + B, vB, 0));
  let c = inline.always(pixelsAt(slab + C, vC, 0));
  let d = inline.always(pixelsAt(slab + D, vD, 0));
  do {
    const changeA = v128.xor(a, inline.always(pixelsAt(slab, vA, 1)));
    const changeB = v128.xor(b, inline.always(pixelsAt(slab + B, vB, 1)));
    const changeC = v128.xor(c, inline.always(pixelsAt(slab + C, vC, 1)));
    const changeD = v128.xor(d, inline.always(pixelsAt(slab + D, vD, 1)));
    let fractionA = fractionOf(vA);
    let fractionB = fractionOf(vB);
    let fractionC = fractionOf(vC);
    let fractionD = fractionOf(vD);
    vA = moved(slab, vA, jumpA);
    vB = moved(slab + B, vB, jumpB);
    vC = moved(slab + C, vC, jumpC);
    vD = moved(slab + D, vD, jumpD);
    const stop = min(out + usize(run) * stride, last);
    const changes = or(changeA, changeB, changeC, changeD);
    // What hides all behind it has a loop to itself, in which all that it needs stays in registers.
    if (
      mode === MODE_SOLID ||
      (mode !== MODE_ADD && hides(v128.andnot(and(a, b, c, d), changes), opaque))
    ) {
      do {
        v128.store(out, pick(a, changeA, fractionA));
        v128.store(out, pick(b, changeB, fractionB), 16);
        v128.store(out, pick(c, changeC, fractionC), 32);
        v128.store(out, pick(d, changeD, fractionD), 48);
        fractionA = i32x4.add(fractionA, rowStepA);
        fractionB = i32x4.add(fractionB, rowStepB);
        fractionC = i32x4.add(fractionC, rowStepC);
        fractionD = i32x4.add(fractionD, rowStepD);
        out += stride;
      } while (out < stop);
    } else if (shows(v128.or(or(a, b, c, d), changes), opaque)) {
      do {
        const shownA = pick(a, changeA, fractionA);
        const shownB = pick(b, changeB, fractionB);
        const shownC = pick(c, changeC, fractionC);
        const shownD = pick(d, changeD, fractionD);
        inline.always(mixRow(out, shownA, shownB, shownC, shownD, mode, opaque, fades));
        fractionA = i32x4.add(fractionA, rowStepA);
        fractionB = i32x4.add(fractionB, rowStepB);
        fractionC = i32x4.add(fractionC, rowStepC);
        fractionD = i32x4.add(fractionD, rowStepD);
        out += stride;
      } while (out < stop);
    } else out = stop;
    a = pick(a, changeA, fractionA);
    b = pick(b, changeB, fractionB);
    c = pick(c, changeC, fractionC);
    d = pick(d, changeD, fractionD);
  } while (out < last);
}

function storeRow(out: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(out, a);
  v128.store(out, b, 16);
  v128.store(out, c, 32);
  v128.store(out, d, 48);
}

function mixRow(
  out: usize,
  a: v128,
  b: v128,
  c: v128,
  d: v128,
  mode: i32,
  opaque: v128,
  fades: v128,
): void {
  if (mode === MODE_CUTOUT) {
    cutOut(out, a, opaque);
    cutOut(out + 16, b, opaque);
    cutOut(out + 32, c, opaque);
    cutOut(out + 48, d, opaque);
  } else {
    inline.always(blend(out, a, opaque, fades));
    inline.always(blend(out + 16, b, opaque, fades));
    inline.always(blend(out + 32, c, opaque, fades));
    inline.always(blend(out + 48, d, opaque, fades));
  }
}

function and(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.and(v128.and(a, b), v128.and(c, d));
}

function or(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.or(v128.or(a, b), v128.or(c, d));
}

function greatestOfEach(slab: usize, field: i32): v128 {
  const left = i32x4.max_s(lanes(slab, field), lanes(slab + B, field));
  return i32x4.max_s(left, i32x4.max_s(lanes(slab + C, field), lanes(slab + D, field)));
}
