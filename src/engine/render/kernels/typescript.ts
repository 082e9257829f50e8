// The TypeScript kernels. Each has a SIMD twin of the same name in assembly/ that gives the same
// bytes. These say what a pixel is; the twins say how to get there faster.

import { copyBand } from './copy.ts';
import { drawFlats } from './flats.ts';
import { drawSprites } from './sprites.ts';
import { drawWalls } from './walls.ts';

/** Draws a job's rows from `top` up to `bottom`, using the scratch band at `band`. */
export type Kernel = (job: number, band: number, top: number, bottom: number) => void;

/** One back end's kernels, bound to a memory. */
export interface Kernels {
  drawFlats: Kernel;
  drawWalls: Kernel;
  drawSprites: Kernel;
  copyBand: Kernel;
}

export function typescriptKernels(buffer: ArrayBufferLike): Kernels {
  const words = new Int32Array(buffer);
  return {
    drawFlats: (job, band, top) => drawFlats(words, job, band, top),
    drawWalls: (job, band, top, bottom) => drawWalls(words, job, band, top, bottom),
    drawSprites: (job, band, top, bottom) => drawSprites(words, job, band, top, bottom),
    copyBand: (job, band, top, bottom) => copyBand(words, job, band, top, bottom),
  };
}
