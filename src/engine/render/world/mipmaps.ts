// Turning an image into the texels that kernels read, at ever smaller sizes.

import type { Image } from '../../level/texture.ts';
import type { Heap } from '../heap.ts';
import { OPAQUE } from '../kernels/shade.ts';
import { MIP_HEIGHT, MIP_SIZE, MIP_SMALLER, MIP_TEXELS, MIP_WIDTH } from '../layout.ts';

/** One size of a picture, in the heap. */
export interface Mip {
  /** The addresses of its entry in the picture's table, and of its texels. */
  readonly address: number;
  readonly texels: number;
  readonly width: number;
  readonly height: number;
  /** For each column of a masked picture, the four rows named below. */
  readonly outline: Int16Array;
}

/** Where a column's visible texels start and end, and where its longest opaque run does. */
export const SHOWN_FROM = 0;
export const SHOWN_TO = 1;
export const OPAQUE_FROM = 2;
export const OPAQUE_TO = 3;
export const OUTLINE_SIZE = 4;

const RED_BLUE = 0xff00ff;
const GREEN = 0xff00;

/** An image as the renderer keeps it. */
export interface Picture {
  /** From full size down, each half as wide and high as the last. */
  readonly mips: readonly Mip[];
  /** Whether any texel is neither clear nor opaque. */
  readonly translucent: boolean;
  /** That of its image, when it was made. */
  readonly revision: number | undefined;
}

/** A `masked` picture keeps its alpha, or has black as its key. Any other is made opaque. */
export function createPicture(
  heap: Heap,
  image: Image,
  masked: boolean,
  mipmaps: boolean,
): Picture {
  const { width, height, pixels, revision } = image;
  const aligned = pixels.byteOffset % 4 === 0 ? pixels : new Uint8Array(pixels);
  const rows = new Int32Array(aligned.buffer, aligned.byteOffset, width * height);
  const count = mipmaps ? 32 - Math.clz32(Math.max(width, height)) : 1;
  const table = heap.allocate(count * MIP_SIZE);
  const mips = Array.from({ length: count }, (_, level) => {
    heap.words[table + level * MIP_SIZE + MIP_SMALLER] = count - 1 - level;
    return allocateMip(heap, table + level * MIP_SIZE, width >> level, height >> level, masked);
  });
  const { words } = heap;
  const alpha = masked ? 0 : OPAQUE;
  const key = masked && isKeyed(image) ? OPAQUE : 0;
  let translucent = false;
  for (const [level, mip] of mips.entries()) {
    // Each column is a call, so that V8 optimises the loops once, after the first few columns.
    for (let x = 0; x < mip.width; x++) {
      if (level === 0) copyColumn(words, mip, x, rows, alpha, key);
      else halveColumn(words, mip, x, mips[level - 1]);
      if (masked && writeOutline(words, mip, x) && level === 0) translucent = true;
      words[columnOf(mip, x) + mip.height] = words[columnOf(mip, x)];
    }
    words.copyWithin(columnOf(mip, mip.width), mip.texels, columnOf(mip, 1));
  }
  return { mips, translucent, revision };
}

/** About how much of the heap an image's picture takes, with the allocator's rounding. */
export function wordsFor({ width, height }: Image, mipmaps: boolean): number {
  return (width + 2) * (height + 2) * (mipmaps ? 1.5 : 1.125);
}

/** Gives up a picture's blocks of the heap. */
export function retirePicture(heap: Heap, { mips }: Picture): void {
  heap.retire(mips[0].address);
  for (const { texels } of mips) heap.retire(texels);
}

/** Whether black counts as clear in an image: if it has no alpha of its own, and is not live. */
export function isKeyed({ pixels, revision }: Image): boolean {
  let alpha = 3;
  while (alpha < pixels.length && pixels[alpha] === 255) alpha += 4;
  return alpha >= pixels.length && revision === undefined;
}

function allocateMip(
  heap: Heap,
  address: number,
  across: number,
  down: number,
  masked: boolean,
): Mip {
  const width = Math.max(1, across);
  const height = Math.max(1, down);
  const texels = heap.allocate((width + 1) * (height + 1));
  const { words } = heap;
  words[address + MIP_TEXELS] = texels;
  words[address + MIP_WIDTH] = width;
  words[address + MIP_HEIGHT] = height;
  const outline = new Int16Array(masked ? width * OUTLINE_SIZE : 0);
  return { address, texels, width, height, outline };
}

function columnOf({ texels, height }: Mip, x: number): number {
  return texels + x * (height + 1);
}

/** Takes a column from an image's rows. It adds `alpha` to each texel, and makes `key` clear. */
function copyColumn(
  words: Int32Array,
  mip: Mip,
  x: number,
  rows: Int32Array,
  alpha: number,
  key: number,
): void {
  const { width } = mip;
  for (let from = x, to = columnOf(mip, x); from < rows.length; from += width, to++) {
    words[to] = rows[from] === key ? alpha : rows[from] | alpha;
  }
}

/** Makes a column from the next larger mip. Most texels are of two by two that are all clear or all opaque. */
function halveColumn(words: Int32Array, mip: Mip, x: number, larger: Mip): void {
  const { width, height } = mip;
  const first = ((x * larger.width) / width) | 0;
  const columns = ((((x + 1) * larger.width) / width) | 0) - first;
  const from = columnOf(larger, first);
  const pitch = larger.height + 1;
  const to = columnOf(mip, x);
  for (let y = 0; y < height; y++) {
    const at = from + 2 * y;
    const rows = y < height - 1 ? 2 : larger.height - 2 * y;
    if (columns === 2 && rows === 2) {
      const a = words[at];
      const b = words[at + 1];
      const c = words[at + pitch];
      const d = words[at + pitch + 1];
      if ((a | b | c | d) === 0) continue;
      if ((a & b & c & d) >> 24 === -1) {
        const redBlue = (a & RED_BLUE) + (b & RED_BLUE) + (c & RED_BLUE) + (d & RED_BLUE);
        const green = (a & GREEN) + (b & GREEN) + (c & GREEN) + (d & GREEN);
        words[to + y] =
          (((redBlue + 0x20002) >> 2) & RED_BLUE) | (((green + 0x200) >> 2) & GREEN) | OPAQUE;
        continue;
      }
    }
    words[to + y] = meanOf(words, at, pitch, columns, rows);
  }
}

/** Colours are weighted by alpha, so that a clear texel's colour does not bleed into an edge. */
function meanOf(
  words: Int32Array,
  first: number,
  pitch: number,
  columns: number,
  rows: number,
): number {
  let red = 0;
  let green = 0;
  let blue = 0;
  let weight = 0;
  for (let column = first; column < first + columns * pitch; column += pitch) {
    for (let at = column; at < column + rows; at++) {
      const texel = words[at];
      const alpha = texel >>> 24;
      red += (texel & 255) * alpha;
      green += ((texel >> 8) & 255) * alpha;
      blue += ((texel >> 16) & 255) * alpha;
      weight += alpha;
    }
  }
  if (weight === 0) return 0;
  return (
    (red / weight + 0.5) |
    ((green / weight + 0.5) << 8) |
    ((blue / weight + 0.5) << 16) |
    ((weight / (columns * rows) + 0.5) << 24)
  );
}

/** Measures a column of a masked mip, and returns whether any of its texels is partly clear. */
function writeOutline(words: Int32Array, mip: Mip, x: number): boolean {
  const { height, outline } = mip;
  const column = columnOf(mip, x);
  let shownFrom = 0;
  let shownTo = height;
  while (shownTo > 0 && words[column + shownTo - 1] >>> 24 === 0) shownTo--;
  while (shownFrom < shownTo && words[column + shownFrom] >>> 24 === 0) shownFrom++;
  let opaqueFrom = 0;
  let opaqueTo = 0;
  let partAlphas = 0;
  for (let from = shownFrom, to = from + 1; to <= shownTo; to++) {
    const alpha = words[column + to - 1] >>> 24;
    if (alpha < 255) {
      from = to;
      partAlphas |= alpha;
    } else if (to - from > opaqueTo - opaqueFrom) {
      opaqueFrom = from;
      opaqueTo = to;
    }
  }
  const at = x * OUTLINE_SIZE;
  outline[at + SHOWN_FROM] = shownFrom;
  outline[at + SHOWN_TO] = shownTo;
  outline[at + OPAQUE_FROM] = opaqueFrom;
  outline[at + OPAQUE_TO] = opaqueTo;
  return partAlphas > 0;
}
