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
  /** From 1, and greater than that of any pane in front of it. */
  rank = 0;
  /** The side at which a top or bottom starts, or the front of a prism's back. Missing at the eye. */
  front: Pane | null = null;
  isBack = false;
}

/** The farthest pane that some columns pass, and the chain of those before it. */
export interface Chain {
  pane: Pane;
  nearer: Chain | null;
}

export class Panes {
  /** Those of this frame are the first `count`. */
  readonly all: Pane[] = [];
  count = 0;
  /** The greatest rank that the columns which are being cast have passed. */
  rank = 0;
  /** They are listed from left to right. */
  readonly listed: Pane[] = [];
  private listedCount = 0;
  /** As `all`, but each step's are from near to far. */
  private readonly ranked: Pane[] = [];
  private rankedCount = 0;
  private readonly chains: Chain[] = [];
  private chainCount = 0;

  begin(): void {
    this.count = this.rankedCount = this.listedCount = this.chainCount = 0;
  }

  dropUnlisted(): void {
    this.count = this.rankedCount = this.listedCount;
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
   * Ranks the sides that were added in a cell, from near to far. Between each two come the
   * parts of the tops and bottoms that are there. It may shorten `columns`.
   */
  sort(columns: Columns, cell: CellProjection, eaves: Line): void {
    const { all, rankedCount, count } = this;
    for (let index = rankedCount + 1; index < count; index++) {
      for (
        let at = index;
        at > rankedCount && all[at].scale.exceeds(all[at - 1].scale, columns);
        at--
      ) {
        this.swap(at);
      }
    }
    for (let index = rankedCount; index < count; index++) {
      const first = this.count;
      const start = index > rankedCount ? all[index - 1] : null;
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
  }

  /** Lists those from `first` to `end`, which a step has added, with its columns. */
  list({ left, right }: Columns, first: number, end: number): void {
    for (let index = first; index < end; index++) {
      const pane = this.all[index];
      pane.columns.set(left, right);
      this.listed[this.listedCount++] = pane;
    }
  }

  /** Adds those from `first` to `end` to the far end of a chain. */
  extend(nearer: Chain | null, first: number, end: number): Chain | null {
    const { chains } = this;
    for (let index = first; index < end; index++) {
      const pane = this.ranked[index];
      if (this.chainCount === chains.length) chains.push({ pane, nearer });
      const chain = chains[this.chainCount++];
      chain.pane = pane;
      chain.nearer = nearer;
      nearer = chain;
    }
    return nearer;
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
    pane.rank = ++this.rank;
    this.ranked[this.rankedCount++] = pane;
  }
}

function farEdgeOf({ drop, top, bottom }: Pane, column: number): number {
  return drop > 0 ? top.at(column) : -bottom.at(column);
}
