// The browser counts a mouse's clicks. It counts the taps of a finger or a pen only once they have
// lifted, if at all, which is too late for a tool that starts at the press.

/** The most milliseconds, and the most pixels, between the two presses of a double tap. */
const DOUBLE_TAP = { time: 350, distance: 5 };

/** A function to call with every `pointerdown`. It tells whether that repeats the tap before it. */
export function createTapWatcher(): (event: PointerEvent) => boolean {
  let last: PointerEvent | undefined;
  return (event) => {
    const before = last;
    last = event;
    return (
      event.pointerType !== 'mouse' &&
      event.pointerType === before?.pointerType &&
      event.timeStamp - before.timeStamp < DOUBLE_TAP.time &&
      Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) <=
        DOUBLE_TAP.distance
    );
  };
}
