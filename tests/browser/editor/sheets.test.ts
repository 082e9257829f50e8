// Giving a monster its pictures in the Game view.
import { expect, test } from 'vitest';
import { resolveTexture } from '../../../src/formats/index.ts';
import { discsPng } from '../../editor/media.ts';
import { drawRoom, maker, PATIENT, page, useEditor } from './set-up.ts';

const OPAQUE = [255, 0, 255, 255];

useEditor({
  async prepare() {
    await drawRoom();
    await maker.press('Game', 'Monsters', 'Make a copy');
    await maker.field('Name').fill('ghost');
    await page.keyboard.press('Enter');
  },
});

/** Drops a sheet on the page, and waits until it is the picture `name`. */
async function drop(name, bytes) {
  await maker.drop(`${name}.png`, bytes, { x: 500, y: 400 });
  await page.getByText(`${name} · `).waitFor();
}

async function heights() {
  const { textures } = await maker.pack();
  return ['ghost', 'ghost-walk'].map((name) => textures.get(name).height);
}

test('a monster’s poses grow with its standing picture', async () => {
  await drop('ghost', discsPng(32, 32, 1, 1));
  await drop('ghost-walk', discsPng(64, 16, 4, 1));
  await maker.press('Standing');
  await maker.field('Picture height').selectText();
  await page.keyboard.type('0.5');
  expect(await heights()).toEqual([0.5, 0.25]);
});

test('sheets whose facings are set by hand end with pixels of one size', async () => {
  await drop('ghost', discsPng(32, 256, 1, 8, OPAQUE));
  await maker.field('Picture height').fill('1');
  await drop('ghost-walk', discsPng(64, 256, 2, 8, OPAQUE));
  await maker.field('Facings').selectOption('Eight');
  expect(await heights()).toEqual([1, 0.125]);
  await maker.press('Standing');
  await maker.field('Facings').selectOption('Eight');
  expect(await heights()).toEqual([1, 1]);
});

test('a monster with a picture of its own shows another that is chosen, and keeps the old one', async () => {
  await drop('ghost', discsPng(32, 32, 1, 1));
  await drop('ghost-walk', discsPng(64, 32, 2, 1));
  await maker.press('Place it');
  await maker.click([5, 5]);
  await maker.press('Game', 'Picture: ghost');
  await page.getByRole('dialog').getByRole('button', { name: 'monk', exact: true }).click();
  expect((await maker.level()).things[0].texture).toBe('monk');
  await maker.press('Picture: monk', 'ghost-2', 'Walk');
  expect(await page.locator('.sheets legend').textContent()).toBe('ghost-2-walk · 32×32');
});

test('a sheet that cannot be cut as it is drawn says why', async () => {
  for (const [bytes, words] of [
    [discsPng(96, 128, 3, 4), 'seems to have 4 rows'],
    [discsPng(130, 32, 4, 1), 'seems to have 4 frames'],
    [discsPng(128, 32, 4, 1, OPAQUE), 'has no transparent pixels'],
    [discsPng(32, 32, 0, 0), 'is wholly transparent'],
  ]) {
    await drop('ghost', bytes);
    await expect
      .poll(() => page.locator('.notice').allInnerTexts(), PATIENT)
      .toEqual([expect.stringContaining(words)]);
  }
  await drop('ghost', discsPng(128, 256, 4, 8));
  await page.locator('.notice').waitFor({ state: 'detached' });
});

test('on a phone, the form of a row and the fields of its sheet have the whole width', async () => {
  await drop('ghost', discsPng(128, 32, 4, 1));
  await page.setViewportSize({ width: 390, height: 760 });
  const [form, side, tabs] = await Promise.all(
    ['.form', '.side', 'nav'].map((part) => page.locator(`.game-view ${part}`).boundingBox()),
  );
  expect([form.width, side.width]).toEqual([390, 390]);
  expect(tabs.height).toBeLessThan(60);
  const frames = await maker.field('Frames').boundingBox();
  expect(frames.y + frames.height).toBeLessThan(side.y + side.height);
});

test('a monster’s poses grow with its standing picture in the Pictures tab too', async () => {
  await drop('ghost', discsPng(32, 32, 1, 1));
  await drop('ghost-walk', discsPng(64, 16, 4, 1));
  await maker.press('Map');
  await maker.tab('Pictures');
  await page.getByRole('tabpanel').getByRole('button', { name: 'ghost', exact: true }).click();
  await maker.field('Height').selectText();
  await page.keyboard.type('0.5');
  expect(await heights()).toEqual([0.5, 0.25]);
});

test('the poses of a built-in monster grow with its picture, and are reset with it', async () => {
  await maker.press('imp', 'Place it');
  await maker.click([5, 5]);
  await maker.tab('Pictures');
  await page.getByRole('tabpanel').getByRole('button', { name: 'imp', exact: true }).click();
  await maker.field('Height').fill(`${2 * resolveTexture('imp').height}`);
  const walking = (await maker.pack()).textures.get('imp-walk');
  expect(walking?.height).toBeCloseTo(2 * resolveTexture('imp-walk').height);
  await maker.press('Reset');
  expect([...(await maker.pack()).textures.keys()]).toEqual([]);
});
