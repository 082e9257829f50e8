// The light and fog colour of a surface: the light map, seen through the fog.

import type { Fog } from '../../level/level.ts';
import { clamp } from '../../math/scalar.ts';
import { FULL_LIGHT, LIGHT_BITS } from '../layout.ts';

/** 0xRRGGBB as the kernels hold a colour. */
export function wordOf(color: number): number {
  return ((color >> 16) & 255) | (color & 0xff00) | ((color & 255) << 16);
}

/** A light times `share` / FULL_LIGHT. */
export function dimmed(light: number, share: number): number {
  const redBlue = (Math.imul(light & 0xff00ff, share) >> LIGHT_BITS) & 0xff00ff;
  return redBlue | ((Math.imul(light & 0xff00, share) >> LIGHT_BITS) & 0xff00);
}

/** A light times a tint of 0xRRGGBB. */
export function tinted(light: number, tint: number): number {
  const red = ((light & 255) * ((tint >> 16) & 255)) / 255;
  const green = (((light >> 8) & 255) * ((tint >> 8) & 255)) / 255;
  return red | (green << 8) | ((((light >> 16) * (tint & 255)) / 255) << 16);
}

export class FogTable {
  /** The colour that fog adds, by the share of FULL_LIGHT that it lets through. */
  readonly colors = new Int32Array(FULL_LIGHT + 1);
  /** The share of light that north and south faces keep. */
  readonly sideLight: number;
  /** The share of FULL_LIGHT that is lost to each cell of depth, and the most that is. */
  density = 0;
  limit = 0;
  private readonly enabled: boolean;

  constructor(enabled: boolean) {
    this.enabled = enabled;
    this.sideLight = enabled ? 0.75 * FULL_LIGHT : FULL_LIGHT;
  }

  /** What shows inside walls and outside the map. */
  get blank(): number {
    return this.colors[FULL_LIGHT / 2];
  }

  set(fog: Fog): void {
    this.density = FULL_LIGHT / fog.distance;
    this.limit = this.enabled ? Math.round(clamp(fog.limit, 0, 1) * FULL_LIGHT) | 0 : 0;
    this.colors.forEach((_, clear) => {
      this.colors[clear] = dimmed(wordOf(fog.color), FULL_LIGHT - clear);
    });
  }
}
