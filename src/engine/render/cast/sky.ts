// The sky: a cylinder round the eye, drawn as many narrow faces. Its texture's bottom row lies on the
// horizon, and its first row goes on above it. A narrow texture repeats round it. Below the horizon is
// the mean colour of the bottom row.

import { FLOAT_ZERO } from '../../math/scalar.ts';
import { atan2 } from '../../math/trigonometry.ts';
import { wordOf } from '../kernels/shade.ts';
import { mipLevel } from '../kernels/surface.ts';
import { PIXEL_TEST } from '../layout.ts';
import type { Mip } from '../world/mipmaps.ts';
import { Columns } from './columns.ts';
import type { CastContext } from './context.ts';
import { type Faces, Surface } from './faces.ts';
import { ENDLESS, Line } from './line.ts';

/** The cylinder's height over its radius, which puts its top 50° up. */
const HEIGHT = 1.2;
const PLAIN_SKY = 0x6f8fb8;
const TURN = 2 * Math.PI;
/** A face spans at most this many radians. It is then within a fifth of a pixel in 1920 of the cylinder. */
const WIDEST_FACE = 1 / 32;

/** The cylinder and what goes on above it. Their ends count in the cylinder's heights. */
const ZONES = [
  { upperEnd: -ENDLESS, lowerEnd: -1, v: 0, vStep: 0 },
  { upperEnd: -1, lowerEnd: 0, v: 1, vStep: 1 },
];

export class Sky {
  /** The columns of one face. */
  private faceWidth = 1;
  /** For each face's first column, its share of a turn from the view's direction, and its rows. */
  private readonly turns: number[] = [];
  private readonly heights: number[] = [];
  /** The view that those were measured for. */
  private width = 0;
  private focal = FLOAT_ZERO;
  /** The colour below the horizon, and the mip that it is from. */
  private ground = 0;
  private groundMip: Mip | null = null;
  private readonly horizon = new Line();
  private readonly surface = new Surface();
  private readonly columns = new Columns();
  private readonly context: CastContext;
  private readonly faces: Faces;

  constructor(context: CastContext, faces: Faces) {
    this.context = context;
    this.faces = faces;
  }

  /** Shows the sky between two edges. */
  add(span: Columns, top: Line, bottom: Line): void {
    const { view, sky } = this.context;
    if (!sky) {
      this.faces.addPlain(span, top, bottom, wordOf(PLAIN_SKY));
      return;
    }
    if (view.width !== this.width || view.focal !== this.focal) this.measure();
    const { columns, faceWidth, turns, heights, surface } = this;
    const { scale, u } = surface;
    const { width, height } = sky.mips[0];
    this.addGround(span, top, bottom, sky.mips[0]);
    // The number of repeats that keeps its texels nearest to square.
    const repeats = Math.max(1, Math.round(((TURN / HEIGHT) * height) / width));
    const area = (repeats * width * height) / (TURN * HEIGHT * view.focal * view.focal);
    surface.mips = sky.mips[Math.min(mipLevel(area), sky.mips.length - 1)].address;
    const ahead = view.angle / TURN;
    for (columns.left = span.left; columns.left < span.right; columns.left = columns.right) {
      const index = (columns.left / faceWidth) | 0;
      const first = index * faceWidth;
      const uFirst = (ahead + turns[index]) * repeats * heights[index];
      const uNext = (ahead + turns[index + 1]) * repeats * heights[index + 1];
      columns.right = Math.min(first + faceWidth, span.right);
      scale.step = (heights[index + 1] - heights[index]) / faceWidth;
      scale.start = heights[index] - first * scale.step;
      u.step = (uNext - uFirst) / faceWidth;
      u.start = uFirst - first * u.step;
      this.addZones(top, bottom);
    }
  }

  /** Fills the rows between two edges that are below the horizon. */
  private addGround(span: Columns, top: Line, bottom: Line, mip: Mip): void {
    const { view, heap } = this.context;
    if (!bottom.everExceeds(this.horizon.fill(view.horizon - PIXEL_TEST), span)) return;
    if (mip !== this.groundMip) {
      const sums = [0, 0, 0];
      for (let column = 1; column <= mip.width; column++) {
        const texel = heap.words[mip.texels + column * (mip.height + 1) - 2];
        for (let byte = 0; byte < 3; byte++) sums[byte] += (texel >> (8 * byte)) & 255;
      }
      this.ground = sums.reduce((color, sum, byte) => color | ((sum / mip.width) << (8 * byte)), 0);
      this.groundMip = mip;
    }
    this.faces.addPlain(span, top, bottom, this.ground, true);
  }

  /** Adds a face for each zone that may lie between the edges. */
  private addZones(top: Line, bottom: Line): void {
    const { columns, surface } = this;
    const { left, right } = columns;
    const horizon = this.context.view.horizon - PIXEL_TEST;
    const rows = Math.min(surface.scale.at(left), surface.scale.at(right - 1));
    const highest = (Math.min(top.at(left), top.at(right - 1)) - horizon) / rows;
    const lowest = (Math.max(bottom.at(left), bottom.at(right - 1)) - horizon) / rows;
    for (let index = 0; index < ZONES.length; index++) {
      const zone = ZONES[index];
      // The margin allows for the cylinder's height in the face's other columns.
      if (highest >= zone.lowerEnd || lowest <= zone.upperEnd * (1 + 2 * WIDEST_FACE)) continue;
      surface.upperEnd = zone.upperEnd;
      surface.lowerEnd = zone.lowerEnd;
      surface.v = zone.v;
      surface.vStep = zone.vStep;
      this.faces.add(columns, top, bottom, surface);
    }
  }

  private measure(): void {
    const { width, focal } = this.context.view;
    this.faceWidth = 1 << (31 - Math.clz32(Math.max(1, focal * WIDEST_FACE)));
    for (let index = 0; (index - 1) * this.faceWidth < width; index++) {
      const side = index * this.faceWidth + 0.5 - width / 2;
      this.turns[index] = atan2(side, focal) / TURN;
      this.heights[index] = HEIGHT * Math.sqrt(side * side + focal * focal);
    }
    this.width = width;
    this.focal = focal;
  }
}
