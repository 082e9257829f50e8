// Makes a page fetch the built-in art that the build painted, which takes far less CPU time than
// painting it. Whatever does not arrive, or arrives too slowly, is painted as usual.

import ARCHIVES from 'virtual:art-archives';
import { readArchive } from '../art/archive.ts';
import { setTextureSource, type TextureSource } from '../art/index.ts';

/** Painting begins when a download has taken this long. The download goes on meanwhile. */
const WAIT_MS = 3000;

/**
 * By address. Each resolves when its archive has arrived, has failed or has been waited for enough.
 */
const downloads = new Map<string, Promise<unknown>>();

async function download(address: string, supply: Parameters<TextureSource>[1]): Promise<void> {
  const { body } = await fetch(address);
  const unpacked = new Response(body?.pipeThrough(new DecompressionStream('gzip')));
  const bytes = new Uint8Array(await unpacked.arrayBuffer());
  for (const [name, texture] of readArchive(bytes)) supply(name, texture);
}

setTextureSource(async (names, supply) => {
  const needed = ARCHIVES.filter((archive) => archive.names.some((name) => names.includes(name)));
  for (const { address } of needed) {
    if (downloads.has(address)) continue;
    const waited = new Promise((resolve) => setTimeout(resolve, WAIT_MS));
    downloads.set(address, Promise.race([download(address, supply), waited]));
  }
  await Promise.allSettled(needed.map(({ address }) => downloads.get(address)));
});
