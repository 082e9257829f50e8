import { expect, onTestFinished, test } from 'vitest';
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
    const { results } = await runBenchPage(page, site.url, {
      scenes: ['classic'],
      sizes: ['640×360'],
      workers,
      quick: true,
    });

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
