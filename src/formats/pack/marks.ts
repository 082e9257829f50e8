// Tells a pack's file from others, without loading its reader.

import { decodeText } from '../shared/files/encoding.ts';
import { extensionOf, isJunk, nameOf } from '../shared/files/paths.ts';

/** The name of the file that makes a folder or a zip a pack. */
export const PACK_FILE = 'pack.json';

/** What that file calls its `format`. */
export const PACK_FORMAT = 'bandcast-pack';

/** Bytes at the start of a file with another name in which its format is looked for. */
const HEAD = 4096;

/** Windows hides extensions, so a file is often saved as pack.json.json or pack.json.txt. */
export function hasPackName(path: string): boolean {
  return /^pack(\.json)+(\.txt)?$/i.test(nameOf(path));
}

/** Whether a file that was asked for by name is a pack's. A level, too, may be named pack.json. */
export function isPackFile(path: string, read: () => Uint8Array): boolean {
  if (!hasPackName(path)) {
    if (extensionOf(path) !== '.json') return false;
    return /"format"\s*:\s*"bandcast-pack"/.test(decodeText(read().subarray(0, HEAD)));
  }
  const text = decodeText(read());
  return text.includes(PACK_FORMAT) || !/"(legend|tilewidth)"\s*:|^\s*\[/.test(text);
}

/** The packs' files among some, the outermost first. Other programs have a pack.json too. */
export function packsAmong(paths: readonly string[], read: (path: string) => Uint8Array): string[] {
  const isPack = (path: string): boolean =>
    /bandcast-pack|"levels"\s*:\s*\[\s*"/.test(decodeText(read(path)));
  const depthOf = (path: string): number => path.split('/').length;
  return paths
    .filter((path) => hasPackName(path) && !isJunk(path) && isPack(path))
    .sort((a, b) => depthOf(a) - depthOf(b) || (a < b ? -1 : 1));
}
