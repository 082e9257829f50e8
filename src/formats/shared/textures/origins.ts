// What is known of where an image came from, so that a level is written as it was read. All of it
// is optional: an image with no origin is written as a new PNG.

import type { Image } from '../../../engine/level/texture.ts';

/** Where an image came from. */
export interface Origin {
  /** The built-in texture whose first image it is. */
  builtin?: string;
  /** Its file, from the folder of the level that named it. */
  path?: string;
  /** That path as a JSON level spelled it, unless it started at the top of a disk. */
  written?: string;
  /** Whether that file could not be used, so that the image is only the checkerboard. */
  missing?: boolean;
  /** A compressed file that decodes to it, without its metadata. */
  file?: { extension: string; bytes: Uint8Array };
  /** If it is the first image that was cut from a sheet: the sheet, and all the images cut from it. */
  sheet?: { image: Image; cuts: readonly Image[]; facings: number };
}

const origins = new WeakMap<Image, Origin>();

/** The record of an image's origin, to read or to add to. */
export function originOf(image: Image): Origin {
  const origin = origins.get(image) ?? {};
  origins.set(image, origin);
  return origin;
}
