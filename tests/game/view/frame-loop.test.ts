import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createFrameLoop } from '../../../src/game/view/frame-loop.ts';

let refresh;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    refresh = callback;
    return 1;
  });
  vi.stubGlobal('cancelAnimationFrame', () => {});
  vi.stubGlobal('reportError', () => {});
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Draws one frame that takes so many milliseconds, of an animation with these jobs. */
async function drawFrame(milliseconds, jobs) {
  const level = {};
  const display = {
    level,
    aspect: 1,
    renderer: { depths: new Float32Array(1) },
    setLevel: async () => {},
    draw: () => vi.advanceTimersByTime(milliseconds),
  };
  const fail = vi.fn();
  const loop = createFrameLoop(display, { fovDegrees: 90 }, fail);
  await loop.show({ level, camera: {}, scene: {}, moving: true, advance() {}, ...jobs });
  refresh(performance.now());
  return { loop, fail };
}

test.each([
  [5, 1],
  [80, 0],
])('a frame of %i ms does each job that follows the cast %i times itself', async (time, calls) => {
  const jobs = { afterCast: vi.fn(), workAhead: vi.fn() };
  await drawFrame(time, jobs);
  for (const job of Object.values(jobs)) expect(job).toHaveBeenCalledTimes(calls);
  vi.runAllTimers();
  for (const job of Object.values(jobs)) expect(job).toHaveBeenCalledOnce();
});

test.each([
  ['afterCast', 5],
  ['afterCast', 80],
  ['workAhead', 5],
  ['workAhead', 80],
])('an error in %s is reported after a frame of %i ms', async (name, time) => {
  const error = new Error('The job failed.');
  const { fail } = await drawFrame(time, {
    [name]() {
      throw error;
    },
  });
  vi.runAllTimers();
  expect(fail.mock.calls).toEqual([[error]]);
});

test('the jobs of a long frame are dropped when the loop is disposed', async () => {
  const afterCast = vi.fn();
  const { loop } = await drawFrame(80, { afterCast, moving: false });
  loop.dispose();
  expect(vi.getTimerCount()).toBe(0);
  expect(afterCast).not.toHaveBeenCalled();
});

test('an animation that rests is worked ahead until it has no more work', async () => {
  let left = 5;
  const workAhead = vi.fn(() => left-- > 0);
  await drawFrame(5, { moving: false, workAhead });
  vi.runAllTimers();
  expect(workAhead).toHaveBeenCalledTimes(6);
});

test.each([
  [1, 5],
  [20, 1],
])('a frame of %i ms takes %i steps of work ahead, of 1 ms each', async (time, steps) => {
  const workAhead = vi.fn(() => Boolean(vi.advanceTimersByTime(1)));
  await drawFrame(time, { workAhead });
  expect(workAhead).toHaveBeenCalledTimes(steps);
});
