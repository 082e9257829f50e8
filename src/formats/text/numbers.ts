// A grid of numbers, pasted from a program's source or a spreadsheet, as the cells of a text map.

import type { Grid } from '../shared/cells/grid.ts';
import { looksLikeStart, START_LETTERS } from '../shared/cells/start.ts';
import type { Reading } from '../shared/reading/reading.ts';
import { checkMapSize } from '../shared/reading/refusal.ts';
import { quote, type SourceFile } from '../shared/reading/source-file.ts';
import { isProse } from './cells.ts';
import { findTable, withoutNoise } from './rows.ts';

/** What NumPy or a spreadsheet writes after a whole number. */
const NO_FRACTION = /(?<=\d)\.(0*|\d+e\+?\d+)(?![^\s,\]])/gi;

/** Characters at the start of a file that are enough to tell its kind of grid. */
const SAMPLE = 2 ** 16;

/** Strings of several cells with no separator, where a value would be a small number or a name. */
const QUOTED_ROW = /["'][#1-9][#\d]{3}[^"',;\n]*["']|^\W*(["'][#\d][#.\d NSEW]{2}["']\W*){3,9}$/;

const SEPARATED = [
  /#["']?([ \t]*[,;][ \t]*["']?#["']?){2}/,
  /[\d_]["']?([ \t]*[,;|][ \t]*["']?-?[\w.#]+["']?){2}/,
  /\d\s*[\]}]\s*,\s*[[{]/,
  /\w["']?\s*,\s*["']?\w+["']?\s*[\]}]\s*,\s*[[{]/,
  /^[\d,;| \t"]{0,80}\d([ "]{0,4}[,;|]){2}/m,
];

/** Whether a text is values with separators, rather than one character for each cell. */
export function isNumberGrid(text: string): boolean {
  const source = withoutNoise(text.slice(0, SAMPLE)).replace(NO_FRACTION, '');
  if (QUOTED_ROW.test(source)) return false;
  if (SEPARATED.some((pattern) => pattern.test(source))) return true;
  // Tabs separate values, unless other rows have their cells side by side.
  if (/\d"?\t[\t"]*\d/.test(source) && !/^[ \t]*[#\d]{4}/m.test(source)) return true;
  const grid = source.replace(/.+/g, (line) => (isProse(line) ? '' : line));
  if (/[^\d\s[\]{};]/.test(grid)) return false;
  // Numbers with only blanks between them have a 0 by itself, and all or none are padded with zeros.
  const isPadded = !/\b\d\b|\d{3}/.test(grid);
  return (isPadded || !/\b0\d|\d{4}/.test(grid)) && /\d[ \t]+00?\b/.test(grid);
}

/** The numbers as the marks of a text map: 0 is floor, and walls repeat after 9, so 10 is 1. */
export function readNumbers(reading: Reading): Grid | undefined {
  const { file } = reading;
  const { rows, forEachCell } = findTable(file);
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
    const message = `These numbers are all in one row, and are taken for a ${width}×${width} map. Put each row on a line of its own.`;
    file.warn('guessed-size', message, rows[0].offset);
  }

  const marks = reading.allocateCells(width, height).fill('1'.charCodeAt(0));
  const markOf = createMarker(file);
  for (const [y, row] of rows.entries()) {
    if (row.written < longest) {
      const message = `This row has ${row.written} numbers, and the longest has ${longest}. The rest of it is taken for wall.`;
      file.warn('ragged-map', message, row.offset + row.text.search(/\S|$/));
    }
    let x = 0;
    const cells = Math.min(row.written, longest);
    forEachCell(row, (value, offset) => {
      if (x < cells) marks[y * width + x++] = markOf(value, offset).charCodeAt(0);
    });
  }
  const offsetOf: Grid['offsetOf'] = ({ x, y }) => {
    const row = rows[flat ? 0 : y];
    let [before, found] = [flat ? y * width + x : x, row.offset + row.text.length];
    forEachCell(row, (_, offset) => {
      if (before-- === 0) found = offset;
    });
    return found;
  };
  return { width, height, marks, offsetOf };
}

/** What programs call their cells, with the mark and the words for each. */
const NAMES: [pattern: RegExp, mark: string, meaning: string][] = [
  [/wall|solid|block/i, '1', 'a wall'],
  [/door/i, 'D', 'a door'],
  [/exit|goal/i, 'X', 'the exit'],
];

/** A function that gives the mark for each value in turn, and warns once of each that is a guess. */
function createMarker(file: SourceFile): (value: string, offset: number) => string {
  const guesses = new Map<string, string>();
  let hasStart = false;
  return (value, offset) => {
    if (value === '' || value === '_') return '0';
    if (value.length === 1) {
      hasStart ||= START_LETTERS.includes(value);
      return value;
    }
    const number = Number(value);
    if (Number.isSafeInteger(number) && number >= 0) return `${number && ((number - 1) % 9) + 1}`;
    const known = guesses.get(value);
    if (known) return known;
    const isStart = !hasStart && looksLikeStart(value);
    const [, mark = '0', meaning = 'floor'] = NAMES.find(([name]) => name.test(value)) ?? [];
    const message = `${quote(value)} is not a whole number from 0 up, and is taken for ${isStart ? 'the start' : meaning}.`;
    if (file.warn('unknown-cell', message, offset)) guesses.set(value, mark);
    hasStart ||= isStart;
    return isStart ? 'E' : mark;
  };
}
