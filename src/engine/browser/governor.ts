// Chooses a resolution from the time that frames take. It goes by work and not by the interval
// between frames, which battery savers and fast displays set for reasons of their own.

import { clamp } from '../math/scalar.ts';

/** The shares of the full width and height that frames are drawn at. */
const SCALES = [1, 0.875, 0.75, 0.625, 0.5, 0.375, 0.25];

/**
 * The milliseconds of work allowed at each. The first leaves a slow browser time to show 60 frames a
 * second. The coarser the picture, the more it loses by another step, so the more it may take.
 */
const BUDGETS = [11, 12, 13.5, 14, 15.5, 18, 22];
/** The share of the budget that a larger frame must be expected to keep within. */
const HEADROOM = 0.9;
/**
 * Work over the budget runs up a debt, which work under it pays off. At this much the resolution
 * drops: at once on a machine that is far too slow, and not for a busy moment on one that is not.
 */
const MOST_DEBT_MS = 250;
/** The batch that tips the debt is likely a bad one, so a drop aims at this share of the budget. */
const LENIENCE = 1.25;
/** Once pixels are less than this share of the work, a coarser picture would hardly be a faster one. */
const LEAST_PIXEL_SHARE = 1 / 3;
/** Frames are judged by the median of this many, so that a hiccup changes nothing. */
const BATCH_FRAMES = 9;
/** Batches with time to spare, less those without, before a step up. A step that fails doubles it. */
const CALM_BATCHES = 8;
const MOST_CALM_BATCHES = 512;
/** A step up that has held for this many batches was right. */
const TRIAL_BATCHES = 64;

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
  let debt = 0;
  let step = 0;
  let calm = 0;
  let calmNeeded = CALM_BATCHES;
  let trial = 0;

  /** The last batch's medians. */
  let work = 0;
  let onPixels = 0;

  /** Whether frames at a step would take more than `share` of the budget, and for their pixels' sake. */
  function isTooSlow(at: number, share = 1): boolean {
    const pixels = onPixels * (SCALES[at] / SCALES[step]) ** 2;
    const expected = work - onPixels + pixels;
    return expected > BUDGETS[at] * share && pixels > expected * LEAST_PIXEL_SHARE * share;
  }

  function judge(): void {
    debt = clamp(debt + (work - BUDGETS[step]) * BATCH_FRAMES, 0, MOST_DEBT_MS);
    if (debt === MOST_DEBT_MS && isTooSlow(step)) {
      if (trial > 0) calmNeeded = Math.min(calmNeeded * 2, MOST_CALM_BATCHES);
      let lower = Math.min(step + 1, SCALES.length - 1);
      while (lower < SCALES.length - 1 && isTooSlow(lower, LENIENCE)) lower++;
      step = lower;
      calm = trial = debt = 0;
      return;
    }
    if (trial > 0 && --trial === 0) calmNeeded = CALM_BATCHES;
    calm = step > 0 && !isTooSlow(step - 1, HEADROOM) ? calm + 1 : Math.max(0, calm - 1);
    if (calm < calmNeeded) return;
    step--;
    calm = 0;
    trial = TRIAL_BATCHES;
  }

  return {
    get scale(): number {
      return SCALES[step];
    },
    record(milliseconds: number, pixelMilliseconds = milliseconds): void {
      pixelBatch[frames] = pixelMilliseconds;
      batch[frames++] = milliseconds;
      if (frames < BATCH_FRAMES) return;
      frames = 0;
      work = batch.sort()[BATCH_FRAMES >> 1];
      onPixels = pixelBatch.sort()[BATCH_FRAMES >> 1];
      judge();
    },
  };
}
