import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { tileAt } from '../../../src/engine/index.ts';
import { drawingOf, jsonLevel, pngOf } from '../../formats/fixtures.ts';
import { launchChromium, serve } from '../harness.ts';
import { openEditor } from './maker.ts';

let browser, site, context, maker, page;

beforeAll(async () => {
  [browser, site] = await Promise.all([launchChromium(), serve({ base: '/games/bandcast/' })]);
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

/** What a canvas shows once the frames that are owed have been drawn. */
const pictureOf = (view) =>
  page.evaluate(async (selector) => {
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    const canvas = document.querySelector(selector);
    while (canvas.ariaBusy) await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  }, `.${view} canvas`);

test('both views show each edit as a fresh page would, and undo puts their pixels back', async () => {
  const views = async () => [await pictureOf('map'), await pictureOf('preview')];
  await page.keyboard.press('0');
  await expect.poll(() => page.locator('.placeholder').count()).toBe(0);
  await page.waitForFunction(() => {
    const canvas = document.querySelector('.preview canvas');
    return canvas.width === canvas.clientWidth;
  });
  const before = await views();
  await maker.drop('red.png', pngOf([255, 200, 200, 255], 2), [12, 6]);
  await page.getByText('“red” is in the palette').waitFor();
  await page.keyboard.press('b');
  await maker.drag([8, 4], [9, 5]);
  for (const [key, cell] of [
    ['l', [7, 7]],
    ['t', [9, 7]],
    ['h', [6, 6]],
    ['d', [8, 4]],
  ]) {
    await page.keyboard.press(key);
    await maker.click(cell);
  }
  const after = await views();
  expect(after.map((view, at) => view === before[at])).toEqual([false, false]);
  for (let count = 0; count < 6; count++) await page.keyboard.press('Control+z');
  const showsAgain = (pictures) =>
    expect
      .poll(async () => (await views()).map((view, at) => view === pictures[at]), {
        timeout: 60_000,
      })
      .toEqual([true, true]);
  await showsAgain(before);
  for (let count = 0; count < 6; count++) await page.keyboard.press('Control+Shift+z');
  await maker.saved();
  await page.reload();
  await showsAgain(after);
});

test('an idle editor asks for no frame and sets no timer', async () => {
  await maker.saved();
  await page.getByRole('button', { name: 'No exit yet' }).waitFor();
  const callsInAWhile = () =>
    page.evaluate(async () => {
      const { requestAnimationFrame, setTimeout } = window;
      let calls = 0;
      window.requestAnimationFrame = (...given) => ++calls && requestAnimationFrame(...given);
      window.setTimeout = (...given) => ++calls && setTimeout(...given);
      for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
      Object.assign(window, { requestAnimationFrame, setTimeout });
      return calls;
    });
  await expect.poll(callsInAWhile, { timeout: 60_000 }).toBe(0);
});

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

test('the wheel zooms about the pointer, and the middle button pans', async () => {
  const [x, y] = await maker.at([5, 5]);
  const span = async () => (await maker.at([6, 5]))[0] - (await maker.at([5, 5]))[0];
  const before = await span();
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -120);
  await expect.poll(span, { timeout: 60_000 }).toBeGreaterThan(before);
  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(x + 90, y + 40);
  await page.mouse.up({ button: 'middle' });
  const [movedX, movedY] = await maker.at([5, 5]);
  expect(Math.hypot(movedX - x - 90, movedY - y - 40)).toBeLessThan(3);
});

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

test('a tool tells its key and its use to the pointer', async () => {
  await page.getByRole('toolbar').getByRole('button', { name: 'Stair' }).hover();
  expect(await page.getByRole('tooltip').innerText()).toMatch(
    /^Stair S\s+Drag from the first step/,
  );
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

test('nothing spills out of a small window', async () => {
  for (const [width, height] of [
    [1024, 600],
    [800, 500],
    [390, 800],
  ]) {
    await page.setViewportSize({ width, height });
    const { x, width: across } = await maker.button('Play').boundingBox();
    expect(x + across).toBeLessThanOrEqual(width);
    expect(
      await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight]),
    ).toEqual([width, height]);
  }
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

test('the storeys and the zoom buttons cover no part of the map, large or small', async () => {
  await maker.tool('Balcony');
  await maker.drag([3, 3], [11, 4]);
  await page.getByRole('group', { name: 'Storey' }).waitFor();
  for (const _ of ['large', 'small']) {
    const covering = await page.locator('.map button').evaluateAll((buttons) => {
      const { bottom } = document.querySelector('.map .surface').getBoundingClientRect();
      return buttons.filter((one) => one.getBoundingClientRect().top < bottom).length;
    });
    expect(covering).toBe(0);
    await maker.button('Swap the map and the 3D view').click();
  }
});

test('on a phone, the map, the chosen tool and its palette are seen together', async () => {
  await page.setViewportSize({ width: 390, height: 760 });
  await maker.tool('Thing');
  const [main, map, tool, swatch] = await Promise.all(
    [page.locator('main'), page.locator('.map'), maker.button('Thing'), maker.button('imp')].map(
      (part) => part.boundingBox(),
    ),
  );
  for (const { x, y, width, height } of [map, tool, swatch]) {
    expect(y).toBeGreaterThanOrEqual(main.y);
    expect(y + height).toBeLessThanOrEqual(main.y + main.height);
    expect(x + width).toBeLessThanOrEqual(390);
  }
});

test('a notice covers no button, and goes at the next command', async () => {
  for (const [width, height] of [
    [1280, 720],
    [800, 500],
    [390, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await maker.drop('notes.pdf', 'no level', [6, 6]);
    await page.getByText('No level, picture or sound was found').waitFor();
    const covered = await page.evaluate(() => {
      const notice = document.querySelector('.notice').getBoundingClientRect();
      const view = document.querySelector('main').getBoundingClientRect();
      return [...document.querySelectorAll('button:not(.notice *)')].flatMap((button) => {
        const { left, right, top, bottom } = button.getBoundingClientRect();
        const shownTo = button.closest('main') ? Math.min(bottom, view.bottom) : bottom;
        const isUnder =
          left < notice.right &&
          right > notice.left &&
          Math.max(top, notice.top) < Math.min(shownTo, notice.bottom);
        return isUnder ? button.ariaLabel : [];
      });
    });
    expect(covered).toEqual([]);
    await maker.button('Export').click();
    expect(await page.locator('.notice').count()).toBe(0);
    await maker.button('Close').click();
  }
});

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

test('no palette cuts a built-in name short', async () => {
  for (const tool of ['Room', 'Thing', 'Light', 'Door', 'Window', 'Stamp']) {
    await maker.tool(tool);
    const cut = await page
      .locator('.palette .label')
      .evaluateAll((labels) =>
        labels
          .filter(
            (label) =>
              label.scrollWidth > label.clientWidth || label.scrollHeight > label.clientHeight + 2,
          )
          .map((label) => label.textContent),
      );
    expect(cut).toEqual([]);
  }
});

test('on a phone, the 3D view that fills the window is mostly clear, and its caption covers no button', async () => {
  await maker.tool('Thing');
  await page.keyboard.press('4');
  await page.setViewportSize({ width: 390, height: 760 });
  const boxOf = (selector) => page.locator(selector).boundingBox();
  const [tools, palette, caption, corner] = await Promise.all(
    ['.tools', '.sidebar', '.preview .caption', '.preview .corner'].map(boxOf),
  );
  expect(palette.y - tools.y - tools.height).toBeGreaterThan(760 / 2);
  expect(palette.y + palette.height).toBeLessThanOrEqual(Math.min(caption.y, corner.y));
  expect(caption.x + caption.width).toBeLessThanOrEqual(corner.x);
  await page.keyboard.press('Control+a');
  expect((await boxOf('.inspector')).y).toBeGreaterThan(760 / 2);
});
