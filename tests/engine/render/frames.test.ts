// A renderer's life: options, sizes, frames under way, and memory.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLight, createRenderer, createTexture } from '../../../src/engine/index.ts';
import { WorkerCountTuner } from '../../../src/engine/render/draw/worker-count.ts';
import { agreement, BLUE, keep, paint, randomWorld, shoot, sketch, YELLOW } from './worlds.ts';

const SMALL = { width: 64, height: 48 };
const CAMERA = { x: 0.5, y: 0.5, angle: 0, fov: 1.35 };

function refuseMemoryOver(bytes) {
  const limited = (kind, bytesOf) =>
    new Proxy(kind, {
      construct(_, [size]) {
        if (bytesOf(size) > bytes) throw new RangeError('no room');
        return new kind(size);
      },
    });
  const { Memory } = WebAssembly;
  onTestFinished(() => {
    WebAssembly.Memory = Memory;
    vi.unstubAllGlobals();
  });
  WebAssembly.Memory = limited(Memory, ({ initial }) => initial * 65536);
  vi.stubGlobal('ArrayBuffer', limited(ArrayBuffer, Number));
}

test.each([
  [{ width: 0 }, /from 1×1 to 7680×4320, not 0×48/],
  [{ width: 7681 }, /7680×4320/],
  [{ height: 1.5 }, /whole pixels/],
  [{ backend: 'gl' }, /"auto", "wasm" or "ts"/],
  [{ workers: -1 }, /from 0 to 64/],
  [{ workers: 1e6 }, /from 0 to 64/],
])('the option %o is refused', async (options, message) => {
  await expect(createRenderer({ ...SMALL, ...options })).rejects.toThrow(message);
});

test('a wrong call is an error that names the cause, and the renderer goes on', async () => {
  const renderer = await createRenderer(SMALL);
  await expect(renderer.render(CAMERA)).rejects.toThrow(/setLevel/);
  const level = sketch(['...']);
  await renderer.setLevel(level);
  const before = (await renderer.render(CAMERA)).pixels.slice();
  await expect(
    renderer.render(CAMERA, { sprites: [{ x: 2, y: 0.5, texture: 'ghost' }] }),
  ).rejects.toThrow(/no texture named "ghost"/);
  await expect(renderer.setLevel(sketch(['.'], { '.': { walls: 'ghost' } }))).rejects.toThrow(
    /"ghost"/,
  );
  const short = createTexture({ width: 2, height: 2, pixels: new Uint8Array(12) });
  await expect(renderer.setLevel(sketch(['.'], {}, { textures: { wall: short } }))).rejects.toThrow(
    /12 bytes for a 2×2/,
  );
  await expect(renderer.setLevel(Promise.resolve(level))).rejects.toThrow(/await/);
  await expect(
    renderer.setLevel(sketch(['.'], {}, { textures: { wall: short.images[0] } })),
  ).rejects.toThrow(/createTexture/);
  for (const light of [{ x: 1, y: 0.5 }, createLight({ x: 1, y: 0.5, color: '#ff0000' })]) {
    await expect(renderer.render(CAMERA, { lights: [light] })).rejects.toThrow(/needs numbers/);
  }
  expect(agreement((await renderer.render(CAMERA)).pixels, before)).toBe(1);
  await renderer.dispose();
  await expect(renderer.render(CAMERA)).rejects.toThrow(/disposed/);
});

test('memory stays flat as levels, textures, doors and lights come and go', async () => {
  const renderer = await createRenderer({ ...SMALL, workers: 0 });
  const sizes = [];
  for (let round = 0; round < 60; round++) {
    const world = randomWorld(round % 3, { sides: [2] });
    await renderer.setLevel(world.level);
    world.level.textures.set(
      'a',
      createTexture({ width: 256, height: 256, pixels: new Uint8Array(4 << 16) }),
    );
    renderer.refresh();
    for (let frame = 0; frame < 10; frame++) {
      sizes.push(
        (await renderer.render(world.standingCamera(), world.scene())).pixels.buffer.byteLength,
      );
    }
  }
  expect(sizes.at(-1)).toBe(sizes[0]);
  await renderer.dispose();
});

test('an image stays in memory from level to level, also through a level that fails', async () => {
  const image = paint(2, 2, () => [255, 255, 0, 255]);
  const levelOf = (walls) => sketch(['.'], { '.': { walls } }, { textures: { shared } });
  const shared = createTexture(image);
  const renderer = await createRenderer({ ...SMALL, workers: 0, lighting: false });
  const wall = async () => keep(await renderer.render(CAMERA)).at(32, 24);
  await renderer.setLevel(levelOf('shared'));
  // If it were read again, it would be black.
  image.pixels.fill(0);
  await renderer.setLevel(levelOf('shared'));
  expect(await wall()).toBe(YELLOW);
  await expect(renderer.setLevel(levelOf('missing'))).rejects.toThrow(/missing/);
  for (let round = 0; round < 2; round++) expect(await wall()).toBe(YELLOW);
  await renderer.setLevel(sketch(['.']));
  await renderer.setLevel(levelOf('shared'));
  expect(await wall()).toBe(0);
  await renderer.dispose();
});

test.each([0, 1, 4])("an image's pixels may start at byte %i of their buffer", async (offset) => {
  const pixels = Uint8Array.from([...Array(offset).fill(9), 255, 255, 0, 255, 9]);
  const wall = createTexture({ width: 1, height: 1, pixels: pixels.subarray(offset, -1) });
  const level = sketch(['.'], {}, { textures: { wall } });
  expect((await shoot(level, CAMERA, {}, { ...SMALL, lighting: false })).at(32, 24)).toBe(YELLOW);
});

test('a level that outgrows the memory is drawn by workers all the same', async () => {
  const large = createTexture(paint(2048, 1536, () => [255, 255, 0, 255]));
  const renderer = await createRenderer({ ...SMALL, workers: 2, lighting: false });
  const level = sketch(['...']);
  await renderer.setLevel(level);
  const before = (await renderer.render(CAMERA)).pixels.buffer.byteLength;
  level.textures.set('large', large);
  const { pixels } = await renderer.render(CAMERA, {
    sprites: [{ x: 1, y: 0.5, texture: 'large' }],
  });
  expect(pixels.buffer.byteLength).toBeGreaterThan(before);
  expect([...pixels.subarray(4 * (24 * 64 + 32)).slice(0, 4)]).toEqual([255, 255, 0, 255]);
  expect(renderer.info).toMatchObject({ backend: 'wasm', workers: 2 });
  await renderer.dispose();
});

test('a frame that no tier has the memory for is refused, and costs no tier', async () => {
  const renderer = await createRenderer({ ...SMALL, workers: 0 });
  await renderer.setLevel(sketch(['...']));
  refuseMemoryOver(100e6);
  renderer.resize(7680, 4320);
  await expect(renderer.render(CAMERA)).rejects.toThrow(/MB of memory was refused \(no room\)/);
  renderer.resize(1920, 1600);
  await renderer.render(CAMERA);
  expect(renderer.info.backend).toBe('wasm');
  await renderer.dispose();
});

test('a frame that the workers finish before the calling thread gets a band still has a time', async () => {
  const renderer = await createRenderer({ ...SMALL, workers: 8 });
  await renderer.setLevel(sketch(['...']));
  for (let frame = 0; frame < 300; frame++) {
    await renderer.render(CAMERA);
    expect(renderer.times.draw).not.toBe(0);
  }
  await renderer.dispose();
});

test('a frame whose list is refused its memory does not spoil the next', async () => {
  const renderer = await createRenderer({ width: 640, height: 48, workers: 0 });
  await renderer.setLevel(sketch(['...']));
  const before = (await renderer.render(CAMERA)).pixels.slice();
  const sprites = Array(2000).fill({ x: 0.7, y: 0.5, texture: 'floor', opacity: 0.5 });
  refuseMemoryOver(20e6);
  await expect(renderer.render(CAMERA, { sprites })).rejects.toThrow(/memory was refused/);
  expect(agreement((await renderer.render(CAMERA)).pixels, before)).toBe(1);
  await renderer.dispose();
});

test("a sprite's first showing needs no new memory, which would restart the workers", async () => {
  const large = createTexture({ width: 2048, height: 1536, pixels: new Uint8Array(12 << 20) });
  const renderer = await createRenderer({ ...SMALL, workers: 0 });
  await renderer.setLevel(sketch(['...'], {}, { textures: { large } }));
  const before = (await renderer.render(CAMERA)).pixels.buffer;
  const scene = { sprites: [{ x: 1, y: 0.5, texture: 'large' }] };
  expect((await renderer.render(CAMERA, scene)).pixels.buffer === before).toBe(true);
  await renderer.dispose();
});

/** A renderer for which every step of loading a level seems to take long. */
async function withSlowClock() {
  const renderer = await createRenderer({ ...SMALL, workers: 0, lighting: false });
  let clock = 0;
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => (clock += 100));
  onTestFinished(() => {
    spy.mockRestore();
    return renderer.dispose();
  });
  return renderer;
}

test('other tasks run while a slow level loads', async () => {
  const renderer = await withSlowClock();
  const loaded = vi.fn();
  const loading = renderer.setLevel(sketch(['...'])).then(loaded);
  for (let turn = 0; turn < 100; turn++) await undefined;
  expect(loaded).not.toHaveBeenCalled();
  await loading;
});

test('calls that do not wait for a slow level still come after it', async () => {
  const renderer = await withSlowClock();
  const levels = ['floor', 'ceiling'].map((walls) => sketch(['.'], { '.': { walls } }));
  const loads = levels.map((level) => renderer.setLevel(level));
  const wall = async () => keep(await renderer.render(CAMERA)).at(32, 24);
  expect(await wall()).toBe(BLUE);
  await Promise.all(loads);
  expect(await wall()).toBe(BLUE);
});

test('a ray can cross thousands of different cells', async () => {
  const level = sketch(['.a'.repeat(1024)], { a: { floorTexture: 'ceiling', ceiling: 2 } });
  expect((await shoot(level, CAMERA, {}, { width: 161, height: 101 })).at(80, 50)).toBe(0xff0000);
});

test.each([
  ['more are faster', (workers) => 1 / workers, 8],
  ['more are slower', (workers) => workers, 1],
  ['a third adds next to nothing', (workers) => (workers === 1 ? 2 : 1 - workers / 200), 2],
])('the number of workers is measured, where %s', (_, costOf, best) => {
  const tuner = new WorkerCountTuner(8);
  while (!tuner.settled) tuner.record(costOf(tuner.workers));
  expect(tuner.workers).toBe(best);
});

test.each(['shared', 'unshared'])(
  'the %s kernels have no data segment to write over the heap',
  (name) => {
    const bytes = readFileSync(`build/${name}.wasm`);
    const sections = [];
    for (let at = 8; at < bytes.length; ) {
      sections.push(bytes[at++]);
      let size = 0;
      for (let shift = 0, more = true; more; shift += 7) {
        size |= (bytes[at] & 127) << shift;
        more = bytes[at++] > 127;
      }
      at += size;
    }
    const [START, CODE, DATA] = [8, 10, 11];
    expect([START, CODE, DATA].filter((id) => sections.includes(id))).toEqual([CODE]);
  },
);
