// Decodes BMP: every depth, palettes, run lengths, channel masks, and rows in either order.

import type { Image } from '../../engine/level/texture.ts';
import { packedAt, viewOf } from './bytes.ts';
import type { Admit } from './decoder.ts';

const COMPRESSION = { none: 0, runs8: 1, runs4: 2, masks: 3, alphaMasks: 6 };

/** The size of the oldest header, whose numbers are 16 bits wide and whose palette has 3 bytes a colour. */
const CORE_HEADER = 12;

/** Sets a pixel from its value in the file. Rows count in the file's order. */
type Paint = (x: number, row: number, value: number) => void;

/** The pixels of a BMP file. */
export function decode(bytes: Uint8Array, admit: Admit): Image {
  const view = viewOf(bytes);
  const u16 = (at: number): number => view.getUint16(at, true);
  const i32 = (at: number): number => view.getInt32(at, true);
  const [start, headerSize] = [i32(10), i32(14)];
  const core = headerSize === CORE_HEADER;
  const [width, rows, bits, compression] = core
    ? [u16(18), u16(20), u16(24), COMPRESSION.none]
    : [i32(18), i32(22), u16(28), i32(30)];
  if (
    ![1, 2, 4, 8, 16, 24, 32].includes(bits) ||
    !Object.values(COMPRESSION).includes(compression)
  ) {
    throw new Error('its depth or its compression is of a rare kind');
  }
  const height = Math.abs(rows);
  admit(width, height);

  const pixels = new Uint8Array(width * height * 4);
  const masks = bits > 8 ? masksOf(view, bits, compression) : undefined;
  const paint: Paint = (x, row, value) => {
    if (x >= width || row >= height) return;
    const at = ((rows < 0 ? row : height - 1 - row) * width + x) * 4;
    const entry = 14 + headerSize + value * (core ? 3 : 4);
    for (let channel = 0; channel < 4; channel++) {
      if (!masks) pixels[at + channel] = channel < 3 ? bytes[entry + 2 - channel] : 255;
      else if (masks[channel] === 0) pixels[at + channel] = channel < 3 ? 0 : 255;
      else pixels[at + channel] = (((value & masks[channel]) >>> 0) / masks[channel]) * 255 + 0.5;
    }
  };

  if (compression === COMPRESSION.runs8 || compression === COMPRESSION.runs4) {
    paintRuns(view, { start, bits, width }, paint);
  } else {
    const rowBytes = Math.ceil((width * bits) / 32) * 4;
    const end = start + (height - 1) * rowBytes + Math.ceil((width * bits) / 8);
    if (start < 0 || end > bytes.length) throw new Error('it is cut short');
    for (let row = 0; row < height; row++) {
      const first = start + row * rowBytes;
      for (let x = 0; x < width; x++) {
        let value = bits < 8 ? packedAt(bytes, first, x, bits) : 0;
        for (let byte = (bits >> 3) - 1; byte >= 0; byte--)
          value = (value << 8) | bytes[first + x * (bits >> 3) + byte];
        paint(x, row, value);
      }
    }
  }
  // Many programs declare an alpha channel and leave it all zero.
  if (masks && pixels.every((value, at) => at % 4 < 3 || value === 0)) {
    for (let at = 3; at < pixels.length; at += 4) pixels[at] = 255;
  }
  return { width, height, pixels };
}

/** The bits of a pixel that hold its red, green, blue and alpha. */
function masksOf(view: DataView, bits: number, compression: number): number[] {
  if (compression === COMPRESSION.none) {
    if (bits === 16) return [0x7c00, 0x3e0, 0x1f, 0];
    // The format calls the fourth byte unused, but programs that save alpha put it there.
    return [0xff0000, 0xff00, 0xff, bits === 32 ? 0xff000000 : 0];
  }
  const hasAlpha = compression === COMPRESSION.alphaMasks || view.getInt32(14, true) >= 56;
  return [0, 1, 2, 3].map((channel) =>
    channel < 3 || hasAlpha ? view.getUint32(54 + 4 * channel, true) : 0,
  );
}

/** Run lengths are pairs of a count and an index. A count of 0 means an end, a jump, or literal pixels. */
function paintRuns(
  view: DataView,
  { start, bits, width }: { start: number; bits: number; width: number },
  paint: Paint,
): void {
  const indexIn = (byte: number, place: number): number =>
    bits === 8 ? byte : place % 2 ? byte & 15 : byte >> 4;
  for (let at = start, x = 0, row = 0; at < view.byteLength; ) {
    const count = view.getUint8(at++);
    const value = view.getUint8(at++);
    if (count > 0) {
      for (let place = 0; place < count && x < width; place++)
        paint(x++, row, indexIn(value, place));
    } else if (value === 0) [x, row] = [0, row + 1];
    else if (value === 1) return;
    else if (value === 2) [x, row] = [x + view.getUint8(at++), row + view.getUint8(at++)];
    else {
      for (let place = 0; place < value; place++)
        paint(x++, row, indexIn(view.getUint8(at + ((place * bits) >> 3)), place));
      at += Math.ceil((value * bits) / 16) * 2;
    }
  }
}
