// The time until the title shows, and the CPU that the title and the pause menu use when left
// alone.
import { median } from '../../src/bench/measure.ts';
import { cpuClock, press, untilPlaying } from './start.ts';

const VISITS = 5;
/** Long enough for the backdrop to come to rest, and for the campaign's art to be painted. */
const SETTLE_MS = 15_000;
const REST_MS = 5000;

/** Milliseconds from a first visit's start until the title's logo has been painted. */
async function timeToTitle(browser, site) {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    window.title = new Promise((shown) => {
      CanvasRenderingContext2D.prototype.putImageData = function (...all) {
        putImageData.apply(this, all);
        requestAnimationFrame(() => setTimeout(() => shown(performance.now())));
      };
    });
  });
  await page.goto(site, { waitUntil: 'commit' });
  return page.evaluate(() => window.title).finally(() => page.close());
}

/** The share of one core that all the browser's processes use. */
async function busyShare(browser) {
  const seconds = await cpuClock(browser);
  const before = await seconds();
  await new Promise((done) => setTimeout(done, REST_MS));
  return (1000 * ((await seconds()) - before)) / REST_MS;
}

export async function measureTitle(browser, site) {
  const waits = [];
  for (let visit = 0; visit < VISITS; visit++) waits.push(await timeToTitle(browser, site));
  const page = await browser.newPage();
  await page.goto(site);
  await page.waitForTimeout(SETTLE_MS);
  const atTitle = await busyShare(browser);
  await press(page, 'New game');
  await untilPlaying(page);
  await page.keyboard.press('p');
  await page.waitForTimeout(REST_MS);
  const paused = await busyShare(browser);
  await page.close();
  return { milliseconds: median(waits), atTitle, paused };
}
