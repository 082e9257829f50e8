// Editing a level by the inspector's fields and by keys.
import { expect, test } from 'vitest';
import { tileAt } from '../../../src/engine/index.ts';
import { drawingOf, jsonLevel } from '../../formats/fixtures.ts';
import { maker, page, useEditor } from './set-up.ts';

useEditor({ base: '/games/bandcast/' });

test('the inspector edits one field of many cells, as one step, whatever was typed on the way', async () => {
  await page.keyboard.press('v');
  await maker.drag([5, 2], [6, 4]);
  await maker.field('Floor at').fill('5');
  await maker.field('Floor at').fill('0.5');
  await maker.button('South: stone').first().click();
  await page.getByRole('dialog').getByRole('button', { name: 'moss' }).click();
  await maker.field('Message').pressSequentially('red door');
  await maker.field('Message').press('Escape');
  await page.keyboard.press('Control+z');
  const level = await maker.level();
  expect(tileAt(level, 6, 4)).toMatchObject({ floor: 0.5, ceiling: 2 });
  expect(tileAt(level, 6, 4).message).toBeUndefined();
  expect(tileAt(level, 5, 2).walls).toMatchObject({ north: 'stone', south: 'moss' });
});

test('things, lights, fog, sky and the size of the map are set in the inspector', async () => {
  await maker.tool('Thing');
  await maker.click([6, 6]);
  await maker.field('Type').fill('zombie');
  await maker.field('Facing °').fill('90');
  await maker.field('Blend').selectOption('Additive');
  await maker.tool('Light');
  await maker.click([8, 8]);
  await maker.field('Reach').fill('999');
  await maker.field('Starts lit').uncheck();
  await maker.tab('Level');
  await maker.field('Fog').fill('#204060');
  await maker.button('Sky: No sky').click();
  await page.getByRole('dialog').getByRole('button', { name: 'sky-fire' }).click();
  await maker.button('Resize the map').click();
  await maker.field('Width').fill('40');
  await maker.button('East').click();
  await maker.button('Resize').click();
  expect(await maker.level()).toMatchObject({
    width: 40,
    sky: 'sky-fire',
    fog: { color: 0x204060 },
    things: [{ type: 'zombie', texture: 'zombie', x: 14.5, angle: Math.PI / 2, blend: 'additive' }],
    lights: [{ radius: 32, on: false }],
  });
});

test('a room can be drawn, copied and pasted with the keyboard alone', async () => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const times = (count, key) => Array(count).fill(key);
  const corner = [...times(2, 'ArrowRight'), ...times(2, 'ArrowDown')];
  await press('ArrowDown', 'ArrowDown', 'Enter', ...corner, 'Enter');
  await press('v', 'Enter', 'ArrowLeft', 'ArrowLeft', 'ArrowUp', 'ArrowUp', 'Enter');
  await press('Control+c', 'Control+v', ...times(6, 'ArrowRight'), 'ArrowDown', 'Enter');
  expect(drawingOf(await maker.level())[13].slice(11, 21)).toBe('##.####.##');
});

test('markup in names, messages, tags and file names stays text', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const legend = {
    '#': { solid: true, switch: { target: markup }, walls: markup },
    '.': { message: markup },
  };
  await maker.drop(
    'marked.json',
    jsonLevel({
      name: markup,
      message: markup,
      legend,
      things: [{ type: markup, x: 0.5, y: 0.5 }],
    }),
  );
  expect(await page.getByRole('dialog').innerText()).toContain(markup);
  await maker.button('Close').click();
  await maker.tab('Problems');
  await page.getByRole('button', { name: `The ${markup} is inside a wall.` }).waitFor();
  await maker.button('Projects').click();
  await maker.button(`Delete ${markup}`).click();
  expect(await page.getByRole('dialog').innerText()).toContain(markup);
  expect(await page.title()).toContain(markup);
  expect(await page.locator('img').count()).toBe(0);
});

test('Ctrl+Z in a field undoes all of its edit, and Ctrl+Y makes it again', async () => {
  await page.keyboard.press('v');
  await maker.click([6, 4]);
  const heights = () =>
    Promise.all(['Floor at', 'Ceiling at'].map((name) => maker.field(name).inputValue()));
  for (const ending of [[], ['Enter']]) {
    await maker.field('Floor at').selectText();
    for (const key of ['3', '.', '5', ...ending, 'Control+z']) await page.keyboard.press(key);
    await expect.poll(heights).toEqual(['0', '2']);
  }
  await page.keyboard.press('Control+y');
  await expect.poll(heights).toEqual(['3.5', '3.5']);
});

test('a paste is turned by its key before it is put down, and then floats', async () => {
  await page.keyboard.press('v');
  await maker.drag([5, 2], [7, 2]);
  for (const key of ['Control+c', 'Control+v', 'Shift+R']) await page.keyboard.press(key);
  await maker.click([6, 6]);
  await maker.drag([6, 6], [9, 6]);
  const drawing = drawingOf(await maker.level());
  expect([4, 5, 6, 7, 8].map((y) => drawing[y].slice(5, 11))).toEqual([
    '......',
    '....#.',
    '....#.',
    '....#.',
    '......',
  ]);
});
