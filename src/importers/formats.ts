// The level formats. A new one is a row here and a reader.

import { readJsonLevel } from './json/read.ts';
import { extensionOf, isJunk } from './paths.ts';
import type { LevelReader } from './reading.ts';

/** A kind of file that holds one level. */
interface Format {
  extensions: readonly string[];
  /** Tells its files from others with the same extension, such as a package.json or a README.txt. */
  mark?: RegExp;
  /** Every reader but the project's own loads on demand. */
  reader(): Promise<LevelReader>;
}

/** Of the rows for an extension, the first is also for the files that bear no row's mark. */
const FORMATS: readonly Format[] = [
  {
    extensions: ['.json'],
    mark: /"bandcast-level"|^(?=.*"legend"\s*:)(?=.*"map"\s*:)/s,
    reader: async () => readJsonLevel,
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
  return (formats.find(({ mark }) => mark?.test(text)) ?? formats[0])?.reader();
}

/** Whether a file among others is a level. `read` is called only if its name leaves a doubt. */
export function isLevelFile(path: string, read: () => Uint8Array): boolean {
  const formats = isJunk(path) ? [] : formatsFor(path);
  if (formats.length === 0) return false;
  if (formats.some(({ mark }) => !mark)) return true;
  const text = new TextDecoder().decode(read());
  return formats.some(({ mark }) => mark?.test(text));
}

/** Paths in the order that people number them: `map2` before `map10`. */
export function sortPaths(paths: string[]): string[] {
  return paths.sort(new Intl.Collator('en', { numeric: true }).compare);
}
