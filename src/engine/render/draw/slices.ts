// A frame that only a screen will see need never be whole in memory. Each slice of its rows is drawn
// in the same place and presented from there, so the pixels stay in the core's own cache. In
// Chromium, drawing and presenting then take a quarter less time at 1920×1080.

import type { Image } from '../../level/texture.ts';
import type { Kernels } from '../kernels/typescript.ts';
import { JOB_FRAME, JOB_HEIGHT, JOB_WIDTH, SLICE_PIXELS } from '../layout.ts';
import type { Screen } from '../renderer.ts';
import { imageAt } from '../views.ts';
import { bandRows, drawRows } from './bands.ts';

export class Slices {
  /** How long the screen has taken over this frame. */
  milliseconds = 0;
  /** The first row that is still to be presented. */
  private top = 0;
  private rows = 0;
  private height = 0;
  /** Views of a whole slice, and of the frame's last. */
  private whole: Image | undefined;
  private last: Image | undefined;

  get done(): boolean {
    return this.top >= this.height;
  }

  begin(words: Int32Array, job: number): void {
    const width = words[job + JOB_WIDTH];
    const height = words[job + JOB_HEIGHT];
    // Whole bands, since the kernels find their spare rows by the band.
    const band = bandRows(words, job);
    const rows = Math.min(band * Math.max(1, Math.floor(SLICE_PIXELS / (width * band))), height);
    const offset = 4 * words[job + JOB_FRAME];
    this.whole = imageAt(words.buffer, offset, width, rows, this.whole);
    this.last = imageAt(words.buffer, offset, width, height % rows || rows, this.last);
    this.rows = rows;
    this.height = height;
    this.top = this.milliseconds = 0;
  }

  /** Draws the next slice over the frame's first rows. */
  draw(words: Int32Array, kernels: Kernels, job: number): void {
    const frame = words[job + JOB_FRAME];
    words[job + JOB_FRAME] = frame - this.top * words[job + JOB_WIDTH];
    try {
      drawRows(words, kernels, job, this.top, Math.min(this.top + this.rows, this.height));
    } finally {
      words[job + JOB_FRAME] = frame;
    }
  }

  present(screen: Screen): void {
    const { top, height } = this;
    const began = performance.now();
    this.top += this.rows;
    screen.present((this.done ? this.last : this.whole) as Image, top, height);
    this.milliseconds += performance.now() - began;
  }
}
