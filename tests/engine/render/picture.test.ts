// Faults of the picture that other raycasters have shipped.
import { describe, expect, test } from 'vitest';
import { createRenderer, createTexture, createThing } from '../../../src/engine/index.ts';
import { agreement, keep, paint, plain, randomWorld, shoot, sketch } from './worlds.ts';

const [RED, GREEN, BLUE, YELLOW, WHITE] = [0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xffffff];
const room = (width, height) => Array.from({ length: height }, () => '.'.repeat(width));
const stripes = createTexture(paint(2, 1, (x) => (x ? [255, 0, 0, 255] : [255, 255, 255, 255])));
/** Each texel says where it is. */
const numbered = (side, blue = 200) =>
  createTexture(paint(side, side, (x, y) => [x + 1, y + 1, blue, 255]));
const runsOf = (colors) =>
  colors.reduce((runs, color, at) => {
    if (color === colors[at - 1]) runs.at(-1).length++;
    else runs.push({ color, start: at, length: 1 });
    return runs;
  }, []);
const rowsOf = (frame, x, color) =>
  frame.column(x).flatMap((each, y) => (each === color ? [y] : []));

describe('walls', () => {
  test.each([40, 60, 90, 120])(
    'a long wall is straight and evenly textured at %i°',
    async (degrees) => {
      const level = sketch(room(5, 41), {}, { textures: { wall: stripes } });
      const frame = await shoot(
        level,
        { x: 1, y: 20.3, fov: (degrees * Math.PI) / 180 },
        {},
        { width: 400, height: 300 },
      );
      expect(new Set(frame.row(0).map((_, x) => rowsOf(frame, x, BLUE).length)).size).toBe(1);
      const widths = runsOf(frame.row(150))
        .slice(1, -1)
        .map(({ length }) => length);
      expect(Math.max(...widths) - Math.min(...widths)).toBeLessThanOrEqual(1);
    },
  );

  test.each([
    ['west', 0],
    ['north', 1],
    ['east', 2],
    ['south', 3],
  ])('the %s face has its own texture, which reads from left to right', async (face, quarters) => {
    const walls = { north: 'wall', south: 'wall', east: 'wall', west: 'wall', [face]: 'numbered' };
    const level = sketch(
      ['###', '#.#', '###'],
      { '#': { solid: true, walls } },
      { textures: { numbered: numbered(4) } },
    );
    const frame = await shoot(level, { x: 1.5, y: 1.5, angle: (quarters * Math.PI) / 2 });
    expect(runsOf(frame.row(50)).map(({ color }) => color >> 16)).toEqual([1, 2, 3, 4]);
  });

  test('no column is missing along an axis or a diagonal, from whole and half coordinates', async () => {
    const level = sketch(
      [
        '########',
        '#.....##',
        '#....#.#',
        '#...#..#',
        '#..#...#',
        '#.#....#',
        '##.....#',
        '########',
      ],
      {},
      {
        things: [
          createThing({ x: 5.5, y: 5.5, texture: 'hidden' }),
          createThing({ x: 4.6, y: 4.6, texture: 'hidden' }),
        ],
        textures: { hidden: plain(255, 255, 0) },
      },
    );
    const renderer = await createRenderer({ width: 101, height: 41, workers: 0, lighting: false });
    await renderer.setLevel(level);
    for (const [x, y] of [
      [2, 2],
      [2.5, 2.5],
      [2, 2.5],
      [1.5, 3],
    ]) {
      for (let eighths = 0; eighths < 8; eighths++) {
        const frame = keep(
          await renderer.render({ x, y, angle: (eighths * Math.PI) / 4, fov: Math.PI / 2 }),
        );
        expect(new Set(frame.row(20))).toEqual(new Set([RED]));
        expect([RED, GREEN, BLUE]).toEqual(expect.arrayContaining([...frame.colors()]));
        const heights = frame.row(0).map((_, column) => rowsOf(frame, column, RED).length);
        for (let column = 1; column < 100; column++) {
          expect(heights[column]).toBeGreaterThanOrEqual(
            Math.min(heights[column - 1], heights[column + 1]) - 2,
          );
        }
      }
    }
    await renderer.dispose();
  });

  test("a wall's texture moves steadily as one walks along it", async () => {
    const renderer = await createRenderer({ width: 200, height: 20, workers: 0, lighting: false });
    await renderer.setLevel(sketch(room(2, 9), {}, { textures: { wall: stripes } }));
    for (let step = 0; step < 100; step++) {
      const y = 4.1003 + step / 500;
      const frame = keep(await renderer.render({ x: 1, y, angle: 0, fov: Math.PI / 2 }));
      expect(runsOf(frame.row(10))[2].start).toBe(Math.round(100 + (4 - y) * 100));
    }
    await renderer.dispose();
  });

  test.each([1.5, 2, 3.37, 5])(
    'the edges of a wall and a sprite %d cells away keep their colours',
    async (depth) => {
      const level = sketch(
        ['.'.repeat(6)],
        { '.': { walls: { north: 'wall', south: 'wall', east: 'wall', west: 'far' } } },
        { textures: { far: numbered(5), sprite: numbered(5, 100) } },
      );
      for (const [sprites, blue] of [
        [[], 200],
        [[{ x: 5.99, y: 0.5, texture: 'sprite', scale: 0.9 }], 100],
      ]) {
        const frame = await shoot(
          level,
          { x: 6 - depth, y: 0.5 },
          { sprites },
          { width: 200, height: 201 },
        );
        const own = (colors) => runsOf(colors.filter((color) => (color & 255) === blue));
        expect(own(frame.row(100)).map(({ color }) => color >> 16)).toEqual([1, 2, 3, 4, 5]);
        expect(own(frame.column(100)).map(({ color }) => (color >> 8) & 255)).toEqual([
          1, 2, 3, 4, 5,
        ]);
      }
    },
  );

  test('textures tile upward at their own scale, and the largest size can be drawn', async () => {
    const tall = createTexture(
      paint(1, 2, (_, y) => [255, 255 * y, 0, 255]),
      { height: 0.5 },
    );
    const wide = createTexture(
      paint(4096, 2, (x) => [255, 255, x < 2048 ? 255 : 0, 255]),
      { width: 64 },
    );
    const level = sketch(
      room(4, 1),
      { '.': { ceiling: 2 } },
      { textures: { wall: tall, floor: wide } },
    );
    const frames = await Promise.all(
      ['wasm', 'ts'].map((backend) =>
        shoot(level, { x: 0.5, y: 0.5, angle: 0.01 }, {}, { backend, width: 800, height: 500 }),
      ),
    );
    expect(runsOf(frames[0].column(400)).map(({ color }) => color)).toEqual([
      BLUE,
      ...Array(4).fill([RED, YELLOW]).flat(),
      WHITE,
    ]);
    expect(agreement(frames[0].pixels, frames[1].pixels)).toBe(1);
  });
});

describe('any camera', () => {
  test('every pixel is drawn anew, whatever the frame held before', async () => {
    const marker = plain(1, 2, 3);
    const renderer = await createRenderer({ width: 67, height: 45, workers: 0, lighting: false });
    const marked = sketch(
      ['.'],
      {},
      { textures: { wall: marker, floor: marker, ceiling: marker } },
    );
    for (let seed = 0; seed < 40; seed++) {
      await renderer.setLevel(marked);
      for (const _ of 'twice') await renderer.render({ x: 0.5, y: 0.5, angle: 0, fov: 1 });
      const world = randomWorld(seed, { sides: [2] });
      await renderer.setLevel(world.level);
      const frame = keep(
        await renderer.render(seed % 2 ? world.anyCamera() : world.standingCamera(), world.scene()),
      );
      expect(frame.colors()).not.toContain(0x010203);
    }
    await renderer.dispose();
  });

  test.each([
    ['0.001 from a wall', { x: 1.999, y: 1.5 }, [RED]],
    ["on a wall's face", { x: 1, y: 1.5, angle: Math.PI }, [RED]],
    ['inside a wall', { x: 0.1, y: 1.5 }, [0, RED, GREEN, BLUE]],
    ['outside the map', { x: -1, y: 1.5 }, [0, RED, GREEN, BLUE]],
    ['facing away from the map', { x: 9, y: 1.5 }, [0]],
    [
      'as far off as a number goes',
      { x: -1e308, y: 1e308, z: 1e308, angle: 1e308, pitch: 1e308 },
      [0],
    ],
  ])('%s gives a frame', async (_, camera, colors) => {
    for (const backend of ['wasm', 'ts']) {
      const frame = await shoot(sketch(['###', '#.#', '###']), camera, {}, { backend });
      expect(frame.colors()).toEqual(new Set(colors));
    }
  });

  test.each(['x', 'y', 'z', 'angle', 'pitch', 'fov'])(
    'NaN for %s is an error that shows it',
    async (field) => {
      await expect(shoot(sketch(['.']), { x: 0.5, y: 0.5, [field]: Number.NaN })).rejects.toThrow(
        /camera.*NaN/,
      );
    },
  );

  test('a field of view in degrees is an error that says so', async () => {
    await expect(shoot(sketch(['.']), { x: 0.5, y: 0.5, fov: 66 })).rejects.toThrow(/radians/);
  });

  test("nonsense among a scene's numbers spoils only its own part", async () => {
    const level = sketch(['..D..'], { D: { door: { texture: 'wall', axis: 'y' } } });
    const camera = { x: 0.5, y: 0.5 };
    const clean = await shoot(level, camera, {}, { lighting: true });
    for (const bad of [Number.NaN, Infinity, -Infinity]) {
      const scene = {
        seconds: bad,
        sprites: ['x', 'y', 'z', 'scale'].map((field) => ({
          x: 1.5,
          y: 0.5,
          texture: 'floor',
          [field]: bad,
        })),
        lights: ['x', 'y'].map((field) => ({
          x: 1,
          y: 0.5,
          z: 0.5,
          color: WHITE,
          radius: 3,
          intensity: 1,
          [field]: bad,
        })),
        lifts: [{ x: 1, y: 0, floor: bad }],
        pushWalls: [{ x: 1, y: 0, offsetX: bad, offsetY: 0 }],
      };
      expect(
        agreement((await shoot(level, camera, scene, { lighting: true })).pixels, clean.pixels),
      ).toBe(1);
    }
  });
});

describe('sprites', () => {
  const textures = {
    yellow: plain(255, 255, 0),
    white: plain(255, 255, 255),
    wide: createTexture(paint(4, 1, () => [255, 255, 0, 255])),
  };
  const field = sketch(room(9, 9), {}, { textures });

  test('they stay where they are after a thousand turns', async () => {
    const sprites = [{ x: 4, y: 3.7, texture: 'yellow' }];
    const [before, after] = await Promise.all(
      [0.1, 0.1 + 2000 * Math.PI].map((angle) =>
        shoot(field, { x: 1.2, y: 3.1, angle }, { sprites }),
      ),
    );
    expect(before.colors()).toContain(YELLOW);
    expect(agreement(before.pixels, after.pixels)).toBe(1);
  });

  test('a wide one shows although its centre is off the screen or behind a corner', async () => {
    const off = await shoot(field, { x: 1, y: 4 }, { sprites: [{ x: 3, y: 7, texture: 'wide' }] });
    expect(runsOf(off.row(50)).at(-1)).toEqual({ color: YELLOW, start: 120, length: 40 });
    const corner = sketch(['.....', '.....', '..#..', '.....', '.....'], {}, { textures });
    const behind = await shoot(
      corner,
      { x: 0.5, y: 2.5 },
      { sprites: [{ x: 4.5, y: 2.5, texture: 'wide' }] },
    );
    expect(runsOf(behind.row(50)).map(({ color }) => color)).toEqual([
      RED,
      YELLOW,
      RED,
      YELLOW,
      RED,
    ]);
  });

  test('they are drawn from far to near in any order, and at equal depths the later wins', async () => {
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
  ])('%s cuts one off exactly where it covers it', async (_, rows, z) => {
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

  test('one shows between the bars before it, and hides the bars behind it', async () => {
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
});

describe('doors and lifts', () => {
  test('nothing shows round a shut door at the end of a long corridor, at 1920×1080', async () => {
    const hall = `#${'.'.repeat(40)}Dyyy#`;
    const level = sketch(
      ['#'.repeat(hall.length), hall, '#'.repeat(hall.length)],
      {
        D: { door: { texture: 'door', jamb: 'wall' } },
        y: { floorTexture: 'behind', ceilingTexture: 'behind' },
      },
      {
        textures: { door: plain(255, 255, 255), behind: plain(255, 255, 0) },
        things: [createThing({ x: 41.6, y: 1.5, texture: 'behind', scale: 3 })],
      },
    );
    const renderer = await createRenderer({
      width: 1920,
      height: 1080,
      workers: 0,
      lighting: false,
    });
    await renderer.setLevel(level);
    for (let step = 0; step < 12; step++) {
      const { pixels } = await renderer.render({
        x: 1.5 + step,
        y: 1.5 - step / 30,
        angle: step / 100,
        fov: 1.35,
      });
      const words = new Uint32Array(pixels.slice().buffer);
      expect([words.includes(0xffffffff), words.includes(0xff00ffff)]).toEqual([true, false]);
    }
    await renderer.dispose();
  });

  test('the walls beside a moving lift or door stand still', async () => {
    const level = sketch(
      ['#####', '..LD.', '#####'],
      { L: { lift: { to: 0.4 }, walls: 'floor' }, D: { door: { texture: 'floor' } } },
      { textures: { wall: numbered(16) } },
    );
    const camera = { x: 0.7, y: 1.4, angle: 0.1 };
    const still = await shoot(level, camera, { doors: [{ x: 3, y: 1, open: 1 }] });
    const moved = await shoot(level, camera, {
      doors: [{ x: 3, y: 1, open: 0.37 }],
      lifts: [{ x: 2, y: 1, floor: 0.23 }],
    });
    const onWalls = Array.from({ length: 100 }, (_, y) =>
      moved.row(y).flatMap((color, x) => ((color & 255) === 200 ? [color === still.at(x, y)] : [])),
    ).flat();
    expect(agreement(still.pixels, moved.pixels)).toBeLessThan(0.99);
    expect(onWalls.filter(Boolean).length / onWalls.length).toBeGreaterThan(0.999);
  });
});
