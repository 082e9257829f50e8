import { expect, test } from 'vitest';
import { atan2, cos, sin, wrapAngle } from '../../../src/engine/math/index.ts';

test('sin, cos and atan2 are within 1e-12 of the true values, all round', () => {
  let worst = 0;
  for (let angle = -20; angle < 20; angle += 0.003) {
    const [y, x] = [Math.sin(angle), Math.cos(angle)];
    const errors = [sin(angle) - y, cos(angle) - x, atan2(y * 7, x * 7) - Math.atan2(y, x)];
    worst = Math.max(worst, ...errors.map(Math.abs));
  }
  expect(worst).toBeLessThan(1e-12);
});

test('sin and cos are exact on the axes, in any turn', () => {
  const axes = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ];
  for (let quarters = -12; quarters <= 12; quarters++) {
    const angle = (quarters * Math.PI) / 2;
    expect([cos(angle), sin(angle)]).toEqual(axes[quarters & 3]);
  }
});

test('the axes have their own angles, and the zero vector has angle 0', () => {
  expect([atan2(0, 0), atan2(0, 2), atan2(0, -2)]).toEqual([0, 0, Math.PI]);
  expect(atan2(-3, 0)).toBeCloseTo(-Math.PI / 2, 12);
});

test('a thousand turns wrap to the same direction', () => {
  expect(wrapAngle(2000 * Math.PI + 1)).toBeCloseTo(1, 9);
});
