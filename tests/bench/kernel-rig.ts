import { SCENES } from '../../src/bench/scenes.ts';
import { castTestFrame } from '../../src/engine/render/draw/test-frame.ts';
import { compileWasm } from '../../src/engine/render/draw/wasm.ts';

const skip = () => {};
const NO_KERNELS = { setUpSlabs: skip, drawFlats: skip, drawWalls: skip, drawSprites: skip };

/** Casts four of a scene's frames. Gives a maker of functions that run one kernel over them in turn. */
export async function prepare(scene) {
  const { level, cameras } = await SCENES[scene].load();
  const module = await compileWasm('unshared');
  const size = { width: 1920, height: 1080, mipmaps: true };
  const frames = await Promise.all(
    cameras.slice(0, 4).map((camera) => castTestFrame(module, level, camera, size)),
  );
  for (const { kernels, draw } of frames) draw(kernels.wasm);
  return (backend, kernel) => {
    let turn = 0;
    return () => {
      const { kernels, draw } = frames[turn++ % frames.length];
      draw({ ...NO_KERNELS, [kernel]: kernels[backend][kernel] });
    };
  };
}
