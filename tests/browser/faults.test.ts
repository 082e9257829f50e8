// Whatever fails, play goes on in the next tier that works, and the overlay says why.
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium, serve } from './harness.ts';

async function play({ flags, headers, isolated, before } = {}) {
  const [browser, site] = await Promise.all([launchChromium(flags), serve({ headers, isolated })]);
  onTestFinished(() => Promise.all([browser.close(), site.close()]));
  const page = await browser.newPage({
    viewport: { width: 640, height: 360 },
    serviceWorkers: 'block',
  });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(() => {
    // The tiers under test need two cores, and the machine may have one.
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 });
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (image, x, y, ...rest) {
      if (image.width > 100 && y === 0) {
        window.shown = { count: (window.shown?.count ?? 0) + 1, context: this };
      }
      putImageData.call(this, image, x, y, ...rest);
    };
  });
  if (before) await page.addInitScript(before);
  await page.goto(`${site.url}?level=levels/showcase.json`);
  await expect
    .poll(() => page.evaluate(() => window.game?.inProgress && window.shown?.count), {
      timeout: 120_000,
    })
    .toBeGreaterThan(0);
  await page.keyboard.press('o');

  /** Checks that the overlay comes to match, and that the player can still turn and see. */
  async function goesOn(overlay) {
    await page.locator('.overlay', { hasText: overlay }).waitFor();
    const state = () => page.evaluate(() => ({ angle: game.run.player.angle, count: shown.count }));
    const start = await state();
    await page.keyboard.down('ArrowRight');
    await expect
      .poll(async () => (await state()).angle, { timeout: 120_000 })
      .not.toBe(start.angle);
    await expect
      .poll(async () => (await state()).count, { timeout: 120_000 })
      .toBeGreaterThan(start.count + 3);
    const pixels = await page.evaluate(() => {
      const { width, height } = shown.context.canvas;
      const { data } = shown.context.getImageData(0, 0, width, height);
      return {
        colors: new Set(new Uint32Array(data.buffer)).size,
        opaque: data.every((byte, at) => at % 4 < 3 || byte === 255),
      };
    });
    expect(pixels.opaque).toBe(true);
    expect(pixels.colors).toBeGreaterThan(100);
  }
  return { page, goesOn };
}

test.each([
  ['throws', 'throw new Error("a stray fault")', /a stray fault/],
  ['dies', 'self.close(); self.postMessage = () => {}; return 0', /a worker stopped answering/],
  ['hangs', 'for (;;);', /a worker stopped answering/],
])('a worker that %s in mid-frame', async (_, fault, reason) => {
  const { page, goesOn } = await play();
  await goesOn(/WASM SIMD · [12] worker.*measured fastest/s);
  // The fault strikes just after the worker has claimed a band, which is then left undrawn.
  for (const worker of page.workers()) {
    await worker
      .evaluate(
        `{ const { sub } = Atomics; Atomics.sub = (...all) => { const left = sub(...all); if (left > 0) { ${fault} } return left; }; }`,
      )
      .catch(() => {});
  }
  await goesOn(new RegExp(`WASM SIMD · 0 workers.*${reason.source}`, 's'));
  await expect.poll(() => page.workers().length, { timeout: 120_000 }).toBe(0);
});

test('a content security policy that forbids workers', async () => {
  const { goesOn } = await play({ headers: { 'Content-Security-Policy': "worker-src 'none'" } });
  await goesOn(/WASM SIMD · 0 workers.*content security policy/s);
});

test('a content security policy that forbids WebAssembly', async () => {
  const { goesOn } = await play({
    headers: { 'Content-Security-Policy': "script-src 'self'; worker-src blob:" },
  });
  await goesOn(/TypeScript · [12] worker.*content security policy forbids WebAssembly/s);
});

test('a browser that refuses WebAssembly its memory', async () => {
  // That is enough for the self-check, and too little for the level.
  const { goesOn } = await play({ flags: ['--js-flags=--wasm-max-mem-pages=150'] });
  await goesOn(/TypeScript · [12] worker.*memory was refused/s);
});

test('a browser that miscompiles SIMD', async () => {
  const before = () => {
    const { compile } = WebAssembly;
    const [SIMD, SHIFT_16_RIGHT_SIGNED, SHIFT_16_LEFT] = [0xfd, 0x8c, 0x8b];
    const isShift = (bytes, at) =>
      bytes[at - 1] === SIMD && bytes[at] === SHIFT_16_RIGHT_SIGNED && bytes[at + 1] === 1;
    WebAssembly.compile = (bytes) =>
      compile(bytes.map((byte, at) => (isShift(bytes, at) ? SHIFT_16_LEFT : byte)));
  };
  const { goesOn } = await play({ before });
  await goesOn(/TypeScript · [12] worker.*failed its self-check[;.]/s);
});
