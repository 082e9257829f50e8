// Colours are 0xRRGGBB, as everywhere in Bandcast.

import { clamp } from '../../engine/math/scalar.ts';

/** Colours at even steps from 0 to 1. */
export type Ramp = readonly number[];

function byte(value: number): number {
  const whole = value | 0;
  return whole > 255 ? 255 : whole & ~(whole >> 31);
}

/** The colour that lies a `share` of the way from `from` to `to`, and never beyond them. */
export function mix(from: number, to: number, share: number): number {
  const weight = (share * 256) | 0;
  if (weight <= 0) return from;
  if (weight >= 256) return to;
  // Red and blue are 16 bits apart, so one multiplication scales both.
  const ends = (from & 0xff00ff) * (256 - weight) + (to & 0xff00ff) * weight + 0x800080;
  const green = (from & 0xff00) * (256 - weight) + (to & 0xff00) * weight + 0x8000;
  return ((ends >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00);
}

/** `color` multiplied by `light`. Shadows are made bluer and highlights redder. */
export function shade(color: number, light: number): number {
  const cool = 0.22 * light * (1 - Math.min(light, 1.4));
  const red = byte((color >> 16) * (light - cool));
  const green = byte(((color >> 8) & 255) * light);
  return (red << 16) | (green << 8) | byte((color & 255) * (light + cool));
}

/** The colour at `share` of the way along a ramp. */
export function along(ramp: Ramp, share: number): number {
  const place = clamp(share, 0, 1) * (ramp.length - 1);
  const index = Math.min(place | 0, ramp.length - 2);
  return mix(ramp[index], ramp[index + 1], place - index);
}

/**
 * `value` rounded to a multiple of 1 / `steps`. The bands that this gives make shading look like
 * pixel art.
 */
export function banded(value: number, steps: number): number {
  return Math.floor(value * steps + 0.5) / steps;
}
