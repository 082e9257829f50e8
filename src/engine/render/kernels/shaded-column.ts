// Neighbouring lanes of a wall often show the same column of texels in the same light. Those texels
// are shaded once, in a row, so that the loop over a lane's pixels has no branch to mispredict.

import { LANE_FOG, LANE_LIGHT, LANE_TEXELS, LANE_WRAP, TEXEL_BITS } from '../layout.ts';
import { OPAQUE, shade } from './shade.ts';

/** The most texels, and so rows, for one call. The lines of more rows would not stay in the cache. */
export const MOST_TEXELS = 96;
/** The lanes that share may start this many texels above and below the first of them. */
const ABOVE = 1;
const BELOW = 3;

export class ShadedColumn {
  /** The shaded texels from `first` on. They wrap round as the texture does. */
  readonly pixels = new Int32Array(ABOVE + BELOW + MOST_TEXELS);
  private first = 0;
  private count = 0;
  private column = -1;
  private light = 0;
  private fog = 0;

  /** Call when the texels at an address may have changed. */
  clear(): void {
    this.column = -1;
  }

  /** Shades `count` of a lane's texels from `texel` on, and returns the index of that one's pixel. */
  prepare(words: Int32Array, lane: number, texel: number, count: number): number {
    const column = words[lane + LANE_TEXELS];
    const light = words[lane + LANE_LIGHT];
    const fog = words[lane + LANE_FOG];
    const height = words[lane + LANE_WRAP] >> TEXEL_BITS;
    const isSame = column === this.column && light === this.light && fog === this.fog;
    if (!isSame || texel < this.first || texel > this.first + ABOVE + BELOW) {
      this.column = column;
      this.light = light;
      this.fog = fog;
      this.first = Math.max(0, texel - ABOVE);
      this.count = 0;
    }
    const { pixels, first } = this;
    const end = texel - first + count;
    for (let at = this.count, row = (first + at) % height; at < end; at++) {
      pixels[at] = shade(words[(column + row) | 0], light, fog) | OPAQUE;
      if (++row === height) row = 0;
    }
    this.count = Math.max(this.count, end);
    return texel - first;
  }
}
