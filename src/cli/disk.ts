// The disk as one command sees it: files are read only when asked for, and an output appears whole
// or not at all, and never in place of a file that was read.

import { randomUUID } from 'node:crypto';
import type { BigIntStats } from 'node:fs';
import {
  access,
  constants,
  open,
  readdir,
  readFile,
  realpath,
  rename,
  rm,
  stat,
} from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { FileSource } from '../formats/index.ts';
import { hasPackName } from '../formats/pack/marks.ts';
import { checkFileSize } from '../formats/shared/reading/refusal.ts';
import { causeOf, EXIT, Failure } from './failure.ts';

/** Files by path from a working folder. It remembers which it has read. */
export class Disk implements FileSource {
  readonly #folder: string;
  /** By device and inode, so that a link or a name in another case is the same file. */
  readonly #inputs = new Set<string>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** A path as the loader takes it. It is absolute, so that the folders above it can be tried. */
  pathOf(typed: string): string {
    return resolve(this.#folder, typed).replaceAll(sep, '/');
  }

  /** A path as a user would type it: from the working folder, if it lies in there. */
  shortPath(path: string): string {
    const short = relative(this.#folder, path);
    return short.startsWith(`..${sep}`) || isAbsolute(short) ? path : short;
  }

  /** Why a path that the user typed is no file, if it is none. */
  async faultOf(typed: string): Promise<string | undefined> {
    try {
      const found = await stat(this.pathOf(typed));
      if (found.isDirectory()) return 'This is a folder, and no pack. Name a file in it.';
      return found.isFile() ? undefined : 'This is a device or a pipe, not a file.';
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      return code === 'ENOENT' ? 'There is no such file.' : `It cannot be read: ${causeOf(error)}.`;
    }
  }

  /** Whether a path that the user typed is a folder with a pack.json in it. */
  async isPackFolder(typed: string): Promise<boolean> {
    return (await this.list(this.pathOf(typed))).some(hasPackName);
  }

  realPath(path: string): Promise<string | undefined> {
    return realpath(path).then(
      (real) => real.replaceAll(sep, '/'),
      () => undefined,
    );
  }

  async read(path: string): Promise<Uint8Array | undefined> {
    const found = await statOf(path);
    // A pipe or a device may never end. Nor may a file in /proc, whose size is given as 0.
    if (!found?.isFile()) return undefined;
    this.#inputs.add(identityOf(found));
    if (found.size === 0n) return new Uint8Array();
    checkFileSize(this.shortPath(path), Number(found.size));
    const bytes = await readFile(path).catch((error) => {
      throw new Error(`${this.shortPath(path)} cannot be read: ${causeOf(error)}.`);
    });
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  list(folder: string): Promise<string[]> {
    return readdir(folder).catch(() => []);
  }

  /** Makes an output with `make` and writes it. Call it once every input has been read. */
  async write(typed: string, make: () => Promise<Uint8Array | string>): Promise<void> {
    const path = await realpath(this.pathOf(typed)).catch(() => this.pathOf(typed));
    const old = await statOf(path);
    const refuse = (cause: string): Failure =>
      new Failure(EXIT.wrongCall, `${typed} cannot be written: ${cause}.`);
    if (old && !old.isFile()) throw refuse('it is a folder or a device');
    if (old && this.#inputs.has(identityOf(old))) {
      throw refuse('it is one of the files being read. Choose another name');
    }
    if (old && !(await isWritable(path, old))) throw refuse('it is read-only');
    if (!(await statOf(dirname(path)))?.isDirectory()) throw refuse('its folder does not exist');

    const data = await make();
    const temporary = join(dirname(path), `.bandcast-${randomUUID()}.tmp`);
    try {
      const file = await open(temporary, 'wx', old && Number(old.mode));
      try {
        await file.writeFile(data);
        await file.sync();
      } finally {
        await file.close();
      }
      await rename(temporary, path);
    } catch (error) {
      await rm(temporary, { force: true });
      throw new Error(`${typed} cannot be written: ${causeOf(error)}.`);
    }
  }
}

function statOf(path: string): Promise<BigIntStats | undefined> {
  return stat(path, { bigint: true }).catch(() => undefined);
}

/** A rename would replace a read-only file. The mode is checked too, since `access` lets root write anything. */
async function isWritable(path: string, { mode }: BigIntStats): Promise<boolean> {
  const denied = await access(path, constants.W_OK).catch(() => true);
  return !denied && (mode & 0o222n) !== 0n;
}

function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}
