// Downloads a release into its cache. Each file is stored as it arrives, so a download that fails
// is continued by the next, which asks only for the files that are missing.

import { PAGES, RELEASE_FILE, type Release, versionOfPage } from '../offline/release.ts';
import {
  addressOf,
  deleteUnusedReleases,
  isAsset,
  markComplete,
  openRelease,
  storedAsset,
} from './caches.ts';

/** A request that takes longer than this has failed. */
const TIMEOUT_MS = 120_000;

/** The download of one release. Each promise rejects if a file of its part could not be stored. */
export interface Download {
  /** The scripts and styles, which come first. */
  code: Promise<void>;
  all: Promise<void>;
}

/** The downloads under way, by version. Tabs that ask at the same time share one. */
const downloads = new Map<string, Download>();

/** The release that the host serves now. */
export async function fetchRelease(): Promise<Release> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(addressOf(RELEASE_FILE), { cache: 'no-cache', signal });
  if (!response.ok) throw new Error(`The host answers ${response.status} for ${RELEASE_FILE}.`);
  return response.json();
}

/** Stores what is missing of a release, and then deletes the releases that nothing needs. */
export function downloadRelease(release: Release): Download {
  const download = downloads.get(release.version) ?? startDownload(release);
  downloads.set(release.version, download);
  return download;
}

function isCode(path: string): boolean {
  return isAsset(path) && /\.(js|css)$/.test(path);
}

/**
 * Whether the site works offline without a file. A page paints the art if it lacks the archives. A
 * host may also recompress the icons, or refuse to serve a file that the site's owner has added.
 */
function isOptional(path: string): boolean {
  if (isAsset(path)) return path.endsWith('.bin');
  return !PAGES.includes(path) && !/^(levels|replays)\//.test(path);
}

function startDownload(release: Release): Download {
  const paths = [...PAGES, ...Object.keys(release.files)];
  const opened = openRelease(release.version);
  const code = opened.then((cache) => storeFiles(cache, release, paths.filter(isCode)));
  const storeAll = async (): Promise<void> => {
    const cache = await opened;
    const others = paths.filter((path) => !isCode(path) && !isOptional(path));
    await finishAll([code, storeFiles(cache, release, others)]);
    await markComplete(cache, release);
    await storeFiles(cache, release, paths.filter(isOptional));
  };
  const all = storeAll()
    // Also after a failure, since that may have been for lack of space.
    .finally(() => deleteUnusedReleases(downloads.keys()))
    .finally(() => downloads.delete(release.version));
  return { code, all };
}

/** As `Promise.all`, but rejects only when all have settled. */
async function finishAll(tasks: Promise<void>[]): Promise<void> {
  await Promise.allSettled(tasks);
  await Promise.all(tasks);
}

async function storeFiles(cache: Cache, release: Release, paths: string[]): Promise<void> {
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const store = async (path: string): Promise<void> => {
    const response =
      (isAsset(path) && (await storedAsset(path))) ||
      // The HTTP cache saves a download if it has the right bytes. If not, they are fetched again.
      (await fetchFile(release, path, 'default').catch(() => fetchFile(release, path, 'reload')));
    await cache.put(addressOf(path), response);
  };
  await finishAll(paths.filter((path) => !stored.has(addressOf(path))).map(store));
}

/** Rejects unless the file is the one that was built, which it may not be during an upload. */
async function fetchFile(release: Release, path: string, cache: RequestCache): Promise<Response> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(addressOf(path), { cache, integrity: release.files[path], signal });
  const body = await response.blob();
  // A page is checked by its version and not by a hash, because hosts add their own scripts to it.
  if (PAGES.includes(path) && versionOfPage(await body.text()) !== release.version) {
    throw new Error(`${path} is not of version ${release.version}.`);
  }
  // A new response is not marked as redirected. Browsers refuse a page that is.
  return new Response(body, response);
}
