// Work that can wait, done in the gaps between frames and key presses.

/** Each turn works for about this long, then leaves the thread alone for this long. */
const WORK_MS = 3;
const REST_MS = 8;

/** A queue of chores. With none in it, it keeps no timer. */
export interface Chores {
  /** Takes `steps` to their end, after the chores already there. */
  add(steps: Iterator<unknown>): Promise<void>;
  /** Drops all that is left, and takes no more. Whoever waits for a chore waits for ever. */
  dispose(): void;
}

/** An empty queue. It runs on timers, as Safari has no idle callbacks and a busy page gets none. */
export function createChores(): Chores {
  const queue: { steps: Iterator<unknown>; done(): void }[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let disposed = false;
  function work(): void {
    const until = performance.now() + WORK_MS;
    while (queue.length > 0 && performance.now() < until) {
      if (queue[0].steps.next().done) queue.shift()?.done();
    }
    timer = queue.length > 0 ? setTimeout(work, REST_MS) : undefined;
  }
  return {
    add: (steps) =>
      new Promise((done) => {
        if (disposed) return;
        queue.push({ steps, done });
        timer ??= setTimeout(work, REST_MS);
      }),
    dispose(): void {
      disposed = true;
      clearTimeout(timer);
    },
  };
}
