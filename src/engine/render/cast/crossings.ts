// Sprites come in the order of their nearest points. A fixed picture reaches further back than that,
// so a later sprite may be in front of some of it. That piece of the later one is moved before it.

import { Columns } from './columns.ts';
import { LOSES_TIES, type Nearness, Overlap, WINS_TIES } from './facet.ts';
import type { Layers, Part } from './layers.ts';
import type { Line } from './line.ts';

/** More than the sorting of sprites rounds their depths by. */
const SLACK = 1e-4;

/** A sprite's least depth and, if it is a fixed picture, its greatest. */
interface Depths {
  readonly nearest: number;
  readonly farthest?: number;
}

export class Crossings {
  /** The first `count` are the parts of fixed pictures that later sprites may cover, in their layers' order. */
  private readonly open: Part[] = [];
  private count = 0;
  private readonly columns = new Columns();
  /** Of two pictures in one plane, the one that is later in the scene is in front. */
  private readonly ofLater = new Overlap(WINS_TIES);
  private readonly ofEarlier = new Overlap(LOSES_TIES);
  private readonly layers: Layers;

  constructor(layers: Layers) {
    this.layers = layers;
  }

  begin(): void {
    this.count = 0;
  }

  /** Puts one sprite's parts in their places. They are the layers' parts from the index `first` on. */
  add(first: number, own: Nearness, { nearest, farthest }: Depths): void {
    const isFixed = farthest !== undefined;
    if (this.count === 0 && !isFixed) return;
    const { layers, open } = this;
    let kept = 0;
    for (let at = 0; at < this.count; at++) {
      if (open[at].farthest + SLACK > nearest) open[kept++] = open[at];
    }
    this.count = kept;
    // What is cut off a part becomes more parts, which this loop comes to later.
    for (let index = first; index < layers.used; index++) {
      const part = layers.parts[index];
      let place = 0;
      while (place < this.count && !this.moveBefore(part, own, open[place])) place++;
      if (!isFixed) continue;
      part.scale.copy(own.scale);
      part.scaleDown = own.scaleDown;
      part.farthest = farthest;
      for (let at = this.count++; at > place; at--) open[at] = open[at - 1];
      open[place] = part;
    }
  }

  /** If a piece of `part` is in front of `other`, cuts the rest off it and moves it. */
  private moveBefore(part: Part, own: Nearness, other: Part): boolean {
    if (part.layer !== other.layer || part.sprite === other.sprite) return false;
    const { columns } = this;
    const overlap = part.sprite > other.sprite ? this.ofLater : this.ofEarlier;
    const whole = part.columns;
    const right = Math.min(whole.right, other.columns.right);
    for (
      columns.left = Math.max(whole.left, other.columns.left);
      columns.left < right;
      columns.left = columns.right
    ) {
      columns.right = right;
      if (!overlap.find(other, part.top, part.bottom, columns)) continue;
      if (!overlap.keepNearer(own, other, columns)) continue;
      const { top, bottom } = overlap;
      if (columns.left > whole.left) {
        this.copy(part, part.top, part.bottom).columns.right = columns.left;
      }
      if (columns.right < whole.right) {
        this.copy(part, part.top, part.bottom).columns.left = columns.right;
      }
      whole.set(columns.left, columns.right);
      if (top !== part.top) this.copy(part, part.top, top);
      if (bottom !== part.bottom) this.copy(part, bottom, part.bottom);
      part.top.copy(top);
      part.bottom.copy(bottom);
      this.layers.moveBefore(part, other);
      return true;
    }
    return false;
  }

  private copy(part: Part, top: Line, bottom: Line): Part {
    const copy = this.layers.add(part.layer, part.columns, part.sprite);
    copy.top.copy(top);
    copy.bottom.copy(bottom);
    return copy;
  }
}
