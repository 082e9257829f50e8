// Moves a finished band into the frame.
//
// A band is drawn in a scratch area of the thread's own, which stays in the cache, has a margin for
// groups that spill, and has a stride that does not alias. The frame is then written once, in order.

import { JOB_FRAME, JOB_STRIDE, JOB_WIDTH } from '../src/engine/render/layout';
import { bytes, word } from './words';

export function copyBand(jobAt: i32, band: i32, top: i32, bottom: i32): void {
  const job = bytes(jobAt);
  const width = word(job, JOB_WIDTH);
  for (let row = top; row < bottom; row++, band += word(job, JOB_STRIDE)) {
    memory.copy(bytes(word(job, JOB_FRAME) + row * width), bytes(band), bytes(width));
  }
}
