import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { tileAt } from '../../../src/engine/index.ts';
import { wav } from '../../editor/media.ts';
import { comparable, drawingOf, jsonLevel, pngOf } from '../../formats/fixtures.ts';
import { serve } from '../harness.ts';
import { openEditor } from './maker.ts';
import { context, drawRoom, maker, newContext, page, site, useEditor } from './set-up.ts';

useEditor({ prepare: () => drawRoom().then(maker.saved) });

test('a tab that is closed in the middle of a drag asks first, and loses nothing even so', async () => {
  await maker.drag([14, 2], [20, 10], { release: false });
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.accept());
  await Promise.all([asked, page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  const level = await (await openEditor(context, site.url)).level();
  expect(drawingOf(level)[5].slice(0, 22)).toBe('###.........###.....##');
});

test('a second tab on the same project writes over nothing', async () => {
  const second = await openEditor(context, site.url, new URL(page.url()).hash);
  await maker.drag([8, 10], [8, 14]);
  await maker.saved();
  await second.tool('Room');
  await second.drag([12, 6], [16, 6]);
  await second.page.getByText('Another tab changed this project').waitFor();
  const dug = async ({ page }) => {
    const level = await (await openEditor(context, site.url, new URL(page.url()).hash)).level();
    return [tileAt(level, 8, 12), tileAt(level, 14, 6)].map(({ solid }) => !solid);
  };
  expect([await dug(maker), await dug(second)]).toEqual([
    [true, false],
    [false, true],
  ]);
});

test('a full storage is told, offers a file, guards the work, and is saved to once there is room', async () => {
  // The browser remembers the room that an origin had, so the limit is set on one not yet used.
  // The service worker is kept out: its copy of the site would take the room, sooner or later.
  const cramped = await serve();
  const profile = await newContext({ serviceWorkers: 'block' });
  const session = await profile.newCDPSession(await profile.newPage());
  const { origin } = new URL(cramped.url);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 400_000 });
  const user = await openEditor(profile, cramped.url);
  await user.drag([2, 2], [12, 10]);
  await user.saved();
  const data = randomBytes(512 * 512 * 3);
  await user.drop('noise.png', encode({ width: 512, height: 512, channels: 3, data }), [2, 2]);
  expect(await user.page.getByRole('alert').innerText()).toMatch(/not saved.*storage is full/);
  await Promise.all([user.page.waitForEvent('download'), user.button('Save a zip file').click()]);

  await user.button('Projects').click();
  await user.button('New project').click();
  await user.page.getByRole('dialog', { name: 'This project is not saved' }).waitFor();
  await user.button('Cancel').click();
  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await user.button('Try again').click();
  await user.saved();
  const level = await (await openEditor(profile, cramped.url)).level();
  expect(tileAt(level, 2, 2).walls.north).toBe('noise');
  await cramped.close();
});

test('a bad file says what is wrong, and leaves the open project as it was', async () => {
  const before = comparable(await maker.level());
  for (const [name, data, told] of [
    ['cut.json', jsonLevel().slice(0, 60), /cut\.json:\d+:\d+/],
    ['newer.json', jsonLevel({ version: 99 }), /newer/],
    ['empty.zip', '', /empty\.zip cannot be opened/],
  ]) {
    await maker.drop(name, data);
    expect(await page.getByRole('dialog').innerText()).toMatch(told);
    await page.keyboard.press('Escape');
  }
  await maker.drop('photo.png', 'no image');
  await page.getByText('No level, picture or sound was found in photo.png').waitFor();
  await maker.drop('cut.png', pngOf([1, 2]).slice(0, 40));
  await page.getByText('cut.png cannot be used').waitFor();
  await maker.drop('notes.pdf', 'no level');
  await page.getByText('No level, picture or sound was found in notes.pdf').waitFor();
  expect(comparable(await maker.level())).toEqual(before);
});

test('an opened file is a new project, and the last one is still there', async () => {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    maker.button('Open').click(),
  ]);
  await chooser.setFiles({
    name: 'maze.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('#####\n#E.X#\n#####\n'),
  });
  await maker.button('maze').waitFor();
  const { name, bytes } = await maker.download('JSON');
  expect([name, JSON.parse(Buffer.from(bytes)).map.length]).toEqual(['maze.json', 3]);
  await maker.button('Projects').click();
  await maker.button('Untitled').click();
  await page.getByRole('banner').getByRole('button', { name: 'Untitled' }).waitFor();
  expect(drawingOf(await maker.level())[5].slice(0, 13)).toBe('###.........#');
});

test('a pack of pictures joins the palette, whatever notes come with it', async () => {
  for (const [at, note] of ['License.txt', 'atlas.json', '._wall.png'].entries()) {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      maker.button('Open').click(),
    ]);
    const files = { [note]: 'Free to use\n-----------\n', [`wall${at}.png`]: pngOf([at, 9]) };
    await chooser.setFiles(
      Object.entries(files).map(([name, data]) => ({
        name,
        mimeType: 'text/plain',
        buffer: Buffer.from(data),
      })),
    );
    await page.getByText(`“wall${at}” is in the palette`).waitFor();
  }
  expect(drawingOf(await maker.level())[5].slice(0, 13)).toBe('###.........#');
});

const dugRow = async (user) => drawingOf(await user.level())[5].slice(0, 22);
const shownName = (user) => user.page.locator('.title button').innerText();

test('a reload in mid-edit recovers that tab, and swaps no other', async () => {
  const other = await openEditor(context, site.url, new URL(page.url()).hash);
  const address = other.page.url();
  await maker.drag([14, 2], [20, 10], { release: false });
  page.once('dialog', (dialog) => dialog.accept());
  await page.reload();
  await page.getByText('This was recovered').waitFor();
  await page.mouse.up();
  await other.page.reload();
  await other.saved();
  expect(other.page.url()).toBe(address);
  expect([await dugRow(maker), await dugRow(other)]).toEqual([
    '###.........###.....##',
    '###.........##########',
  ]);
});

test('a project that is deleted in another tab says so at once, and can be kept', async () => {
  const other = await openEditor(context, site.url);
  await other.button('Projects').click();
  await other.button('Delete Untitled').click();
  await other.page.getByRole('dialog').getByRole('button', { name: 'Delete', exact: true }).click();
  await page.getByText('Not saved', { exact: true }).waitFor();
  await maker.button('Keep it').click();
  await maker.saved();
  expect(await dugRow(await openEditor(context, site.url))).toBe('###.........##########');
});

test('an address that names no stored project says so, and opens no other', async () => {
  const other = await openEditor(context, site.url, '#project=unknown');
  await other.page.getByText('That project is not stored in this browser').waitFor();
  await other.page.getByText('Drag here to draw your first room').waitFor();
  const address = page.url();
  await page.goto(address.replace(/#.*/, '#project=unknown'));
  await page.getByText('That project is not stored in this browser').waitFor();
  expect(page.url()).toBe(address);
});

test('the browser is asked to keep its storage once there is a project', async () => {
  await context.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.asked = (window.asked ?? 0) + 1;
    };
  });
  const other = await openEditor(context, site.url, '#project=unknown');
  expect(await other.page.evaluate(() => window.asked)).toBeUndefined();
  for (const x of [2, 14]) {
    await other.drag([x, 2], [x + 6, 10]);
    await other.saved();
  }
  expect(await other.page.evaluate(() => window.asked)).toBe(1);
});

test('a renamed level has its new name in the list, and a reload comes back to it', async () => {
  await maker.tab('Level');
  await maker.button('Add a level').click();
  await maker.field('Name').fill('Crypt');
  await maker.button('2. Crypt').waitFor();
  await maker.saved();
  await page.reload();
  expect(await shownName(maker)).toBe('Crypt');
});

test('a typed level is exported as it was typed but for the edit, after a reload too', async () => {
  const legend = {
    '#': { solid: true },
    '.': {},
    t: { like: '.', thing: 'torch' },
    u: { floor: 1 },
  };
  const text = `// mine\n${jsonLevel({ $schema: 's.json', name: 'Typed', legend, map: ['#.t.#'] })}`;
  await maker.drop('typed.json', text);
  await maker.button('Typed').waitFor();
  await maker.tool('Brush');
  await maker.click([3, 0]);
  await maker.saved();
  await page.reload();
  const { bytes } = await maker.download('JSON');
  expect(Buffer.from(bytes).toString()).toBe(text.replace('#.t.#', '#.t##'));
});

test('an exported game opens again, with all its levels', async () => {
  await maker.tool('Exit');
  await maker.click([5, 5]);
  await maker.tab('Level');
  await maker.button('Add a level').click();
  await maker.drag([2, 2], [6, 6]);
  const { name, bytes } = await maker.download('Game in one HTML file');
  await maker.drop(name, bytes);
  await expect.poll(() => shownName(maker), { timeout: 60_000 }).toBe('Untitled');
  await maker.button('2. Level 2').waitFor();
  expect(await dugRow(maker)).toBe('###.........##########');
});

test('pictures are known by their content, whatever their names end in', async () => {
  for (const [name, sample] of [
    ['photo.jfif', 'ramp.jpg'],
    ['fire', 'dot.gif'],
    ['moss.txt', 'dot.webp'],
  ]) {
    await maker.drop(name, readFileSync(`tests/formats/images/samples/${sample}`));
    await page.getByText(new RegExp(`“${name.split('.')[0]}.*” is in the palette`)).waitFor();
  }
  await maker.saved();
  await page.reload();
  const { textures } = await maker.level();
  expect(['photo', 'fire'].map((name) => textures.get(name).images.length > 1)).toEqual([
    false,
    true,
  ]);
  await maker.drop('rows.txt', 'char *map[] = {\n"11111",\n"10001",\n"11111",\n};\n');
  await expect.poll(() => shownName(maker), { timeout: 60_000 }).toBe('rows');
});

test('a part of the editor that cannot be loaded is told of, and no work is lost', async () => {
  const offline = await newContext({ serviceWorkers: 'block' });
  const user = await openEditor(offline, site.url);
  await user.drag([2, 2], [12, 10]);
  await user.button('No exit yet').waitFor();
  await offline.route('**/*.js', (route) => route.fulfill({ status: 404 }));
  const told = user.page.getByText(/could not be loaded.*Your work is saved/);
  for (const act of [
    () => user.button('Play').click(),
    () => user.drop('wall.gif', readFileSync('tests/formats/images/samples/dot.gif')),
    () => user.drop('maze.txt', '#####\n#E.X#\n#####\n'),
    async () => {
      await user.button('Export').click();
      await user.button('Game in one HTML file').click();
    },
  ]) {
    await act();
    await told.waitFor();
    await user.button('Dismiss').click();
  }
  await user.button('Close').click();
  expect(await dugRow(user)).toBe('###.........##########');
  await user.button('Play').click();
  await told.waitFor();
  await offline.unrouteAll();
  await Promise.all([user.page.waitForEvent('load'), user.button('Reload').click()]);
  expect([await dugRow(user), user.errors]).toEqual(['###.........##########', []]);
});

test('a double click opens a dialog, and does what is in it once', async () => {
  await maker.button('Projects').dblclick();
  await maker.button('Keep').dblclick();
  await maker.button('The Keep').waitFor();
  await maker.saved();
  await maker.button('Projects').click();
  await maker.button('Delete Untitled').waitFor();
  expect(await page.locator('.projects li').count()).toBe(2);
});

test('a saved zip opens again even if a trigger names a level that it lacks', async () => {
  const triggers = [{ on: 'start', do: [{ give: 'gem' }, { goTo: 'Attic' }] }];
  await maker.drop('hall.json', jsonLevel({ version: 2, name: 'Hall', triggers }));
  await maker.button('Hall').waitFor();
  await maker.drop('bell.wav', wav(2000));
  await page.getByText('“bell” is among your sounds').waitFor();
  const { name, bytes } = await maker.download('Zip with the art');
  await maker.drop(name, bytes, await maker.inView());
  await page.getByRole('dialog').getByText('No level is named "Attic"').waitFor();
  expect(await page.getByRole('dialog').getAttribute('aria-label')).toBe(
    'hall.zip opened with errors',
  );
  await maker.button('Close').click();
  await maker.tab('Problems');
  await page.getByText('Trigger 1: No level is named "Attic"').waitFor();
});

test('a zip whose triggers name a tag that is gone opens whole, and does not say that anything was ignored', async () => {
  const triggers = [{ on: 'start', do: [{ open: 'gate' }] }];
  await maker.drop(
    'hall.zip',
    zipSync({ 'hall.json': strToU8(jsonLevel({ version: 2, triggers })) }),
  );
  const dialog = page.getByRole('dialog', { name: 'hall.zip opened with warnings' });
  expect(await dialog.locator('.body > p').textContent()).toBe(
    'Nothing was left out. The Problems tab leads to each of these.',
  );
  await maker.button('Close').click();
  await maker.tab('Problems');
  await page.getByText(/Trigger 1: .*"gate"/).waitFor();
  expect((await maker.level()).triggers).toMatchObject(triggers);
});

test('a level that lacks a picture opens with words that say what is shown in its place', async () => {
  await maker.drop('hall.json', jsonLevel({ sky: 'my-sunset' }));
  const dialog = page.getByRole('dialog', { name: 'hall.json opened with warnings' });
  expect(await dialog.locator('.body > p').textContent()).toBe(
    'A picture that is missing or cannot be read shows as a checkerboard.',
  );
});

test.each([{ rules: { monsters: { ghost: { like: 'nobody' } } } }, { player: { items: ['gem'] } }])(
  'a pack with an unknown name outside its levels is not opened: %j',
  async (fields) => {
    const pack = { format: 'bandcast-pack', version: 1, levels: ['a.json'], ...fields };
    const files = { 'pack.json': strToU8(JSON.stringify(pack)), 'a.json': strToU8(jsonLevel({})) };
    await maker.drop('game.zip', zipSync(files));
    await page.getByRole('dialog', { name: 'game.zip cannot be opened' }).waitFor();
  },
);

test('a pack with a row that has no health opens, and does not say that anything was ignored', async () => {
  const rules = { monsters: { ghost: { like: 'imp', health: 0 } } };
  const pack = { format: 'bandcast-pack', version: 1, levels: ['a.json'], rules };
  const files = { 'pack.json': strToU8(JSON.stringify(pack)), 'a.json': strToU8(jsonLevel({})) };
  await maker.drop('game.zip', zipSync(files));
  const dialog = page.getByRole('dialog', { name: 'game.zip opened with warnings' });
  expect(await dialog.locator('.body > p').textContent()).toContain('Nothing was left out');
});
