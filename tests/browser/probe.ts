// What tests run both in Node and, bundled, in a browser.
import { SCENES } from '../../src/bench/scenes.ts';
import { createRenderer } from '../../src/engine/index.ts';
import { playReplay } from '../../src/game/replay/index.ts';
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

export function replay(bytes) {
  return playReplay(Uint8Array.from(bytes));
}
