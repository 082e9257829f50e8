// The tools among what a finished level has: battlements, and floors at many heights.
import { expect, test } from 'vitest';
import { cellsIn } from '../../src/editor/document/areas.ts';
import { createTile, tileAt } from '../../src/engine/index.ts';
import { twoRooms, use } from './fixtures.ts';

const BATTLEMENT = { floor: 3, ceiling: 3.1, sky: true };
const EAST_ROOM = { x: 9, y: 2, width: 9, height: 5 };

function twoRoomsWith(area, fields) {
  const editor = twoRooms();
  editor.edit((document) =>
    document.editCells(cellsIn(editor.level, area), () => createTile(fields)),
  );
  return editor;
}

test.each([
  ['Room', [2, 9], [7, 13], [4, 11]],
  ['Brush', [4, 9], [4, 11], [4, 11]],
  ['Lift', [4, 9], [4, 9], [4, 9]],
])('the %s takes no height from the top of a battlement', (tool, from, to, [x, y]) => {
  const editor = twoRoomsWith({ x: 1, y: 8, width: 8, height: 1 }, BATTLEMENT);
  use(editor, tool, [from, to], { surface: 'floor' });
  const { solid, floor, lift } = tileAt(editor.level, x, y);
  expect([solid, floor, lift?.to]).toEqual([false, 0, tool === 'Lift' ? 1 : undefined]);
});

test('the ceiling of a stair that is dug through rock slopes with it', () => {
  const editor = twoRooms();
  use(
    editor,
    'Stair',
    [
      [4, 7],
      [4, 9],
    ],
    { shift: true },
  );
  expect([7, 8, 9].map((y) => tileAt(editor.level, 4, y).ceiling)).toEqual([1.75, 1.5, 1.25]);
});

test('a window between two heights is set where both rooms see it', () => {
  const editor = twoRoomsWith(EAST_ROOM, { floor: 1, ceiling: 3 });
  use(editor, 'Window', [[8, 4]]);
  expect(tileAt(editor.level, 8, 4)).toMatchObject({ floor: 1, ceiling: 2 });
  expect(editor.notice.value).toBeUndefined();
});

test.each([
  ['Window', /at 0 and 2, too far apart to see through/],
  ['Door', /at 0 and 2, more than a step apart/],
])('a %s that cannot join its two floors tells their heights', (tool, told) => {
  const editor = twoRoomsWith(EAST_ROOM, { floor: 2, ceiling: 4 });
  use(editor, tool, [[8, 4]]);
  expect(editor.notice.value.text).toMatch(told);
});

test('a room repaints only its own side of a wall that it shares', () => {
  const editor = twoRooms();
  use(
    editor,
    'Room',
    [
      [1, 7],
      [8, 12],
    ],
    { wall: 'moss' },
  );
  expect(tileAt(editor.level, 4, 7).walls).toMatchObject({ north: 'stone', south: 'moss' });
});

test('a fill repaints only its own side of a wall that two rooms share', () => {
  const editor = twoRooms();
  use(
    editor,
    'Room',
    [
      [1, 7],
      [8, 12],
    ],
    { wall: 'moss' },
  );
  use(editor, 'Fill', [[4, 1]], { wall: 'brick' });
  expect(tileAt(editor.level, 4, 7).walls).toMatchObject({ north: 'brick', south: 'moss' });
  use(editor, 'Fill', [[4, 12]], { wall: 'wood' });
  expect(tileAt(editor.level, 4, 7).walls).toMatchObject({ north: 'brick', south: 'wood' });
});
