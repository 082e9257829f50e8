import type { Area } from '../../engine/level/level.ts';
import type { Image } from '../../engine/level/texture.ts';

/** A copy of the pixels in an area that lies within an image. */
export function cutImage(image: Image, { x, y, width, height }: Area): Image {
  const pixels = new Uint8Array(width * height * 4);
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * image.width + x) * 4;
    pixels.set(image.pixels.subarray(start, start + width * 4), row * width * 4);
  }
  return { width, height, pixels };
}
