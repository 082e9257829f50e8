// Where the parts of the HUD lie on a small screen.
import { expect, test } from 'vitest';
import { hall, PHONE, playing, useSite } from './site.ts';

const open = useSite();

const PARTS = '.gauge, .keyring, .slots span, .hints, .boss, .minimap, .touch > *';

/** The pairs of parts that cover each other, by their classes. */
function overlapsOf(page) {
  return page.locator(PARTS).evaluateAll((parts) =>
    parts.flatMap((part, index) =>
      parts.slice(index + 1).flatMap((other) => {
        const [a, b] = [part, other].map((each) => each.getBoundingClientRect());
        const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        const names = [part, other].map((each) => each.className || each.parentElement.className);
        const apart = Math.hypot(
          a.left + a.right - b.left - b.right,
          a.top + a.bottom - b.top - b.bottom,
        );
        const areRound = part.matches('.touch > *') && other.matches('.touch > *');
        const covers = areRound ? apart < a.width + b.width : width > 1 && height > 1;
        return covers ? [names.join(' and ')] : [];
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

/** Opens a level that fills the HUD, on a touch screen, and stops time. */
async function openFullHud(viewport) {
  const things = [
    ...['shotgun', 'crossbow', 'repeater', 'launcher', 'staff', 'armour'],
    ...['blue-key', 'yellow-key', 'red-key'],
  ].map((type) => ({ type, x: 1.5, y: 2.5 }));
  const level = hall('Armoury', { things, moves: ['run', 'jump', 'crouch'] });
  const before = (page) => page.route('**/armoury.json', (route) => route.fulfill({ body: level }));
  const page = await open('?level=armoury.json', { ...PHONE, viewport, before });
  await playing(page);
  await page.locator('.keyring svg').nth(2).waitFor();
  await page.locator('.slots span').nth(6).waitFor({ state: 'attached' });
  await stopTimeAtBoss(page);
  await page.locator('.touch .map').tap();
  await page.locator('.minimap').waitFor();
  return page;
}

test('on a touch screen of any size from 480×320 or 320×480, no part of the HUD covers another', async () => {
  const page = await openFullHud(PHONE.viewport);
  const sides = [320, 359, 360, 400, 419, 420, 439, 440, 480, 519, 520, 600, 700, 780, 1024, 1366];
  const found = [];
  for (const width of sides) {
    for (const height of sides.filter((side) => Math.max(side, width) >= 480)) {
      await page.locator('bandcast-game').evaluate(
        (game, size) => {
          Object.assign(game.style, size);
        },
        { width: `${width}px`, height: `${height}px` },
      );
      found.push(...(await overlapsOf(page)).map((pair) => `${width}×${height}: ${pair}`));
    }
  }
  expect(found).toEqual([]);
});

test.each([
  [500, 320],
  [568, 320],
  [740, 360],
  [360, 740],
  [360, 640],
])('at %i×%i with a keyboard, no part of the HUD covers another', async (width, height) => {
  const page = await openFullHud({ width, height });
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
