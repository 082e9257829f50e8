// What the map and the 3D view draw, and when.
import { expect, test } from 'vitest';
import { pngOf } from '../../formats/fixtures.ts';
import { maker, page, useEditor } from './set-up.ts';

useEditor({ base: '/games/bandcast/' });

/** What a canvas shows once the frames that are owed have been drawn. */
const pictureOf = (view) =>
  page.evaluate(async (selector) => {
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    const canvas = document.querySelector(selector);
    while (canvas.ariaBusy) await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  }, `.${view} canvas`);

test('both views show each edit as a fresh page would, and undo puts their pixels back', async () => {
  const views = async () => [await pictureOf('map'), await pictureOf('preview')];
  await page.keyboard.press('0');
  await expect.poll(() => page.locator('.placeholder').count()).toBe(0);
  await page.waitForFunction(() => {
    const canvas = document.querySelector('.preview canvas');
    return canvas.width === canvas.clientWidth;
  });
  const before = await views();
  await maker.drop('red.png', pngOf([255, 200, 200, 255], 2), [12, 6]);
  await page.getByText('“red” is in the palette').waitFor();
  await page.keyboard.press('b');
  await maker.drag([8, 4], [9, 5]);
  for (const [key, cell] of [
    ['l', [7, 7]],
    ['t', [9, 7]],
    ['h', [6, 6]],
    ['d', [8, 4]],
  ]) {
    await page.keyboard.press(key);
    await maker.click(cell);
  }
  const after = await views();
  expect(after.map((view, at) => view === before[at])).toEqual([false, false]);
  for (let count = 0; count < 6; count++) await page.keyboard.press('Control+z');
  const showsAgain = (pictures) =>
    expect
      .poll(async () => (await views()).map((view, at) => view === pictures[at]), {
        timeout: 60_000,
      })
      .toEqual([true, true]);
  await showsAgain(before);
  for (let count = 0; count < 6; count++) await page.keyboard.press('Control+Shift+z');
  await maker.saved();
  await page.reload();
  await showsAgain(after);
});

test('an idle editor asks for no frame and sets no timer', async () => {
  await maker.saved();
  await page.getByRole('button', { name: 'No exit yet' }).waitFor();
  const callsInAWhile = () =>
    page.evaluate(async () => {
      const { requestAnimationFrame, setTimeout } = window;
      let calls = 0;
      window.requestAnimationFrame = (...given) => ++calls && requestAnimationFrame(...given);
      window.setTimeout = (...given) => ++calls && setTimeout(...given);
      for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
      Object.assign(window, { requestAnimationFrame, setTimeout });
      return calls;
    });
  await expect.poll(callsInAWhile, { timeout: 60_000 }).toBe(0);
});

test('the wheel zooms about the pointer, and the middle button pans', async () => {
  const [x, y] = await maker.at([5, 5]);
  const span = async () => (await maker.at([6, 5]))[0] - (await maker.at([5, 5]))[0];
  const before = await span();
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -120);
  await expect.poll(span, { timeout: 60_000 }).toBeGreaterThan(before);
  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(x + 90, y + 40);
  await page.mouse.up({ button: 'middle' });
  const [movedX, movedY] = await maker.at([5, 5]);
  expect(Math.hypot(movedX - x - 90, movedY - y - 40)).toBeLessThan(3);
});
