// Rows of typed characters as a rectangle of cells: what .cub scenes and text maps share.

import { cellAt } from '../../../engine/level/cells.ts';
import type { Pose } from '../../../engine/level/level.ts';
import { LIMITS } from '../../../engine/level/limits.ts';
import type { Cell } from '../../../engine/level/scene.ts';
import type { Reading } from '../reading/reading.ts';
import { Refusal } from '../reading/refusal.ts';
import { type Line, quote, type SourceFile } from '../reading/source-file.ts';
import { START_LETTERS, startAt } from './start.ts';

/** A character for each cell. */
export interface Grid {
  width: number;
  height: number;
  /** Code points, row by row. A blank, or a place past the end of its row, is a space. */
  marks: Uint32Array;
  /** Where a cell is written, or the end of its row. */
  offsetOf(cell: Cell): number;
}

/** How columns of text map to cells. */
export interface Spacing {
  /** The columns from one tab stop to the next. */
  tab: number;
  /** The columns that a cell takes: 2 where there is a space between all cells. */
  pitch: number;
}

/** The spacing of rows that have a space or a tab between all cells. */
export const SPACED: Spacing = { tab: 2, pitch: 2 };

/** The mark of a blank cell. */
export const BLANK = 0x20;

/** Adds a row to a map, and refuses it as soon as there are too many. */
export function addRow<Row>(rows: Row[], row: Row): void {
  if (rows.push(row) <= LIMITS.mapSide) return;
  throw new Refusal('too-large', `The map has more rows than the limit of ${LIMITS.mapSide}.`);
}

/** Whether rows have a blank between all of their cells. */
export function isSpaced(rows: readonly Line[]): boolean {
  return (
    rows.some(({ text }) => /\S\s\S/.test(text)) && !rows.some(({ text }) => /\S\S/u.test(text))
  );
}

/** The first tab whose width matters: one that is not part of an indentation that all rows share. */
export function offsetOfUnevenTab(rows: readonly Line[]): number | undefined {
  const filled = rows.filter(({ text }) => text.trim());
  const indent = filled[0].text.match(/^\s*\t/)?.[0] ?? '';
  const shared = filled.every(({ text }) => text.startsWith(indent)) ? indent.length : 0;
  const row = filled.find(({ text }) => text.trimEnd().includes('\t', shared));
  return row && row.offset + row.text.indexOf('\t', shared);
}

/** The grid that some rows make. */
export function layOut(rows: readonly Line[], { tab, pitch }: Spacing, reading: Reading): Grid {
  /** Visits the characters that are not blank, until `visit` returns true. */
  const walk = (row: Line, visit: (x: number, mark: number, offset: number) => unknown): void => {
    let [column, offset] = [0, row.offset];
    for (const character of row.text) {
      const mark = character.codePointAt(0) as number;
      const blank = (mark <= BLANK || mark > 0x7e) && /\s/.test(character);
      if (!blank && visit(Math.floor(column / pitch), mark, offset)) return;
      column += character === '\t' ? tab - (column % tab) : 1;
      offset += character.length;
    }
  };
  let width = 1;
  for (const row of rows) {
    walk(row, (x) => {
      if (x >= LIMITS.mapSide) {
        throw new Refusal(
          'too-large',
          `The map has more columns than the limit of ${LIMITS.mapSide}.`,
        );
      }
      width = Math.max(width, x + 1);
    });
  }
  const marks = reading.allocateCells(width, rows.length).fill(BLANK);
  for (const [y, row] of rows.entries()) {
    walk(row, (x, mark) => {
      marks[y * width + x] = mark;
    });
  }
  const offsetOf = (cell: Cell): number => {
    const row = rows[cell.y];
    let found = row.offset + row.text.length;
    walk(row, (x, _, offset) => {
      if (x >= cell.x) found = offset - Math.min(x - cell.x, offset - row.offset);
      return x >= cell.x;
    });
    return found;
  };
  return { width, height: rows.length, marks, offsetOf };
}

/** The start that a grid marks, if any. A second one is an error. */
export function findStart(grid: Grid, file: SourceFile): Pose | undefined {
  const letters = [...START_LETTERS].map((letter) => letter.charCodeAt(0));
  let start: Pose | undefined;
  for (let index = 0; index < grid.marks.length; index++) {
    if (!letters.includes(grid.marks[index])) continue;
    const [cell, letter] = [cellAt(grid, index), String.fromCharCode(grid.marks[index])];
    if (start) {
      const first = `${Math.floor(start.x)},${Math.floor(start.y)}`;
      const message = `${quote(letter)} is a second start, after the one at ${first}. Keep only one of N, S, E and W.`;
      if (!file.error('two-starts', message, grid.offsetOf(cell))) break;
    }
    start ??= startAt(cell, letter);
  }
  return start;
}

/** Warns once of each character that is not among `known`, at its first occurrence. */
export function reportUnknownCells(
  grid: Grid,
  known: string,
  file: SourceFile,
  outcome: (character: string) => string,
): void {
  const seen = new Set([...known].map((character) => character.codePointAt(0)));
  for (let index = 0; index < grid.marks.length; index++) {
    const mark = grid.marks[index];
    if (seen.has(mark)) continue;
    seen.add(mark);
    const character = String.fromCodePoint(mark);
    const message = `${quote(character)} is not a known cell${outcome(character)}`;
    if (!file.warn('unknown-cell', message, grid.offsetOf(cellAt(grid, index)))) return;
  }
}
