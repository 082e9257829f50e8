// One frame, cast in a memory of its own, for comparing the kernels of the two back ends.

import type { Level } from '../../level/level.ts';
import { nextTask } from '../../level/next-task.ts';
import type { Camera } from '../../level/scene.ts';
import { Caster } from '../cast/cast.ts';
import { CastContext } from '../cast/context.ts';
import { Job } from '../cast/job.ts';
import { Heap } from '../heap.ts';
import { type Kernels, typescriptKernels } from '../kernels/typescript.ts';
import type { Backend } from '../renderer.ts';
import { drawBands, offerBands, setUp } from './bands.ts';
import { wasmKernels } from './wasm.ts';

export interface TestFrame {
  readonly job: Job;
  readonly kernels: Record<Backend, Kernels>;
  /** Draws the frame. Its pixels last until the next call. */
  draw(kernels: Kernels): Int32Array;
}

export async function castTestFrame(
  module: WebAssembly.Module,
  level: Level,
  camera: Camera,
  { width, height, mipmaps }: { width: number; height: number; mipmaps: boolean },
): Promise<TestFrame> {
  const heap = new Heap((initial) => {
    const memory = new WebAssembly.Memory({ initial, maximum: initial });
    return { buffer: memory.buffer, memory };
  });
  const job = new Job(heap);
  const context = new CastContext(level, heap, { lighting: true, mipmaps });
  for (const _ of context.load(0, {}));
  // This code has never run yet, so each part is slow enough for a task of its own.
  await nextTask();
  new Caster(context).cast(job, width, height, camera, {});
  await nextTask();
  const { words, store } = heap;
  const frame = words.subarray(job.pixels, job.pixels + width * height);
  return {
    job,
    kernels: {
      wasm: await wasmKernels(module, store.memory as WebAssembly.Memory),
      ts: typescriptKernels(store.buffer),
    },
    draw(kernels) {
      offerBands(words, job.address, 1);
      setUp(words, kernels, job.address);
      drawBands(words, kernels, job.address);
      return frame;
    },
  };
}
