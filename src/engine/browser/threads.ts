// Web workers for the renderer.

import type { Threads } from '../render/draw/threads.ts';
import BandWorker from './worker.ts?worker&inline';

export function findThreads(): Threads {
  return {
    cores: navigator.hardwareConcurrency,
    obstacle: crossOriginIsolated
      ? undefined
      : 'the page is not cross-origin isolated, so workers cannot share memory',
    spawn(onDeath) {
      const worker = new BandWorker();
      worker.onerror = (event) => {
        event.preventDefault();
        // A worker that never ran gives a plain event, with no message.
        onDeath(
          event.message ?? 'a worker could not start; a content security policy may forbid it',
        );
      };
      return { endpoint: worker, terminate: () => worker.terminate() };
    },
  };
}
