// Drawing a job: each thread claims the next band until none is left. Bands are counted down, so a
// worker that comes late finds none, whatever has been written into the job since.

import type { Kernels } from '../kernels/typescript.ts';
import {
  BAND_ROWS,
  JOB_AWAITED,
  JOB_HEIGHT,
  JOB_SET_UP,
  JOB_THREADS,
  JOB_UNCLAIMED,
  JOB_UNFINISHED,
  JOB_WIDTH,
  LANES,
} from '../layout.ts';

/** Polling this often takes about as long as two bands, on a fast processor or a slow one. */
const MOST_POLLS = 20_000;

/** Eight bands at a time take 7% less time than one. */
const MOST_CLAIMED = 8;

/** Lets threads claim the bands of a job that has been cast. */
export function offerBands(words: Int32Array, job: number, threads: number): void {
  words[job + JOB_THREADS] = threads;
  const bands = Math.ceil(words[job + JOB_HEIGHT] / bandRows(words, job));
  Atomics.store(words, job + JOB_AWAITED, 0);
  Atomics.store(words, job + JOB_SET_UP, 0);
  Atomics.store(words, job + JOB_UNFINISHED, bands);
  Atomics.store(words, job + JOB_UNCLAIMED, bands);
}

/** Call after `offerBands`, and before this thread draws. Workers draw their first flats meanwhile. */
export function setUp(words: Int32Array, kernels: Kernels, job: number): void {
  kernels.setUpSlabs(job);
  Atomics.store(words, job + JOB_SET_UP, 1);
  Atomics.notify(words, job + JOB_SET_UP);
}

/**
 * Draws bands until none is left or it has worked for `most` milliseconds. Returns how long it did:
 * 0 if it found none.
 */
export function drawBands(words: Int32Array, kernels: Kernels, job: number, most?: number): number {
  if (Atomics.load(words, job + JOB_UNCLAIMED) <= 0) return 0;
  const started = performance.now();
  do {
    const count = bandsToClaim(words, job);
    const end = Atomics.sub(words, job + JOB_UNCLAIMED, count);
    if (end <= 0) break;
    const first = Math.max(0, end - count);
    const rows = bandRows(words, job);
    drawRows(words, kernels, job, first * rows, Math.min(end * rows, words[job + JOB_HEIGHT]));
    Atomics.sub(words, job + JOB_UNFINISHED, end - first);
  } while (most === undefined || performance.now() - started < most);
  return performance.now() - started;
}

/** Several bands at once share each slab's set-up. Claims shrink, so that threads finish together. */
function bandsToClaim(words: Int32Array, job: number): number {
  const threads = words[job + JOB_THREADS];
  if (threads <= 1) return MOST_CLAIMED;
  const share = (Atomics.load(words, job + JOB_UNCLAIMED) / threads) | 0;
  return Math.max(1, Math.min(share, MOST_CLAIMED));
}

export function drawRows(
  words: Int32Array,
  kernels: Kernels,
  job: number,
  top: number,
  bottom: number,
): void {
  kernels.drawFlats(job, top, bottom);
  // Only a worker can get here before the slabs are set up, so the calling thread never waits.
  if (!Atomics.load(words, job + JOB_SET_UP)) Atomics.wait(words, job + JOB_SET_UP, 0);
  kernels.drawWalls(job, top, bottom);
  kernels.drawSprites(job, top, bottom);
}

/** Waits briefly for the last bands, as a message would take as long. Returns whether all are done. */
export function isDoneSoon(words: Int32Array, job: number): boolean {
  let polls = Atomics.load(words, job + JOB_UNCLAIMED) > 0 ? 0 : MOST_POLLS;
  while (polls > 0 && Atomics.load(words, job + JOB_UNFINISHED) > 0) polls--;
  return polls > 0;
}

/** In a frame narrower than a slab, unused lanes lie in the next row, so it is drawn as one band. */
export function bandRows(words: Int32Array, job: number): number {
  return words[job + JOB_WIDTH] < LANES ? words[job + JOB_HEIGHT] : BAND_ROWS;
}
