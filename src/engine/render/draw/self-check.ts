// Some browsers have miscompiled SIMD. Before WebAssembly is trusted, it draws a small frame that
// goes through every loop of every kernel, and must give the bytes that TypeScript gives.

import { createLevel, createLight, createThing } from '../../level/level.ts';
import { createTexture } from '../../level/texture.ts';
import { createTile } from '../../level/tile.ts';
import { Caster } from '../cast/cast.ts';
import { Job } from '../cast/job.ts';
import { Stage } from '../cast/stage.ts';
import { Block, Heap } from '../heap.ts';
import { type Kernels, typescriptKernels } from '../kernels/typescript.ts';
import { JOB_NEXT_BAND } from '../layout.ts';
import { Atlas } from '../world/atlas.ts';
import { drawBands, giveScratch } from './bands.ts';
import { wasmKernels } from './wasm.ts';

const WIDTH = 61;
const HEIGHT = 53;

export async function passesSelfCheck(module: WebAssembly.Module): Promise<boolean> {
  const noise = (side: number) =>
    createTexture({
      width: side,
      height: side,
      pixels: Uint8Array.from({ length: 4 * side * side }, (_, at) => (at * at * 37) >> 2),
    });
  const tile = { floorTexture: 'coarse', ceilingTexture: 'fine' };
  const walls = { north: 'fine', south: 'coarse', east: 'fine', west: 'fine' };
  const level = createLevel({
    width: 4,
    height: 2,
    tiles: [createTile({ ...tile, walls })],
    textures: new Map([
      ['coarse', noise(2)],
      ['fine', noise(23)],
      [
        'cutout',
        createTexture({ width: 1, height: 2, pixels: Uint8Array.of(9, 200, 90, 255, 0, 0, 0, 0) }),
      ],
    ]),
    lights: [createLight({ x: 1, y: 1, color: 0xff8040 })],
    fog: { color: 0x204080, distance: 9, limit: 1 },
    things: [
      createThing({ x: 2.5, y: 0.5, texture: 'fine', blend: 'additive' }),
      createThing({ x: 1.5, y: 1.2, texture: 'coarse', scale: 0.5 }),
      createThing({ x: 2, y: 0.8, texture: 'cutout', scale: 0.5 }),
    ],
  });

  const heap = new Heap((initial) => {
    const memory = new WebAssembly.Memory({ initial, maximum: initial });
    return { buffer: memory.buffer, memory };
  });
  const job = new Job(heap);
  const caster = new Caster(new Stage(level, heap, new Atlas(heap, false), true), heap);
  caster.cast(job, WIDTH, HEIGHT, { x: 0.3, y: 0.7, angle: 0.1, fov: 1.5 }, {});
  giveScratch(heap, job.record.address, new Block(heap), 1);
  const { words, store } = heap;
  const draw = (kernels: Kernels): Int32Array => {
    const frame = words.subarray(job.frame.address, job.frame.address + WIDTH * HEIGHT).fill(0);
    words[job.record.address + JOB_NEXT_BAND] = 0;
    drawBands(words, kernels, job.record.address, 0);
    return frame.slice();
  };
  const drawn = draw(await wasmKernels(module, store.memory as WebAssembly.Memory));
  return draw(typescriptKernels(store.buffer)).every((pixel, at) => pixel === drawn[at]);
}
