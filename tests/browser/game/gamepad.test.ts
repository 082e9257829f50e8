// A player who has only a gamepad.
import { expect, test } from 'vitest';
import { button, goTo, playing, pressPad, ticks, useSite, withGamepad } from './site.ts';

const open = useSite();

const [A, B, Y, START, DOWN, LEFT, RIGHT] = [0, 1, 3, 9, 13, 14, 15];

const focused = (page) => page.locator('.menus :focus').textContent();

async function choose(page, text) {
  await goTo(page, text, () => pressPad(page, DOWN));
  await pressPad(page, A);
}

async function play(device = {}) {
  const page = await open('', { before: withGamepad(), ...device });
  await choose(page, 'New game');
  await playing(page);
  return page;
}

/** Pushes the left stick up or down for so many polls, and lets it go. */
async function pushStick(page, y, polls = 1) {
  await page.evaluate(
    ([y, polls]) => {
      const last = pad.polls + polls;
      Object.defineProperty(pad.axes, 1, { get: () => (pad.polls <= last ? y : 0) });
      window.isStickBack = () => pad.polls > last;
    },
    [y, polls],
  );
  await page.waitForFunction(() => isStickBack());
}

function unplug(page) {
  return page.evaluate(() => {
    const { getGamepads } = navigator;
    navigator.getGamepads = () => [];
    dispatchEvent(new Event('gamepaddisconnected'));
    window.plugIn = () => {
      navigator.getGamepads = getGamepads;
      dispatchEvent(new Event('gamepadconnected'));
    };
  });
}

async function openControls() {
  const page = await open('', { before: withGamepad() });
  await choose(page, 'Settings');
  await choose(page, 'Controls');
  return page;
}

test('unplugging the gamepad in use pauses the game, and it works again when it is back', async () => {
  const page = await play();
  await unplug(page);
  expect(await page.evaluate(() => game.paused)).toBe(true);
  await page.evaluate(() => plugIn());
  await choose(page, 'Resume');
  await playing(page);
});

test('unplugging a gamepad does not stop a player who uses the keyboard', async () => {
  const page = await play();
  await page.keyboard.press('KeyW');
  await unplug(page);
  expect(await page.evaluate(() => game.paused)).toBe(false);
});

test('a stick that is still pushed when a level ends does not work the menu until it is let go', async () => {
  const page = await play({ length: 2 });
  await page.evaluate(() => pad.axes.splice(1, 1, -1));
  await button(page, 'Next level').waitFor();
  const visited = await page.locator('.menus').evaluate(async (menus) => {
    const names = [];
    menus.addEventListener('focusin', ({ target }) => names.push(target.textContent));
    for (const last = pad.polls + 20; pad.polls < last; ) await new Promise(requestAnimationFrame);
    return names;
  });
  expect(visited).toEqual([]);
  await pushStick(page, 0);
  await pushStick(page, 1);
  expect(await focused(page)).toBe('Save replay');
});

test('a held D-pad repeats in a menu as a held stick does', async () => {
  const page = await openControls();
  const row = () =>
    page.locator('.menus :focus').evaluate((row) => [...row.parentNode.children].indexOf(row));
  const rows = [await row()];
  await pushStick(page, 1, 15);
  rows.push(await row());
  await pressPad(page, DOWN, 15);
  rows.push(await row());
  expect(rows.map((each) => each - rows[0])).toEqual([0, 3, 6]);
});

test('the demo names the gamepad button that leaves it', async () => {
  const page = await open('?demo', { before: withGamepad() });
  await page.locator('.hints', { hasText: 'Demo' }).waitFor();
  expect(await page.locator('.hints').textContent()).toBe(
    'Demo · Click, tap, or press Enter or the gamepad’s A to play',
  );
  await pressPad(page, A);
  await button(page, 'New game').waitFor();
});

test('the stick cancels the choice of a button, and is not bound as the D-pad', async () => {
  const page = await openControls();
  await pressPad(page, A);
  expect.soft(await focused(page)).toContain('move the stick');
  await pushStick(page, 1);
  expect(await button(page, 'Walk forward').locator('kbd').allTextContents()).toEqual(['W', '↑']);
});

test('the menu cannot lose its only gamepad button', async () => {
  const page = await openControls();
  await pressPad(page, A);
  await pressPad(page, START);
  expect(await button(page, /^Menu/).locator('kbd').allTextContents()).toEqual(['P', 'Start']);
  expect(await page.locator('.status').textContent()).toContain('Give “Menu” another');
});

test('left and right move between the columns of the pause menu', async () => {
  const page = await play();
  await pressPad(page, START);
  await pressPad(page, RIGHT);
  expect(await focused(page)).toBe('Messages');
  await pressPad(page, DOWN);
  await pressPad(page, LEFT);
  expect(await focused(page)).toBe('Save game');
});

test('a menu that a dialog has covered comes back scrolled as it was', async () => {
  const page = await play({ viewport: { width: 400, height: 260 } });
  await ticks(page, 1);
  await pressPad(page, START);
  const scrolled = () => page.locator('.paused .body').evaluate(({ scrollTop }) => scrollTop);
  await goTo(page, 'Settings', () => pressPad(page, DOWN));
  const before = await scrolled();
  await pressPad(page, A);
  await pressPad(page, B);
  expect([before > 0, await scrolled()]).toEqual([true, before]);
});

test('the full map names the buttons that zoom it', async () => {
  const page = await play();
  await pressPad(page, Y);
  await button(page, 'Zoom in').waitFor();
  expect(await page.locator('.full-map kbd').allTextContents()).toEqual(['LB', 'RB']);
});
