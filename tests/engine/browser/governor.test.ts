import { expect, test } from 'vitest';
import { createGovernor } from '../../../src/engine/browser/governor.ts';

/** The scale of each of so many frames, on a machine where a frame costs `cost(scale, frame)`. */
function run(frames, cost, governor = createGovernor()) {
  return Array.from({ length: frames }, (_, frame) => {
    governor.record(cost(governor.scale, frame));
    return governor.scale;
  });
}
const changes = (scales) => scales.filter((scale, i) => i > 0 && scale !== scales[i - 1]).length;

test('a fast machine stays at the full resolution, even with single slow frames', () => {
  expect(new Set(run(600, (_, frame) => (frame % 5 === 0 ? 300 : 4)))).toEqual(new Set([1]));
});

test('nine bad frames in a row change nothing, wherever they fall', () => {
  for (let start = 60; start < 69; start++) {
    const scales = run(200, (_, frame) => (frame >= start && frame < start + 9 ? 80 : 4));
    expect(new Set(scales)).toEqual(new Set([1]));
  }
});

test('a fast machine is back at the full resolution five seconds after a long stall', () => {
  const scales = run(400, (scale, frame) => (frame >= 60 && frame < 81 ? 50 : 4) * scale ** 2);
  expect([Math.min(...scales), scales[81 + 300]]).toEqual([0.5, 1]);
});

test('a load that rises and falls does not change the resolution back and forth', () => {
  for (let full = 5; full < 150; full *= 1.1) {
    const swell = (frame) => 1 + 0.2 * Math.sin((2 * Math.PI * frame) / 960);
    const scales = run(36_000, (scale, frame) => 1 + full * scale ** 2 * swell(frame));
    expect(changes(scales)).toBeLessThanOrEqual(20);
  }
});

test('a slow machine is within its budget after twenty frames, and no lower than it needs', () => {
  const scales = run(600, (scale) => 45 * scale ** 2);
  expect(new Set(scales.slice(20))).toEqual(new Set([0.5]));
});

test('a very slow machine does not wait for its code to warm up', () => {
  expect(run(9, (scale) => 400 * scale ** 2).at(-1)).toBe(0.25);
});

test('a cold start does not drop below the resolution that warm code holds', () => {
  const scales = run(600, (scale, frame) => (frame < 9 ? 44 : 22) * scale ** 2);
  expect(Math.min(...scales)).toBe(0.75);
});

test('three quarters is one of the steps', () => {
  expect(run(600, (scale) => 20 * scale ** 2).at(-1)).toBe(0.75);
});

test('when the load passes the resolution comes back, a step at a time and a second apart', () => {
  const governor = createGovernor();
  run(60, (scale) => 45 * scale ** 2, governor);
  const scales = run(900, (scale) => 5 * scale ** 2, governor);
  expect([...new Set(scales)]).toEqual([0.5, 0.625, 0.75, 0.875, 1]);
  expect(scales.filter((scale) => scale === 0.75).length).toBeGreaterThanOrEqual(60);
});

test('a steady machine keeps one resolution, whatever its speed', () => {
  for (let full = 5; full < 200; full *= 1.05) {
    const scales = run(3600, (scale, frame) => 2 + full * scale ** 2 * (1 + Math.sin(frame) / 10));
    expect(changes(scales.slice(600))).toBeLessThanOrEqual(1);
  }
});

test('a few seconds in a fast scene do not raise a resolution that the next scene cannot hold', () => {
  const isCheap = (frame) => frame % 480 >= 300;
  const scales = run(3600, (scale, frame) => (isCheap(frame) ? 8 : 22) * scale ** 2);
  expect(new Set(scales.slice(60))).toEqual(new Set([0.75]));
});

test('a step up that keeps failing is tried more and more rarely', () => {
  const scales = run(36_000, (scale) => (scale > 0.75 ? 16 : 4));
  expect(changes(scales.slice(18_000))).toBeLessThanOrEqual(8);
});

/** The scale that a machine settles at, where a frame costs `fixed` whatever its size. */
function settle(fixed, full, governor = createGovernor()) {
  for (let frame = 0; frame < 2000; frame++) {
    const pixels = full * governor.scale ** 2;
    governor.record(fixed + pixels, pixels);
  }
  return governor.scale;
}

test('work that fewer pixels would not save does not coarsen the picture', () => {
  expect(settle(20, 4)).toBe(1);
  expect(settle(14, 16)).toBe(0.625);
});

test('a machine with much fixed work comes back to the resolution that it can hold', () => {
  const governor = createGovernor();
  expect(settle(0, 300, governor)).toBe(0.25);
  expect(settle(6, 9, governor)).toBe(0.75);
});

test('a busy second changes nothing, but two seconds a little over the budget do', () => {
  expect(new Set(run(300, (_, frame) => (frame < 60 ? 13 : 9)))).toEqual(new Set([1]));
  expect(run(120, (scale) => 13 * scale ** 2).at(-1)).toBe(0.875);
});

test('from three quarters, where a drop shows, a slow moment changes nothing, but a slow scene does', () => {
  const hardFor = (frames) =>
    run(400, (scale, frame) => (frame >= 180 && frame < 180 + frames ? 36 : 22) * scale ** 2);
  expect(Math.min(...hardFor(81))).toBe(0.75);
  expect(Math.min(...hardFor(108))).toBe(0.625);
});
