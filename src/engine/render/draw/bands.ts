// Drawing a job: each thread claims the next band until none is left.

import type { Kernels } from '../kernels/typescript.ts';
import { BAND_ROWS, JOB_HEIGHT, JOB_NEXT_BAND, JOB_WIDTH, LANES } from '../layout.ts';

export function drawBands(words: Int32Array, kernels: Kernels, job: number): void {
  const height = words[job + JOB_HEIGHT];
  // In a frame narrower than a strip, unused lanes lie in the next row: that is all one thread's.
  const rows = words[job + JOB_WIDTH] < LANES ? height : BAND_ROWS;
  for (;;) {
    const top = Atomics.add(words, job + JOB_NEXT_BAND, 1) * rows;
    if (top >= height) return;
    const bottom = Math.min(top + rows, height);
    kernels.drawFlats(job, top, bottom);
    kernels.drawWalls(job, top, bottom);
    kernels.drawSprites(job, top, bottom);
  }
}
