// The lines of a .cub scene that come before its map: a key and a value each.

import { didYouMean } from '../../engine/level/spelling.ts';
import { type Line, quote, type SourceFile } from '../shared/reading/source-file.ts';
import { colorName } from '../shared/textures/textures.ts';

/** What a header can give a picture or a colour to. These are also the level's texture names. */
export type Part = 'north' | 'south' | 'west' | 'east' | 'floor' | 'ceiling' | 'sprite' | 'door';

/** The value of one line, and where it starts. */
interface Setting {
  key: string;
  value: string;
  offset: number;
}

const KEYS = new Map<string, Part | 'resolution'>([
  ['NO', 'north'],
  ['SO', 'south'],
  ['WE', 'west'],
  ['EA', 'east'],
  ['F', 'floor'],
  ['FT', 'floor'],
  ['FL', 'floor'],
  ['C', 'ceiling'],
  ['CT', 'ceiling'],
  ['CE', 'ceiling'],
  ['S', 'sprite'],
  ['DO', 'door'],
  ['D', 'door'],
  ['R', 'resolution'],
]);

/** The keys that every scene needs, each with an example for messages. */
const NEEDED = {
  NO: './north.xpm',
  SO: './south.xpm',
  WE: './west.xpm',
  EA: './east.xpm',
  F: '90,70,50',
  C: '130,180,230',
};

const IMAGE = /\.(xpm|xpm42|png|jpe?g|jpe|jfif|gif|webp|bmp|dib)["']?(?=\s|$)/i;
const COLOR = /^(\d+)\s*,\s*(\d+)\s*,\s*(\d+)$/;

/** Whether a line is a key with a path or a colour, which no row of a map looks like. */
export function isSetting(text: string): boolean {
  const [, key, value] = text.trim().match(/^(\w+)\s+(.*)/) ?? [];
  if (key === undefined) return false;
  if (key === 'R') return /^\d+\s+\d+$/.test(value);
  return IMAGE.test(value) || COLOR.test(value) || /^\.{0,2}\/\w/.test(value);
}

/** A scene's header, read line by line. */
export class Header {
  /** Paths, by what they are for. */
  readonly images = new Map<Part, Setting>();
  /** Colours as `#rrggbb`, by what they are for. */
  readonly colors = new Map<Part, Setting>();
  readonly #others = new Map<'resolution', Setting>();
  /** The parts that have a line, even a faulty one, so that they are not also reported as missing. */
  readonly #mentioned = new Set<string>();
  readonly #file: SourceFile;

  constructor(file: SourceFile) {
    this.#file = file;
  }

  /** Reads a line that is not blank. */
  read({ text, offset: start }: Line): void {
    const file = this.#file;
    const line = text.trim();
    const offset = start + text.indexOf(line[0]);
    const [written] = line.match(/^(?:NO|SO|WE|EA)(?=\.?\/)|^[FC](?=\d+\s*,)|^\S+/) as string[];
    const key = written.toUpperCase();
    const part = KEYS.get(key);
    if (!part) {
      const hint = didYouMean(written, KEYS.keys());
      file.warn(
        'unknown-key',
        `${quote(written)} is not a known key, so this line is ignored.${hint}`,
        offset,
      );
      return;
    }
    this.#mentioned.add(part);
    const value = line.slice(written.length).trimStart();
    const setting = { key: written, value, offset: offset + line.length - value.length };
    if (written !== key)
      file.warn(
        'key-case',
        `${quote(written)} is taken for ${key}. Write keys in capitals.`,
        offset,
      );
    if (value === '') {
      const wanted =
        part === 'resolution'
          ? 'a width and a height'
          : /^[FC]$/.test(key)
            ? 'a colour such as 220,100,0'
            : "an image's path";
      file.error('missing-value', `${key} has no value. Add ${wanted}.`, offset + line.length);
      return;
    }
    if (setting.offset === offset + written.length) {
      file.warn(
        'missing-space',
        `This is taken for ${key} and its value. Put a space between them.`,
        setting.offset,
      );
    }

    const flat = part === 'floor' || part === 'ceiling';
    if (part === 'resolution') {
      this.#keep(this.#others, part, setting, offset);
      if (isSetting(`R ${value}`)) return;
      file.warn(
        'bad-value',
        'R is not a width and a height, and is ignored. Remove it.',
        setting.offset,
      );
    } else if (flat && (key.length === 1 ? !IMAGE.test(value) : COLOR.test(value))) {
      this.#keep(this.colors, part, { ...setting, value: this.#colorOf(setting) }, offset);
    } else {
      this.#keep(this.images, part, { ...setting, value: this.#pathOf(setting) }, offset);
    }
  }

  /** Reports each needed key that no line gave, at the place where the header ends. */
  reportMissing(offset: number): void {
    for (const [key, example] of Object.entries(NEEDED)) {
      const part = KEYS.get(key) as Part;
      if (this.#mentioned.has(part)) continue;
      const what = key.length === 1 ? `the ${part}` : `the ${part} faces of walls`;
      const message = `The key ${key}, for ${what}, is missing. Add a line such as "${key} ${example}" before the map.`;
      this.#file.error('missing-key', message, offset);
    }
  }

  #keep<Name>(settings: Map<Name, Setting>, part: Name, setting: Setting, offset: number): void {
    const first = settings.get(part);
    if (!first) settings.set(part, setting);
    else if (first.key === setting.key) {
      this.#file.error(
        'repeated-key',
        `${setting.key} is given a second time. Remove one of the lines.`,
        offset,
      );
    } else {
      const message = `${first.key} has already set the ${part}, so this line is ignored. Remove one of the two.`;
      this.#file.warn('repeated-key', message, offset);
    }
  }

  #colorOf({ value, offset }: Setting): string {
    const parts = value.match(COLOR)?.slice(1) ?? [];
    const large = parts.find((part) => Number(part) > 255);
    if (parts.length === 0 || large) {
      const cause = large ? `${quote(large)} is more than 255` : `${quote(value)} is not a colour`;
      const message = `${cause}. Write three whole numbers from 0 to 255 with a comma between each two, such as 220,100,0.`;
      this.#file.error('bad-color', message, offset + (large ? value.indexOf(large) : 0));
    }
    return colorName(parts.reduce((color, part) => (color << 8) | Number(part), 0));
  }

  #pathOf({ value, offset }: Setting): string {
    const extension = value.match(IMAGE);
    const end = extension ? (extension.index as number) + extension[0].length : value.length;
    if (end < value.length) {
      const rest = value.slice(end).trimStart();
      const message = `${quote(rest)} comes after the path, and is ignored. Remove it.`;
      this.#file.warn('extra-text', message, offset + value.length - rest.length);
    }
    return value.slice(0, end).replace(/^(["'])(.*)\1$/, '$2');
  }
}
