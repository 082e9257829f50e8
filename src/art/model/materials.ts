// The materials and flares that many models share.

import { shade } from '../kit/color.ts';
import { noise3d } from '../kit/noise.ts';
import { length } from '../kit/shapes.ts';
import { BLOOD, BONE, GOLD, IRON, LIMESTONE, OAK, SOOT, STEEL } from '../palette.ts';
import type { Flare, Material } from './model.ts';

/** Holes and sockets. */
export const BLACK: Material = { color: SOOT };
/** Iron. */
export const DARK_METAL: Material = { color: IRON, gloss: 0.55, rough: 0.35 };
/** Polished steel. */
export const BRIGHT_METAL: Material = { color: STEEL, gloss: 0.9, rough: 0.25 };
/** Gold and brass. */
export const GILT: Material = { color: GOLD, gloss: 0.9, rough: 0.25 };
/** Bone, horn and wax. */
export const IVORY: Material = { color: BONE, gloss: 0.3, rough: 0.3, soft: 1.5 };
/** Boots, belts and grips. */
export const LEATHER: Material = { color: 0x543624, gloss: 0.15, rough: 0.6, soft: 1.5 };
/** Cut limestone. */
export const STONE: Material = { color: LIMESTONE, rough: 0.6 };
/** Wet blood. */
export const GORE: Material = { color: BLOOD, gloss: 0.45, rough: 0.8, soft: 3 };
/** Painted steel. */
export const ARMY_GREEN: Material = { color: 0x5a6a3c, gloss: 0.3, rough: 0.4 };
/** Varnished oak. */
export const WOOD: Material = {
  color: (x, y, z) => shade(OAK[1], 1 + noise3d(x * 5, y * 1.2, z * 5) * 0.35),
  gloss: 0.25,
};

/** An emissive material of this colour. */
export function emissive(color: number): Material {
  return { color, glow: true };
}

/** Noise from -1 to 1 that scrolls upward. It loops as `phase` runs from 0 to 1. */
function risingNoise(x: number, y: number, phase: number): number {
  return noise3d(x, y - phase * 16, 0) * 0.7 + noise3d(x * 2, y * 2 - phase * 32, 5) * 0.3;
}

/** A flame whose base is at the lower edge of its flare. */
export function flame(phase: number): Flare['heat'] {
  return (x, y) => {
    const up = (y + 1) / 2;
    const sway = x + risingNoise(3, y * 1.5, phase) * up * 0.3;
    const body = 1 - length(sway * (1.7 + up * 1.3), (y + 0.55) / (y < -0.55 ? 0.45 : 1.3));
    return (
      body * 1.35 + risingNoise(x * 5, y * 2.4, phase) * up * 0.9 - Math.max(0, y - 0.55) * 1.4
    );
  };
}

/** A ball of fire. */
export function fireball(phase: number): Flare['heat'] {
  return (x, y) => {
    const far = length(x, y);
    return (0.8 - far + risingNoise(x * 4, y * 4, phase) * far * 0.3) * 1.7;
  };
}

/** A muzzle flash. Each `seed` gives a different one. */
export function flash(seed: number): Flare['heat'] {
  return (x, y) => {
    const far = length(x, y) + 0.001;
    const ray = 1 - Math.abs(noise3d((x / far) * 2.6, (y / far) * 2.6, seed)) * 1.6;
    const reach = 0.5 + Math.max(0, ray * ray * ray) * 0.4;
    return (1 - far / reach) * 1.9 + noise3d(x * 9, y * 9, seed) * 0.2;
  };
}
