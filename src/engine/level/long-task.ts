// Work that would freeze a page if it were done at once.

import { nextTask } from './next-task.ts';

/** It runs for this long, and then lets the thread do its other tasks. */
const SLICE_MILLISECONDS = 10;

/** Takes the steps of some work in short tasks. */
export class LongTask {
  /** Resolves when the last step is done, or rejects with what a step threw. */
  readonly done: Promise<void>;
  private fault: { error: unknown } | undefined;
  private readonly steps: Iterator<void>;

  /** Starts at once. A short task is done before this returns. */
  constructor(steps: Iterator<void>) {
    this.steps = steps;
    this.done = this.run();
  }

  /** Does all that is left, now. */
  finish(): void {
    this.runFor(Infinity);
  }

  private async run(): Promise<void> {
    while (!this.runFor(SLICE_MILLISECONDS)) await nextTask();
    if (this.fault) throw this.fault.error;
  }

  /** Returns whether the task has ended. */
  private runFor(milliseconds: number): boolean {
    const end = performance.now() + milliseconds;
    try {
      while (!this.steps.next().done) if (performance.now() > end) return false;
    } catch (error) {
      this.fault = { error };
    }
    return true;
  }
}
