import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { addressSource, loadPack } from '../../../src/formats/index.ts';
import { BROKEN_OGG, wav } from '../../editor/media.ts';
import { makeHorrorGame, SECONDS } from './horror.ts';
import { magentaIn, openEditor } from './maker.ts';
import { newContext, PATIENT, site, useSite } from './set-up.ts';

useSite();

/** In its pages, `heard` lists the seconds of each sound that starts. */
async function listeningContext() {
  const context = await newContext();
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function (...values) {
      heard.push(Number(this.buffer?.duration.toFixed(3)));
      return start.apply(this, values);
    };
  });
  return context;
}

const hears = (page, seconds) => page.waitForFunction((one) => heard.includes(one), seconds);

/** Presses some keys again and again, until `isDone`. */
const pressUntil = (page, keys, isDone) =>
  expect
    .poll(async () => (await isDone()) || page.keyboard.press(keys, { delay: 120 }), {
      ...PATIENT,
      interval: 10,
    })
    .toBeTruthy();

test('a horror game is made in the editor alone, and its exported file is played from a disk to its ending', async () => {
  const maker = await openEditor(await listeningContext(), site.url);
  await makeHorrorGame(maker);
  await maker.saved();
  await maker.page.reload();
  await maker.button('Play from here').waitFor();
  await maker.page.keyboard.press('Shift+T');
  await maker.page.locator('.play').getByText('Do not look down').waitFor();
  await maker.page.locator('.play-bar').getByRole('button').click();
  const { name, bytes } = await maker.download('Game in one HTML file');
  const itch = await maker.download('Zip for itch.io');
  expect([name, itch.name]).toEqual(['the-well.html', 'the-well.itch.zip']);
  const { 'index.html': inZip, ...others } = unzipSync(itch.bytes);
  expect([Buffer.compare(inZip, bytes), others]).toEqual([0, {}]);
  expect(maker.errors).toEqual([]);
  await maker.page.close();

  const folder = await mkdtemp(join(tmpdir(), 'bandcast-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, name), bytes);
  const address = pathToFileURL(join(folder, name)).href;
  const page = await (await listeningContext()).newPage();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const shows = (text) => () => page.getByText(text).first().isVisible();
  const canvas = page.locator('canvas').first();
  await page.goto(address);
  await page.getByRole('heading', { name: 'The well' }).waitFor();
  await page.getByRole('button', { name: 'New game' }).click();
  await page.getByText('The rope ended here.').waitFor();
  await page.getByRole('button', { name: 'Continue' }).click();
  await hears(page, SECONDS.theme);
  await page.getByText('Lantern').first().waitFor();
  expect(await page.getByText(/Pistol|Knife/).count()).toBe(0);

  await pressUntil(page, 'w', shows('It waits behind the door.'));
  await page.getByRole('heading', { name: 'A wet page' }).waitFor();
  await pressUntil(page, 'Enter', async () => !(await shows('It waits behind the door.')()));
  expect((await magentaIn(canvas)).share).toBe(0);
  await pressUntil(page, 'w', () => page.evaluate((one) => heard.includes(one), SECONDS.slam));
  await expect.poll(async () => (await magentaIn(canvas)).share, PATIENT).toBeGreaterThan(0.001);
  await pressUntil(page, 'w+e', shows('Did you see her?'));
  await pressUntil(page, '2', shows('You climb into the <b>dawn</b>.'));
  expect(await page.locator('.tally').innerText()).toMatch(/^Items\s+1 \/ 1/);
  expect(requests.filter((request) => !request.startsWith('blob:'))).toEqual([address]);
});

test('a sound is heard by its button, and one that the browser cannot play is told and leads to its page', async () => {
  const maker = await openEditor(await listeningContext(), site.url);
  const { page, button } = maker;
  await maker.drag([2, 2], [8, 10]);
  await maker.drop('bell.wav', wav(2000));
  await page.getByText('“bell” is among your sounds').waitFor();
  await maker.drop('broken.ogg', BROKEN_OGG);
  await button('1 problem').click();
  await page
    .getByRole('button', { name: '“broken”: This browser cannot play this Ogg file' })
    .click();
  await button('Play bell').click();
  await hears(page, 0.25);
  await button('Delete broken').click();
  await button('No exit yet').waitFor();
  expect(maker.errors).toEqual([]);
});

test('a monster is previewed as it is edited, is asked about before it is deleted, and Undo shows it again', async () => {
  const maker = await openEditor(await listeningContext(), site.url);
  const { page, button } = maker;
  const view = page.getByRole('region', { name: 'Game' });
  await maker.drag([2, 2], [8, 10]);
  await button('Game').click();
  await button('Monsters').click();
  await button('Make a copy').click();
  await view.getByLabel('Health', { exact: true }).fill('777');
  await page.getByText(/777 health/).waitFor();
  await button('Edit its states').click();
  await button('Add a state').click();
  await button('Monsters').click();
  await button('Place it').click();
  await maker.click([5, 5]);
  await button('Game').click();
  // The map's keys must not act on the selected thing, which is out of sight.
  await page.keyboard.press('Delete');
  await button('Delete my-zombie').click();
  await page.getByText('It is used by 1 thing in “Untitled”').waitFor();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await button('Map').click();
  await page.keyboard.press('Control+z');
  await view.getByRole('heading', { name: 'my-zombie' }).waitFor();
  const { rules, levels } = await maker.pack();
  expect(rules.monsters).toEqual({
    'my-zombie': { like: 'zombie', health: 777, behaviour: 'my-zombie' },
  });
  expect(rules.behaviours['my-zombie'].states.state).toEqual({});
  expect(levels[0].things).toMatchObject([{ type: 'my-zombie', texture: 'zombie' }]);
  expect(maker.errors).toEqual([]);
});

test('the example game opens as a project with all its sounds, rows and triggers', async () => {
  const maker = await openEditor(await listeningContext(), site.url);
  await maker.button('Projects').click();
  await maker.button('The cellar').click();
  await maker.saved();
  await maker.button('Can be finished').waitFor();
  const [copy, original] = [
    await maker.pack(),
    await loadPack('pack.json', addressSource(`${site.url}packs/cellar/`)),
  ];
  const meaningOf = ({ title, rules, sounds, textures, levels }) => ({
    ...{ title, rules, sounds: [...sounds.keys()].sort(), textures: [...textures.keys()].sort() },
    triggers: levels.map(({ triggers }) => triggers),
  });
  expect(meaningOf(copy)).toEqual(meaningOf(original));
  expect(maker.errors).toEqual([]);
});
