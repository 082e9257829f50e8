// Near floors are drawn a texel at a time, and must look as if each pixel had been worked out.
import { expect, test } from 'vitest';
import { createLight, createTexture } from '../../../src/engine/index.ts';
import { dice, paint, room, shoot, sketch } from './worlds.ts';

const FIELD = room(12, 12);
const square = (side, color) => createTexture(paint(side, side, color));

test.each(['wasm', 'ts'])(
  'in %s, a floor pixel shows a texel that lies within a sixteenth of a pixel of its centre',
  async (backend) => {
    const { between } = dice(3);
    for (let trial = 0; trial < 48; trial++) {
      const side = [2, 7, 64, 200][trial % 4];
      const width = [97, 1921, 7680][trial % 3];
      const angle = trial < 16 ? ((trial >> 1) * Math.PI) / 4 : between(0, 7);
      const camera = { x: between(5, 7), y: between(5, 7), z: between(0.01, 0.5), angle, fov: 1.4 };
      const level = sketch(
        FIELD,
        {},
        { textures: { floor: square(side, (u, v) => [u, v, 0, 255]) } },
      );
      const focal = width / 2 / Math.tan(0.7);
      // Pitch brings the floor's near rows into a frame that is only a few rows high.
      const drop = camera.z * focal * between(0.5, 3);
      const pitch = -Math.atan(drop / focal);
      const { pixels } = await shoot(
        level,
        { ...camera, pitch },
        {},
        { width, height: 3, backend },
      );
      const [cos, sin, depth] = [Math.cos(angle), Math.sin(angle), (camera.z * focal) / drop];
      const texel = (cells) => Math.floor((cells - Math.floor(cells)) * side);
      const shows = (column, nudge) => {
        const across = (column + 0.5 + nudge - width / 2) / focal;
        const at = 4 * (width + column);
        const u = texel(camera.x + depth * (cos - across * sin));
        const v = texel(camera.y + depth * (sin + across * cos));
        return [pixels[at] === u, pixels[at + 1] === v];
      };
      // A step is whole 2^-18ths of a texel, so a long row falls behind by up to one for each pixel.
      const behind = width / 2 ** 18 / ((depth / focal) * side);
      const wrong = Array.from({ length: width }, (_, column) => column).filter((column) =>
        [Math.abs(sin), Math.abs(cos)].some((rate, axis) => {
          const slack = 1 / 16 + behind / rate;
          return rate > 0.01 && ![-slack, 0, slack].some((nudge) => shows(column, nudge)[axis]);
        }),
      );
      expect(wrong, `trial ${trial}`).toEqual([]);
    }
  },
);

test.each([1, 4, 64])('a floor of %i texels a side is lit as one of many more is', async (side) => {
  const [coarse, fine] = await Promise.all(
    [side, 2048].map((texels) => {
      const level = sketch(
        FIELD,
        {},
        {
          ambient: 0,
          textures: { floor: square(texels, () => [255, 255, 255, 255]) },
          lights: [3, 5, 7].map((y) => createLight({ x: y - 1, y, radius: 2.5 })),
        },
      );
      const size = { width: 640, height: 360, lighting: true, mipmaps: false };
      return shoot(level, { x: 0.5, y: 3.5, angle: 0.3 }, {}, size);
    }),
  );
  const worst = coarse.pixels.reduce(
    (most, byte, at) => Math.max(most, Math.abs(byte - fine.pixels[at])),
    0,
  );
  expect(worst).toBeLessThanOrEqual(12);
});
