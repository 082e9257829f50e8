import { expect, onTestFinished, test, vi } from 'vitest';
import { SCENES } from '../../../src/bench/scenes.ts';
import {
  createLight,
  createRenderer,
  createTexture,
  createTile,
  setTile,
} from '../../../src/engine/index.ts';
import { Lighting } from '../../../src/engine/render/light/lighting.ts';
import { LightMap } from '../../../src/engine/render/light/map.ts';
import { agreement, dice, keep, paint, plain, randomWorld, room, shoot, sketch } from './worlds.ts';

const LIT = { lighting: true };
const white = plain(255, 255, 255);
/** A white level in the dark, with no fog. */
const dark = (rows, legend, fields = {}) =>
  sketch(rows, legend, {
    ambient: 0,
    fog: { color: 0, distance: 1, limit: 0 },
    textures: { wall: white, floor: white, ceiling: white },
    ...fields,
  });
const lamp = (x, y, fields) => createLight({ x, y, radius: 8, ...fields });
/** Every colour seen from a place, all round. */
async function seenFrom(level, x, y, scene) {
  const frames = await Promise.all(
    [0, 1, 2, 3].map((quarter) =>
      shoot(level, { x, y, angle: (quarter * Math.PI) / 2 }, scene, LIT),
    ),
  );
  return new Set(frames.flatMap((frame) => [...frame.colors()]));
}

test('a coloured light is smooth across cells, and fades with distance', async () => {
  const level = dark(
    Array(5).fill('.'.repeat(9)),
    {},
    { lights: [lamp(1.5, 2.5, { color: 0xff8000, radius: 6 })] },
  );
  const frame = await shoot(level, { x: 0.5, y: 2.5 }, {}, { ...LIT, width: 800, height: 800 });
  const floor = frame.column(400).slice(430, 600);
  expect(floor.at(-1)).toBeGreaterThan(0xf07000);
  expect(floor[0]).toBeLessThan(0x100000);
  floor.slice(1).forEach((color, at) => {
    expect((color >> 16) - (floor[at] >> 16)).toBeGreaterThanOrEqual(-2);
    expect((color >> 16) - (floor[at] >> 16)).toBeLessThanOrEqual(14);
    expect(Math.abs((color >> 17) - ((color >> 8) & 255))).toBeLessThanOrEqual(3);
    expect(color & 255).toBe(0);
  });
});

const BARRIERS = [
  ['a wall', ['..#..', '..#..'], {}],
  ['a shut door', ['..D..', '..#..'], { D: { door: { texture: 'wall', axis: 'y' } } }],
  ['a push wall', ['..P..', '..#..'], { P: { push: { cells: 1 } } }],
  ['walls that touch at a corner', ['..#..', '...#.'], {}],
];

test.each(BARRIERS)(
  'neither a baked light nor a moving one shines through %s',
  async (_, rows, legend) => {
    const lights = [lamp(1.7, 0.5), lamp(1.9, 1.6, { intensity: 2 })];
    expect(await seenFrom(dark(rows, legend, { lights }), 4.2, 0.6)).toEqual(new Set([0]));
    expect(await seenFrom(dark(rows, legend), 4.2, 0.6, { lights })).toEqual(new Set([0]));
    expect(await seenFrom(dark(rows, legend), 0.5, 0.6, { lights })).toContain(0xffffff);
  },
);

test('a light that meets a shut door at a slant lights neither jamb behind it', async () => {
  const legend = { D: { door: { texture: 'wall', axis: 'y' } } };
  for (const y of [0.2, 2.8]) {
    const level = dark(['...#.', '...D.', '...#.'], legend, { lights: [lamp(0.5, y)] });
    expect(await seenFrom(level, 4.2, 1.5)).toEqual(new Set([0]));
  }
});

test('light comes through a door that opens, through bars, and over a wall that is lower', async () => {
  const legend = {
    D: { door: { texture: 'wall', axis: 'y' } },
    B: { pane: { texture: 'wall' } },
    L: { floor: 0.6 },
  };
  const farWall = async (middle, z, scene) =>
    (
      await shoot(
        dark([`..${middle}..`], legend, { lights: [lamp(0.5, 0.5, { z })] }),
        { x: 3.5, y: 0.5 },
        scene,
        LIT,
      )
    ).at(80, 50);
  const open = await farWall('.', 0.5);
  expect(open).toBeGreaterThan(0);
  expect(await farWall('D', 0.5, { doors: [{ x: 2, y: 0, open: 1 }] })).toBe(open);
  expect([await farWall('B', 0.5), await farWall('L', 0.9), await farWall('L', 0.3)]).toEqual([
    open,
    open,
    0,
  ]);
});

test('sixty-four moving lights all add up', async () => {
  const lights = Array.from({ length: 64 }, () => lamp(1, 0.5, { radius: 32, intensity: 1 / 128 }));
  expect((await shoot(dark(['..']), { x: 0.5, y: 0.5 }, { lights }, LIT)).at(80, 50)).toBe(
    0x7f7f7f,
  );
});

test('a sprite takes the light of where it stands, unless it is fullbright', async () => {
  const level = dark(
    ['.'.repeat(12)],
    {},
    { lights: [lamp(3, 0.5, { color: 0x00ff00, radius: 3 })] },
  );
  const colorOf = async (sprite) =>
    (
      await shoot(
        level,
        { x: 0.5, y: 0.5 },
        { sprites: [{ y: 0.5, texture: 'wall', ...sprite }] },
        LIT,
      )
    ).at(80, 50);
  expect([
    await colorOf({ x: 3 }),
    await colorOf({ x: 8 }),
    await colorOf({ x: 8, fullbright: true }),
  ]).toEqual([0x00ff00, 0, 0xffffff]);
});

test('surfaces take the ambient light, and blend toward the fog with depth', async () => {
  const level = dark(
    ['.'.repeat(9)],
    {},
    { ambient: 0xff0000, fog: { color: 0x0000ff, distance: 8, limit: 1 } },
  );
  const wallFrom = async (x) => (await shoot(level, { x, y: 0.5 }, {}, LIT)).at(80, 50);
  expect([await wallFrom(8.99), await wallFrom(4.99), await wallFrom(0.5)]).toEqual([
    0xff0000, 0x7f007f, 0x0000ff,
  ]);
});

test('a frame depends on its scene and the level as it is now, not on those before', async () => {
  for (let seed = 0; seed < 25; seed++) {
    const { level, scene, standingCamera } = randomWorld(seed, { sides: [2] });
    const { between, pick, whole } = dice(seed);
    const size = { ...LIT, width: 64, height: 48 };
    const renderer = await createRenderer({ ...size, workers: 0 });
    await renderer.setLevel(level);
    for (let edits = 0; edits < 4; edits++) {
      const camera = standingCamera();
      await renderer.render(camera, scene());
      const cell = {
        x: whole(0, level.width - 1),
        y: whole(0, level.height - 1),
        width: 1,
        height: 1,
      };
      setTile(level, cell.x, cell.y, createTile({ ...pick(level.tiles), floor: pick([0, 0.6]) }));
      pick([
        () => level.lights.splice(0, 1),
        () => level.lights.splice(whole(0, 2), 0, lamp(between(0, 5), between(0, 5))),
        () => Object.assign(level.lights[0] ?? {}, { x: between(0, 5) }),
        () => Object.assign(level, { ambient: whole(0, 0xffffff) }),
        () => level.textures.set('a', plain(whole(0, 255), 9, 9)),
      ])();
      renderer.refresh(pick([cell, undefined]));
      const now = scene();
      const fresh = await shoot(level, camera, now, size);
      expect(agreement((await renderer.render(camera, now)).pixels, fresh.pixels)).toBe(1);
    }
    await renderer.dispose();
  }
});

test('light that has changed is right wherever a narrow view turns to afterwards', async () => {
  for (let seed = 0; seed < 12; seed++) {
    const { between, pick, whole } = dice(seed);
    const level = sketch(Array.from({ length: 24 }, () => '.'.repeat(24)));
    const [floor] = level.tiles;
    const others = [
      { solid: true },
      { floor: 0.7 },
      { prisms: [{ bottom: 0.3, top: 0.6 }] },
      { door: { axis: 'x', texture: floor.floorTexture } },
    ];
    const change = () => {
      const cell = { x: whole(0, 23), y: whole(0, 23), width: 1, height: 1 };
      setTile(level, cell.x, cell.y, createTile({ ...floor, ...pick(others) }));
      return cell;
    };
    level.ambient = 0x202020;
    for (let count = 0; count < 3; count++) {
      level.lights.push({ ...lamp(between(0, 24), between(0, 24)), radius: 16 });
    }
    for (let count = 0; count < 60; count++) change();
    const size = { ...LIT, width: 48, height: 96 };
    const renderer = await createRenderer({ ...size, workers: 0 });
    await renderer.setLevel(level);
    for (let frame = 0; frame < 8; frame++) {
      if (frame % 4 === 0) for (let count = 0; count < 6; count++) renderer.refresh(change());
      const camera = {
        x: between(0, 24),
        y: between(0, 24),
        z: 0.9,
        angle: between(0, 7),
        fov: 0.6,
      };
      const fresh = await shoot(level, camera, {}, size);
      expect(agreement((await renderer.render(camera)).pixels, fresh.pixels)).toBe(1);
    }
    await renderer.dispose();
  }
});

test('refresh with no area finds every changed cell, however it was changed', async () => {
  const level = dark(room(9, 5), {}, { lights: [lamp(1, 2.5)] });
  const camera = { x: 0.5, y: 2.5, angle: 0, fov: Math.PI / 2 };
  const renderer = await createRenderer({ width: 160, height: 100, workers: 0 });
  await renderer.setLevel(level);
  let before = keep(await renderer.render(camera));
  for (const change of [
    () => setTile(level, 4, 2, level.tiles[1]),
    () => level.cells.fill(1, 11, 16),
    () => Object.assign(level, { cells: level.cells.toReversed() }),
    () => level.tiles.splice(1, 1, createTile({ ...level.tiles[0], floor: 0.3 })),
  ]) {
    change();
    renderer.refresh();
    const after = keep(await renderer.render(camera));
    expect(agreement(after.pixels, before.pixels)).toBeLessThan(1);
    expect(agreement(after.pixels, (await shoot(level, camera, {}, LIT)).pixels)).toBe(1);
    before = after;
  }
  await renderer.dispose();
});

test('at 320×180, a frame with mipmaps is closer to one supersampled 8× than a frame without', async () => {
  const { level, cameras } = await SCENES.hall.load();
  const [width, height] = [320, 180];
  const errors = { on: 0, off: 0 };
  for (const camera of cameras.slice(0, 4)) {
    const large = await shoot(
      level,
      camera,
      {},
      { ...LIT, mipmaps: false, width: 8 * width, height: 8 * height },
    );
    const truth = new Float64Array(4 * width * height);
    for (let y = 0; y < 8 * height; y++) {
      for (let x = 0; x < 32 * width; x++)
        truth[4 * ((y >> 3) * width + (x >> 5)) + (x & 3)] += large.pixels[32 * width * y + x] / 64;
    }
    const errorWith = async (options) => {
      const { pixels } = await shoot(level, camera, {}, { ...LIT, width, height, ...options });
      return truth.reduce((sum, value, at) => sum + (value - pixels[at]) ** 2, 0);
    };
    errors.on += await errorWith({});
    errors.off += await errorWith({ mipmaps: false });
  }
  expect(errors.on).toBeLessThan(0.9 * errors.off);
});

test.each([256, 1])('far stripes of a 256x%i image blend to grey', async (height) => {
  const wall = createTexture(
    paint(256, height, (x) => (x & 4 ? [255, 255, 255, 255] : [0, 0, 0, 255])),
  );
  const level = sketch(room(9, 9), {}, { textures: { wall } });
  const frame = await shoot(
    level,
    { x: 0.5, y: 4.5 },
    {},
    { width: 320, height: 200, mipmaps: true },
  );
  expect(
    Math.max(
      ...frame
        .row(100)
        .slice(120, 200)
        .map((c) => Math.abs((c & 255) - 128)),
    ),
  ).toBeLessThan(20);
});

test("a level's light is checked as a scene's is", async () => {
  const level = sketch(['...'], {}, { lights: [createLight({ x: 1, y: 0.5, color: '#ff0000' })] });
  await expect(shoot(level, { x: 0.5, y: 0.5 }, {}, LIT)).rejects.toThrow(/needs numbers/);
});

test('many lights that change at once give the picture of a fresh load', async () => {
  const lights = Array.from({ length: 30 }, (_, at) =>
    createLight({ x: 2 * at + 1, y: 1.5, radius: 2, tag: at % 3 ? 'row' : undefined }),
  );
  const level = dark(room(61, 3), {}, { lights });
  const camera = { x: 9, y: 1.5, angle: 0, fov: Math.PI / 2 };
  const renderer = await createRenderer({ width: 160, height: 100, workers: 0 });
  await renderer.setLevel(level);
  const before = keep(await renderer.render(camera));
  const flipped = keep(await renderer.render(camera, { flipped: ['row'] }));
  for (const light of lights) light.on = !light.tag;
  renderer.refresh();
  const edited = keep(await renderer.render(camera));
  await renderer.dispose();
  const { pixels } = await shoot(level, camera, {}, LIT);
  expect(agreement(before.pixels, pixels)).toBeLessThan(0.9);
  expect([flipped, edited].map((frame) => agreement(frame.pixels, pixels))).toEqual([1, 1]);
});

test.each([
  ['a copy of the last keeps its baked light', 0, () => {}],
  ['one with another light is baked', 1, ({ lights }) => lights.push(lamp(1.5, 1.5))],
  ['one with another ambient light is baked', 1, (level) => level.ambient++],
  ['one with another cell is baked', 1, ({ cells }) => (cells[4] = cells[4] === 4 ? 0 : 4)],
])('of two levels, %s, and looks as a fresh load does', async (_, bakes, change) => {
  const bakeAll = vi.spyOn(Lighting.prototype, 'bakeAll');
  onTestFinished(() => bakeAll.mockRestore());
  const renderer = await createRenderer({ width: 160, height: 100, workers: 0 });
  for (let seed = 1; seed <= 12; seed++) {
    const { level, scene, standingCamera } = randomWorld(seed);
    await renderer.setLevel(level);
    await renderer.render(standingCamera(), { ...scene(), lifts: [] });
    setTile(level, 0, 0, level.tiles[4]);
    renderer.refresh();
    const copy = structuredClone(level);
    change(copy);
    bakeAll.mockClear();
    await renderer.setLevel(copy);
    expect(bakeAll).toHaveBeenCalledTimes(bakes);
    for (const shown of [{}, { ...scene(), lifts: [] }]) {
      const camera = standingCamera();
      const { pixels } = keep(await renderer.render(camera, shown));
      expect(agreement(pixels, (await shoot(copy, camera, shown, LIT)).pixels)).toBe(1);
    }
  }
  await renderer.dispose();
});

test('a level that is set with a scene bakes nothing in its frames, and looks as any other does', async () => {
  const darken = vi.spyOn(LightMap.prototype, 'darken');
  onTestFinished(() => darken.mockRestore());
  const renderer = await createRenderer({ width: 160, height: 100, workers: 0 });
  for (let seed = 1; seed <= 24; seed++) {
    const { level, scene, standingCamera } = randomWorld(seed);
    // A lift that has moved by less than a step keeps its light.
    const [first, later] = [scene(), scene()].map((each) => ({
      ...each,
      lifts: each.lifts.map((lift) => ({ ...lift, floor: Math.round(lift.floor * 8) / 8 })),
    }));
    await renderer.setLevel(level, { scene: first });
    for (const shown of [first, later, {}]) {
      const camera = standingCamera();
      darken.mockClear();
      const { pixels } = keep(await renderer.render(camera, shown));
      if (shown === first) expect(darken).not.toHaveBeenCalled();
      expect(agreement(pixels, (await shoot(level, camera, shown, LIT)).pixels)).toBe(1);
    }
  }
  await renderer.dispose();
});
