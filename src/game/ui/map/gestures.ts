// Dragging with the mouse or a finger, and pinching with two fingers.

function distanceBetween(one: PointerEvent, other: PointerEvent): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

/** `pan` is given the CSS pixels by which the view moves, and `zoomBy` how much two fingers spread. */
export function watchGestures(
  element: HTMLElement,
  pan: (x: number, y: number) => void,
  zoomBy: (factor: number) => void,
): void {
  /** The last event of each pointer that is down. */
  const pointers = new Map<number, PointerEvent>();
  element.onpointerdown = (event): void => {
    pointers.set(event.pointerId, event);
    element.setPointerCapture(event.pointerId);
  };
  element.onpointermove = (event): void => {
    // No release is reported for a button that has opened a context menu.
    if (event.buttons === 0) pointers.delete(event.pointerId);
    const last = pointers.get(event.pointerId);
    if (!last) return;
    pointers.set(event.pointerId, event);
    const { size } = pointers;
    pan((last.clientX - event.clientX) / size, (last.clientY - event.clientY) / size);
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    const before = other && distanceBetween(last, other);
    if (before) zoomBy(distanceBetween(event, other) / before);
  };
  element.onpointerup = element.onpointercancel = ({ pointerId }): void => {
    pointers.delete(pointerId);
  };
}
