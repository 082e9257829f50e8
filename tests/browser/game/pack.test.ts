import { expect, test } from 'vitest';
import { wav } from '../../editor/media.ts';
import {
  button,
  download,
  drop,
  hall,
  PHONE,
  playing,
  pressPad,
  startGame,
  ticks,
  useSite,
  withGamepad,
} from './site.ts';

const open = useSite();
const openLibrary = useSite({ root: 'dist/browser', base: '/' });

const QUESTION = {
  dialogue: {
    speaker: 'Monk',
    text: '<b>Who</b> is there?',
    choices: [
      { text: 'Nobody', do: [{ set: { said: 1 } }] },
      { text: 'A friend', do: [{ set: { said: 2 } }] },
    ],
  },
};

/** The files of a pack of two short halls, whose first runs some actions as it starts. */
function cellar(actions = [], fields = {}) {
  const triggers = [{ on: 'start', do: actions }].filter(() => actions.length > 0);
  return {
    'pack.json': JSON.stringify({
      format: 'bandcast-pack',
      version: 1,
      title: 'The cellar',
      subtitle: 'Mind the step',
      levels: ['a.json', 'b.json'],
      sounds: { theme: 'theme.wav', broken: 'broken.ogg' },
      player: { weapons: [] },
      ending: 'You got out.',
      ...fields,
    }),
    'a.json': hall('Stairs', { version: 2, length: 2, music: 'theme', moves: ['jump'], triggers }),
    'b.json': hall('Vault', { version: 2, length: 2, music: '', story: 'It is colder here.' }),
    'theme.wav': wav(12_000),
    'broken.ogg': `OggS${'\0'.repeat(24)}\x01vorbis${'\0'.repeat(40)}`,
  };
}

async function openPack(files, device) {
  const page = await open('', device);
  await button(page, 'New game').waitFor();
  await drop(page, files);
  await page.getByText('Mind the step').waitFor();
  return page;
}

async function walkUntil(page, text) {
  await playing(page);
  await page.keyboard.down('w');
  await page.getByText(text).first().waitFor();
  await page.keyboard.up('w');
}

/** A menu that opens in play ignores the first moment's presses, so `press` is tried until it counts. */
async function answer(page, press) {
  const words = await page.locator('.reading').elementHandle();
  while (await words.evaluate((menu) => menu.isConnected)) await press();
}

const said = (page) => page.evaluate(() => game.run.player.variables?.said);

test('a dropped pack plays from its title to its ending, and its levels can be chosen again', async () => {
  const files = cellar([], { tally: ['time'], colors: { accent: '#00ff00' } });
  const page = await openPack(files);
  const color = await page.locator('h1').evaluate((title) => getComputedStyle(title).color);
  expect(color).toBe('rgb(0, 255, 0)');
  await startGame(page);
  await walkUntil(page, 'Level 1 of 2 finished');
  expect(await page.locator('.tally').textContent()).toMatch(/^Time\d:\d\d$/);
  await button(page, 'Next level').click();
  await page.getByText('It is colder here.').waitFor();
  await page.keyboard.press('Enter');
  await walkUntil(page, 'Level 2 of 2 finished');
  await page.keyboard.press('Enter');
  await page.getByText('You got out.').waitFor();

  await page.reload();
  await button(page, 'Continue').waitFor();
  expect(await button(page, 'Choose a level').count()).toBe(0);
  await drop(page, files);
  await button(page, 'Choose a level').click();
  await button(page, /Vault\s*Best time/).click();
  await button(page, 'Continue').click();
  await playing(page);
  expect(await page.evaluate(() => game.run.level.name)).toBe('Vault');
});

test('a dialogue is answered with a mouse that was locked, and a replay shows the answer', async () => {
  const page = await openPack(cellar([{ wait: 0.5 }, QUESTION]));
  await button(page, 'New game').click();
  await page.getByText('<b>Who</b> is there?').waitFor();
  await page.waitForFunction(() => !document.pointerLockElement);
  await answer(page, () => button(page, 'A friend').click());
  await page.waitForFunction(() => document.pointerLockElement);
  expect(await said(page)).toBe(2);
  await ticks(page, 2);
  await page.keyboard.press('p');
  await button(page, 'Save to a file').click();
  await drop(page, { 'run.replay': await download(page, 'Replay') });
  await page.getByText('<b>Who</b> is there?').waitFor();
  expect(await page.locator('.answers :enabled').textContent()).toBe('A friend');
  await page.getByText('End of the replay').waitFor();
  expect(await said(page)).toBe(2);
});

test('a long page scrolls, and a dialogue waits in a save, by keyboard and gamepad', async () => {
  const note = { page: { title: 'A note', text: 'Line\n'.repeat(60) } };
  const page = await openPack(cellar([note, QUESTION]), { before: withGamepad() });
  await page.keyboard.press('Enter');
  await page.getByText('A note').waitFor();
  await pressPad(page, 13);
  expect(await page.locator('.prose').evaluate((text) => text.scrollTop)).toBeGreaterThan(0);
  await answer(page, () => pressPad(page, 0));
  await page.keyboard.press('Escape');
  await button(page, 'Save game').click();
  await page.getByText('Game saved').waitFor();
  await page.reload();
  await button(page, 'Continue').click();
  await answer(page, () => page.keyboard.press('1'));
  expect(await said(page)).toBe(1);
  await page.keyboard.press('p');
  await button(page, 'Title screen').click();
  await page.getByText('Mind the step').waitFor();
  await button(page, 'Back to Bandcast').click();
  await button(page, 'Explore the showcase').waitFor();
});

test('a level is reached when the one before is finished, even if the page is left at the tally', async () => {
  const files = cellar([]);
  const page = await openPack(files);
  await startGame(page);
  await walkUntil(page, 'Level 1 of 2 finished');
  await page.reload();
  await button(page, 'New game').waitFor();
  await drop(page, files);
  await button(page, 'Choose a level').click();
  await button(page, /Vault\s*Not finished/).click();
  await page.getByText('It is colder here.').waitFor();
});

test('the keys to save, load and pause work on the full map too', async () => {
  const page = await openPack(cellar([]));
  await startGame(page);
  const exit = page.locator('.legend').getByText('Exit');
  for (const key of ['F6', 'p', 'F9']) {
    if (!(await exit.isVisible())) await page.keyboard.press('n');
    await exit.waitFor();
    await page.keyboard.press(key);
    if (key === 'F6') await page.getByText('Game saved').waitFor();
    else {
      await exit.waitFor({ state: 'detached' });
      await playing(page);
    }
  }
});

test('a touch screen has only the buttons that do something, and opens the full map', async () => {
  const page = await openPack(cellar([QUESTION]), PHONE);
  await button(page, 'New game').tap();
  await answer(page, () => button(page, 'Nobody').tap());
  await ticks(page, 2);
  const names = await page
    .locator('.touch button:visible')
    .evaluateAll((all) => all.map((one) => one.ariaLabel));
  expect(names).toEqual(['Open or use', 'Jump', 'Map', 'Full map', 'Menu']);
  await button(page, 'Jump').tap();
  await page.waitForFunction(() => game.run.player.z > 0);
  await button(page, 'Full map').tap();
  await page.locator('.legend').getByText('Exit').waitFor();
  await button(page, 'Back').tap();
  await playing(page);
});

test('a pack’s music plays, and a file that cannot be played is told and stops nothing', async () => {
  const before = (page) =>
    page.addInitScript(() => {
      const { start } = AudioBufferSourceNode.prototype;
      window.loops = [];
      AudioBufferSourceNode.prototype.start = function () {
        if (this.loop) loops.push(this.buffer.duration);
        start.call(this);
      };
    });
  const page = await openPack(cellar([{ sound: 'broken' }]), { before });
  await startGame(page);
  await page.waitForFunction(() => loops.length > 0);
  expect(await page.evaluate(() => loops)).toEqual([expect.closeTo(1.5, 2)]);
  await ticks(page, 5);
  await page.keyboard.press('p');
  await button(page, 'Warnings').click();
  await page.getByRole('alertdialog').getByText('cannot play this Ogg file').waitFor();
});

test('two packs do not replace each other’s saves', async () => {
  const page = await openPack(cellar());
  for (const title of ['The attic', 'The cellar']) {
    await startGame(page);
    await page.keyboard.press('F6');
    await page.getByText('Game saved').waitFor();
    await drop(page, cellar([], { title }));
    await page.getByRole('heading', { name: title }).waitFor();
  }
  await button(page, 'Load game').click();
  await page.getByRole('dialog', { name: 'Load game' }).waitFor();
  const rows = await page.locator('.row .item').allTextContents();
  expect(rows.map((row) => row.split(' · ')[0]).sort()).toEqual([
    'The attic: StairsAutosave',
    'The attic: StairsQuick save',
    'The cellar: StairsAutosave',
    'The cellar: StairsQuick save',
  ]);
});

test('a program hears ticks and events, has its own HUD, pauses, and spawns into a save', async () => {
  const page = await openLibrary('blank.html');
  await page.evaluate(async (text) => {
    window.bandcast = await new Function('return import("/index.js")')();
    const hud = document.createElement('p');
    window.events = [];
    window.game = await bandcast.mountGame(document.body, {
      level: await bandcast.parseLevel(text),
      saves: false,
      hud,
      onEvent: ({ type }) => events.push(type),
      onTick: (run) => hud.replaceChildren(`Tick ${run.recording.ticks}`),
    });
    game.focus();
    game.spawn({ type: 'medikit', x: 9.5, y: 2.5 });
  }, hall('Hall'));
  await page.waitForFunction(() => events.includes('spawn'));
  await page.evaluate(() => game.pause({ menu: false }));
  const stoppedAt = await page.evaluate(() => game.run.recording.ticks);
  await page.keyboard.press('Escape');
  await page.getByText(`Tick ${stoppedAt}`).waitFor();
  expect(await page.locator('.menus:visible, .gauge:visible').count()).toBe(0);
  const saved = await page.evaluate(async () => {
    const { world } = await bandcast.readSave(await bandcast.writeSave(game.run));
    return [game.paused, world.state.bodies.at(-1).type, game.run.level.textures.has('medikit')];
  });
  expect(saved).toEqual([true, 'medikit', true]);
  await page.evaluate(() => game.resume());
  await ticks(page, 2);
});
