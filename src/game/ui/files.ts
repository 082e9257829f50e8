// Files between a page and its user's disk: dropped, picked and downloaded.

import { LIMITS } from '../../engine/index.ts';

/** Bytes by relative path, as `loadLevel` takes them. */
export type Files = Map<string, Uint8Array>;

type Found = [path: string, file: File];

const MEGABYTE = 1024 * 1024;

/** A dropped project brings its sources, programs and history too. Only these can be of use. */
const USEFUL = /\.(cub|txt|json|zip|tm[xj]|ts[xj]|t[xj]|xml|png|xpm|jpe?g|bmp|replay|save)$/i;
const isSkippedFolder = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

/** The files and folders of a drop. Call it in the `drop` event itself: the browser forgets them after. */
export async function filesOfDrop(transfer: DataTransfer): Promise<Files> {
  const items = [...transfer.items].map(
    (item) => [item.webkitGetAsEntry(), item.getAsFile()] as const,
  );
  const found: Found[] = [];
  for (const [entry, file] of items) {
    if (entry?.isDirectory) await walk(entry as FileSystemDirectoryEntry, found);
    else if (file) found.push([file.name, file]);
  }
  return read(found);
}

/** Asks the user for some files, or for a folder. Cancelling gives none. */
export async function pickFiles({ folder = false } = {}): Promise<Files> {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', multiple: true, webkitdirectory: folder });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  const found = [...(input.files ?? [])].map(
    (file): Found => [file.webkitRelativePath || file.name, file],
  );
  const isUseful = ([path]: Found): boolean =>
    USEFUL.test(path) && !path.split('/').slice(1, -1).some(isSkippedFolder);
  return read(folder ? found.filter(isUseful) : found);
}

/** Hands the user a file. */
export function downloadFile(name: string, data: string | Uint8Array): void {
  const href = URL.createObjectURL(
    new Blob([data as BlobPart], { type: 'application/octet-stream' }),
  );
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

async function walk(folder: FileSystemDirectoryEntry, found: Found[]): Promise<void> {
  const reader = folder.createReader();
  for (;;) {
    // Each call gives only the next hundred or so.
    const entries = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (entries.length === 0) return;
    for (const entry of entries) {
      if (entry.isDirectory) {
        if (!isSkippedFolder(entry.name)) await walk(entry as FileSystemDirectoryEntry, found);
      } else if (USEFUL.test(entry.name)) {
        const file = await new Promise<File>((entry as FileSystemFileEntry).file.bind(entry));
        checkCount(found.push([entry.fullPath.slice(1), file]));
      }
    }
  }
}

function checkCount(count: number): void {
  if (count <= LIMITS.zipEntries) return;
  throw new RangeError(`That is more than ${LIMITS.zipEntries} files. Choose a smaller folder.`);
}

async function read(found: Found[]): Promise<Files> {
  checkCount(found.length);
  let bytes = 0;
  for (const [path, { size }] of found) {
    bytes += size;
    if (size > LIMITS.fileBytes) {
      throw new RangeError(
        `${path} is over the limit of ${LIMITS.fileBytes / MEGABYTE} MB for one file.`,
      );
    }
  }
  if (bytes > LIMITS.totalBytes) {
    throw new RangeError(
      `These files are over the limit of ${LIMITS.totalBytes / MEGABYTE} MB in all.`,
    );
  }
  const files: Files = new Map();
  for (const [path, file] of found) files.set(path, new Uint8Array(await file.arrayBuffer()));
  return files;
}
