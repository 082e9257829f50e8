/**
 * Lets the thread do its other tasks, such as a frame or a key press, between two parts of long work
 * on a level. A timer would do the same, but waits for up to a second in a hidden tab.
 */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}
