// The TypeScript kernels. Each has a SIMD twin of the same name in assembly/ that gives the same
// bytes. These say what a pixel is; the twins say how to get there faster.

import { drawFlats } from './flats.ts';
import { drawSprites } from './sprites.ts';
import { drawWalls } from './walls.ts';

/** Draws a job's rows from `top` up to `bottom`. */
export type Kernel = (job: number, top: number, bottom: number) => void;

/** One back end's kernels, bound to a memory. */
export interface Kernels {
  drawFlats: Kernel;
  drawWalls: Kernel;
  drawSprites: Kernel;
}

export function typescriptKernels(buffer: ArrayBufferLike): Kernels {
  const words = new Int32Array(buffer);
  return {
    drawFlats: (job, top, bottom) => drawFlats(words, job, top, bottom),
    drawWalls: (job, top, bottom) => drawWalls(words, job, top, bottom),
    drawSprites: (job, top, bottom) => drawSprites(words, job, top, bottom),
  };
}
