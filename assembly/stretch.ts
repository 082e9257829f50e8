// Stretching a flat's samples over its pixels.
//
// Reads the shaded samples, and writes each from its first pixel on. Every sample gets as many stores as
// the widest needs, and the next sample covers the excess. So no branch depends on a sample's width, and
// a pixel costs no arithmetic at all.

import {
  FLAT_PHASE,
  FLAT_PHASE_STEP,
  FLAT_PLACE,
  FLAT_PLACE_STEP,
  FLAT_SAMPLES,
  FLAT_SQUARE,
  FLAT_STRETCH,
  FLAT_U_LAG,
  FLAT_V_LAG,
  LAG_BITS,
  PLACE_BITS,
} from '../src/engine/render/layout';
import { pick } from './strip';
import { address, inRegister, splat, word } from './words';

/** `starts` is room for a word for each sample. */
export function stretch(flat: usize, samples: usize, starts: usize, out: usize, end: usize): void {
  const size = address(flat, FLAT_SAMPLES);
  findStarts(flat, starts, starts + size, out);
  // Rounding can leave a few pixels before the first sample, or after the last.
  fill(out, load<usize>(starts), samples);
  // Each width gets its own copy of the loop, with no test of the width left inside it.
  const vectors = word(flat, FLAT_STRETCH);
  if (vectors === 1) inline.always(spread(samples, starts, size, 1));
  else if (vectors === 2) inline.always(spread(samples, starts, size, 2));
  else if (vectors === 3) inline.always(spread(samples, starts, size, 3));
  else inline.always(spread(samples, starts, size, 4));
  fill(load<usize>(starts + size - 4), end, samples + size - 4);
}

/** The address of each sample's first pixel, four a step. */
function findStarts(flat: usize, starts: usize, end: usize, out: usize): void {
  const lanes = i32x4(0, 1, 2, 3);
  const mask = i32x4.splat(word(flat, FLAT_SQUARE) - 1);
  const phaseStep = splat(flat, FLAT_PHASE_STEP);
  const phaseJump = i32x4.shl(phaseStep, 2);
  const placeJump = i32x4.shl(splat(flat, FLAT_PLACE_STEP), 2);
  const vLag = splat(flat, FLAT_V_LAG);
  const change = v128.xor(vLag, splat(flat, FLAT_U_LAG));
  const left = i32x4.splat(i32(out));
  const zero = inRegister(0);
  let phase = i32x4.add(splat(flat, FLAT_PHASE), i32x4.mul(phaseStep, lanes));
  let place = i32x4.add(splat(flat, FLAT_PLACE), i32x4.mul(splat(flat, FLAT_PLACE_STEP), lanes));
  do {
    const lead = i32x4.sub(v128.and(phase, mask), phaseStep);
    const lag = i32x4.shr_u(i32x4.mul(lead, pick(vLag, change, lead)), LAG_BITS);
    const pixel = i32x4.max_s(i32x4.shr_s(i32x4.add(place, lag), PLACE_BITS), zero);
    v128.store(starts, i32x4.add(left, i32x4.shl(pixel, 2)));
    phase = i32x4.add(phase, phaseJump);
    place = i32x4.add(place, placeJump);
    starts += 16;
  } while (starts < end);
}

function spread(samples: usize, starts: usize, size: usize, vectors: i32): void {
  const end = samples + size;
  do {
    const color = v128.load32_splat(samples);
    const out = load<usize>(starts);
    v128.store(out, color);
    if (vectors > 1) v128.store(out, color, 16);
    if (vectors > 2) v128.store(out, color, 32);
    if (vectors > 3) v128.store(out, color, 48);
    samples += 4;
    starts += 4;
  } while (samples < end);
}

function fill(out: usize, end: usize, sample: usize): void {
  do {
    v128.store(out, v128.load32_splat(sample));
    out += 16;
  } while (out < end);
}
