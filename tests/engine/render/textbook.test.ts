import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { CLASSIC_TEXT } from '../../../src/bench/classic.ts';
import { SCENES } from '../../../src/bench/scenes.ts';
import { createRenderer } from '../../../src/engine/index.ts';
import { loadLevel } from '../../../src/formats/index.ts';
import { createTextbook, readScene } from '../../baseline/textbook.ts';
import { agreement, dice, paint } from './worlds.ts';

async function leastAgreement({ level, textbook }, cameras, size) {
  const renderer = await createRenderer({ ...size, workers: 0, lighting: false });
  await renderer.setLevel(level);
  const draw = createTextbook(textbook, { ...size, lighting: false });
  const shares = [];
  for (const camera of cameras)
    shares.push(agreement((await renderer.render(camera)).pixels, draw(camera)));
  await renderer.dispose();
  return Math.min(...shares);
}

test("unlit, the classic scene's frames are the textbook's", async () => {
  const classic = await SCENES.classic.load();
  expect(
    await leastAgreement(classic, classic.cameras, { width: 480, height: 270 }),
  ).toBeGreaterThan(0.99);
  expect(
    await leastAgreement(classic, classic.cameras.slice(0, 2), { width: 1920, height: 1080 }),
  ).toBeGreaterThan(0.99);
});

test.each([
  [321, 203, 40],
  [200, 333, 75],
  [517, 128, 120],
])('so are frames of odd textures at %i×%i and %i°', async (width, height, degrees) => {
  const { whole } = dice(width);
  const sizes = {
    north: [37, 91],
    south: [100, 7],
    west: [1, 1],
    east: [255, 300],
    floor: [32, 8],
    ceiling: [128, 128],
    urn: [370, 690],
  };
  const images = Object.fromEntries(
    Object.entries(sizes).map(([name, size]) => {
      const alpha = () => (name === 'urn' ? 255 * whole(0, 1) : 255);
      return [
        `${name}.png`,
        paint(...size, () => [whole(0, 255), whole(0, 255), whole(0, 255), alpha()]),
      ];
    }),
  );
  const files = new Map(
    Object.entries(images).map(([name, image]) => [name, encode({ ...image, data: image.pixels })]),
  );
  const level = await loadLevel('odd.cub', files.set('odd.cub', Buffer.from(CLASSIC_TEXT)));
  const cameras = (await SCENES.classic.load()).cameras
    .slice(0, 12)
    .map((camera) => ({ ...camera, fov: (degrees * Math.PI) / 180 }));
  const textbook = readScene(CLASSIC_TEXT, (name) => images[name]);
  expect(await leastAgreement({ level, textbook }, cameras, { width, height })).toBeGreaterThan(
    0.97,
  );
});

test("lit, the classic scene dims with distance and by facing as the textbook's does", async () => {
  const { level, cameras, textbook } = await SCENES.classic.load();
  const size = { width: 480, height: 270 };
  const renderer = await createRenderer({ ...size, workers: 0, mipmaps: false });
  await renderer.setLevel(level);
  const draw = createTextbook(textbook, size);
  for (const camera of cameras.slice(0, 6)) {
    expect(agreement((await renderer.render(camera)).pixels, draw(camera), 5)).toBeGreaterThan(
      0.97,
    );
  }
  await renderer.dispose();
});
