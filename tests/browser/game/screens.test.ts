import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode, encode } from 'fast-png';
import { expect, onTestFinished, test } from 'vitest';
import { loadLevel } from '../../../src/formats/index.ts';
import { levelLink } from '../../../src/game/export/index.ts';
import { startRun } from '../../../src/game/rules/index.ts';
import { writeSave } from '../../../src/game/runs/index.ts';
import { button, drop, hall, hold, PHONE, playing, startGame, useSite } from './site.ts';

const open = useSite();

const levelOf = (text) => loadLevel('a.json', new Map([['a.json', Buffer.from(text)]]));
const link = (page, name) => page.getByRole('link', { name });
const words = (count) => Array.from({ length: count }, (_, index) => `word${index}`).join(' ');

test('a level that never arrives can be cancelled, and tried again', async () => {
  const page = await open('', { before: (page) => page.route('**/keep.json', () => {}) });
  await button(page, 'New game').click();
  await page.getByText('Loading…').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'New game').click();
  await button(page, 'Cancel').click();
  await button(page, 'New game').click();
  await page.getByText('Loading…').waitFor();
  await drop(page, { 'other.json': hall('Other') });
  await playing(page);
  expect(await page.evaluate(() => game.run.level.name)).toBe('Other');
});

test('a level in the address that never arrives can be cancelled, and leaves the address', async () => {
  const before = (page) => page.route('**/slow.json', () => {});
  const page = await open('?level=levels/slow.json&x=1', { before });
  await button(page, 'Cancel').waitFor();
  await page.keyboard.press('Enter');
  await startGame(page);
  expect(new URL(page.url()).search).toBe('?x=1');
});

test.each(['?level=missing.json', '#level=1.broken'])(
  'the address %s, which cannot be opened, stays only until something else starts',
  async (address) => {
    const page = await open(address);
    await button(page, 'OK').click();
    expect(page.url()).toContain(address);
    await startGame(page);
    expect(page.url()).toMatch(/\/some\/folder\/$/);
  },
);

test('leaving the demo takes it out of the address', async () => {
  const page = await open('?demo');
  await playing(page);
  await page.mouse.dblclick(100, 200);
  await button(page, 'New game').waitFor();
  expect(page.url()).toMatch(/\/some\/folder\/$/);
});

test('the links name their files, for hosts with no folder index', async () => {
  const page = await open();
  expect(await link(page, 'Level editor').getAttribute('href')).toBe('editor/index.html');
  expect(await link(page, 'Benchmark').getAttribute('href')).toBe('bench/index.html');
});

test('a linked level offers "Edit a copy" for as long as it is played', async () => {
  const page = await open('/blank.html');
  const address = await levelLink(
    await levelOf(hall('Linked')),
    new URL('/some/folder/', page.url()).href,
  );
  await page.goto(address);
  await playing(page);
  await page.keyboard.press('F6');
  await page.getByText('Game saved').waitFor();
  await page.keyboard.press('Escape');
  await page.keyboard.press('F9');
  await playing(page);
  await page.keyboard.press('Escape');
  const target = await link(page, 'Edit a copy').evaluate(({ href }) => href);
  expect([target, page.url()]).toEqual([address.replace('#', 'editor/index.html#'), address]);

  await button(page, 'Title screen').click();
  await button(page, 'New game').click();
  await playing(page);
  await page.keyboard.press('Escape');
  await button(page, 'Resume').waitFor();
  expect([await link(page, 'Edit a copy').count(), new URL(page.url()).hash]).toEqual([0, '']);
});

test.each([
  [740, 360],
  [360, 640],
])('at %i×%i, all of a long message is on the screen', async (width, height) => {
  const page = await open('', { ...PHONE, viewport: { width, height } });
  await drop(page, { 'long.json': hall('Long', { message: words(100) }) });
  const text = page.locator('.message .text');
  await text.waitFor();
  expect(await text.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  const box = await text.boundingBox();
  expect([box.x + box.width <= width, box.y + box.height <= height]).toEqual([true, true]);
});

test('a message that is taller than a phone scrolls to its end while it is read', async () => {
  const page = await open('', PHONE);
  await drop(page, { 'long.json': hall('Long', { message: words(600) }) });
  const text = page.locator('.message .text');
  const hidden = () =>
    text.evaluate(({ scrollTop, scrollHeight, clientHeight }) => ({
      above: scrollTop > 0,
      below: scrollHeight - clientHeight - scrollTop > 1,
    }));
  await text.waitFor();
  expect(await hidden()).toEqual({ above: false, below: true });
  // Skips to the last twentieth of the time to read it.
  await page.evaluate(() => {
    const { state, mechanics } = game.run;
    state.messageAge = Math.round(
      0.95 * state.messages[0].length * mechanics.messages.perCharacter,
    );
  });
  await expect.poll(hidden, { timeout: 60_000 }).toEqual({ above: true, below: false });
});

test('unlimited health and ammo are shown as ∞', async () => {
  const loadout = { health: Number.POSITIVE_INFINITY, ammo: Number.POSITIVE_INFINITY };
  const page = await open();
  const level = await levelOf(hall('A', { things: [{ type: 'imp', x: 30.5, y: 2.5 }] }));
  await drop(page, { 'a.save': await writeSave(startRun(level, { loadout })) });
  await playing(page);
  await expect.poll(() => page.locator('.gauge:visible b').allTextContents()).toEqual(['∞', '∞']);
});

test('the menu lists the messages so far, newest first and as text', async () => {
  const page = await open();
  const things = [{ type: 'ammo', x: 2, y: 2.5 }];
  await drop(page, { 'a.json': hall('A', { message: '<b>Welcome</b>', things }) });
  await playing(page);
  await hold(page, 'KeyW');
  await page.keyboard.press('Escape');
  await button(page, 'Messages').click();
  const logged = await page.locator('.logged').allTextContents();
  expect(logged).toEqual([expect.stringMatching(/ammo/i), '<b>Welcome</b>']);
});

test("a folder's images are taken by their content, whatever their names", async () => {
  const folder = await mkdtemp(join(tmpdir(), 'bandcast-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const names = ['art/north.jfif', 'art/south', 'art/west.texture', 'art/east.PNG'];
  await mkdir(join(folder, 'art'));
  const image = encode({ width: 1, height: 1, data: Uint8Array.of(9, 99, 9, 255) });
  for (const name of names) await writeFile(join(folder, name), image);
  const sides = ['NO', 'SO', 'WE', 'EA'].map((side, index) => `${side} ${names[index]}`);
  await writeFile(
    join(folder, 'a.cub'),
    `${sides.join('\n')}\nF 1,2,3\nC 4,5,6\n\n1111\n1E01\n1111\n`,
  );

  const page = await open();
  await button(page, 'Open a level').click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose a folder').click(),
  ]);
  await chooser.setFiles(folder);
  await playing(page);
  expect(await page.evaluate(() => game.run.level.warnings)).toEqual([]);
});

test('on an upright phone, every item of a long title menu is shaded from a bright picture', async () => {
  const page = await open('', { ...PHONE, viewport: { width: 360, height: 700 } });
  await startGame(page);
  await page.keyboard.press('Escape');
  await button(page, 'Title screen').tap();
  await button(page, 'Load game').waitFor();
  await page.locator('.game').evaluate((game) => {
    document.querySelector('canvas').style.visibility = 'hidden';
    game.style.background = 'white';
    game.focus();
  });
  const { data, width, channels } = decode(await page.screenshot());
  for (const item of await page.locator('.title .item').all()) {
    const box = await item.boundingBox();
    const green = data[(Math.ceil(box.y) * width + Math.ceil(box.x)) * channels + 1];
    expect(green, await item.textContent()).toBeLessThan(80);
  }
});

test('on a narrow title, a note is cut short before its button’s name is broken', async () => {
  const page = await open('', { viewport: { width: 500, height: 320 } });
  // With Continue, the menu has two columns.
  await button(page, 'New game').click();
  await playing(page);
  await page.keyboard.press('KeyP');
  await button(page, 'Title screen').click();
  await button(page, 'Continue').waitFor();
  const lines = await page.getByText('The cellar', { exact: true }).evaluate((name) => {
    const range = document.createRange();
    range.selectNodeContents(name);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
});
