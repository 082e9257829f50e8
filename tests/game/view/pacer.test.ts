import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createPacer } from '../../../src/game/view/pacer.ts';

let requested;

beforeEach(() => {
  requested = undefined;
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    requested = callback;
    return 1;
  });
  vi.stubGlobal('cancelAnimationFrame', () => {
    requested = undefined;
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function refresh(now) {
  const callback = requested;
  requested = undefined;
  callback?.(now);
}

/** A pacer whose frames always want another, and the times that they were given. */
function start() {
  const drawn = [];
  const pacer = createPacer((now) => {
    drawn.push(now);
    pacer.wake();
  });
  pacer.wake();
  /** For each of so many frames, whether it was drawn `in` its animation frame or `after` it. */
  const play = (frames, work, interval = 16) =>
    Array.from({ length: frames }, (_, frame) => {
      const before = drawn.length;
      refresh(before * interval);
      const turn = drawn.length > before ? 'in' : 'after';
      vi.runAllTimers();
      expect(drawn.slice(before)).toEqual([before * interval]);
      pacer.record(work(frame), interval);
      return turn;
    });
  return { pacer, drawn, play };
}

const runsOf = (turns) => turns.filter((turn, at) => turn !== turns[at - 1]);

test('a thread with time to spare draws in the animation frame, hiccups and all', () => {
  expect(runsOf(start().play(300, (frame) => (frame % 30 < 3 ? 500 : 4)))).toEqual(['in']);
});

test('so does one that a battery saver holds to 30 frames a second', () => {
  expect(runsOf(start().play(300, () => 12, 33))).toEqual(['in']);
});

test('a full thread draws after it, until the load has passed', () => {
  const turns = start().play(200, (frame) => (frame < 100 ? 12 : 4));
  expect(runsOf(turns)).toEqual(['in', 'after', 'in']);
});

test('a load near the limit does not change turns over and over', () => {
  const turns = start().play(2000, (frame) => 8.8 + 2 * Math.sin(frame / 20));
  expect(runsOf(turns)).toEqual(['in', 'after']);
});

test('a frame whose task is held up is drawn at the next refresh, and once', () => {
  const { drawn, play } = start();
  play(60, () => 12);
  refresh(2000);
  refresh(2016);
  expect(drawn.slice(60)).toEqual([2016]);
  vi.runAllTimers();
  expect(drawn.slice(60)).toEqual([2016]);
});

test('a still picture is not put off', () => {
  const { pacer, play } = start();
  play(60, () => 12);
  pacer.rest();
  expect(play(1, () => 12)).toEqual(['in']);
});

test('a frame that was put off is not drawn after dispose', () => {
  const { pacer, drawn, play } = start();
  play(60, () => 12);
  refresh(2000);
  pacer.dispose();
  pacer.wake();
  vi.runAllTimers();
  refresh(2016);
  expect(drawn).toHaveLength(60);
});
