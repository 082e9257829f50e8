// One strip, whose lanes start and end on rows of their own.
//
// Reads the strip, its texels and the frame. Mixes its rows from `row` to `end` into the frame at
// `out`, four columns with each store. Coordinates have TEXEL_BITS of fraction.

import { MODE_CUTOUT, STRIP_BOTTOM, STRIP_TOP } from '../src/engine/render/layout';
import { blend, cutOut, fading, shows } from './mix';
import {
  coordinateAt,
  covers,
  fractionOf,
  fractionStep,
  moved,
  pick,
  pixelsAt,
  rowsPerTexel,
  SHORTEST_RUN,
  stepsOf,
} from './strip';
import { inRegister, lanes } from './words';

export function drawRagged(
  strip: usize,
  out: usize,
  stride: usize,
  row: i32,
  end: i32,
  mode: i32,
): void {
  const fades = fading(mode);
  const top = lanes(strip, STRIP_TOP);
  const bottom = lanes(strip, STRIP_BOTTOM);
  const step = stepsOf(strip);
  const one = inRegister(1);
  const opaque = inRegister(0xff << 24);
  const run = rowsPerTexel(step);
  let rows = i32x4.splat(row);
  let v = inline.always(coordinateAt(strip, row));

  if (run < SHORTEST_RUN) {
    do {
      const pixels = inline.always(pixelsAt(strip, v, 0));
      inline.always(mix(out, v128.and(pixels, covers(top, bottom, rows)), mode, opaque, fades));
      v = moved(strip, v, step);
      rows = i32x4.add(rows, one);
      out += stride;
    } while (++row < end);
    return;
  }

  // Within a run a lane moves on by one texel at most. So one fetch and one shading serve all its
  // rows, and a run with nothing to show costs no more than those.
  const jump = i32x4.mul(step, i32x4.splat(run));
  const rowStep = fractionStep(step);
  let pixels = inline.always(pixelsAt(strip, v, 0));
  do {
    const change = v128.xor(pixels, inline.always(pixelsAt(strip, v, 1)));
    const stop = min(row + run, end);
    let fraction = fractionOf(v);
    v = moved(strip, v, jump);
    if (!shows(v128.or(pixels, change), opaque)) {
      out += usize(stop - row) * stride;
      row = stop;
      continue;
    }
    rows = i32x4.splat(row);
    do {
      const shown = v128.and(pick(pixels, change, fraction), covers(top, bottom, rows));
      inline.always(mix(out, shown, mode, opaque, fades));
      fraction = i32x4.add(fraction, rowStep);
      rows = i32x4.add(rows, one);
      out += stride;
    } while (++row < stop);
    pixels = pick(pixels, change, fraction);
  } while (row < end);
}

/** A wall's texels are opaque, and its unused lanes clear, so it too is cut out. */
function mix(out: usize, pixels: v128, mode: i32, opaque: v128, fades: v128): void {
  if (mode <= MODE_CUTOUT) cutOut(out, pixels, opaque);
  else inline.always(blend(out, pixels, opaque, fades));
}
