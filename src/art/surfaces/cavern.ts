// The walls of caves, and of an underground temple.

import { between, type Canvas, cover, fill, indexOf, tint } from '../kit/canvas.ts';
import { along, banded, type Ramp, shade } from '../kit/color.ts';
import { cells, courses, hash, noise, times } from '../kit/noise.ts';
import { box, ellipse, mirrored, polygon, rim, stroke } from '../kit/shapes.ts';
import { LARGE, type Painters, surface } from '../painters.ts';
import { BLOOD, BONE, BRASS, FIRE, SOOT } from '../palette.ts';
import { cracks, lamp, masonry, slab, streaks, worn } from './materials.ts';

const BASALT = [0x484254, 0x585062, 0x665a68];
const SANDSTONE = [0x8a5a42, 0xa06e4c, 0xb08458];
const SOCKET = 0x2a1a14;

/** Paints rough rock at two scales. Returns a function that gives a pixel's depth in a crack. */
export function roughRock(
  canvas: Canvas,
  stones: Ramp,
  rows = 3,
): (x: number, y: number) => number {
  const large = cells(canvas, 4, rows);
  const small = cells(canvas, 10, rows * 3);
  const warp = noise(canvas, 12);
  const strata = noise(canvas, 48, 10, 4);
  const edges = new Float32Array(canvas.colors.length);
  cover(canvas, (x, y) => {
    const crag = large(x + warp(x, y) * 5, y + warp(x + 40, y) * 5);
    const chip = small(x + warp(x, y) * 2, y);
    edges[indexOf(canvas, x, y)] = crag.edge;
    const facet = (chip.id - 0.5) * chip.dx * 0.5 + (hash(chip.id * 999) - 0.4) * chip.dy * 0.4;
    const tone = 0.2 + crag.id * 0.45 + chip.id * 0.15 + strata(x, y) * 0.5;
    const depth = Math.min(1, 0.55 + crag.edge * 0.16) + hash(x, y) * 0.08;
    return {
      color: shade(along(stones, banded(tone, 10)), banded(depth, 16)),
      relief: Math.min(crag.edge, 7) * 0.65 + facet * 0.7 + strata(x, y) * 1.2,
    };
  });
  return (x, y) => edges[indexOf(canvas, x, y)];
}

/** Rough rock with glowing cracks. */
export function glowingRock(canvas: Canvas, stones: Ramp, rows: number): void {
  const edge = roughRock(canvas, stones, rows);
  const heat = noise(canvas, 40);
  const glow = (x: number, y: number): number => 0.5 + heat(x, y) * 0.8 - edge(x, y) * 0.26;
  tint(canvas, FIRE[2], (x, y) => (glow(x, y) + 0.35) * 0.5);
  cover(canvas, (x, y) =>
    glow(x, y) > 0.3 ? { color: along(FIRE, banded(glow(x, y), 10)), glow: true } : undefined,
  );
}

/** A skull 14 pixels wide at `size` 1. */
export function skull(canvas: Canvas, x: number, y: number, color: number, size = 1): void {
  const oval = (dx: number, dy: number, across: number, down: number) =>
    mirrored(ellipse(x - dx * size, y + dy * size, across * size, down * size), x);
  const dome = { color, base: 3, raise: 3 * size, bevel: 5 * size, round: true };
  fill(canvas, oval(0, 5.5, 4.4, 4.5), { ...dome, base: 2.5 });
  fill(canvas, oval(0, -1, 7, 6.6), dome);
  fill(canvas, oval(3, 1, 2.2, 2), { color: SOCKET, raise: -2 });
  fill(canvas, oval(0, 4, 1, 1.3), { color: SOCKET, raise: -1 });
  for (const dx of [-2.5, -0.5, 1.5]) {
    fill(canvas, box(x + dx * size, y + 6.6 * size, 1, 2.4 * size), { color: shade(color, 0.4) });
  }
}

function bone(canvas: Canvas): void {
  fill(canvas, box(0, 0, 128, 64), { color: worn(canvas, 0x3c2a20), base: 0 });
  const aged = (): number => shade(BONE, between(canvas, 0.62, 0.95));
  for (let i = 0; i < 84; i++) {
    const [x, y] = [between(canvas, 0, 128), 19 + (i % 2) * 32 + between(canvas, 0, 9)];
    const [toX, toY] = [x + between(canvas, 14, 22), y + between(canvas, -3, 3)];
    const brush = { color: aged(), base: i / 50, raise: 1.6, bevel: 2, round: true };
    fill(canvas, stroke([x, y, toX, toY], 3), brush);
    for (const dy of [-1.3, 1.3]) {
      fill(canvas, ellipse(x, y + dy, 2.1), brush);
      fill(canvas, ellipse(toX, toY + dy, 2.1), brush);
    }
  }
  for (let i = 0; i < 16; i++) {
    skull(
      canvas,
      i * 16 + (i < 8 ? 8 : 0),
      (i < 8 ? 7 : 39) + Math.round(between(canvas, -1, 1)),
      aged(),
    );
  }
  streaks(canvas, 0x4a3018, 0.6);
}

function basalt(canvas: Canvas): void {
  const pattern = courses(canvas, [22, 21, 21], canvas.width / 32, { uneven: 0.15 });
  masonry(canvas, pattern, { stones: BASALT, mortar: 0x2c181c, bevel: 3.5, rough: 0.8 });
  cracks(canvas, 5);
  streaks(canvas, 0x40181c, 0.5);
}

/** A stepped meander pattern cut into a band 16 pixels tall. */
function frieze(canvas: Canvas, top: number): void {
  fill(canvas, box(0, top, canvas.width, 16), { color: worn(canvas, 0x4c2622), base: 1 });
  const gilt = { color: worn(canvas, BRASS), base: 2.2 };
  for (let left = 0; left < canvas.width; left += 16) {
    const key = [0, 11, 3, 11, 3, 5, 13, 5, 13, 8, 8, 8, 8, 11, 16, 11];
    fill(
      canvas,
      stroke(
        key.map((value, i) => value + (i % 2 ? top : left)),
        1.9,
      ),
      gilt,
    );
  }
  for (const y of [top, top + 13]) slab(canvas, box(-2, y, canvas.width + 4, 3), SANDSTONE[2], 2);
}

function temple(canvas: Canvas): void {
  const pattern = courses(canvas, [24, 24, 16], 3, { uneven: 0.15 });
  masonry(canvas, pattern, { stones: SANDSTONE, mortar: 0x4c3024, rough: 0.7 });
  for (const top of [48, 112]) frieze(canvas, top);
  cracks(canvas, 6);
  streaks(canvas, 0x40221c, 0.55);
}

function runes(canvas: Canvas, phase: number): void {
  const style = { stones: [0x2c2834, 0x383040], mortar: SOOT, bevel: 3, rough: 0.6 };
  masonry(canvas, courses(canvas, [32], 2, { stagger: 0 }), style);
  const glyphs = [
    [10, 25, 10, 7, 21, 12, 10, 17, 22, 25],
    [16, 25, 16, 7, 16, 17, 8, 8, 16, 17, 24, 8],
    [9, 25, 22, 13, 16, 6, 10, 13, 23, 25],
    [8, 7, 8, 25, 24, 7, 24, 25, 8, 7],
  ];
  glyphs.forEach((glyph, i) => {
    const pulse = Math.abs(((phase + i / 4) % 1) - 0.5);
    const path = glyph.map((value, axis) => value + (axis % 2 ? i >> 1 : i % 2) * 32);
    lamp(canvas, stroke(path, 2.8), along(FIRE, 0.4 + pulse * 0.6), 3 + pulse * 6);
  });
}

function idol(canvas: Canvas): void {
  basalt(canvas);
  fill(canvas, box(4, 4, 56, 56), { color: worn(canvas, 0x3a2428), base: 0 });
  fill(canvas, rim(box(1, 1, 62, 62), 4), {
    color: worn(canvas, BRASS),
    base: 2,
    raise: 2,
    bevel: 2,
  });
  const carve = (
    corners: number[],
    color: number,
    base: number,
    raise: number,
    bevel = raise,
  ): void =>
    fill(canvas, mirrored(polygon(corners), 32), {
      color: worn(canvas, color),
      base,
      raise,
      bevel,
    });
  carve([25, 22, 17, 27, 10, 22, 7, 14, 11, 5, 13, 14, 18, 18, 24, 16], BONE, 2, 3);
  carve([20, 30, 9, 29, 13, 36, 21, 39], SANDSTONE[0], 1, 2);
  carve([40, 14, 24, 15, 18, 23, 17, 37, 22, 44, 24, 53, 32, 59, 40, 59], SANDSTONE[1], 2, 4, 6);
  carve([19, 23, 36, 30, 36, 34, 18, 27], SANDSTONE[2], 6, 2);
  carve([30, 30, 36, 30, 36, 42, 27, 40], SANDSTONE[2], 6, 2.5);
  carve([23, 42, 40, 46, 40, 53, 27, 52], SOCKET, 2, 0, 1);
  carve([24, 42, 28, 43, 26.5, 51], BONE, 5, 1);
  carve([29, 43.5, 32, 44, 30.5, 48], BONE, 5, 1);
  cracks(canvas, 2);
  lamp(canvas, mirrored(polygon([20, 28.5, 29, 33, 27, 35, 22, 33.5]), 32), FIRE[3], 3);
}

function flesh(canvas: Canvas): void {
  const sinews = noise(canvas, 18, 36);
  const lumps = cells(canvas, 7, 5);
  const ramp = [0x3c0c14, BLOOD, 0xa83c38, 0xc8786a];
  cover(canvas, (x, y) => {
    const swell = Math.sqrt(lumps(x + sinews(x, y) * 9, y).edge);
    const fibre = Math.abs(((sinews(x, y) * 5 + 8) % 1) - 0.5);
    return {
      color: along(ramp, banded(swell * 0.25 + fibre * 0.3, 12)),
      relief: swell * 2 + fibre,
    };
  });
  for (let vein = 0; vein < 7; vein++) {
    const [x, y] = [vein * 18, between(canvas, 0, 128)];
    const path = times(8, (i) => [x + between(canvas, -5, 5), y + i * 8]).flat();
    fill(canvas, stroke(path, 2.4), { color: 0x5c2040, raise: 1.6 });
  }
}

/** The walls of caves and temples. */
export const CAVERN_WALLS: Painters = {
  rock: () =>
    surface((canvas) => roughRock(canvas, [0x5c524e, 0x7c6c5c, 0x96826a, 0xa89a84]), LARGE),
  bone: () => surface(bone, { width: 2 }),
  hellrock: () =>
    surface((canvas) => glowingRock(canvas, [0x4a2a2c, 0x6e3a32, 0x8c5440], 3), LARGE),
  basalt: () => surface(basalt, LARGE),
  temple: () => surface(temple, LARGE),
  'trim-temple': () => surface((canvas) => frieze(canvas, 0), { height: 0.25 }),
  runes: () => surface(runes, { frames: 8, fps: 6, fullbright: true }),
  idol: () => surface(idol),
  flesh: () => surface(flesh, LARGE),
};
