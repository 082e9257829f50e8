// Finds the rows of a grid of values among the code or the titles around it, and splits them into cells.

import { LIMITS } from '../../engine/level/limits.ts';
import { addRow } from '../shared/cells/grid.ts';
import { Refusal } from '../shared/reading/refusal.ts';
import type { Line, SourceFile } from '../shared/reading/source-file.ts';

/** The text of one row, with its separators. */
export interface Row extends Line {
  /** Its cells, up to the last that is not empty. */
  length: number;
  /** Its cells, with the empty ones at its end. */
  written: number;
  /** Whether it has the grid's separators, and not only blanks between its cells. */
  isSeparated: boolean;
}

/** The rows of a grid, and the way to read their cells. */
export interface Table {
  rows: Row[];
  /** Visits each cell of a row with its text, which is empty for a cell that was left blank. */
  forEachCell(row: Line, visit: (value: string, offset: number) => void): void;
}

/** Comments, Markdown's fences and rules, the `new int[]` of a row, and the sizes in `map[24][24]`. */
const NOISE =
  /```.*|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|#(?:define| ).*|^\|[-:| ]*-[-:| ]*$|\bnew \w{0,20}\[\]|\bvec!|(?<=[a-z_\d])(?:\[[^[\]\n]{0,80}\]){1,4}/gim;

/** A value that nothing but a grid would have many of. */
const NUMBER = /^(-?\d+(\.0*|\.\d+e\+?\d+)?|0x[\da-f]+|[_#.]|)$/i;

/** Lines or bracketed runs of text that may come before a grid. */
const MOST_RUNS_BEFORE = 10_000;

/** A text of the same length, with blanks for all that is no part of a grid, and ASCII for full-width forms. */
export function withoutNoise(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]{1,256}/g, (wide) => wide.normalize('NFKC'))
    .replace(NOISE, (noise) => ' '.repeat(noise.length));
}

/** Finds the first grid. Its rows are each in brackets of their own if they have any, or else on a line. */
export function findTable(file: SourceFile): Table {
  const source = withoutNoise(file.text);
  const isCode = /[[{]/.test(source);
  const bracketed = /[\w'",.][ \t\n]{0,80}[\]})][\s,]{0,80}[[{(]\s{0,80}[-\w'"]/.test(source);
  const separators = separatorsOf(source, isCode);
  const forEachCell: Table['forEachCell'] = (row, visit) => splitRow(row, separators, visit);
  const rows: Row[] = [];
  let [depth, rowDepth, skipped] = [0, 0, 0];
  for (const { 0: text, index: offset } of source.matchAll(
    bracketed ? /[[\]{}()]|[^[\]{}()]+/g : /[[\]{}()]|[^[\]{}()\n]+/g,
  )) {
    if ('[{('.includes(text)) depth++;
    else if (']})'.includes(text)) {
      // The array that holds the rows has ended.
      if (--depth < rowDepth - Number(bracketed) && rows.length > 0) rowDepth = Infinity;
    } else if (!isCode || /[^\s,;]/.test(text) || (bracketed && depth === rowDepth)) {
      const { row, numbers, first } = measure({ text, offset }, separators, isCode);
      const hasEnded = rowDepth === Infinity;
      if (row.length === 0) {
        if (rows.length > 0 && row.written > 1 && !hasEnded && (!bracketed || isCode))
          addRow(rows, row);
      } else if (!hasEnded && isRow(row, numbers, rows[0], bracketed && depth > 1)) {
        addRow(rows, row);
        rowDepth = depth;
      } else if (bracketed && rows.length === 1) {
        // One list alone is some other part of the program, and the grid is still to come.
        rows.length = 0;
        rowDepth = depth;
        if (isRow(row, numbers, undefined, depth > 1)) rows.push(row);
      } else if (rows.length > 0) {
        file.warn('extra-text', 'All from here on comes after the grid, and is ignored.', first);
        break;
      } else if (!isCode) {
        file.warn('extra-text', 'This is not part of the grid, and is ignored.', first);
      }
    }
    if (rows.length < 2 && ++skipped > MOST_RUNS_BEFORE) break;
  }
  while (rows.at(-1)?.length === 0) rows.pop();
  return { rows, forEachCell };
}

/** The characters that end a cell, even an empty one. Blanks also separate cells, but never make empty ones. */
function separatorsOf(source: string, isCode: boolean): string {
  if (/[\d#_]["']? *[,;]["' ]*[-\w#.,;]/.test(source) || isCode) return ',;';
  return source.includes('|') ? '|' : '\t';
}

function splitRow(
  { text, offset }: Line,
  separators: string,
  visit: (value: string, offset: number) => void,
): void {
  // A Markdown table has a bar before its first cell too.
  let at = separators === '|' ? (/^\s*\|/.exec(text)?.[0].length ?? 0) : 0;
  const hasSeparators = hasAny(text, separators);
  for (let isEmpty = true; at <= text.length; ) {
    const character = text[at];
    if (at === text.length || separators.includes(character)) {
      if (isEmpty) visit('', offset + at);
      isEmpty = true;
      at++;
    } else if (isGap(character)) at++;
    else {
      const start = at;
      while (at < text.length && !isGap(text[at]) && !separators.includes(text[at])) at++;
      // Between separators, a cell that starts with a word may have blanks in it.
      if (at - start > 1 && character >= 'A' && hasSeparators) {
        while (at < text.length && !`"'${separators}`.includes(text[at])) at++;
      }
      visit(text.slice(start, at).trimEnd(), offset + start);
      isEmpty = false;
    }
  }
}

function hasAny(text: string, characters: string): boolean {
  return [...characters].some((character) => text.includes(character));
}

/** Quotes around a value mean nothing, and a blank in quotes is an empty cell. */
function isGap(character: string): boolean {
  return (
    character <= ' ' || `"',;`.includes(character) || (character > '~' && /\s/.test(character))
  );
}

/** A run of text as a row, with how many of its cells are numbers and where its first value is. */
function measure(
  line: Line,
  separators: string,
  isCode: boolean,
): { row: Row; numbers: number; first: number } {
  let [written, length, words, first] = [0, 0, 0, Infinity];
  splitRow(line, separators, (value, offset) => {
    if (++written > LIMITS.mapSide ** 2 + 1) {
      const message = `The map has more cells than the limit of ${LIMITS.mapSide}×${LIMITS.mapSide}.`;
      throw new Refusal('too-large', message);
    }
    if (value === '') return;
    length = written;
    first = Math.min(first, offset);
    if (!NUMBER.test(value)) words++;
  });
  // In code, a comma after the last value starts no further cell.
  if (isCode && written > length && /,\s*$/.test(line.text)) written--;
  const isSeparated = hasAny(line.text, separators);
  return { row: { ...line, length, written, isSeparated }, numbers: length - words, first };
}

/**
 * Words make a line prose or code. They are names of cells in a row that has the shape of the first,
 * or that is a list within a list. Any row may also have one word, such as `#DIV/0!`.
 */
function isRow(row: Row, numbers: number, first: Row | undefined, isInnerList: boolean): boolean {
  const { text, length, written } = row;
  if (written < 2 || text.includes('=')) return false;
  // Without separators, every word of a sentence would count as a cell.
  const isList = row.isSeparated && !text.includes(':');
  if (isList && length > 2 && (isInnerList || length === first?.length)) return true;
  if (!/[\d_#.]/.test(text) || (length < 2 && !first)) return false;
  if (numbers === length) return true;
  if (/[a-z]{3}/i.test(text)) return numbers >= 4 && numbers === length - 1 && isList;
  return numbers * 3 >= length;
}
