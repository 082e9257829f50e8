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
