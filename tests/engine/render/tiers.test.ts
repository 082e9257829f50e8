import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createRenderer } from '../../../src/engine/index.ts';
import { castTestFrame } from '../../../src/engine/render/draw/test-frame.ts';
import { compileWasm } from '../../../src/engine/render/draw/wasm.ts';
import { randomWorld } from './worlds.ts';

const TIERS = [
  ...[0, 1, 2, 3, 7].map((workers) => ({ backend: 'wasm', workers })),
  ...[0, 2].map((workers) => ({ backend: 'ts', workers })),
];
let renderers;

beforeAll(async () => {
  renderers = await Promise.all(
    TIERS.map((tier) => createRenderer({ width: 8, height: 8, ...tier })),
  );
});
afterAll(() => Promise.all(renderers.map((renderer) => renderer.dispose())));

test('a tier that is named is the one that runs', () => {
  expect(renderers.map(({ info }) => info)).toMatchObject(TIERS);
});

test('every tier gives the same opaque bytes, for any level, scene, camera and size', async () => {
  const property = fc.asyncProperty(
    fc.nat(),
    fc.integer({ min: 1, max: 330 }),
    fc.integer({ min: 1, max: 210 }),
    async (seed, width, height) => {
      const world = randomWorld(seed);
      for (const renderer of renderers) {
        renderer.resize(width, height);
        await renderer.setLevel(world.level);
      }
      for (const camera of [world.standingCamera(), world.standingCamera(), world.anyCamera()]) {
        const scene = world.scene();
        const frames = await Promise.all(
          renderers.map((renderer) => renderer.render(camera, scene)),
        );
        const [first] = frames;
        expect(first.pixels.every((byte, at) => at % 4 < 3 || byte === 255)).toBe(true);
        expect(frames.map(({ pixels }) => Buffer.compare(pixels, first.pixels))).toEqual(
          TIERS.map(() => 0),
        );
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60, endOnFailure: true });
});

test.each([1, 3, 5, 13, 31, 64, 203])(
  'at a width of %i, no band writes in one that another thread has finished',
  async (width) => {
    const module = await compileWasm('unshared');
    for (let seed = 0; seed < 8; seed++) {
      const world = randomWorld(seed);
      const size = { width, height: 200, mipmaps: true };
      const camera = { ...world.standingCamera(), fov: width / 200 };
      const { kernels, draw } = await castTestFrame(module, world.level, camera, size);
      const bands = [];
      const frame = draw({
        setUpSlabs: kernels.wasm.setUpSlabs,
        drawFlats: (...band) => bands.push(band),
        drawWalls() {},
        drawSprites() {},
      });
      for (const band of bands.sort(([, above], [, below]) => below - above)) {
        for (const name of ['drawFlats', 'drawWalls', 'drawSprites']) kernels.wasm[name](...band);
      }
      expect(frame.slice()).toEqual(draw(kernels.ts));
    }
  },
);
