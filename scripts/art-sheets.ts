// Lays built-in pictures out on a contact sheet: npm run art -- FILE.png [--zoom N] [NAME or
// USE...] A name or use that ends in `+` shows every frame and facing, and not only the first. One
// that ends in `+` and a digit shows every frame from that facing.

import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { encode } from 'fast-png';
import { BUILTIN_TEXTURES, builtinTexture, missingTexture } from '../src/art/index.ts';
import type { Image } from '../src/engine/level/texture.ts';

const GAP = 4;
const BACKDROP = [58, 56, 66];

const USAGE = 'Usage: npm run art -- FILE.png [--zoom N] [--width PIXELS] [NAME or USE...]';

function fail(reason: string): never {
  console.error(`${reason}\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        zoom: { type: 'string', default: '1' },
        width: { type: 'string', default: '1600' },
      },
    });
  } catch (error) {
    return fail((error as Error).message);
  }
}

const { values, positionals } = readArguments();
const [file = '', ...wanted] = positionals;
const zoom = Number(values.zoom);
if (!/\.png$/i.test(file)) fail('Name the file to write first.');
if (![values.zoom, values.width].every((value) => /^[1-9]\d*$/.test(value)))
  fail('The zoom and the width are whole numbers from 1.');

function imagesOf(word: string): Image[] {
  const [key, facing] = word.split('+');
  const isName = BUILTIN_TEXTURES.some(({ name }) => name === key);
  const entries = BUILTIN_TEXTURES.filter(({ name, use }) => (isName ? name : use) === key);
  if (entries.length === 0) fail(`No built-in texture has the name or use "${key}".`);
  return entries.flatMap(({ name }) => {
    const { images, facings } = builtinTexture(name) ?? missingTexture();
    if (facing === undefined) return images[0];
    return images.filter((_, i) => facing === '' || i % facings === Number(facing) % facings);
  });
}

const images = (wanted.length > 0 ? wanted : BUILTIN_TEXTURES.map(({ name }) => name)).flatMap(
  imagesOf,
);
const columns = Math.max(
  Math.floor(Number(values.width) / zoom),
  ...images.map(({ width }) => width + 2 * GAP),
);
let [left, top, rows] = [GAP, GAP, 0];
const placed = images.map((image) => {
  if (left + image.width > columns) [left, top] = [GAP, rows];
  const place = { image, left, top };
  left += image.width + GAP;
  rows = Math.max(rows, top + image.height + GAP);
  return place;
});

const [width, height] = [columns * zoom, rows * zoom];
const data = new Uint8Array(width * height * 3).map((_, i) => BACKDROP[i % 3]);
for (const { image, left, top } of placed) {
  for (let y = 0; y < image.height * zoom; y++) {
    for (let x = 0; x < image.width * zoom; x++) {
      const from = (Math.floor(y / zoom) * image.width + Math.floor(x / zoom)) * 4;
      const to = ((top * zoom + y) * width + left * zoom + x) * 3;
      const alpha = image.pixels[from + 3] / 255;
      for (let i = 0; i < 3; i++) data[to + i] += (image.pixels[from + i] - data[to + i]) * alpha;
    }
  }
}
writeFileSync(file, encode({ width, height, data, channels: 3 }, { zlib: { level: 6 } }));
