import { expect, test } from 'vitest';
import { createButtons } from '../../../src/engine/browser/buttons.ts';
import { readStick } from '../../../src/engine/browser/gamepad.ts';
import { isSpike } from '../../../src/engine/browser/mouse.ts';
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

test('a sudden jump of the mouse is dropped, and a flick that builds up is kept', () => {
  expect(isSpike(400, 5)).toBe(true);
  expect(isSpike(5000, 1000)).toBe(true);
  expect(isSpike(400, 150)).toBe(false);
  expect(isSpike(60, 0)).toBe(false);
});

test('a sound comes from its side, and fades with distance', () => {
  const facingEast = { x: 5, y: 5, angle: 0 };
  expect(placeSound(facingEast, 5, 9).pan).toBeGreaterThan(0.5);
  expect(placeSound({ ...facingEast, angle: Math.PI }, 5, 9).pan).toBeLessThan(-0.5);
  expect(placeSound(facingEast, 5, 5)).toEqual({ gain: 1, pan: 0 });
  expect(placeSound(facingEast, 15, 5).gain).toBeLessThan(placeSound(facingEast, 9, 5).gain);
  expect(placeSound(facingEast, 50, 5).gain).toBe(0);
});
