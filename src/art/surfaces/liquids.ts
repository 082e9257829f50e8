// Animated liquids. Each frame shifts the same noise a little, and the animation loops.

import { type Canvas, cover, type Field } from '../kit/canvas.ts';
import { along, banded, type Ramp, shade } from '../kit/color.ts';
import { cells, hash, noise } from '../kit/noise.ts';
import { LARGE, type Painters, surface } from '../painters.ts';
import { FIRE, SLIME, WATER } from '../palette.ts';

const CRUST = 0x3c1c18;

/** A smooth wave from -1 to 1 that repeats with each whole number. */
function swell(turns: number): number {
  const saw = (turns - Math.floor(turns)) * 2 - 1;
  return 4 * saw * (1 - Math.abs(saw));
}

function lava(canvas: Canvas, phase: number): void {
  const plates = cells(canvas, 6);
  const heat = noise(canvas, 36, 36, 2);
  const eddies = noise(canvas, 8, 8, 2);
  cover(canvas, (x, y) => {
    const [u, v] = [x + swell(phase + y / 64) * 1.6, y + swell(phase + x / 64 + 0.25) * 1.6];
    const { edge } = plates(u + eddies(u, v) * 3, v + eddies(v, u) * 3);
    const warmth = 0.76 - edge * 0.1 + heat(x, y) * 0.4 + eddies(u, v) * 0.12;
    const pulse = swell(phase + heat(x, y) * 2) * 0.05;
    const color =
      warmth < 0.14
        ? shade(CRUST, 1 + banded(eddies(u, v), 3) * 0.5)
        : along(FIRE, banded(warmth + pulse, 14));
    return { color, glow: true };
  });
}

function pool(canvas: Canvas, phase: number, ramp: Ramp): void {
  const ripples = cells(canvas, 4, 5);
  const depths = noise(canvas, 32, 32, 2);
  cover(canvas, (x, y) => {
    const [u, v] = [x + swell(phase + y / 32) * 2, y + swell(phase + x / 32 + 0.25) * 2];
    const caustic = 0.3 / (1 + ripples(u, v).edge * 0.9);
    const glint = caustic > 0.24 && hash(x >> 1, y, phase * 8) > 0.93 ? 0.3 : 0;
    return {
      color: along(ramp, banded(0.32 + caustic + glint + depths(u, v) * 0.14, 18)),
      glow: true,
    };
  });
}

function fall(canvas: Canvas, phase: number, ramp: Ramp, froth: Field): void {
  const ribbons = noise(canvas, 9, 64, 2);
  const flow = noise(canvas, 4, 32);
  cover(canvas, (x, y) => {
    const v = y - phase * 64;
    const tone = 0.5 + ribbons(x, y) * 0.28 + flow(x, v) * 0.36 + froth(x, (v + 64) % 64);
    return { color: along(ramp, banded(tone, 14)), glow: true };
  });
}

/** Liquids for floors. */
export const POOLS: Painters = {
  lava: () => surface(lava, { ...LARGE, frames: 8, fps: 6, fullbright: true }),
  water: () => surface((canvas, phase) => pool(canvas, phase, WATER), { frames: 8 }),
  slime: () =>
    surface((canvas, phase) => pool(canvas, phase, SLIME), { frames: 8, fps: 5, fullbright: true }),
};

/** Liquids that run down a wall. */
export const FALLS: Painters = {
  waterfall: () =>
    surface(
      (canvas, phase) =>
        fall(canvas, phase, WATER, (x, y) => (hash(x, y >> 2) > 0.96 ? 0.3 : 0.05)),
      { frames: 16, fps: 20 },
    ),
  lavafall: () =>
    surface((canvas, phase) => fall(canvas, phase, FIRE, () => 0), {
      frames: 16,
      fps: 10,
      fullbright: true,
    }),
};
