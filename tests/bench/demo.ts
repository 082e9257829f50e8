// Measurements of the whole game, as it plays /?demo.
import { median } from '../../src/bench/measure.ts';

async function openDemo(browser, site, viewport, { throttle = 1, resolution = 'auto' }) {
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  await page.addInitScript(() => {
    // The throttle slows only the page's thread, so a page without isolation must not draw in a worker.
    if (!crossOriginIsolated) Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 });
    WebAssembly.Memory = class extends WebAssembly.Memory {
      constructor(limits) {
        super(limits);
        if (limits.shared) window.sharedBytes = this.buffer.byteLength;
      }
    };
    // Frames shown, by their width. A frame may come in slices, of which one starts at row 0.
    window.shown = new Int32Array(8192);
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (image, x, y, ...rest) {
      if (y === 0 && this.canvas.parentNode?.localName === 'bandcast-game') shown[image.width]++;
      putImageData.call(this, image, x, y, ...rest);
    };
  });
  await page.addInitScript(
    (stored) => localStorage.setItem('bandcast-settings', stored),
    JSON.stringify({ version: 1, resolution }),
  );
  await page.goto(site);
  await session.send('Emulation.setCPUThrottlingRate', { rate: throttle });
  /** The frames that are shown in that many milliseconds, as [width, count] pairs. */
  const watch = (milliseconds) =>
    page.evaluate(async (wait) => {
      shown.fill(0);
      await new Promise((done) => setTimeout(done, wait));
      const pairs = [];
      for (let width = 0; width < shown.length; width++)
        if (shown[width] > 0) pairs.push([width, shown[width]]);
      return pairs;
    }, milliseconds);
  return { page, session, watch };
}

const total = (frames) => frames.reduce((sum, [, count]) => sum + count, 0);

/** `site` must not be isolated. The CPU is throttled six times, and the window is 1280×720. */
export async function slowMachine(browser, site, seconds = 40) {
  const viewport = { width: 1280, height: 720 };
  const idle = await openDemo(browser, `${site}blank.html`, viewport, { throttle: 6 });
  const rateOf = (isPresenting) =>
    idle.page.evaluate(async (presenting) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 960, height: 540 });
      const context = canvas.getContext('2d');
      const image = new ImageData(new Uint8ClampedArray(4 * 960 * 540).fill(255), 960);
      canvas.style = 'position: fixed; inset: 0; width: 100%; image-rendering: pixelated';
      if (presenting) document.body.append(canvas);
      let frames = 0;
      for (const end = performance.now() + 5000; performance.now() < end; frames++) {
        if (presenting) context.putImageData(image, 0, 0);
        await new Promise(requestAnimationFrame);
      }
      return frames / 5;
    }, isPresenting);
  const idleRate = await rateOf(false);
  const blankRate = await rateOf(true);
  await idle.page.close();

  const { page, watch } = await openDemo(browser, `${site}?demo`, viewport, { throttle: 6 });
  await page.waitForFunction(() => shown.some((count) => count > 0), undefined, {
    timeout: 120_000,
  });
  const frames = await watch(1000 * seconds);
  await page.close();
  const large = total(frames.filter(([width]) => width >= 960));
  return {
    idleRate,
    blankRate,
    rate: total(frames) / seconds,
    large: large / total(frames),
    frames,
  };
}

const FULL_HD = [{ width: 1920, height: 1080 }, { resolution: 1 }];

/** The bytes in all heaps, the canvas and the WASM memory, minute by minute. */
export async function memory(browser, site, minutes) {
  const { page, watch } = await openDemo(browser, `${site}?demo`, ...FULL_HD);
  const bytes = [];
  for (let minute = 0; minute < minutes; minute++) {
    await watch(60_000);
    const [all, shared] = await page.evaluate(async () => [
      (await performance.measureUserAgentSpecificMemory()).bytes,
      window.sharedBytes,
    ]);
    // The browser counts the one shared memory again for each worker that holds it.
    bytes.push(all - shared * page.workers().length);
  }
  await page.close();
  return bytes;
}

/**
 * The bytes that the page's thread allocates in a frame, after each of some minutes of play. A median
 * leaves out changes of level.
 */
export async function garbage(browser, site, minutes) {
  const { page, session, watch } = await openDemo(browser, `${site}?demo`, ...FULL_HD);
  const opened = performance.now();
  const sizeOf = ({ selfSize, children }) =>
    children.reduce((sum, child) => sum + sizeOf(child), selfSize);
  const bytes = [];
  for (const minute of minutes) {
    await watch(opened + 60_000 * minute - performance.now());
    const samples = [];
    while (samples.length < 7) {
      await session.send('HeapProfiler.startSampling', {
        samplingInterval: 512,
        includeObjectsCollectedByMajorGC: true,
        includeObjectsCollectedByMinorGC: true,
      });
      const frames = total(await watch(4000));
      samples.push(sizeOf((await session.send('HeapProfiler.stopSampling')).profile.head) / frames);
    }
    bytes.push(median(samples));
  }
  await page.close();
  return bytes;
}
