// A point on a surface, and how it looks from the eye. Set its fields, then ask: as with a span, no
// fraction is passed, so nothing is allocated however the engine chooses to inline.

import { sampleLight } from '../kernels/light.ts';
import { FULL_LIGHT, POINT_BITS } from '../layout.ts';
import { POINTS_PER_CELL } from '../light/map.ts';
import type { Mip } from '../world/mipmaps.ts';
import type { CastContext } from './context.ts';

const PLACES_PER_CELL = POINTS_PER_CELL << POINT_BITS;

export class SurfacePoint {
  x = 0;
  y = 0;
  depth = 0;
  /** The full-sized texels under a pixel. */
  area = 0;
  private readonly context: CastContext;

  constructor(context: CastContext) {
    this.context = context;
  }

  /** The mip whose texels are nearest a pixel in size. */
  mipOf(mips: readonly Mip[]): Mip {
    const { area } = this;
    if (area < 2) return mips[0];
    const level = (32 - Math.clz32(area < 1e9 ? area : 1e9)) >> 1;
    return mips[Math.min(level, mips.length - 1)];
  }

  /** The share of FULL_LIGHT that comes through the fog. */
  clear(): number {
    const { density, limit } = this.context.fog;
    const lost = this.depth * density;
    return FULL_LIGHT - (lost < limit ? (lost > 0 ? lost | 0 : 0) : limit);
  }

  light(): number {
    const { lighting, words, job } = this.context;
    return lighting.even
      ? lighting.map.ambient
      : sampleLight(words, job, this.placeX(), this.placeY());
  }

  /** Its place on the light map, kept within that. */
  placeX(): number {
    const { x } = this;
    const { width } = this.context.grid;
    return ((x > 0 ? (x < width ? x : width) : 0) * PLACES_PER_CELL) | 0;
  }

  placeY(): number {
    const { y } = this;
    const { height } = this.context.grid;
    return ((y > 0 ? (y < height ? y : height) : 0) * PLACES_PER_CELL) | 0;
  }
}
