// Faults of the picture that other raycasters have shipped.
import { describe, expect, test } from 'vitest';
import { createRenderer, createTexture, createThing } from '../../../src/engine/index.ts';
import {
  agreement,
  BLUE,
  GREEN,
  keep,
  paint,
  plain,
  RED,
  randomWorld,
  room,
  rowsOf,
  runsOf,
  shoot,
  sketch,
  WHITE,
  YELLOW,
} from './worlds.ts';

const stripes = createTexture(paint(2, 1, (x) => (x ? [255, 0, 0, 255] : [255, 255, 255, 255])));
/** Each texel says where it is. */
const numbered = (side, blue = 200) =>
  createTexture(paint(side, side, (x, y) => [x + 1, y + 1, blue, 255]));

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

test.each([1, Math.PI / 2, 1.35, 2])(
  "a floor's last pixel before a wall is never the texel beyond it, at a fov of %f",
  async (fov) => {
    const quarters = createTexture(paint(64, 64, (x, y) => [x >> 5, y >> 5, 200, 255]));
    const textures = { floor: quarters, ceiling: quarters };
    for (const [turns, rows, shift, leftHalf] of [
      [0, room(9, 1), 8, 0],
      [1, room(1, 9), 16, 1],
      [2, room(9, 1), 8, 1],
      [3, room(1, 9), 16, 0],
    ]) {
      const camera = {
        x: rows[0].length / 2,
        y: rows.length / 2,
        angle: (turns * Math.PI) / 2,
        fov,
      };
      const frame = await shoot(
        sketch(rows, {}, { textures }),
        camera,
        {},
        { width: 500, height: 340 },
      );
      const strays = frame
        .column(0)
        .flatMap((_, y) =>
          frame
            .row(y)
            .filter(
              (color, x) =>
                color !== RED && ((color >> shift) & 1) !== (x < 250 ? leftHalf : 1 - leftHalf),
            ),
        );
      expect(strays).toEqual([]);
    }
  },
);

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
      await renderer.render({ x: 0.5, y: 0.5, angle: 0, fov: 1 });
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

test('a switch that is thrown shows its texture at the right moment, from the first frame', async () => {
  const blinking = createTexture(
    [paint(1, 1, () => [255, 255, 0, 255]), paint(1, 1, () => [255, 255, 255, 255])],
    { fps: 1 },
  );
  const lever = { solid: true, switch: { target: 'lamp', texture: 'blinking' } };
  const level = sketch(['..S'], { S: lever }, { textures: { blinking } });
  const colorAt = async (seconds) =>
    (await shoot(level, { x: 0.5, y: 0.5 }, { seconds, switches: [{ x: 2, y: 0 }] })).at(80, 50);
  expect([await colorAt(0.5), await colorAt(1.5)]).toEqual([YELLOW, WHITE]);
});
