import { randomBytes } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { encode } from 'fast-png';
import { expect, onTestFinished, test } from 'vitest';
import { magentaIn, magentaPng, openEditor } from './maker.ts';
import { newContext, PATIENT, site, useSite } from './set-up.ts';

useSite();

const NAME = '</script><b>My & game';
const MESSAGE = '<i>Find the key</i>';

/** Walks straight on, using all that is in the way, until the game is won. */
async function walkToVictory(page) {
  await expect
    .poll(
      async () => {
        await page.keyboard.press('w+e', { delay: 500 });
        return page.getByRole('heading', { name: 'Victory' }).count();
      },
      { ...PATIENT, interval: 10 },
    )
    .toBe(1);
}

const shareOfMagenta = async (canvas) => (await magentaIn(canvas)).share;

test('a blank page becomes a game that a friend wins from one file on a disk', async () => {
  const context = await newContext();
  const maker = await openEditor(context, site.url);
  const { page } = maker;
  await page.getByText('Drag here to draw your first room').waitFor();
  await maker.drag([2, 2], [8, 10]);
  await maker.swatch('brick');
  await maker.drag([9, 2], [20, 10]);
  await page.keyboard.press('d');
  await maker.swatch('door-red');
  await maker.click([8, 6]);
  await maker.tool('Stair');
  await maker.drag([11, 5], [13, 7]);
  await maker.drop('My wall.png', magentaPng(), [5, 2]);
  await expect
    .poll(() => shareOfMagenta(page.locator('.preview canvas')), PATIENT)
    .toBeGreaterThan(0.1);
  await page.keyboard.press('l');
  await maker.click([6, 4]);
  await page.keyboard.press('t');
  await maker.drag([18, 3], [22, 3]);
  await maker.tool('Exit');
  await maker.click([13, 6]);
  await maker.button('2 problems').waitFor();
  await maker.tool('Thing');
  await maker.swatch('red-key');
  await maker.click([5, 6]);
  await maker.button('Can be finished').waitFor();
  await maker.tab('Level');
  await maker.field('Name').fill(NAME);
  await maker.field('Message').fill(MESSAGE);

  await maker.button('Play').click();
  await page.locator('.play').getByText(MESSAGE).waitFor();
  await walkToVictory(page);
  await page.keyboard.press('Escape');
  const { name, bytes } = await maker.download('Game in one HTML file');
  expect(name).toBe('script-b-my-game.html');
  expect(bytes.length).toBeLessThan(800_000);
  expect(maker.errors).toEqual([]);
  await page.close();

  const folder = await mkdtemp(join(tmpdir(), 'bandcast-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, name), bytes);
  const address = pathToFileURL(join(folder, name)).href;
  const friend = await (await newContext()).newPage();
  const requests = [];
  friend.on('request', (request) => requests.push(request.url()));
  await friend.goto(address);
  await friend.getByRole('heading', { name: NAME }).waitFor();
  await friend.keyboard.press('Enter');
  await friend.getByText(MESSAGE).waitFor();
  await expect
    .poll(() => shareOfMagenta(friend.locator('canvas').first()), PATIENT)
    .toBeGreaterThan(0.1);
  await friend.keyboard.press('o');
  await friend.getByText(/wasm/i).first().waitFor();
  await walkToVictory(friend);
  expect(await friend.locator('.tally').innerText()).toMatch(/Kills\s+0 \/ 1\s+Items\s+1 \/ 1/);
  expect(requests.filter((request) => !request.startsWith('blob:'))).toEqual([address]);
});

test('playing from here begins at the camera, and comes back to the same place', async () => {
  const maker = await openEditor(await newContext(), site.url);
  const { page } = maker;
  await maker.drag([2, 2], [8, 10]);
  await maker.drag([12, 2], [18, 10]);
  await maker.tool('Exit');
  await maker.click([16, 6]);
  await page.keyboard.press('+');
  await maker.click([15, 6], { button: 'right' });
  const place = () => page.locator('.overlay').innerHTML();
  await maker.button('1 problem').hover();
  const before = await place();
  await page.keyboard.press('Shift+P');
  await walkToVictory(page);
  await page.locator('.play-bar').getByRole('button').click();
  expect(await place()).toBe(before);
  expect(await maker.button('Undo').isEnabled()).toBe(true);
  await expect.poll(() => page.workers().length, PATIENT).toBe(1);
});

test('a small level goes into a link, and one that is too large is offered as a file', async () => {
  const context = await newContext();
  const maker = await openEditor(context, site.url);
  const { page } = maker;
  await maker.drag([2, 2], [8, 10]);
  const drawn = await maker.level();
  await maker.button('Export').click();
  await maker.button('Link').click();
  const link = new URL(await maker.field('Link to the level').inputValue());
  expect(`${link.origin}${link.pathname}`).toBe(`${site.url}index.html`);
  await page.keyboard.press('Escape');

  await maker.drop(
    'noise.png',
    encode({ width: 64, height: 64, data: randomBytes(64 * 64 * 4) }),
    [5, 5],
  );
  await page.getByText('“noise” is in the palette').waitFor();
  await maker.button('Export').click();
  await maker.button('Link').click();
  await page.getByText(/too large for a link.*The picture "noise"/).waitFor();
  await maker.button('Save the HTML file instead').waitFor();

  const friend = await newContext();
  const game = await friend.newPage();
  await game.goto(link.href);
  await game.locator('.game.playing').waitFor();
  await game.keyboard.press('Escape');
  await game.getByRole('link', { name: 'Edit a copy' }).click();
  await game.getByText('Saved', { exact: true }).waitFor();
  const other = await openEditor(friend, site.url);
  expect((await other.level()).cells).toEqual(drawn.cells);
});
