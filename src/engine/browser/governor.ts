// Chooses a resolution from the time that frames take. It goes by work and not by the interval
// between frames, which battery savers and fast displays set for reasons of their own.

import { clamp } from '../math/scalar.ts';

/**
 * The resolutions, from the highest down. Frames are judged in batches.
 *
 * - `scale` is the share of the full width and height.
 * - `budget` is the milliseconds of work that a frame may take.
 * - `mostExcess`: milliseconds over the budget add up, and those under it are subtracted. When the
 *   sum reaches this and two batches in a row are slow, the resolution drops. So it drops soon on a
 *   machine that is far too slow, and does not drop for one busy moment.
 * - `batchesToRise`: the resolution rises when fast batches outnumber slow ones by this many.
 *
 * The two highest add little to the picture, so their budget is low enough for 60 frames a second
 * in slow scenes too: the browser's own work adds three fifths to ours. From three quarters down,
 * each step is easy to see. Those steps accept some lost frames, and rise again sooner.
 */
const STEPS = [
  { scale: 1, budget: 9, mostExcess: 250, batchesToRise: Infinity },
  { scale: 0.875, budget: 9, mostExcess: 250, batchesToRise: 32 },
  { scale: 0.75, budget: 15, mostExcess: 500, batchesToRise: 32 },
  { scale: 0.625, budget: 15, mostExcess: 500, batchesToRise: 8 },
  { scale: 0.5, budget: 15.5, mostExcess: 500, batchesToRise: 8 },
  { scale: 0.375, budget: 18, mostExcess: 500, batchesToRise: 8 },
  { scale: 0.25, budget: 22, mostExcess: 500, batchesToRise: 8 },
];
/** A batch is fast if the next higher resolution would stay within this share of its budget. */
const FAST = 0.9;
/** Within this share even a slow scene will fit, so the resolution rises after fewer batches. */
const VERY_FAST = 0.5;
const VERY_FAST_BATCHES = 8;
/** The batch that causes a drop is probably slower than most, so it may exceed the new budget. */
const DROP_TOLERANCE = 1.15;
/** If pixels are less than this share of the work, a lower resolution would hardly be faster. */
const LEAST_PIXEL_SHARE = 1 / 3;
/** A batch is judged by the median of this many frames, so that one slow frame changes nothing. */
const BATCH_FRAMES = 9;
/** The first batch runs in code that is not yet optimised, so its time is multiplied by this. */
const COLD_WEIGHT = 0.5;
/** A rise that lasts this many batches was right. One that does not doubles the next wait. */
const TRIAL_BATCHES = 256;
const LONGEST_WAIT_BATCHES = 512;

/** Adapts a resolution to the machine: quickly down, slowly up, and not back and forth. */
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
  let excess = 0;
  /** Starts true, so that a slow first batch is enough for a drop. */
  let wasSlow = true;
  let step = 0;
  let fastBatches = 0;
  let waitFactor = 1;
  let trialBatchesLeft = 0;

  /** The last batch's medians. */
  let work = 0;
  let onPixels = 0;

  /** Whether frames at a step would take more than `share` of the budget, and their pixels are the cause. */
  function isTooSlow(at: number, share = 1): boolean {
    const { scale, budget } = STEPS[at];
    const pixels = onPixels * (scale / STEPS[step].scale) ** 2;
    const expected = work - onPixels + pixels;
    return expected > budget * share && pixels > expected * LEAST_PIXEL_SHARE * share;
  }

  function judge(): void {
    const { budget, mostExcess } = STEPS[step];
    excess = clamp(excess + (work - budget) * BATCH_FRAMES, 0, mostExcess);
    const isSlow = isTooSlow(step);
    if (excess === mostExcess && isSlow && wasSlow) drop();
    else waitToRise();
    wasSlow = isSlow;
  }

  function drop(): void {
    if (trialBatchesLeft > 0) waitFactor *= 2;
    let lower = Math.min(step + 1, STEPS.length - 1);
    while (lower < STEPS.length - 1 && isTooSlow(lower, DROP_TOLERANCE)) lower++;
    step = lower;
    fastBatches = trialBatchesLeft = excess = 0;
  }

  function waitToRise(): void {
    const { batchesToRise } = STEPS[step];
    if (trialBatchesLeft > 0 && --trialBatchesLeft === 0) waitFactor = 1;
    if (step === 0 || isTooSlow(step - 1, FAST)) fastBatches = Math.max(0, fastBatches - 1);
    else fastBatches += isTooSlow(step - 1, VERY_FAST) ? 1 : batchesToRise / VERY_FAST_BATCHES;
    if (fastBatches < Math.min(batchesToRise * waitFactor, LONGEST_WAIT_BATCHES)) return;
    step--;
    fastBatches = excess = 0;
    trialBatchesLeft = TRIAL_BATCHES;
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
