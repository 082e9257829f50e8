// The order of sprites and panes. Layer n holds the panes of rank n, and then the parts of sprites that
// are just behind those, from near to far. Layer by layer is from near to far in every column.

import { FLOAT_ZERO } from '../../math/scalar.ts';
import { Columns } from './columns.ts';
import { Nearness } from './facet.ts';
import { Line } from './line.ts';

/** In place of a sprite's index, for a pane. */
export const PANE = -1;

/** Some columns of a pane or a sprite. Only a fixed picture's has its nearness and its farthest depth. */
export class Part extends Nearness {
  readonly columns = new Columns();
  sprite = PANE;
  layer = 0;
  /** The edges of the rows in which it shows. */
  readonly top = new Line();
  readonly bottom = new Line();
  farthest = FLOAT_ZERO;
  /** For a pane or a flat picture, its mode, and the index of its face or else of its plane. */
  face = 0;
  mode = 0;
  /** The parts beside it in its layer. */
  previous: Part | null = null;
  next: Part | null = null;
}

export class Layers {
  count = 0;
  /** Each layer's first and last part. */
  readonly firsts: (Part | null)[] = [];
  private readonly lasts: (Part | null)[] = [];
  /** Parts are reused from frame to frame. The first `used` are this frame's, in the order that they came. */
  readonly parts: Part[] = [];
  used = 0;

  begin(): void {
    this.count = this.used = 0;
  }

  /** Adds a part to the end of a layer, for the caller to fill in. */
  add(layer: number, { left, right }: Columns, sprite: number): Part {
    const { firsts, lasts, parts } = this;
    for (; this.count <= layer; this.count++) firsts[this.count] = lasts[this.count] = null;
    if (this.used === parts.length) parts.push(new Part());
    const part = parts[this.used++];
    part.columns.set(left, right);
    part.sprite = sprite;
    part.layer = layer;
    part.next = null;
    const last = lasts[layer];
    part.previous = last;
    if (last) last.next = part;
    else firsts[layer] = part;
    lasts[layer] = part;
    return part;
  }

  /** Moves a part to just before an earlier one of its layer. */
  moveBefore(part: Part, other: Part): void {
    const { previous, next, layer } = part;
    (previous as Part).next = next;
    if (next) next.previous = previous;
    else this.lasts[layer] = previous;
    if (other.previous) other.previous.next = part;
    else this.firsts[layer] = part;
    part.previous = other.previous;
    part.next = other;
    other.previous = part;
  }
}
