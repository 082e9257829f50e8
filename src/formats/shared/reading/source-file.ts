// A text file that is being read, and the diagnostics that point into it.

import type { Diagnostic } from '../../../engine/level/diagnostics.ts';
import { decodeText, NOT_UNICODE } from '../files/encoding.ts';
import type { FoundFile } from '../files/source.ts';
import { Refusal } from './refusal.ts';

/** One line of a text, without its line break. */
export interface Line {
  text: string;
  offset: number;
}

/** Diagnostics listed of one code in one file. A file of the wrong kind would make millions. */
export const MOST_OF_A_KIND = 100;

/** Characters of a long line that an excerpt shows on either side of its caret. */
const EXCERPT_REACH = 50;

/** Far more than a format of lines needs for the largest map. */
const MOST_LINES = 100_000;

const SAVE_AS_UTF8 = 'Save the file as UTF-8.';

const excerpts = new WeakMap<Diagnostic, string>();

/** The line that a diagnostic points at, with a caret on a second line, if it points at one. */
export function excerptOf(diagnostic: Diagnostic): string | undefined {
  return excerpts.get(diagnostic);
}

/** Some of a user's text in quotes, short and safe enough for a message. */
export function quote(text: string): string {
  return `"${printable(text.length > 80 ? `${text.slice(0, 80)}…` : text)}"`;
}

/** A terminal would obey control characters. */
function printable(text: string): string {
  return text.replaceAll('\t', ' ').replace(/\p{Cc}/gu, '\ufffd');
}

/** A text whose lines all end in `\n`. */
function withPlainBreaks(text: string): string {
  if (!text.includes('\r')) return text;
  // A replacement keeps all its matches until it ends, so a long text is taken in parts.
  const parts = text.matchAll(/.{1,65536}\r{0,2}\n?/gs);
  // A program that writes CRLF to a text file on Windows gets two CRs.
  return Array.from(parts, ([part]) => part.split(/\r\r?\n|\r/).join('\n')).join('');
}

/** A file's text. Offsets count its UTF-16 units, as a string's indexes do. */
export class SourceFile {
  readonly path: string;
  readonly text: string;
  readonly #diagnostics: Diagnostic[];
  readonly #counts = new Map<string, number>();
  /** The line of the last diagnostic. The search for the next one starts here, since most come in order. */
  #cursor = { line: 1, offset: 0 };

  /** What is reported is added to `diagnostics`. */
  constructor({ path, bytes }: FoundFile, diagnostics: Diagnostic[]) {
    this.path = path;
    const text = decodeText(bytes);
    this.text = withPlainBreaks(text);
    this.#diagnostics = diagnostics;
    if (text.includes('\0') || text.startsWith('{\\rtf')) {
      const message = 'This is not plain text. If it is a level, save it as plain text in UTF-8.';
      throw new Refusal('not-text', message);
    }
  }

  /** Each line in turn. */
  *lines(): Generator<Line> {
    for (let offset = 0, count = 1; offset < this.text.length; count++) {
      if (count > MOST_LINES) {
        throw new Refusal('too-large', `The file has more lines than the limit of ${MOST_LINES}.`);
      }
      const end = this.#endOfLine(offset);
      yield { text: this.text.slice(offset, end), offset };
      offset = end + 1;
    }
  }

  /** Reports something whose meaning is unknown. The level will not open. */
  error(code: string, message: string, offset?: number): boolean {
    return this.report('error', code, message, offset);
  }

  /** Reports something that was ignored or guessed. */
  warn(code: string, message: string, offset?: number): boolean {
    return this.report('warning', code, message, offset);
  }

  /** Reports an error or a warning. Like those two, it returns false once no more of its kind are listed. */
  report(
    severity: Diagnostic['severity'],
    code: string,
    message: string,
    offset?: number,
  ): boolean {
    const count = (this.#counts.get(severity + code) ?? 0) + 1;
    this.#counts.set(severity + code, count);
    if (count > MOST_OF_A_KIND) return false;
    const more = count === MOST_OF_A_KIND ? ' Any more of this kind are not listed.' : '';
    const quotesBadBytes = message.includes(NOT_UNICODE) && this.text.includes(NOT_UNICODE);
    const fix = quotesBadBytes ? ` ${SAVE_AS_UTF8}` : '';
    this.#diagnostics.push(
      this.diagnose({ severity, code, message: message + fix + more }, offset),
    );
    return true;
  }

  /** Warns of a name or a message from this file that has bytes which are not Unicode. */
  warnOfEncoding(name: string): boolean {
    // The file may write other characters as escapes, so search only for the plain ones beside it.
    const [around] = /[\w ]{0,20}\ufffd[\w\ufffd ]{0,20}/.exec(name) ?? [];
    const at = around ? this.text.indexOf(around) : -1;
    if (at < 0) return false;
    this.warn(
      'not-utf8',
      `${quote(name)} has letters that cannot be read.`,
      this.text.indexOf(NOT_UNICODE, at),
    );
    return true;
  }

  /** A diagnostic that points at an offset, or at the whole file. */
  diagnose({ severity, code, message }: Omit<Diagnostic, 'file'>, offset?: number): Diagnostic {
    const diagnostic: Diagnostic = { severity, code, message, file: this.path };
    if (offset === undefined) return diagnostic;
    if (offset < this.#cursor.offset) this.#cursor = { line: 1, offset: 0 };
    const cursor = this.#cursor;
    let end = this.#endOfLine(cursor.offset);
    for (; end < Math.min(offset, this.text.length); end = this.#endOfLine(cursor.offset)) {
      cursor.line++;
      cursor.offset = end + 1;
    }
    diagnostic.line = cursor.line;
    diagnostic.column = offset - cursor.offset + 1;

    const from = Math.max(cursor.offset, offset - EXCERPT_REACH);
    const to = Math.min(end, from + 2 * EXCERPT_REACH);
    const before = (from > cursor.offset ? '…' : '') + this.text.slice(from, offset);
    const after = this.text.slice(offset, to) + (to < end ? '…' : '');
    excerpts.set(diagnostic, `${printable(before + after)}\n${' '.repeat([...before].length)}^`);
    return diagnostic;
  }

  #endOfLine(offset: number): number {
    const end = this.text.indexOf('\n', offset);
    return end < 0 ? this.text.length : end;
  }
}
