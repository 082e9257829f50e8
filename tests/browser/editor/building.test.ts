// Building with prisms and slopes, on the map and in the 3D view, by mouse and by touch.
import { expect, test } from 'vitest';
import { tileAt } from '../../../src/engine/index.ts';
import { magentaIn, magentaPng } from './maker.ts';
import { newEditor, PATIENT, useSite } from './set-up.ts';

useSite();

/** Holds some keys down until something shows. */
async function hold(page, keys, awaited) {
  for (const key of keys) await page.keyboard.down(key);
  await awaited.first().waitFor();
  for (const key of keys) await page.keyboard.up(key);
}

test('an octagonal hall with pillars, a ramp, balconies, a bridge and a lit painting is built and played', async () => {
  const maker = await newEditor();
  const { page } = maker;
  await maker.button('Octagon').click();
  await maker.drag([8, 8], [21, 21]);
  await maker.tool('Pillar');
  await maker.drag([12, 12], [18, 12]);
  await maker.tool('Balcony');
  await maker.drag([8, 8], [21, 10]);
  await maker.drag([8, 19], [21, 21]);
  await maker.tool('Ramp');
  const guideStep = maker.button('Add a balcony and a ramp');
  expect(await guideStep.getAttribute('class')).not.toContain('done');
  await maker.drag([10, 15], [10, 10]);
  await expect.poll(() => guideStep.getAttribute('class'), PATIENT).toContain('done');
  await maker.tool('Bridge');
  await maker.drag([15, 10], [15, 19]);
  await maker.tool('Start');
  await maker.drag([10, 16], [10, 12]);
  await maker.tool('Thing');
  for (const [key, cell] of [
    ['red-key', [12, 8]],
    ['blue-key', [15, 15]],
  ]) {
    await maker.swatch(key);
    await maker.click(cell);
  }
  await maker.tool('Exit');
  await maker.click([16, 19]);

  await maker.look([18, 14], [21, 14]);
  await page.keyboard.press('4');
  const wall = await maker.inView(0, -40);
  await maker.drop('Mine.png', magentaPng(120), wall);
  const painting = () => magentaIn(page.locator('.preview canvas'));
  await expect.poll(async () => (await painting()).share, PATIENT).toBeGreaterThan(0.01);
  const unlit = await painting();
  await maker.tool('Light');
  await maker.button('Spotlight').click();
  await page.mouse.click(wall.x, wall.y);
  await expect.poll(async () => (await painting()).red, PATIENT).toBeGreaterThan(unlit.red * 1.3);
  await maker.button('Back to the map').click();
  await maker.button('Can be finished').waitFor();
  const level = await maker.level();
  expect(tileAt(level, 16, 12).prisms).toMatchObject([{ radius: 0.25 }]);
  expect(level.things).toMatchObject([
    { z: 1.25 },
    { z: 1.25 },
    { texture: 'Mine', plane: 'upright' },
  ]);

  // The walls and railings steer: up the ramp to the north wall, then back and right over the bridge.
  await maker.button('Play').click();
  await page.locator('.game.playing').waitFor();
  await hold(page, ['w'], page.locator('.play').getByText(/red key/i));
  await hold(page, ['s', 'd'], page.getByRole('heading', { name: 'Victory' }));
  expect(await page.locator('.tally').innerText()).toMatch(/Items\s+2 \/ 2/);
});

test('the 3D view is flown through, painted and reshaped, and shares its selection with the map', async () => {
  const maker = await newEditor();
  const { page } = maker;
  await maker.drag([2, 2], [12, 10]);
  await page.keyboard.press('3');
  const [wall, floor] = [await maker.inView(0, -30), await maker.inView(0, 60)];
  await page.mouse.move(floor.x, floor.y);
  await page.locator('.marks .pointed .shade').waitFor();
  await page.mouse.wheel(0, -120);
  await maker.tool('Select');
  await page.mouse.click(floor.x, floor.y - 10);
  await expect.poll(() => maker.field('Floor at').inputValue(), PATIENT).toBe('0.125');
  expect(await page.locator('.overlay .selected').getAttribute('y')).toBe('6');

  await maker.tool('Brush');
  await maker.swatch('brick');
  await page.mouse.click(wall.x, wall.y);
  await page.keyboard.down('Alt');
  await page.mouse.click(floor.x, floor.y + 150);
  await page.keyboard.up('Alt');
  await page.keyboard.down('Shift');
  await page.mouse.click(wall.x + 100, wall.y);
  await page.keyboard.up('Shift');

  const camera = () => page.locator('.overlay .camera').getAttribute('transform');
  await page.keyboard.down('w');
  await expect.poll(camera, PATIENT).toMatch(/^translate\(11\.\d+ 6\.5\) rotate\(0\)/);
  await page.keyboard.up('w');
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(wall.x - 100, wall.y);
  await page.mouse.up({ button: 'right' });
  expect(await camera()).toMatch(/rotate\(-57\.\d+\)/);

  const level = await maker.level();
  const faces = [tileAt(level, 12, 6).walls.west, tileAt(level, 2, 6).walls.east];
  expect(faces).toEqual(['brick', 'flagstones']);
});

test('a selection is named as a stamp, which is still there after a reload', async () => {
  const maker = await newEditor();
  const { page } = maker;
  await maker.drag([2, 2], [12, 10]);
  await maker.tool('Pillar');
  await maker.click([6, 4]);
  await maker.tool('Select');
  await maker.click([6, 4]);
  await maker.button('Keep as a stamp').click();
  await maker.field('Name').fill('Post');
  await page.keyboard.press('Enter');
  await maker.click([8, 8]);
  await maker.saved();
  await page.reload();
  await maker.tool('Stamp');
  await maker.button('Post').waitFor();
  expect(tileAt(await maker.level(), 8, 8).prisms).toMatchObject([{ radius: 0.25 }]);
});

test('on a tablet, fingers draw a hall, a wall of corners and a stamp, and move both views', async () => {
  const maker = await newEditor({
    viewport: { width: 1024, height: 768 },
    hasTouch: true,
    isMobile: true,
  });
  const { page, at } = maker;
  const session = await page.context().newCDPSession(page);
  /** Each frame lists the pixels of the fingers. */
  const touch = async (...frames) => {
    for (const [count, pixels] of [...frames, []].entries()) {
      const type = count === 0 ? 'touchStart' : pixels.length > 0 ? 'touchMove' : 'touchEnd';
      const touchPoints = pixels.map(([x, y], id) => ({ x, y, id }));
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
  };
  const tool = (name) => page.getByRole('toolbar').getByRole('button', { name, exact: true }).tap();
  await maker.button('Circle').tap();
  await touch([await at([8, 8])], [await at([21, 21])]);
  await tool('Wall');
  for (const cell of [
    [11, 12],
    [14, 11],
    [17, 12],
    [17.3, 12.2],
  ])
    await touch([await at(cell)]);
  await tool('Stamp');
  await maker.button('Fountain').tap();
  await touch([await at([13, 17])]);

  const [x, y] = await at([15, 15]);
  const span = async () => (await at([16, 15]))[0] - (await at([15, 15]))[0];
  const before = await span();
  await touch(
    [
      [x - 30, y],
      [x + 30, y],
    ],
    [
      [x - 60, y],
      [x + 60, y],
    ],
  );
  await expect.poll(span, PATIENT).toBeGreaterThan(before * 1.5);
  await tool('Pan');
  await touch([await at([12, 14])]);
  const camera = () => page.locator('.overlay .camera').getAttribute('transform');
  await expect.poll(camera, PATIENT).toMatch(/^translate\(12\.\d+ 14\.\d+\) rotate\(0\)/);
  const view = await maker.inView();
  await touch([[view.x, view.y]], [[view.x + 100, view.y]]);
  await expect.poll(camera, PATIENT).toMatch(/rotate\(28\.\d+\)/);

  const level = await maker.level();
  const built = [
    [16, 12],
    [13, 17],
    [15, 15],
  ].map(([x, y]) => tileAt(level, x, y).prisms !== undefined);
  expect(built).toEqual([true, true, false]);
});
