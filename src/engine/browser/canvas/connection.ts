// The life of the canvas worker: starting it, noticing its death, and ending it.

import { type Remote, wrap } from 'comlink';
import type { CanvasWorker } from './worker.ts';
import InlineWorker from './worker.ts?worker&inline';

/**
 * A call to a dead worker never settles, so a watchdog counts ticks in which no call has. It counts
 * ticks and not time, since a hidden tab or a sleeping laptop stops them too.
 */
const TICK_MILLISECONDS = 500;

/** The ticks for which the worker may be silent: over a frame, and while it starts or bakes a level. */
export const PATIENCE = { frame: 8, loading: 120 };

/** The worker has died or stopped answering. Any other error is one that it threw and outlived. */
export class WorkerLost extends Error {}

/** A running worker. */
export class Connection {
  readonly #worker = new InlineWorker();
  readonly #remote = wrap<CanvasWorker>(this.#worker);
  /** For each call that has not settled: how to reject it, and the ticks that it may take. */
  readonly #waiting = new Map<(error: Error) => void, number>();
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #silentTicks = 0;
  #loss: WorkerLost | undefined;

  constructor() {
    this.#worker.onerror = (event) => {
      event.preventDefault();
      // A worker that never ran gives a plain event, with no message.
      this.end(event.message ?? 'it could not start; a content security policy may forbid it');
    };
  }

  /** Makes a call, which rejects with `WorkerLost` if the worker is lost before it answers. */
  call<Result>(
    ticks: number,
    ask: (remote: Remote<CanvasWorker>) => Promise<Result>,
  ): Promise<Result> {
    if (this.#loss) return Promise.reject(this.#loss);
    this.#watchdog ??= setInterval(this.#tick, TICK_MILLISECONDS);
    return new Promise((resolve, reject) => {
      const answer = ask(this.#remote).finally(() => {
        this.#waiting.delete(reject);
        this.#silentTicks = 0;
      });
      this.#waiting.set(reject, ticks);
      answer.then(resolve, reject);
    });
  }

  /** Ends the worker, and rejects the calls that are waiting for it. */
  end(cause: string): void {
    this.#loss ??= new WorkerLost(cause);
    this.#worker.terminate();
    clearInterval(this.#watchdog);
    for (const reject of this.#waiting.keys()) reject(this.#loss);
    this.#waiting.clear();
  }

  readonly #tick = (): void => {
    if (this.#waiting.size === 0) {
      clearInterval(this.#watchdog);
      this.#watchdog = undefined;
    } else if (++this.#silentTicks >= Math.max(...this.#waiting.values())) {
      this.end('it stopped answering');
    }
  };
}
