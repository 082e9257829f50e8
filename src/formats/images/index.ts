// Tells image formats apart by their content, and loads a decoder only when one is needed.

import type { Image } from '../../engine/level/texture.ts';
import {
  checkBytes,
  checkImageSize,
  createAllowance,
  Refusal,
  type Spend,
} from '../shared/reading/refusal.ts';

/** Refuses an image of this size if it is past a limit. A decoder calls it before it allocates. */
export type Admit = (width: number, height: number) => void;

interface ImageFormat {
  name: string;
  /** Matches the file's first bytes, taken as characters. */
  mark: RegExp;
  decoder(): Promise<{ decode(bytes: Uint8Array, admit: Admit): Image }>;
}

const FORMATS: readonly ImageFormat[] = [
  { name: 'PNG', mark: /^\x89PNG/, decoder: () => import('./png.ts') },
  { name: 'JPEG', mark: /^\xff\xd8\xff/, decoder: () => import('./jpeg.ts') },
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
 * The pixels of a PNG, XPM, JPEG or BMP file, told apart by content. It rejects with an error that
 * says why if the file is none of these, is damaged, or is past a limit.
 */
export async function decodeImage(bytes: Uint8Array): Promise<Image> {
  checkBytes('The image', bytes);
  return decodeWithin(bytes, createAllowance());
}

/** As `decodeImage`, with its pixels taken from a level's allowance. */
export async function decodeWithin(bytes: Uint8Array, spend: Spend): Promise<Image> {
  if (bytes.length === 0) throw new Refusal('bad-image', 'The file is empty. Save it again.');
  const format = formatOf(bytes);
  if (!format) {
    throw new Refusal(
      'bad-image',
      'It is not a PNG, XPM, JPEG or BMP image. Save it as one of these.',
    );
  }
  const { decode } = await format.decoder();
  try {
    return decode(bytes, (width, height) => {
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
