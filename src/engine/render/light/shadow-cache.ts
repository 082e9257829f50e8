// Tracing shadows is most of the cost of baking a light. When a door or lift moves, most traces of the
// lights round it give what they gave before, since they never reach a cell that can move.

import type { Patch } from './map.ts';

export const UNKNOWN = -1;

/** For each storey of each point within a light's reach, the quarters of the light that get there. */
export class ShadowCache {
  private readonly storeys: Int8Array[] = [];
  private readonly pitch: number;
  private readonly origin: number;
  readonly points: number;

  constructor({ left, top, right, bottom }: Patch) {
    this.pitch = right - left + 1;
    this.origin = top * this.pitch + left;
    this.points = this.pitch * (bottom - top + 1);
  }

  get(x: number, y: number, storey: number): number {
    const { storeys } = this;
    while (storeys.length <= storey) storeys.push(new Int8Array(this.points).fill(UNKNOWN));
    return storeys[storey][y * this.pitch + x - this.origin];
  }

  /** Call with a patch within the light's reach, when its shadows have changed. */
  forget({ left, top, right, bottom }: Patch): void {
    for (const storey of this.storeys) {
      for (let y = top; y <= bottom; y++) {
        const row = y * this.pitch - this.origin;
        storey.fill(UNKNOWN, row + left, row + right + 1);
      }
    }
  }

  /** Call only after `get`. */
  set(x: number, y: number, storey: number, quarters: number): void {
    this.storeys[storey][y * this.pitch + x - this.origin] = quarters;
  }
}
