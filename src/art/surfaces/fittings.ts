// Doors, switches, lifts and exits.

import type { KeyColor } from '../../engine/level/tile.ts';
import { type Canvas, fill } from '../kit/canvas.ts';
import { shade } from '../kit/color.ts';
import { letter } from '../kit/lettering.ts';
import { box, ellipse, mirrored, polygon, rim, stroke } from '../kit/shapes.ts';
import { type Painters, surface } from '../painters.ts';
import { BRASS, CAUTION, GO, IRON, KEYS, OAK, RUST, SOOT, STEEL, STOP } from '../palette.ts';
import { boards, hazard, lamp, louvres, rivets, sheets, slab, streaks, worn } from './materials.ts';

/** Each lock has a shape as well as a colour, for those who cannot tell the colours apart. */
export const KEY_EMBLEMS = {
  red: [0, -1.15, 1.1, 0.8, -1.1, 0.8],
  blue: [0, -1.15, 1, 0, 0, 1.15, -1, 0],
  yellow: [-0.8, -0.8, 0.8, -0.8, 0.8, 0.8, -0.8, 0.8],
} as const;

function door(canvas: Canvas): void {
  boards(canvas, 8, 0.58);
  streaks(canvas, OAK[0], 0.5);
  for (const y of [14, 50]) {
    const strap = [0, -3, 44, -3, 47, -6, 57, 0, 47, 6, 44, 3, 0, 3];
    slab(canvas, polygon(strap.map((value, i) => value + (i % 2) * y)), IRON, 1.5);
  }
  slab(canvas, rim(box(0, 0, 64, 64), 4), IRON);
  rivets(canvas, [9, 22, 35, 49], [14, 50]);
  slab(canvas, polygon([48, 22, 54, 29, 48, 36, 42, 29]), IRON);
  fill(canvas, rim(ellipse(48, 35, 6), 2.4), { color: BRASS, base: 4, raise: 1.5 });
  rivets(canvas, [48], [29], BRASS, 2.4);
}

function metalDoor(canvas: Canvas): void {
  sheets(canvas, 0x7c8890, [64], 1);
  for (const left of [7, 35]) {
    fill(canvas, box(left, 7, 22, 40, 3), { color: worn(canvas, 0x627078), raise: -2, bevel: 2 });
    louvres(canvas, left + 5, 12, 12, 3);
  }
  hazard(canvas, box(1, 52, 62, 9));
  slab(canvas, box(2, 29, 60, 8, 2), IRON);
  rivets(canvas, [4, 32, 60], [4, 49]);
  streaks(canvas, RUST, 0.5);
  lamp(canvas, box(24, 31, 16, 4, 2), GO, 3);
}

function lockedDoor(canvas: Canvas, key: KeyColor): void {
  sheets(canvas, 0x686c76, [32], 2);
  const enamel = shade(KEYS[key], 0.85);
  slab(canvas, stroke([6, 6, 58, 58, 32, 32, 58, 6, 6, 58], 7), IRON);
  slab(canvas, rim(box(0, 0, 64, 64), 5), IRON, 3);
  for (const left of [3, 53]) slab(canvas, box(left, 3, 8, 58, 1), enamel, 4);
  rivets(canvas, [7, 57], [8, 24, 40, 56], BRASS);
  streaks(canvas, SOOT, 0.3);
  fill(canvas, ellipse(32, 32, 18), { color: worn(canvas, BRASS), base: 3, raise: 3, bevel: 2.5 });
  fill(canvas, ellipse(32, 32, 15), { color: SOOT, raise: -2 });
  lamp(canvas, polygon(KEY_EMBLEMS[key].map((value) => 32 + value * 11.5)), KEYS[key], 4);
  fill(canvas, ellipse(32, 31, 2.6), { color: SOOT });
  fill(canvas, polygon([32, 30, 34.5, 38, 29.5, 38]), { color: SOOT });
}

function jamb(canvas: Canvas): void {
  sheets(canvas, 0x6c6e76, [32], 1);
  for (const left of [18, 38]) slab(canvas, box(left, -2, 8, 68), BRASS);
  fill(canvas, box(26, 0, 12, 64), {
    color: (_x, y) => shade(IRON, y % 4 < 2 ? 0.6 : 0.35),
    base: -1,
  });
  rivets(canvas, [8, 56], [8, 24, 40, 56], STEEL, 2);
  streaks(canvas, SOOT, 0.4);
}

function lever(canvas: Canvas, thrown: boolean): void {
  sheets(canvas, 0x6c6e76, [64], 1);
  rivets(canvas, [5, 58], [5, 58], STEEL, 2);
  hazard(canvas, box(11, 5, 42, 54, 3));
  slab(canvas, box(16, 9, 32, 46, 2), IRON, 3);
  fill(canvas, box(29, 24, 6, 27, 2), { color: SOOT, raise: -3 });
  const grip = thrown ? 49 : 26;
  const color = thrown ? GO : STOP;
  lamp(canvas, box(21, 12, 22, 7, 3), color, 6);
  fill(canvas, ellipse(32, 38, 6, 4), { color: BRASS, base: 4, raise: 2, bevel: 3 });
  fill(canvas, stroke([32, 38, 32, grip], 4), { color: 0xc4ccd4, base: 6, raise: 2, bevel: 2 });
  fill(canvas, stroke([24, grip, 40, grip], 6), {
    color: shade(color, 0.8),
    base: 7,
    raise: 3,
    bevel: 3,
    round: true,
  });
}

function exitSign(canvas: Canvas, top: number): void {
  slab(canvas, box(5, top, 54, 21, 3), STEEL, 3);
  fill(canvas, box(8, top + 3, 48, 15, 1), { color: 0x0c2c18, raise: -1.5 });
  [...'EXIT'].forEach((name, i) => {
    const left = [13, 25, 35, 44][i];
    fill(canvas, letter(name, [left, top + 6, name === 'E' ? 7 : 8, 9], 4.4), {
      color: 0x18743a,
      glow: true,
    });
    fill(canvas, letter(name, [left, top + 6, name === 'E' ? 7 : 8, 9], 2.2), {
      color: 0xc4ffcc,
      glow: true,
    });
  });
}

function exit(canvas: Canvas): void {
  sheets(canvas, IRON, [64], 1);
  hazard(canvas, rim(box(0, 0, 64, 64), 5));
  exitSign(canvas, 5);
  slab(canvas, box(15, 28, 34, 30, 4), shade(STEEL, 0.8));
  rivets(canvas, [19, 45], [32, 54], BRASS);
  fill(canvas, ellipse(32, 43, 11), { color: SOOT, raise: -1 });
  lamp(canvas, ellipse(32, 43, 9), GO, 6);
  fill(canvas, polygon([26, 41, 32, 41, 32, 37, 39, 43, 32, 49, 32, 45, 26, 45]), {
    color: 0x0c4420,
  });
}

function exitPad(canvas: Canvas, phase: number): void {
  sheets(canvas, shade(IRON, 0.8), [64], 1);
  hazard(canvas, rim(box(0, 0, 64, 64), 5));
  fill(canvas, ellipse(32, 32, 26), { color: STEEL, raise: 2, bevel: 2 });
  const color = (_x: number, _y: number, inside: number): number =>
    shade(GO, 0.25 + Math.floor(((inside / 12 + 1 - phase) % 1) * 5) * 0.22);
  fill(canvas, ellipse(32, 32, 23), { color, glow: true });
  fill(canvas, box(7, 24, 50, 16, 4), { color: 0x0c2c18, glow: true });
  [...'EXIT'].forEach((name, i) => {
    fill(canvas, letter(name, [[13, 25, 35, 44][i], 28, 7.5, 8], 2.2), {
      color: 0xc4ffcc,
      glow: true,
    });
  });
}

function lift(canvas: Canvas): void {
  sheets(canvas, STEEL, [64], 1);
  hazard(canvas, rim(box(0, 0, 64, 64), 7));
  for (let y = 11; y < 54; y += 4) fill(canvas, box(10, y, 44, 2), { raise: 0.9 });
  slab(canvas, ellipse(32, 32, 17), IRON);
  for (const arrow of [
    [36, 15, 22, 30, 36, 30],
    [36, 49, 22, 34, 36, 34],
  ]) {
    fill(canvas, mirrored(polygon(arrow), 32), { color: CAUTION, raise: 1 });
  }
  streaks(canvas, RUST, 0.35);
}

/** Plain doors, and a locked one for each key. */
export const DOORS: Painters = {
  door: () => surface(door),
  'door-metal': () => surface(metalDoor),
  'door-red': () => surface((canvas) => lockedDoor(canvas, 'red')),
  'door-blue': () => surface((canvas) => lockedDoor(canvas, 'blue')),
  'door-yellow': () => surface((canvas) => lockedDoor(canvas, 'yellow')),
};

/** Switches, the exit's wall, and the sides of a doorway. */
export const WALL_FITTINGS: Painters = {
  switch: () => surface((canvas) => lever(canvas, false)),
  'switch-on': () => surface((canvas) => lever(canvas, true)),
  exit: () => surface(exit, { fullbright: true }),
  jamb: () => surface(jamb),
};

/** The floors of a lift and of an exit. */
export const FLOOR_FITTINGS: Painters = {
  lift: () => surface(lift),
  'exit-pad': () => surface(exitPad, { frames: 6, fullbright: true }),
};
