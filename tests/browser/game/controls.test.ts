import { expect, test } from 'vitest';
import {
  button,
  drop,
  fireByTouch,
  goTo,
  hall,
  hold,
  PHONE,
  playing,
  pressPad,
  startGame,
  ticks,
  touchScreenOf,
  useSite,
  whereabouts,
  withGamepad,
} from './site.ts';

const open = useSite();

test('keys walk at 3 cells a second, strafe at three quarters of that and turn at 2 radians', async () => {
  const page = await open();
  await startGame(page);
  expect(await hold(page, 'KeyW')).toEqual({ x: 3, y: 0, angle: 0 });
  expect(await hold(page, 'ArrowUp')).toEqual({ x: 3, y: 0, angle: 0 });
  expect((await hold(page, 'KeyS')).x).toBeLessThan(0);
  expect(await hold(page, 'KeyD')).toEqual({ x: 0, y: 2.25, angle: 0 });
  expect(await hold(page, 'ArrowRight')).toEqual({ x: 0, y: 0, angle: 2 });

  for (const [key, shown] of [
    ['Tab', true],
    ['KeyM', false],
    ['Backquote', true],
  ]) {
    await page.keyboard.press(key);
    expect(await page.locator('.minimap').isVisible()).toBe(shown);
  }
});

test('losing the focus pauses the game, and leaves no key stuck', async () => {
  const page = await open();
  await startGame(page);
  await page.keyboard.down('KeyW');
  await ticks(page, 3);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  const paused = await whereabouts(page);
  // The key repeats, and must not work the menu. Its keyup never comes.
  await page.keyboard.down('KeyW');
  expect(await page.locator('.menus :focus').textContent()).toBe('Resume');
  await page.keyboard.press('Enter');
  await ticks(page, 10);
  expect((await whereabouts(page)).x).toBe(paused.x);
});

test('a click takes the pointer, a flick turns but a spike does not, and losing the pointer pauses', async () => {
  const page = await open();
  await startGame(page);
  await page.mouse.click(320, 150);
  await page.waitForFunction(() => document.pointerLockElement);
  await ticks(page, 2);
  const move = async (movementX, movementY) => {
    const before = await whereabouts(page);
    await page
      .locator('.game')
      .evaluate((game, moved) => game.dispatchEvent(new MouseEvent('mousemove', moved)), {
        movementX,
        movementY,
      });
    await ticks(page, 2);
    const { angle, pitch } = await whereabouts(page);
    return [angle - before.angle, pitch - before.pitch];
  };
  expect(await move(50, -25)).toEqual([expect.closeTo(0.11, 3), expect.closeTo(0.055, 3)]);
  expect(await move(900, 0)).toEqual([0, 0]);
  const { angle } = await whereabouts(page);
  await page.locator('.game').evaluate((game) => {
    for (const movementX of [20, 210, 250, 250, 250, 150, 20]) {
      game.dispatchEvent(new MouseEvent('mousemove', { movementX }));
    }
  });
  await ticks(page, 2);
  expect((await whereabouts(page)).angle - angle).toBeCloseTo(1150 * 0.0022, 2);

  await page.mouse.down();
  await page.waitForFunction(() => game.run.player.ammo < 30);
  await page.evaluate(() => document.exitPointerLock());
  await button(page, 'Resume').waitFor();
});

test('a key can be rebound, and settings are kept', async () => {
  const page = await open();
  await goTo(page, 'Settings');
  const toFieldOfView = Array(5).fill('ArrowDown');
  for (const key of ['Enter', 'ArrowDown', 'ArrowRight', ...toFieldOfView, 'ArrowLeft']) {
    await page.keyboard.press(key);
  }
  await goTo(page, 'Controls');
  for (const key of ['Enter', 'Enter', 'ControlLeft']) await page.keyboard.press(key);
  await page.getByText('That key belongs to the browser').waitFor();
  await page.keyboard.press('KeyI');

  await page.reload();
  await startGame(page);
  expect((await hold(page, 'KeyW')).x).toBe(0);
  expect((await hold(page, 'KeyI')).x).toBe(3);
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  expect(await page.getByLabel('Field of view').inputValue()).toBe('75');
  await button(page, 'Inverted look: On').waitFor();
});

test('a setting changed in one tab undoes none that another tab has stored', async () => {
  const first = await open();
  const second = await first.context().newPage();
  await second.goto(first.url());
  for (const page of [first, second]) await button(page, 'Settings').click();
  const bind = async (page, row, key) => {
    await button(page, 'Controls').click();
    await page.locator('.menus button:has(.keys)').nth(row).click();
    await page.keyboard.press(key);
  };
  await button(first, 'Inverted look: Off').click();
  await bind(first, 0, 'KeyI');
  await bind(second, 1, 'KeyK');
  const { invertLook, bindings } = JSON.parse(
    await second.evaluate(() => localStorage.getItem('bandcast-settings')),
  );
  expect([invertLook, bindings.forward[0], bindings.back[0]]).toEqual([true, 'KeyI', 'KeyK']);
});

test('a gamepad works the menus and the game', async () => {
  const page = await open('', { before: withGamepad() });
  const press = (index) => pressPad(page, index);
  await goTo(page, 'Settings', () => press(13));
  await press(0);
  await press(15);
  expect(await page.getByLabel('Look sensitivity').inputValue()).toBe('1.1');
  await press(1);
  await goTo(page, 'New game', () => press(12));
  await press(15);
  await press(0);
  await playing(page);
  await page.evaluate(() => pad.axes.splice(0, 4, 0, -1, 0.5, 0));
  await page.waitForFunction(() => game.run.player.x > 2 && game.run.player.angle > 0.05);
  await page.evaluate(() => pad.axes.fill(0));
  await press(9);
  await button(page, 'Resume').waitFor();
  expect(await page.evaluate(() => game.run.difficulty)).toBe('hard');
});

test('a first tap after the mouse lands on the button that was under the finger', async () => {
  const page = await open('', { ...PHONE, viewport: { width: 360, height: 640 } });
  await button(page, 'Settings').click();
  await button(page, 'Back').click();
  const before = await button(page, 'New game').boundingBox();
  await button(page, 'Settings').tap();
  await button(page, 'Back').tap();
  expect(await button(page, 'New game').boundingBox()).toEqual(before);
});

test('one thumb walks while the other looks, and a button fires', async () => {
  const page = await open('', PHONE);
  await button(page, 'New game').tap();
  await playing(page);
  const touch = await touchScreenOf(page);
  await touch('touchStart', [100, 220], [450, 120]);
  await touch('touchMove', [100, 150], [480, 120]);
  await page.waitForFunction(() => game.run.player.x > 2);
  await touch('touchEnd');
  await ticks(page, 2);
  const stopped = await whereabouts(page);
  expect(stopped.angle).toBeCloseTo(0.21, 2);
  await fireByTouch(page);
  expect((await whereabouts(page)).x).toBe(stopped.x);
});

test.each([
  ['missing', 'delete Element.prototype.requestPointerLock'],
  [
    'refused',
    'Element.prototype.requestPointerLock = () => Promise.reject(new DOMException("No"))',
  ],
])('where pointer lock is %s, the mouse looks and fires', async (_, script) => {
  const page = await open('', { before: (page) => page.addInitScript(script) });
  await button(page, 'New game').click();
  await playing(page);
  await page.mouse.move(300, 200);
  await ticks(page, 2);
  const before = await whereabouts(page);
  await page.mouse.move(400, 200, { steps: 4 });
  await ticks(page, 2);
  expect((await whereabouts(page)).angle - before.angle).toBeCloseTo(0.22, 2);
  await page.mouse.down();
  await page.waitForFunction(() => game.run.player.ammo < 30);
  await page.mouse.up();

  // The pointer stops at the side, so there the view goes on turning.
  await page.mouse.move(635, 200);
  await ticks(page, 2);
  const atEdge = await whereabouts(page);
  await ticks(page, 3);
  expect((await whereabouts(page)).angle).not.toBe(atEdge.angle);
});

test('a gamepad with no standard mapping turns only when its stick is pushed', async () => {
  const before = withGamepad({ mapping: '', axes: [0, 0, -1, 0, 0, -1] });
  const page = await open('', { before });
  await startGame(page);
  await ticks(page, 10);
  expect(await whereabouts(page)).toMatchObject({ x: 1.5, angle: 0, pitch: 0 });
  await page.evaluate(() => pad.axes.splice(0, 4, 0, -1, -1, 0.5));
  await page.waitForFunction(() => game.run.player.x > 2 && game.run.player.angle > 0.05);
});

test('the screen is kept awake during gamepad play, and not in the menu', async () => {
  const before = async (page) => {
    await withGamepad()(page);
    await page.addInitScript(() => {
      window.locks = 0;
      WakeLock.prototype.request = async () => {
        locks++;
        return { release: async () => locks-- };
      };
    });
  };
  const page = await open('', { before });
  await button(page, 'New game').waitFor();
  await pressPad(page, 0);
  await playing(page);
  expect(await page.evaluate('locks')).toBe(1);
  await pressPad(page, 9);
  await button(page, 'Resume').waitFor();
  expect(await page.evaluate('locks')).toBe(0);
  await pressPad(page, 13);
  await pressPad(page, 9);
  await playing(page);
  expect(await page.evaluate('locks')).toBe(1);
});

test('Pause and Resume take a tap while the other thumb is down', async () => {
  const page = await open('', PHONE);
  await button(page, 'New game').tap();
  await playing(page);
  const touch = await touchScreenOf(page);
  const thumb = [60, 220];
  const tapBesideThumb = async (name) => {
    const { x, y, width, height } = await button(page, name).boundingBox();
    const finger = [x + width / 2, y + height / 2, 1];
    await touch('touchStart', thumb, finger);
    await touch('touchEnd', finger);
  };
  await touch('touchStart', thumb);
  await tapBesideThumb('Menu');
  await button(page, 'Resume').waitFor();
  await tapBesideThumb('Resume');
  await playing(page);
});

test.each([
  [740, 360],
  [360, 640],
])('at %i×%i, the renderer details cover no button of the menu', async (width, height) => {
  const page = await open('', { ...PHONE, viewport: { width, height } });
  await button(page, 'New game').tap();
  await button(page, 'Menu').tap();
  await button(page, 'Renderer details').tap();
  const covered = await page.locator('.menus button').evaluateAll((buttons) =>
    buttons.filter((button) => {
      const { x, y, height } = button.getBoundingClientRect();
      return !button.contains(button.getRootNode().elementFromPoint(x + 20, y + height / 2));
    }),
  );
  expect(covered).toEqual([]);
  await button(page, 'Resume').tap();
  await page.locator('.overlay button').tap();
  await page.locator('.overlay p', { hasText: 'TypeScript ·' }).waitFor();
});

test('rebinding tells which action lost the button, and refuses the weapon keys', async () => {
  const page = await open();
  await button(page, 'Settings').click();
  await button(page, 'Controls').click();
  // The second click must not be bound as the new button.
  await button(page, 'Step left').dblclick();
  await page.keyboard.press('Digit3');
  await page.getByText('The keys 1 to 9 choose weapons').waitFor();
  await page.keyboard.press('KeyD');
  await page.getByText('D was taken from “Step right”, which now has A.').waitFor();
  expect(await button(page, 'Step left').locator('kbd').allTextContents()).toEqual(['D']);
});

test('a digit that stored settings have bound does its action, and chooses no weapon', async () => {
  const settings = JSON.stringify({ version: 1, bindings: { forward: ['Digit1'] } });
  const before = (page) =>
    page.addInitScript((text) => localStorage.setItem('bandcast-settings', text), settings);
  const page = await open('', { before });
  await startGame(page);
  expect((await hold(page, 'Digit1')).x).toBe(3);
  expect(await page.evaluate(() => game.run.player.wanted)).toBe('');
});

test('the key that opens the menu closes it', async () => {
  const page = await open();
  await startGame(page);
  await page.keyboard.press('KeyP');
  await button(page, 'Resume').waitFor();
  await page.keyboard.press('KeyP');
  await ticks(page, 3);
});

test('a double click on Resume fires no shot, and the next click does', async () => {
  const page = await open();
  await startGame(page);
  await page.keyboard.press('KeyF');
  await page.waitForFunction(() => game.run.player.lowered === 0);
  await ticks(page, 60);
  const ammo = await page.evaluate(() => game.run.player.ammo);
  await page.keyboard.press('KeyP');
  await button(page, 'Resume').dblclick();
  await ticks(page, 60);
  expect(await page.evaluate(() => game.run.player.ammo)).toBe(ammo);
  await page.mouse.down();
  await page.waitForFunction((ammo) => game.run.player.ammo < ammo, ammo);
});

test('a double click on Resume does not leave the demo', async () => {
  const page = await open('?demo');
  await playing(page);
  await page.keyboard.press('KeyP');
  await button(page, 'Resume').dblclick();
  await ticks(page, 30);
  expect(await page.evaluate(() => game.paused)).toBe(false);
});

test('a side button of the mouse can be bound to the menu, and never leaves the page', async () => {
  const page = await open();
  const session = await page.context().newCDPSession(page);
  const clickSide = async ({ x, y }) => {
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      const press = { type, x: x + 20, y: y + 10, button: 'back', clickCount: 1 } as const;
      await session.send('Input.dispatchMouseEvent', press);
    }
  };
  await button(page, 'Settings').click();
  await button(page, 'Controls').click();
  await button(page, 'Menu').click();
  await page.evaluate(() => {
    window.prevented = [];
    addEventListener('mouseup', (up) => up.button > 0 && prevented.push(up.defaultPrevented));
  });
  const row = await button(page, 'Menu').boundingBox();
  await clickSide(row);
  expect(await page.evaluate(() => prevented)).toEqual([true]);

  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await button(page, 'New game').click();
  await playing(page);
  await clickSide(row);
  await button(page, 'Resume').waitFor();
  expect(await page.evaluate(() => prevented)).toEqual([true, true]);
});

test.each([
  ['a keyboard takes over and hides it', (page) => page.keyboard.press('KeyW')],
  [
    'another game starts',
    async (page) => {
      await drop(page, { 'next.json': hall('Next', { moves: ['crouch'] }) });
      await page.waitForFunction(() => game.run.level.name === 'Next');
    },
  ],
])('a touch button that is on goes off when %s', async (_, change) => {
  const page = await open('', PHONE);
  const height = () => page.evaluate(() => game.run.player.height);
  await button(page, 'New game').waitFor();
  await drop(page, { 'low.json': hall('Low', { moves: ['crouch'] }) });
  await playing(page);
  const standing = await height();
  await button(page, 'Crouch').tap();
  await ticks(page, 30);
  expect(await height()).toBeLessThan(standing);
  await change(page);
  await ticks(page, 30);
  expect(await height()).toBe(standing);
});
