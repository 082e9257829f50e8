// Decodes PNG. fast-png is used only for writing, because it misreads interlaced images of under
// 8 bits and sets no limit on what it unpacks.

import { nextTask } from '../../engine/level/next-task.ts';
import type { Image } from '../../engine/level/texture.ts';
import { concatenate } from '../shared/concatenate.ts';
import { crc32, inflate } from '../shared/files/inflate.ts';
import { originOf } from '../shared/textures/origins.ts';
import { packedAt, viewOf } from './bytes.ts';
import type { Admit } from './decoder.ts';

interface Header {
  depth: number;
  channels: number;
  /** The colour of each index, if pixels are indexes. */
  palette?: Int32Array;
  /** Otherwise, the samples of the one transparent colour. */
  transparency?: Uint8Array;
}

const INDEXED = 3;

/** By colour type. */
const LAYOUTS: Record<number, { channels: number; depths: number[] }> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [INDEXED]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

/** Each pass's first column and row, and its steps across and down. */
const PLAIN = [[0, 0, 1, 1]];
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** A larger image lets the thread do its other tasks after each so many pixels. */
const PIXELS_PER_TASK = 1 << 19;

const END = [0, 0, 0, 0, 0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82];

/** The pixels of a PNG file. Of an animated one, they are those of its still image. */
export async function decode(bytes: Uint8Array, admit: Admit): Promise<Image> {
  const view = viewOf(bytes);
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  const [depth, colorType, interlaced] = [24, 25, 28].map((at) => view.getUint8(at));
  const layout = LAYOUTS[colorType];
  if (!layout?.depths.includes(depth)) throw new Error('its header is damaged');
  admit(width, height);

  const { chunks, kept } = readChunks(bytes, view);
  const [transparency] = chunks.tRNS;
  const palette = colorType === INDEXED ? paletteOf(chunks.PLTE[0], transparency) : undefined;
  const header = { depth, channels: layout.channels, palette, transparency };
  const pixelBits = depth * layout.channels;
  const passes = (interlaced ? ADAM7 : PLAIN).map(([x, y, across, down]) => {
    const columns = Math.ceil((width - x) / across);
    const rows = columns > 0 ? Math.ceil((height - y) / down) : 0;
    return { x, y, across, down, columns, rows, rowBytes: Math.ceil((columns * pixelBits) / 8) };
  });
  const size = passes.reduce((sum, { rows, rowBytes }) => sum + rows * (1 + rowBytes), 0);
  // Two bytes of zlib header come before the deflate data.
  const data = inflate(concatenate(chunks.IDAT).subarray(2), size);
  if (!data) throw new Error('its pixels are damaged or cut short');

  const pixels = new Int32Array(width * height);
  let [at, sincePause] = [0, 0];
  for (const { x, y, across, down, columns, rows, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let index = 0; index < rows; index++, at += 1 + rowBytes) {
      const row = data.subarray(at + 1, at + 1 + rowBytes);
      unfilter(data[at], row, above, Math.ceil(pixelBits / 8));
      expand(header, row, columns, pixels.subarray((y + index * down) * width + x), across);
      above = row;
      sincePause += columns;
      if (sincePause < PIXELS_PER_TASK) continue;
      sincePause = 0;
      await nextTask();
    }
  }
  const image = { width, height, pixels: new Uint8Array(pixels.buffer) };
  originOf(image).file = { extension: '.png', bytes: kept };
  return image;
}

/** The chunks that make the picture, and a file of those alone. */
function readChunks(
  bytes: Uint8Array,
  view: DataView,
): { chunks: Record<string, Uint8Array[]>; kept: Uint8Array } {
  const chunks: Record<string, Uint8Array[]> = { IHDR: [], PLTE: [], tRNS: [], IDAT: [] };
  const kept = [bytes.subarray(0, 8)];
  for (let at = 8, end = 0; at < bytes.length; at = end + 4) {
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (type === 'IEND') break;
    end = at + 8 + view.getUint32(at);
    if (!Object.hasOwn(chunks, type)) continue;
    if (view.getUint32(end) !== crc32(bytes.subarray(at + 4, end)))
      throw new Error('it is damaged');
    chunks[type].push(bytes.subarray(at + 8, end));
    kept.push(bytes.subarray(at, end + 4));
  }
  return { chunks, kept: concatenate([...kept, Uint8Array.from(END)]) };
}

/** Undoes a row's filter in place. `step` is the bytes from one pixel to the next. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  if (filter > 4) throw new Error('its pixels are damaged');
  const { length } = row;
  if (filter === 1) for (let at = step; at < length; at++) row[at] += row[at - step];
  if (filter === 2) for (let at = 0; at < length; at++) row[at] += above[at];
  if (filter < 3) return;
  // The first pixel has nothing to its left.
  for (let at = 0; at < step; at++) row[at] += filter === 3 ? above[at] >> 1 : above[at];
  for (let at = step; at < length; at++) {
    const left = row[at - step];
    row[at] += filter === 3 ? (left + above[at]) >> 1 : paeth(left, above[at], above[at - step]);
  }
}

function paeth(left: number, up: number, corner: number): number {
  const toLeft = Math.abs(up - corner);
  const toUp = Math.abs(left - corner);
  const toCorner = Math.abs(left + up - 2 * corner);
  if (toLeft <= toUp && toLeft <= toCorner) return left;
  return toUp <= toCorner ? up : corner;
}

/** A colour as the four bytes of an image's pixel. */
function pixelOf(red: number, green: number, blue: number, alpha: number): number {
  return red | (green << 8) | (blue << 16) | (alpha << 24);
}

/** An index that the file gives no colour is black. */
function paletteOf(triples: Uint8Array | undefined, alphas: Uint8Array | undefined): Int32Array {
  if (!triples) throw new Error('it has no palette');
  return Int32Array.from({ length: 256 }, (_, at) =>
    pixelOf(triples[3 * at], triples[3 * at + 1], triples[3 * at + 2], alphas?.[at] ?? 255),
  );
}

/** Writes a row of samples as colours, to one in each `stride` pixels. */
function expand(
  header: Header,
  row: Uint8Array,
  columns: number,
  pixels: Int32Array,
  stride: number,
): void {
  const { depth, channels, palette, transparency } = header;
  const isPlain = depth === 8 && channels >= 3 && !transparency;
  for (let column = 0, at = 0; column < columns; column++, at += channels) {
    if (palette) pixels[column * stride] = palette[packedAt(row, 0, column, depth)];
    else if (!isPlain) pixels[column * stride] = colorAt(header, row, at);
    else {
      const alpha = channels === 4 ? row[at + 3] : 255;
      pixels[column * stride] = pixelOf(row[at], row[at + 1], row[at + 2], alpha);
    }
  }
}

/** The colour whose first sample has the index `at`, in any depth, grey or not. */
function colorAt({ depth, channels, transparency }: Header, row: Uint8Array, at: number): number {
  const scale = 255 / (2 ** depth - 1);
  const colors = channels < 3 ? 1 : 3;
  let keyed = transparency !== undefined;
  let color = 0;
  for (let channel = 0; channel < 3; channel++) {
    const value = sampleAt(row, at + (channel % colors), depth);
    keyed &&= value === sampleAt(transparency as Uint8Array, channel % colors, 16);
    color |= (value * scale + 0.5) << (8 * channel);
  }
  if (channels > colors) return color | ((sampleAt(row, at + colors, depth) * scale + 0.5) << 24);
  return keyed ? color : color | (255 << 24);
}

function sampleAt(bytes: Uint8Array, index: number, depth: number): number {
  return depth === 16
    ? (bytes[2 * index] << 8) | bytes[2 * index + 1]
    : packedAt(bytes, 0, index, depth);
}
