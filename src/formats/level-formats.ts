// The table of formats that hold levels. A new format is a folder with a reader, and a row here.

import { readJsonLevel } from './json/read.ts';
import { packsAmong } from './pack/marks.ts';
import { LEVELS_TAG } from './page/tag.ts';
import type { ArchiveOpener } from './shared/files/archive.ts';
import { decodeText } from './shared/files/encoding.ts';
import { extensionOf, folderOf, isJunk, isWithin, joinPaths } from './shared/files/paths.ts';
import type { LevelReader } from './shared/reading/reading.ts';
import { BARE_GRID, ROWS } from './text/marks.ts';

/** A kind of file that holds one level. */
interface Format {
  extensions: readonly string[];
  /**
   * Tells its files from others with the same extension, such as a package.json or a README.txt.
   * All of the patterns must match.
   */
  marks?: readonly RegExp[];
  /** Every reader but the project's own loads on demand. */
  reader(): Promise<LevelReader>;
}

const jsonReader = async (): Promise<LevelReader> => readJsonLevel;
const cubReader = async (): Promise<LevelReader> => (await import('./cub/read.ts')).readCub;
const textReader = async (): Promise<LevelReader> => (await import('./text/read.ts')).readTextMap;
const tiledReader = async (): Promise<LevelReader> =>
  (await import('./tiled/read.ts')).readTiledMap;

/** Of the rows for an extension, a file has the first whose marks it has, or else the last. */
const FORMATS: readonly Format[] = [
  { extensions: ['.json'], marks: [/"layers"\s*:/, /"tilewidth"\s*:/], reader: tiledReader },
  { extensions: ['.json'], marks: [/"bandcast-level"/], reader: jsonReader },
  { extensions: ['.json'], marks: [BARE_GRID], reader: textReader },
  { extensions: ['.json'], marks: [/"legend"\s*:/, /"map"\s*:/], reader: jsonReader },
  { extensions: ['.cub'], reader: cubReader },
  // Notepad saves a.cub as a.cub.txt, and a.json as a.json.txt.
  {
    extensions: ['.txt'],
    marks: [/^\s*(\{|\/[/*])/, /"format"\s*:\s*"bandcast-level"/],
    reader: jsonReader,
  },
  {
    extensions: ['.txt'],
    marks: [/^\s*(NO|SO|WE|EA|[FCRS])[ \t]/, /\bNO[ \t]/, /\bEA[ \t]/],
    reader: cubReader,
  },
  { extensions: ['.txt'], marks: [ROWS], reader: textReader },
  { extensions: ['.tmx', '.tmj'], reader: tiledReader },
];

/** A kind of file that holds other files, with levels among them. */
interface ArchiveFormat {
  extensions: readonly string[];
  opener(): Promise<ArchiveOpener>;
}

const PAGE: ArchiveFormat = {
  extensions: ['.html', '.htm'],
  opener: async () => (await import('./page/read.ts')).openPage,
};

const ARCHIVES: readonly ArchiveFormat[] = [
  { extensions: ['.zip'], opener: async () => (await import('./zip/read.ts')).openZip },
  PAGE,
];

/** The extensions of the files that hold levels. */
export function levelExtensions(): string[] {
  return [...new Set([...FORMATS, ...ARCHIVES].flatMap(({ extensions }) => extensions))];
}

function formatsFor(path: string): Format[] {
  return FORMATS.filter(({ extensions }) => extensions.includes(extensionOf(path)));
}

function hasMarks({ marks = [] }: Format, text: string): boolean {
  return marks.every((mark) => mark.test(text));
}

/** The reader for a file that was given as a level. */
export function readerFor(path: string, text: string): Promise<LevelReader> | undefined {
  const formats = formatsFor(path);
  return (formats.find((format) => hasMarks(format, text)) ?? formats.at(-1))?.reader();
}

/** The extension that a text with no name seems to have. A grid in braces has no named fields. */
export function extensionFor(text: string): string {
  if (/^\s*<(\?xml|map\b)/.test(text)) return '.tmx';
  return /^\s*[{/]/.test(text) && /"\s*:/.test(text) ? '.json' : '.txt';
}

/** The format of an archive, if the path is that of one. */
export function archiveFormatOf(path: string): ArchiveFormat | undefined {
  return ARCHIVES.find(({ extensions }) => extensions.includes(extensionOf(path)));
}

/** Whether a path is that of a web page. */
export function isPage(path: string): boolean {
  return archiveFormatOf(path) === PAGE;
}

/**
 * The paths that are levels or archives, in the order that people number them: `map2` before
 * `map10`. A file is read only if its name leaves a doubt. With `trustsLone`, the only file with a
 * level's extension counts whatever it holds, so that loading it tells what is wrong with it. Packs
 * come first, and each stands for the levels in its folder.
 */
export function levelsAmong(
  paths: string[],
  read: (path: string) => Uint8Array,
  { trustsLone = true } = {},
): string[] {
  const extensions = levelExtensions();
  const packs = packsAmong(paths, read);
  const isInPack = (path: string): boolean =>
    !archiveFormatOf(path) &&
    packs.some((pack) => isWithin(folderOf(joinPaths(pack)), joinPaths(path)));
  const named = paths
    .filter((path) => extensions.includes(extensionOf(path)) && !isJunk(path) && !isInPack(path))
    // Many folders have a page of notes, which must not keep a level from being the only one.
    .filter(
      (path) => !isPage(path) || paths.length === 1 || LEVELS_TAG.test(decodeText(read(path))),
    );
  const isLevel = (path: string): boolean => {
    const formats = formatsFor(path);
    // An archive has no row among the formats.
    if (
      (trustsLone && named.length === 1 && packs.length === 0) ||
      formats.every(({ marks }) => !marks)
    )
      return true;
    const text = decodeText(read(path));
    return formats.some((format) => hasMarks(format, text));
  };
  return [
    ...packs,
    ...named.filter(isLevel).sort(new Intl.Collator('en', { numeric: true }).compare),
  ];
}
