// Stretching a flat's samples over its pixels. The twin explains where the samples lie.
//
// Reads the shaded samples, and writes each from its first pixel on. Every sample gets as many stores as
// the widest needs, and the next sample covers the excess. So no branch depends on a sample's width, and
// a pixel costs no arithmetic at all.

import {
  DENSEST_STRETCH,
  PLACE_BITS,
  RATE_BITS,
  SCAN_PHASE,
  SCAN_PHASE_STEP,
  SCAN_PLACE,
  SCAN_PLACE_STEP,
  SCAN_SAMPLES,
  SCAN_SQUARE,
  SCAN_STRETCH,
  SCAN_U,
  SCAN_U_RATE,
  SCAN_U_STEP,
  SCAN_V,
  SCAN_V_RATE,
  SCAN_V_STEP,
  SHORTEST_STRETCH,
  STRETCH_SLACK,
  TEXEL_BITS,
} from '../src/engine/render/layout';
import { pick } from './strip';
import { address, inRegister, setWord, splat, word } from './words';

const TEXEL = 1 << TEXEL_BITS;
const PIXEL = 1 << PLACE_BITS;

/** Rewrites a scan that has a sample for each pixel, if that is faster. Its steps are signed. */
export function planStretch(scan: usize, widest: i32): void {
  const uStep = word(scan, SCAN_U_STEP);
  const vStep = word(scan, SCAN_V_STEP);
  const uSpeed = max(abs(uStep), i32(vStep === 0));
  const vSpeed = abs(vStep);
  const speed = f64(uSpeed) + f64(vSpeed);
  const steps = word(scan, SCAN_SAMPLES) - 1;
  if (steps < SHORTEST_STRETCH || widest < 1 || speed >= DENSEST_STRETCH * f64(TEXEL)) return;
  const bits = min(31 - clz(max(uSpeed, vSpeed) * widest), TEXEL_BITS);
  const square = 1 << bits;
  if (speed >= DENSEST_STRETCH * f64(square)) return;
  const mask = square - 1;
  const uMirror = (uStep >> 31) & mask;
  const vMirror = (vStep >> 31) & mask;
  const uFraction = (word(scan, SCAN_U) & mask) ^ uMirror;
  const vFraction = (word(scan, SCAN_V) & mask) ^ vMirror;
  const crossings = ((uFraction + steps * uSpeed) >> bits) + ((vFraction + steps * vSpeed) >> bits);

  const pixels = 1 / speed;
  const smaller = i32(f64(square) * f64(min(uSpeed, vSpeed)) * pixels);
  const uShare = select(smaller, square - smaller, uSpeed < vSpeed);
  const vShare = square - uShare;
  const toDiagonal = f64(mask - uFraction - vFraction);
  const phase = uFraction + i32(floor(toDiagonal * f64(uSpeed) * pixels + 0.5));
  const interval = i32(ceil(f64(square) * pixels * f64(PIXEL)));
  const width = f64(square) / f64(max(uSpeed, vSpeed));

  setWord(scan, SCAN_SAMPLES, crossings + 1);
  setWord(scan, SCAN_U, (word(scan, SCAN_U) & ~mask) | (phase ^ uMirror));
  setWord(scan, SCAN_V, (word(scan, SCAN_V) & ~mask) | ((mask - phase) ^ vMirror));
  setWord(scan, SCAN_U_STEP, select(-uShare, uShare, uStep < 0));
  setWord(scan, SCAN_V_STEP, select(-vShare, vShare, vStep < 0));
  setWord(scan, SCAN_STRETCH, i32(ceil((width + STRETCH_SLACK) / 4)));
  setWord(scan, SCAN_SQUARE, square);
  setWord(scan, SCAN_PHASE, phase);
  setWord(scan, SCAN_PHASE_STEP, uShare);
  setWord(scan, SCAN_PLACE, i32(toDiagonal * pixels * f64(PIXEL) - f64(interval) + f64(PIXEL) - 1));
  setWord(scan, SCAN_PLACE_STEP, interval);
  setWord(scan, SCAN_U_RATE, -(interval << RATE_BITS) / max(uShare, 1));
  setWord(scan, SCAN_V_RATE, (interval << RATE_BITS) / max(vShare, 1));
}

/** `starts` is room for a word for each sample. */
export function stretch(scan: usize, samples: usize, starts: usize, out: usize, end: usize): void {
  const size = address(scan, SCAN_SAMPLES);
  findStarts(scan, starts, starts + size, out);
  // Rounding can leave a few pixels before the first sample, or after the last.
  fill(out, load<usize>(starts), samples);
  spread(samples, starts, size, word(scan, SCAN_STRETCH));
  fill(load<usize>(starts + size - 4), end, samples + size - 4);
}

/** The address of each sample's first pixel, four a step. */
function findStarts(scan: usize, starts: usize, end: usize, out: usize): void {
  const lanes = i32x4(0, 1, 2, 3);
  const mask = i32x4.splat(word(scan, SCAN_SQUARE) - 1);
  const phaseStep = splat(scan, SCAN_PHASE_STEP);
  const phaseJump = i32x4.shl(phaseStep, 2);
  const placeJump = i32x4.shl(splat(scan, SCAN_PLACE_STEP), 2);
  const vRate = splat(scan, SCAN_V_RATE);
  const change = v128.xor(vRate, splat(scan, SCAN_U_RATE));
  const left = i32x4.splat(i32(out));
  const zero = inRegister(0);
  let phase = i32x4.add(splat(scan, SCAN_PHASE), i32x4.mul(phaseStep, lanes));
  let place = i32x4.add(splat(scan, SCAN_PLACE), i32x4.mul(splat(scan, SCAN_PLACE_STEP), lanes));
  do {
    const entry = i32x4.sub(v128.and(phase, mask), phaseStep);
    const offset = i32x4.shr_u(i32x4.mul(entry, pick(vRate, change, entry)), RATE_BITS);
    const pixel = i32x4.max_s(i32x4.shr_s(i32x4.add(place, offset), PLACE_BITS), zero);
    v128.store(starts, i32x4.add(left, i32x4.shl(pixel, 2)));
    phase = i32x4.add(phase, phaseJump);
    place = i32x4.add(place, placeJump);
    starts += 16;
  } while (starts < end);
}

/** Each width has its own loop, with no test of the width inside it. Binaryen would merge calls of one. */
function spread(samples: usize, starts: usize, size: usize, vectors: i32): void {
  let at: usize = 0;
  if (vectors === 1) for (; at < size; at += 4) inline.always(put(samples + at, starts + at, 1));
  if (vectors === 2) for (; at < size; at += 4) inline.always(put(samples + at, starts + at, 2));
  if (vectors === 3) for (; at < size; at += 4) inline.always(put(samples + at, starts + at, 3));
  for (; at < size; at += 4) inline.always(put(samples + at, starts + at, 4));
}

/** Writes one sample from its first pixel on. */
function put(sample: usize, start: usize, vectors: i32): void {
  const color = v128.load32_splat(sample);
  const out = load<usize>(start);
  v128.store(out, color);
  if (vectors > 1) v128.store(out, color, 16);
  if (vectors > 2) v128.store(out, color, 32);
  if (vectors > 3) v128.store(out, color, 48);
}

function fill(out: usize, end: usize, sample: usize): void {
  do {
    v128.store(out, v128.load32_splat(sample));
    out += 16;
  } while (out < end);
}
