// The table of image formats. They are told apart by content, and a decoder loads when it is needed.

import { nextTask } from '../../engine/level/next-task.ts';
import type { Image, Texture } from '../../engine/level/texture.ts';
import {
  checkBytes,
  checkImageSize,
  createAllowance,
  Refusal,
  type Spend,
} from '../shared/reading/refusal.ts';
import { textureOf } from '../shared/textures/animation.ts';
import type { Decoder } from './decoder.ts';

interface ImageFormat {
  name: string;
  /** Matches the file's first bytes, taken as characters. */
  mark: RegExp;
  decoder(): Promise<{ decode: Decoder }>;
}

const FORMATS: readonly ImageFormat[] = [
  { name: 'PNG', mark: /^\x89PNG/, decoder: () => import('./png.ts') },
  { name: 'JPEG', mark: /^\xff\xd8\xff/, decoder: () => import('./jpeg.ts') },
  { name: 'GIF', mark: /^GIF8[79]a/, decoder: () => import('./gif.ts') },
  { name: 'WebP', mark: /^RIFF.{4}WEBP/s, decoder: () => import('./webp.ts') },
  { name: 'BMP', mark: /^BM.{12}.\0\0\0/s, decoder: () => import('./bmp.ts') },
  {
    name: 'XPM',
    mark: /\/\* *XPM *\*\/|\bchar\b[^;{]*\{[^"]*"\s*\d/,
    decoder: () => import('./xpm.ts'),
  },
];

function formatOf(bytes: Uint8Array): ImageFormat | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 4096));
  return FORMATS.find(({ mark }) => mark.test(head));
}

/** Whether a file begins as an image that can be decoded does, whatever its name. */
export function isImage(bytes: Uint8Array): boolean {
  return formatOf(bytes) !== undefined;
}

/**
 * The pixels of a PNG, JPEG, GIF, WebP, BMP or XPM file, told apart by content. Of an animation, they
 * are its first frame. It rejects with an error that says why if the file is none of these, is
 * damaged, or is past a limit.
 */
export async function decodeImage(bytes: Uint8Array): Promise<Image> {
  return (await decodeTexture(bytes)).images[0];
}

/** As `decodeImage`, but as a texture, which plays all the frames of an animated GIF or WebP. */
export async function decodeTexture(bytes: Uint8Array): Promise<Texture> {
  checkBytes('The image', bytes);
  return textureOf([await decodeWithin(bytes, createAllowance())]);
}

/** The image that stands for a file, with its pixels counted against a level's allowance. */
export async function decodeWithin(bytes: Uint8Array, spend: Spend): Promise<Image> {
  if (bytes.length === 0) throw new Refusal('bad-image', 'The file is empty. Save it again.');
  const format = formatOf(bytes);
  if (!format) {
    const names = FORMATS.map(({ name }) => name).join(', ');
    throw new Refusal(
      'bad-image',
      `It is not an image of a known format. Save it as one of these: ${names}.`,
    );
  }
  const { decode } = await format.decoder();
  // All the images of a pack in one task would freeze a slow machine for seconds.
  await nextTask();
  try {
    return await decode(bytes, (width, height) => {
      if (!(width >= 1 && height >= 1)) throw new Error('it has no pixels');
      checkImageSize(width, height);
      spend(width * height * 4);
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // A `DataView` throws a `RangeError` at the end of the file.
    const cause = error instanceof RangeError ? 'it is cut short' : (error as Error).message;
    throw new Refusal('bad-image', `This ${format.name} cannot be read: ${cause}. Save it again.`);
  }
}
