// Drawing a job: each thread claims the next band until none is left.

import type { Block } from '../heap.ts';
import type { Kernels } from '../kernels/typescript.ts';
import {
  BAND_ROWS,
  JOB_HEIGHT,
  JOB_NEXT_BAND,
  JOB_SCRATCH,
  JOB_STRIDE,
  JOB_WIDTH,
} from '../layout.ts';

/** Words in a cache line, and the most that a kernel can spill past a row's end. */
const LINE = 16;
const SPILL = 32;

/**
 * Gives a job a scratch band for each of `threads`. Its rows are an odd number of cache lines apart,
 * so that a column of pixels is spread over all the cache's sets, whatever the frame's width.
 */
export function giveScratch(
  heap: { words: Int32Array },
  job: number,
  scratch: Block,
  threads: number,
): void {
  const stride = (Math.ceil((heap.words[job + JOB_WIDTH] + SPILL) / LINE) | 1) * LINE;
  scratch.fit(threads * BAND_ROWS * stride);
  heap.words[job + JOB_STRIDE] = stride;
  heap.words[job + JOB_SCRATCH] = scratch.address;
}

export function drawBands(words: Int32Array, kernels: Kernels, job: number, thread: number): void {
  const height = words[job + JOB_HEIGHT];
  const band = words[job + JOB_SCRATCH] + thread * BAND_ROWS * words[job + JOB_STRIDE];
  for (;;) {
    const top = Atomics.add(words, job + JOB_NEXT_BAND, 1) * BAND_ROWS;
    if (top >= height) return;
    const bottom = Math.min(top + BAND_ROWS, height);
    kernels.drawFlats(job, band, top, bottom);
    kernels.drawWalls(job, band, top, bottom);
    kernels.drawSprites(job, band, top, bottom);
    kernels.copyBand(job, band, top, bottom);
  }
}
