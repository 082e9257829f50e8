// Between a texture, with the origins of its images, and the part that it is stored in.

import * as v from 'valibot';
import { missingTexture } from '../../art/index.ts';
import type { Image, Texture } from '../../engine/index.ts';
import {
  animatedFileOf,
  imageOfFrames,
  textureOf,
} from '../../formats/shared/textures/animation.ts';
import { originOf } from '../../formats/shared/textures/origins.ts';
import { resolveTexture } from '../../formats/shared/textures/textures.ts';
import { PICTURE, type StoredOrigin, type StoredPicture } from './format.ts';

/** A texture is never changed, so its part is made once. */
const parts = new WeakMap<Texture, unknown>();

/** The part for a texture. It is the same object each time. */
export function storePicture(texture: Texture): unknown {
  if (!parts.has(texture)) parts.set(texture, v.parse(PICTURE, pictureOf(texture)));
  return parts.get(texture);
}

/** The texture in a part. It throws if the part is not valid. */
export function loadPicture(part: unknown): Texture {
  const { texture: fields, origins, animation, builtin } = v.parse(PICTURE, part);
  let { images } = builtin === undefined ? fields : (resolveTexture(builtin) ?? missingTexture());
  if (animation) images = framesOf(images, animation);
  for (const [at, { sheet, ...origin }] of origins.entries()) {
    Object.assign(originOf(images[at]), origin);
    if (!sheet) continue;
    originOf(images[at]).sheet = { image: sheet.image, cuts: images, facings: sheet.facings };
    Object.assign(originOf(sheet.image), sheet.origin);
  }
  const texture = { ...fields, images };
  parts.set(texture, part);
  return texture;
}

function pictureOf(texture: Texture): StoredPicture {
  const images = [...texture.images];
  const { builtin, sheet } = originOf(images[0]);
  if (builtin !== undefined && resolveTexture(builtin)?.images === texture.images) {
    return { texture: { ...texture, images: [] }, origins: [], builtin };
  }
  const origins: StoredPicture['origins'] = images.map(storedOriginOf);
  if (sheet?.cuts.length === images.length && sheet.cuts.every((cut, at) => cut === images[at])) {
    const { image, facings } = sheet;
    origins[0].sheet = { image, facings, origin: storedOriginOf(image) };
  }
  const file = animatedFileOf(images);
  const animation = file && { origin: storedOriginOf(file), fps: textureOf([file]).fps };
  return { texture: { ...texture, images }, origins, animation };
}

/** Makes some images the frames of their animated file again. A repeated frame is one image. */
function framesOf(
  images: readonly Image[],
  { origin, fps }: NonNullable<StoredPicture['animation']>,
): readonly Image[] {
  const byPixels = new Map(images.map((image) => [image.pixels, image]));
  const frames = images.map(({ pixels }) => byPixels.get(pixels) as Image);
  const file = imageOfFrames(frames.map((image) => ({ image, milliseconds: 1000 / fps })));
  Object.assign(originOf(file), origin);
  return frames;
}

function storedOriginOf(image: Image): StoredOrigin {
  const { builtin, path, written, missing, file } = originOf(image);
  return { builtin, path, written, missing, file };
}
