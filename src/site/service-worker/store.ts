// What the service worker keeps: a cache for each release, and one that notes the version of each
// open tab. Their names begin with the site's address, so that other apps on the origin, and other
// copies of the site, keep theirs.

import { PAGES, RELEASE_FILE, type Release, versionOfPage } from '../offline/release.ts';
import { addressOf, scope } from './scope.ts';

function cacheName(suffix: string): string {
  return `bandcast ${addressOf('')} ${suffix}`;
}

const releaseCache = (version: string): string => cacheName(`release ${version}`);
const openTabs = (): Promise<Cache> => caches.open(cacheName('tabs'));

/** Notes the version that a tab runs. The note outlives the worker, which sleeps between events. */
export async function noteTab(id: string, version: string): Promise<void> {
  await (await openTabs()).put(addressOf(id), new Response(version));
}

/** The version that a tab runs, or nothing if it is not one of ours. */
export async function versionOfTab(id: string): Promise<string | undefined> {
  return (await caches.match(addressOf(id), { cacheName: cacheName('tabs') }))?.text();
}

/** A file of one release, if it is stored. */
export function storedFile(version: string, path: string): Promise<Response | undefined> {
  return caches.match(addressOf(path), { cacheName: releaseCache(version), ignoreVary: true });
}

/** The versions that are stored whole, newest first. */
export async function storedVersions(): Promise<string[]> {
  const whole: string[] = [];
  for (const version of await begunVersions()) {
    if (await storedFile(version, RELEASE_FILE)) whole.unshift(version);
  }
  return whole;
}

/** The release that the host serves now. */
export async function fetchRelease(): Promise<Release> {
  return (await fetch(addressOf(RELEASE_FILE), { cache: 'no-cache' })).json();
}

/** Stores `version` if the host still serves it, and then lets go of what no tab needs. */
export async function storeRelease(version: string): Promise<void> {
  const release = await fetchRelease();
  if (release.version !== version) return;
  const [newest] = await storedVersions();
  if (newest !== version) {
    const files = await Promise.all([
      ...PAGES.map((path) => fetchPage(path, version)),
      ...Object.entries(release.files).map(([path, integrity]) => fetchFile(path, integrity)),
    ]);
    // Caches are listed by age, so a release that the host has gone back to is made anew.
    await caches.delete(releaseCache(version));
    const cache = await caches.open(releaseCache(version));
    await Promise.all(files.map(([path, response]) => cache.put(addressOf(path), response)));
    await cache.put(addressOf(RELEASE_FILE), new Response(JSON.stringify(release)));
  }
  await sweep();
}

async function begunVersions(): Promise<string[]> {
  const prefix = releaseCache('');
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  return names.map((name) => name.slice(prefix.length));
}

/** Rejects unless the file has the very bytes that were built, as it may not in mid-upload. */
async function fetchFile(path: string, integrity?: string): Promise<[string, Response]> {
  const response = await fetch(addressOf(path), { cache: 'no-cache', integrity });
  // An unread body holds a connection. The copy also forgets redirects, which a page may not have.
  return [path, new Response(await response.blob(), response)];
}

/** A page is known by its version and not by a hash, since hosts add scripts of their own to it. */
async function fetchPage(path: string, version: string): Promise<[string, Response]> {
  const [, response] = await fetchFile(path);
  if (versionOfPage(await response.clone().text()) === version) return [path, response];
  throw new Error(`${path} is not of version ${version}.`);
}

/** Keeps the releases of open tabs, the newest, and the one before for the Back button. */
async function sweep(): Promise<void> {
  const kept = new Set<string | undefined>((await storedVersions()).slice(0, 2));
  const tabs = await openTabs();
  for (const { url } of await tabs.keys()) {
    const id = url.slice(addressOf('').length);
    if (await scope.clients.get(id)) kept.add(await versionOfTab(id));
    else await tabs.delete(url);
  }
  for (const version of await begunVersions()) {
    if (!kept.has(version)) await caches.delete(releaseCache(version));
  }
}
