// Writes the app's icons to public/icons: npm run icons
// The picture is the logo's B at the end of a corridor. It fills its square, and the letter stays
// in the middle, so that a launcher may crop it to any shape.

import { mkdirSync, writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { along, mix } from '../src/art/kit/color.ts';
import { times } from '../src/art/kit/noise.ts';
import { holds, polygon } from '../src/art/kit/shapes.ts';
import { FIRE, SOOT } from '../src/art/palette.ts';
import { outlinesOf } from '../src/art/sprites/logo.ts';

/**
 * Polygons on a square 64 wide, filled by the even-odd rule in horizontal bands of these colours.
 */
interface Layer {
  rings: number[][];
  bands: number[];
}

const FOLDER = new URL('../public/icons/', import.meta.url);
const SAMPLES = 3;

const letter = (drop: number): number[][] =>
  outlinesOf('B').map((ring) =>
    ring.map((value, i) => (i % 2 ? 11 + value * 2.875 + drop : 18.5 + value * 3.375 + drop / 2)),
  );
const walls = times(4, (i): Layer => {
  const [near, far] = [i * 6, i * 6 + 5.25];
  const left = [near, near * 0.8, far, far * 0.8, far, 64 - far * 0.8, near, 64 - near * 0.8];
  const right = left.map((value, j) => (j % 2 ? value : 64 - value));
  return { rings: [left, right], bands: [mix(FIRE[1], SOOT, 0.25 + i * 0.2)] };
});
const layers: Layer[] = [
  { rings: [[0, 0, 64, 0, 64, 64, 0, 64]], bands: [SOOT] },
  ...walls,
  { rings: letter(2.5), bands: [FIRE[1]] },
  { rings: letter(0), bands: times(7, (i) => along(FIRE, 0.95 - i * 0.085)) },
];

function svg(): string {
  const hex = (color: number): string => `#${color.toString(16).padStart(6, '0')}`;
  const paths = layers.map(({ rings, bands }, layer) => {
    const d = rings.map((ring) => `M${ring.map((value) => +value.toFixed(3)).join(' ')}z`).join('');
    if (bands.length === 1) return `<path d="${d}" fill="${hex(bands[0])}"/>`;
    const stops = bands.flatMap((color, i) =>
      [i, i + 1].map(
        (edge) =>
          `<stop offset="${+(edge / bands.length).toFixed(4)}" stop-color="${hex(color)}"/>`,
      ),
    );
    const gradient = `<linearGradient id="b${layer}" x2="0" y2="1">${stops.join('')}</linearGradient>`;
    return `${gradient}\n<path d="${d}" fill="url(#b${layer})"/>`;
  });
  const open = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" fill-rule="evenodd">';
  return [open, '<title>Bandcast</title>', ...paths, '</svg>', ''].join('\n');
}

const topmostFirst = layers
  .map(({ rings, bands }) => ({ shapes: rings.map(polygon), bands }))
  .reverse();

function colorAt(x: number, y: number): number {
  for (const { shapes, bands } of topmostFirst) {
    if (shapes.filter((shape) => holds(shape, x, y)).length % 2 === 0) continue;
    const [, top, , bottom] = shapes[0].bounds;
    return bands[Math.floor(((y - top) / (bottom - top)) * bands.length)];
  }
  return SOOT;
}

function png(side: number): Uint8Array {
  const sums = new Float32Array(side * side * 3);
  const fine = side * SAMPLES;
  for (let y = 0; y < fine; y++) {
    for (let x = 0; x < fine; x++) {
      const color = colorAt(((x + 0.5) * 64) / fine, ((y + 0.5) * 64) / fine);
      const at = (Math.floor(y / SAMPLES) * side + Math.floor(x / SAMPLES)) * 3;
      for (let i = 0; i < 3; i++) sums[at + i] += (color >> (16 - i * 8)) & 255;
    }
  }
  const data = Uint8Array.from(sums, (sum) => sum / SAMPLES ** 2);
  return encode({ width: side, height: side, data, channels: 3 }, { zlib: { level: 9 } });
}

mkdirSync(FOLDER, { recursive: true });
writeFileSync(new URL('icon.svg', FOLDER), svg());
for (const side of [192, 512]) writeFileSync(new URL(`icon-${side}.png`, FOLDER), png(side));
