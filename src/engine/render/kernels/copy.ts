// Moves a finished band from the thread's scratch area into the frame.

import { JOB_FRAME, JOB_STRIDE, JOB_WIDTH } from '../layout.ts';

export function copyBand(
  words: Int32Array,
  job: number,
  band: number,
  top: number,
  bottom: number,
): void {
  const width = words[job + JOB_WIDTH];
  for (let row = top; row < bottom; row++, band += words[job + JOB_STRIDE]) {
    words.copyWithin(words[job + JOB_FRAME] + row * width, band, band + width);
  }
}
