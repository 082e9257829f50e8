import { appendFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openEditor } from '../editor/maker.ts';
import {
  createGate,
  hostSite,
  openTab,
  play,
  titleOf,
  untilIsolated,
  untilStored,
  useVisitors,
} from './visitor.ts';

const newVisitor = useVisitors();

/** A host whose service worker comes only when it is let. */
async function hostWithLateWorker() {
  const gate = createGate();
  const onRequest = (path) => path.endsWith('service-worker.js') && gate.passed;
  return { ...(await hostSite({ onRequest })), sendWorker: gate.open };
}

test('a host without headers costs one reload, on the first visit alone', async () => {
  const host = await hostSite();
  const visitor = await newVisitor();
  const first = await openTab(visitor, `${host.url}?kept#kept`);
  await untilIsolated(first);
  await untilStored(first);
  expect([first.loads, first.url()]).toEqual([2, `${host.url}?kept#kept`]);
  await first.close();

  const second = await openTab(visitor, `${host.url}editor/`);
  await untilIsolated(second);
  expect(second.loads).toBe(1);
});

test('the benchmark page isolates itself too, and so offers workers', async () => {
  const page = await openTab(await newVisitor(), `${(await hostSite()).url}bench/`);
  await untilIsolated(page);
  await page.locator('input[value="2"]').waitFor();
  expect(page.loads).toBe(2);
});

test('a host with headers costs no reload', async () => {
  const page = await openTab(await newVisitor(), (await hostSite({ isolated: true })).url);
  await untilStored(page);
  expect(page.loads).toBe(1);
});

test('a browser that the worker cannot isolate reloads once, and plays without isolation', async () => {
  const host = await hostSite();
  await appendFile(join(host.root, 'service-worker.js'), ';Headers.prototype.set = () => {};');
  const page = await openTab(await newVisitor(), host.url);
  await page.waitForFunction("performance.getEntriesByType('navigation')[0].type === 'reload'");
  await untilStored(page);
  await play(page);
  expect([await page.evaluate('crossOriginIsolated'), page.loads]).toEqual([false, 2]);
});

test('without its worker, the site plays and never reloads', async () => {
  const host = await hostSite();
  await rm(join(host.root, 'service-worker.js'));
  const page = await openTab(await newVisitor(), host.url);
  await play(page);
  expect(page.loads).toBe(1);
});

test('a player who has begun is not reloaded', async () => {
  const host = await hostWithLateWorker();
  const page = await openTab(await newVisitor(), host.url);
  await titleOf(page).click();
  host.sendWorker();
  await untilStored(page);
  expect(page.loads).toBe(1);
});

test('a game that began with no press is not reloaded', async () => {
  const host = await hostWithLateWorker();
  const page = await openTab(await newVisitor(), `${host.url}?level=levels/keep.json`);
  await page.waitForFunction('window.game?.inProgress');
  host.sendWorker();
  await untilStored(page);
  expect(page.loads).toBe(1);
});

test('a maker who has begun is not reloaded', async () => {
  const host = await hostWithLateWorker();
  const visitor = await newVisitor({ viewport: { width: 1280, height: 720 } });
  const maker = await openEditor(visitor, host.url);
  await maker.click([3, 3]);
  await maker.page.evaluate('window.stayed = true');
  host.sendWorker();
  await untilStored(maker.page);
  expect(await maker.page.evaluate('window.stayed')).toBe(true);
});
