import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium, serve } from '../harness.ts';
import { magentaPng, openEditor } from './maker.ts';

let browser, site;

beforeAll(async () => {
  [browser, site] = await Promise.all([launchChromium(), serve()]);
});
afterAll(() => Promise.all([browser.close(), site.close()]));

test('a name in the palette breaks between its words, and never within one', async () => {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  const maker = await openEditor(context, site.url);
  const linesOf = (name) =>
    maker
      .button(name)
      .locator('.label')
      .evaluate((label) =>
        Math.round(label.offsetHeight / Number.parseFloat(getComputedStyle(label).lineHeight)),
      );
  await maker.drop('wooden_window.png', magentaPng());
  expect(await linesOf('wooden_window')).toBe(2);
  await maker.tool('Thing');
  expect(await linesOf('forgemaster')).toBe(1);
});
