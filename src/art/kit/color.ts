// Colours are 0xRRGGBB, as everywhere in Bandcast.

import { clamp, lerp } from '../../engine/math/scalar.ts';

/** Colours at even steps from 0 to 1. */
export type Ramp = readonly number[];

function rgb(red: number, green: number, blue: number): number {
  return (clamp(red, 0, 255) << 16) | (clamp(green, 0, 255) << 8) | clamp(blue, 0, 255);
}

/** The colour that lies a `share` of the way from `from` to `to`, and never beyond them. */
export function mix(from: number, to: number, share: number): number {
  if (share <= 0) return from;
  if (share >= 1) return to;
  return rgb(
    lerp(from >> 16, to >> 16, share) + 0.5,
    lerp((from >> 8) & 255, (to >> 8) & 255, share) + 0.5,
    lerp(from & 255, to & 255, share) + 0.5,
  );
}

/** `color` under so much `light`, where 1 leaves it alone. Shadows turn cool and highlights warm. */
export function shade(color: number, light: number): number {
  const cool = 0.22 * light * (1 - Math.min(light, 1.4));
  return rgb(
    (color >> 16) * (light - cool),
    ((color >> 8) & 255) * light,
    (color & 255) * (light + cool),
  );
}

/** The colour at `share` of the way along a ramp. */
export function along(ramp: Ramp, share: number): number {
  const place = clamp(share, 0, 1) * (ramp.length - 1);
  const index = Math.floor(place);
  return mix(ramp[index], ramp[index + 1], place - index);
}

/** `value` rounded to one of `steps` levels a unit: the banding that makes shading pixel art. */
export function banded(value: number, steps: number): number {
  return Math.round(value * steps) / steps;
}
