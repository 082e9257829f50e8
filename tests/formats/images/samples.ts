// Images that other programs wrote from pixels that are given by formula here.
//
// weave.gif                     ImageMagick, interlaced, with a comment. Its codes fill the LZW table.
// dot.gif, dot.webp             ImageMagick and gif2webp: three frames of 100, 100 and 200 ms.
// fade-lossless, -lossy.webp    cwebp. The first has XMP metadata.
// ramp.jpg                      cjpeg, 4:2:0, with the standard Huffman tables.
// ramp-restarts.jpg             The same through `jpegtran -progressive -restart 4B`.

import { readFileSync } from 'node:fs';

export const sample = (name) =>
  new Uint8Array(readFileSync(new URL(`samples/${name}`, import.meta.url)));

const painted = (width, height, colorAt) => ({
  width,
  height,
  pixels: Uint8Array.from(
    Array.from({ length: width * height }, (_, at) =>
      colorAt(at % width, Math.floor(at / width)),
    ).flat(),
  ),
});

export const WEAVE = painted(128, 96, (x, y) => [
  ((x * x + 3 * y * y + x * y) % 61) * 4,
  0,
  0,
  255,
]);
export const FADE = painted(40, 24, (x, y) => [x * 6, y * 10, 128, 255 - x * 6]);
export const DOTS = [0, 2, 4].map((dot) =>
  painted(6, 4, (x, y) =>
    x === dot && y === 2 ? [200, 0, 0, 255] : y === 0 ? [9, 0, 0, 255] : [0, 0, 0, 0],
  ),
);

/** The SHA-1 of the pixels that dwebp gives for fade-lossy.webp. */
export const LOSSY_DIGEST = '5d441ef6a6592b8e5e1ce113567a7d3f0b7e424c';
