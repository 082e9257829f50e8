// The rows of a map that was pasted from a program as strings.

import { addRow } from '../shared/cells/grid.ts';
import type { Line, SourceFile } from '../shared/reading/source-file.ts';
import { isProse } from './cells.ts';

/** A Markdown fence, a comment, or a string. Only a string has a group: its text. */
const TOKEN =
  /```.*|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|#.*|"""([\s\S]*?)"""|'''([\s\S]*?)'''|`([^`]*)`|"([^"\n]*)"|'([^'\n]*)'/dg;

/** Strings that may come before the rows, such as paths and a title. */
const MOST_OTHER_STRINGS = 1000;

/** A string of the program, and the code between the last one and it, without comments. */
interface Literal extends Line {
  before: string;
}

/** The rows in the first array of strings that are rows, if the text has one. It warns of a second. */
export function findQuotedRows(file: SourceFile): Line[] | undefined {
  const rows: Line[] = [];
  let joint: string | undefined;
  let others = 0;
  for (const literal of literalsOf(file.text)) {
    const next = rowsIn(literal);
    const isRow = rows.length > 1 || next.some(({ text }) => text.length > 1 && !isProse(text));
    if (rows.length > 0) {
      joint ??= jointOf(literal.before);
      if (jointOf(literal.before) === joint && isRow) {
        for (const row of next) addRow(rows, row);
        continue;
      }
      if (rows.length > 1) {
        const message = 'All from here on comes after the map, and is ignored.';
        if (!isProse(literal.text)) file.warn('extra-text', message, literal.offset);
        break;
      }
      [rows.length, joint] = [0, undefined];
    }
    if (isRow) for (const row of next) addRow(rows, row);
    // A string of several lines is a whole map, and no joint is ever a line break.
    if (rows.length > 1 && literal.text.includes('\n')) joint = '\n';
    if (++others > MOST_OTHER_STRINGS) break;
  }
  return rows.length > 1 ? rows : undefined;
}

function* literalsOf(source: string): Generator<Literal> {
  let [before, end] = ['', 0];
  for (const match of source.matchAll(TOKEN)) {
    before += source.slice(end, match.index);
    end = match.index + match[0].length;
    const [from, to] = match.indices?.slice(1).find(Boolean) ?? [];
    if (from === undefined) continue;
    yield { text: source.slice(from, to), offset: from, before };
    before = '';
  }
}

/** A string is one row, or several with line breaks or `\n` between them. */
function rowsIn({ text, offset }: Line): Line[] {
  const rows: Line[] = [];
  const breaks = /(?:\\[rn\n]|\n *$|\n)+|$/g;
  for (let start = 0; start < text.length; start = breaks.lastIndex) {
    const { index: end } = breaks.exec(text) as RegExpExecArray;
    if (end > start) addRow(rows, { text: text.slice(start, end), offset: offset + start });
    if (end === text.length) break;
  }
  return rows;
}

/**
 * What joins two strings, without what may differ between the rows of one array: blanks, commas,
 * and the numbers in `map[2] =` or `row2 =`. Any other difference marks the end of the array.
 */
function jointOf(code: string): string {
  return code.replace(/[\s,\\]|\d+(?=\s*(\]|=))/g, '');
}
