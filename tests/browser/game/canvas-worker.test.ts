// A page without isolation leaves each whole frame to one worker, which has the canvas.
import { expect, test } from 'vitest';
import { button, colorsShown, hall, startGame, ticks, useSite } from './site.ts';

const open = useSite({ isolated: false });

const withCores = (count) => (page) =>
  page.addInitScript((value) => {
    Object.defineProperty(navigator, 'hardwareConcurrency', { value });
  }, count);

async function details(page, text) {
  if (!(await page.locator('.overlay').isVisible())) await page.keyboard.press('KeyO');
  await page.locator('.overlay', { hasText: text }).waitFor();
}

/** A hash of the picture, once it has stopped changing. */
async function picture(page) {
  const hash = () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      const canvas = document.querySelector('canvas');
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
      return [canvas.width, data.reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 0)].join();
    });
  for (let [last, now] = ['', await hash()]; ; [last, now] = [now, await hash()]) {
    if (now === last) return now;
  }
}

test('a worker draws where there is a core for it, and it draws the same bytes', async () => {
  const pictures = [];
  for (const [cores, workers] of [
    [2, 1],
    [1, 0],
  ]) {
    const before = async (page) => {
      await withCores(cores)(page);
      await page.addInitScript(() =>
        localStorage.setItem('bandcast-settings', '{"version": 1, "resolution": 1}'),
      );
      await page.route('**/fight.save', (route) =>
        route.fulfill({ path: 'tests/stored/abyss.save' }),
      );
      // With no time passing, the save's first frame stays on the screen.
      await page.addInitScript(() => {
        const request = requestAnimationFrame;
        window.requestAnimationFrame = (callback) => request(() => callback(1));
      });
    };
    const page = await open('?level=fight.save', { before });
    await page.waitForFunction(() => window.game?.run);
    await expect.poll(() => colorsShown(page), { timeout: 60_000 }).toBeGreaterThan(1000);
    pictures.push(await picture(page));
    expect(page.workers()).toHaveLength(workers);
  }
  expect(pictures[0]).toBe(pictures[1]);
});

test('at a change of level, the worker keeps the textures that stay and gets those that differ', async () => {
  const pictures = [];
  for (const cores of [2, 1]) {
    const before = async (page) => {
      await withCores(cores)(page);
      await page.addInitScript(() =>
        localStorage.setItem('bandcast-settings', '{"version": 1, "resolution": 1}'),
      );
    };
    const page = await open('', { before });
    await page.waitForFunction(() => window.game);
    for (const image of ['brick', 'wood']) {
      const defaults = { walls: 'own', floorTexture: 'stone', ceilingTexture: 'stone' };
      const level = hall(image, { textures: { own: { image } }, defaults });
      await page.evaluate(
        (text) =>
          game.open({ load: async () => new Map([['a.json', new TextEncoder().encode(text)]]) }),
        level,
      );
      await ticks(page, 60);
      pictures.push(await picture(page));
    }
  }
  expect(pictures[1]).not.toBe(pictures[0]);
  expect(pictures.slice(0, 2)).toEqual(pictures.slice(2));
});

test('the worker changes its back end, and follows the size of the page', async () => {
  const page = await open('', { before: withCores(2) });
  await startGame(page);
  await details(page, 'WASM SIMD · 1 worker');
  await button(page, 'Switch to TypeScript').dispatchEvent('click');
  await details(page, 'TypeScript · 1 worker');
  await page.setViewportSize({ width: 400, height: 400 });
  await page.waitForFunction(() => {
    const { width, height } = document.querySelector('canvas');
    return width === height;
  });
  expect(await colorsShown(page)).toBeGreaterThan(3);
});

test.each([
  ['dies', 'setTimeout(() => { throw new Error("A stray fault."); })', 'A stray fault'],
  ['stops answering', 'close()', 'it stopped answering'],
])('when the worker %s, the page draws and the game goes on', async (_, script, cause) => {
  const page = await open('', { before: withCores(2) });
  await startGame(page);
  await page.workers()[0].evaluate(`void setTimeout(() => { ${script} })`);
  await details(page, cause);
  await details(page, 'WASM SIMD · 0 workers');
  await ticks(page, 10);
  expect(await page.locator('bandcast-game > canvas').count()).toBe(1);
  expect(await colorsShown(page)).toBeGreaterThan(3);
  expect(page.workers()).toEqual([]);
});

test('where a policy forbids workers, the page draws', async () => {
  const before = async (page) => {
    await withCores(2)(page);
    await page.route('**/some/folder/', async (route) => {
      const response = await route.fetch();
      const headers = { ...response.headers(), 'content-security-policy': "worker-src 'none'" };
      await route.fulfill({ response, headers });
    });
  };
  const page = await open('', { before });
  await startGame(page);
  await details(page, 'WASM SIMD · 0 workers');
  expect(await colorsShown(page)).toBeGreaterThan(3);
});

test('disposing of the game ends the worker', async () => {
  const page = await open('', { before: withCores(2) });
  await startGame(page);
  expect(page.workers()).toHaveLength(1);
  await page.evaluate(() => game.dispose());
  await expect.poll(() => page.workers(), { timeout: 20_000 }).toEqual([]);
});

test.each([1, 2])(
  'with %i cores, the bar of a load only grows, and goes on while light is baked',
  async (cores) => {
    const before = async (page) => {
      await withCores(cores)(page);
      await page.addInitScript(() => {
        const { get, set } = Object.getOwnPropertyDescriptor(
          HTMLProgressElement.prototype,
          'value',
        );
        window.shares = [];
        const flag = Object.getOwnPropertyDescriptor(Element.prototype, 'ariaDisabled');
        window.flags = [];
        Object.defineProperty(Element.prototype, 'ariaDisabled', {
          ...flag,
          set(value) {
            flags.push(value);
            flag.set.call(this, value);
          },
        });
        Object.defineProperty(HTMLProgressElement.prototype, 'value', {
          get,
          set(share) {
            shares.push(share);
            set.call(this, share);
          },
        });
      });
      await page.route('**/fight.save', (route) =>
        route.fulfill({ path: 'tests/stored/abyss.save' }),
      );
    };
    const page = await open('?level=fight.save', { before });
    await page.waitForFunction(() => window.game?.run);
    const shares = await page.evaluate(() => window.shares.slice(1));
    expect(shares).toEqual(shares.toSorted((first, second) => first - second));
    expect(shares.some((share) => share > 0 && share < 0.5)).toBe(true);
    const flags = await page.evaluate(() => window.flags);
    expect(flags, 'whether Cancel is off').toEqual(shares.map((share) => `${share >= 0.5}`));
    expect(shares.at(-1)).toBeGreaterThan(0.9);
  },
);
