// See-through walls that rays have passed. They wait here to take their turn among the sprites.

import {
  FULL_LIGHT,
  LANES,
  MODE_BLEND,
  MODE_CUTOUT,
  STRIP_BOTTOM,
  STRIP_FOG,
  STRIP_LIGHT,
  STRIP_SIZE,
  STRIP_TEXELS,
  STRIP_TOP,
  STRIP_WRAP,
} from '../layout.ts';
import type { Material } from '../world/atlas.ts';
import type { Span } from './span.ts';
import type { StripList } from './strips.ts';
import type { Lanes } from './walls.ts';

/** A waiting lane is laid out as in a strip. Some of the three other lanes' words hold the rest. */
const FARTHER = STRIP_TOP + 1;
/** The wrap at which it can be cut out. Thin bars fade into a smaller mip, and must be blended. */
const SHARP_WRAP = STRIP_TOP + 2;
/** The first lane is never used, so that 0 ends a chain. */
const NONE = 0;

export class Panes implements Lanes {
  words = new Int32Array(STRIP_SIZE);
  /** Each lane's pixels to a cell. */
  private scales = new Float64Array(1);
  private count = 0;
  private waiting = 0;
  /** For each column, the nearest and the farthest of its lanes that wait. */
  private nearest = new Int32Array(0);
  private farthest = new Int32Array(0);
  private span!: Span;
  private sharpWrap = 0;

  begin(width: number): void {
    if (this.nearest.length < width) {
      this.nearest = new Int32Array(width);
      this.farthest = new Int32Array(width);
    }
    this.nearest.fill(NONE);
    this.count = 1;
    this.waiting = 0;
  }

  /** Makes ready to take the lanes of a pane that lies behind all that wait in its columns. */
  of(span: Span, material: Material): Lanes {
    this.span = span;
    this.sharpWrap = material.translucent ? 0 : material.mips[0].vWrap;
    return this;
  }

  start(): void {
    const { words, scales, span } = this;
    const needed = this.count + span.right - span.left;
    if (needed <= scales.length) return;
    this.words = new Int32Array(2 * needed * STRIP_SIZE);
    this.scales = new Float64Array(2 * needed);
    this.words.set(words);
    this.scales.set(scales);
  }

  add(column: number, top: number, bottom: number): number {
    const { words, span } = this;
    const index = this.count++;
    const lane = index * STRIP_SIZE;
    words[lane + STRIP_TOP] = top;
    words[lane + STRIP_BOTTOM] = bottom;
    words[lane + FARTHER] = NONE;
    words[lane + SHARP_WRAP] = this.sharpWrap;
    this.scales[index] = span.scale + column * span.scaleStep;
    if (this.nearest[column] === NONE) this.nearest[column] = index;
    else words[this.farthest[column] * STRIP_SIZE + FARTHER] = index;
    this.farthest[column] = index;
    this.waiting++;
    return lane;
  }

  /** Lists the lanes of some columns that are nearer than `before`, a layer at a time. */
  flush(list: StripList, left: number, right: number, before: { readonly scale: number }): void {
    const { words, nearest, scales } = this;
    const listed = list.heap.words;
    for (let waited = -1; this.waiting > 0 && this.waiting !== waited; ) {
      waited = this.waiting;
      for (let column = left; column < right; column++) {
        const index = nearest[column];
        if (index === NONE || scales[index] < before.scale) continue;
        const from = index * STRIP_SIZE;
        const mode =
          words[from + STRIP_WRAP] === words[from + SHARP_WRAP] ? MODE_CUTOUT : MODE_BLEND;
        const to = list.append(column, words[from + STRIP_TOP], words[from + STRIP_BOTTOM], mode);
        for (let field = STRIP_TEXELS; field < STRIP_LIGHT; field += LANES)
          listed[to + field] = words[from + field];
        listed[to + STRIP_LIGHT] = words[from + STRIP_LIGHT] | (FULL_LIGHT << 24);
        listed[to + STRIP_FOG] = words[from + STRIP_FOG] & 0xffffff;
        nearest[column] = words[from + FARTHER];
        this.waiting--;
      }
    }
  }
}
