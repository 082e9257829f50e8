// Chooses how many workers draw, by trying each number in turn on real frames.

/** Frames that are ignored while the kernels are optimised, and frames for each number of workers. */
const WARM_UP = 12;
const TRIALS = 9;
/** More workers must save a tenth of the time to be worth their cores. */
const GAIN = 0.9;

export class WorkerCountTuner {
  /** The number to draw the next frame with. */
  workers: number;
  settled: boolean;
  private readonly counts: number[];
  private readonly costs: number[][];
  private frames = -WARM_UP;

  constructor(most: number) {
    this.counts = [1, 2, 3, 4, 6, 8].filter((count) => count < most).concat(most);
    this.costs = this.counts.map(() => []);
    this.workers = most;
    this.settled = most === 1;
  }

  /** Takes what the last frame cost for each pixel. */
  record(cost: number): void {
    const { counts, costs } = this;
    if (this.frames >= 0) costs[this.frames % counts.length].push(cost);
    this.frames++;
    if (this.frames < 0) return;
    this.workers = counts[this.frames % counts.length];
    if (this.frames < TRIALS * counts.length) return;
    const medians = costs.map((trials) => trials.sort((a, b) => a - b)[TRIALS >> 1]);
    this.workers = counts[medians.findIndex((median) => median * GAIN <= Math.min(...medians))];
    this.settled = true;
  }
}
