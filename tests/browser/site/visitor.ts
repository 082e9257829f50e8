// A copy of the built site that can be released anew, and a visitor who has never seen it.
import { cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { stampRelease } from '../../../scripts/offline-plugin.ts';
import { launchChromium, serve } from '../harness.ts';

const BASE = '/games/band%20cast/';

export const eventually = (read) => expect.poll(read, { timeout: 120_000 });

/** Something that a request can be made to wait for. */
export function createGate() {
  let open;
  const passed = new Promise((resolve) => {
    open = resolve;
  });
  return { passed, open };
}

export async function copySite() {
  const root = await mkdtemp(join(tmpdir(), 'bandcast-site-'));
  onTestFinished(() => rm(root, { recursive: true }));
  await cp('dist/site', root, { recursive: true });
  return root;
}

/** Serves a copy under a sub-path with no headers, as GitHub Pages would, but for `options`. */
export async function hostSite(options = {}) {
  const root = await copySite();
  const host = await serve({ root, base: BASE, isolated: false, ...options });
  onTestFinished(host.close);
  return { ...host, root };
}

/** Replaces the site in `root` by one that shares no asset with it, and whose levels have `name`. */
export async function release(root, name) {
  await rm(root, { recursive: true });
  await cp('dist/site', root, { recursive: true });
  const assets = await readdir(join(root, 'assets'));
  const renamed = (text) =>
    assets.reduce((all, one) => all.replaceAll(one, `${name}-${one}`), text);
  for (const path of await readdir(root, { recursive: true })) {
    if (path.endsWith('.bin')) await rename(join(root, path), join(root, renamed(path)));
    if (!/\.(html|js|css|json)$/.test(path)) continue;
    const text = renamed(await readFile(join(root, path), 'utf8'));
    await rm(join(root, path));
    const isLevel = path.startsWith('levels');
    await writeFile(
      join(root, renamed(path)),
      isLevel ? JSON.stringify({ ...JSON.parse(text), name }) : text,
    );
  }
  await stampRelease(root);
}

/** Starts one browser for a file of tests. The function that it gives makes a new visitor. */
export function useVisitors() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());
  return async (options = {}) => {
    const context = await browser.newContext({ viewport: { width: 480, height: 400 }, ...options });
    onTestFinished(() => context.close());
    return context;
  };
}

/** Opens a tab, which counts in `loads` the times that it asks for a page. */
export async function openTab(visitor, url) {
  const page = await visitor.newPage();
  page.loads = 0;
  page.on('request', (request) => {
    if (request.isNavigationRequest() && !request.redirectedFrom()) page.loads++;
  });
  await page.goto(url, { waitUntil: 'commit' });
  return page;
}

export const titleOf = (page) => page.getByRole('button', { name: 'New game' });

export const untilIsolated = (page) => page.waitForFunction('crossOriginIsolated');

export const versionOf = (page) =>
  page.locator('meta[name="bandcast-version"]').getAttribute('content');

/** The name that `release` gave to the site that a tab runs. */
export const releaseOf = async (page) =>
  (await page.locator('script[src]').first().getAttribute('src')).match(/assets\/(\w+)-/)[1];

/** Releases the site under a name, and opens a tab that stays until that release is stored. */
export async function visitRelease(visitor, host, name, path = 'editor/') {
  await release(host.root, name);
  const page = await openTab(visitor, host.url + path);
  await untilStored(page);
  return page;
}

/** Waits until the release that a tab runs is stored whole. */
export async function untilStored(page) {
  const stored = () =>
    page.evaluate(async () => {
      const root = new URL('.', document.querySelector('link[rel="manifest"]').href);
      const { content } = document.querySelector('meta[name="bandcast-version"]');
      const cacheName = `bandcast ${root} release ${content}`;
      const { files } = await (await caches.match(`${root}release.json`, { cacheName })).json();
      const found = Object.keys(files).map((path) => caches.match(root + path, { cacheName }));
      return (await Promise.all(found)).every(Boolean);
    });
  await eventually(() => stored().catch(() => false)).toBe(true);
}

/** Starts a new game, and gives the name of its first level. */
export async function play(page) {
  await page.bringToFront();
  await titleOf(page).click();
  await page.waitForFunction('window.game?.inProgress');
  return page.evaluate('game.run.level.name');
}
