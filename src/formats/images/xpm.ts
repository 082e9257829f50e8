// Decodes XPM, a picture written as a C array of strings: its sizes, its colours, then its rows.

import type { Image } from '../../engine/level/texture.ts';
import { quote } from '../shared/reading/source-file.ts';
import type { Admit } from './decoder.ts';
import { x11Color } from './x11-colors.ts';

const [QUOTE, STAR, SLASH, NEWLINE] = [0x22, 0x2a, 0x2f, 0x0a];

/** The most characters for one pixel whose code is still an exact number. */
const LONGEST_CODE = 6;

/** What a colour may be given for, best first: colour, grey, four greys, black and white. */
const VISUALS = ['c', 'g', 'g4', 'm'];

/** The pixels of an XPM file. Transparent ones are 0,0,0,0. */
export function decode(bytes: Uint8Array, admit: Admit): Image {
  const strings = stringsOf(bytes);
  const next = (): Uint8Array => {
    const { done, value } = strings.next();
    if (done) throw new Error('it is cut short');
    return value;
  };
  const decoder = new TextDecoder();
  const [width, height, count, step] = decoder.decode(next()).trim().split(/\s+/, 4).map(Number);
  if (![width, height, count, step].every(Number.isInteger) || step < 1 || step > LONGEST_CODE) {
    throw new Error(
      'its first string is not a width, a height, a count of colours and the characters for a pixel',
    );
  }
  admit(width, height);
  const codeAt = (string: Uint8Array, start: number): number => {
    let code = 0;
    for (let at = start; at < start + step; at++) code = code * 256 + string[at];
    return code;
  };

  const colors = new Map<number, number>();
  for (let index = 0; index < count; index++) {
    const string = next();
    colors.set(codeAt(string, 0), colorOf(decoder.decode(string.subarray(step))));
  }
  const pixels = new Uint8Array(width * height * 4);
  const view = new DataView(pixels.buffer);
  for (let y = 0; y < height; y++) {
    const row = next();
    if (row.length < width * step) throw new Error(`row ${y + 1} has fewer than ${width} pixels`);
    for (let x = 0; x < width; x++) {
      const color = colors.get(codeAt(row, x * step));
      if (color === undefined)
        throw new Error(`pixel ${x + 1} of row ${y + 1} is not among its colours`);
      view.setInt32((y * width + x) * 4, color);
    }
  }
  return { width, height, pixels };
}

/** The strings of a C source. A comment starts only outside them, and XPM has no escapes. */
function* stringsOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at >= 0 && at < bytes.length; ) {
    if (bytes[at] === QUOTE) {
      const end = bytes.indexOf(QUOTE, at + 1);
      if (end < 0) return;
      yield bytes.subarray(at + 1, end);
      at = end + 1;
    } else if (bytes[at] === SLASH && bytes[at + 1] === STAR) {
      at += 4;
      while (at < bytes.length && !(bytes[at - 2] === STAR && bytes[at - 1] === SLASH)) at++;
    } else if (bytes[at] === SLASH && bytes[at + 1] === SLASH) at = bytes.indexOf(NEWLINE, at);
    else at++;
  }
}

/** 0xRRGGBBAA from keys and values such as `s sky c light blue`. */
function colorOf(definition: string): number {
  const values = new Map<string, string>();
  let key = '';
  for (const word of definition.trim().split(/\s+/, 32)) {
    if ((word === 's' || VISUALS.includes(word)) && values.get(key) !== '') {
      key = word;
      values.set(key, '');
    } else values.set(key, (values.get(key) ?? '') + word.toLowerCase());
  }
  const value = VISUALS.map((visual) => values.get(visual)).find(Boolean) ?? values.get('s') ?? '';
  if (/^#?none$|^transparent$/.test(value)) return 0;
  const color = hexColor(value) ?? x11Color(value);
  if (color === undefined) throw new Error(`${quote(definition.trim())} is not a known colour`);
  return (color << 8) | 255;
}

function hexColor(value: string): number | undefined {
  // Of #AARRGGBB, MiniLibX shows the last six digits.
  if (/^#([\da-f]{2})?[\da-f]{6}$/.test(value)) return Number.parseInt(value.slice(-6), 16);
  if (!/^#([\da-f]{3}){1,4}$/.test(value)) return undefined;
  const digits = (value.length - 1) / 3;
  const channels = [0, 1, 2].map((index) =>
    value.slice(1 + index * digits, 1 + (index + 1) * digits),
  );
  return Number.parseInt(channels.map((channel) => channel.repeat(2).slice(0, 2)).join(''), 16);
}
