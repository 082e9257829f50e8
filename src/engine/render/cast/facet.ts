// A flat surface as it lies on the frame. Its scale, the pixels to a cell, is linear in both the
// column and the row. So two surfaces change places in depth along a line, as two edges do.

import { FLOAT_ZERO } from '../../math/scalar.ts';
import type { Material } from '../world/atlas.ts';
import type { Plane } from '../world/plane.ts';
import type { Prism, Side } from '../world/prism.ts';
import { Columns } from './columns.ts';
import { Line, ROUNDING, ZERO } from './line.ts';

/** What a facet shows. Blank is for the inside of walls and the outside of the map. */
export const FLAT = 0;
export const WALL = 1;
export const SKY = 2;
export const BLANK = 3;

/** In place of a plane's index. */
export const NO_PLANE = -1;

/** Of two surfaces in one plane, the later is hidden, unless it is a sprite or is see-through. */
export const LOSES_TIES = 1 - 1e-9;
export const WINS_TIES = 1 + 1e-6;

/** How near a surface is: a pixel's scale is `scale` at its column, plus its row times `scaleDown`. */
export class Nearness {
  readonly scale = new Line();
  scaleDown = FLOAT_ZERO;
}

export class Facet extends Nearness {
  /** For a sprite or a pane: where it may show. */
  readonly columns = new Columns();
  /** Its edges. Rounded up, they are a column's first row and the row past its last. */
  readonly top = new Line();
  readonly bottom = new Line();
  shows = WALL;
  /** For a flat: its plane, and how far the eye is above that. */
  plane: Plane | null = null;
  drop = FLOAT_ZERO;
  /** The index of that plane's record, once it has one. */
  planeIndex = NO_PLANE;
  /** For a wall: its side of a prism or else of a cell, and how many more cells it runs on for. */
  side: Side | null = null;
  prism: Prism | null = null;
  cellX = 0;
  cellY = 0;
  moreCells = 0;
  /** Its material, and where that starts: see `Side`. */
  material: Material | null = null;
  across = FLOAT_ZERO;
  anchor = FLOAT_ZERO;

  /** Cuts off its rows above an edge. It may shorten `columns`, as `exceeds` does. */
  keepBelow(edge: Line, columns: Columns): void {
    if (edge.exceeds(this.top, columns)) this.top.copy(edge);
  }
}

/** Finds the rows of a range in which a facet shows. */
export class Overlap {
  /** The result. Each is the range's own edge, the facet's, or a line that lasts until the next call. */
  top = ZERO;
  bottom = ZERO;
  private readonly gain = new Line();
  private readonly ties: number;

  constructor(ties: number) {
    this.ties = ties;
  }

  /** Whether a facet has rows between two edges. It may shorten `columns`, as `exceeds` does. */
  find(facet: Pick<Facet, 'top' | 'bottom'>, top: Line, bottom: Line, columns: Columns): boolean {
    this.top = facet.top.exceeds(top, columns) ? facet.top : top;
    this.bottom = bottom.exceeds(facet.bottom, columns) ? facet.bottom : bottom;
    return this.bottom.exceeds(this.top, columns);
  }

  /** Keeps those of the rows in which `own` is nearer than `rival`, and returns whether any are left. */
  keepNearer(own: Nearness, rival: Nearness, columns: Columns): boolean {
    const { gain, ties } = this;
    const down = own.scaleDown * ties - rival.scaleDown;
    gain.start = own.scale.start * ties - rival.scale.start;
    gain.step = own.scale.step * ties - rival.scale.step;
    if (Math.abs(down) < ROUNDING * ROUNDING) return gain.exceeds(ZERO, columns);
    // It becomes the edge at which the two are equally near.
    gain.start /= -down;
    gain.step /= -down;
    if (down > 0) {
      if (gain.exceeds(this.top, columns)) this.top = gain;
    } else if (this.bottom.exceeds(gain, columns)) this.bottom = gain;
    return this.bottom.exceeds(this.top, columns);
  }
}
