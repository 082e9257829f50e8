// Worker threads for the renderer.

import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Threads } from '../render/draw/threads.ts';
import source from './worker.ts?node-script';

export function findThreads(): Threads {
  return {
    cores: availableParallelism(),
    spawn(onDeath) {
      // The host's own flags, such as --input-type, would change how the source is read.
      const worker = new Worker(source, { eval: true, execArgv: [] });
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
