// Where the parts of the HUD lie on a small screen.
import { expect, test } from 'vitest';
import { hall, PHONE, playing, useSite } from './site.ts';

const open = useSite();

const PARTS = '.gauge, .keyring, .slots span, .hints, .boss, .minimap, .touch button';

/** The pairs of parts that cover each other, by their classes. */
function overlapsOf(page) {
  return page.locator(PARTS).evaluateAll((parts) =>
    parts.flatMap((part, index) =>
      parts.slice(index + 1).flatMap((other) => {
        if (part.matches('button') && other.matches('button')) return [];
        const [a, b] = [part, other].map((each) => each.getBoundingClientRect());
        const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        const names = [part, other].map((each) => each.className || each.parentElement.className);
        return width > 1 && height > 1 ? [names.join(' and ')] : [];
      }),
    ),
  );
}

/** Adds a boss, and lets no time pass once its bar shows, so that it cannot end the run. */
function stopTimeAtBoss(page) {
  return page.locator('.boss').evaluate(async (bar) => {
    const request = requestAnimationFrame;
    game.spawn({ type: 'warden', x: 8.5, y: 2.5, angle: 180 });
    while (bar.hidden) await new Promise(request);
    const now = performance.now();
    window.requestAnimationFrame = (callback) => request(() => callback(now));
  });
}

test.each([
  [500, 320],
  [568, 320],
  [740, 360],
  [360, 740],
  [360, 640],
])('at %i×%i, no part of the HUD covers another', async (width, height) => {
  const things = [
    ...['shotgun', 'crossbow', 'repeater', 'launcher', 'staff', 'armour'],
    ...['blue-key', 'yellow-key', 'red-key'],
  ].map((type) => ({ type, x: 1.5, y: 2.5 }));
  const level = hall('Armoury', { things, moves: ['run', 'jump', 'crouch'] });
  const before = (page) => page.route('**/armoury.json', (route) => route.fulfill({ body: level }));
  const page = await open('?level=armoury.json', { ...PHONE, viewport: { width, height }, before });
  await playing(page);
  await page.locator('.keyring svg').nth(2).waitFor();
  await page.locator('.slots span').nth(6).waitFor({ state: 'attached' });
  await stopTimeAtBoss(page);
  await page.locator('.touch .map').tap();
  await page.locator('.minimap').waitFor();
  expect.soft(await overlapsOf(page)).toEqual([]);
  await page.keyboard.press('KeyX');
  await page.locator('.hints', { hasText: 'Crouch' }).waitFor();
  expect(await overlapsOf(page)).toEqual([]);
});

test('on a low screen, the hints give way to the prompt at a door', async () => {
  const level = hall('Porch', {
    legend: { '#': { solid: true }, '.': {}, D: { door: {} }, X: { exit: true } },
    map: ['#####', '#####', '#.DX#', '#####'],
  });
  const before = (page) => page.route('**/porch.json', (route) => route.fulfill({ body: level }));
  const page = await open('?level=porch.json', { viewport: PHONE.viewport, before });
  await page.locator('.caption', { hasText: 'Open' }).waitFor();
  expect(await page.locator('.hints').isVisible()).toBe(false);
  await page.keyboard.press('KeyE');
  await page.locator('.hints').waitFor();
});
