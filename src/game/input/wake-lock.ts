/** Keeps the screen awake on request. A gamepad's input does not do that, nor does a replay. */
export function createWakeLock(): (isWanted: boolean) => void {
  let request: Promise<WakeLockSentinel | undefined> | undefined;
  return (isWanted) => {
    if (isWanted) {
      // Plain HTTP has no wake locks, and a frame or a low battery may be refused one.
      request ??= navigator.wakeLock?.request('screen').catch(() => undefined);
    } else {
      void request?.then((lock) => lock?.release());
      request = undefined;
    }
  };
}
