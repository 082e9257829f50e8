import { type Shape, stroke } from './shapes.ts';

/** Each letter is one line through points on a grid 4 wide and 6 tall, as digits x, y, x, y… */
const LETTERS: Record<string, string> = {
  A: '0602204246440444',
  B: '03003041423303334445360603',
  C: '4130100105163645',
  D: '00304145360600',
  E: '40000333030646',
  I: '103020261636',
  N: '06004640',
  S: '413010010213334445361605',
  T: '00402026',
  X: '0046234006',
};

/** One of the letters that the built-in pictures need, drawn `weight` thick in the given box. */
export function letter(
  name: string,
  [left, top, width, height]: readonly number[],
  weight: number,
): Shape {
  const points = [...LETTERS[name]].map((digit, i) =>
    i % 2 === 0 ? left + (+digit * width) / 4 : top + (+digit * height) / 6,
  );
  return stroke(points, weight);
}
