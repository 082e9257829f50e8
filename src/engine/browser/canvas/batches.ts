// A message is copied in one task, so all of a level's textures in one would freeze the page.

import type { Texture } from '../../level/texture.ts';

/** A batch ends with the texture that takes it past this. */
const BYTES_PER_BATCH = 2_000_000;

/** Divides textures, with their names, into lists that are each quick to send. */
export function batchesOf(textures: Iterable<[string, Texture]>): [string, Texture][][] {
  const batches: [string, Texture][][] = [];
  let bytes = Infinity;
  for (const entry of textures) {
    if (bytes > BYTES_PER_BATCH) {
      batches.push([]);
      bytes = 0;
    }
    batches[batches.length - 1].push(entry);
    for (const { pixels } of entry[1].images) bytes += pixels.length;
  }
  return batches;
}
