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

/** Cuts a sheet into frames from left to right, with a row for each facing. It must divide evenly. */
export function cutSheet(sheet: Image, frames: number, facings: number): Image[] {
  const [width, height] = [sheet.width / frames, sheet.height / facings];
  return Array.from({ length: frames * facings }, (_, index) => {
    const [x, y] = [Math.floor(index / facings) * width, (index % facings) * height];
    return cutImage(sheet, { x, y, width, height });
  });
}

/** An image with its rows and columns swapped, then mirrored, then turned upside down, as asked. */
export function flipImage(
  image: Image,
  { transposed, mirrored, upsideDown }: Record<'transposed' | 'mirrored' | 'upsideDown', boolean>,
): Image {
  if (!transposed && !mirrored && !upsideDown) return image;
  const [width, height] = transposed ? [image.height, image.width] : [image.width, image.height];
  const from = new Uint32Array(image.pixels.buffer);
  const to = new Uint32Array(from.length);
  for (let y = 0; y < height; y++) {
    const v = upsideDown ? height - 1 - y : y;
    for (let x = 0; x < width; x++) {
      const u = mirrored ? width - 1 - x : x;
      to[y * width + x] = from[transposed ? u * height + v : v * width + u];
    }
  }
  return { width, height, pixels: new Uint8Array(to.buffer) };
}
