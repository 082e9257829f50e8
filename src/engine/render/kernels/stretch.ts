// Near the eye a texel covers several pixels of a row. Such a flat is stretched: it gets one sample
// for each texel that the row crosses, and each sample is copied to all its pixels. A texel that is
// too wide for one sample is cut into equal squares, which take its place in what follows.
//
// Mirror the texture so that u and v both grow along the row. The row then meets the diagonal of
// every square that it crosses, where the two fractions add up to one, and it meets these diagonals
// at even intervals. The samples are taken there. A sample's place is the pixel of the diagonal
// before it, and its phase is the fraction of its u.
//
// The phase minus the phase's step tells where the row came into the square. If it is negative, the
// row came in by a u boundary, and else by a v boundary. Times that boundary's rate, it is the pixels
// from the sample's place to its first pixel.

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
} from '../layout.ts';

const TEXEL = 1 << TEXEL_BITS;
const PIXEL = 1 << PLACE_BITS;

/**
 * Rewrites a scan that has a sample for each pixel, if that is faster. Its steps are signed, before
 * and after. No sample gets more than `widest` pixels.
 */
export function planStretch(words: Int32Array, scan: number, widest: number): void {
  const uStep = words[scan + SCAN_U_STEP];
  const vStep = words[scan + SCAN_V_STEP];
  const uSpeed = Math.max(Math.abs(uStep), vStep === 0 ? 1 : 0);
  const vSpeed = Math.abs(vStep);
  const steps = words[scan + SCAN_SAMPLES] - 1;
  if (steps < SHORTEST_STRETCH || widest < 1 || uSpeed + vSpeed >= DENSEST_STRETCH * TEXEL) return;
  const square = Math.min(1 << (31 - Math.clz32(Math.max(uSpeed, vSpeed) * widest)), TEXEL);
  if (uSpeed + vSpeed >= DENSEST_STRETCH * square) return;
  const mask = square - 1;
  const uMirror = (uStep >> 31) & mask;
  const vMirror = (vStep >> 31) & mask;
  const uFraction = (words[scan + SCAN_U] & mask) ^ uMirror;
  const vFraction = (words[scan + SCAN_V] & mask) ^ vMirror;
  const bits = 31 - Math.clz32(square);
  const crossings = ((uFraction + steps * uSpeed) >> bits) + ((vFraction + steps * vSpeed) >> bits);

  // From sample to sample, u and v together advance by one square. The smaller share is rounded
  // down, which makes no sample wider.
  const pixels = 1 / (uSpeed + vSpeed);
  const smaller = (square * Math.min(uSpeed, vSpeed) * pixels) | 0;
  const uShare = uSpeed < vSpeed ? smaller : square - smaller;
  const vShare = square - uShare;
  const toDiagonal = mask - uFraction - vFraction;
  const phase = uFraction + (Math.floor(toDiagonal * uSpeed * pixels + 0.5) | 0);
  const interval = Math.ceil(square * pixels * PIXEL) | 0;

  words[scan + SCAN_SAMPLES] = crossings + 1;
  words[scan + SCAN_U] = (words[scan + SCAN_U] & ~mask) | (phase ^ uMirror);
  words[scan + SCAN_V] = (words[scan + SCAN_V] & ~mask) | ((mask - phase) ^ vMirror);
  words[scan + SCAN_U_STEP] = uStep < 0 ? 0 - uShare : uShare;
  words[scan + SCAN_V_STEP] = vStep < 0 ? 0 - vShare : vShare;
  words[scan + SCAN_STRETCH] = Math.ceil((square / Math.max(uSpeed, vSpeed) + STRETCH_SLACK) / 4);
  words[scan + SCAN_SQUARE] = square;
  words[scan + SCAN_PHASE] = phase;
  words[scan + SCAN_PHASE_STEP] = uShare;
  // Just under a pixel is added, to round each start up.
  words[scan + SCAN_PLACE] = toDiagonal * pixels * PIXEL - interval + PIXEL - 1;
  words[scan + SCAN_PLACE_STEP] = interval;
  words[scan + SCAN_U_RATE] = -(interval << RATE_BITS) / (uShare || 1);
  words[scan + SCAN_V_RATE] = (interval << RATE_BITS) / (vShare || 1);
}

/** Reads the shaded samples, and writes each from its first pixel to the next one's. */
export function stretch(
  words: Int32Array,
  scan: number,
  sample: number,
  left: number,
  end: number,
): void {
  const mask = words[scan + SCAN_SQUARE] - 1;
  const phaseStep = words[scan + SCAN_PHASE_STEP];
  const placeStep = words[scan + SCAN_PLACE_STEP];
  const uRate = words[scan + SCAN_U_RATE];
  const vRate = words[scan + SCAN_V_RATE];
  const last = sample + words[scan + SCAN_SAMPLES] - 1;
  let phase = words[scan + SCAN_PHASE];
  let place = words[scan + SCAN_PLACE];
  const widest = 4 * words[scan + SCAN_STRETCH];
  for (let out = left; out < end; sample++) {
    phase = (phase + phaseStep) & mask;
    place = (place + placeStep) | 0;
    const entry = phase - phaseStep;
    const offset = Math.imul(entry, entry < 0 ? uRate : vRate) >> RATE_BITS;
    const next = sample < last ? Math.min(left + ((place + offset) >> PLACE_BITS), end) : end;
    const color = words[sample];
    if (next - out > widest || out + widest > end) {
      for (; out < next; out = (out + 1) | 0) words[out] = color;
      continue;
    }
    // Always writing as many pixels saves a mispredicted branch. The next sample covers the excess.
    for (let at = out, stop = (out + widest) | 0; at < stop; at = (at + 4) | 0) {
      words[at] = words[(at + 1) | 0] = words[(at + 2) | 0] = words[(at + 3) | 0] = color;
    }
    if (next > out) out = next;
  }
}
