// How the editor tells of a level that cannot be finished.
import { expect, test } from 'vitest';
import { maker, page, useEditor } from './set-up.ts';

useEditor();

test('a problem leads to its cell, and goes when it is mended', async () => {
  await maker.tool('Exit');
  await maker.click([25, 25]);
  await maker.button('1 problem').click();
  await page.getByRole('button', { name: 'The exit cannot be reached' }).click();
  await maker.tab('Selection');
  await page.getByRole('heading', { name: 'Cell at 25, 25' }).waitFor();
  await page.keyboard.press('Control+z');
  await maker.click([5, 5]);
  await maker.button('Can be finished').waitFor();
});

test('a problem that names a door leads to that door', async () => {
  await maker.drag([12, 2], [20, 10]);
  await maker.tool('Door');
  await maker.swatch('door-red');
  await maker.click([12, 6]);
  await maker.tool('Exit');
  await maker.click([18, 6]);
  await maker.tab('Problems');
  await page.getByRole('button', { name: 'The exit cannot be reached' }).click();
  await maker.tab('Selection');
  expect(await page.locator('.subject h2').innerText()).toBe('Cell at 12, 6');
});

test('export checks every level, marks those at fault, and asks before it makes a game of them', async () => {
  await maker.tool('Exit');
  await maker.click([5, 5]);
  await maker.tab('Level');
  await maker.button('Add a level').click();
  await maker.button('1. Untitled').click();
  await maker.button('2. Level 2').getByText('It is blank').waitFor();
  await maker.button('Export').click();
  await maker.button('Game in one HTML file').click();
  const question = page.getByRole('dialog', { name: 'This game cannot be played to its end' });
  await question.getByRole('button', { name: '2. Level 2' }).click();
  await page.getByText('Drag here to draw your first room').waitFor();
  await maker.button('Export').click();
  await maker.button('Game in one HTML file').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    maker.button('Export anyway').click(),
  ]);
  expect(file.suggestedFilename()).toBe('untitled.html');
});
