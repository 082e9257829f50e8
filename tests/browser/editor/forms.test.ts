// The forms of triggers and of the Game view.
import { expect, test } from 'vitest';
import { maker, page, useEditor } from './set-up.ts';

useEditor();

const valuesOf = (label) =>
  maker.field(label).evaluateAll((inputs) => inputs.map(({ value }) => value));

async function rename(field, name) {
  await field.fill(name);
  await field.press('Enter');
}

test('a variable keeps its place in a list when it is named with digits, and when that is undone', async () => {
  await maker.tab('Triggers');
  await maker.button('Timer').click();
  for (const _ of [1, 2]) await maker.button('Add a condition').click();
  await rename(maker.field('If').last(), '7');
  expect(await valuesOf('If')).toEqual(['count', '7']);
  await maker.field('At least').last().fill('3');
  expect((await maker.level()).triggers[0].if).toEqual({ count: 1, 7: 3 });
  for (const _ of [1, 2]) await maker.button('Undo').click();
  expect(await valuesOf('If')).toEqual(['count', 'count-2']);
});

test('a row and a state keep their places when they are named with digits', async () => {
  await maker.press('Game', 'Behaviours', 'Make a copy', 'Make a copy', 'Add a state');
  await rename(maker.field('State'), '1');
  const states = page.getByRole('group', { name: 'States' }).locator('> .part > header strong');
  expect(await states.last().innerText()).toBe('1');
  await rename(maker.field('Name'), '2');
  const rows = page.getByRole('group', { name: 'Yours' }).getByRole('button');
  expect(await rows.last().innerText()).toBe('2');
});

test('a count is rounded to a whole number, and a measure is not', async () => {
  await maker.press('Game', 'Weapons', 'shotgun');
  for (const label of ['Pellets', 'Pierce', 'Ammo', 'Time', 'Range'])
    await maker.field(label).fill('2.6');
  expect((await maker.pack()).rules.weapons.shotgun).toEqual({
    like: 'shotgun',
    ...{ pellets: 3, pierce: 3, ammo: 3, ticks: 3, range: 2.6 },
  });
});

test('a comma in a whole number is its decimal sign too', async () => {
  await maker.tab('Level');
  await maker.button('Resize the map').click();
  await maker.field('Width').selectText();
  await page.keyboard.type('20,4');
  await maker.button('Resize').click();
  expect((await maker.level()).width).toBe(20);
});

test.each(['1,024', '1.024'])('in a whole number, %s has a thousand', async (typed) => {
  await maker.tab('Level');
  await maker.button('Resize the map').click();
  await maker.field('Width').selectText();
  await page.keyboard.type(typed);
  await maker.button('Resize').click();
  expect((await maker.level()).width).toBe(1024);
});

test('a colour that is left out shows as the game will have it on the chosen background', async () => {
  await maker.press('Game');
  await maker.field('Background').fill('#f0e8d0');
  expect([await valuesOf('Text'), await valuesOf('Accent')]).toEqual([['#1c1814'], ['#8a4a00']]);
});

test('the player’s health is a whole number, and at least 1', async () => {
  await maker.press('Game', 'Player');
  await maker.field('Health').fill('0');
  expect((await maker.pack()).player.health).toBe(1);
});

test('a first weapon that has none of its ammo is told of, until an item gives some', async () => {
  await maker.press('Game', 'Player');
  const warnings = () => page.locator('.form .warning').allInnerTexts();
  await page.getByRole('group', { name: 'Weapons' }).getByLabel('Crossbow').check();
  expect(await warnings()).toEqual([expect.stringContaining('“crossbow” starts with no bolts')]);
  await maker.field('Bolts').check();
  expect(await warnings()).toEqual([]);
});

test('a first weapon is told of when an item in a level gives it a kind of ammo of its own', async () => {
  const warnings = () => page.locator('.form .warning').allInnerTexts();
  await maker.press('Game', 'Player');
  await page.getByRole('group', { name: 'Weapons' }).getByLabel('Shotgun').check();
  expect(await warnings()).toEqual([]);
  await maker.press('Items', 'shells', 'Place it');
  await maker.click([5, 5]);
  await maker.press('Game', 'Player');
  expect(await warnings()).toEqual([expect.stringContaining('“shotgun” starts with no shells')]);
});

test('a name that is refused when Ctrl+S ends its typing is told of', async () => {
  await maker.press('Game', 'Monsters', 'Make a copy');
  await maker.field('Name').fill('imp');
  await Promise.all([page.waitForEvent('download'), page.keyboard.press('Control+s')]);
  expect(await page.locator('.notice').allInnerTexts()).toEqual([
    expect.stringContaining('“imp” is one of the monsters already'),
  ]);
});
