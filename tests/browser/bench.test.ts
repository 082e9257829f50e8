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
