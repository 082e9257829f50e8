// Chooses a resolution from the time that frames take. It goes by work and not by the interval
// between frames, which battery savers and fast displays set for reasons of their own.

import { clamp } from '../math/scalar.ts';

/**
 * A step's `scale` is its share of the full width and height, and its `budget` the milliseconds of
 * work that it allows. It is left for a finer one after `patience` batches with time to spare, less
 * those without.
 *
 * Work over the budget runs up a debt, which work under it pays off. When that reaches the `credit`,
 * with two slow batches in a row, the resolution drops: soon on a machine that is far too slow, and
 * not for a busy moment on one that is not.
 *
 * The two finest add little to the picture, so they are for machines that hold 60 frames a second in
 * dear rooms too: the browser's own work adds three fifths to ours. From three quarters down each
 * step shows, so it is worth some frames to stay, and a return does not wait long.
 */
const STEPS = [
  { scale: 1, budget: 9, credit: 250, patience: Infinity },
  { scale: 0.875, budget: 9, credit: 250, patience: 32 },
  { scale: 0.75, budget: 15, credit: 500, patience: 32 },
  { scale: 0.625, budget: 15, credit: 500, patience: 8 },
  { scale: 0.5, budget: 15.5, credit: 500, patience: 8 },
  { scale: 0.375, budget: 18, credit: 500, patience: 8 },
  { scale: 0.25, budget: 22, credit: 500, patience: 8 },
];
/** The share of the budget that a larger frame must be expected to keep within. */
const HEADROOM = 0.9;
/** Within this share even a dear room will fit, so the wait is no longer than so many batches. */
const AMPLE = 0.5;
const AMPLE_PATIENCE = 8;
/** The batch that tips the debt is likely a bad one, so a drop aims at this share of the budget. */
const LENIENCE = 1.15;
/** Once pixels are less than this share of the work, a coarser picture would hardly be a faster one. */
const LEAST_PIXEL_SHARE = 1 / 3;
/** Frames are judged by the median of this many, so that a hiccup changes nothing. */
const BATCH_FRAMES = 9;
/** The first batch runs in code that is not yet optimised, so it counts for this much. */
const COLD_WEIGHT = 0.5;
/** A step up that has held for this many batches was right. One that fails doubles the next wait. */
const TRIAL_BATCHES = 256;
const MOST_CALM_BATCHES = 512;

/** Adapts a resolution to the machine: quickly down, calmly up, and without pumping. */
export interface Governor {
  /** The share of the full width and height to draw the next frame at. */
  readonly scale: number;
  /** Takes the milliseconds of work that a frame cost, and the part of them that went on pixels. */
  record(milliseconds: number, pixelMilliseconds?: number): void;
}

/** A governor that starts at the full resolution. */
export function createGovernor(): Governor {
  const batch = new Float64Array(BATCH_FRAMES);
  const pixelBatch = new Float64Array(BATCH_FRAMES);
  let frames = 0;
  let weight = COLD_WEIGHT;
  let debt = 0;
  /** A slow start needs no second batch. */
  let wasSlow = true;
  let step = 0;
  let calm = 0;
  let caution = 1;
  let trial = 0;

  /** The last batch's medians. */
  let work = 0;
  let onPixels = 0;

  /** Whether frames at a step would take more than `share` of the budget, and for their pixels' sake. */
  function isTooSlow(at: number, share = 1): boolean {
    const { scale, budget } = STEPS[at];
    const pixels = onPixels * (scale / STEPS[step].scale) ** 2;
    const expected = work - onPixels + pixels;
    return expected > budget * share && pixels > expected * LEAST_PIXEL_SHARE * share;
  }

  function judge(): void {
    const { budget, credit } = STEPS[step];
    debt = clamp(debt + (work - budget) * BATCH_FRAMES, 0, credit);
    const isSlow = isTooSlow(step);
    if (debt === credit && isSlow && wasSlow) drop();
    else waitToRise();
    wasSlow = isSlow;
  }

  function drop(): void {
    if (trial > 0) caution *= 2;
    let lower = Math.min(step + 1, STEPS.length - 1);
    while (lower < STEPS.length - 1 && isTooSlow(lower, LENIENCE)) lower++;
    step = lower;
    calm = trial = debt = 0;
  }

  function waitToRise(): void {
    const { patience } = STEPS[step];
    if (trial > 0 && --trial === 0) caution = 1;
    if (step === 0 || isTooSlow(step - 1, HEADROOM)) calm = Math.max(0, calm - 1);
    else calm += isTooSlow(step - 1, AMPLE) ? 1 : patience / AMPLE_PATIENCE;
    if (calm < Math.min(patience * caution, MOST_CALM_BATCHES)) return;
    step--;
    calm = debt = 0;
    trial = TRIAL_BATCHES;
  }

  return {
    get scale(): number {
      return STEPS[step].scale;
    },
    record(milliseconds: number, pixelMilliseconds = milliseconds): void {
      pixelBatch[frames] = pixelMilliseconds;
      batch[frames++] = milliseconds;
      if (frames < BATCH_FRAMES) return;
      frames = 0;
      work = weight * batch.sort()[BATCH_FRAMES >> 1];
      onPixels = weight * pixelBatch.sort()[BATCH_FRAMES >> 1];
      weight = 1;
      judge();
    },
  };
}
