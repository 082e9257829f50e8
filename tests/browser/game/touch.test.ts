// The menus of a player who has only a touch screen.
import { expect, test } from 'vitest';
import { button, PHONE, ticks, touchScreenOf, useSite } from './site.ts';

const open = useSite();

/** How many pixels of the full map differ from its corner, once it has been drawn. */
function drawnPixels(page) {
  return page.locator('.full-map canvas').evaluate(async (canvas) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    return pixels.filter((pixel) => pixel !== pixels[0]).length;
  });
}

async function openFullMap() {
  const page = await open('', PHONE);
  await button(page, 'New game').tap();
  await button(page, 'Full map').waitFor();
  await ticks(page, 10);
  await button(page, 'Full map').tap();
  return page;
}

test('the full map does not follow a mouse whose release went to a context menu', async () => {
  const page = await openFullMap();
  await button(page, 'Zoom in').tap();
  const before = await drawnPixels(page);
  await page.mouse.move(370, 180);
  await page.mouse.down({ button: 'right' });
  const move = { pointerId: 1, buttons: 0, clientX: 0, clientY: 0 };
  await page.locator('.full-map canvas').dispatchEvent('pointermove', move);
  expect(await drawnPixels(page)).toBe(before);
});

test('two fingers zoom the full map in and out', async () => {
  const page = await openFullMap();
  const whole = await drawnPixels(page);
  const touch = await touchScreenOf(page);
  const fingers = (apart) => [-apart, apart].map((x) => [370 + x / 2, 180]);
  await touch('touchStart', ...fingers(100));
  await touch('touchMove', ...fingers(200));
  expect(await drawnPixels(page)).toBeGreaterThan(1.3 * whole);
  await touch('touchMove', ...fingers(40));
  await touch('touchEnd');
  expect(await drawnPixels(page)).toBe(whole);
});

test('a second tap cancels the choice of a button', async () => {
  const page = await open('', PHONE);
  await button(page, 'Settings').tap();
  await button(page, 'Controls').tap();
  const row = button(page, 'Step left');
  await row.tap();
  expect.soft(await row.textContent()).toContain('tap again');
  // Far from the first, so that the two are not a double tap.
  await row.tap({ position: { x: 20, y: 10 } });
  expect(await row.textContent()).toBe('Step leftA');
});

test('when the phone is turned, a menu that no longer fits shows that there is more', async () => {
  const page = await open('', { ...PHONE, viewport: { width: 360, height: 740 } });
  await button(page, 'Settings').tap();
  await button(page, 'Controls').waitFor();
  expect(await page.locator('.more').count()).toBe(0);
  await page.setViewportSize(PHONE.viewport);
  await page.evaluate(async () => {
    while (innerHeight > innerWidth) await new Promise(requestAnimationFrame);
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });
  expect(await page.locator('.more').count()).toBe(1);
});
