// Work that can wait, done in the gaps between frames and key presses.

/** Each turn works for about this long, then leaves the thread alone for this long. */
const WORK_MS = 3;
const REST_MS = 8;

/** A queue of chores. With none in it, it keeps no timer. */
export interface Chores {
  /** Takes `steps` to their end, after the chores already there. With none, it lets the page paint. */
  add(steps?: Iterator<unknown>): Promise<void>;
}

/**
 * An empty queue, which drops all that is left when `signal` aborts. It runs on timers, as Safari
 * has no idle callbacks and a busy page gets none.
 */
export function createChores(signal: AbortSignal): Chores {
  const queue: { steps: Iterator<unknown>; done(): void }[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  function work(): void {
    const until = performance.now() + WORK_MS;
    while (queue.length > 0 && performance.now() < until) {
      if (queue[0].steps.next().done) queue.shift()?.done();
    }
    timer = queue.length > 0 ? setTimeout(work, REST_MS) : undefined;
  }
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    for (const { done } of queue.splice(0)) done();
  });
  return {
    add: (steps = [].values()) =>
      new Promise((done) => {
        if (signal.aborted) return done();
        queue.push({ steps, done });
        timer ??= setTimeout(work, REST_MS);
      }),
  };
}
