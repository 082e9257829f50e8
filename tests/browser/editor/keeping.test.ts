import { randomBytes } from 'node:crypto';
import { encode } from 'fast-png';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { tileAt } from '../../../src/engine/index.ts';
import { comparable, drawingOf, jsonLevel, pngOf } from '../../formats/fixtures.ts';
import { launchChromium, serve } from '../harness.ts';
import { openEditor } from './maker.ts';

let browser, site, context, maker, page;

beforeAll(async () => {
  [browser, site] = await Promise.all([launchChromium(), serve()]);
});
afterAll(() => Promise.all([browser.close(), site.close()]));
beforeEach(async () => {
  context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  maker = await openEditor(context, site.url);
  page = maker.page;
  await maker.drag([2, 2], [12, 10]);
  await maker.saved();
});
afterEach(async () => {
  await context.close();
  expect(maker.errors).toEqual([]);
});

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
  await context.close();
  context = await browser.newContext({ serviceWorkers: 'block' });
  const session = await context.newCDPSession(await context.newPage());
  const { origin } = new URL(cramped.url);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 400_000 });
  const user = await openEditor(context, cramped.url);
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
  const level = await (await openEditor(context, cramped.url)).level();
  expect(tileAt(level, 2, 2).walls.north).toBe('noise');
  await cramped.close();
});

test('a bad file says what is wrong, and leaves the open project as it was', async () => {
  const before = comparable(await maker.level());
  for (const [name, data, told] of [
    ['cut.json', jsonLevel().slice(0, 60), /cut\.json:\d+:\d+/],
    ['newer.json', jsonLevel({ version: 2 }), /newer/],
    ['empty.zip', '', /empty\.zip cannot be opened/],
  ]) {
    await maker.drop(name, data);
    expect(await page.getByRole('dialog').innerText()).toMatch(told);
    await page.keyboard.press('Escape');
  }
  await maker.drop('photo.png', 'no image');
  await page.getByText('photo.png cannot be used').waitFor();
  await maker.drop('notes.pdf', 'no level');
  await page.getByText('No level or picture was found').waitFor();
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
