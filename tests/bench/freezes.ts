// The longest task on the page's thread in each step of a first visit, on a slow machine.
import { readFile, writeFile } from 'node:fs/promises';
import { median } from '../../src/bench/measure.ts';
import { readReplay, startReplay, stepReplay, writeSave } from '../../src/game/runs/index.ts';
import { serve } from '../browser/harness.ts';
import { press, untilPlaying } from './start.ts';

/** How long a step is watched after it has had its effect. */
const AFTER_MS = 2000;

/** In the demo, the first monster has been seen and killed by this tick. */
const FIRST_FIGHT_TICKS = 600;

const { levels } = JSON.parse(await readFile('public/levels/pack.json', 'utf8'));
export const EPISODE = levels.map((path) => path.replace('.json', ''));

const until = (page, condition) =>
  page.waitForFunction(condition, undefined, { polling: 250, timeout: 3_600_000 });

/** Opens a throttled page. `watch(name, action)` records the longest task while `action` runs. */
async function openThrottled(browser, address, longest) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const session = await page.context().newCDPSession(page);
  await page.addInitScript(() => {
    window.tasks = [];
    new PerformanceObserver((list) => {
      // The first thing that the page paints is its title, or the demo's "Loading".
      const [shown] = performance.getEntriesByName('first-contentful-paint');
      for (const { startTime, duration } of list.getEntries()) {
        if (startTime > shown?.startTime) tasks.push(duration);
      }
    }).observe({ type: 'longtask' });
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await page.goto(address, { waitUntil: 'commit' });
  const watch = async (name, action) => {
    await action();
    await page.waitForTimeout(AFTER_MS);
    longest[name] = await page.evaluate('Math.max(0, ...tasks.splice(0))');
  };
  return { page, watch };
}

async function goOnTo(page, stage) {
  await page.evaluate("game.run.state.phase = 'finished'");
  await press(page, 'Next level');
  await untilPlaying(page, stage);
  await until(page, 'game.run.state.tally.ticks > 1');
}

async function visit(browser, site) {
  const longest = {};
  const { page, watch } = await openThrottled(browser, site, longest);
  await watch('Waiting on the title', () => until(page, 'window.game'));
  await watch('New game', async () => {
    await press(page, 'New game');
    await untilPlaying(page);
  });
  await watch('A save', () => page.keyboard.press('F6'));
  await watch('A change of level', () => goOnTo(page, 1));
  await page.close();

  const demo = await openThrottled(browser, `${site}?demo`, longest);
  await demo.watch('The start of the demo', () =>
    until(demo.page, 'window.game?.run?.recording.ticks > 0'),
  );
  await demo.watch('The first monsters of the demo', () =>
    until(demo.page, `game.run.recording.ticks > ${FIRST_FIGHT_TICKS}`),
  );
  await demo.page.close();
  return longest;
}

/** Visits today's site and the release's by turns, and gives the median of each step. */
export async function measureFreezes(browser, sites, rounds) {
  const all = [];
  while (all.length < rounds) {
    all.push({
      release: await visit(browser, sites.release),
      today: await visit(browser, sites.today),
    });
  }
  return Object.keys(all[0].today).map((step) => ({
    step,
    today: median(all.map(({ today }) => today[step])),
    release: median(all.map(({ release }) => release[step])),
  }));
}

/** The longest task from the start of each of the episode's levels until it has been played for a moment. */
export async function measureLevelFreezes(browser, site) {
  const longest = {};
  const { page, watch } = await openThrottled(browser, site, longest);
  await watch('title', () => until(page, 'window.game'));
  await watch(0, async () => {
    await press(page, 'New game');
    await untilPlaying(page);
  });
  const length = await page.evaluate('game.run.levels.length');
  for (let stage = 1; stage < length; stage++) await watch(stage, () => goOnTo(page, stage));
  await page.close();
  return Array.from({ length }, (_, stage) => longest[stage]);
}

/** The longest task in opening a save from the middle of each level's replay, and in playing on from it. */
export async function measureSaveFreezes(browser, isolated) {
  const site = await serve({ isolated, replaced: { '/middle.save': 'build/middle.save' } });
  const longest = {};
  try {
    for (const name of EPISODE) {
      const bytes = await readFile(`public/replays/${name}.replay`);
      const replay = await readReplay(bytes, { paintsBuiltins: false });
      const run = startReplay(replay);
      while (run.recording.ticks < replay.recording.ticks / 2) stepReplay(run, replay);
      await writeFile('build/middle.save', await writeSave(run));
      const { page, watch } = await openThrottled(
        browser,
        `${site.url}?level=middle.save`,
        longest,
      );
      await watch(name, () => until(page, 'window.game?.inProgress'));
      await page.close();
    }
  } finally {
    await site.close();
  }
  return Object.values(longest);
}

/** The longest task in playing the whole of a level's replay after its first seconds, and the tick after it. */
export async function measurePlayFreeze(browser, site, name) {
  const { page, watch } = await openThrottled(browser, `${site}?level=replays/${name}.replay`, {});
  await watch('start', () => until(page, 'window.game?.run?.recording.ticks > 0'));
  await page.evaluate(() => {
    window.longest = { duration: 0, tick: 0 };
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) {
        if (duration > longest.duration) longest = { duration, tick: game.run.recording.ticks };
      }
    }).observe({ type: 'longtask' });
  });
  await until(page, "game.run.state.phase === 'finished'");
  return page.evaluate('longest').finally(() => page.close());
}
