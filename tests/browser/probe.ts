// What tests run both in Node and, bundled, in a browser.
import { SCENES } from '../../src/bench/scenes.ts';
import { createRenderer, createScreen } from '../../src/engine/index.ts';
import { playReplay } from '../../src/game/runs/index.ts';
import { randomWorld } from '../engine/render/worlds.ts';

/** The tier that ran, and a checksum for each of many frames: of the built-in art, and of every feature. */
export async function drawFrames(options) {
  const renderer = await createRenderer({ width: 333, height: 187, ...options });
  const sums = [];
  const draw = async (camera, scene) => {
    const { pixels } = await renderer.render(camera, scene);
    sums.push(pixels.reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 0));
  };
  for (const name of ['classic', 'showcase']) {
    const { level, cameras } = await SCENES[name].load();
    await renderer.setLevel(level);
    for (const camera of cameras.slice(0, 8)) await draw(camera);
  }
  for (let seed = 0; seed < 12; seed++) {
    const world = randomWorld(seed);
    await renderer.setLevel(world.level);
    await draw(world.standingCamera(), world.scene());
  }
  const { backend, workers } = renderer.info;
  await renderer.dispose();
  return { backend, workers, sums };
}

/** For each size in turn: the canvas's size after `show`, and how many of its bytes `render` gives too. */
export async function showFrames(options, sizes) {
  const renderer = await createRenderer({ width: 1, height: 1, ...options });
  const canvas = document.createElement('canvas');
  const screen = createScreen(canvas);
  const { level, cameras } = await SCENES.classic.load();
  const results = [];
  await renderer.setLevel(level);
  for (const [at, [width, height]] of sizes.entries()) {
    renderer.resize(width, height);
    await renderer.show(screen, cameras[at]);
    const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
    const { pixels } = await renderer.render(cameras[at]);
    const same = data.reduce((count, byte, place) => count + Number(byte === pixels[place]), 0);
    results.push([canvas.width, canvas.height, same]);
  }
  await renderer.dispose();
  return results;
}

export function replay(bytes) {
  return playReplay(Uint8Array.from(bytes));
}
