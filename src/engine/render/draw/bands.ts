// Drawing a job: each thread claims the next bands until none is left. They are counted down, so a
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

/** Bands that are drawn together share each slab's set-up. So many take 8% less time than one by one. */
const MOST_CLAIMED = 24;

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
export function drawBands(
  words: Int32Array,
  kernels: Kernels,
  job: number,
  most = Infinity,
): number {
  if (Atomics.load(words, job + JOB_UNCLAIMED) <= 0) return 0;
  const started = performance.now();
  // With a time limit, the first claim is one band, which tells how many more will fit.
  let allowed = most === Infinity ? MOST_CLAIMED : 1;
  for (let drawn = 0, worked = 0; ; ) {
    const count = Math.max(1, Math.min(shareOf(words, job), allowed, MOST_CLAIMED));
    const end = Atomics.sub(words, job + JOB_UNCLAIMED, count);
    if (end <= 0) return worked;
    const first = Math.max(0, end - count);
    const rows = bandRows(words, job);
    drawRows(words, kernels, job, first * rows, Math.min(end * rows, words[job + JOB_HEIGHT]));
    Atomics.sub(words, job + JOB_UNFINISHED, end - first);
    drawn += end - first;
    worked = performance.now() - started;
    if (worked >= most) return worked;
    allowed = Math.floor((drawn * (most - worked)) / (worked || Number.EPSILON));
  }
}

/** One thread's share of the unclaimed bands. Claims shrink with it, so the threads finish together. */
function shareOf(words: Int32Array, job: number): number {
  return Math.floor(Atomics.load(words, job + JOB_UNCLAIMED) / words[job + JOB_THREADS]);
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
