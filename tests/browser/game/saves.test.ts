import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { hashOf } from '../../../src/game/rules/index.ts';
import { playReplay } from '../../../src/game/runs/index.ts';
import {
  button,
  download,
  drop,
  fireByTouch,
  goTo,
  hall,
  hold,
  PHONE,
  placeOf,
  playing,
  startGame,
  ticks,
  useSite,
  whereabouts,
} from './site.ts';

const open = useSite();

test('by keyboard: title, play, save, reload, Continue', async () => {
  const page = await open();
  await startGame(page);
  await hold(page, 'KeyW');
  await page.keyboard.press('Escape');
  const saved = await placeOf(page);
  await goTo(page, 'Save game');
  await page.keyboard.press('Enter');
  await page.getByText('Game saved').waitFor();

  await page.reload();
  await button(page, 'Continue').waitFor();
  await page.keyboard.press('Enter');
  await playing(page);
  expect(saved.x).toBeGreaterThan(1.5);
  expect(await placeOf(page)).toEqual(saved);
});

test('by touch: title, play, save, reload, Continue', async () => {
  const page = await open('', PHONE);
  await button(page, 'New game').tap();
  await playing(page);
  await fireByTouch(page);
  await button(page, 'Menu').tap();
  await button(page, 'Save game').tap();
  await page.getByText('Game saved').waitFor();

  await page.reload();
  await button(page, 'Continue').tap();
  await playing(page);
  await expect.poll(() => page.locator('.ammo b').textContent()).toBe('29');
});

test('a campaign has a tally and an autosave at each level, an ending, and a replay of it all', async () => {
  const page = await open('', { length: 1 });
  const finish = async () => {
    await playing(page);
    await page.keyboard.down('KeyW');
    await page.getByText('Secrets').waitFor();
    await page.keyboard.up('KeyW');
  };
  await startGame(page);
  await finish();
  await page.getByText('Level 1 of 3 finished').waitFor();
  await button(page, 'Title screen').click();
  await page.getByRole('button', { name: /^Continue/ }).click();
  await page.getByText('Level 1 of 3 finished').waitFor();
  await page.keyboard.press('Enter');
  await finish();

  await page.reload();
  await button(page, 'Continue foundry, finished').click();
  await page.getByText('Level 2 of 3 finished').waitFor();
  await page.keyboard.press('Enter');
  await finish();
  await page.keyboard.press('Enter');
  await page.getByText('Victory').waitFor();
  expect(await page.evaluate(() => game.inProgress)).toBe(false);
  const replay = await download(page, 'Save replay');
  expect((await playReplay(replay)).outcome).toBe('won');

  await drop(page, { 'mine.replay': replay });
  await page.getByText('End of the replay').waitFor();
  expect((await whereabouts(page)).level).toBe('abyss');
});

test('a replay ends in the same hash in Chromium as in Node', async () => {
  const page = await open();
  const things = [
    { type: 'imp', x: 6.5, y: 2.5 },
    { type: 'barrel', x: 5.5, y: 1.5 },
  ];
  await drop(page, { 'fight.json': hall('Fight', { things }) });
  await playing(page);
  await page.keyboard.down('KeyF');
  await hold(page, 'KeyW');
  await page.waitForFunction(() => game.run.state.tally.kills.found === 1);
  await hold(page, 'ArrowLeft');
  await page.keyboard.press('Escape');
  await button(page, 'Save to a file').click();
  const inNode = await playReplay(await download(page, 'Replay'));
  const state = JSON.parse(await page.evaluate(() => JSON.stringify(game.run.state)));
  expect(inNode.hash).toBe(hashOf({ state }));
});

test('death leads to a restart, which puts everything back', async () => {
  const page = await open();
  const legend = { '#': { solid: true }, '.': { damage: 90 }, X: {} };
  await drop(page, { 'lava.json': hall('Lava', { legend }) });
  await page.getByText('You died').waitFor();
  await page.keyboard.press('Enter');
  await page.waitForFunction(
    () => game.run.state.phase === 'playing' && game.run.player.health > 0,
  );
});

test('a write that fails is told, loses no older save, and offers a file that opens', async () => {
  const page = await open();
  await startGame(page);
  await page.keyboard.press('F6');
  await page.getByText('Game saved').waitFor();
  await hold(page, 'KeyW');
  const moved = await placeOf(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    // The disk fills up between the two writes of a save.
    IDBObjectStore.prototype.put = function (...record) {
      const request = put.apply(this, record);
      if (this.name === 'entries') this.transaction.abort();
      return request;
    };
  });
  await page.keyboard.press('F6');
  await page.getByText('storage is full or turned off').waitFor();
  const file = await download(page, 'Save to a file');
  await playing(page);
  await page.keyboard.press('F9');
  await page.waitForFunction(() => game.run.player.x === 1.5);
  await ticks(page, 1);

  await drop(page, { 'cut.save': file.subarray(0, 200) });
  await page.getByText('This save is damaged').waitFor();
  await page.keyboard.press('Enter');
  await drop(page, { 'next.save': Buffer.from(file).fill(9, 8, 9) });
  await page.getByText('from a newer version').waitFor();
  await drop(page, { 'whole.SAVE': file });
  await playing(page);
  expect(await placeOf(page)).toEqual(moved);
});

test('saves that a newer version has stored are told of, and not taken for none', async () => {
  const page = await open();
  await button(page, 'New game').waitFor();
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('bandcast-saves:site', 2).onsuccess = resolve;
      }),
  );
  await page.reload();
  await page.getByText('Your saves are from a newer version').waitFor();
  await startGame(page);
  await page.keyboard.press('Escape');
  await button(page, 'Load game').click();
  await page.locator('.menus', { hasText: 'from a newer version' }).waitFor();
});

test('two games whose levels have the same names keep an autosave each', async () => {
  const page = await open();
  await button(page, 'New game').waitFor();
  for (const length of [5, 6]) {
    const zip = zipSync({
      '1.json': Buffer.from(hall('Untitled', { length: 1 })),
      '2.json': Buffer.from(hall('Level 2', { length })),
    });
    await drop(page, { 'game.zip': zip });
    await page.waitForFunction(() => window.game?.run?.level.name === 'Untitled');
    await playing(page);
    await page.keyboard.down('KeyW');
    await page.getByText('Secrets').waitFor();
    await page.keyboard.up('KeyW');
    await page.keyboard.press('Enter');
    await playing(page);
  }
  await page.keyboard.press('Escape');
  await expect
    .poll(
      async () => {
        await button(page, 'Load game').click();
        await button(page, 'Open a file').waitFor();
        const count = await page.getByRole('button', { name: 'Level 2' }).count();
        await button(page, 'Back').click();
        return count;
      },
      { timeout: 30_000 },
    )
    .toBe(2);
});
