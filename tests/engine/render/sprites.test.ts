// Faults of sprites that other raycasters have shipped.
import { expect, test } from 'vitest';
import { createRenderer, createTexture, createTile } from '../../../src/engine/index.ts';
import {
  agreement,
  keep,
  paint,
  plain,
  RED,
  room,
  rowsOf,
  runsOf,
  shoot,
  sketch,
  WHITE,
  YELLOW,
} from './worlds.ts';

const textures = {
  yellow: plain(255, 255, 0),
  white: plain(255, 255, 255),
  wide: createTexture(paint(4, 1, () => [255, 255, 0, 255])),
};
const field = sketch(room(9, 9), {}, { textures });

test('sprites stay where they are after a thousand turns', async () => {
  const sprites = [{ x: 4, y: 3.7, texture: 'yellow' }];
  const [before, after] = await Promise.all(
    [0.1, 0.1 + 2000 * Math.PI].map((angle) =>
      shoot(field, { x: 1.2, y: 3.1, angle }, { sprites }),
    ),
  );
  expect(before.colors()).toContain(YELLOW);
  expect(agreement(before.pixels, after.pixels)).toBe(1);
});

test('a wide sprite shows although its centre is off the screen or behind a corner', async () => {
  const off = await shoot(field, { x: 1, y: 4 }, { sprites: [{ x: 3, y: 7, texture: 'wide' }] });
  expect(runsOf(off.row(50)).at(-1)).toEqual({ color: YELLOW, start: 120, length: 40 });
  const corner = sketch(['.....', '.....', '..#..', '.....', '.....'], {}, { textures });
  const behind = await shoot(
    corner,
    { x: 0.5, y: 2.5 },
    { sprites: [{ x: 4.5, y: 2.5, texture: 'wide' }] },
  );
  expect(runsOf(behind.row(50)).map(({ color }) => color)).toEqual([RED, YELLOW, RED, YELLOW, RED]);
});

test('sprites are drawn from far to near in any order, and at equal depths the later wins', async () => {
  const far = { x: 5, y: 4, texture: 'yellow' };
  const near = { x: 3, y: 4, texture: 'white', scale: 0.7 };
  for (const sprites of [
    [far, near],
    [near, far],
  ]) {
    expect((await shoot(field, { x: 1, y: 4 }, { sprites })).at(80, 52)).toBe(WHITE);
  }
  for (let angle = -0.3; angle < 0.3; angle += 0.07) {
    const frame = await shoot(
      field,
      { x: 1, y: 4, angle },
      { sprites: [far, { ...far, texture: 'white' }] },
    );
    expect(frame.colors()).not.toContain(YELLOW);
  }
});

test.each([
  ['a low wall', ['.L...'], 0],
  ['the edge of a pit', ['..ppp'], -0.75],
])('%s cuts a sprite off exactly where it covers it', async (_, rows, z) => {
  const level = sketch(rows, { L: { floor: 0.4 }, p: { floor: -0.75 } }, { textures });
  const size = { width: 200, height: 200 };
  const frame = await shoot(
    level,
    { x: 0.5, y: 0.5 },
    { sprites: [{ x: 3.5, y: 0.5, z, texture: 'yellow' }] },
    size,
  );
  const edge = z === 0 ? 0.4 : 0;
  const shown = rowsOf(frame, 100, YELLOW);
  expect(shown[0]).toBe(Math.round(100 + (100 * (0.5 - z - 1)) / 3));
  expect(shown.at(-1) + 1).toBe(Math.round(100 + (100 * (0.5 - edge)) / 1.5));
});

test('a sprite shows between the bars before it, and hides the bars behind it', async () => {
  const bars = (color) => createTexture(paint(4, 1, (x) => [...color, x % 2 ? 255 : 0]));
  const level = sketch(
    ['.a.b.'],
    { a: { pane: { texture: 'near', axis: 'y' } }, b: { pane: { texture: 'far', axis: 'y' } } },
    {
      textures: { ...textures, near: bars([255, 255, 255]), far: bars([9, 9, 9]) },
    },
  );
  const frame = await shoot(
    level,
    { x: 0.5, y: 0.5 },
    { sprites: [{ x: 2.5, y: 0.5, texture: 'yellow' }] },
  );
  expect(runsOf(frame.row(50).slice(60, 100)).map(({ color }) => color)).toEqual([WHITE, YELLOW]);
});

test('black is the key of an image with no transparent pixel, and only of such an image', async () => {
  const image = (alpha) =>
    createTexture(paint(2, 1, (x) => (x ? [9, 9, 9, alpha] : [0, 0, 0, 255])));
  const level = sketch(room(4, 1), {}, { textures: { keyed: image(255), masked: image(0) } });
  const leftHalf = async (texture) =>
    (await shoot(level, { x: 0.5, y: 0.5 }, { sprites: [{ x: 2, y: 0.5, texture }] })).at(70, 50);
  expect([await leftHalf('keyed'), await leftHalf('masked')]).toEqual([RED, 0]);
});

test('a texture that is loaded for sprites still plays on a pane that gets it later', async () => {
  const blinking = createTexture([textures.yellow.images[0], textures.white.images[0]], { fps: 1 });
  const level = sketch(['...'], {}, { textures: { blinking } });
  const renderer = await createRenderer({ width: 16, height: 10, workers: 0, lighting: false });
  await renderer.setLevel(level);
  const pane = { texture: 'blinking', axis: 'y' };
  level.cells[1] = level.tiles.push(createTile({ ...level.tiles[0], pane })) - 1;
  renderer.refresh({ x: 1, y: 0, width: 1, height: 1 });
  const colors = [];
  for (const seconds of [0, 1, 2]) {
    const camera = { x: 0.5, y: 0.5, angle: 0, fov: 1 };
    colors.push(keep(await renderer.render(camera, { seconds })).at(8, 5));
  }
  await renderer.dispose();
  expect(colors).toEqual([YELLOW, WHITE, YELLOW]);
});
