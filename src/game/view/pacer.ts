// Decides when a frame is drawn. Normally that is in the animation frame callback, which shows it
// soonest. When the thread is nearly always busy, a frame misses that refresh anyway and delays the
// browser's own work. It is then drawn in a task just after the callback, when the thread is idle.

/** Frames move to a task when they take more than the first share of the time, and back below the second. */
const DEFER_ABOVE = 0.55;
const DEFER_UNTIL = 0.4;
/** The weight of one frame in that share. It is low because each switch of mode drops a frame. */
const WEIGHT = 1 / 16;

/** Calls a function that draws, once for each refresh of the display at most. */
export interface Pacer {
  /** Asks for a frame. */
  wake(): void;
  /** Takes the milliseconds of this thread that a frame cost, and those since the one before. */
  record(work: number, interval: number): void;
  /** Tells that the animation has stopped, so that the next frame is not deferred. */
  rest(): void;
  dispose(): void;
}

/** `frame` gets the time of its refresh, and calls `wake` if it wants another. */
export function createPacer(frame: (now: number) => void): Pacer {
  const state = { load: 0, due: 0 };
  let defers = false;
  let request = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let disposed = false;

  function wake(): void {
    if (request === 0 && !disposed) request = requestAnimationFrame(refresh);
  }

  function refresh(now: number): void {
    request = 0;
    state.due = now;
    // If the last refresh's task has still not run, the frame is drawn now.
    if (!defers || timer !== undefined) draw();
    else {
      timer = setTimeout(draw);
      wake();
    }
  }

  function draw(): void {
    if (timer !== undefined) clearTimeout(timer);
    timer = undefined;
    frame(state.due);
  }

  return {
    wake,
    record(work: number, interval: number): void {
      state.load += ((work < interval ? work / interval : 1) - state.load) * WEIGHT;
      defers = state.load > (defers ? DEFER_UNTIL : DEFER_ABOVE);
    },
    rest(): void {
      defers = false;
    },
    dispose(): void {
      disposed = true;
      cancelAnimationFrame(request);
      clearTimeout(timer);
    },
  };
}
