// Frames that go straight to a screen.
import { queryObjects } from 'node:v8';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createRenderer } from '../../../src/engine/index.ts';
import { findThreads } from '../../../src/engine/node/threads.ts';
import { startRenderer } from '../../../src/engine/render/frames.ts';
import { randomWorld, sketch } from './worlds.ts';

const LARGE = { width: 800, height: 450 };
const camera = (x = 0.5) => ({ x, y: 0.5, angle: 0, fov: 1.5 });

async function start(options) {
  const renderer = await createRenderer({ ...LARGE, ...options });
  onTestFinished(() => renderer.dispose());
  await renderer.setLevel(sketch(['.......']));
  return renderer;
}

/** A screen that puts its slices together, and keeps each frame. */
function collector() {
  const frames = [];
  const present = vi.fn((image, top, height) => {
    if (top === 0) frames.push(new Uint8Array(4 * image.width * height));
    frames.at(-1).set(image.pixels, 4 * image.width * top);
  });
  return { frames, present };
}

test.each([
  ['wasm', 0],
  ['ts', 0],
  ['wasm', 2],
])('%s with %i workers shows the bytes that it renders, at any size', async (backend, workers) => {
  const renderer = await start({ backend, workers });
  const sizes = fc.oneof(
    fc.tuple(fc.integer({ min: 400, max: 2200 }), fc.integer({ min: 1, max: 300 })),
    fc.tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 4320 })),
  );
  const property = fc.asyncProperty(fc.nat(), sizes, async (seed, [width, height]) => {
    const world = randomWorld(seed);
    const view = [world.standingCamera(), world.scene()];
    const screen = collector();
    renderer.resize(width, height);
    await renderer.setLevel(world.level);
    await renderer.show(screen, ...view);
    const { pixels } = await renderer.render(...view);
    expect(screen.frames.map((frame) => Buffer.compare(frame, pixels))).toEqual([0]);
  });
  await fc.assert(property, { seed: 1, numRuns: 30, endOnFailure: true });
});

test('with no workers, every slice is drawn in one place and shown before the call returns', async () => {
  const renderer = await start({ workers: 0 });
  await renderer.render(camera());
  const screen = collector();
  const shown = renderer.show(screen, camera());
  const { calls } = screen.present.mock;
  expect(calls.map(([{ height }, top]) => [top, height])).toEqual([
    [0, 96],
    [96, 96],
    [192, 96],
    [288, 96],
    [384, 66],
  ]);
  expect(new Set(calls.map(([{ pixels }]) => pixels.byteOffset)).size).toBe(1);
  expect(await shown).toBeUndefined();
});

/** Shows frames by a clock of its own, on two cores. Each result is whether a frame came in slices. */
async function startWithClock(options) {
  const clock = { now: 0, step: 0 };
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => (clock.now += clock.step));
  onTestFinished(() => spy.mockRestore());
  const renderer = await startRenderer({ ...LARGE, ...options }, { ...findThreads(), cores: 2 });
  onTestFinished(() => renderer.dispose());
  await renderer.setLevel(sketch(['.......']));
  const expected = (await renderer.render(camera())).pixels.slice();
  while (/measuring/.test(renderer.info.reason)) await renderer.render(camera());
  return async (millisecondsPerReading, count) => {
    clock.step = millisecondsPerReading;
    const results = [];
    while (results.length < count) {
      const screen = collector();
      await renderer.show(screen, camera());
      expect(screen.frames.map((frame) => Buffer.compare(frame, expected))).toEqual([0]);
      results.push(screen.present.mock.calls.length > 1);
    }
    return results;
  };
}

test.each(['wasm', 'ts'])(
  '%s leaves its workers asleep while frames are short',
  async (backend) => {
    const areSliced = await startWithClock({ backend });
    // A worker keeps its own time, which counts for a frame that it finishes.
    const untilSliced = () =>
      expect.poll(() => areSliced(0, 2), { timeout: 60_000 }).toEqual([true, true]);
    await untilSliced();
    expect(await areSliced(5, 3)).toEqual([true, false, false]);
    await untilSliced();
  },
);

test('workers that were asked for draw short frames too', async () => {
  const areSliced = await startWithClock({ workers: 2 });
  expect(await areSliced(0, 3)).toEqual([false, false, false]);
});

test.each([0, 2])('shown and rendered frames take turns, with %i workers', async (workers) => {
  const renderer = await start({ workers });
  const places = [0.5, 1.5, 2.5, 3.5, 4.5, 5.5];
  const screen = collector();
  await Promise.all(
    places.map(async (x, at) => {
      if (at % 3 > 0) await renderer.show(screen, camera(x));
      else screen.frames.push((await renderer.render(camera(x))).pixels.slice());
    }),
  );
  for (const [at, x] of places.entries()) {
    expect(Buffer.compare(screen.frames[at], (await renderer.render(camera(x))).pixels)).toBe(0);
  }
});

test.each([0, 2])('a screen that throws costs no tier, with %i workers', async (workers) => {
  const renderer = await start({ workers });
  const { info } = renderer;
  const broken = {
    present() {
      throw new Error('The screen is broken.');
    },
  };
  await expect(renderer.show(broken, camera())).rejects.toThrow('The screen is broken.');
  await expect(renderer.show(camera())).rejects.toThrow(/takes a screen first/);
  const screen = collector();
  await renderer.show(screen, camera());
  expect([renderer.info, screen.frames.length]).toEqual([info, 1]);
});

test('a kernel that fails between two slices leaves the whole frame to the next tier', async () => {
  const { instantiate } = WebAssembly;
  const spy = vi.spyOn(WebAssembly, 'instantiate').mockImplementation(async (...all) => {
    const { exports } = await instantiate(...all);
    const drawWalls = (job, top, bottom) => {
      if (top >= 192) throw new Error('a stray fault');
      exports.drawWalls(job, top, bottom);
    };
    return { exports: { ...exports, drawWalls } };
  });
  onTestFinished(() => spy.mockRestore());
  const renderer = await start({ workers: 0 });
  const screen = collector();
  await renderer.show(screen, camera());
  expect(`${renderer.info.backend}: ${renderer.info.reason}`).toMatch(/^ts: .*a stray fault/);
  expect(Buffer.compare(screen.frames.at(-1), (await renderer.render(camera())).pixels)).toBe(0);
});

test.each([
  ['render', 0],
  ['show', 0],
  ['show', 2],
])(
  'a renderer that is kept holds no memory after %s and dispose, with %i workers',
  async (call, workers) => {
    const renderer = await start({ workers });
    let memory;
    const present = ({ pixels }) => {
      memory = new WeakRef(pixels.buffer);
    };
    await (call === 'show'
      ? renderer.show({ present }, camera())
      : renderer.render(camera()).then(present));
    await renderer.dispose();
    await new Promise(setImmediate);
    // It collects all garbage before it counts.
    queryObjects(WeakRef, { format: 'count' });
    expect(memory.deref()?.byteLength).toBeUndefined();
  },
);

test.each([
  ['render', 'render', 0],
  ['render', 'render', 2],
  ['render', 'show', 0],
  ['show', 'render', 0],
  ['show', 'show', 2],
])(
  'memory that %s used is let go once %s has outgrown it, with %i workers',
  async (before, after, workers) => {
    const renderer = await start({ workers });
    let memory;
    const present = ({ pixels }) => {
      memory = new WeakRef(pixels.buffer);
    };
    const draw = (call) =>
      call === 'show'
        ? renderer.show({ present }, camera())
        : renderer.render(camera()).then(present);
    // Two frames at once take both slots, of which one then lies idle.
    await Promise.all([draw(before), draw(before)]);
    const outgrown = memory;
    renderer.resize(2000, 1500);
    await draw(after);
    await new Promise(setImmediate);
    queryObjects(WeakRef, { format: 'count' });
    expect(outgrown.deref()?.byteLength).toBeUndefined();
  },
);
