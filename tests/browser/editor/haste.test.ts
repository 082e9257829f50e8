// Hasty use: double clicks, gestures that are left halfway, and fields that are left unfinished.
import { readFile } from 'node:fs/promises';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { tileAt } from '../../../src/engine/index.ts';
import { loadLevel, loadPack } from '../../../src/formats/index.ts';
import { launchChromium, serve } from '../harness.ts';
import { openEditor } from './maker.ts';

let browser, site, context, maker, page;

beforeAll(async () => {
  [browser, site] = await Promise.all([launchChromium(), serve()]);
});
afterAll(() => Promise.all([browser.close(), site.close()]));
beforeEach(async () => {
  context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  maker = await openEditor(context, site.url);
  page = maker.page;
  await maker.drag([2, 2], [12, 10]);
});
afterEach(async () => {
  await context.close();
  expect(maker.errors).toEqual([]);
});

/** Selects a cell of the room, and types over its ceiling's height. */
async function typeCeiling(text) {
  await maker.tool('Select');
  await maker.click([4, 4]);
  await page.getByRole('spinbutton', { name: 'Ceiling' }).first().selectText();
  await page.keyboard.type(text);
}

const ceiling = async () => tileAt(await maker.level(), 4, 4).ceiling;

test('a comma in a number is its decimal sign', async () => {
  await typeCeiling('2,5');
  expect(await ceiling()).toBe(2.5);
});

test('a number that is erased digit by digit and left empty keeps its value', async () => {
  await typeCeiling('2.75');
  for (const key of ['Enter', 'End', ...Array(4).fill('Backspace')]) await page.keyboard.press(key);
  expect(await ceiling()).toBe(2.75);
  await maker.tool('Balcony');
  const height = maker.field('Off the ground');
  for (const key of ['End', ...Array(4).fill('Backspace'), 'Tab']) await height.press(key);
  expect(await height.inputValue()).toBe('1.25');
});

test('a double click builds one balcony', async () => {
  await maker.look([4, 6], [12, 6]);
  await maker.tool('Balcony');
  const { x, y } = await maker.inView(0, 70);
  await page.mouse.dblclick(x, y);
  await maker.button('Undo').click();
  expect(tileAt(await maker.level(), 4, 4).solid).toBe(false);
  expect((await maker.level()).tiles.filter(({ prisms }) => prisms)).toEqual([]);
});

test('a double click that closes a wall does not begin another', async () => {
  await maker.tool('Wall');
  for (const cell of [
    [4, 4],
    [8, 4],
    [8, 8],
  ])
    await maker.click(cell);
  await page.mouse.dblclick(...(await maker.at([4, 4])));
  expect(await page.getByText('Click each corner').count()).toBe(0);
});

test('a copy that follows the pointer in the 3D view is taken back when a button is pressed', async () => {
  await maker.tool('Thing');
  await maker.click([4, 4]);
  await maker.tool('Select');
  await maker.click([4, 4]);
  await page.keyboard.press('Control+c');
  await maker.look([4, 6], [12, 6]);
  const { x, y } = await maker.inView(0, 70);
  await page.mouse.move(x, y);
  await page.keyboard.press('Control+v');
  await page.getByText('Click to put the copy down').waitFor();
  await maker.button('Export').click();
  expect(await page.getByText('Click to put the copy down').count()).toBe(0);
  await maker.button('Close').click();
  expect((await maker.level()).things).toHaveLength(1);
});

test('a new name that is still being typed is in the zip of Ctrl+S, and outlasts a reload', async () => {
  for (const step of ['Game', 'Monsters', 'imp', 'Make a copy']) await maker.button(step).click();
  const field = page.locator('.game-view').getByLabel('Name', { exact: true });
  await field.fill('ghost');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.keyboard.press('Control+s'),
  ]);
  const pack = await loadPack('a.zip', new Map([['a.zip', await readFile(await file.path())]]));
  expect(Object.keys(pack.rules.monsters)).toEqual(['ghost']);
  await maker.saved();
  await field.fill('wraith');
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await maker.tool('Thing');
  expect(await maker.button('wraith').count()).toBe(1);
});

test('a double click on the way back from playing presses nothing in the editor', async () => {
  await maker.saved();
  const address = page.url();
  await maker.button('Play').click();
  await page.locator('.play canvas').first().waitFor();
  await page.locator('.play-bar button').dblclick({ position: { x: 40, y: 12 } });
  await maker.button('Undo').click();
  expect(page.url()).toBe(address);
});

test('a double click that closes a dialog does not use the tool on the map behind it', async () => {
  await maker.tool('Brush');
  await maker.tab('Level');
  await maker.button('Resize the map').click();
  await maker.button('Cancel').dblclick();
  await maker.button('Undo').click();
  expect(await maker.button('Undo').isDisabled()).toBe(true);
});

test('a double click on a button does not press what takes its place', async () => {
  await maker.tab('Triggers');
  await maker.button('Timer').click();
  await page.evaluate(() => {
    window.pressed = [];
    for (const name of ['mousedown', 'click'])
      document.addEventListener(name, ({ detail }) => pressed.push(`${name} ${detail}`));
  });
  for (const name of ['Add a condition', 'Delete this trigger', 'Timer']) {
    await maker.button(name).dblclick();
    expect(await page.evaluate(() => pressed.splice(0)), name).toEqual(['mousedown 1', 'click 1']);
  }
});

/** Places a thing, and copies it. */
async function copyThing() {
  await maker.tool('Thing');
  await maker.click([4, 4]);
  await maker.tool('Select');
  await maker.click([4, 4]);
  await page.keyboard.press('Control+c');
}

test('a copy that is pasted in the 3D view while a menu has the keys is taken back when a field is used', async () => {
  await copyThing();
  await maker.look([4, 6], [12, 6]);
  await maker.tab('Level');
  await maker.field('Music').focus();
  const { x, y } = await maker.inView(0, 70);
  await page.mouse.move(x, y);
  await page.keyboard.press('Control+v');
  await page.getByText('Click to put the copy down').waitFor();
  await maker.tab('Level');
  await maker.field('Name').click();
  await page.keyboard.press('Tab');
  expect((await maker.level()).things).toHaveLength(1);
});

test('a copy that still follows the pointer is not in the zip of Ctrl+S', async () => {
  await copyThing();
  await page.mouse.move(...(await maker.at([8, 8])));
  await page.keyboard.press('Control+v');
  await page.getByText('Click to put the copy down').waitFor();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.keyboard.press('Control+s'),
  ]);
  const level = await loadLevel('a.zip', new Map([['a.zip', await readFile(await file.path())]]));
  expect(level.things).toHaveLength(1);
});
