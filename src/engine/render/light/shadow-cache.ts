// Tracing shadows is most of the cost of baking a light. When a door or lift moves, most traces of the
// lights round it give what they gave before, since they never reach a cell that can move.

import type { Patch } from './map.ts';

export const UNKNOWN = -1;

/** For each point within a light's reach, the quarters of the light that get there. */
export class ShadowCache {
  private readonly quarters: Int8Array;
  private readonly pitch: number;
  private readonly origin: number;

  constructor({ left, top, right, bottom }: Patch) {
    this.pitch = right - left + 1;
    this.origin = top * this.pitch + left;
    this.quarters = new Int8Array(this.pitch * (bottom - top + 1)).fill(UNKNOWN);
  }

  get(x: number, y: number): number {
    return this.quarters[y * this.pitch + x - this.origin];
  }

  set(x: number, y: number, quarters: number): void {
    this.quarters[y * this.pitch + x - this.origin] = quarters;
  }
}
