// The words of the tools and of their palettes.
import { expect, test } from 'vitest';
import { magentaPng } from './maker.ts';
import { maker, page, useEditor } from './set-up.ts';

useEditor();

test('a name in the palette breaks between its words, and never within one', async () => {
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

test('no palette cuts a built-in name short', async () => {
  for (const tool of ['Room', 'Thing', 'Light', 'Door', 'Window', 'Stamp']) {
    await maker.tool(tool);
    const cut = await page
      .locator('.palette .label')
      .evaluateAll((labels) =>
        labels
          .filter(
            (label) =>
              label.scrollWidth > label.clientWidth || label.scrollHeight > label.clientHeight + 2,
          )
          .map((label) => label.textContent),
      );
    expect(cut).toEqual([]);
  }
});

test('a tool tells its key and its use to the pointer', async () => {
  await page.getByRole('toolbar').getByRole('button', { name: 'Stair' }).hover();
  expect(await page.getByRole('tooltip').innerText()).toMatch(
    /^Stair S\s+Drag from the first step/,
  );
});
