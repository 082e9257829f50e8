// Reads the built-in art that the build painted for the site. Painting it would be most of the time
// that a command takes for a level of usual size.

import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readArchive } from '../art/archive.ts';
import { BUILTIN_TEXTURES, type TextureSource } from '../art/index.ts';

/** The art in the folder of a built site. What is not there is left to be painted. */
export function storedArt(site: string): TextureSource {
  const assets = join(site, 'assets');
  return async (names, supply) => {
    const needed = BUILTIN_TEXTURES.filter(({ name }) => names.includes(name));
    const files = await readdir(assets).catch(() => []);
    for (const file of files) {
      if (!needed.some(({ use }) => file.startsWith(`art-${use}-`) && file.endsWith('.bin')))
        continue;
      const archive = new Uint8Array(gunzipSync(await readFile(join(assets, file))));
      for (const [name, texture] of readArchive(archive)) supply(name, texture);
    }
  };
}
