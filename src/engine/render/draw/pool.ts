// The whole life of a set of workers: starting, summoning, watching and ending them.

import { type Remote, wrap } from 'comlink';
import type { Store } from '../heap.ts';
import { JOB_AWAITED, JOB_SPRITES, JOB_UNFINISHED, LIST_COUNT } from '../layout.ts';
import { AWAY, createBoard, SUMMONED, summon } from './shifts.ts';
import type { Thread, Threads } from './threads.ts';
import type { BandWorker } from './worker.ts';

/**
 * A call to a dead worker never settles, so a watchdog counts ticks in which no band was finished,
 * or a worker heeded no summons. It counts ticks and not time, since a hidden tab or a sleeping
 * laptop stops them too.
 */
const TICK_MILLISECONDS = 500;
const TICKS_TO_DRAW = 8;
/** Sprites can overlap without limit, so a frame has a tick more for each so many of their strips. */
const STRIPS_PER_TICK = 8192;
const TICKS_TO_START = 40;
/** The heap gives out no address this low. */
const PROOF = 8;
const SILENT = 'a worker stopped answering';

interface Seat {
  readonly thread: Thread;
  readonly work: Remote<BandWorker>['work'];
  /** Settles, without ever rejecting, when its latest shift is over. */
  shift: Promise<void>;
  /** The ticks for which it has heeded no summons. */
  silence: number;
}

export class Pool {
  /** The workers that are in use. */
  size = 0;
  private readonly store: Store;
  private readonly words: Int32Array;
  private readonly board: Int32Array;
  private readonly seats: Seat[] = [];
  private fault: Error | undefined;
  /** How to settle what is being waited for. */
  private resolve: ((milliseconds: number) => void) | undefined;
  private reject: (error: Error) => void = () => {};
  private job = 0;
  private watchdog: ReturnType<typeof setInterval> | undefined;
  /** Whether the watchdog has ticked since the last summons. */
  private ticked = false;
  /** The ticks that may pass with no progress, and those that have. */
  private patience = 0;
  private stalled = 0;
  private progress = 0;

  constructor(store: Store, most: number) {
    this.store = store;
    this.words = new Int32Array(store.buffer);
    this.board = createBoard(most);
  }

  private get unfinished(): number {
    return Atomics.load(this.words, this.job + JOB_UNFINISHED);
  }

  async start(platform: Threads, count: number): Promise<void> {
    const started = this.expect(TICKS_TO_START);
    const starts = Array.from({ length: count }, () => this.hire(platform));
    Promise.all(starts).then(() => this.answer(0), this.fail);
    await started;
    if (Atomics.exchange(this.words, PROOF, 0) !== 1) throw new Error('its memory is not shared');
  }

  /** Has the first `count` workers start on a job. */
  summon(job: number, count: number): void {
    if (this.fault) throw this.fault;
    this.job = job;
    for (let index = 0; index < count; index++) {
      const seat = this.seats[index];
      const before = summon(this.board, index, job);
      if (before === AWAY) seat.shift = seat.work(index).then(this.answer, this.fail);
      if (before !== SUMMONED) seat.silence = 0;
      else if (this.ticked && ++seat.silence >= TICKS_TO_DRAW) throw new Error(SILENT);
    }
    this.ticked = false;
    this.watch();
  }

  /** Waits until the job is drawn. Gives the milliseconds that the last worker to finish worked. */
  finish(): Promise<number> {
    const strips = this.words[this.job + JOB_SPRITES + LIST_COUNT];
    const finished = this.expect(TICKS_TO_DRAW + Math.floor(strips / STRIPS_PER_TICK));
    Atomics.store(this.words, this.job + JOB_AWAITED, 1);
    // It may have been finished before any worker could see that it is awaited.
    this.answer(0);
    return finished;
  }

  /** Ends all but the first `count` workers, each after its shift: it may yet claim a band. */
  shrink(count: number): void {
    this.size = count;
    for (const { shift, thread } of this.seats.slice(count)) shift.then(() => thread.terminate());
  }

  async dispose(): Promise<void> {
    this.fail(new Error('The renderer was disposed.'));
    this.size = 0;
    await Promise.all(this.seats.splice(0).map(({ thread }) => thread.terminate()));
  }

  private async hire(platform: Threads): Promise<void> {
    const thread = platform.spawn((cause) => this.fail(new Error(cause)));
    const remote = wrap<BandWorker>(thread.endpoint);
    thread.detach?.();
    this.size = this.seats.push({
      thread,
      work: remote.work,
      shift: Promise.resolve(),
      silence: 0,
    });
    await remote.start(this.store, PROOF, this.board);
  }

  private expect(ticks: number): Promise<number> {
    this.patience = ticks;
    this.stalled = 0;
    this.watch();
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
    else if (progress !== this.progress) this.stalled = 0;
    else if (++this.stalled >= this.patience) this.fail(new Error(SILENT));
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
