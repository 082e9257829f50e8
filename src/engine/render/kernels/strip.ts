// What the wall and sprite kernels share.

import { STRIP_STEP, STRIP_TOP, STRIP_V, STRIP_WRAP } from '../layout.ts';

/** A lane's coordinate at one of its rows. */
export function coordinateAt(words: Int32Array, lane: number, row: number): number {
  const wrap = words[lane + STRIP_WRAP];
  const end = words[lane + STRIP_V] + (row - words[lane + STRIP_TOP]) * words[lane + STRIP_STEP];
  return (end - Math.floor(end / wrap) * wrap) | 0;
}
