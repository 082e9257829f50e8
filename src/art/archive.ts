// Painted textures as bytes: one line of JSON that lists them, then the pixels of each image in
// turn. The site's build writes such archives, and only pages of the same build read them.

import type { Image, Texture } from '../engine/level/texture.ts';

type Entry = [name: string, texture: Omit<Texture, 'images'> & { images: Omit<Image, 'pixels'>[] }];

const NEWLINE = 10;

/** The parts of an archive of these textures, to be joined in order. */
export function writeArchive(textures: readonly (readonly [string, Texture])[]): Uint8Array[] {
  const list = JSON.stringify(textures, (key, value) => (key === 'pixels' ? undefined : value));
  const images = textures.flatMap(([, texture]) => texture.images);
  return [new TextEncoder().encode(`${list}\n`), ...images.map(({ pixels }) => pixels)];
}

/** The textures in an archive, by name. */
export function* readArchive(bytes: Uint8Array): Generator<[string, Texture]> {
  let offset = bytes.indexOf(NEWLINE) + 1;
  const entries: Entry[] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  for (const [name, texture] of entries) {
    const images = texture.images.map(({ width, height }) => {
      const start = offset;
      offset += width * height * 4;
      // A copy, because sending a view to a worker would send the whole archive with it.
      return { width, height, pixels: bytes.slice(start, offset) };
    });
    yield [name, { ...texture, images }];
  }
}
