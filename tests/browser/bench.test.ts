import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { runBenchPage } from '../bench/page.ts';
import { launchChromium, serve } from './harness.ts';

test.each([
  ['isolated', true, [0, 1, 2]],
  ['not isolated', false, [0]],
])(
  'on a phone that is %s, the benchmark page runs, checks the bytes and saves JSON',
  async (_, isolated, workers) => {
    const [browser, site] = await Promise.all([launchChromium(), serve({ isolated })]);
    onTestFinished(() => Promise.all([browser.close(), site.close()]));
    const page = await browser.newPage({
      viewport: { width: 360, height: 720 },
      isMobile: true,
      serviceWorkers: 'block',
    });
    const { results, ...report } = await runBenchPage(page, site.url, {
      scenes: ['classic'],
      sizes: ['640×360'],
      workers,
      quick: true,
    });

    expect(report).toMatchObject({ isolated, release: version, date: expect.any(String) });
    expect(results).toMatchObject([{ scene: 'classic', width: 640, height: 360, agree: true }]);
    expect(results[0].tiers).toMatchObject(
      ['wasm', 'ts'].flatMap((backend) => workers.map((count) => ({ backend, workers: count }))),
    );
    expect(await page.locator('.bars li').count()).toBe(1 + 2 * workers.length);
    expect(await page.locator('.plot canvas').count()).toBe(isolated ? 1 : 0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  },
);

test.each([
  ["worker-src 'none'", ['wasm 0', 'ts 0'], /could not start/],
  ["script-src 'self'; worker-src blob:", ['ts 0', 'ts 2'], /forbids WebAssembly/],
])('under %s, it measures the tiers that are left and says why', async (policy, left, cause) => {
  const headers = { 'Content-Security-Policy': policy };
  const [browser, site] = await Promise.all([launchChromium(), serve({ headers })]);
  onTestFinished(() => Promise.all([browser.close(), site.close()]));
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const choices = { scenes: ['classic'], sizes: ['640×360'], workers: [0, 2], quick: true };
  const { results } = await runBenchPage(page, site.url, choices);
  expect(results[0].tiers.map(({ backend, workers }) => `${backend} ${workers}`)).toEqual(left);
  expect(await page.getByRole('status').textContent()).toMatch(cause);
});

test('a double click on Run starts one run, and one that is stopped leaves the last results', async () => {
  const [browser, site] = await Promise.all([launchChromium(), serve()]);
  onTestFinished(() => Promise.all([browser.close(), site.close()]));
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const choices = { scenes: ['classic'], sizes: ['640×360'], workers: [0], quick: true };
  await runBenchPage(page, site.url, choices);
  const results = await page.locator('section').textContent();

  // A run waits for an animation frame after each round, so it stays under way while these are held.
  await page.evaluate(() => {
    window.held = [];
    window.requestAnimationFrame = (callback) => held.push(callback);
  });
  await page.getByRole('button', { name: 'Run' }).dblclick();
  await expect.poll(() => page.getByRole('status').textContent()).toMatch(/^classic/);
  await page.evaluate('for (const callback of held.splice(0)) callback()');
  await expect.poll(() => page.evaluate('held.length'), { timeout: 60_000 }).toBeGreaterThan(0);
  expect(await page.locator('progress').count()).toBe(1);

  await page.getByRole('button', { name: 'Stop' }).dblclick();
  await page.evaluate('setInterval(() => held.shift()?.())');
  await page.getByText('Stopped.').waitFor();
  expect(await page.locator('section').textContent()).toBe(results);
});

test('after leaving and going back, no box is ticked that the page would not run', async () => {
  const [browser, site] = await Promise.all([launchChromium(), serve()]);
  onTestFinished(() => Promise.all([browser.close(), site.close()]));
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${site.url}bench/`);
  for (const name of ['640×360', 'Quick']) await page.getByLabel(name).check();
  await page.getByLabel('1920×1080').uncheck();
  await page.goto(`${site.url}blank.html`);
  await page.goBack();

  // The page starts afresh, so a box that the browser ticked again would not count.
  await page.getByRole('button', { name: 'Run' }).waitFor();
  const ticked = await page.locator('label:has(:checked)').allTextContents();
  await page.goto(`${site.url}bench/?afresh`);
  expect(ticked).toEqual(await page.locator('label:has(:checked)').allTextContents());
});
