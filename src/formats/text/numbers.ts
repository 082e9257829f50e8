// A grid of numbers, pasted from a program's source or a spreadsheet, as the cells of a text map.

import { LIMITS } from '../../engine/level/limits.ts';
import { addRow, type Grid } from '../shared/cells/grid.ts';
import type { Reading } from '../shared/reading/reading.ts';
import { checkMapSize, Refusal } from '../shared/reading/refusal.ts';
import { quote, type SourceFile } from '../shared/reading/source-file.ts';

/** The text of one row, with its separators. */
interface Row {
  text: string;
  offset: number;
  length: number;
}

/** A value between separators. It is empty where a cell was left blank, or is a blank in quotes. */
const VALUE = /[^\s,;'"]+|(?<=^|[,;])(?=[ \t]*[,;])|(?<=(?:^|[,;]) ?["'])(?= ["'])/g;

/** A value that nothing but a grid would have many of. */
const NUMBER = /^(-?\d+(\.0*|\.\d+e\+\d+)?|0x[\da-f]+|[_#.]|)$/i;

/** What NumPy writes after a whole number. */
const NO_FRACTION = /(?<=\d)\.(0*|\d+e\+\d+)(?![^\s,\]])/g;

/** Comments, Markdown's fences, and the sizes in a declaration such as `map[24][24]`. */
const NOISE =
  /```.*|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|#(?:define| ).*|(?<=[a-z_\d])(?:\[[^[\]\n]*\])+/gi;

/** Whether a text is numbers with separators, rather than one character for each cell. */
export function isNumberGrid(text: string): boolean {
  const source = text.replace(NOISE, '').replace(NO_FRACTION, '');
  if (/#["']?([ \t]*[,;][ \t]*["']?#["']?){2}/.test(source)) return true;
  if (/[\d_]["']?([ \t]*[,;][ \t]*["']?-?[\w.#]+["']?){2}|\d\s*[\]}]\s*,\s*[[{]/.test(source))
    return true;
  if (/[^\d\s[\]{}]/.test(source)) return false;
  // With only blanks between them, floor stands by itself, and all numbers or none are padded.
  const isPadded = !/\b\d\b|\d{3}/.test(source);
  return (isPadded || !/\b0\d|\d{4}/.test(source)) && /\d[ \t]+00?\b/.test(source);
}

/** The numbers as the marks of a text map: 0 is floor, and the walls go round from 1 to 9. */
export function readNumbers(reading: Reading): Grid | undefined {
  const { file } = reading;
  const rows = findRows(file);
  if (rows.length === 0) return undefined;
  const longest = Math.max(...rows.map(({ length }) => length));
  const flat = rows.length === 1;
  const width = flat ? Math.sqrt(longest) : longest;
  if (!Number.isInteger(width)) {
    const message = `These ${longest} numbers are all in one row, so the map's width is unknown. Put each row on a line of its own.`;
    file.error('no-map', message, rows[0].offset);
    return undefined;
  }
  const height = flat ? width : rows.length;
  checkMapSize(width, height);
  if (flat) {
    file.warn(
      'guessed-size',
      `These numbers are all in one row, and are taken for a ${width}×${width} map. Put each row on a line of its own.`,
      rows[0].offset,
    );
  }

  const marks = reading.allocateCells(width, height).fill('1'.charCodeAt(0));
  for (const [y, row] of rows.entries()) {
    if (row.length < longest) {
      const message = `This row has ${row.length} numbers, and the longest has ${longest}. The rest of it is taken for wall.`;
      file.warn('ragged-map', message, row.offset + row.text.search(/\S/));
    }
    let index = y * width;
    for (const value of row.text.matchAll(VALUE))
      marks[index++] = markOf(value[0], row.offset + value.index, file);
  }
  const offsetOf: Grid['offsetOf'] = ({ x, y }) => {
    const row = rows[flat ? 0 : y];
    let before = flat ? y * width + x : x;
    for (const { index } of row.text.matchAll(VALUE)) if (before-- === 0) return row.offset + index;
    return row.offset + row.text.length;
  };
  return { width, height, marks, offsetOf };
}

function markOf(value: string, offset: number, file: SourceFile): number {
  if (value.length === 1 && value !== '_') return value.charCodeAt(0);
  const number = value === '_' ? 0 : Number(value);
  if (Number.isSafeInteger(number) && number >= 0)
    return `${number && ((number - 1) % 9) + 1}`.charCodeAt(0);
  file.warn(
    'unknown-cell',
    `${quote(value)} is not a whole number from 0 up, and is taken for floor.`,
    offset,
  );
  return '0'.charCodeAt(0);
}

/** Words make a line prose or code, unless one is all that spoils a row, as `#DIV/0!` does. */
function isRow(text: string, values: number, numbers: number): boolean {
  if (values < 2 || !/[\d_#.]/.test(text) || text.includes('=')) return false;
  if (numbers === values) return true;
  if (/[a-z]{3}/i.test(text)) return numbers >= 4 && numbers === values - 1 && /[,;\t]/.test(text);
  return numbers * 3 >= values;
}

/** The rows of the first grid: each in brackets of its own if they have any, or else on a line. */
function findRows(file: SourceFile): Row[] {
  const source = file.text.replace(NOISE, (noise) => ' '.repeat(noise.length));
  const bracketed = /[\d_'",]\s*[\]})]\s*,?\s*[[{(]\s*[-\d_'"]/.test(source);
  const isCode = /[[{]/.test(source);
  const rows: Row[] = [];
  for (const { 0: run, index: offset } of source.matchAll(
    bracketed ? /[^[\]{}()]+/g : /[^[\]{}()\n]+/g,
  )) {
    let end = run.length;
    while (end > 0 && /[\s,;]/.test(run[end - 1])) end--;
    const text = run.slice(0, end);
    let [length, numbers] = [0, 0];
    for (const [value] of text.matchAll(VALUE)) {
      if (NUMBER.test(value)) numbers++;
      if (++length > LIMITS.mapSide ** 2) {
        throw new Refusal(
          'too-large',
          `The map has more cells than the limit of ${LIMITS.mapSide}×${LIMITS.mapSide}.`,
        );
      }
    }
    if (isRow(text, length, numbers)) {
      addRow(rows, { text, offset, length });
    } else if (length > 0 && (rows.length > 0 || !isCode)) {
      const what =
        rows.length > 0
          ? 'All from here on comes after the grid, and'
          : 'This is not part of the grid, and';
      file.warn('extra-text', `${what} is ignored.`, offset + text.search(VALUE));
      if (rows.length > 0) break;
    }
  }
  return rows;
}
