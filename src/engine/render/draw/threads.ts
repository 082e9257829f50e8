// What the renderer needs of a browser or of Node to run workers.

import type { Endpoint } from 'comlink';

/** A worker that exposes a `BandWorker`. */
export interface Thread {
  readonly endpoint: Endpoint;
  /** Call once its endpoint is wrapped: an idle worker then keeps no process alive. */
  detach?(): void;
  terminate(): unknown;
}

export interface Threads {
  /** A hint only: browsers cap it or make it up, and it counts slow cores. */
  readonly cores: number;
  /** Why memory cannot be shared here, if it cannot. */
  readonly obstacle?: string;
  /** Starts a worker. `onDeath` is called if it cannot start, or stops by itself. */
  spawn(onDeath: (cause: string) => void): Thread;
}
