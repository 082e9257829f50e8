// Where the parts of the HUD lie on a small screen.
import { expect, test } from 'vitest';
import { button, drop, hall, PHONE, playing, useSite } from './site.ts';

const open = useSite();

const PARTS =
  '.gauge, .keyring, .inventory > *, .slots span, .message, .hints, .boss, .minimap, .touch > *';

const SIDES = [320, 359, 360, 400, 419, 420, 439, 440, 480, 519, 520, 600, 700, 780, 1024, 1366];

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

/** Opens a level that fills the HUD, on a touch screen, and stops time. The player keeps the items `kept`. */
async function openFullHud(viewport, kept = []) {
  const things = [
    ...['shotgun', 'crossbow', 'repeater', 'launcher', 'staff', 'armour'],
    ...['blue-key', 'yellow-key', 'red-key'],
    ...kept,
  ].map((type) => ({ type, x: 1.5, y: 2.5 }));
  const level = hall('Armoury', { things, moves: ['run', 'jump', 'crouch'] });
  const message = 'You take it from the shelf, and put it in your bag.';
  const items = Object.fromEntries(
    kept.map((name) => [name, { message, keep: true, texture: 'ammo' }]),
  );
  const pack = {
    format: 'bandcast-pack',
    version: 1,
    title: 'Full hands',
    levels: ['armoury.json'],
    rules: { items },
  };
  const page = await open('', { ...PHONE, viewport });
  await button(page, 'New game').waitFor();
  await drop(page, { 'pack.json': JSON.stringify(pack), 'armoury.json': level });
  await page.getByRole('heading', { name: pack.title }).waitFor();
  await button(page, 'New game').tap();
  await playing(page);
  await page.locator('.keyring svg').nth(2).waitFor();
  await page.locator('.slots span').nth(6).waitFor({ state: 'attached' });
  await stopTimeAtBoss(page);
  expect(await page.locator('.inventory > *').count()).toBe(kept.length);
  await page.locator('.touch .map').tap();
  await page.locator('.minimap').waitFor();
  return page;
}

test.each([0, 2, 4, 8, 12])(
  'on a touch screen of any size from 480×320 or 320×480, with %i kept items, no part of the HUD covers another',
  async (count) => {
    const page = await openFullHud(
      PHONE.viewport,
      Array.from({ length: count }, (_, at) => `relic-${at}`),
    );
    const found = [];
    for (const width of SIDES) {
      for (const height of SIDES.filter((side) => Math.max(side, width) >= 480)) {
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
  },
);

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
