// Hosts that cache, are slow, fail or refuse.
import { copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { stampRelease } from '../../../scripts/offline-plugin.ts';
import { openEditor } from '../editor/maker.ts';
import { serve } from '../harness.ts';
import {
  createGate,
  eventually,
  hostSite,
  openTab,
  play,
  release,
  releaseOf,
  titleOf,
  untilStored,
  useVisitors,
  visitRelease,
} from './visitor.ts';

const newVisitor = useVisitors();

const CACHING = { 'Cache-Control': 'max-age=600' };

/** A host whose `onRequest` can be changed, by setting its `fault`. */
async function faultyHost(options = {}) {
  const onRequest = (path, _, request) => host.fault?.(path, request);
  const host = await hostSite({ isolated: true, onRequest, ...options });
  return host;
}

const noticeOf = (page, text) => page.locator('#site-notice', { hasText: text });

test('under max-age=600, a new release opens at the next visit', async () => {
  const host = await hostSite({ headers: CACHING, isolated: true });
  const visitor = await newVisitor();
  await (await visitRelease(visitor, host, 'one', '')).close();
  await release(host.root, 'two');
  const page = await openTab(visitor, host.url);
  expect(await play(page)).toBe('two');
});

test('a host that is too slow to show a new release still gets it stored, and the page says so', async () => {
  const host = await faultyHost();
  const page = await visitRelease(await newVisitor(), host, 'one');
  await release(host.root, 'two');
  host.fault = (path) => path.endsWith('.html') && sleep(3000);
  await page.reload();
  expect(await releaseOf(page)).toBe('one');
  await noticeOf(page, 'A new version is ready').waitFor();
  await page.reload();
  expect(await releaseOf(page)).toBe('two');
});

test('a visitor with the worker and caches of 0.1.0 moves to a new release, online and offline', async () => {
  const host = await hostSite({ headers: CACHING, isolated: true });
  const visitor = await newVisitor();
  await release(host.root, 'one');
  await copyFile('tests/browser/site/worker-0.1.0.txt', join(host.root, 'service-worker.js'));
  const old = await openTab(visitor, host.url);
  await untilStored(old);

  await release(host.root, 'two');
  // The old worker takes this visit's page from the HTTP cache, and the browser then replaces it.
  const between = await openTab(visitor, host.url);
  await between.waitForFunction(async () => {
    await (await navigator.serviceWorker.ready).update();
    return true;
  });
  await noticeOf(between, 'A new version is ready').waitFor();
  const next = await openTab(visitor, host.url);
  expect(await releaseOf(next)).toBe('two');

  await host.close();
  await next.reload();
  expect([await play(next), await play(old)]).toEqual(['two', 'one']);
});

test('storing is tried again until it works, says so, and asks only for what it lacks', async () => {
  const host = await faultyHost();
  host.fault = (path) => path.endsWith('abyss.replay') && 500;
  const page = await openTab(await newVisitor(), `${host.url}bench/`);
  await noticeOf(page, 'Not stored for use offline yet').waitFor();

  const asked = [];
  host.fault = (path) => void asked.push(path.split('/').pop());
  await noticeOf(page, 'Stored for use offline.').waitFor();
  expect(asked.filter((name) => /\.(html|replay|css)$/.test(name))).toEqual(['abyss.replay']);
});

test.each(['release.json', 'service-worker.js', 'keep.json', 'index.html', '.bin'])(
  'one failed request for %s does not stop storing, and is not mentioned',
  async (name) => {
    const host = await faultyHost();
    let failures = 0;
    host.fault = (path, { headers }) =>
      path.endsWith(name) && headers['sec-fetch-mode'] !== 'navigate' && failures++ === 0 && 503;
    const page = await openTab(await newVisitor(), `${host.url}bench/`);
    await untilStored(page);
    expect([failures > 1, await page.locator('#site-notice').count()]).toEqual([true, 0]);
  },
);

test('a tab that was never stored says in plain words that a deploy has removed its scripts', async () => {
  const host = await faultyHost();
  host.fault = (path) => path.endsWith('release.json') && 503;
  await release(host.root, 'one');
  const visitor = await newVisitor({ viewport: { width: 1280, height: 720 } });
  const maker = await openEditor(visitor, host.url);
  const { page } = maker;
  const bench = await openTab(visitor, `${host.url}bench/`);
  await bench.getByRole('button', { name: 'Run' }).waitFor();
  await page.bringToFront();
  await maker.drag([3, 3], [9, 9]);
  await release(host.root, 'two');
  for (const name of ['Export', 'Game in one HTML file']) await maker.button(name).click();
  await page.getByText(/site may have been updated.*Reload the page/).waitFor();

  await bench.bringToFront();
  await bench.getByRole('button', { name: 'Run' }).click();
  await bench.getByText(/site has been updated.*Reload the page/).waitFor();
});

test.each([403, 408, 429, 503])(
  'a host that answers %i does not hide the stored site',
  async (status) => {
    const host = await faultyHost();
    const page = await visitRelease(await newVisitor(), host, 'one', '');
    host.fault = () => status;
    await page.goto(`${host.url}bench`);
    await page.getByRole('button', { name: 'Run' }).waitFor();
    await page.goto(host.url);
    expect(await play(page)).toBe('one');
  },
);

test.each([401, 404, 410])('a site that is closed with %i is shown as closed', async (status) => {
  const host = await faultyHost();
  const page = await visitRelease(await newVisitor(), host, 'one', 'bench/');
  host.fault = () => status;
  expect((await page.reload()).status()).toBe(status);
});

test.each([
  ['are missing', () => 404],
  ['are refused', () => 429],
  ['never come', () => createGate().passed],
])('a new release whose scripts %s does not hide the stored one', async (_, answer) => {
  const host = await faultyHost();
  const page = await visitRelease(await newVisitor(), host, 'one', '');
  await release(host.root, 'two');
  host.fault = (path) => /assets\/two-play-/.test(path) && answer();
  await page.reload();
  expect(await play(page)).toBe('one');
});

test('a release that was caught in mid-upload opens once the upload is done', async () => {
  const host = await faultyHost({ headers: CACHING });
  const page = await visitRelease(await newVisitor(), host, 'one');
  await release(host.root, 'two');
  host.fault = (path) => path.includes('/assets/') && 404;
  await page.reload();
  expect(await releaseOf(page)).toBe('one');
  host.fault = undefined;
  await noticeOf(page, 'A new version is ready').waitFor();
  await page.reload();
  expect(await releaseOf(page)).toBe('two');
});

test('a host that goes back to an earlier release is followed offline too', async () => {
  const host = await hostSite({ isolated: true });
  const visitor = await newVisitor();
  await (await visitRelease(visitor, host, 'one')).close();
  const second = await visitRelease(visitor, host, 'two');
  await release(host.root, 'one');
  await second.evaluate("dispatchEvent(new Event('online'))");
  await noticeOf(second, 'A new version is ready').waitFor();
  await host.close();
  await second.reload();
  expect(await releaseOf(second)).toBe('one');
});

test.each([403, 404])(
  'on a host that answers %i for a folder, links and updates work',
  async (status) => {
    const host = await faultyHost();
    host.fault = (_, { url }) => /(\/|\/editor)(\?|$)/.test(url) && status;
    await release(host.root, 'one');
    const visitor = await newVisitor({ serviceWorkers: 'block' });
    const plain = await openTab(visitor, `${host.url}bench/index.html`);
    await plain.getByRole('link', { name: 'The game' }).click();
    await titleOf(plain).waitFor();
    await plain.close();

    // An installed app starts at the folder's address.
    const page = await visitRelease(await newVisitor(), host, 'one', 'bench/index.html');
    await release(host.root, 'two');
    for (const path of ['', 'editor']) {
      await page.goto(host.url + path);
      await eventually(() => releaseOf(page)).toBe('two');
    }
  },
);

test('files that the host never serves do not keep the site from working offline', async () => {
  const host = await faultyHost();
  for (const name of ['vercel.json', 'web.config']) await writeFile(join(host.root, name), '{}');
  await stampRelease(host.root);
  const refused = new Set();
  host.fault = (path) => /vercel|config/.test(path) && refused.add(path.split('/').pop()) && 404;
  const page = await openTab(await newVisitor(), `${host.url}bench/`);
  await eventually(() => [...refused]).toEqual(['web.config']);
  await host.close();
  await page.goto(host.url);
  await play(page);
});

test.each([
  ['/', ['/']],
  ['/games/cast/', ['/', '/index.html']],
])(
  "a host that drops a folder's last slash still has isolated pages under %s",
  async (base, endings) => {
    const folder = `${base}bench`;
    const host = await hostSite({
      base,
      redirects: Object.fromEntries(endings.map((ending) => [folder + ending, folder])),
      replaced: { [folder]: 'dist/site/bench/index.html' },
    });
    const page = await openTab(await newVisitor(), host.url);
    await untilStored(page);
    for (const path of ['bench/index.html', 'bench/', 'bench?a#b']) {
      await page.goto(host.url + path);
      expect(await page.evaluate('crossOriginIsolated')).toBe(true);
      await page.getByRole('button', { name: 'Run' }).waitFor();
    }
    expect(page.url()).toBe(`${host.url}bench/?a#b`);
  },
);

test('a site that has moved leads its visitors to the new address', async () => {
  const redirects = {};
  const headers = { 'Access-Control-Allow-Origin': '*' };
  const host = await hostSite({ base: '/', isolated: true, redirects, headers });
  const other = await serve({ headers });
  onTestFinished(other.close);
  const page = await openTab(await newVisitor(), `${host.url}bench/`);
  await untilStored(page);
  for (const address of [`${other.url}bench/`, `${host.url}blank.html`]) {
    for (const path of ['/bench/', '/bench/index.html']) redirects[path] = address;
    await page.goto(`${host.url}bench/`);
    expect(page.url()).toBe(address);
  }
});

test('a host that answers a missing level with its front page is told as lacking it', async () => {
  const host = await serve({ replaced: { '/gone.json': 'dist/site/index.html' } });
  onTestFinished(host.close);
  const visitor = await newVisitor({ serviceWorkers: 'block' });
  const page = await openTab(visitor, `${host.url}?level=gone.json`);
  await page.getByText('That cannot be opened').waitFor();
  expect(await page.getByText('the server has no such file').count()).toBe(1);
});
