// Workers between frames: what passes between them and the calling thread, and how a death shows.
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findThreads } from '../../../src/engine/node/threads.ts';
import {
  createSignals,
  NOTIFIED,
  notify,
  runWorkLoop,
  STOPPED,
} from '../../../src/engine/render/draw/work-loop.ts';
import { startRenderer } from '../../../src/engine/render/frames.ts';
import { JOB_AWAITED, JOB_SIZE } from '../../../src/engine/render/layout.ts';
import { agreement, room, shoot, sketch } from './worlds.ts';

const SIZE = { width: 160, height: 100, lighting: false };
const LEVEL = sketch(room(5, 3));
const CAMERA = { x: 0.5, y: 1.5, angle: 0, fov: 1.5 };

test('one call draws every job that comes during its loop, and ends with one that is awaited', () => {
  const signals = createSignals(1);
  const words = new Int32Array(4 * JOB_SIZE);
  const jobs = [1, 2, 3].map((index) => index * JOB_SIZE);
  words[jobs[2] + JOB_AWAITED] = 1;
  const drawn = [];
  const found = [notify(signals, 0, jobs[0])];
  runWorkLoop(signals, 0, words, (job) => {
    drawn.push(job);
    if (drawn.length < jobs.length) found.push(notify(signals, 0, jobs[drawn.length]));
    return 1;
  });
  expect(drawn).toEqual(jobs);
  expect(found.map((state) => state === STOPPED)).toEqual([true, false, false]);
  expect([notify(signals, 0, jobs[0]), notify(signals, 0, jobs[0])]).toEqual([STOPPED, NOTIFIED]);
});

/** A renderer whose one worker has died silently, and whose watchdog ticks only when told. */
async function withDeadWorker() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const real = findThreads();
  const threads = [];
  const spawn = (onDeath) => threads[threads.push(real.spawn(onDeath)) - 1];
  const renderer = await startRenderer({ ...SIZE, workers: 1 }, { ...real, spawn });
  onTestFinished(async () => {
    await renderer.dispose();
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
  await renderer.setLevel(LEVEL);
  await threads[0].terminate();
  return { renderer, threads };
}

test('a worker that dies between short frames is replaced, and no frame is lost', async () => {
  const { pixels } = await shoot(LEVEL, CAMERA);
  const { renderer, threads } = await withDeadWorker();
  vi.spyOn(performance, 'now').mockReturnValue(0);
  for (let frame = 0; frame < 20; frame++) {
    expect(agreement((await renderer.render(CAMERA)).pixels, pixels)).toBe(1);
    // A live worker could not keep up with this clock, so it stops for the replacement.
    if (threads.length === 1) vi.advanceTimersByTime(500);
  }
  expect(renderer.info.reason).toMatch(/stopped answering/);
  expect(threads).toHaveLength(2);
});

test('a long frame is left to the workers, and the next is cast meanwhile', async () => {
  const { renderer } = await withDeadWorker();
  let clock = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (clock += 10));
  const drawn = vi.fn();
  const frames = [0.5, 2].map((x) => renderer.render({ ...CAMERA, x }).then(drawn));
  await setImmediate();
  expect(renderer.depths[SIZE.width / 2]).toBeCloseTo(3);
  expect(drawn).not.toHaveBeenCalled();

  vi.advanceTimersByTime(5000);
  await Promise.all(frames);
  expect(drawn).toHaveBeenCalledTimes(2);
});
