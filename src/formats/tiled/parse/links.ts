// The tilesets and templates that a map keeps in files of their own.

import { folderOf, foldPath, joinPaths, relativePath } from '../../shared/files/paths.ts';
import type { Reading } from '../../shared/reading/reading.ts';
import { quote } from '../../shared/reading/source-file.ts';
import { openEntry } from './document.ts';
import type { Entry } from './entry.ts';

const KINDS = {
  tileset: {
    field: 'source',
    mark: /<tileset\b|"tilewidth"/,
    loss: 'its tiles show as checkerboards',
  },
  template: {
    field: 'template',
    mark: /<template\b|"object"\s*:/,
    loss: 'its objects have only what the map gives them',
  },
};

/** The top entry of the file that an entry links to, if that can be read. */
export type Follow = (from: Entry, kind: keyof typeof KINDS) => Promise<Entry | undefined>;

/** Follows links, and reads and reports each file once. */
export function createFollower(reading: Reading): Follow {
  const opened = new Map<string, Promise<Entry | undefined>>();
  const open: Follow = async (from, kind) => {
    const { field, mark, loss } = KINDS[kind];
    const path = from.text(field);
    const file = await reading.text(path, from.file);
    // A map may name any file. One that is not Tiled's is never parsed, so no line of it is shown.
    if (file && mark.test(file.text)) {
      const folder = folderOf(joinPaths(from.file.path));
      if (foldPath(joinPaths(folder, path)) !== foldPath(file.path)) {
        const used = relativePath(folder, file.path);
        const message = `There is no ${kind} at ${quote(path)}, so ${quote(used)} is taken for it. Correct the path, or open the map together with its folder.`;
        from.warn(`guessed-${kind}`, message, field);
      }
      return openEntry(file, reading.spend);
    }
    if (file) from.error(`bad-${kind}`, `${quote(path)} is not a Tiled ${kind}.`, field);
    else {
      const message = `The ${kind} ${quote(path)} cannot be found, so ${loss}. Correct the path, or open the map together with its folder.`;
      from.warn(`missing-${kind}`, message, field);
    }
    return undefined;
  };
  return (from, kind) => {
    const key = JSON.stringify([from.file.path, kind, from.text(KINDS[kind].field)]);
    const entry = opened.get(key) ?? open(from, kind);
    opened.set(key, entry);
    return entry;
  };
}
