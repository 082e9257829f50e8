import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { openEditor } from '../editor/maker.ts';
import { findChromium } from '../harness.ts';
import {
  createGate,
  hostSite,
  openTab,
  play,
  titleOf,
  untilIsolated,
  untilStored,
  useVisitors,
} from './visitor.ts';

const newVisitor = useVisitors();

test('after one visit to the title, the game and the editor work offline', async () => {
  const host = await hostSite();
  const visitor = await newVisitor();
  const first = await openTab(visitor, host.url);
  await untilIsolated(first);
  await untilStored(first);
  await first.close();
  await host.close();
  const failed = [];
  visitor.on('requestfailed', (request) => request.serviceWorker() || failed.push(request.url()));

  const game = await openTab(visitor, host.url);
  await play(game);
  expect(await game.evaluate('crossOriginIsolated')).toBe(true);
  await game.close();

  const maker = await openEditor(visitor, host.url);
  await maker.page.setViewportSize({ width: 1280, height: 720 });
  expect((await maker.level()).width).toBeGreaterThan(0);
  expect(maker.page.workers().some((worker) => worker.url().includes('assets/'))).toBe(true);
  expect([...maker.errors, ...failed]).toEqual([]);
});

test('an address typed without its last slash works offline', async () => {
  const host = await hostSite({ isolated: true });
  const page = await openTab(await newVisitor(), host.url);
  await untilStored(page);
  await host.close();
  await page.goto(`${host.url}bench?kept`);
  expect(page.url()).toBe(`${host.url}bench/?kept`);
  expect(await page.evaluate('crossOriginIsolated')).toBe(true);
});

test('a host that never answers does not keep the stored site from showing', async () => {
  let stall;
  const host = await hostSite({ isolated: true, onRequest: () => stall?.passed });
  const page = await openTab(await newVisitor(), host.url);
  await untilStored(page);
  stall = createGate();
  await page.reload();
  await titleOf(page).waitFor();
});

test.each([true, false])('the title needs under 200 kB (headers set: %s)', async (isolated) => {
  let bytes = 0;
  const served = new Set();
  const onRequest = (path, body) => {
    // A reload for isolation may come before the title is painted, and asks for the same files.
    if (served.has(path)) return undefined;
    bytes += gzipSync(body || '').length;
    // What would pass the limit never comes.
    if (bytes >= 200_000) return createGate().passed;
    served.add(path);
    return undefined;
  };
  const host = await hostSite({ isolated, onRequest });
  // The page reports its title itself. A reload for isolation may remove it before a locator looks,
  // and by then the game has rightly begun to fetch the rest.
  const visitor = await newVisitor();
  await visitor.addInitScript(() => {
    const look = () => {
      const buttons = document
        .querySelector('bandcast-game')
        ?.shadowRoot.querySelectorAll('button');
      const title = [...(buttons ?? [])].find(({ textContent }) => textContent === 'New game');
      if (title?.checkVisibility()) console.log('The title shows.');
      else requestAnimationFrame(look);
    };
    look();
  });
  const shown = visitor.waitForEvent('console', (line) => line.text() === 'The title shows.');
  await openTab(visitor, host.url);
  await shown;
});

test('the browser offers to install it', async () => {
  const host = await hostSite({ isolated: true });
  // Nothing is installable in the private windows that other tests use.
  const profile = await mkdtemp(join(tmpdir(), 'bandcast-profile-'));
  const visitor = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
  });
  onTestFinished(async () => {
    await visitor.close();
    await rm(profile, { recursive: true, maxRetries: 5 });
  });
  const page = await openTab(visitor, `${host.url}editor/`);
  await page.waitForLoadState();
  const session = await visitor.newCDPSession(page);
  const { errors, manifest } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: host.url, scope: host.url });
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
});

test('another app under the same path is neither isolated nor stored', async () => {
  const host = await hostSite();
  await mkdir(join(host.root, 'blog'));
  await writeFile(join(host.root, 'blog/index.html'), '<title>Blog</title>');
  const page = await openTab(await newVisitor(), host.url);
  await untilIsolated(page);
  await untilStored(page);
  await page.goto(`${host.url}blog/`);
  const seen = await page.evaluate(async () => [
    document.title,
    crossOriginIsolated,
    Boolean(await caches.match('index.html')),
  ]);
  expect(seen).toEqual(['Blog', false, false]);
});

test('the dev server has no service worker', async () => {
  const server = await createServer({
    mode: 'development',
    server: { host: '127.0.0.1', port: 0, watch: null },
    logLevel: 'error',
  });
  onTestFinished(() => server.close());
  const visitor = await newVisitor();
  await visitor.addInitScript(() => {
    navigator.serviceWorker.register = () => {
      window.registered = true;
    };
  });
  const page = await openTab(visitor, (await server.listen()).resolvedUrls.local[0]);
  await page.waitForFunction('window.game');
  expect(await page.evaluate('window.registered')).toBeUndefined();
});
