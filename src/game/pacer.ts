// When frames are drawn. That is in the browser's animation frame, which shows them soonest, until
// the thread is nearly full. Then a frame is late for that refresh anyway, and holds up the browser's
// own work. So each is drawn in a task just after it, in time that would be spent waiting.

/** The share of the time that frames take, above which they are put off and below which no longer. */
const STRAINED = 0.55;
const EASED = 0.4;
/** How much one frame counts in that share. A change of turn costs a frame, so it must be rare. */
const WEIGHT = 1 / 16;

/** Calls a function that draws, once for each refresh of the display at most. */
export interface Pacer {
  /** Asks for a frame. */
  wake(): void;
  /** Takes the milliseconds of this thread that a frame cost, and those since the one before. */
  record(work: number, interval: number): void;
  /** Tells that nothing moves, so the next frame need wait for nothing. */
  rest(): void;
  dispose(): void;
}

/** `frame` gets the time of its refresh, and calls `wake` if it wants another. */
export function createPacer(frame: (now: number) => void): Pacer {
  const state = { load: 0, due: 0 };
  let isStrained = false;
  let request = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let disposed = false;

  function wake(): void {
    if (request === 0 && !disposed) request = requestAnimationFrame(refresh);
  }

  function refresh(now: number): void {
    request = 0;
    state.due = now;
    // A frame that has waited a whole refresh for its task waits no longer.
    if (!isStrained || timer !== undefined) draw();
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
      isStrained = state.load > (isStrained ? EASED : STRAINED);
    },
    rest(): void {
      isStrained = false;
    },
    dispose(): void {
      disposed = true;
      cancelAnimationFrame(request);
      clearTimeout(timer);
    },
  };
}
