// npm run bench [-- PART...]: the figures of docs/performance.md, from the built site in Chromium.
import { writeFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { ROUNDS } from '../../src/bench/measure.ts';
import { tableOf } from '../../src/bench/report.ts';
import { SCENES } from '../../src/bench/scenes.ts';
import { launchChromium, serve } from '../browser/harness.ts';
import { measureCost } from './cost.ts';
import { garbage, memory, slowMachine } from './demo.ts';
import { measureEditor } from './editor.ts';
import {
  EPISODE,
  measureFreezes,
  measureLevelFreezes,
  measurePlayFreeze,
  measureSaveFreezes,
} from './freezes.ts';
import { runBenchPage } from './page.ts';
import { plotOf } from './plot.ts';
import probe from './probe.ts?script';
import { buildRelease } from './release.ts';
import { measureStart } from './start.ts';
import { measureTitle } from './title.ts';

/** The options shorten the `release`, `start`, `freezes` and `play` parts while tuning. The published figures use none of them. */
const { positionals: asked, values: options } = parseArgs({
  allowPositionals: true,
  options: {
    scene: { type: 'string', multiple: true, default: ['campaign', 'classic'] },
    size: { type: 'string', multiple: true, default: ['1920x1080', '960x540'] },
    tier: { type: 'string', multiple: true, default: ['wasm:0', 'wasm:2', 'ts:0'] },
    rounds: { type: 'string' },
    level: { type: 'string', multiple: true, default: EPISODE },
  },
});

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

async function inPage(name, argument, site = isolated) {
  const page = await browser.newPage();
  await page.goto(`${site.url}blank.html`);
  await page.addScriptTag({ content: probe });
  return page
    .evaluate(([call, given]) => bandcast[call](given), [name, argument])
    .finally(() => page.close());
}

const PARTS = {
  async frames() {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    const choices = { scenes: Object.keys(SCENES), sizes: ['1920×1080'], workers: [0, 2] };
    const { results } = await runBenchPage(page, isolated.url, choices);
    await page.close();
    await writeFile('build/speed.svg', plotOf(results));
    return results.map(tableOf).join('\n\n');
  },
  async release() {
    const folder = buildRelease();
    const checkout = await serve({ root: '.' });
    const builds = {
      today: `${checkout.url}dist/browser/index.js`,
      release: `${checkout.url}${folder}/dist/browser/index.js`,
    };
    const tiers = options.tier
      .map((tier) => tier.split(':'))
      .map(([backend, workers]) => ({ backend, workers: Number(workers) }));
    const tables = [];
    try {
      for (const scene of options.scene) {
        for (const size of options.size) {
          const [width, height] = size.split('x').map(Number);
          const trial = { scene, width, height, tiers, rounds: Number(options.rounds ?? ROUNDS) };
          tables.push(tableOf(await inPage('besideRelease', { trial, builds }, checkout)));
        }
      }
    } finally {
      await checkout.close();
    }
    return tables.join('\n\n');
  },
  async episode() {
    const checkout = await serve({ root: '.' });
    const lines = ["Frames at 1920×1080, as multiples of the campaign scene's mean:"];
    try {
      for (const workers of [0, 2]) {
        for (const { name, mean, slowest } of await inPage('episode', workers, checkout)) {
          lines.push(
            `  ${workers} workers, ${name}: mean ${mean.toFixed(2)}, slowest hundredth ${slowest.toFixed(2)}`,
          );
        }
      }
    } finally {
      await checkout.close();
    }
    return lines.join('\n');
  },
  async tick() {
    const { milliseconds, share } = await inPage('tick');
    return `A tick with 200 monsters awake: ${milliseconds.toFixed(3)} ms, ${percent(share)} of a textbook frame.`;
  },
  async load() {
    const lines = ['From a JSON file to its first frame:'];
    for (const side of [350, 700, 1400]) {
      const { lights, milliseconds, bytes } = await inPage('load', side);
      lines.push(
        `  ${side}×${side}, ${lights} lights: ${milliseconds.toFixed(0)} ms, ${megabytes(bytes)} MB more`,
      );
    }
    return lines.join('\n');
  },
  async title() {
    const { milliseconds, atTitle, paused } = await measureTitle(browser, isolated.url);
    return [
      `The title shows ${milliseconds.toFixed(0)} ms into a first visit.`,
      `At rest the browser uses ${percent(atTitle)} of a core on the title, and ${percent(paused)} when paused.`,
    ].join('\n');
  },
  async start() {
    const release = await serve({ root: `${buildRelease()}/dist/site` });
    const sites = { release: release.url, today: isolated.url };
    const rows = await measureStart(sites, Number(options.rounds ?? 5)).finally(release.close);
    const line = ({ build, visit, seconds, share }) =>
      `  ${build}, ${visit} visit: ${seconds.toFixed(2)} s, ${share.toFixed(2)} of the release's first`;
    return ["The whole browser's CPU time from a visit to playing:", ...rows.map(line)].join('\n');
  },
  async freezes() {
    const release = await serve({ root: `${buildRelease()}/dist/site` });
    const sites = { release: release.url, today: isolated.url };
    const rows = await measureFreezes(browser, sites, Number(options.rounds ?? 3)).finally(
      release.close,
    );
    const line = ({ step, today, release }) =>
      `  ${step}: ${today.toFixed(0)} ms (the release: ${release.toFixed(0)} ms)`;
    return [
      'The longest task after the title, on a CPU throttled 6× (0 means under 50 ms):',
      ...rows.map(line),
    ].join('\n');
  },
  async levels() {
    const plain = await serve({ isolated: false });
    const lines = ['The longest task as each level of the episode starts, on a CPU throttled 6×:'];
    try {
      for (const [name, { url }] of Object.entries({ isolated, 'not isolated': plain })) {
        lines.push(`  ${name}: ${(await measureLevelFreezes(browser, url)).join(', ')} ms`);
      }
    } finally {
      await plain.close();
    }
    return lines.join('\n');
  },
  async saves() {
    return [
      'The longest task as a save from the middle of each level opens, on a CPU throttled 6×:',
      `  isolated: ${(await measureSaveFreezes(browser, true)).join(', ')} ms`,
      `  not isolated: ${(await measureSaveFreezes(browser, false)).join(', ')} ms`,
    ].join('\n');
  },
  async play() {
    const lines = ["The longest task in each level's replay, on a CPU throttled 6×:"];
    for (const name of options.level) {
      const { duration, tick } = await measurePlayFreeze(browser, isolated.url, name);
      lines.push(`  ${name}: ${duration.toFixed(0)} ms, by tick ${tick}`);
    }
    return lines.join('\n');
  },
  async cost() {
    const root = `${buildRelease()}/dist/site`;
    const releases = await Promise.all([serve({ root }), serve({ root, isolated: false })]);
    const sites = {
      'today, isolated': oldDemo.isolated.url,
      'today, not isolated': oldDemo.plain.url,
      'release, isolated': releases[0].url,
      'release, not isolated': releases[1].url,
    };
    const rows = await measureCost(oldDemo.plain.url, sites, Number(options.rounds ?? 3)).finally(
      () => Promise.all(releases.map(({ close }) => close())),
    );
    const figure = ({ milliseconds, times }) =>
      `${milliseconds.toFixed(2)} ms (${times.toFixed(2)}×)`;
    const line = ({ name, whole, thread }) =>
      `  ${name}: the browser ${figure(whole)}, the page's thread ${figure(thread)}`;
    return ['CPU time in each frame of the demo at 1280×720:', ...rows.map(line)].join('\n');
  },
  async slow() {
    const { idleRate, blankRate, rate, large, frames } = await slowMachine(
      browser,
      oldDemo.plain.url,
    );
    return [
      'The demo at 1280×720, with no workers, on a CPU throttled 6×:',
      `  ${rate.toFixed(1)} frames a second, ${percent(rate / idleRate)} of an idle page's ${idleRate.toFixed(1)}`,
      `  ${percent(large)} at 960×540 or more (${frames.map(([width, count]) => `${count} at ${width}`).join(', ')})`,
      `  a page that only presents blank frames of that size shows ${blankRate.toFixed(1)}`,
    ].join('\n');
  },
  async editor() {
    const rows = await measureEditor();
    const line = ({ side, things, pixelsPerCell, msPerMove, msPerRelease }) =>
      `  ${side}×${side}, ${things} things, ${pixelsPerCell.toFixed(0)} px a cell: ${msPerMove.toFixed(1)} ms a move, ${msPerRelease.toFixed(0)} ms after a stroke`;
    const built = rows.filter(({ tools }) => tools.Room);
    const tools = Object.keys(built[0].tools).map(
      (name) => `  ${name}: ${built.map((row) => `${row.tools[name].toFixed(0)} ms`).join('; ')}`,
    );
    const sizes = built.map(({ side }) => `${side}×${side}`).join('; ');
    return [
      'Painting in the editor:',
      ...rows.map(line),
      `A whole gesture, at ${sizes}:`,
      ...tools,
    ].join('\n');
  },
  async memory() {
    const bytes = await memory(browser, oldDemo.isolated.url, 10);
    return `MB by the minute, in the demo at 1920×1080: ${bytes.map(megabytes).join(' ')}`;
  },
  async garbage() {
    const bytesAt = async ({ url }) =>
      (await garbage(browser, url, [1, 4])).map(Math.round).join(' and ');
    return [
      'Bytes allocated in a frame of the demo, after one minute and after four:',
      `  ${await bytesAt(oldDemo.plain)} in one thread`,
      `  ${await bytesAt(oldDemo.isolated)} with workers`,
    ].join('\n');
  },
};

/** These take ten minutes or more each, which are only spent when they are asked for. */
const LONG_PARTS = ['play', 'memory', 'garbage'];

const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`"${unknown}" is none of ${Object.keys(PARTS).join(', ')}.`);
const [browser, isolated] = await Promise.all([
  launchChromium(['--enable-blink-features=ForceEagerMeasureMemory']),
  serve(),
]);
/** Today's site with the demo of release 0.1.0, so that the scene stays as it was. */
const replaced = { '/replays/village.replay': 'tests/stored/keep.replay' };
const oldDemo = {
  isolated: await serve({ replaced }),
  plain: await serve({ replaced, isolated: false }),
};
try {
  console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}\n`);
  for (const name of asked.length > 0
    ? asked
    : Object.keys(PARTS).filter((part) => !LONG_PARTS.includes(part))) {
    console.log(`${await PARTS[name]()}\n`);
  }
} finally {
  await Promise.all(
    [browser, isolated, oldDemo.isolated, oldDemo.plain].map((each) => each.close()),
  );
}
