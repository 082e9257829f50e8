// The level formats. A new one is a row here and a reader.

import { readJsonLevel } from './json/read.ts';
import { decodeText } from './shared/files/encoding.ts';
import { extensionOf, isJunk } from './shared/files/paths.ts';
import type { LevelReader } from './shared/reading/reading.ts';

/** A kind of file that holds one level. */
interface Format {
  extensions: readonly string[];
  /** Tells its files from others with the same extension, such as a package.json or a README.txt. */
  mark?: RegExp;
  /** Every reader but the project's own loads on demand. */
  reader(): Promise<LevelReader>;
}

const cubReader = async (): Promise<LevelReader> => (await import('./cub/read.ts')).readCub;
const tiledReader = async (): Promise<LevelReader> =>
  (await import('./tiled/read.ts')).readTiledMap;

/** Of the rows for an extension, a file has the last whose mark it bears, or else the first. */
const FORMATS: readonly Format[] = [
  {
    extensions: ['.json'],
    mark: /"bandcast-level"|^(?=.*"legend"\s*:)(?=.*"map"\s*:)/s,
    reader: async () => readJsonLevel,
  },
  { extensions: ['.cub'], reader: cubReader },
  {
    extensions: ['.txt'],
    // Three lines that start as rows of cells do, or the turn between two rows of numbers.
    mark: /(^[ \t"'{[(]*[#.\d][ \t,;"'#.\d_NSEWXDPRhabizr]{2}[^\nc-gj-qs-y]*(\n|$)){3}|\d[\]}], ?[[{]\d/m,
    reader: async () => (await import('./text/read.ts')).readTextMap,
  },
  // Notepad saves a.cub as a.cub.txt.
  {
    extensions: ['.txt'],
    mark: /^(?=\s*(NO|SO|WE|EA|[FCRS])[ \t])(?=.*\bNO[ \t])(?=.*\bEA[ \t])/s,
    reader: cubReader,
  },
  { extensions: ['.tmx', '.tmj'], reader: tiledReader },
  {
    extensions: ['.json'],
    mark: /^(?=.*"layers"\s*:)(?=.*"tilewidth"\s*:)/s,
    reader: tiledReader,
  },
];

/** The extensions of the files that hold levels. */
export function levelExtensions(): string[] {
  return [...new Set(FORMATS.flatMap(({ extensions }) => extensions)), '.zip'];
}

function formatsFor(path: string): Format[] {
  return FORMATS.filter(({ extensions }) => extensions.includes(extensionOf(path)));
}

/** The reader for a file that the user has called a level. */
export function readerFor(path: string, text: string): Promise<LevelReader> | undefined {
  const formats = formatsFor(path);
  return (formats.findLast(({ mark }) => mark?.test(text)) ?? formats[0])?.reader();
}

/** The extension that a text with no name seems to have. A grid in braces has no named fields. */
export function extensionFor(text: string): string {
  if (/^\s*<(\?xml|map\b)/.test(text)) return '.tmx';
  return /^\s*[{/]/.test(text) && /"\s*:/.test(text) ? '.json' : '.txt';
}

/** Whether a path is that of a zip. */
export function isZip(path: string): boolean {
  return extensionOf(path) === '.zip';
}

/**
 * The paths that are levels or zips, in the order that people number them: `map2` before `map10`.
 * A file is read only if its name leaves a doubt. With `trustsLone`, one that is alone with its
 * images counts by its extension, so that loading it tells what is wrong with it.
 */
export function levelsAmong(
  paths: string[],
  read: (path: string) => Uint8Array,
  { trustsLone = true } = {},
): string[] {
  const extensions = levelExtensions();
  const named = paths.filter((path) => extensions.includes(extensionOf(path)) && !isJunk(path));
  const isLevel = (path: string): boolean => {
    const marks = formatsFor(path).map(({ mark }) => mark);
    if ((trustsLone && named.length === 1) || isZip(path) || marks.includes(undefined)) return true;
    const { text } = decodeText(read(path));
    return marks.some((mark) => mark?.test(text));
  };
  return named.filter(isLevel).sort(new Intl.Collator('en', { numeric: true }).compare);
}
