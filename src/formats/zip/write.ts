// Packs levels as JSON files beside their art.

import { encode } from 'fast-png';
import { type Zippable, zipSync } from 'fflate';
import type { Level } from '../../engine/level/level.ts';
import { LIMITS } from '../../engine/level/limits.ts';
import type { Image } from '../../engine/level/texture.ts';
import { writeWithPaths } from '../json/write.ts';
import { crc32 } from '../shared/files/inflate.ts';
import {
  fileNameFor,
  foldPath,
  leadsOutside,
  nameOf,
  stemOf,
  withoutDisk,
} from '../shared/files/paths.ts';
import {
  checkFileSize,
  checkImageSize,
  createAllowance,
  Refusal,
  type Spend,
} from '../shared/reading/refusal.ts';
import { originOf } from '../shared/textures/origins.ts';

/** As `writeZip`, but at once. It refuses to make a zip that would be past the limits of reading. */
export function packLevels(levels: readonly Level[]): Uint8Array {
  return compress(filesOf(levels));
}

/** The files of a zip of some levels. */
export function filesOf(levels: readonly Level[]): Zippable {
  if (levels.length === 0) throw new RangeError('A zip needs at least one level.');
  const entries: Zippable = {};
  const spend = createAllowance();
  const art = new ArtFolder(levels, spend);
  for (const [index, level] of levels.entries()) {
    const number = levels.length > 1 ? `${String(index + 1).padStart(2, '0')}-` : '';
    const path = `${number}${fileNameFor(level.name || 'level').toLowerCase()}.json`;
    const text = writeWithPaths(level, (image, name) => art.pathOf(image, name));
    const bytes = new TextEncoder().encode(text);
    checkFileSize(path, bytes.length);
    spend(bytes.length + level.cells.byteLength);
    entries[path] = bytes;
  }
  for (const [path, bytes] of art.files) entries[path] = [bytes, { level: 0 }];
  if (Object.keys(entries).length > LIMITS.zipEntries) {
    throw new Refusal(
      'too-large',
      `The zip would hold more than the limit of ${LIMITS.zipEntries} files.`,
    );
  }
  return entries;
}

/** The zip of some files. */
export function compress(entries: Zippable): Uint8Array {
  // A zip's times are local, so this one is the same in every time zone.
  const zip = zipSync(entries, { mtime: new Date(2000, 0, 1, 12) });
  checkFileSize('The zip', zip.length);
  return zip;
}

/** The image files of a zip. Equal images share one, and different ones never share a name. */
class ArtFolder {
  readonly files = new Map<string, Uint8Array>();
  readonly #paths = new Map<Image, string>();
  readonly #byChecksum = new Map<number, string>();
  readonly #names = new Set<string>();

  readonly #spend: Spend;

  constructor(levels: readonly Level[], spend: Spend) {
    this.#spend = spend;
    // No file may take the name of a missing image, or it would be found in that image's place.
    for (const { images } of levels.flatMap(({ textures }) => [...textures.values()])) {
      for (const image of images) {
        const { missing, path = '' } = originOf(originOf(image).sheet?.image ?? image);
        if (missing) this.#names.add(foldPath(nameOf(path)));
      }
    }
  }

  pathOf(image: Image, texture: string): string {
    const path = this.#paths.get(image) ?? this.#add(image, texture);
    this.#paths.set(image, path);
    return path;
  }

  #add(image: Image, texture: string): string {
    const { path, missing, file } = originOf(image);
    if (missing) {
      // A path that leads out of the zip could never be found, and names the maker's folders.
      const kept = withoutDisk(path as string);
      return leadsOutside(kept) ? nameOf(kept) : kept;
    }
    const { width, height, pixels: data } = image;
    const { extension, bytes } = file ?? {
      extension: '.png',
      bytes: encode({ width, height, data }),
    };
    const checksum = crc32(bytes);
    const equal = this.#byChecksum.get(checksum) ?? '';
    const other = this.files.get(equal);
    if (other?.length === bytes.length && other.every((byte, at) => byte === bytes[at]))
      return equal;

    checkImageSize(width, height);
    this.#spend(bytes.length + data.length);
    const stem = fileNameFor(path === undefined ? texture : stemOf(path));
    let name = stem + extension;
    for (let count = 2; this.#names.has(foldPath(name)); count++)
      name = `${stem}-${count}${extension}`;
    this.#names.add(foldPath(name));
    this.#byChecksum.set(checksum, `art/${name}`);
    this.files.set(`art/${name}`, bytes);
    return `art/${name}`;
  }
}
