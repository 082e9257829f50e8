// How frames reach workers. A Comlink call starts a worker's loop, in which it sleeps on a shared
// word between frames. So a short frame, which the calling thread waits for, needs no message.

import { JOB_AWAITED, JOB_UNFINISHED } from '../layout.ts';

/** The loop returns after this long, so that the browser can run the worker's other tasks. */
const LOOP_MILLISECONDS = 500;

/** The signals are the address of the latest job, and then a state for each worker. */
const JOB = 0;
const STATES = 1;

/** The worker is not in its loop, and needs a Comlink call. */
export const STOPPED = 0;
const LISTENING = 1;
/** The worker has been told of a job, and has not reacted yet. */
export const NOTIFIED = 2;

export function createSignals(workers: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * (STATES + workers)));
}

/** Tells a worker of a job, and returns the state that it had before. */
export function notify(signals: Int32Array, worker: number, job: number): number {
  Atomics.store(signals, JOB, job);
  const before = Atomics.exchange(signals, STATES + worker, NOTIFIED);
  Atomics.notify(signals, STATES + worker);
  return before;
}

/**
 * Draws each job that the worker is told of. Returns when its time is up, or when a job is done for
 * which the calling thread awaits a message. The result is the milliseconds of its last work.
 */
export function runWorkLoop(
  signals: Int32Array,
  worker: number,
  words: Int32Array,
  draw: (job: number) => number,
): number {
  const end = performance.now() + LOOP_MILLISECONDS;
  let worked = 0;
  do {
    Atomics.store(signals, STATES + worker, LISTENING);
    const job = Atomics.load(signals, JOB);
    worked = draw(job) || worked;
    const mustReport =
      Atomics.load(words, job + JOB_AWAITED) && !Atomics.load(words, job + JOB_UNFINISHED);
    if (!mustReport) Atomics.wait(signals, STATES + worker, LISTENING, end - performance.now());
  } while (Atomics.compareExchange(signals, STATES + worker, LISTENING, STOPPED) === NOTIFIED);
  return worked;
}
