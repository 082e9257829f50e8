// The sky: a cylinder round the eye, drawn as wall strips. Its texture's bottom row lies on the
// horizon, and its first and last rows go on above and below it.

import { atan2 } from '../../math/trigonometry.ts';
import { OPAQUE } from '../kernels/shade.ts';
import {
  STRIP_HAZE,
  STRIP_LIGHT,
  STRIP_STEP,
  STRIP_TEXELS,
  STRIP_V,
  STRIP_WRAP,
} from '../layout.ts';
import { mipFor } from '../world/mipmaps.ts';
import { wordOf } from './shading.ts';
import type { Stage } from './stage.ts';
import type { StripList } from './strips.ts';
import { CENTER, firstPixel } from './view.ts';
import { WHITE_LIGHT, writePlain } from './walls.ts';

/** The cylinder's height over its radius, which puts its top 50° up. */
const HEIGHT = 1.2;
const PLAIN_SKY = 0x6f8fb8;

export class Sky {
  /** For each column, its share of a turn from the view's direction, and the sky's height in rows. */
  private turns = new Float64Array(0);
  private heights = new Float64Array(0);
  private width = 0;
  private focal = 0.5;
  private readonly stage: Stage;

  constructor(stage: Stage) {
    this.stage = stage;
  }

  write(list: StripList, column: number, top: number, bottom: number): void {
    const { view, words, sky } = this.stage;
    if (!sky) {
      writePlain(words, list.besideAny(column, top, bottom), wordOf(PLAIN_SKY));
      return;
    }
    if (view.width !== this.width || view.focal !== this.focal) this.measure();
    const rows = this.heights[column];
    const full = sky.mips[0];
    const mip = mipFor(sky.mips, (full.height / rows) * (full.width / (2 * Math.PI)) * view.spread);
    const turn = view.angle / (2 * Math.PI) + this.turns[column];
    const texels = mip.texels + (((turn - Math.floor(turn)) * mip.width) | 0) * (mip.height + 1);
    const from = firstPixel(view.horizon - rows, top, bottom);
    const to = firstPixel(view.horizon, from, bottom);
    if (top < from) writePlain(words, list.besideAny(column, top, from), words[texels]);
    if (from < to) {
      const lane = list.besideAny(column, from, to);
      const step = mip.vWrap / rows;
      words[lane + STRIP_TEXELS] = texels;
      words[lane + STRIP_V] = Math.min((from + CENTER - view.horizon + rows) * step, mip.vWrap - 1);
      words[lane + STRIP_STEP] = Math.min(step, mip.vWrap - 1);
      words[lane + STRIP_WRAP] = mip.vWrap;
      words[lane + STRIP_LIGHT] = WHITE_LIGHT;
      words[lane + STRIP_HAZE] = OPAQUE;
    }
    if (to < bottom) {
      writePlain(words, list.besideAny(column, to, bottom), words[texels + mip.height - 1]);
    }
  }

  private measure(): void {
    const { width, focal } = this.stage.view;
    if (this.turns.length < width) {
      this.turns = new Float64Array(width);
      this.heights = new Float64Array(width);
    }
    for (let column = 0; column < width; column++) {
      const side = column + 0.5 - width / 2;
      this.turns[column] = atan2(side, focal) / (2 * Math.PI);
      this.heights[column] = HEIGHT * Math.sqrt(side * side + focal * focal);
    }
    this.width = width;
    this.focal = focal;
  }
}
