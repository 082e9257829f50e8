import { afterEach, expect, test, vi } from 'vitest';
import { watchTouch } from '../../../src/engine/browser/touch.ts';

afterEach(() => vi.unstubAllGlobals());

/** A screen 800 pixels wide that is all one element. */
function screenOf() {
  const screen = Object.assign(new EventTarget(), {
    innerWidth: 800,
    getBoundingClientRect: () => ({ left: 0, width: screen.innerWidth }),
  });
  vi.stubGlobal('window', screen);
  const finger = (type, pointerId, clientX, clientY) => {
    const fields = { pointerType: 'touch', pointerId, clientX, clientY };
    screen.dispatchEvent(Object.assign(new Event(`pointer${type}`), fields));
  };
  return { screen, finger, thumbs: watchTouch(screen, new AbortController().signal) };
}

test('a second finger on the left neither steers nor stops the walk', () => {
  const { finger, thumbs } = screenOf();
  finger('down', 1, 100, 300);
  finger('move', 1, 100, 200);
  finger('down', 2, 50, 50);
  finger('move', 2, 51, 50);
  expect(thumbs.stick).toEqual({ x: 0, y: -1 });
  finger('up', 2, 51, 50);
  expect(thumbs.stick).toEqual({ x: 0, y: -1 });
  finger('up', 1, 100, 200);
  expect(thumbs.stick).toEqual({ x: 0, y: 0 });
});

test('turning the phone with both thumbs down neither turns nor moves the player', () => {
  const { screen, finger, thumbs } = screenOf();
  finger('down', 1, 100, 300);
  finger('down', 2, 700, 300);
  finger('move', 2, 710, 300);
  screen.innerWidth = 400;
  finger('move', 1, 300, 700);
  finger('move', 2, 300, 90);
  expect(thumbs).toEqual({ stick: { x: 0, y: 0 }, dragged: { x: 10, y: 0 } });
});
