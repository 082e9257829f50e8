// The service worker's caches: one for each release, and one that holds the version of each open
// tab. Their names contain the site's address, so they never clash with those of other apps on the
// origin, or of other copies of the site.

import { RELEASE_FILE, type Release } from '../offline/release.ts';

/** The header of a stored `RELEASE_FILE` that says when the host was last seen to serve it. */
const SEEN_HEADER = 'Bandcast-Seen';

/** The address of a path from the site's root. */
export function addressOf(path: string): string {
  return registration.scope + path;
}

const TABS_CACHE = `bandcast ${addressOf('')} tabs`;
const releaseCache = (version: string): string => `bandcast ${addressOf('')} release ${version}`;

/** Records the version that a tab runs. It goes in a cache because browsers stop an idle worker. */
export async function setVersionOfTab(id: string, version: string): Promise<void> {
  await (await caches.open(TABS_CACHE)).put(addressOf(id), new Response(version));
}

/** The version that a tab runs, or nothing if it is not a page of this site. */
export async function versionOfTab(id: string): Promise<string | undefined> {
  return (await caches.match(addressOf(id), { cacheName: TABS_CACHE }))?.text();
}

export function openRelease(version: string): Promise<Cache> {
  return caches.open(releaseCache(version));
}

/**
 * Records that a release's cache holds all that it needs offline, and that it is now the newest.
 */
export function markComplete(cache: Cache, release: Release): Promise<void> {
  const headers = { [SEEN_HEADER]: String(Date.now()) };
  return cache.put(addressOf(RELEASE_FILE), new Response(JSON.stringify(release), { headers }));
}

/** A file of one release, if it is stored. */
export function storedFile(version: string, path: string): Promise<Response | undefined> {
  return caches.match(addressOf(path), { cacheName: releaseCache(version), ignoreVary: true });
}

/** Whether a file's name contains a hash of its content, so that all releases can share it. */
export function isAsset(path: string): boolean {
  return path.startsWith('assets/');
}

/** An asset from any cache that has it. */
export async function storedAsset(path: string): Promise<Response | undefined> {
  const stored = await caches.match(addressOf(path), { ignoreVary: true });
  // Another app on the origin may have cached an error for it.
  return stored?.ok ? stored : undefined;
}

/** The versions that work offline, newest first. */
export async function completeVersions(): Promise<string[]> {
  const complete: { version: string; seen: number }[] = [];
  for (const version of await cachedVersions()) {
    const mark = await storedFile(version, RELEASE_FILE);
    if (mark) complete.unshift({ version, seen: Number(mark.headers.get(SEEN_HEADER)) });
  }
  return complete.sort((a, b) => b.seen - a.seen).map(({ version }) => version);
}

/**
 * Keeps `wanted`, the releases of open tabs, the newest, and the one before for the Back button.
 */
export async function deleteUnusedReleases(wanted: Iterable<string>): Promise<void> {
  const versions = await cachedVersions();
  const kept = new Set<string | undefined>([...wanted, ...(await completeVersions()).slice(0, 2)]);
  const tabs = await caches.open(TABS_CACHE);
  for (const { url } of await tabs.keys()) {
    const id = url.slice(addressOf('').length);
    if (await clients.get(id)) kept.add(await versionOfTab(id));
    else await tabs.delete(url);
  }
  for (const version of versions) {
    if (!kept.has(version)) await caches.delete(releaseCache(version));
  }
}

/** The versions that have a cache, complete or not, in the order that the caches were made. */
async function cachedVersions(): Promise<string[]> {
  const prefix = releaseCache('');
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  return names.map((name) => name.slice(prefix.length));
}
