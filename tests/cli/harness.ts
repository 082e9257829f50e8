// Runs the command in this process, in a new folder of real files.

import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { run } from '../../src/cli/program.ts';
import { jsonLevel, pngOf } from '../formats/fixtures.ts';

/** A level whose walls are the user's own image, in a folder above it. */
export const OWN_ART = {
  'maps/own.json': jsonLevel({
    textures: { wall: '../art/wall.png' },
    legend: { '#': { solid: true, walls: 'wall' }, '.': {} },
  }),
  'art/wall.png': pngOf([200, 100]),
};

/** A folder with some files, which is removed after the test. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'bandcast-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const pathOf = (path) => join(folder, path);
  const write = (path, content) => {
    mkdirSync(dirname(pathOf(path)), { recursive: true });
    writeFileSync(pathOf(path), content);
  };
  for (const [path, content] of Object.entries(files)) write(path, content);

  /** `call` is the arguments, or a line of them. */
  async function bandcast(call, more = {}) {
    const printed = { out: '', err: '' };
    const code = await run(typeof call === 'string' ? call.split(' ') : call, {
      out: (text) => (printed.out += text),
      err: (text) => (printed.err += text),
      folder,
      site: pathOf('site'),
      port: 0,
      interrupted: async () => {},
      ...more,
    });
    return { code, ...printed };
  }
  const read = (path) => new Uint8Array(readFileSync(pathOf(path)));
  return { bandcast, pathOf, write, read, list: () => readdirSync(folder).sort() };
}
