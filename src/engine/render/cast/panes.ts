// See-through walls that rays have passed. They wait here to take their turn among the sprites.

import {
  FULL_LIGHT,
  LANES,
  MODE_BLEND,
  MODE_CUTOUT,
  STRIP_BOTTOM,
  STRIP_HAZE,
  STRIP_LIGHT,
  STRIP_SIZE,
  STRIP_TEXELS,
  STRIP_TOP,
  STRIP_WRAP,
} from '../layout.ts';
import type { Material } from '../world/atlas.ts';
import type { Ray } from './ray.ts';
import type { Stage } from './stage.ts';
import type { StripList } from './strips.ts';
import { writeWall } from './walls.ts';

export class Panes {
  /** How many are still waiting. */
  waiting = 0;
  /** Laid out as strips are, so that the code for walls can fill them in. */
  private lanes = new Int32Array(0);
  private depths = new Float64Array(0);
  private modes = new Uint8Array(0);
  /** For each column, its nearest pane that still waits, and the end of its panes. */
  private next = new Int32Array(0);
  private ends = new Int32Array(0);

  begin(width: number): void {
    if (this.next.length < width) {
      this.next = new Int32Array(width);
      this.ends = new Int32Array(width);
    }
    this.ends.fill(0);
    this.waiting = 0;
  }

  /** Call in the order of columns, and from near to far within one. */
  add(top: number, bottom: number, material: Material, ray: Ray, stage: Stage): void {
    if (this.waiting === this.depths.length) this.grow();
    const { lanes } = this;
    const index = this.waiting++;
    const lane = laneOf(index);
    lanes[lane + STRIP_TOP] = top;
    lanes[lane + STRIP_BOTTOM] = bottom;
    writeWall(lanes, lane, top, material, ray, stage);
    lanes[lane + STRIP_LIGHT] |= FULL_LIGHT << 24;
    lanes[lane + STRIP_HAZE] &= 0xffffff;
    // Thin bars fade into a smaller mip, where cutting them out would lose them.
    const sharp = !material.translucent && lanes[lane + STRIP_WRAP] === material.mips[0].vWrap;
    this.modes[index] = sharp ? MODE_CUTOUT : MODE_BLEND;
    this.depths[index] = ray.depth;
    if (this.ends[ray.column] === 0) this.next[ray.column] = index;
    this.ends[ray.column] = index + 1;
  }

  /** Lists the panes of some columns that are nearer than `before`, a layer at a time. */
  flush(
    list: StripList,
    words: Int32Array,
    left: number,
    right: number,
    before: { depth: number },
  ): void {
    const { lanes, next, ends } = this;
    for (let waited = -1; this.waiting > 0 && this.waiting !== waited; ) {
      waited = this.waiting;
      for (let column = left; column < right; column++) {
        const index = next[column];
        if (index >= ends[column] || this.depths[index] > before.depth) continue;
        const from = laneOf(index);
        const to = list.afterAll(
          column,
          lanes[from + STRIP_TOP],
          lanes[from + STRIP_BOTTOM],
          this.modes[index],
        );
        for (let field = STRIP_TEXELS; field < STRIP_SIZE; field += LANES)
          words[to + field] = lanes[from + field];
        next[column]++;
        this.waiting--;
      }
    }
  }

  private grow(): void {
    const { lanes, depths, modes } = this;
    const capacity = Math.max(1024, 2 * depths.length);
    this.lanes = new Int32Array((capacity / LANES) * STRIP_SIZE);
    this.depths = new Float64Array(capacity);
    this.modes = new Uint8Array(capacity);
    this.lanes.set(lanes);
    this.depths.set(depths);
    this.modes.set(modes);
  }
}

function laneOf(index: number): number {
  return (index >> 2) * STRIP_SIZE + (index & (LANES - 1));
}
