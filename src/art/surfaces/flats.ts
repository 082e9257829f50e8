// Floors and ceilings.

import { between, type Canvas, cover, fill, setPixel, tint } from '../kit/canvas.ts';
import { along, banded, shade } from '../kit/color.ts';
import { cells, courses, hash, noise } from '../kit/noise.ts';
import { box, ellipse, polygon, rim, stroke } from '../kit/shapes.ts';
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
  RUST,
  SOOT,
  STEEL,
} from '../palette.ts';
import { glowingRock, roughRock } from './cavern.ts';
import { boards, cracks, grain, lamp, masonry, rivets, sheets, slab, worn } from './materials.ts';

const EARTH = [0x54402e, 0x70563a, 0x8c7050];

function stains(canvas: Canvas, color: number, strength: number): void {
  const patches = noise(canvas, 32, 32, 4);
  tint(canvas, color, (x, y) => patches(x, y) * strength);
}

function flagstones(canvas: Canvas): void {
  const stones = [0x74726e, 0x88827a, 0x928876, 0x7e8280];
  const pattern = courses(canvas, [28, 36, 24, 40], 4, { uneven: 0.22, stagger: 0.4 });
  masonry(canvas, pattern, { stones, mortar: 0x464036, bevel: 2, rough: 0.65, tilt: 0.02 });
  cracks(canvas, 6, 18);
  stains(canvas, 0x4c4a34, 0.5);
}

function cobbles(canvas: Canvas): void {
  const stones = [0x686a72, 0x848078, 0x988a76, 0x7c7068];
  masonry(canvas, cells(canvas, 10), { stones, mortar: 0x48402e, bevel: 4, rough: 0.35 });
  stains(canvas, MOSS, 0.5);
}

function planks(canvas: Canvas): void {
  boards(canvas, 8, 0.55);
  for (let i = 0; i < 8; i++) {
    const joint = (i * 53 + 9) % 128;
    fill(canvas, box(i * 8, joint, 8, 1), { color: OAK[0], base: 0 });
    rivets(canvas, [i * 8 + 1.5, i * 8 + 5.5], [joint - 2.5, joint + 3.5], IRON, 0.8);
  }
  stains(canvas, OAK[0], 0.4);
}

function beams(canvas: Canvas): void {
  boards(canvas, 8, 0.5);
  const beam = { color: grain(canvas, false, 0.28), base: 2, raise: 3, bevel: 2.5 };
  tint(canvas, SOOT, (_x, y) => 0.55 - Math.abs(y - 32) / 40);
  fill(canvas, box(-4, 24, 72, 16), beam);
  slab(canvas, box(28, 23, 8, 18), IRON, 5);
  rivets(canvas, [32], [28, 36]);
}

function dirt(canvas: Canvas): void {
  const clods = noise(canvas, 7);
  const damp = noise(canvas, 36, 36, 4);
  cover(canvas, (x, y) => ({
    color: along(EARTH, banded(0.45 + damp(x, y) * 0.6 + hash(x, y) * 0.2, 10)),
    relief: clods(x, y) * 1.3,
  }));
  for (let i = 0; i < 70; i++) {
    const size = between(canvas, 1, i < 12 ? 3.6 : 1.8);
    const pebble = ellipse(between(canvas, 0, 128), between(canvas, 0, 128), size * 1.25, size);
    const color = shade(LIMESTONE, between(canvas, 0.7, 1));
    fill(canvas, pebble, { color, raise: size * 0.8, bevel: size, round: true });
  }
}

function grass(canvas: Canvas): void {
  const lush = noise(canvas, 30);
  cover(canvas, (x, y) => ({ color: lush(x, y) < -0.3 ? EARTH[0] : LEAVES[1] }));
  for (let i = 0; i < 4200; i++) {
    const [x, y] = [between(canvas, 0, 128), between(canvas, 0, 128)];
    const [lean, tone] = [
      between(canvas, -0.7, 0.7),
      between(canvas, 0.1, 0.45) + lush(x, y) * 0.3,
    ];
    for (let step = 0; step < 4; step++) {
      setPixel(canvas, x + lean * step, y - step, {
        color: along(LEAVES, banded(tone + step * 0.12, 9)),
        relief: step * 0.2,
      });
    }
    if (i > 4180) setPixel(canvas, x, y - 4, { color: i % 2 ? BONE : GOLD });
  }
}

function grate(canvas: Canvas): void {
  const below = noise(canvas, 24);
  cover(canvas, (x, y) => ({ color: along([SOOT, 0x443028], 0.5 + below(x, y)), relief: 0 }));
  const bar = { color: worn(canvas, STEEL), base: 1.5, raise: 0.6 };
  for (let at = 3; at < 64; at += 8) fill(canvas, box(0, at, 64, 2), { ...bar, base: 1 });
  for (let at = 2.5; at < 64; at += 8) fill(canvas, box(at, 0, 3, 64), bar);
  slab(canvas, rim(box(0, 0, 64, 64), 5), shade(STEEL, 0.8));
  rivets(canvas, [2.5, 61.5], [2.5, 32, 61.5]);
  stains(canvas, RUST, 0.8);
}

function plate(canvas: Canvas): void {
  sheets(canvas, 0x767c84, [64], 2);
  for (let i = 0; i < 256; i++) {
    const [column, row] = [i % 16, i >> 4];
    if (column % 8 === 7 || row % 8 === 7) continue;
    const [x, y, lean] = [column * 8 + 7.5, row * 8 + 7.5, (column + row) % 2 ? 1.6 : -1.6];
    fill(canvas, stroke([x - 1.6, y - lean, x + 1.6, y + lean], 1.8), { raise: 1.1, bevel: 0.6 });
  }
  rivets(canvas, [3, 60, 67, 124], [3, 60, 67, 124]);
  stains(canvas, RUST, 0.6);
  stains(canvas, SOOT, 0.35);
}

function tiles(canvas: Canvas): void {
  const grid = courses(canvas, [32], 4, { stagger: 0 });
  const chequer = (x: number, y: number) => ({
    ...grid(x, y),
    id: ((x ^ y) & 32 ? 0 : 0.9) + grid(x, y).id * 0.1,
  });
  masonry(canvas, chequer, {
    stones: [0x485456, 0xb8ae98],
    mortar: 0x3a3630,
    bevel: 1.4,
    rough: 0.2,
    tilt: 0,
  });
  const veins = noise(canvas, 28, 28, 4);
  tint(canvas, 0x848478, (x, y) => 0.5 - Math.abs(veins(x + (y & 96), y + (x & 96))) * 14);
  cracks(canvas, 3);
}

/** A square that stands on its corner. */
function diamond(x: number, y: number, reach: number) {
  return polygon([x - reach, y, x, y - reach, x + reach, y, x, y + reach]);
}

function carpet(canvas: Canvas): void {
  fill(canvas, box(0, 0, 64, 64), { color: CRIMSON });
  const thread = { color: shade(BRASS, 1.05) };
  fill(canvas, rim(diamond(32, 32, 32), 1.5), thread);
  fill(canvas, rim(diamond(32, 32, 26), 3), { color: shade(CRIMSON, 0.65) });
  for (const at of [0, 32]) {
    fill(canvas, diamond(at, at, 14), { color: at ? 0x283456 : shade(CRIMSON, 0.65) });
    for (const [dx, dy] of [
      [5, 0],
      [-5, 0],
      [0, 5],
      [0, -5],
    ])
      fill(canvas, diamond(at + dx, at + dy, 3.6), thread);
  }
  tint(canvas, SOOT, (x, y) => ((x + y) % 2) * 0.09 + hash(x, y) * 0.1);
  stains(canvas, 0x502820, 0.4);
}

function mosaic(canvas: Canvas): void {
  const figure = [
    [ellipse(32, 32, 6), GOLD],
    [diamond(32, 32, 22), 0xa0402c],
    [box(16, 16, 32, 32), BRASS],
    [ellipse(32, 32, 26), 0x34607c],
    [ellipse(32, 32, 30), 0x3c3c48],
    [box(0, 0, 64, 64), 0xb0a488],
  ] as const;
  cover(canvas, (x, y) => {
    const [u, v] = [(x & ~3) + 2, (y & ~3) + 2];
    const color = figure.find(([shape]) => shape.inside(u, v) > 0)?.[1] ?? SOOT;
    const grout = x % 4 === 3 || y % 4 === 3;
    return { color: shade(color, grout ? 0.7 : 0.9 + hash(u, v) * 0.25), relief: grout ? 0 : 0.5 };
  });
}

function coffers(canvas: Canvas): void {
  const color = worn(canvas, LIMESTONE);
  fill(canvas, box(0, 0, 64, 64), { color, base: 6 });
  fill(canvas, box(6, 6, 52, 52), { raise: -3, bevel: 3 });
  fill(canvas, box(13, 13, 38, 38), { color: worn(canvas, 0x3c4c6c), raise: -3, bevel: 3 });
  const gilt = { color: worn(canvas, BRASS), base: 0, raise: 3, bevel: 4 };
  fill(canvas, box(25, 25, 14, 14), gilt);
  fill(canvas, diamond(32, 32, 13), { ...gilt, base: 1 });
  rivets(canvas, [0], [0], BRASS, 3.5);
}

function ceilingLight(canvas: Canvas): void {
  sheets(canvas, IRON, [64], 1);
  rivets(canvas, [5, 58], [5, 58]);
  slab(canvas, box(10, 10, 44, 44, 5), STEEL);
  for (let i = 0; i < 4; i++)
    lamp(canvas, box(15 + (i % 2) * 18, 15 + (i >> 1) * 18, 16, 16, 2), 0xffecc0, 8);
}

function sigil(canvas: Canvas, phase: number): void {
  const style = { stones: [0x302a36, 0x403644], mortar: SOOT, rough: 0.5 };
  masonry(canvas, courses(canvas, [32], 2, { stagger: 0 }), style);
  const color = along(FIRE, 0.42 + Math.abs(phase - 0.5) * 0.4);
  lamp(canvas, rim(ellipse(32, 32, 29), 2.6), color, 4);
  lamp(canvas, stroke([32, 5, 48, 54, 6, 24, 58, 24, 16, 54, 32, 5], 2.2), color, 4);
}

function panels(canvas: Canvas): void {
  sheets(canvas, 0x6a7076, [32], 2);
  for (const x of [0, 32])
    for (const y of [0, 32]) fill(canvas, box(x + 6, y + 6, 19, 19, 2), { raise: -1.5, bevel: 2 });
  rivets(canvas, [3, 28, 35, 60], [3, 28, 35, 60], STEEL, 1.2);
  stains(canvas, RUST, 0.4);
}

/** Floors and ceilings. */
export const FLATS: Painters = {
  flagstones: () => surface(flagstones, LARGE),
  planks: () => surface(planks, { height: 2 }),
  dirt: () => surface(dirt, LARGE),
  grass: () => surface(grass, LARGE),
  grate: () => surface(grate),
  tiles: () => surface(tiles, LARGE),
  cobbles: () => surface(cobbles, LARGE),
  carpet: () => surface(carpet),
  mosaic: () => surface(mosaic),
  beams: () => surface(beams),
  coffers: () => surface(coffers),
  plate: () => surface(plate, LARGE),
  panels: () => surface(panels),
  'ceiling-light': () => surface(ceilingLight, { fullbright: true }),
  bedrock: () => surface((canvas) => roughRock(canvas, [0x54484a, 0x6c5c56, 0x847464], 4), LARGE),
  embers: () => surface((canvas) => glowingRock(canvas, [0x383034, 0x54443e, 0x6a564a], 4), LARGE),
  sigil: () => surface(sigil, { frames: 6, fps: 6, fullbright: true }),
};
