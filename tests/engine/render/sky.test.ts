import { expect, test } from 'vitest';
import { createTexture } from '../../../src/engine/index.ts';
import { paint, room, runsOf, shoot, sketch, YELLOW } from './worlds.ts';

/** An open field under a blue sky, with a low sun in the middle of the texture. */
function field(width, height) {
  const isSun = (x, y) => Math.hypot(x + 0.5 - width / 2, y + 0.5 - 0.8 * height) < height / 12;
  const sky = createTexture(
    paint(width, height, (x, y) => (isSun(x, y) ? [255, 255, 0, 255] : [0, 0, 255, 255])),
  );
  return sketch(room(60, 60), { '.': { sky: true } }, { sky: 'sky', textures: { sky } });
}

test.each([
  [1024, 256, 1],
  [4096, 256, 1],
  [256, 128, 3],
  [128, 128, 5],
])('a sky of %i×%i goes round the horizon %i times', async (width, height, repeats) => {
  const level = field(width, height);
  const horizon = [];
  for (let eighth = 0; eighth < 8; eighth++) {
    const camera = { x: 30, y: 30, angle: ((eighth + 0.5) * Math.PI) / 4, fov: Math.PI / 4 };
    horizon.push(...(await shoot(level, camera, {}, { width: 100, height: 100 })).row(20));
  }
  expect(runsOf(horizon).filter(({ color }) => color === YELLOW)).toHaveLength(repeats);
});

test.each([
  [256, 128],
  [128, 128],
])('the sun of a %i×%i sky is about round', async (width, height) => {
  const camera = { x: 30, y: 30, angle: Math.PI, fov: 1 };
  const frame = await shoot(field(width, height), camera, {}, { width: 300, height: 300 });
  const count = (colors) => colors.filter((color) => color === YELLOW).length;
  const ratio = count(frame.row(84)) / count(frame.column(150));
  expect(ratio).toBeGreaterThan(0.8);
  expect(ratio).toBeLessThan(1.25);
});
