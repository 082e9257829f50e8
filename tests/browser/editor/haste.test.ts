// Hasty use: gestures that are left halfway, and fields that are left unfinished.
import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { tileAt } from '../../../src/engine/index.ts';
import { loadLevel, loadPack } from '../../../src/formats/index.ts';
import { maker, page, useEditor } from './set-up.ts';

useEditor();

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
  await maker.press('Game', 'Monsters', 'imp', 'Make a copy');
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
