import { expect, test } from 'vitest';
import { createRandom, nextRandom } from '../../../src/engine/index.ts';
import { Slabs } from '../../../src/engine/render/cast/slabs.ts';
import { StripList } from '../../../src/engine/render/cast/strips.ts';
import { Heap } from '../../../src/engine/render/heap.ts';
import {
  ENTRY_PLACE,
  ENTRY_ROWS,
  ENTRY_SIZE,
  LANES,
  LIST_COUNT,
  LIST_ENTRIES,
  LIST_STRIPS,
  STRIP_BOTTOM,
  STRIP_SIZE,
  STRIP_TOP,
} from '../../../src/engine/render/layout.ts';

const HEIGHT = 100;

/** Lists surfaces of [left, right, top, bottom], and reads back the lanes of each strip. */
function listed(width, surfaces) {
  const heap = new Heap((pages) => ({ buffer: new ArrayBuffer(pages * 65536) }));
  const list = new StripList(heap);
  const slabs = new Slabs(list);
  do {
    list.reserve(width);
    list.begin();
    slabs.begin(HEIGHT);
    for (const [left, right, top, bottom] of surfaces) {
      slabs.start();
      for (let column = left; column < right; column++) slabs.add(column, top, bottom);
    }
  } while (!list.end(0));
  const { words } = heap;
  return Array.from({ length: words[LIST_COUNT] }, (_, index) => {
    const entry = words[LIST_ENTRIES] + index * ENTRY_SIZE;
    const strip = words[LIST_STRIPS] + index * STRIP_SIZE;
    const lanes = Array.from({ length: LANES }, (_, lane) => [
      words[entry + ENTRY_PLACE] + lane,
      words[strip + STRIP_TOP + lane],
      words[strip + STRIP_BOTTOM + lane],
    ]).filter(([, top, bottom]) => top < bottom);
    return {
      lanes,
      top: words[entry + ENTRY_ROWS] & 0xffff,
      bottom: words[entry + ENTRY_ROWS] >> 16,
    };
  });
}

test('a wall and the sky above it each fill whole slabs, however they are cut into faces', () => {
  const faces = [
    [0, 5],
    [5, 6],
    [6, 21],
    [21, 32],
  ];
  const strips = listed(
    32,
    faces.flatMap(([left, right]) => [
      [left, right, 0, 40 - left],
      [left, right, 40 - left, 70],
    ]),
  );
  expect(strips.map(({ lanes }) => lanes.length)).toEqual(Array(16).fill(LANES));
});

test('two surfaces that go on from one do not share its lanes', () => {
  const strips = listed(16, [
    [0, 2, 0, 100],
    [2, 4, 0, 50],
    [2, 4, 50, 100],
  ]);
  expect(strips.map(({ lanes }) => lanes.length)).toEqual([4, 0, 0, 0, 2, 0, 0, 0]);
});

test('every lane is listed once, within the rows of its entry, at any width and in any order', () => {
  const random = createRandom(16);
  const below = (end) => Math.floor(nextRandom(random) * end);
  for (let width = 1; width < 70; width++) {
    const surfaces = Array.from({ length: 300 }, () => {
      const [left, top] = [below(width), below(HEIGHT)];
      return [left, left + 1 + below(width - left), top, top + 1 + below(HEIGHT - top)];
    });
    const wanted = surfaces.flatMap(([left, right, top, bottom]) =>
      Array.from({ length: right - left }, (_, index) => `${left + index},${top},${bottom}`),
    );
    const found = listed(width, surfaces).flatMap(({ lanes, top, bottom }) =>
      lanes.filter((lane) => lane[1] >= top && lane[2] <= bottom).map(String),
    );
    expect(found.sort().join(' ')).toBe(wanted.sort().join(' '));
  }
});
