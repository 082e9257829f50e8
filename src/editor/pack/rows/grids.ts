// Cutting a sheet into frames and facings, and guessing how it is divided.

import { clamp, type Image, type Texture } from '../../../engine/index.ts';
import { cutSheet } from '../../../formats/images/cut.ts';
import { animatedFileOf } from '../../../formats/shared/textures/animation.ts';
import { originOf } from '../../../formats/shared/textures/origins.ts';
import { Refusal } from '../../document/document.ts';
import { hasHoles } from '../../document/pictures.ts';

/** How a sheet is divided: frames side by side, and a row for each facing. */
export interface Grid {
  frames: number;
  facings: 1 | 8;
}

/** The range of a picture's width and height, in cells. */
export const PICTURE_SIZES = { min: 0.05, max: 64 };

/** The most frames that a sheet is guessed to have. */
const MOST_GUESSED = 64;

/** The image that a texture is or was cut from, unless its frames came from several or from an animation. */
export function sheetOf({ images }: Texture): Image | undefined {
  const { sheet } = originOf(images[0]);
  if (sheet?.cuts.length === images.length) return sheet.image;
  return images.length === 1 && !animatedFileOf(images) ? images[0] : undefined;
}

/** A texture with its sheet divided anew. It remembers the sheet, which is what an export holds. */
export function withGrid(texture: Texture, sheet: Image, { frames, facings }: Grid): Texture {
  const { width, height } = sheet;
  if (width % frames !== 0 || height % facings !== 0) {
    throw new Refusal(
      `${width}×${height} pixels do not divide into ${frames} across and ${facings} down.`,
    );
  }
  const images = frames * facings > 1 ? cutSheet(sheet, frames, facings) : [sheet];
  if (images.length > 1) originOf(images[0]).sheet = { image: sheet, cuts: images, facings };
  const across = (texture.height * images[0].width) / images[0].height;
  const { min, max } = PICTURE_SIZES;
  return { ...texture, images, facings, width: clamp(Number(across.toFixed(2)), min, max) };
}

/** The finest grid of a sheet whose lines cross no figure, and whose every column and row holds one. */
export function guessGrid(sheet: Image): Grid {
  const { columns, rows } = filledLinesOf(sheet);
  const frames = partingsOf(columns).findLast((count) => sheet.width % count === 0) ?? 1;
  return { frames, facings: sheet.height % 8 === 0 && partingsOf(rows).includes(8) ? 8 : 1 };
}

/** Why a sheet may not look as it was meant to, in words that follow its file's name. */
export function doubtAbout(sheet: Image): string | undefined {
  if (!hasHoles(sheet))
    return 'has no transparent pixels, so it shows as a rectangle. If it is a sheet, set its Frames.';
  const { columns, rows } = filledLinesOf(sheet);
  if (!columns.includes(1)) return 'is wholly transparent, so nothing shows.';
  const { frames, facings } = guessGrid(sheet);
  const [across, down] = [columns, rows].map((filled) => Math.max(...partingsOf(filled)));
  if (down > facings && facings === 1)
    return `seems to have ${down} rows. A sheet needs one row, or eight of equal height.`;
  if (across > frames)
    return `seems to have ${across} frames, but its ${sheet.width} pixels do not divide by ${across}. Give each frame the same width.`;
  return undefined;
}

/** For each column and each row of pixels, 1 if any of it is opaque. */
function filledLinesOf({ width, height, pixels }: Image): Record<'columns' | 'rows', Uint8Array> {
  const [columns, rows] = [new Uint8Array(width), new Uint8Array(height)];
  for (let at = 0; at < width * height; at++) {
    if (pixels[at * 4 + 3] >= 128) columns[at % width] = rows[Math.floor(at / width)] = 1;
  }
  return { columns, rows };
}

/** The counts of parts, equal to the nearest pixel, that each hold a figure and cut none. */
function partingsOf(filled: Uint8Array): number[] {
  const parts = (count: number): boolean =>
    Array.from({ length: count }).every((_, part) => {
      const [start, end] = [part, part + 1].map((at) => Math.round((at * filled.length) / count));
      return filled.subarray(start, end).includes(1) && !(filled[start - 1] && filled[start]);
    });
  return Array.from({ length: MOST_GUESSED }, (_, at) => at + 1).filter(parts);
}
