// The public `createTexture`. Its check is here, and not in level/texture.ts, because the renderer
// includes that file and has a check of its own.

import { createTexture as createUnchecked, type Image, type Texture } from './level/texture.ts';

/** A texture of one cell's size that plays `images` at 8 frames a second, but for `fields`. */
export function createTexture(
  images: Image | readonly Image[],
  fields?: Partial<Omit<Texture, 'images'>>,
): Texture {
  const texture = createUnchecked(images, fields);
  if (!texture.images[0]) throw new RangeError('createTexture needs at least one image.');
  return texture;
}
