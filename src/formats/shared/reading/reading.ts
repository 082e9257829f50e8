// What every format's reader is given: its file, the files round it, and a place for diagnostics.

import { missingTexture } from '../../../art/index.ts';
import type { Diagnostic } from '../../../engine/level/diagnostics.ts';
import type { Level } from '../../../engine/level/level.ts';
import type { Cell } from '../../../engine/level/scene.ts';
import type { Image } from '../../../engine/level/texture.ts';
import { decodeWithin } from '../../images/index.ts';
import { folderOf, foldPath, joinPaths, relativePath } from '../files/paths.ts';
import { candidatesFor, type FileSource, type FoundFile } from '../files/source.ts';
import { originOf } from '../textures/origins.ts';
import { checkMapSize, Refusal, type Spend } from './refusal.ts';
import { quote, SourceFile } from './source-file.ts';

/**
 * Reads one format. It reports faults on `reading.file` and goes on where it can; a level that it
 * returns after an error is thrown away. It may also throw a `Refusal`. Built-in textures and
 * colours that the level names are added for it.
 */
export type LevelReader = (reading: Reading) => Promise<Level | undefined>;

/** What the levels of one zip, or a level alone, draw on. */
export interface Store {
  files: FileSource;
  spend: Spend;
  /** By path, so that a file is decoded once however often it is named. */
  images: Map<string, Promise<Image>>;
  /** Goes before paths in diagnostics: the zip's own path. */
  within?: string;
}

/** One level on its way from a file. */
export class Reading {
  readonly diagnostics: Diagnostic[] = [];
  readonly file: SourceFile;
  /** Takes bytes from the allowance for all that is unpacked and decoded. */
  readonly spend: Spend;
  /** Where a cell is written in `file`. A reader sets it if its format has such a place. */
  offsetOfCell?: (cell: Cell) => number;
  /** Whether the format's paths may start from any folder, so that finding one elsewhere is no guess. */
  hasLoosePaths = false;
  readonly #store: Store;
  readonly #folders = new Map<SourceFile, string>();

  constructor(found: FoundFile, store: Store) {
    this.#store = store;
    this.spend = store.spend;
    this.file = this.#open(found);
  }

  /** Whether an error has been reported. */
  get failed(): boolean {
    return this.diagnostics.some(({ severity }) => severity === 'error');
  }

  /** The cells of a new map. It refuses a map that is past the limit. */
  allocateCells(width: number, height: number): Uint32Array {
    checkMapSize(width, height);
    this.spend(width * height * Uint32Array.BYTES_PER_ELEMENT);
    return new Uint32Array(width * height);
  }

  /** The text file that `from` names by a path, such as a tileset, if it can be found. */
  async text(written: string, from = this.file): Promise<SourceFile | undefined> {
    for await (const found of this.#candidates(written, from)) {
      if (!found) continue;
      this.spend(found.bytes.length);
      return this.#open(found);
    }
    return undefined;
  }

  /** The image that `from` names by a path at `offset`, or the checkerboard and a diagnostic. */
  async image(written: string, offset?: number, from = this.file): Promise<Image> {
    try {
      const image = await this.#findImage(written, offset, from);
      if (image) return image;
      const message = `The image ${quote(written)} cannot be found, and shows as a checkerboard. Correct the path, or open the level together with its images.`;
      from.warn('missing-image', message, offset);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const message = `The image ${quote(written)} cannot be used. ${error.message}`;
      from.report(error.code === 'too-large' ? 'error' : 'warning', error.code, message, offset);
    }
    const checkerboard = { ...missingTexture().images[0] };
    Object.assign(originOf(checkerboard), { path: joinPaths(written), missing: true });
    return checkerboard;
  }

  async #findImage(
    written: string,
    offset: number | undefined,
    from: SourceFile,
  ): Promise<Image | undefined> {
    const { images } = this.#store;
    let refusal: unknown;
    for await (const found of this.#candidates(written, from)) {
      if (!found) continue;
      try {
        const decoding = images.get(found.path) ?? decodeWithin(found.bytes, this.spend);
        images.set(found.path, decoding);
        const image = await decoding;
        originOf(image).path ??= relativePath(this.#folders.get(this.file) as string, found.path);
        const stated = joinPaths(this.#folders.get(from) as string, written);
        if (!this.hasLoosePaths && foldPath(found.path) !== foldPath(stated)) {
          const used = relativePath(this.#folders.get(from) as string, found.path);
          const message = `There is no image at ${quote(written)}, so ${quote(used)} is taken for it. Correct the path, or open the level's whole folder.`;
          from.warn('guessed-image', message, offset);
        }
        return image;
      } catch (error) {
        if (!(error instanceof Refusal) || error.code === 'too-large') throw error;
        refusal ??= error;
      }
    }
    if (refusal) throw refusal;
    return undefined;
  }

  #candidates(written: string, from: SourceFile): AsyncGenerator<FoundFile | undefined> {
    return candidatesFor(this.#store.files, this.#folders.get(from) as string, written);
  }

  #open({ path, bytes }: FoundFile): SourceFile {
    const { within } = this.#store;
    const file = new SourceFile(
      { path: within ? `${within}/${path}` : path, bytes },
      this.diagnostics,
    );
    this.#folders.set(file, folderOf(joinPaths(path)));
    return file;
  }
}
