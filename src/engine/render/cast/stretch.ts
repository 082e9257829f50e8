// Near the eye a texel covers several pixels of a row. Such a flat is stretched: it gets one sample for
// each texel that the row crosses, in place of one for each pixel.
//
// Mirror the texture so that u and v both grow along the row. The row then meets the diagonal of
// every texel that it crosses, where the two fractions add up to one, and it meets them at even
// intervals. The samples are taken there. A sample's phase, the fraction of its u, tells which side of its
// texel the row came in by, and how far past the sample before.

import {
  FLAT_PHASE,
  FLAT_PHASE_STEP,
  FLAT_PLACE,
  FLAT_PLACE_STEP,
  FLAT_SAMPLES,
  FLAT_SQUARE,
  FLAT_STRETCH,
  FLAT_U,
  FLAT_U_LAG,
  FLAT_U_STEP,
  FLAT_V,
  FLAT_V_LAG,
  FLAT_V_STEP,
  LAG_BITS,
  PLACE_BITS,
  TEXEL_BITS,
} from '../layout.ts';

const TEXEL = 1 << TEXEL_BITS;
const PIXEL = 1 << PLACE_BITS;
/** Stretching pays where there are fewer samples than this to a pixel. Scratch rows hold a half. */
const DENSEST = 0.45;
/** Fewer pixels do not repay the work. */
const SHORTEST = 32;
/** More than rounding can add to a sample's width, in pixels. */
const SLACK = 1 / 32;
/** With the slack, this many pixels are four vectors. */
export const WIDEST_SAMPLE = 15;

/**
 * Rewrites a flat that has a sample for each pixel, if that pays. Its steps are signed, before and
 * after. A texel wider than `widest` pixels is cut into square squares, which take its place.
 */
export function stretch(words: Int32Array, flat: number, widest: number): void {
  const uStep = words[flat + FLAT_U_STEP];
  const vStep = words[flat + FLAT_V_STEP];
  const uRate = Math.max(Math.abs(uStep), vStep === 0 ? 1 : 0);
  const vRate = Math.abs(vStep);
  const steps = words[flat + FLAT_SAMPLES] - 1;
  if (steps < SHORTEST || widest < 1 || uRate + vRate >= DENSEST * TEXEL) return;
  const square = Math.min(1 << (31 - Math.clz32(Math.max(uRate, vRate) * widest)), TEXEL);
  if (uRate + vRate >= DENSEST * square) return;
  const mask = square - 1;
  const uMirror = (uStep >> 31) & mask;
  const vMirror = (vStep >> 31) & mask;
  const uFraction = (words[flat + FLAT_U] & mask) ^ uMirror;
  const vFraction = (words[flat + FLAT_V] & mask) ^ vMirror;
  const crossings =
    (((uFraction + steps * uRate) / square) | 0) + (((vFraction + steps * vRate) / square) | 0);

  // From sample to sample the row advances one square in all. Rounding the smaller share down widens no sample.
  const pixels = 1 / (uRate + vRate);
  const smaller = (square * Math.min(uRate, vRate) * pixels) | 0;
  const uShare = uRate < vRate ? smaller : square - smaller;
  const vShare = square - uShare;
  const toDiagonal = mask - uFraction - vFraction;
  const phase = uFraction + (Math.round(toDiagonal * uRate * pixels) | 0);
  const interval = Math.ceil(square * pixels * PIXEL) | 0;

  words[flat + FLAT_SAMPLES] = crossings + 1;
  words[flat + FLAT_U] = (words[flat + FLAT_U] & ~mask) | (phase ^ uMirror);
  words[flat + FLAT_V] = (words[flat + FLAT_V] & ~mask) | ((mask - phase) ^ vMirror);
  words[flat + FLAT_U_STEP] = uStep < 0 ? 0 - uShare : uShare;
  words[flat + FLAT_V_STEP] = vStep < 0 ? 0 - vShare : vShare;
  words[flat + FLAT_STRETCH] = Math.ceil((square / Math.max(uRate, vRate) + SLACK) / 4);
  words[flat + FLAT_SQUARE] = square;
  words[flat + FLAT_PHASE] = phase;
  words[flat + FLAT_PHASE_STEP] = uShare;
  // All but a pixel is added, to round each start up.
  words[flat + FLAT_PLACE] = toDiagonal * pixels * PIXEL - interval + PIXEL - 1;
  words[flat + FLAT_PLACE_STEP] = interval;
  words[flat + FLAT_U_LAG] = -(interval << LAG_BITS) / (uShare || 1);
  words[flat + FLAT_V_LAG] = (interval << LAG_BITS) / (vShare || 1);
}
