// Removing what a project uses.
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { jsonLevel } from '../../formats/fixtures.ts';
import { openEditor } from './maker.ts';
import { context, maker, page, site, useEditor } from './set-up.ts';

const ORDER = { order: { tag: 'it', state: 'cower' } };

/** Two levels. A trigger of the first orders a state that is added to a built-in behaviour, and goes to the second. */
function gameZip({ behaviours = {}, names = ['Hall', 'Attic'] } = {}) {
  const coward = { like: 'coward', states: { cower: {} } };
  const rules = { behaviours: { coward, ...behaviours } };
  const pack = { format: 'bandcast-pack', version: 1, levels: ['a.json', 'b.json'], rules };
  const things = [{ type: 'imp', x: 1.5, y: 1.5, tag: 'it' }];
  const triggers = [{ on: 'start', do: [ORDER, { goTo: 'Attic' }] }];
  return zipSync({
    'pack.json': strToU8(JSON.stringify(pack)),
    'a.json': strToU8(jsonLevel({ version: 2, name: names[0], things, triggers })),
    'b.json': strToU8(jsonLevel({ name: names[1] })),
  });
}

useEditor({
  async prepare() {
    await maker.drop('game.zip', gameZip());
    await maker.button('Hall').waitFor();
    await maker.saved();
  },
});

const actions = async () => (await maker.pack()).levels[0].triggers[0].do;
const question = () => page.getByRole('dialog').allTextContents();
const answer = (name) => page.getByRole('dialog').getByRole('button', { name }).click();

test.each([
  ['Reset', () => maker.button('Reset')],
  [
    'Remove',
    () => page.getByRole('group', { name: 'cower' }).getByRole('button', { name: 'Remove' }),
  ],
])('%s asks before it takes away a state that a trigger orders', async (name, button) => {
  await maker.press('Game', 'Behaviours', 'coward');
  await button().dblclick();
  expect(await question()).toEqual([expect.stringContaining('1 trigger in “Hall”')]);
  await answer(name);
  expect(await actions()).toEqual([{ goTo: 'Attic' }]);
  await maker.button('Undo').click();
  expect(await actions()).toEqual([ORDER, { goTo: 'Attic' }]);
});

test('a level that is built on is removed only after a question, which names the triggers that go to it', async () => {
  await maker.tab('Level');
  await maker.button('2. Attic').click();
  await maker.button('Remove this level').dblclick();
  expect(await question()).toEqual([expect.stringContaining('1 trigger in “Hall”')]);
  await answer('Remove');
  expect(await actions()).toEqual([ORDER, { finish: true }]);
  await maker.button('Undo').click();
  await maker.saved();
  await page.reload();
  await maker.button('Attic').waitFor();
  expect(await actions()).toEqual([ORDER, { goTo: 'Attic' }]);
});

test('a question is closed when another tab changes the project, so that its answer removes no other level', async () => {
  await maker.tab('Level');
  await maker.button('Remove this level').click();
  const second = await openEditor(context, site.url, new URL(page.url()).hash);
  await second.tab('Level');
  await second.page.getByRole('button', { name: 'Play it later' }).click();
  await second.button('2. Hall').waitFor();
  await second.saved();
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await page.getByText('your changes from another tab').waitFor();
  expect(await question()).toEqual([]);
  expect((await maker.pack()).levels.map(({ name }) => name)).toEqual(['Attic', 'Hall']);
});

test.each([
  ['is inherited in two steps', { shy: { like: 'coward' }, shyer: { like: 'shy' } }, 1],
  ['an heir has as its own', { shy: { like: 'coward', states: { cower: { ticks: 9 } } } }, 0],
])('removing a state that %s asks only if its order goes too', async (_, behaviours, lost) => {
  await maker.drop('heirs.zip', gameZip({ behaviours, names: ['Cellar', 'Attic'] }));
  await maker.button('Cellar').waitFor();
  await maker.press('Game', 'Behaviours', 'coward');
  await page.getByRole('group', { name: 'cower' }).getByRole('button', { name: 'Remove' }).click();
  expect(await question()).toHaveLength(lost);
  if (lost) await answer('Remove');
  expect(await actions()).toHaveLength(2 - lost);
});

test('the question about a level does not name the triggers that go to an earlier one of its name', async () => {
  await maker.drop('twins.zip', gameZip({ names: ['Attic', 'Attic'] }));
  await maker.button('Close').click();
  await maker.tab('Level');
  await maker.press('2. Attic', 'Remove this level');
  expect(await question()).toEqual([expect.not.stringContaining('trigger')]);
  await answer('Remove');
  expect(await actions()).toEqual([ORDER, { goTo: 'Attic' }]);
});
