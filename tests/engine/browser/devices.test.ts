import { expect, test } from 'vitest';
import { createButtons } from '../../../src/engine/browser/buttons.ts';
import { readStick } from '../../../src/engine/browser/gamepad.ts';
import { createSpikeFilter } from '../../../src/engine/browser/mouse.ts';
import { createAxisMapper } from '../../../src/engine/browser/raw-axes.ts';
import { placeSound } from '../../../src/engine/browser/speakers.ts';

test('a tap between two ticks counts for exactly one', () => {
  const buttons = createButtons();
  buttons.set('KeyE', true);
  buttons.set('KeyE', false);
  expect(buttons.isDown(['Space', 'KeyE'])).toBe(true);
  buttons.settle();
  expect(buttons.isDown(['Space', 'KeyE'])).toBe(false);
});

test('a held button is pressed once', () => {
  const buttons = createButtons();
  buttons.set('KeyE', true);
  buttons.settle();
  buttons.set('KeyE', true);
  expect([buttons.isDown(['KeyE']), buttons.wasPressed(['KeyE'])]).toEqual([true, false]);
});

test('a resting stick does nothing, and one in a corner is no more than fully pushed', () => {
  const stick = { x: 1, y: 1 };
  readStick(stick, 0.1, 0.12);
  expect(stick).toEqual({ x: 0, y: 0 });
  readStick(stick, 1, -1);
  expect(Math.hypot(stick.x, stick.y)).toBeCloseTo(1);
});

/** The pixels that count of some sideways movements of a mouse. */
function movedBy(movements, gapMs = 16) {
  const moved = { x: 0, y: 0 };
  const add = createSpikeFilter(moved);
  for (const [index, x] of movements.entries()) add(x, 0, 1000 + index * gapMs);
  return moved.x;
}

test.each([
  [[20, 210, 250, 250, 250, 150, 20], 1150],
  [[300, 350, 300], 950],
  [[-100, -700, -900, -700, -100], -2500],
  [[5, 150, 400], 555],
  [[250, 300, -280, -300], -30],
])('a flick of %j counts whole', (movements, sum) => {
  expect(movedBy(movements)).toBe(sum);
});

test.each([
  [[5, 400, 5], 10],
  [[900], 0],
  [[100, -700, 100], 200],
  [[600, -600], 0],
  [[5000, 5000], 0],
])('the lone jump in %j is dropped', (movements, sum) => {
  expect(movedBy(movements)).toBe(sum);
});

test('two jumps that are seconds apart are not a flick', () => {
  expect(movedBy([900, 900], 2000)).toBe(0);
});

test('triggers and hats of a gamepad with no standard mapping are not taken for sticks', () => {
  const map = createAxisMapper();
  expect(map([0, 0, -1, 0, 0, -1, 1.29], 0)).toEqual([0, 0, 0, 0]);
  for (const [time, trigger] of [-0.5, 0, 1, 0.1, -1].entries()) {
    const raw = [0.1, -1, trigger, 0.5, -0.6, -1, 1.29];
    expect(map(raw, 50 * time)).toEqual([0.1, -1, 0.5, -0.6]);
  }
});

test('a trigger that reports 0 until it is pulled soon stops turning the view, and walking goes on', () => {
  const map = createAxisMapper();
  map([0, 0, 0, 0, 0, 0], 0);
  map([0, -1, -1, 0, 0, 0], 100);
  expect(map([0, -1, -1, 0, 0, 0], 2100)).toEqual([0, -1, 0, 0]);
  expect(map([0, -1, -1, 0.7, 0, 0], 9000)).toEqual([0, -1, 0.7, 0]);
});

test('a stick that was pushed when its gamepad was first seen works once it has rested', () => {
  const map = createAxisMapper();
  expect(map([1, 0, 0, 0], 0)).toEqual([0, 0, 0, 0]);
  for (const time of [100, 500]) map([0, 0, 0, 0], time);
  expect(map([1, 0, 0, 0], 600)).toEqual([1, 0, 0, 0]);
});

test('a sound comes from its side, and fades with distance', () => {
  const facingEast = { x: 5, y: 5, angle: 0 };
  expect(placeSound(facingEast, 5, 9).pan).toBeGreaterThan(0.5);
  expect(placeSound({ ...facingEast, angle: Math.PI }, 5, 9).pan).toBeLessThan(-0.5);
  expect(placeSound(facingEast, 5, 5)).toEqual({ gain: 1, pan: 0 });
  expect(placeSound(facingEast, 15, 5).gain).toBeLessThan(placeSound(facingEast, 9, 5).gain);
  expect(placeSound(facingEast, 50, 5).gain).toBe(0);
});
