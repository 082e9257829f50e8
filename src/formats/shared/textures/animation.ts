// Frames with durations as textures, and the animated files that such textures came from.

import { createTexture, type Image, type Texture } from '../../../engine/level/texture.ts';

/** One picture of an animation. */
export interface Frame {
  image: Image;
  milliseconds: number;
}

/** A texture plays at one rate, so a longer frame is repeated, up to about so many images in all. */
const MOST_IMAGES = 64;

/** By the image that stands for an animated file. */
const animations = new WeakMap<Image, Texture>();

/** The reverse of `animations`, by the first frame. */
const files = new WeakMap<Image, Image>();

/** A texture that shows each frame for about its duration. */
export function animate(frames: readonly Frame[]): Texture {
  const durations = frames.map(({ milliseconds }) => milliseconds);
  const total = durations.reduce((sum, duration) => sum + duration);
  const mostImages = Math.max(MOST_IMAGES, frames.length);
  const step = Math.max(durations.reduce(commonDivisor), total / mostImages);
  const images = frames.flatMap(({ image, milliseconds }) =>
    Array<Image>(Math.max(1, Math.round(milliseconds / step))).fill(image),
  );
  return createTexture(images, { fps: (1000 * images.length) / total });
}

/** The image that stands for a file of frames: a copy of the first, which `textureOf` plays. */
export function imageOfFrames(frames: readonly Frame[]): Image {
  const file = { ...frames[0].image };
  if (frames.length === 1) return file;
  animations.set(file, animate(frames));
  files.set(frames[0].image, file);
  return file;
}

/** As `createTexture`, but the image of an animated file, if it is alone, gives all its frames. */
export function textureOf(images: readonly Image[]): Texture {
  return (images.length === 1 && animations.get(images[0])) || createTexture(images);
}

/** The image of the animated file that has exactly these frames, if there is one. */
export function animatedFileOf(images: readonly Image[]): Image | undefined {
  const file = files.get(images[0]);
  const all = file && animations.get(file)?.images;
  const isWhole = all?.length === images.length && all.every((image, at) => image === images[at]);
  return isWhole ? file : undefined;
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
