// Starts, notifies, watches and ends a set of workers.

import { type Remote, wrap } from 'comlink';
import type { Store } from '../heap.ts';
import { JOB_AWAITED, JOB_SLAB_COUNT, JOB_UNFINISHED } from '../layout.ts';
import type { Thread, Threads } from './threads.ts';
import { createSignals, NOTIFIED, notify, STOPPED } from './work-loop.ts';
import type { BandWorker } from './worker.ts';

/**
 * A call to a dead worker never settles, so a watchdog counts ticks in which no band was finished,
 * or in which a worker did not react to its job. It counts ticks and not time, since a hidden tab or
 * a sleeping laptop stops them too.
 */
const TICK_MILLISECONDS = 500;
const TICKS_TO_DRAW = 8;
/** Sprites can overlap without limit, so a frame is allowed one more tick for this many slabs. */
const SLABS_PER_TICK = 2048;
const TICKS_TO_START = 40;
/** The word by which a worker proves that it shares the memory. The heap never allocates it. */
const PROOF = 8;
const NO_ANSWER = 'a worker stopped answering';

interface Member {
  readonly thread: Thread;
  readonly work: Remote<BandWorker>['work'];
  /** Settles, without ever rejecting, when its latest loop has returned. */
  loop: Promise<void>;
  /** The ticks for which it has not reacted to a job. */
  silentTicks: number;
}

export class Pool {
  /** The workers that are in use. */
  size = 0;
  private readonly store: Store;
  private readonly words: Int32Array;
  private readonly signals: Int32Array;
  private readonly members: Member[] = [];
  private fault: Error | undefined;
  /** How to settle what is being waited for. */
  private resolve: ((milliseconds: number) => void) | undefined;
  private reject: (error: Error) => void = () => {};
  /** The latest job, or 0 before the first. */
  private job = 0;
  private watchdog: ReturnType<typeof setInterval> | undefined;
  /** Whether the watchdog has ticked since the last job was announced. */
  private ticked = false;
  /** The ticks that may pass with no progress, and those that have. */
  private allowedTicks = 0;
  private stalledTicks = 0;
  private progress = 0;

  constructor(store: Store, most: number) {
    this.store = store;
    this.words = new Int32Array(store.buffer);
    this.signals = createSignals(most);
  }

  private get unfinished(): number {
    return this.job === 0 ? 0 : Atomics.load(this.words, this.job + JOB_UNFINISHED);
  }

  async start(platform: Threads, count: number): Promise<void> {
    const started = this.expect(TICKS_TO_START);
    const starts = Array.from({ length: count }, () => this.spawn(platform));
    Promise.all(starts).then(() => this.settleIfDone(0), this.fail);
    await started;
    if (Atomics.exchange(this.words, PROOF, 0) !== 1) throw new Error('its memory is not shared');
  }

  /** Has the first `count` workers start on a job. */
  notify(job: number, count: number): void {
    if (this.fault) throw this.fault;
    this.job = job;
    for (let index = 0; index < count; index++) {
      const member = this.members[index];
      const before = notify(this.signals, index, job);
      if (before === STOPPED) member.loop = member.work(index).then(this.settleIfDone, this.fail);
      if (before !== NOTIFIED) member.silentTicks = 0;
      else if (this.ticked && ++member.silentTicks >= TICKS_TO_DRAW) throw new Error(NO_ANSWER);
    }
    this.ticked = false;
    this.watch();
  }

  /** Waits until the job is drawn. Gives the milliseconds that the last worker to finish worked. */
  finish(): Promise<number> {
    const slabs = this.words[this.job + JOB_SLAB_COUNT];
    const finished = this.expect(TICKS_TO_DRAW + Math.floor(slabs / SLABS_PER_TICK));
    Atomics.store(this.words, this.job + JOB_AWAITED, 1);
    // It may have been finished before any worker could see that it is awaited.
    this.settleIfDone(0);
    return finished;
  }

  /** Ends all but the first `count` workers, each when its loop returns, as it may still claim a band. */
  shrink(count: number): void {
    this.size = count;
    for (const { loop, thread } of this.members.slice(count)) loop.then(() => thread.terminate());
  }

  async dispose(): Promise<void> {
    this.fail(new Error('The renderer was disposed.'));
    this.size = 0;
    await Promise.all(this.members.splice(0).map(({ thread }) => thread.terminate()));
  }

  private async spawn(platform: Threads): Promise<void> {
    const thread = platform.spawn((cause) => this.fail(new Error(cause)));
    const remote = wrap<BandWorker>(thread.endpoint);
    thread.detach?.();
    this.size = this.members.push({
      thread,
      work: remote.work,
      loop: Promise.resolve(),
      silentTicks: 0,
    });
    await remote.start(this.store, PROOF, this.signals);
  }

  private expect(ticks: number): Promise<number> {
    this.allowedTicks = ticks;
    this.stalledTicks = 0;
    this.watch();
    return new Promise(this.keepCallbacks);
  }

  private readonly keepCallbacks = (
    resolve: (milliseconds: number) => void,
    reject: (error: Error) => void,
  ): void => {
    this.resolve = resolve;
    this.reject = reject;
  };

  private readonly settleIfDone = (milliseconds: number): void => {
    if (this.unfinished > 0) return;
    this.resolve?.(milliseconds);
    this.resolve = undefined;
  };

  private readonly fail = (error: Error): void => {
    this.fault ??= error;
    this.stopWatching();
    this.reject(this.fault);
  };

  private readonly tick = (): void => {
    const progress = this.unfinished;
    this.ticked = true;
    if (!this.resolve) this.stopWatching();
    else if (progress !== this.progress) this.stalledTicks = 0;
    else if (++this.stalledTicks >= this.allowedTicks) this.fail(new Error(NO_ANSWER));
    this.progress = progress;
  };

  private watch(): void {
    this.watchdog ??= setInterval(this.tick, TICK_MILLISECONDS);
  }

  private stopWatching(): void {
    clearInterval(this.watchdog);
    this.watchdog = undefined;
  }
}
