// The CPU time of the demo, beside that of a page that only presents a blank frame of the same size.
import { median } from '../../src/bench/measure.ts';
import { launchChromium } from '../browser/harness.ts';
import { cpuClock } from './start.ts';

const VIEWPORT = { width: 1280, height: 720 };
const WARM_UP_MS = 12_000;
const WATCH_MS = 10_000;

function presentBlank({ width, height }) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.style = 'position: fixed; inset: 0; width: 100%; image-rendering: pixelated';
  document.body.append(canvas);
  const context = canvas.getContext('2d');
  const image = new ImageData(new Uint8ClampedArray(4 * width * height).fill(255), width);
  const present = () => {
    context.putImageData(image, 0, 0);
    requestAnimationFrame(present);
  };
  present();
}

/** The milliseconds of CPU time in each sixtieth of a second, of the whole browser and of the page's thread. */
async function costOf(url, isBlank) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
    await page.addInitScript(() =>
      localStorage.setItem('bandcast-settings', '{"version": 1, "resolution": 1}'),
    );
    await page.goto(url);
    if (isBlank) await page.evaluate(presentBlank, VIEWPORT);
    else await page.waitForFunction(() => window.game?.run);
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    const clock = await cpuClock(browser);
    const read = async () => {
      const { metrics } = await session.send('Performance.getMetrics');
      const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
      return { whole: await clock(), thread: metric('ThreadTime'), at: metric('Timestamp') };
    };
    await new Promise((done) => setTimeout(done, WARM_UP_MS));
    const before = await read();
    await new Promise((done) => setTimeout(done, WATCH_MS));
    const after = await read();
    const perFrame = (name) =>
      (1000 * (after[name] - before[name])) / (60 * (after.at - before.at));
    return { whole: perFrame('whole'), thread: perFrame('thread') };
  } finally {
    await browser.close();
  }
}

/** Runs a blank page and the demo of each site by turns. Each figure is a median of the rounds. */
export async function measureCost(blankSite, sites, rounds) {
  const all = [];
  while (all.length < rounds) {
    const round = { blank: await costOf(`${blankSite}blank.html`, true) };
    for (const [name, site] of Object.entries(sites))
      round[name] = await costOf(`${site}?demo`, false);
    all.push(round);
  }
  return Object.keys(all[0]).map((name) => {
    const of = (part) => ({
      milliseconds: median(all.map((round) => round[name][part])),
      times: median(all.map((round) => round[name][part] / round.blank[part])),
    });
    return { name, whole: of('whole'), thread: of('thread') };
  });
}
