// The materials and the signs of wear that many surfaces share.

import {
  type Brush,
  between,
  type Canvas,
  cover,
  fill,
  indexOf,
  setPixel,
  tint,
} from '../kit/canvas.ts';
import { along, banded, mix, type Ramp, shade } from '../kit/color.ts';
import { courses, hash, noise, type Pattern } from '../kit/noise.ts';
import { box, ellipse, type Shape } from '../kit/shapes.ts';
import { CAUTION, IRON, OAK, RUST, SOOT, STEEL } from '../palette.ts';

/** The look of a wall or floor of blocks. */
export interface Masonry {
  /** Each block takes a colour from along this ramp. */
  stones: Ramp;
  mortar: number;
  /** The width of a block's rounded edge, in pixels. */
  bevel?: number;
  /** 0 is polished and 1 is rough. */
  rough?: number;
  /** How much the faces of blocks tilt at random. */
  tilt?: number;
}

/** Covers the canvas in blocks of stone. */
export function masonry(canvas: Canvas, pattern: Pattern, style: Masonry): void {
  const { stones, mortar, bevel = 2.5, rough = 1, tilt = 0.05 } = style;
  const chips = noise(canvas, 6, 6, 2);
  const bumps = noise(canvas, 10, 7);
  const blotches = noise(canvas, 32, 24, 4);
  cover(canvas, (x, y) => {
    const { id, edge, dx, dy } = pattern(x, y);
    const grit = hash(x, y) - 0.5;
    const inside = edge - Math.max(0, chips(x, y) - 0.1) * 2.6 * rough;
    if (inside < 0.45) return { color: shade(mortar, 1 + grit * 0.35), relief: 0 };
    const slope = Math.min(1, inside / bevel);
    const lean = (hash(id * 999, 1) - 0.5) * dx + (hash(id * 999, 2) - 0.5) * dy;
    const face = bumps(x + id * 90, y + id * 50);
    const pit = grit > 0.48 ? -0.7 : 0;
    const strata = face * 0.9 + banded(face, 2.5) * 0.8 + pit;
    return {
      color: shade(along(stones, id), banded(1 + blotches(x, y) * 0.24 + grit * 0.08 * rough, 20)),
      relief: slope * (2 - slope) * (1 + bevel * 0.35) + lean * tilt * 2 + strata * rough * slope,
    };
  });
}

/** A colour with coarse and fine noise in it, for a brush. */
export function worn(canvas: Canvas, color: number, wear = 1): (x: number, y: number) => number {
  const mottle = noise(canvas, 12, 16, 4);
  return (x, y) =>
    shade(color, banded(1 + (mottle(x, y) * 0.24 + hash(x, y) * 0.08 - 0.04) * wear, 20));
}

/** The colour of wood whose grain runs across or down, for a brush. */
export function grain(
  canvas: Canvas,
  upright: boolean,
  tone = 0.5,
): (x: number, y: number) => number {
  const fibres = upright ? noise(canvas, 2, 28, 2) : noise(canvas, 28, 2, 2);
  const rings = upright ? noise(canvas, 9, 40, 2) : noise(canvas, 40, 9, 2);
  return (x, y) => {
    const ring = (rings(x, y) * 4 + 8) % 1;
    return along(OAK, banded(tone + fibres(x, y) * 0.24 + (ring < 0.22 ? -0.18 : ring * 0.1), 16));
  };
}

/** Covers the canvas in vertical boards, `count` of them. */
export function boards(canvas: Canvas, count: number, tone = 0.5): void {
  const wood = grain(canvas, true, tone);
  const pitch = canvas.width / count;
  for (let i = 0; i < count; i++) {
    const light = between(canvas, 0.82, 1.12);
    const color: Brush['color'] = (x, y) => shade(wood(x, y + i * 23), light);
    fill(canvas, box(i * pitch, 0, pitch, canvas.height), { color: OAK[0], base: 0 });
    fill(canvas, box(i * pitch, -2, pitch - 1, canvas.height + 4), {
      color,
      base: 0.6,
      raise: 0.7,
    });
  }
}

/** Covers the canvas in sheets of metal, `count` across and of the given heights. */
export function sheets(canvas: Canvas, color: number, heights: number[], count: number): void {
  const stones = [shade(color, 0.84), color, mix(shade(color, 1.1), RUST, 0.08)];
  const pattern = courses(canvas, heights, count, { stagger: 0 });
  masonry(canvas, pattern, {
    stones,
    mortar: shade(color, 0.35),
    bevel: 1.5,
    rough: 0.12,
    tilt: 0,
  });
  const brushing = noise(canvas, 2, 24, 2);
  tint(canvas, SOOT, (x, y) => brushing(x, y) * 0.16);
}

/** A raised slab or sheet with a bevelled edge. */
export function slab(canvas: Canvas, shape: Shape, color: number, base = 2): void {
  fill(canvas, shape, { color: worn(canvas, color), base, raise: 1.6, bevel: 1.6 });
}

/** A rivet or nail at each pair of these columns and rows, with a trickle of rust under it. */
export function rivets(
  canvas: Canvas,
  xs: number[],
  ys: number[],
  color = STEEL,
  radius = 1.5,
): void {
  for (const x of xs) {
    for (const y of ys) {
      const run = hash(x, y) * 12 - 3;
      for (let i = 0; i < run; i++) {
        const index = indexOf(canvas, x, y + 2 + i);
        canvas.colors[index] = mix(canvas.colors[index], RUST, 0.5 * (1 - i / run));
      }
      fill(canvas, ellipse(x, y, radius), { color, raise: 1.5, bevel: radius, round: true });
    }
  }
}

/** Cuts `count` cracks that wander downward. */
export function cracks(canvas: Canvas, count: number, reach = 16): void {
  for (let i = 0; i < count; i++) {
    let x = between(canvas, 0, canvas.width);
    const top = between(canvas, 0, canvas.height);
    const drift = between(canvas, -0.6, 0.6);
    for (let y = top; y < top + reach; y++) {
      x += drift + between(canvas, -0.9, 0.9);
      const index = indexOf(canvas, x, y);
      setPixel(canvas, x, y, {
        color: shade(canvas.colors[index], 0.62),
        relief: canvas.relief[index] - 0.9,
      });
    }
  }
}

/** Streaks of `color` that have run down a wall. */
export function streaks(canvas: Canvas, color: number, strength: number): void {
  const runs = noise(canvas, 4, 40, 2);
  const patches = noise(canvas, 32);
  tint(canvas, color, (x, y) => (runs(x, y) * 0.6 + patches(x, y) - 0.05) * strength);
}

/** Chipped black and yellow stripes. */
export function hazard(canvas: Canvas, shape: Shape, base = 2): void {
  const chips = noise(canvas, 5);
  const yellow = worn(canvas, CAUTION);
  const color: Brush['color'] = (x, y) => {
    if (chips(x, y) > 0.42) return IRON;
    return (x + y) & 8 ? yellow(x, y) : shade(IRON, 0.55);
  };
  fill(canvas, shape, { color, base, raise: 1 });
}

/** A recessed lamp that is nearly white in the middle, with a halo of its colour. */
export function lamp(canvas: Canvas, shape: Shape, color: number, halo = 5): void {
  tint(canvas, color, (x, y) => 0.45 * (1 + shape.inside(x + 0.5, y + 0.5) / halo));
  const ramp = [shade(color, 0.6), color, mix(color, 0xffffff, 0.7)];
  fill(canvas, shape, {
    color: (_x, _y, inside) => along(ramp, inside / 3),
    raise: -1,
    glow: true,
  });
}

/** Horizontal slats over a dark opening. */
export function louvres(
  canvas: Canvas,
  left: number,
  top: number,
  width: number,
  count: number,
): void {
  fill(canvas, box(left - 1, top - 1, width + 2, count * 4 + 1), { color: SOOT, base: -1 });
  for (let i = 0; i < count; i++) {
    const color = shade(STEEL, between(canvas, 0.7, 0.85));
    fill(canvas, box(left, top + i * 4, width, 2), { color, base: 0.5 });
  }
}
