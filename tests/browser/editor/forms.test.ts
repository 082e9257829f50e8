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
