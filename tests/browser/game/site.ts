// What the game's browser tests share: the built site with three tiny levels for a campaign.
import { readFile } from 'node:fs/promises';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium, serve } from '../harness.ts';

export const PHONE = { viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true };

const CAMPAIGN = JSON.stringify({
  format: 'bandcast-pack',
  version: 1,
  title: 'Bandcast',
  levels: ['keep.json', 'foundry.json', 'abyss.json'],
});

/** A level file: a hall that runs east from the start, with an exit pad `length` cells on. */
export function hall(name, { length = 30, ...fields } = {}) {
  const plain = { walls: '#907050', floorTexture: '#405060', ceilingTexture: '#202030' };
  const row = (end) => `#${'.'.repeat(length)}${end}#`;
  const wall = '#'.repeat(length + 3);
  return JSON.stringify({
    format: 'bandcast-level',
    version: 1,
    name,
    start: { x: 1.5, y: 2.5, angle: 0 },
    defaults: plain,
    legend: { '#': { solid: true }, '.': {}, X: { exit: true } },
    map: [wall, row('.'), row('X'), ...Array(20).fill(row('.')), wall],
    ...fields,
  });
}

/** Starts a browser for a file's tests, and returns the function that opens a page in it. */
export function useSite(served = {}) {
  let browser;
  const servers = [];
  const errors = [];
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    for (const server of servers.splice(0)) await server.close();
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  return async (path = '', { before, server: options, length, ...device } = {}) => {
    const server = await serve({ base: '/some/folder/', ...served, ...options });
    servers.push(server);
    const viewport = { width: 640, height: 400 };
    const context = await browser.newContext({ viewport, serviceWorkers: 'block', ...device });
    context.setDefaultTimeout(60_000);
    await context.route('**/levels/*.json', (route) => {
      const [, name] = /(\w+)\.json/.exec(route.request().url());
      return route.fulfill({ body: name === 'pack' ? CAMPAIGN : hall(name, { length }) });
    });
    const page = await context.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    await before?.(page);
    await page.goto(new URL(path, server.url).href);
    return page;
  };
}

export const button = (page, name) => page.getByRole('button', { name }).first();
export const playing = (page) => page.locator('.game.playing').waitFor();

/** Starts a new game from the title with Enter. */
export async function startGame(page) {
  await button(page, 'New game').waitFor();
  await page.keyboard.press('Enter');
  await playing(page);
  await page.waitForFunction(() => window.game?.run);
}

/** Where the player is, and in which tick of which level. */
export function whereabouts(page) {
  return page.evaluate(() => {
    const { player, level, recording } = game.run;
    const { x, y, angle, pitch } = player;
    return { x, y, angle, pitch, level: level.name, ticks: recording.ticks };
  });
}

/** Waits for the run to make so many more ticks. */
export async function ticks(page, count) {
  const until = (await whereabouts(page)).ticks + count;
  await page.waitForFunction((until) => game.run.recording.ticks >= until, until);
}

/** Holds a key for some ticks, and returns how far the player went and turned in each second of them. */
export async function hold(page, key) {
  await page.keyboard.down(key);
  await ticks(page, 1);
  const from = await whereabouts(page);
  await ticks(page, 4);
  const to = await whereabouts(page);
  await page.keyboard.up(key);
  await ticks(page, 1);
  const rate = (field) =>
    Math.round(((to[field] - from[field]) * 6000) / (to.ticks - from.ticks)) / 100 + 0;
  return { x: rate('x'), y: rate('y'), angle: rate('angle') };
}

/** Fires one shot. With nothing to shoot in a hall, the first tap only takes the weapon out. */
export async function fireByTouch(page) {
  await button(page, 'Fire').tap();
  await page.waitForFunction(() => game.run.player.lowered === 0);
  await button(page, 'Fire').tap();
  await page.waitForFunction(() => game.run.player.ammo === 29);
}

/** Moves the focus down a menu to the button with this text, as a keyboard or a gamepad does. */
export async function goTo(page, text, down = () => page.keyboard.press('ArrowDown')) {
  await page.getByText(text, { exact: true }).waitFor();
  const focused = page.locator('.menus :focus');
  for (let i = 0; i < 25 && !(await focused.textContent()).startsWith(text); i++) await down();
}

/** Drops files, given as text or bytes by name, on the game. */
export function drop(page, files) {
  const entries = Object.entries(files).map(([name, data]) => [name, [...Buffer.from(data)]]);
  return page.locator('.game').evaluate((game, entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of entries) {
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
    }
    game.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, entries);
}

/** The number of colours in the picture. */
export function colorsShown(page) {
  return page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    // A canvas that a worker draws on has no context here.
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
}

/** The player's place, which a save must bring back. */
export async function placeOf(page) {
  const { x, y, angle, level } = await whereabouts(page);
  return { x, y, angle, level };
}

/** Presses a button that downloads a file, and returns the file's bytes. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await file.path());
}

/** Gives a page a gamepad, `window.pad`, which counts how often it is polled. */
export function withGamepad(fields = {}) {
  return (page) =>
    page.addInitScript((fields) => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      const usual = { mapping: 'standard', buttons, axes: [0, 0, 0, 0], timestamp: 1, polls: 0 };
      window.pad = { ...usual, ...fields };
      navigator.getGamepads = () => {
        pad.polls++;
        return [null, pad];
      };
    }, fields);
}

/** Holds a button of that gamepad for so many polls, and releases it. */
export async function pressPad(page, index, polls = 1) {
  await page.evaluate(
    ([index, polls]) => {
      const last = pad.polls + polls;
      Object.defineProperty(pad.buttons[index], 'pressed', { get: () => pad.polls <= last });
      window.isButtonUp = () => pad.polls > last;
    },
    [index, polls],
  );
  await page.waitForFunction(() => isButtonUp());
}

/** Returns a function that sends a touch event with some fingers, each `[x, y]`. */
export async function touchScreenOf(page) {
  const screen = await page.context().newCDPSession(page);
  return (type, ...points) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y, id], index) => ({ x, y, id: id ?? index })),
    });
}
