// Neighbouring columns whose rays meet the same face. Along a face the size of a cell in pixels is
// linear in the column, so each of its edges is a line on the frame.
//
// The cast passes this record in place of its numbers, since V8 allocates memory for each fraction
// that it passes to a function which it has not inlined.

import { EAST, Shape, SOUTH, WEST } from '../world/shape.ts';
import { Line } from './line.ts';
import type { View } from './view.ts';

/** What rays meet: a cell's side, its door or pane, a sliding push wall, or nothing at all. */
export const SIDE = 0;
export const PANEL = 1;
export const SLIDING = 2;
export const NOTHING = 3;

export class Span {
  left = 0;
  right = 0;
  meets = SIDE;
  face = 0;
  /** The cell that the face belongs to. If it runs along several, these are the first and the last. */
  cellX = 0;
  cellY = 0;
  lastX = 0;
  lastY = 0;
  shape = new Shape();
  /** The face lies on x = `line` or y = `line`, from `low` to `high` along the other axis. */
  line = 0;
  low = 0;
  high = 0;
  /** Pixels to a cell. */
  readonly scale = new Line();
  /** Where its texture starts along the face, from the left. */
  offset = 0;
  /** The height of the edge that is being projected. */
  height = 0;

  /** 1 if the face's coordinate grows to the right as it is seen from the front, or else -1. */
  get rightward(): number {
    return this.face === WEST || this.face === SOUTH ? 1 : -1;
  }

  at(height: number): Span {
    this.height = height;
    return this;
  }

  /** Makes the face go on to the end of another cell in its line. */
  extendTo(cellX: number, cellY: number): void {
    const along = this.face >= EAST ? cellY : cellX;
    this.lastX = cellX;
    this.lastY = cellY;
    this.low = Math.min(this.low, along);
    this.high = Math.max(this.high, along + 1);
  }

  /** Finds the rest from the cell, the face and what is met. */
  project(view: View): void {
    const { shape, face } = this;
    const facesX = face >= EAST;
    const across = facesX ? this.cellX : this.cellY;
    const along = facesX ? this.cellY : this.cellX;
    const farSide = face === EAST || face === SOUTH ? 1 : 0;
    this.line = across + farSide;
    this.low = along;
    this.high = along + 1;
    if (this.meets === PANEL) {
      this.line = across + 0.5;
      this.low = along + shape.open;
    } else if (this.meets === SLIDING) {
      this.line = (facesX ? shape.blockX : shape.blockY) + farSide;
      this.low = facesX ? shape.blockY : shape.blockX;
      this.high = this.low + 1;
    }
    // A side's texture is fixed to the world, so that it stands still. A panel's or a block's moves with it.
    this.offset = this.meets === SIDE ? 0 : this.rightward > 0 ? -this.low : 1 + this.low;
    const nearness = view.focal / (this.line - (facesX ? view.x : view.y));
    this.scale.start = nearness * (facesX ? view.rayX : view.rayY);
    this.scale.step = nearness * (facesX ? view.rayXStep : view.rayYStep);
  }
}
