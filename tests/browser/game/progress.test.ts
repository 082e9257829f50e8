// No way of leaving a run loses it.
import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { readSave } from '../../../src/game/runs/index.ts';
import {
  button,
  download,
  drop,
  hall,
  hold,
  placeOf,
  playing,
  startGame,
  ticks,
  useSite,
} from './site.ts';

const open = useSite();

const rows = (page, text = '') => page.locator('.row .item', { hasText: text });

/** Starts a game, walks, and returns where the player has come to. */
async function walk(page) {
  await startGame(page);
  await hold(page, 'KeyW');
  return placeOf(page);
}

async function toTitle(page) {
  await page.keyboard.press('Escape');
  await button(page, 'Title screen').click();
  await button(page, 'New game').waitFor();
}

async function listSaves(page) {
  await button(page, 'Load game').click();
  await button(page, 'Open a file').waitFor();
}

/** Opens the title afresh, and the list of saves from there. */
async function listSavesAfresh(page) {
  await page.goto(page.url().replace(/[?#].*/, ''));
  await listSaves(page);
}

async function pressAndSave(page, save) {
  await page.locator('.notice').evaluate((notice) => notice.replaceChildren());
  await save();
  await page.getByText('Game saved').waitFor();
}

/** Waits until `leave` has led to play with a new start of a level. */
async function replaceRun(page, leave) {
  await page.evaluate(() => Object.assign(window, { old: game.run.state }) && 0);
  await leave();
  await page.waitForFunction(() => window.game?.run && game.run.state !== window.old);
  await playing(page);
}

function blockStorage(page) {
  return page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get });
  });
}

test('F9 loads the quick save whatever was saved since, also from "You died"', async () => {
  const page = await open();
  await startGame(page);
  await page.keyboard.press('F9');
  await page.getByText('There is no quick save yet').waitFor();
  await hold(page, 'KeyW');
  const quick = await placeOf(page);
  await pressAndSave(page, () => page.keyboard.press('F6'));
  await hold(page, 'KeyW');
  await page.keyboard.press('Escape');
  await pressAndSave(page, () => button(page, 'Save game').click());
  await replaceRun(page, () => page.keyboard.press('F9'));
  expect(await placeOf(page)).toEqual(quick);

  const legend = { '#': { solid: true }, '.': { damage: 200 }, X: {} };
  await drop(page, { 'lava.json': hall('Lava', { legend }) });
  await page.getByText('You died').waitFor();
  await replaceRun(page, () => page.keyboard.press('F9'));
  expect(await placeOf(page)).toEqual(quick);
});

test('F9 loads the quick save of the game that is played, and not a newer one of another', async () => {
  const page = await open();
  const quickSave = () => pressAndSave(page, () => page.keyboard.press('F6'));
  const quickLoad = () => replaceRun(page, () => page.keyboard.press('F9'));
  const openOther = () => replaceRun(page, () => drop(page, { 'other.json': hall('Other') }));
  const newGame = async () => {
    await toTitle(page);
    await replaceRun(page, () => button(page, 'New game').click());
  };
  await startGame(page);
  await openOther();
  await quickSave();
  await newGame();
  await page.keyboard.press('F9');
  await page.getByText('There is no quick save yet').waitFor();

  await quickSave();
  await openOther();
  await quickLoad();
  expect((await placeOf(page)).level).toBe('Other');

  await quickSave();
  await newGame();
  await quickLoad();
  expect((await placeOf(page)).level).toBe('keep');
});

test('in the list of saves, up and down go from save to save, and right goes to its tools', async () => {
  const page = await open();
  await walk(page);
  await page.keyboard.press('Escape');
  await pressAndSave(page, () => button(page, 'Save game').click());
  await listSaves(page);
  const focusAfter = async (key) => {
    await page.keyboard.press(key);
    return page.locator('.menus :focus').evaluate((one) => one.ariaLabel ?? one.textContent);
  };
  expect(await focusAfter('ArrowDown')).toContain('Autosave');
  expect(await focusAfter('ArrowDown')).toBe('Open a file');
  expect(await focusAfter('ArrowUp')).toContain('Autosave');
  expect(await focusAfter('ArrowRight')).toBe('Write to a file');
  expect(await focusAfter('ArrowRight')).toBe('Delete');
  expect(await focusAfter('ArrowUp')).toContain('keepSave');
});

test('closing the tab at the tally keeps the finished level', async () => {
  const page = await open('', { length: 1 });
  await startGame(page);
  await page.keyboard.down('KeyW');
  await page.getByText('Level 1 of 3 finished').waitFor();
  const next = await page.context().newPage();
  await page.close();
  await next.goto(page.url());
  await button(next, 'Continue keep, finished').click();
  await button(next, 'Next level').click();
  await next.waitForFunction(() => game.run.level.name === 'foundry');
});

const fromTitle = (name) => async (page) => {
  await toTitle(page);
  await page.getByText(name, { exact: true }).click();
};

test.each(
  Object.entries({
    'Restart level': async (page) => {
      await page.keyboard.press('Escape');
      await button(page, 'Restart level').click();
    },
    'New game': fromTitle('New game'),
    'the showcase': fromTitle('Explore the showcase'),
    'the Demo link': fromTitle('Demo'),
    'a dropped level': (page) => drop(page, { 'other.json': hall('Other') }),
  }),
)('%s keeps the unsaved run', async (_, leave) => {
  const page = await open();
  const place = await walk(page);
  await replaceRun(page, () => leave(page));
  await listSavesAfresh(page);
  await rows(page, 'Unsaved run').click();
  await playing(page);
  expect(await placeOf(page)).toEqual(place);
});

test('a reload in play asks first, and one in the menu keeps the run without asking', async () => {
  const page = await open();
  const asked = [];
  page.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.dismiss());
  await walk(page);
  await page.evaluate(() => location.reload());
  await expect.poll(() => asked).toEqual(['beforeunload']);

  await page.keyboard.press('Escape');
  await listSaves(page);
  const place = await placeOf(page);
  await page.reload();
  await button(page, 'Continue').click();
  await playing(page);
  expect([await placeOf(page), asked.length]).toEqual([place, 1]);
});

test('pausing again and again leaves one unsaved run, and a save replaces it', async () => {
  const page = await open();
  await walk(page);
  for (let pause = 0; pause < 3; pause++) {
    for (const key of ['Escape', 'Escape']) await page.keyboard.press(key);
    await hold(page, 'KeyW');
  }
  await page.keyboard.press('Escape');
  await listSaves(page);
  await expect.poll(() => rows(page, 'Unsaved run').count()).toBe(1);
  await page.keyboard.press('Escape');
  await pressAndSave(page, () => button(page, 'Save game').click());
  await listSaves(page);
  expect(await rows(page, 'Unsaved run').count()).toBe(0);
});

test("a dropped level's autosave stands beside the campaign's", async () => {
  const page = await open();
  await startGame(page);
  await replaceRun(page, () => drop(page, { 'other.json': hall('Other') }));
  await page.keyboard.press('Escape');
  await listSaves(page);
  expect(await rows(page, 'Autosave').locator('span').allTextContents()).toEqual(['Other', 'keep']);
});

test('a save that is opened from a file is kept, once', async () => {
  const page = await open();
  await startGame(page);
  const bytes = await readFile('tests/stored/foundry.save');
  for (const _ of [1, 2]) await replaceRun(page, () => drop(page, { 'mine.save': bytes }));
  await page.keyboard.press('Escape');
  await listSaves(page);
  await listSavesAfresh(page);
  expect(await rows(page, 'Opened file').locator('span').allTextContents()).toEqual([
    'The Foundry',
  ]);
});

test('Continue does not offer a save that was deleted, here or in another tab', async () => {
  const page = await open();
  await startGame(page);
  await replaceRun(page, () => drop(page, { 'other.json': hall('Other') }));
  await page.keyboard.press('Escape');
  await listSaves(page);
  const deleteNewest = async (tab) => {
    await listSavesAfresh(tab);
    const count = await rows(tab).count();
    for (const _ of ['row', 'question']) await button(tab, 'Delete').click();
    await expect.poll(() => rows(tab).count()).toBe(count - 1);
    await button(tab, 'Back').click();
  };
  await deleteNewest(page);
  await button(page, 'Continue keep').waitFor();

  const other = await page.context().newPage();
  await other.goto(page.url());
  await deleteNewest(other);
  expect(await button(other, 'Continue').count()).toBe(0);
  await page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await button(page, 'Continue').waitFor({ state: 'detached' });
});

test('Play again has the difficulty of the run that was loaded', async () => {
  const page = await open();
  await button(page, 'New game').waitFor();
  await page.keyboard.press('ArrowRight');
  await drop(page, { 'short.json': hall('Short', { length: 1 }) });
  await playing(page);
  await pressAndSave(page, () => page.keyboard.press('F6'));
  await page.reload();
  await button(page, 'Continue').click();
  await playing(page);
  await page.keyboard.down('KeyW');
  await button(page, 'Play again').click();
  await playing(page);
  expect(await page.evaluate(() => game.run.difficulty)).toBe('hard');
});

test('a moment is saved once however often it is clicked, and saves of one minute differ', async () => {
  const page = await open();
  await walk(page);
  await page.keyboard.press('Escape');
  await pressAndSave(page, () => button(page, 'Save game').dblclick());
  await pressAndSave(page, () => page.keyboard.press('Enter'));
  await page.keyboard.press('Escape');
  await ticks(page, 60);
  await page.keyboard.press('Escape');
  await pressAndSave(page, () => button(page, 'Save game').click());
  await listSaves(page);
  const texts = await rows(page, /^keepSave ·/).allTextContents();
  expect([texts.length, new Set(texts).size]).toEqual([2, 2]);
  expect(texts[0]).toMatch(/Normal · 0:\d\d played · Health 100/);
});

test('blocked storage is mentioned once and quietly, and a run is lost only after asking', async () => {
  const page = await open('', { before: blockStorage });
  await page.locator('.notice.quiet', { hasText: 'storage is full or turned off' }).waitFor();
  await page.locator('.notice').evaluate((notice) => notice.replaceChildren());
  const place = await walk(page);
  await page.keyboard.press('Escape');
  await button(page, 'Restart level').click();
  await page.getByText('Lose this run?').waitFor();
  await page.keyboard.press('Enter');
  await button(page, 'Resume').waitFor();
  expect(await placeOf(page)).toEqual(place);

  await button(page, 'Restart level').click();
  await page.getByText('Lose this run?').waitFor();
  expect((await readSave(await download(page, 'Save to a file'))).player.x).toBe(place.x);
  await playing(page);
  await hold(page, 'KeyW');
  await drop(page, { 'other.json': hall('Other') });
  await replaceRun(page, () => button(page, 'Lose it').click());
  expect(await page.locator('.notice').textContent()).toBe('');

  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await page.keyboard.press('ArrowRight');
  await page.getByText('last only until the page is closed').waitFor();
});

test('the saves that release 0.1.0 stored in a browser are listed, and load', async () => {
  const page = await open('/blank.html');
  const stored = [
    ['auto', 'Autosave', 'The Keep', 'keep'],
    ['quick', 'Quick save', 'The Foundry', 'foundry'],
    ['save 1798900000002', 'Save', 'The Abyss', 'abyss'],
  ];
  for (const [index, [slot, kind, levelName, file]] of stored.entries()) {
    const entry = { slot, kind, levelName, savedAt: 1798900000000 + index };
    const bytes = [...(await readFile(`tests/stored/${file}.save`))];
    await page.evaluate(
      async ([entry, bytes]) => {
        const request = indexedDB.open('bandcast-saves:site', 1);
        request.onupgradeneeded = () => {
          request.result.createObjectStore('entries', { keyPath: 'slot' });
          request.result.createObjectStore('bytes');
        };
        await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
        const both = request.result.transaction(['bytes', 'entries'], 'readwrite');
        both.objectStore('bytes').put(Uint8Array.from(bytes), entry.slot);
        both.objectStore('entries').put(entry);
        await new Promise((oncomplete) => Object.assign(both, { oncomplete }));
      },
      [entry, bytes],
    );
  }
  await page.goto(new URL('/some/folder/', page.url()).href);
  const levelName = async () => (await placeOf(page)).level;
  await button(page, 'Continue The Abyss').click();
  await playing(page);
  expect(await levelName()).toBe('The Abyss');
  await replaceRun(page, () => page.keyboard.press('F9'));
  expect(await levelName()).toBe('The Foundry');
  await page.keyboard.press('Escape');
  await listSaves(page);
  expect(await rows(page).count()).toBe(3);
  await replaceRun(page, () => rows(page, 'Autosave').click());
  expect(await levelName()).toBe('The Keep');
});
