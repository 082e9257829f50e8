// What is covered so far. On its way out, a beam is covered from the top by ceilings and from the
// bottom by floors, with walls between them, until no row is open. So each pixel is settled once.

import { PIXEL_TEST } from '../layout.ts';
import type { Material } from '../world/atlas.ts';
import type { Plane } from '../world/shape.ts';
import { Line } from './line.ts';
import type { Span } from './span.ts';
import type { View } from './view.ts';

/** What a piece of the cover shows. Blank is for the inside of walls and the outside of the map. */
export const FLAT = 0;
export const WALL = 1;
export const SKY = 2;
export const BLANK = 3;

/** The rows from the piece before it to its own edge. */
export class Piece {
  readonly edge = new Line();
  shows = FLAT;
  plane: Plane | null = null;
  /** For a wall, its material and the height at which that starts. */
  material: Material | null = null;
  anchor = 0;
}

/** The pieces that cover a beam from one end, in the order that they came. */
export class Stack {
  /** The first has no rows: its edge is that of the frame. Those from `count` on are unused. */
  readonly pieces = [new Piece(), new Piece()];
  count = 1;

  /** The edge of what is still open. */
  get edge(): Line {
    return this.pieces[this.count - 1].edge;
  }

  /** Adds the first unused piece, whose edge has been set. */
  push(shows: number): Piece {
    const piece = this.pieces[this.count++];
    if (this.count === this.pieces.length) this.pieces.push(new Piece());
    piece.shows = shows;
    piece.plane = null;
    return piece;
  }
}

export class Cover {
  readonly above = new Stack();
  readonly below = new Stack();
  private readonly view: View;

  constructor(view: View) {
    this.view = view;
  }

  begin(): void {
    this.above.count = this.below.count = 1;
    this.above.edge.start = -PIXEL_TEST;
    this.below.edge.start = this.view.height - PIXEL_TEST;
  }

  /** Whether a span has no open row left. */
  isClosed(span: Span): boolean {
    return this.hasMet() || this.above.edge.touches(this.below.edge, span);
  }

  /**
   * Covers a span from one end as far as its `height`. Returns the new piece, or null if that has no
   * pixels. Where the new edge crosses another, the span is cut short.
   */
  advance(stack: Stack, span: Span, shows: number): Piece | null {
    if (this.hasMet()) return null;
    const { view, above, below } = this;
    const { edge } = stack.pieces[stack.count];
    const drop = view.z - span.height;
    edge.start = view.horizon - PIXEL_TEST + drop * span.scale.start;
    edge.step = drop * span.scale.step;
    if (edge.touches(stack.edge, span)) return null;
    if (stack === above) {
      if (!edge.exceeds(above.edge, span)) return null;
      if (edge.exceeds(below.edge, span)) edge.copy(below.edge);
    } else {
      if (!below.edge.exceeds(edge, span)) return null;
      if (above.edge.exceeds(edge, span)) edge.copy(above.edge);
    }
    return stack.push(shows);
  }

  /** Covers all that is still open. */
  close(shows: number): Piece | null {
    if (this.hasMet()) return null;
    const { above } = this;
    above.pieces[above.count].edge.copy(this.below.edge);
    return above.push(shows);
  }

  private hasMet(): boolean {
    const top = this.above.edge;
    const bottom = this.below.edge;
    return top.start === bottom.start && top.step === bottom.step;
  }
}
