// Worker threads for the renderer.

import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Threads } from '../render/draw/threads.ts';
import { freeAddressSpace } from './address-space.ts';
import source from './worker.ts?node-script';

/** By default, V8 reserves 512 MB of address space for each thread's compiled code. */
const CODE_MEGABYTES = 16;
/** The address space to allow for a worker, and to leave for the rest of the program. */
const WORKER_BYTES = 192 * 2 ** 20;
const PROGRAM_BYTES = 512 * 2 ** 20;

/** Workers of any renderer that have been created, but have not reserved their memory yet. */
const starting = new Set<Worker>();

export function findThreads(): Threads {
  return {
    cores: Math.min(availableParallelism(), Math.max(2, workersThatFit())),
    spawn(onDeath) {
      if (workersThatFit() < 1) {
        throw new Error("the process's limit on address space leaves no room for a worker");
      }
      const worker = new Worker(source, {
        eval: true,
        // The host's own flags, such as --input-type, would change how the source is read.
        execArgv: [],
        resourceLimits: { codeRangeSizeMb: CODE_MEGABYTES },
      });
      starting.add(worker);
      for (const event of ['online', 'exit']) worker.once(event, () => starting.delete(worker));
      const onExit = (): void => onDeath('a worker ended');
      worker.on('error', (error: Error) => onDeath(error.message)).on('exit', onExit);
      return {
        endpoint: nodeEndpoint(worker),
        detach: () => worker.unref(),
        terminate: () => worker.off('exit', onExit).terminate(),
      };
    },
  };
}

function workersThatFit(): number {
  return Math.floor((freeAddressSpace() - PROGRAM_BYTES) / WORKER_BYTES) - starting.size;
}
