// What the map and the 3D view share in listening to pointers and keys.

import type { Point } from '../document/areas.ts';

/** Adds a listener for one kind of event. */
type Listen = <Name extends keyof HTMLElementEventMap>(
  name: Name,
  listener: (event: HTMLElementEventMap[Name]) => void,
) => void;

/** A way to listen to an element, and a way to remove all that was added so. */
export function listenTo(element: HTMLElement): { on: Listen; stop(): void } {
  const listening = new AbortController();
  return {
    on: (name, listener) => element.addEventListener(name, listener, { signal: listening.signal }),
    stop: () => listening.abort(),
  };
}

/** The pixel of `element` that an event points at. */
export function pixelOf(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
