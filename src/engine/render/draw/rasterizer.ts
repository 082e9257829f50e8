// Draws jobs with the best tier that still works. When one fails, the heap moves to the
// next tier's kind of memory with all that it holds, and the same job is drawn there.

import { Heap, PAGE_BYTES, type Store } from '../heap.ts';
import type { Kernels } from '../kernels/typescript.ts';
import { JOB_HEIGHT, JOB_WIDTH } from '../layout.ts';
import type { RendererInfo, Screen } from '../renderer.ts';
import { drawBands, isDoneSoon, offerBands, setUp } from './bands.ts';
import { Pool } from './pool.ts';
import { Slices } from './slices.ts';
import type { Threads } from './threads.ts';
import { createStore, kernelsFor, type Plan, type Tier } from './tiers.ts';
import { WorkerCountTuner } from './worker-count.ts';

/**
 * The calling thread claims bands for this long. It waits until a short frame is done, which saves
 * the messages and a fifth of the time. During a long frame it is free to cast the next.
 */
const HELP_MILLISECONDS = 2;

/**
 * A frame for a screen is drawn without the workers if one thread would have drawn the last in less
 * than this. They would save that thread little, since the whole frame then passes through memory.
 */
const ALONE_MILLISECONDS = 3;

export class Rasterizer {
  readonly heap = new Heap((pages) => this.provide(pages));
  info: RendererInfo = { backend: 'ts', workers: 0, reason: '' };
  /** What the last job took to draw, and how long it kept this thread busy. */
  milliseconds = 0;
  ownMilliseconds = 0;
  /** If no worker drew it, what it took to set up the job's slabs before that. */
  setUpMilliseconds = 0;
  /** The store that the pool and the kernels are bound to. The last job was drawn in it. */
  store: Store | undefined;
  /** Whether the last job went to its screen in slices, which leaves no frame in the store. */
  sliced = false;
  slices = new Slices();
  private began = 0;
  /** The threads that began the last job. */
  private threadCount = 1;
  private pool: Pool | undefined;
  private kernels: Kernels | undefined;
  private tuner: WorkerCountTuner | undefined;
  private disposed = false;
  private readonly plan: Plan;
  private readonly threads: Threads;
  private readonly tunes: boolean;

  constructor(plan: Plan, threads: Threads, tunes: boolean) {
    this.plan = plan;
    this.threads = threads;
    this.tunes = tunes;
  }

  /**
   * Draws a job, at once if the calling thread can. Call it for one job at a time. A `screen` gets a
   * frame that needs no workers as it is drawn.
   */
  draw(job: number, screen?: Screen): Promise<void> | undefined {
    const { words, store } = this.heap;
    if (store !== this.store) return this.start().then(() => this.draw(job, screen));
    const kernels = this.kernels as Kernels;
    const workers = this.tuner?.workers ?? this.pool?.size ?? 0;
    const isShort =
      this.tuner?.settled && this.milliseconds * this.threadCount < ALONE_MILLISECONDS;
    const pool = screen && isShort ? undefined : this.pool;
    this.began = performance.now();
    this.sliced = !!screen && !pool;
    // More threads than cores only interrupt each other, so the rest start when this thread leaves.
    const helpers = pool ? Math.min(workers, Math.max(1, this.threads.cores - 1)) : 0;
    this.threadCount = helpers + 1;
    // A worker that comes late for an earlier frame must find no band of a sliced one.
    if (!this.sliced) offerBands(words, job, this.threadCount);
    try {
      pool?.notify(job, helpers);
      const started = performance.now();
      setUp(words, kernels, job);
      // Workers draw during the set-up, so with them it counts as drawing.
      this.setUpMilliseconds = pool ? 0 : performance.now() - started;
      this.began += this.setUpMilliseconds;
      if (!this.sliced) drawBands(words, kernels, job, pool && HELP_MILLISECONDS);
    } catch (error) {
      return this.drawInNextTier(job, error as Error);
    }
    if (screen && this.sliced) return this.drawSlices(job, screen);
    const awaited = pool && !isDoneSoon(words, job) ? pool : undefined;
    this.milliseconds = this.ownMilliseconds = performance.now() - this.began;
    if (awaited) return this.awaitWorkers(awaited, job, workers);
    this.tune(job);
    return undefined;
  }

  /** Binds the best tier that will start to the heap's store. */
  async start(): Promise<void> {
    while (this.store !== this.heap.store) {
      await this.pool?.dispose();
      if (this.disposed) throw new Error('The renderer was disposed.');
      const { store } = this.heap;
      const [tier] = this.plan.tiers;
      this.pool = tier.workers > 0 ? new Pool(store, tier.workers) : undefined;
      try {
        if (this.pool) {
          if (this.tunes) this.tuner ??= new WorkerCountTuner(tier.workers);
          await this.pool.start(
            this.threads,
            this.tuner?.settled ? this.tuner.workers : tier.workers,
          );
        }
        this.kernels = await kernelsFor(tier, store);
        this.store = store;
        this.slices = new Slices();
        this.describe();
      } catch (error) {
        await this.pool?.dispose();
        this.abandon(error as Error);
      }
    }
  }

  async dispose(): Promise<void> {
    this.disposed = true;
    await this.pool?.dispose();
    this.pool = this.kernels = this.store = undefined;
    this.slices = new Slices();
    this.heap.dispose();
  }

  private drawSlices(job: number, screen: Screen): Promise<void> | undefined {
    const { slices } = this;
    const { words } = this.heap;
    slices.begin(words, job);
    while (!slices.done) {
      try {
        slices.draw(words, this.kernels as Kernels, job);
      } catch (error) {
        return this.drawInNextTier(job, error as Error);
      }
      slices.present(screen);
    }
    this.milliseconds = this.ownMilliseconds = performance.now() - this.began - slices.milliseconds;
    return undefined;
  }

  private async awaitWorkers(pool: Pool, job: number, workers: number): Promise<void> {
    try {
      pool.notify(job, workers);
      this.milliseconds = Math.max(this.milliseconds, await pool.finish());
    } catch (error) {
      return this.drawInNextTier(job, error as Error);
    }
    this.tune(job);
  }

  private async drawInNextTier(job: number, error: Error): Promise<void> {
    await this.pool?.dispose();
    this.abandon(error);
    return this.draw(job);
  }

  private tune(job: number): void {
    const { tuner } = this;
    const { words } = this.heap;
    if (!tuner || tuner.settled) return;
    const pixels = words[job + JOB_WIDTH] * words[job + JOB_HEIGHT];
    tuner.record((performance.now() - this.began) / pixels);
    if (!tuner.settled) return;
    this.pool?.shrink(tuner.workers);
    this.describe();
  }

  /** If no tier can have the memory, none is given up, since a smaller frame may follow. */
  private provide(pages: number): Store {
    const refusals: string[] = [];
    for (const tier of this.plan.tiers) {
      try {
        const store = createStore(tier, pages);
        for (const refusal of refusals) this.stepDown(`memory was refused: ${refusal}`);
        return store;
      } catch (error) {
        refusals.push((error as Error).message);
      }
    }
    const megabytes = Math.ceil((pages * PAGE_BYTES) / 1e6);
    throw new RangeError(`${megabytes} MB of memory was refused (${refusals.at(-1)}).`);
  }

  private abandon(error: Error): void {
    if (this.disposed) throw error;
    this.stepDown(error.message);
    this.heap.move();
  }

  private stepDown(cause: string): void {
    const { tiers, reasons } = this.plan;
    const fault = `${nameOf(tiers[0])} failed (${cause.replace(/\.$/, '')})`;
    if (tiers.length === 1) throw new Error(`${fault}, and no other way to draw is left.`);
    reasons.push(fault);
    tiers.shift();
    this.tuner = undefined;
  }

  private describe(): void {
    const reasons = [...this.plan.reasons];
    if (reasons.length === 0) reasons.push('SIMD and shared memory both work here');
    if (this.tuner) {
      reasons.push(
        this.tuner.settled
          ? 'this many workers measured fastest'
          : 'measuring how many workers are fastest',
      );
    }
    const reason = `${reasons.join('; ')}.`.replace(/^./, (first) => first.toUpperCase());
    this.info = { backend: this.plan.tiers[0].backend, workers: this.pool?.size ?? 0, reason };
  }
}

function nameOf({ backend, workers }: Tier): string {
  return `${backend === 'wasm' ? 'WebAssembly' : 'TypeScript'} in ${workers > 0 ? 'workers' : 'the calling thread'}`;
}
