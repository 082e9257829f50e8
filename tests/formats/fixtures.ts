// Small files for the formats' tests, and ways to look at what they give.

import { createHash } from 'node:crypto';
import { encode } from 'fast-png';
import { LevelError } from '../../src/engine/level/diagnostics.ts';
import { loadLevel } from '../../src/formats/index.ts';

export const bytesOf = (content) =>
  typeof content === 'string' ? new TextEncoder().encode(content) : content;

/** Texts and bytes by path, as `loadLevel` takes them. */
export const filesOf = (contents) =>
  new Map(Object.entries(contents).map(([path, content]) => [path, bytesOf(content)]));

/** Loads the first of some files. */
export const open = (contents) => loadLevel(Object.keys(contents)[0], filesOf(contents));

/** All that is said of the first of some files, whether it opens or not. */
export function diagnosticsOf(contents) {
  return open(contents).then(
    ({ warnings }) => warnings,
    (error) => (error instanceof LevelError ? error.diagnostics : Promise.reject(error)),
  );
}

/** The same in short, as in `error bad-color 5:3`. */
export async function faultsOf(contents) {
  return (await diagnosticsOf(contents)).map(({ severity, code, line, column }) =>
    [severity, code, ...(line ? [`${line}:${column}`] : [])].join(' '),
  );
}

/** A PNG whose pixels have these reds, in one row or in several. */
export function pngOf(reds, width = reds.length) {
  const data = Uint8Array.from(reds.flatMap((red) => [red, 0, 0, 255]));
  return encode({ width, height: reds.length / width, data });
}

export const redsOf = ({ pixels }) => [...pixels].filter((_, index) => index % 4 === 0);

/** The text of a small JSON level, with other fields where they are given. */
export function jsonLevel(fields = {}) {
  const level = {
    format: 'bandcast-level',
    version: 1,
    start: { x: 1.5, y: 0.5 },
    legend: { '#': { solid: true }, '.': {} },
    map: ['#.#'],
  };
  return JSON.stringify({ ...level, ...fields }, null, 1);
}

/** A level's map with `#` for solid cells, `D` for doors and `.` for the rest. */
export function drawingOf({ width, height, cells, tiles }) {
  const markOf = (index) => (tiles[index].solid ? '#' : tiles[index].door ? 'D' : '.');
  return Array.from({ length: height }, (_, y) =>
    Array.from(cells.subarray(y * width, (y + 1) * width), markOf).join(''),
  );
}

/** All that a level means, without the order of its tiles or its warnings. */
export function comparable({ tiles, cells, textures, warnings, ...fields }) {
  const keys = tiles.map(tileKey);
  const digest = ({ width, height, pixels }) =>
    `${width}×${height} ${createHash('sha1').update(pixels).digest('hex')}`;
  return {
    ...fields,
    cells: Array.from(cells, (index) => keys[index]),
    textures: new Map(
      [...textures].map(([name, texture]) => [
        name,
        { ...texture, images: texture.images.map(digest) },
      ]),
    ),
  };
}

/** A text that is the same for tiles that are equal. */
function tileKey(tile) {
  return JSON.stringify(tile, (_, value) =>
    typeof value === 'object' ? Object.fromEntries(Object.entries(value).sort()) : value,
  );
}
