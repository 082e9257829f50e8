import { expect, test } from 'vitest';
import { joinInRows } from '../../../src/game/view/changed-cells.ts';

test('changed cells are joined along rows, in any order and however often each is named', () => {
  const cells = ['3,1', '4,2', '1,1', '2,1', '2,1', '5,1', '3,1'].map((cell) => {
    const [x, y] = cell.split(',').map(Number);
    return { x, y };
  });
  expect(joinInRows(cells)).toEqual([
    { x: 1, y: 1, width: 3, height: 1 },
    { x: 5, y: 1, width: 1, height: 1 },
    { x: 4, y: 2, width: 1, height: 1 },
  ]);
});
