// See-through surfaces: panes, and the sides, tops and bottoms of see-through prisms. Those that a
// column passes are a chain in order of depth. They are clipped after the cast, as sprites are.

import type { Prism } from '../world/prism.ts';
import type { Columns } from './columns.ts';
import { Facet } from './facet.ts';
import type { Line } from './line.ts';
import { AT_EYE, type CellProjection } from './projection.ts';

/** Past this many in a frame, and a few for each column, the farther see-through prisms are left out. */
const MOST_PANES = 30_000;
const PANES_PER_COLUMN = 16;

export class Pane extends Facet {
  /** The one before it in its chain, and its own place there, from 1. */
  nearer: Pane | null = null;
  rank = 0;
  /** The side at which a top or bottom starts, or the front of a prism's back. Missing at the eye. */
  front: Pane | null = null;
  isBack = false;
}

export class Panes {
  /** Those of this frame are the first `count`. */
  readonly all: Pane[] = [];
  count = 0;
  /** The farthest that the columns which are being cast have passed. */
  last: Pane | null = null;
  /** They are listed from left to right. */
  readonly listed: Pane[] = [];
  private listedCount = 0;
  /** How many have been put in chains. */
  private linked = 0;

  begin(): void {
    this.count = this.linked = this.listedCount = 0;
  }

  dropUnlisted(): void {
    this.count = this.linked = this.listedCount;
  }

  hasRoom({ left }: Columns): boolean {
    return this.count < MOST_PANES + PANES_PER_COLUMN * left;
  }

  /** Adds one to the cell that is being crossed, for the caller to fill in. */
  add(front: Pane | null, isBack: boolean): Pane {
    if (this.count === this.all.length) this.all.push(new Pane());
    const pane = this.all[this.count++];
    pane.front = front;
    pane.isBack = isBack;
    pane.rank = 0;
    return pane;
  }

  /**
   * Puts the sides that were added in a cell in the chain, from near to far. Between each two come the
   * parts of the tops and bottoms that are there. It may shorten `columns`.
   */
  link(columns: Columns, cell: CellProjection, eaves: Line): void {
    const { all, linked, count } = this;
    for (let index = linked + 1; index < count; index++) {
      for (let at = index; at > linked && all[at].scale.exceeds(all[at - 1].scale, columns); at--) {
        this.swap(at);
      }
    }
    for (let index = linked; index < count; index++) {
      const first = this.count;
      const start = index > linked ? all[index - 1] : null;
      for (let later = index; later < count && this.hasRoom(columns); later++) {
        const { isBack, front, prism } = all[later];
        if (!isBack || front?.rank === 0) continue;
        for (let end = 0; end < 2; end++) {
          const plane = end ? (prism as Prism).bottom : (prism as Prism).top;
          if (!plane || cell.sideOf(plane) === 0) continue;
          const pane = this.add(start, false);
          cell.showPlane(pane, plane, start?.scale ?? AT_EYE, all[index].scale);
          pane.keepBelow(eaves, columns);
          this.sortLast(first, columns);
        }
      }
      for (let end = first; end < this.count; end++) this.append(all[end]);
      this.append(all[index]);
    }
    this.linked = this.count;
  }

  /** Lists those from `first` to `end`, which a step has added, with its columns. */
  list({ left, right }: Columns, first: number, end: number): void {
    for (let index = first; index < end; index++) {
      const pane = this.all[index];
      pane.columns.set(left, right);
      this.listed[this.listedCount++] = pane;
    }
  }

  /** Moves the last among the planes from `first` on. Rays go down through the higher first, and up through the lower. */
  private sortLast(first: number, { left }: Columns): void {
    const { all } = this;
    for (let at = this.count - 1; at > first; at--) {
      if (farEdgeOf(all[at], left) >= farEdgeOf(all[at - 1], left)) return;
      this.swap(at);
    }
  }

  private swap(at: number): void {
    const { all } = this;
    const pane = all[at];
    all[at] = all[at - 1];
    all[at - 1] = pane;
  }

  private append(pane: Pane): void {
    pane.nearer = this.last;
    pane.rank = (this.last?.rank ?? 0) + 1;
    this.last = pane;
  }
}

function farEdgeOf({ drop, top, bottom }: Pane, column: number): number {
  return drop > 0 ? top.at(column) : -bottom.at(column);
}
