// The beams that wait to be cast, nearest first. Neighbours that were split by something near often
// come to one cell with the same rows open, and go on from there as one. Without that, each layer of a
// scene would be cast once for every split in front of it.

import type { Beam } from './beam.ts';
import type { CastContext } from './context.ts';

export class BeamQueue {
  private count = 0;
  /** Lists of beams, by the cells along both axes from the eye to where they are. */
  private readonly lists: (Beam | null)[] = [];
  private distance = 0;
  /** By column, the beam that waits there, if that is its first or its last. */
  private readonly ends: (Beam | null)[] = [];
  private readonly context: CastContext;

  constructor(context: CastContext) {
    this.context = context;
  }

  /** Empties it. */
  begin(): void {
    const { ends, lists } = this;
    if (this.count > 0) ends.length = lists.length = this.count = 0;
    while (ends.length <= this.context.view.width) ends.push(null);
    this.distance = 0;
  }

  add(beam: Beam): void {
    const { lists, ends } = this;
    const { view, grid } = this.context;
    const x = Math.max(0, Math.min(view.x, grid.width)) | 0;
    const y = Math.max(0, Math.min(view.y, grid.height)) | 0;
    const distance = Math.max(Math.abs(beam.cellX - x) + Math.abs(beam.cellY - y), this.distance);
    while (lists.length <= distance) lists.push(null);
    beam.later = lists[distance];
    lists[distance] = ends[beam.left] = ends[beam.right - 1] = beam;
    this.count++;
  }

  /** The nearest beam, with all neighbours that can join it. */
  take(): Beam | null {
    const { lists, ends } = this;
    while (this.count > 0) {
      while (!lists[this.distance]) this.distance++;
      const beam = lists[this.distance] as Beam;
      lists[this.distance] = beam.later;
      this.count--;
      if (beam.owner !== beam) continue;
      ends[beam.left] = ends[beam.right - 1] = null;
      while (beam.left > 0 && this.join(beam, ends[beam.left - 1]));
      while (this.join(beam, ends[beam.right]));
      return beam;
    }
    return null;
  }

  private join(beam: Beam, other: Beam | null): boolean {
    if (!other || !beam.join(other, this.context.grid)) return false;
    this.ends[other.left] = this.ends[other.right - 1] = null;
    return true;
  }
}
