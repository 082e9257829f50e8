import type { Image } from '../level/texture.ts';

/** The pixels at `offset` bytes into `buffer`, as an image. That is `known`, if it is the same. */
export function imageAt(
  buffer: ArrayBufferLike,
  offset: number,
  width: number,
  height: number,
  known: Image | undefined,
): Image {
  const isSame =
    known?.pixels.buffer === buffer &&
    known.pixels.byteOffset === offset &&
    known.width === width &&
    known.height === height;
  return isSame
    ? known
    : { width, height, pixels: new Uint8Array(buffer, offset, 4 * width * height) };
}
