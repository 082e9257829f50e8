// The whole life of a set of workers: starting, calling, watching and ending them.

import { type Remote, wrap } from 'comlink';
import type { Store } from '../heap.ts';
import { JOB_SPRITES, JOB_UNFINISHED, LIST_COUNT } from '../layout.ts';
import type { Thread, Threads } from './threads.ts';
import type { BandWorker } from './worker.ts';

/**
 * A call to a dead worker never settles, so a watchdog counts ticks in which no band was finished.
 * It counts ticks and not time, since a hidden tab or a sleeping laptop stops them too.
 */
const TICK_MILLISECONDS = 500;
const TICKS_TO_DRAW = 8;
/** Sprites can overlap without limit, so a frame has a tick more for each so many of their strips. */
const STRIPS_PER_TICK = 8192;
const TICKS_TO_START = 40;
/** The heap gives out no address this low. */
const PROOF = 8;

export class Pool {
  private readonly store: Store;
  private readonly words: Int32Array;
  private readonly threads: Thread[] = [];
  private readonly calls: Remote<BandWorker>['draw'][] = [];
  private fault: Error | undefined;
  /** How to settle what is being waited for. */
  private resolve: ((milliseconds: number) => void) | undefined;
  private reject: (error: Error) => void = () => {};
  /** The answers that are owed, and how many of them need not be waited for. */
  private owed = 0;
  private slack = 0;
  private longest = 0;
  private job = 0;
  private watchdog: ReturnType<typeof setInterval> | undefined;
  /** The ticks that may pass with no progress, and those that have. */
  private patience = 0;
  private stalled = 0;
  private progress = 0;

  constructor(store: Store) {
    this.store = store;
    this.words = new Int32Array(store.buffer);
  }

  get size(): number {
    return this.threads.length;
  }

  private get unfinished(): number {
    return Atomics.load(this.words, this.job + JOB_UNFINISHED);
  }

  async start(platform: Threads, count: number): Promise<void> {
    this.owed = count;
    const started = this.expect(TICKS_TO_START);
    try {
      for (let index = 0; index < count; index++) {
        const thread = platform.spawn((cause) => this.fail(new Error(cause)));
        const remote = wrap<BandWorker>(thread.endpoint);
        thread.detach?.();
        this.threads.push(thread);
        this.calls.push(remote.draw);
        remote.start(this.store, PROOF).then(() => this.answer(0), this.fail);
      }
    } catch (error) {
      this.fail(error as Error);
    }
    await started;
    if (Atomics.exchange(this.words, PROOF, 0) !== 1) throw new Error('its memory is not shared');
  }

  /** Has the first `count` workers start on a job. */
  call(job: number, count: number): void {
    if (this.fault) throw this.fault;
    this.job = job;
    this.owed += count;
    // A worker that has no core to wake on must not hold up a frame that the others have finished.
    this.slack = count - 1;
    for (let index = 0; index < count; index++) this.calls[index](job).then(this.answer, this.fail);
  }

  /** Waits until the job is drawn. Gives the milliseconds that the busiest worker worked. */
  finish(): Promise<number> {
    const strips = this.words[this.job + JOB_SPRITES + LIST_COUNT];
    return this.expect(TICKS_TO_DRAW + Math.floor(strips / STRIPS_PER_TICK));
  }

  /** Ends all but the first `count` workers, once they have all answered. */
  async shrink(count: number): Promise<void> {
    this.slack = 0;
    // A fault is the next call's to report.
    if (this.owed > 0 && !this.fault) await this.finish().catch(() => {});
    this.calls.length = count;
    await Promise.all(this.threads.splice(count).map((thread) => thread.terminate()));
  }

  dispose(): Promise<void> {
    this.fail(new Error('The renderer was disposed.'));
    return this.shrink(0);
  }

  private expect(ticks: number): Promise<number> {
    this.longest = 0;
    this.patience = ticks;
    this.stalled = 0;
    this.watchdog ??= setInterval(this.tick, TICK_MILLISECONDS);
    return new Promise(this.hold);
  }

  private readonly hold = (
    resolve: (milliseconds: number) => void,
    reject: (error: Error) => void,
  ): void => {
    this.resolve = resolve;
    this.reject = reject;
  };

  private readonly answer = (milliseconds: number): void => {
    this.longest = Math.max(this.longest, milliseconds);
    if (--this.owed > this.slack || this.unfinished > 0) return;
    this.resolve?.(this.longest);
    this.resolve = undefined;
  };

  private readonly fail = (error: Error): void => {
    this.fault ??= error;
    this.stopWatching();
    this.reject(this.fault);
  };

  private readonly tick = (): void => {
    const progress = this.unfinished;
    if (!this.resolve) this.stopWatching();
    else if (progress !== this.progress) this.stalled = 0;
    else if (++this.stalled >= this.patience) this.fail(new Error('a worker stopped answering'));
    this.progress = progress;
  };

  private stopWatching(): void {
    clearInterval(this.watchdog);
    this.watchdog = undefined;
  }
}
