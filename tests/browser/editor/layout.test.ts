// Where the parts of the page lie, in windows of each size.
import { expect, test } from 'vitest';
import { maker, page, useEditor } from './set-up.ts';

useEditor();

test('nothing spills out of a small window', async () => {
  for (const [width, height] of [
    [1024, 600],
    [800, 500],
    [390, 800],
  ]) {
    await page.setViewportSize({ width, height });
    const { x, width: across } = await maker.button('Play').boundingBox();
    expect(x + across).toBeLessThanOrEqual(width);
    expect(
      await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight]),
    ).toEqual([width, height]);
  }
});

test('the storeys and the zoom buttons cover no part of the map, large or small', async () => {
  await maker.tool('Balcony');
  await maker.drag([3, 3], [11, 4]);
  await page.getByRole('group', { name: 'Storey' }).waitFor();
  for (const _ of ['large', 'small']) {
    const covering = await page.locator('.map button').evaluateAll((buttons) => {
      const { bottom } = document.querySelector('.map .surface').getBoundingClientRect();
      return buttons.filter((one) => one.getBoundingClientRect().top < bottom).length;
    });
    expect(covering).toBe(0);
    await maker.button('Swap the map and the 3D view').click();
  }
});

test('on a phone, the map, the chosen tool and its palette are seen together', async () => {
  await page.setViewportSize({ width: 390, height: 760 });
  await maker.tool('Thing');
  const [main, map, tool, swatch] = await Promise.all(
    [page.locator('main'), page.locator('.map'), maker.button('Thing'), maker.button('imp')].map(
      (part) => part.boundingBox(),
    ),
  );
  for (const { x, y, width, height } of [map, tool, swatch]) {
    expect(y).toBeGreaterThanOrEqual(main.y);
    expect(y + height).toBeLessThanOrEqual(main.y + main.height);
    expect(x + width).toBeLessThanOrEqual(390);
  }
});

test('a notice covers no button, and goes at the next command', async () => {
  for (const [width, height] of [
    [1280, 720],
    [800, 500],
    [390, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await maker.drop('notes.pdf', 'no level', [6, 6]);
    await page.getByText('No level, picture or sound was found').waitFor();
    const covered = await page.evaluate(() => {
      const notice = document.querySelector('.notice').getBoundingClientRect();
      const view = document.querySelector('main').getBoundingClientRect();
      return [...document.querySelectorAll('button:not(.notice *)')].flatMap((button) => {
        const { left, right, top, bottom } = button.getBoundingClientRect();
        const shownTo = button.closest('main') ? Math.min(bottom, view.bottom) : bottom;
        const isUnder =
          left < notice.right &&
          right > notice.left &&
          Math.max(top, notice.top) < Math.min(shownTo, notice.bottom);
        return isUnder ? button.ariaLabel : [];
      });
    });
    expect(covered).toEqual([]);
    await maker.button('Export').click();
    expect(await page.locator('.notice').count()).toBe(0);
    await maker.button('Close').click();
  }
});

test('on a phone, the 3D view that fills the window is mostly clear, and its caption covers no button', async () => {
  await maker.tool('Thing');
  await page.keyboard.press('4');
  await page.setViewportSize({ width: 390, height: 760 });
  const boxOf = (selector) => page.locator(selector).boundingBox();
  const [tools, palette, caption, corner] = await Promise.all(
    ['.tools', '.sidebar', '.preview .caption', '.preview .corner'].map(boxOf),
  );
  expect(palette.y - tools.y - tools.height).toBeGreaterThan(760 / 2);
  expect(palette.y + palette.height).toBeLessThanOrEqual(Math.min(caption.y, corner.y));
  expect(caption.x + caption.width).toBeLessThanOrEqual(corner.x);
  await page.keyboard.press('Control+a');
  expect((await boxOf('.inspector')).y).toBeGreaterThan(760 / 2);
});

test('on a phone, the 3D view that fills the window shows the palette and the inspector, and the floor between them', async () => {
  await maker.tool('Thing');
  await maker.click([6, 6]);
  await page.keyboard.press('4');
  await page.setViewportSize({ width: 390, height: 760 });
  expect(await maker.button('imp').isVisible()).toBe(true);
  const [palette, inspector] = await Promise.all(
    ['.sidebar', '.inspector'].map((part) => page.locator(part).boundingBox()),
  );
  expect(inspector.y + inspector.height).toBeLessThan(760 * 0.4);
  expect(palette.y).toBeGreaterThan(760 * 0.7);
});

test('on a phone, the top bar is one line that shows every button whole', async () => {
  for (const width of [390, 320]) {
    await page.setViewportSize({ width, height: 760 });
    expect((await page.locator('.top').boundingBox()).height).toBeLessThan(50);
    const cut = await page.locator('.top button:visible').evaluateAll((buttons) =>
      buttons.flatMap((button) => {
        const { width, right } = button.getBoundingClientRect();
        const isClipped = [button, ...button.children].some(
          (part) => part.scrollWidth > part.clientWidth,
        );
        return isClipped || width < 24 || right > innerWidth ? button.ariaLabel : [];
      }),
    );
    expect(cut).toEqual([]);
  }
});
