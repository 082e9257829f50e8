// The sky: a cylinder round the eye, drawn as wall strips. Its texture's bottom row lies on the
// horizon, and its first and last rows go on above and below it. A narrow texture repeats round it.

import { atan2 } from '../../math/trigonometry.ts';
import { OPAQUE } from '../kernels/shade.ts';
import {
  STRIP_FOG,
  STRIP_LIGHT,
  STRIP_STEP,
  STRIP_TEXELS,
  STRIP_V,
  STRIP_WRAP,
} from '../layout.ts';
import type { Mip } from '../world/mipmaps.ts';
import type { CastContext } from './context.ts';
import { wordOf } from './shading.ts';
import type { Span } from './span.ts';
import { CENTER, firstPixel } from './view.ts';
import { type Lanes, WHITE_LIGHT, writeBlank, writePlain } from './walls.ts';

/** The cylinder's height over its radius, which puts its top 50° up. */
const HEIGHT = 1.2;
const PLAIN_SKY = 0x6f8fb8;
const TURN = 2 * Math.PI;

export class Sky {
  /** For each column, its share of a turn from the view's direction, and the sky's height in rows. */
  private turns = new Float64Array(0);
  private heights = new Float64Array(0);
  /** How many times the texture goes round: the number that keeps its texels nearest to square. */
  private repeats = 1;
  private width = 0;
  private focal = 0;
  private readonly context: CastContext;

  constructor(context: CastContext) {
    this.context = context;
  }

  /** Shows the sky between two edges of the cover. */
  write(to: Lanes, span: Span, topEdge: number, bottomEdge: number): void {
    const { view, words, sky, cover, point } = this.context;
    if (!sky) {
      writeBlank(to, span, topEdge, bottomEdge, wordOf(PLAIN_SKY), this.context);
      return;
    }
    if (view.width !== this.width || view.focal !== this.focal) this.measure();
    const { rows } = cover;
    const { heights } = this;
    const { left, right } = span;
    const { horizon, spread } = view;
    const { width, height } = sky.mips[0];
    this.repeats = Math.max(1, Math.round(((TURN / HEIGHT) * height) / width));
    point.area = (this.repeats * width * height * spread * spread) / (TURN * HEIGHT);
    const mip = point.mipOf(sky.mips);
    let overhead = false;
    let underfoot = false;
    to.start();
    for (let column = left; column < right; column++) {
      const top = rows[topEdge + column];
      const bottom = rows[bottomEdge + column];
      const first = firstPixel(horizon - heights[column], top, bottom);
      const end = firstPixel(horizon, first, bottom);
      overhead ||= top < first;
      underfoot ||= end < bottom;
      if (first === end) continue;
      const lane = to.add(column, first, end);
      const step = mip.vWrap / heights[column];
      words[lane + STRIP_TEXELS] = this.texelsOf(mip, column);
      words[lane + STRIP_V] = Math.min(
        (mip.vWrap + (first + CENTER - horizon) * step) | 0,
        mip.vWrap - 1,
      );
      words[lane + STRIP_STEP] = Math.min(step | 0, mip.vWrap - 1);
      words[lane + STRIP_WRAP] = mip.vWrap;
      words[lane + STRIP_LIGHT] = WHITE_LIGHT;
      words[lane + STRIP_FOG] = OPAQUE;
    }
    to.start();
    for (let column = left; overhead && column < right; column++) {
      const top = rows[topEdge + column];
      const end = firstPixel(horizon - heights[column], top, rows[bottomEdge + column]);
      writePlain(to, column, top, end, words[this.texelsOf(mip, column)]);
    }
    to.start();
    for (let column = left; underfoot && column < right; column++) {
      const bottom = rows[bottomEdge + column];
      const first = firstPixel(horizon, rows[topEdge + column], bottom);
      writePlain(to, column, first, bottom, words[this.texelsOf(mip, column) + mip.height - 1]);
    }
  }

  private texelsOf(mip: Mip, column: number): number {
    const turn = (this.context.view.angle * (1 / TURN) + this.turns[column]) * this.repeats;
    return mip.texels + Math.imul((turn - Math.floor(turn)) * mip.width, mip.height + 1);
  }

  private measure(): void {
    const { width, focal } = this.context.view;
    if (this.turns.length < width) {
      this.turns = new Float64Array(width);
      this.heights = new Float64Array(width);
    }
    for (let column = 0; column < width; column++) {
      const side = column + 0.5 - width / 2;
      this.turns[column] = atan2(side, focal) / TURN;
      this.heights[column] = HEIGHT * Math.sqrt(side * side + focal * focal);
    }
    this.width = width;
    this.focal = focal;
  }
}
