// A maker's own pictures and sounds, made in code.
import { encode } from 'fast-png';

/** A sheet of figures in one colour, each 32 pixels square and clear of its neighbours. */
export function sheetPng([red, green, blue], frames = 1, facings = 1) {
  const [width, height] = [32 * frames, 32 * facings];
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    const [x, y, frame] = [(at % width) % 32, Math.floor(at / width) % 32, (at % width) >> 5];
    const isBody = Math.hypot(x - 15.5, Math.min(y - 14, 0)) < 12 && y < 28 + ((x + frame * 2) & 3);
    const isEye = Math.hypot(Math.abs(x - 15.5) - 4.5, y - 12) < 2.5;
    if (isBody) data.set(isEye ? [0, 0, 0, 255] : [red, green, blue, 255], at * 4);
  }
  return encode({ width, height, data });
}

/** A WAV file of silence, in one channel of 8 bits, at 8,000 samples a second. */
export function wav(samples) {
  const bytes = Buffer.alloc(44 + samples, 128);
  bytes.write('RIFF....WAVEfmt ');
  bytes.write('data', 36);
  const words = {
    4: 36 + samples,
    16: 16,
    20: 0x10001,
    24: 8000,
    28: 8000,
    32: 0x80001,
    40: samples,
  };
  for (const [at, word] of Object.entries(words)) bytes.writeUInt32LE(word, Number(at));
  return new Uint8Array(bytes);
}

/** It begins as an Ogg file does, and no browser can decode it. */
export const BROKEN_OGG = new TextEncoder().encode(
  `OggS${'\0'.repeat(24)}\x01vorbis${'\0'.repeat(40)}`,
);

/** A sheet of any size, with so many discs across and down. `background` is four bytes. */
export function discsPng(width, height, across, down, background = [0, 0, 0, 0]) {
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    const x = (((at % width) * across) / width) % 1;
    const y = ((Math.floor(at / width) * down) / height) % 1;
    data.set(Math.hypot(x - 0.5, y - 0.5) < 0.4 ? [0, 200, 0, 255] : background, at * 4);
  }
  return encode({ width, height, data });
}
