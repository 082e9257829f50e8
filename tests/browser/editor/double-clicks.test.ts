// A double click does what one click would.
import { expect, test } from 'vitest';
import { tileAt } from '../../../src/engine/index.ts';
import { drawingOf } from '../../formats/fixtures.ts';
import { maker, page, useEditor } from './set-up.ts';

useEditor();

test('a double click places one thing, light or trigger, in either view', async () => {
  const twice = async (cell) => page.mouse.dblclick(...(await maker.at(cell)));
  await maker.tool('Light');
  await twice([5, 4]);
  await maker.tool('Trigger');
  await maker.button('Timer').dblclick();
  await page.getByLabel(/^Add to/).selectOption({ label: 'Move the player' });
  await twice([8, 8]);
  await maker.tool('Thing');
  await twice([9, 3]);
  const { x, y } = await maker.inView(0, 80);
  await page.mouse.dblclick(x, y);
  const { things, lights, triggers } = await maker.level();
  expect([things.length, lights.length, triggers.length]).toEqual([2, 1, 1]);
  expect(triggers[0].do).toMatchObject([{ teleport: { x: 8.5, y: 8.5 } }]);
});

test.each(['Eraser', 'Room', 'Stair', 'Lift'])(
  'a double click with %s on a wall in the 3D view leaves what is behind that wall alone',
  async (tool) => {
    await maker.look([9, 6], [12, 6]);
    const before = drawingOf(await maker.level());
    await maker.tool(tool);
    const { x, y } = await maker.inView();
    await page.mouse.dblclick(x, y);
    await maker.button('Undo').click();
    expect(drawingOf(await maker.level())).toEqual(before);
  },
);

test('a double click adds or removes one level', async () => {
  const levels = page.getByRole('tabpanel').locator('.levels button');
  await maker.tab('Level');
  for (const _ of [1, 2]) await maker.button('Add a level').dblclick();
  expect(await levels.count()).toBe(3);
  await maker.button('Remove this level').dblclick();
  expect(await levels.count()).toBe(2);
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

test.each([
  ['Pan', 'map', () => page.locator('.overlay').innerHTML()],
  ['Select', '3D view', () => page.getByRole('button', { name: 'Select nothing' }).count()],
])(
  'a double click that closes a dialog is no click of %s on the %s behind it',
  async (tool, view, stateOf) => {
    if (view === '3D view') await maker.button('Swap the map and the 3D view').click();
    await maker.tool(tool);
    const closeBy = async (clickCount) => {
      await maker.tab('Level');
      await maker.button('Resize the map').click();
      await maker.button('Cancel').click({ clickCount });
      await maker.tab('Selection');
      return stateOf();
    };
    const afterOne = await closeBy(1);
    expect(await closeBy(2)).toBe(afterOne);
  },
);
