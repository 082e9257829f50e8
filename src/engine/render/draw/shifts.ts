// How frames reach workers. A Comlink call starts a worker's shift, in which it sleeps on a shared
// word between frames. So a frame that the calling thread sees to its end takes no message at all.

import { JOB_AWAITED, JOB_UNFINISHED } from '../layout.ts';

/** A shift ends this soon, so that the browser gets to run the worker's own tasks. */
const SHIFT_MILLISECONDS = 500;

/** A board holds the address of the latest job, and then a seat for each worker. */
const JOB = 0;
const SEATS = 1;

/** What a seat says of its worker: it needs a Comlink call, a notice, or has yet to heed the last. */
export const AWAY = 0;
const READY = 1;
export const SUMMONED = 2;

export function createBoard(workers: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * (SEATS + workers)));
}

/** Summons a worker to a job, and returns what its seat said before. */
export function summon(board: Int32Array, seat: number, job: number): number {
  Atomics.store(board, JOB, job);
  const before = Atomics.exchange(board, SEATS + seat, SUMMONED);
  Atomics.notify(board, SEATS + seat);
  return before;
}

/**
 * Draws each job that the worker is summoned to, until the shift is over or a job that the calling
 * thread awaits is done. Returns the milliseconds of its last work.
 */
export function workShift(
  board: Int32Array,
  seat: number,
  words: Int32Array,
  draw: (job: number) => number,
): number {
  const end = performance.now() + SHIFT_MILLISECONDS;
  let worked = 0;
  do {
    Atomics.store(board, SEATS + seat, READY);
    const job = Atomics.load(board, JOB);
    worked = draw(job) || worked;
    const hasNews =
      Atomics.load(words, job + JOB_AWAITED) && !Atomics.load(words, job + JOB_UNFINISHED);
    if (!hasNews) Atomics.wait(board, SEATS + seat, READY, end - performance.now());
  } while (Atomics.compareExchange(board, SEATS + seat, READY, AWAY) === SUMMONED);
  return worked;
}
