// The walls of a foundry: riveted iron, pipes and machines.

import { type Canvas, cover, fill, setPixel, tint } from '../kit/canvas.ts';
import { along, banded, shade } from '../kit/color.ts';
import { courses, hash, noise, times } from '../kit/noise.ts';
import { box, ellipse, rim, stroke } from '../kit/shapes.ts';
import { LARGE, type Painters, surface } from '../painters.ts';
import { BRASS, CAUTION, CRIMSON, FIRE, GO, IRON, RUST, SOOT, STEEL, STOP } from '../palette.ts';
import {
  boards,
  cracks,
  grain,
  hazard,
  lamp,
  louvres,
  masonry,
  rivets,
  sheets,
  slab,
  streaks,
  worn,
} from './materials.ts';

const CASING = 0x6c7a80;
const COPPER = 0xa8643c;
const CYAN = 0x48d8e8;

function metal(canvas: Canvas): void {
  sheets(canvas, 0x7e858e, [40, 24], 4);
  for (const top of [0, 64]) {
    rivets(
      canvas,
      times(8, (i) => i * 16 + (i % 2 ? 11 : 4)),
      [top + 4, top + 35, top + 44],
    );
    slab(canvas, box(-2, top + 55, 132, 9), shade(IRON, 1.15));
    rivets(
      canvas,
      times(8, (i) => i * 16 + 8),
      [top + 59],
      STEEL,
      2,
    );
  }
  louvres(canvas, 40, 76, 16, 4);
  streaks(canvas, RUST, 0.55);
}

function rust(canvas: Canvas): void {
  const paint = worn(canvas, 0x5c7470);
  const scale = worn(canvas, RUST, 2);
  const decay = noise(canvas, 26, 44, 5);
  cover(canvas, (x, y) => {
    const eaten = decay(x, y) + Math.abs((y % 64) - 32) / 90 > 0.17;
    const rib = Math.min(2.4, Math.max(0.4, Math.abs((x % 8) - 4) * 0.8));
    return { color: (eaten ? scale : paint)(x, y), relief: rib - (eaten ? hash(x, y) * 0.6 : 0) };
  });
  for (const top of [-3, 61]) slab(canvas, box(-2, top, 132, 7), 0x6a4a38);
  rivets(
    canvas,
    times(8, (i) => i * 16 + 8),
    [0, 64],
    COPPER,
    2,
  );
  streaks(canvas, 0x3c2418, 0.6);
}

function concrete(canvas: Canvas): void {
  const style = { stones: [0x8a8880, 0x9c988c], mortar: 0x54524c, bevel: 1.5, rough: 0.4, tilt: 0 };
  masonry(canvas, courses(canvas, [32], 2), style);
  for (let i = 0; i < 16; i++) {
    const hole = ellipse(16 + (i % 4) * 32, 16 + (i >> 2) * 32, 2);
    fill(canvas, hole, { color: 0x605c56, raise: -2, bevel: 2 });
  }
  cracks(canvas, 4, 22);
  streaks(canvas, 0x403a30, 0.7);
}

/** An upright pipe from edge to edge, with a collar at `joint`. */
function pipe(canvas: Canvas, x: number, radius: number, metal: number, joint: number): void {
  const skin = worn(canvas, metal);
  const color = (u: number, y: number): number =>
    shade(skin(u, y), banded(1.3 - Math.abs(u + 0.5 - x + radius * 0.35) * (0.6 / radius), 8));
  const brush = { color, base: 1, raise: radius * 0.7, bevel: radius, round: true };
  fill(canvas, box(x - radius, -16, radius * 2, 96), brush);
  for (const top of [joint, joint + 4]) {
    fill(canvas, box(x - radius - 1, top, radius * 2 + 2, 3), { color, base: radius * 0.7 + 2.5 });
  }
}

function pipes(canvas: Canvas): void {
  sheets(canvas, shade(IRON, 0.85), [16], 1);
  pipe(canvas, 10, 8, CASING, 44);
  pipe(canvas, 24, 3, COPPER, 10);
  pipe(canvas, 32, 3, COPPER, 14);
  pipe(canvas, 44, 6, 0x66784c, 52);
  pipe(canvas, 57, 4, STEEL, 30);
  streaks(canvas, RUST, 0.5);
  const wheel = { color: worn(canvas, CRIMSON), base: 8, raise: 1.5 };
  fill(canvas, stroke([38, 24, 50, 24, 44, 24, 44, 18, 44, 30], 2), wheel);
  fill(canvas, rim(ellipse(44, 24, 8.5), 2.6), wheel);
  fill(canvas, ellipse(10, 20, 6), { color: BRASS, base: 7, raise: 2 });
  fill(canvas, ellipse(10, 20, 4.2), { color: 0xe0dcc4, base: 8.5 });
  fill(canvas, stroke([9.5, 20.5, 12.5, 17.5], 1), { color: CRIMSON });
}

function tech(canvas: Canvas): void {
  sheets(canvas, shade(CASING, 0.8), [8, 46, 10], 2);
  slab(canvas, box(4, 11, 34, 40, 3), CASING);
  louvres(canvas, 10, 28, 22, 5);
  fill(canvas, box(44, 11, 16, 40), { color: SOOT, base: -1 });
  [COPPER, CASING, CRIMSON, CAUTION].forEach((color, i) => {
    const cable = stroke([46 + i * 4, 12, 46 + i * 4, 24, 58 - i * 4, 38, 58 - i * 4, 50], 3);
    fill(canvas, cable, { color: shade(color, 0.85), base: i * 0.4, raise: 1.2, bevel: 1.5 });
  });
  for (const top of [13, 45]) slab(canvas, box(43, top, 18, 4), IRON);
  slab(canvas, box(68, 11, 56, 18, 3), CASING);
  for (const left of [68, 87, 106]) {
    slab(canvas, box(left, 32, 18, 19, 2), shade(CASING, 0.92));
    fill(canvas, box(left + 5, 36, 8, 2), { color: SOOT, raise: -1 });
    fill(canvas, box(left + 3, 44, 5, 3), { color: left === 87 ? CAUTION : STEEL });
  }
  rivets(
    canvas,
    times(8, (i) => i * 16 + 8),
    [4, 59],
  );
  streaks(canvas, 0x34302c, 0.45);
  lamp(canvas, box(74, 18, 44, 4, 2), CYAN);
  for (const [i, color] of [GO, GO, CAUTION, STOP].entries())
    lamp(canvas, box(10 + i * 6, 17, 4, 4), color, 2);
}

function computer(canvas: Canvas, phase: number): void {
  const frame = phase * 4;
  sheets(canvas, 0x3e464e, [34, 20, 10], 1);
  for (const screen of [box(4, 5, 34, 24, 3), box(42, 5, 18, 24, 2)]) {
    fill(canvas, screen, { color: (_x, y) => (y % 2 ? 0x0a2018 : 0x0e2c20), raise: -2 });
  }
  const wave = (x: number): number => 17 + (hash(((x >> 1) + frame * 4) % 16) - 0.5) * 16;
  const trace = times(15, (i) => [7 + i * 2, wave(i * 2)]).flat();
  fill(canvas, stroke(trace, 3), { color: 0x145c30, glow: true });
  fill(canvas, stroke(trace, 1.1), { color: GO, glow: true });
  for (let line = 0; line < 7; line++) {
    const row = (line + frame) % 4;
    for (let x = 0; x < 6 + hash(row) * 9; x++) {
      if (hash(x, row) > 0.25)
        setPixel(canvas, 44 + x, 8 + line * 3, { color: CAUTION, glow: true });
    }
  }
  for (let i = 0; i < 27; i++) {
    const color = shade(
      [STOP, GO, CAUTION, CYAN][Math.floor(hash(i) * 4)],
      hash(i, frame) > 0.5 ? 1 : 0.28,
    );
    fill(canvas, box(6 + (i % 9) * 6, 38 + Math.floor(i / 9) * 5, 4, 2), {
      color,
      raise: 1,
      glow: true,
    });
  }
  louvres(canvas, 6, 56, 52, 1);
}

function lightPanel(canvas: Canvas): void {
  sheets(canvas, IRON, [64], 1);
  rivets(canvas, [4, 59], [5, 32, 58]);
  for (const left of [12, 36]) {
    slab(canvas, box(left - 3, 3, 22, 58, 4), CASING);
    lamp(canvas, box(left + 1, 8, 14, 48, 4), 0xffe8b0, 7);
    for (let y = 15; y < 52; y += 8)
      fill(canvas, box(left + 1, y, 14, 1), { color: 0xc8a870, glow: true });
  }
}

function vent(canvas: Canvas, phase: number): void {
  sheets(canvas, CASING, [64], 1);
  rivets(canvas, [6, 57], [6, 57], STEEL, 2);
  streaks(canvas, RUST, 0.6);
  const blades = (x: number, y: number): number => {
    const [dx, dy] = [x - 31.5, y - 31.5];
    const quarter = Math.abs(dx * dy > 0 ? dy : dx) / (Math.abs(dx) + Math.abs(dy));
    const sweep = (quarter + phase) % 1;
    return sweep < 0.6 ? shade(STEEL, banded(0.45 + sweep * 0.8, 10)) : SOOT;
  };
  fill(canvas, ellipse(32, 32, 25), { color: blades, base: -1 });
  fill(canvas, rim(ellipse(32, 32, 27), 4), {
    color: worn(canvas, IRON),
    base: 2,
    raise: 2,
    bevel: 2,
  });
  fill(canvas, stroke([8, 32, 56, 32, 32, 32, 32, 8, 32, 56], 2), { color: IRON, base: 2 });
  fill(canvas, ellipse(32, 32, 6), { color: BRASS, base: 2, raise: 4, bevel: 6, round: true });
}

function furnace(canvas: Canvas, phase: number): void {
  const style = { stones: [0x3a2c2a, 0x52382e], mortar: SOOT, bevel: 1.4, rough: 0.6 };
  masonry(canvas, courses(canvas, [8], 4), style);
  slab(canvas, box(5, 10, 54, 48, 10), shade(IRON, 0.8));
  rivets(canvas, [8.5, 55.5], [22, 34, 46], IRON);
  const mouth = box(12, 17, 40, 35, 8);
  tint(canvas, FIRE[2], (x, y) => 0.4 + mouth.inside(x, y) / 30);
  const flames = noise(canvas, 7, 16);
  const color = (x: number, y: number): number =>
    along(FIRE, banded((y - 12) / 46 + flames(x, y + phase * 64) * 0.5, 12));
  fill(canvas, mouth, { color, base: 0, glow: true });
  for (let x = 18; x < 48; x += 8)
    fill(canvas, box(x + 0.5, 16, 3, 37), { color: 0x40241c, base: 2, raise: 1 });
}

function crate(canvas: Canvas): void {
  boards(canvas, 6, 0.7);
  const batten = { color: grain(canvas, false, 0.8), base: 2, raise: 1.2 };
  fill(canvas, stroke([6, 58, 58, 6], 9), batten);
  fill(canvas, rim(box(0, 0, 64, 64), 8), { ...batten, base: 3 });
  for (const x of [0, 53]) for (const y of [0, 53]) slab(canvas, box(x, y, 11, 11, 1), IRON, 4);
  rivets(canvas, [5.5, 58.5], [5.5, 58.5]);
}

function trim(canvas: Canvas): void {
  sheets(canvas, IRON, [16], 2);
  slab(canvas, box(-2, 0, 68, 4), STEEL);
  rivets(canvas, [6, 26, 38, 58], [10]);
  for (const left of [11, 43]) lamp(canvas, box(left, 8, 10, 3), CAUTION, 3);
}

/** Walls of metal and machinery. */
export const FOUNDRY_WALLS: Painters = {
  metal: () => surface(metal, LARGE),
  tech: () => surface(tech, { width: 2 }),
  rust: () => surface(rust, LARGE),
  concrete: () => surface(concrete, LARGE),
  pipes: () => surface(pipes),
  computer: () => surface(computer, { frames: 4, fps: 4, fullbright: true }),
  'light-panel': () => surface(lightPanel, { fullbright: true }),
  vent: () => surface(vent, { frames: 4, fps: 12 }),
  furnace: () => surface(furnace, { frames: 8, fps: 10, fullbright: true }),
  crate: () => surface(crate),
  'trim-metal': () => surface(trim, { height: 0.25 }),
  hazard: () => surface((canvas) => hazard(canvas, box(-2, 0, 68, 16)), { height: 0.25 }),
};
