// Frames that are asked for before the last one is done.
import { expect, test } from 'vitest';
import { createLight, createRenderer, setTile } from '../../../src/engine/index.ts';
import { agreement, keep, plain, randomWorld, room, shoot, sketch } from './worlds.ts';

const SMALL = { width: 160, height: 100, lighting: false };
const camera = (x) => ({ x, y: 0.5, angle: 0, fov: 1.5 });

test.each([0, 2])(
  'each of many frames asked for together is its own, with %i workers',
  async (workers) => {
    const renderer = await createRenderer({ ...SMALL, workers });
    const level = sketch(['.......']);
    await renderer.setLevel(level);
    const places = [0.5, 1.5, 2.5, 3.5, 4.5, 5.5];
    const frames = await Promise.all(
      places.map(async (x) => {
        const frame = await renderer.render(camera(x));
        // As if it were handed up through other async functions.
        for (let depth = 0; depth < 20; depth++) await undefined;
        return keep(frame);
      }),
    );
    await renderer.dispose();
    for (const [at, x] of places.entries()) {
      expect(agreement(frames[at].pixels, (await shoot(level, camera(x))).pixels)).toBe(1);
    }
  },
);

test.each([0, 2])(
  'frames stay whole until a call is made after they have resolved, with %i workers',
  async (workers) => {
    const renderer = await createRenderer({ ...SMALL, workers });
    const level = sketch(['.......']);
    await renderer.setLevel(level);
    for (const count of [4, 2, 9, 3]) {
      const cameras = Array.from({ length: count }, (_, at) => camera(0.5 + (6 * at) / count));
      const frames = await Promise.all(cameras.map((each) => renderer.render(each)));
      await renderer.setLevel(level);
      for (const [at, each] of cameras.entries()) {
        expect(agreement(frames[at].pixels, (await shoot(level, each)).pixels)).toBe(1);
      }
    }
    await renderer.dispose();
  },
);

test.each([0, 2])(
  'a frame shows the scene and the level as they were at its call, with %i workers',
  async (workers) => {
    const options = { ...SMALL, lighting: true };
    const renderer = await createRenderer({ ...options, workers });
    const level = sketch(['.......'], {}, { ambient: 0x404040 });
    const scene = { lights: [createLight({ x: 0, y: 0.5, radius: 2 })] };
    await renderer.setLevel(level);
    const expected = [];
    const frames = [6, 5, 4, 3, 2].map((x) => {
      setTile(level, x, 0, level.tiles[1]);
      renderer.refresh();
      scene.lights[0].x = x - 1;
      expected.push(shoot(structuredClone(level), camera(0.5), structuredClone(scene), options));
      return renderer.render(camera(0.5), scene);
    });
    for (const [at, { pixels }] of (await Promise.all(frames)).entries()) {
      expect(agreement(pixels, (await expected[at]).pixels)).toBe(1);
    }
    await renderer.dispose();
  },
);

test('with no workers, all of the drawing is told as the calling thread’s own', async () => {
  const renderer = await createRenderer({ ...SMALL, workers: 0 });
  await renderer.setLevel(sketch(['....']));
  await renderer.render(camera(0.5));
  await renderer.dispose();
  expect(renderer.times.ownDraw).toBe(renderer.times.draw);
});

test('frames come in the order that they were asked for', async () => {
  const renderer = await createRenderer({ ...SMALL, workers: 2 });
  await renderer.setLevel(sketch(['....']));
  const done = [];
  let asked = 0;
  const lane = async () => {
    while (asked < 12) {
      const index = asked++;
      await renderer.render(camera(0.5));
      done.push(index);
    }
  };
  await Promise.all([lane(), lane(), lane()]);
  await renderer.dispose();
  expect(done.join()).toBe('0,1,2,3,4,5,6,7,8,9,10,11');
});

test('frames that were asked for before dispose are still drawn', async () => {
  const renderer = await createRenderer({ ...SMALL, workers: 2 });
  await renderer.setLevel(sketch(['....']));
  const frames = Promise.allSettled([0, 1, 2].map(() => renderer.render(camera(0.5))));
  await renderer.dispose();
  expect((await frames).map(({ status }) => status)).toEqual(Array(3).fill('fulfilled'));
});

test('a refused frame does not spoil the one under way', async () => {
  const size = { width: 1920, height: 1080, lighting: true };
  const level = sketch(room(6, 3), {}, { ambient: 0, textures: { floor: plain(255, 255, 255) } });
  const lit = (color) => ({ lights: [createLight({ x: 2, y: 1, color })] });
  const renderer = await createRenderer({ ...size, workers: 1, backend: 'ts' });
  await renderer.setLevel(level);
  const first = renderer.render(camera(0.5), lit(0xff0000)).then(keep);
  const refused = renderer.render(camera(0.5), { sprites: [{ x: 2, y: 0.5, texture: 'ghost' }] });
  const second = renderer.render(camera(0.5), lit(0x00ff00));
  await Promise.allSettled([first, refused, second]);
  await renderer.dispose();
  const alone = await shoot(level, camera(0.5), lit(0xff0000), size);
  expect(agreement((await first).pixels, alone.pixels)).toBe(1);
});

test('frames of any size are whole, also when the size changes while one is being drawn', async () => {
  const world = randomWorld(5);
  const [camera, scene] = [world.standingCamera(), world.scene()];
  const renderer = await createRenderer({ ...SMALL, workers: 2, lighting: false });
  await renderer.setLevel(world.level);
  const sizes = [
    [1, 1],
    [321, 203],
    [3840, 2160],
    [1024, 768],
    [7680, 1],
    [1, 4320],
  ];
  const frames = await Promise.all(
    sizes.map(([width, height]) => {
      renderer.resize(width, height);
      return renderer
        .render(camera, scene)
        .then((frame) => ({ ...frame, pixels: frame.pixels.slice() }));
    }),
  );
  expect(frames.map(({ width, height }) => [width, height])).toEqual(sizes);
  for (const { width, height, pixels } of frames) {
    const alone = await shoot(world.level, camera, scene, { width, height });
    expect(Buffer.compare(pixels, alone.pixels)).toBe(0);
  }
  await renderer.dispose();
});

test('a frame under way is untouched by the next, by a new level and by dispose', async () => {
  const [first, second] = [randomWorld(7), randomWorld(8)];
  const shots = [first, first, second].map((world) => [
    world.level,
    world.standingCamera(),
    world.scene(),
  ]);
  const size = { width: 2560, height: 1440, lighting: true };
  const renderer = await createRenderer({ ...size, backend: 'ts', workers: 1 });
  const frames = [];
  for (const [level, camera, scene] of shots) {
    await frames.at(-2);
    await renderer.setLevel(level);
    frames.push(renderer.render(camera, scene).then(({ pixels }) => pixels.slice()));
  }
  await renderer.dispose();
  for (const [index, shot] of shots.entries()) {
    expect(Buffer.compare(await frames[index], (await shoot(...shot, size)).pixels)).toBe(0);
  }
});
