// The walls of a castle: stone, brick, timber and banners.

import { between, type Canvas, cover, fill, indexOf, setPixel, tint } from '../kit/canvas.ts';
import { along, banded, mix, shade } from '../kit/color.ts';
import { cells, courses, hash, noise } from '../kit/noise.ts';
import { arch, box, ellipse, mirrored, polygon, rim, stroke } from '../kit/shapes.ts';
import { LARGE, type Painters, surface } from '../painters.ts';
import {
  BONE,
  BRASS,
  CRIMSON,
  FIRE,
  GOLD,
  IRON,
  LEAVES,
  LIMESTONE,
  MOSS,
  OAK,
  SOOT,
} from '../palette.ts';
import { boards, cracks, grain, masonry, rivets, slab, streaks, worn } from './materials.ts';

const ASHLAR = [0x77767a, 0x8c8884, 0x9a9284, 0x868a88, 0xa89a84];
const MORTAR = 0x4a443e;
const BOOKS = [0x8a2a26, 0x2e5a44, 0x34487a, 0x8a6a34, 0x5a3050, 0x6a4228, 0xb0a078];

function stone(canvas: Canvas): void {
  const pattern = courses(canvas, [16, 18, 14, 16], canvas.width / 32, { uneven: 0.2 });
  masonry(canvas, pattern, { stones: ASHLAR, mortar: MORTAR, rough: 0.85 });
  cracks(canvas, canvas.width / 32, 12);
  streaks(canvas, 0x3c3a34, 0.4);
}

function brick(canvas: Canvas): void {
  const stones = [0x64382e, 0x8e4632, 0x9c5238, 0x94503c, 0xb06c46];
  const pattern = courses(canvas, [8], 7, { uneven: 0.06 });
  masonry(canvas, pattern, { stones, mortar: 0x6e6254, bevel: 1.4, rough: 0.6 });
  streaks(canvas, 0x30201e, 0.5);
  const salt = noise(canvas, 40, 24, 5);
  tint(canvas, 0xc0ac94, (x, y) => (salt(x, y) - 0.25) * 0.8);
}

function moss(canvas: Canvas): void {
  const stones = [0x666c68, 0x7c8078, 0x8e8c7c, 0x74807c];
  masonry(canvas, cells(canvas, 6, 9), { stones, mortar: 0x34382a, bevel: 4, rough: 0.7 });
  const patches = noise(canvas, 28, 40, 4);
  const tufts = noise(canvas, 2, 3, 1);
  cover(canvas, (x, y) => {
    const relief = canvas.relief[indexOf(canvas, x, y)];
    const growth = patches(x, y) + tufts(x, y) * 0.16 - relief * 0.13 + 0.12;
    if (growth < 0) return;
    const color = along(LEAVES, banded(0.3 + growth * 0.5 + tufts(x, y) * 0.2, 8));
    return { color, relief: relief * 0.7 + 0.9 + tufts(x, y) * 0.4 };
  });
  tint(canvas, MOSS, (x, y) => patches(x, y) * 0.4 + 0.1);
}

function ivy(canvas: Canvas): void {
  stone(canvas);
  for (let vine = 0; vine < 9; vine++) {
    let x = vine * 14 + between(canvas, 0, 10);
    const top = between(canvas, 0, 128);
    for (let y = top; y < top + 84; y += 2) {
      const next = x + between(canvas, -2, 2);
      fill(canvas, stroke([x, y, next, y + 2], 1.4), { color: OAK[0], base: 3.5 });
      x = next;
      const [u, v] = [x + between(canvas, -7, 7), y - between(canvas, 0, 4)];
      const leaf = polygon([u - 3.2, v - 1.5, u, v - 2.6, u + 3.2, v - 1.5, u, v + 4]);
      const lift = between(canvas, 0, 1);
      fill(canvas, leaf, {
        color: along(LEAVES, 0.25 + lift * 0.6),
        base: 3 + lift * 2,
        raise: 0.8,
      });
    }
  }
}

function wood(canvas: Canvas): void {
  boards(canvas, 10);
  const beam = grain(canvas, false, 0.28);
  for (const top of [0, 54]) {
    fill(canvas, box(-2, top, 132, top ? 10 : 7), { color: beam, base: 2, raise: 1.5, bevel: 1.5 });
  }
  rivets(canvas, [6, 32, 58, 83, 109], [3.5, 59], IRON);
  streaks(canvas, OAK[0], 0.4);
}

function timber(canvas: Canvas): void {
  const lumps = noise(canvas, 10);
  const plaster = worn(canvas, 0xc4b496, 0.5);
  cover(canvas, (x, y) => ({ color: plaster(x, y), relief: lumps(x, y) * 0.7 }));
  cracks(canvas, 4);
  streaks(canvas, 0x6e5a3e, 0.5);
  const post = { color: grain(canvas, true, 0.2), base: 1, raise: 1.6, bevel: 1.5 };
  fill(canvas, mirrored(stroke([6, 58, 58, 6], 6), 64), post);
  for (const left of [-4, 60]) fill(canvas, box(left, -2, 8, 68), { ...post, base: 2 });
  fill(canvas, box(-2, -4, 132, 9), { ...post, color: grain(canvas, false, 0.2), base: 3 });
  rivets(canvas, [0, 64], [1], IRON);
}

function marble(canvas: Canvas): void {
  const swirl = noise(canvas, 32, 32, 4);
  const veined = (body: number, vein: number) => (x: number, y: number) => {
    const band = Math.abs((((x + y) / 32 + swirl(x, y) * 1.3 + 4) % 1) - 0.5);
    return mix(shade(body, banded(1.12 - band * 0.5, 16)), vein, banded(0.6 - band * 9, 5));
  };
  const pale = veined(0xb8b4a4, 0x7c8078);
  fill(canvas, box(0, 0, 128, 64), { color: pale, base: 2 });
  for (const left of [0, 64]) {
    const panel = box(left + 8, 10, 48, 40, 3);
    fill(canvas, panel, { color: veined(0x3e6a58, 0xa4c4a8), base: 0, raise: 1.5, bevel: 6 });
    fill(canvas, rim(panel, 2), { color: worn(canvas, BRASS), base: 1.5, raise: 1 });
    fill(canvas, box(left - 1, 5, 1, 50), { color: MORTAR, base: 1 });
  }
  fill(canvas, box(-4, -8, 136, 13), { color: pale, base: 2, raise: 2.5, bevel: 3, round: true });
  fill(canvas, box(-4, 63, 136, 1), { color: MORTAR, base: 3 });
}

function column(canvas: Canvas): void {
  const color = worn(canvas, 0xaca490);
  fill(canvas, box(0, -8, 64, 80), { color, base: 0, raise: 4, bevel: 4 });
  for (let x = 12; x < 56; x += 10) {
    fill(canvas, box(x - 3.5, -8, 7, 80), { base: 4, raise: -3.5, bevel: 3.5, round: true });
  }
  cracks(canvas, 2);
  streaks(canvas, MORTAR, 0.4);
}

function trim(canvas: Canvas): void {
  fill(canvas, box(0, 0, 64, 16), { color: worn(canvas, shade(LIMESTONE, 0.75)), base: 0 });
  for (let x = 1; x < 64; x += 8) slab(canvas, box(x, 4, 6, 8), LIMESTONE, 0.5);
  slab(canvas, box(-2, 0, 68, 5), shade(LIMESTONE, 1.15), 2.5);
  slab(canvas, box(-2, 13, 68, 3), LIMESTONE, 0.5);
}

function banner(canvas: Canvas, dye: number): void {
  stone(canvas);
  const cloth = polygon([14, 6, 50, 6, 50, 50, 32, 61, 14, 50]);
  const weave = worn(canvas, dye, 0.6);
  const thread = { color: worn(canvas, GOLD) };
  fill(canvas, cloth, {
    color: (x, y, inside) => (inside > 2 && inside < 3.6 ? thread.color : weave)(x, y),
  });
  // A crown above a sword.
  fill(canvas, mirrored(polygon([23, 14, 28, 19, 32, 12, 32, 24, 25, 24]), 32), thread);
  fill(canvas, polygon([30, 33, 34, 33, 34, 48, 32, 53, 30, 48]), { color: BONE });
  fill(canvas, stroke([26, 32, 38, 32, 32, 32, 32, 27], 2), thread);
  const folds = noise(canvas, 6, 64, 1);
  cover(canvas, (x, y) =>
    cloth.inside(x + 0.5, y + 0.5) > 0 ? { relief: 6 + folds(x, y) * 2 } : undefined,
  );
  fill(canvas, stroke([10, 6, 54, 6], 3), { color: IRON, base: 7, raise: 1.5 });
  rivets(canvas, [9, 55], [6], BRASS, 2.6);
}

function leadedWindow(canvas: Canvas): void {
  stone(canvas);
  const voussoirs = worn(canvas, 0xb0a690);
  fill(canvas, arch(32, 2, 36, 54), { color: voussoirs, base: 3, raise: 2, bevel: 2 });
  const opening = arch(32, 9, 24, 52);
  const color = (x: number, y: number, inside: number): number => {
    const lead = (x + y) % 8 === 0 || (x - y + 65) % 8 === 0 || x === 31 || x === 32 || inside < 1;
    const pane = hash((x + y) >> 3, (x - y + 65) >> 3);
    return lead ? 0x2c1c14 : along(FIRE, 0.42 + y / 190 + pane * 0.16);
  };
  fill(canvas, opening, { color, base: 0, glow: true });
  slab(canvas, box(11, 52, 42, 5), 0xb0a690, 5);
}

function bookshelf(canvas: Canvas): void {
  fill(canvas, box(0, 0, 128, 64), { color: shade(OAK[0], 0.5), base: 0 });
  for (const floor of [20, 40, 60]) {
    for (let x = 3; x < 124; ) {
      const width = Math.floor(between(canvas, 3, 6));
      const height = Math.floor(between(canvas, 10, 16));
      const color = shade(BOOKS[Math.floor(between(canvas, 0, 7))], between(canvas, 0.85, 1.2));
      if (between(canvas, 0, 1) > 0.12) {
        fill(canvas, box(x, floor - height, width, height + 2), {
          color,
          base: 1,
          raise: 1.8,
          bevel: 2,
        });
        for (const y of [floor - height + 2, floor - 3]) {
          fill(canvas, box(x, y, width, 1), { color: mix(color, GOLD, 0.6) });
        }
        if (width > 3) setPixel(canvas, x + 1, floor - height + 5, { color: BONE });
      }
      x += width;
    }
  }
  const frame = { color: grain(canvas, false), base: 3.5, raise: 1 };
  for (const top of [20, 40, 60]) fill(canvas, box(-2, top, 132, top < 60 ? 3 : 7), frame);
  for (const left of [-3, 61])
    fill(canvas, box(left, -2, 6, 68), { ...frame, color: grain(canvas, true), base: 4 });
}

function cracked(canvas: Canvas): void {
  stone(canvas);
  for (const left of [0, 64]) {
    for (const top of [0, 64]) {
      const path = [30, 4, 34, 14, 27, 24, 33, 33, 44, 39, 33, 33, 28, 45, 32, 58];
      const moved = path.map((value, i) => value + (i % 2 ? top : left));
      fill(canvas, stroke(moved, 1.7), { color: mix(SOOT, MORTAR, 0.4), raise: -2.5 });
      fill(canvas, ellipse(left + 32, top + 33, 3, 2), { color: SOOT, raise: -2 });
    }
  }
}

/** The walls of a castle. */
export const CASTLE_WALLS: Painters = {
  stone: () => surface(stone, LARGE),
  brick: () => surface(brick, LARGE),
  moss: () => surface(moss, LARGE),
  wood: () => surface(wood, { width: 2 }),
  marble: () => surface(marble, { width: 2 }),
  ivy: () => surface(ivy, LARGE),
  'stone-cracked': () => surface(cracked, LARGE),
  timber: () => surface(timber, { width: 2 }),
  column: () => surface(column),
  'trim-stone': () => surface(trim, { height: 0.25 }),
  'banner-red': () => surface((canvas) => banner(canvas, CRIMSON)),
  'banner-blue': () => surface((canvas) => banner(canvas, 0x2c4690)),
  window: () => surface(leadedWindow),
  bookshelf: () => surface(bookshelf, { width: 2 }),
};
