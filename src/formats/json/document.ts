// JSON text as a value whose parts can be traced back to their line and column.

import { createScanner, printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS } from '../../engine/level/limits.ts';
import { Refusal } from '../shared/reading/refusal.ts';
import { quote, type SourceFile } from '../shared/reading/source-file.ts';

/** The keys and indexes that lead to a part of a document. */
export type JsonPath = readonly (string | number)[];

/** A parsed file. */
export interface JsonDocument {
  value: unknown;
  /** Where the value at a path starts, or its key. A path that is not there gives its nearest holder. */
  offsetOf(path: JsonPath, part?: 'key' | 'value'): number;
}

type Holder = Record<string, unknown> | unknown[];
type Place = { key: number; value: number };

const SYNTAX_FIXES: Record<string, string> = {
  CommaExpected: 'A comma is missing before this.',
  ColonExpected: 'A colon is missing before this.',
  ValueExpected: 'A value is missing here.',
  PropertyNameExpected: 'A name in double quotes is missing here.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected:
    'There is more after the closing bracket. Remove it, or look for a bracket too many above.',
  InvalidSymbol:
    'This is not JSON. Names and text go in straight double quotes ("), and numbers look like 0.5.',
  UnexpectedEndOfString: 'This text has no closing double quote on its line.',
  UnexpectedEndOfComment: 'This comment has no closing */.',
  InvalidEscapeCharacter: 'A backslash in text is written twice (\\\\). In a path, use / instead.',
  InvalidCharacter: 'This text holds a tab or another control character. Write a tab as \\t.',
};

/** Syntax errors after which the rest of the file is not worth reading. */
const MOST_SYNTAX_ERRORS = 20;

/** Parses JSON, with comments and trailing commas allowed. After a syntax error it gives nothing. */
export function parseJson(file: SourceFile): JsonDocument | undefined {
  const top: unknown[] = [];
  const holders: Holder[] = [top];
  const starts = new Map<unknown, number>();
  const faultyLines = new Set<number>();
  let key = '';
  const add = (value: unknown): void => {
    const holder = holders[holders.length - 1];
    if (Array.isArray(holder)) holder.push(value);
    else holder[key] = value;
  };
  const begin = (holder: Holder, offset: number): void => {
    if (holders.length > LIMITS.nesting) {
      throw new Refusal(
        'too-large',
        `Brackets are nested deeper than the limit of ${LIMITS.nesting}.`,
      );
    }
    add(holder);
    holders.push(holder);
    starts.set(holder, offset);
  };
  visit(
    file.text,
    {
      // With no prototype, `__proto__` and `constructor` are keys like any other.
      onObjectBegin: (offset) => begin(Object.setPrototypeOf({}, null), offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: () => holders.pop(),
      onArrayEnd: () => holders.pop(),
      onLiteralValue: add,
      onObjectProperty(name, offset) {
        key = name;
        if (faultyLines.size > 0 || !Object.hasOwn(holders[holders.length - 1], name)) return;
        file.error('repeated-key', `${quote(name)} is given twice. Remove or rename one.`, offset);
      },
      onError(error, offset, _length, line) {
        // One slip sets off several errors on its line, and only the first names it.
        if (faultyLines.has(line) || faultyLines.size === MOST_SYNTAX_ERRORS) return;
        faultyLines.add(line);
        const fix = SYNTAX_FIXES[printParseErrorCode(error)] ?? SYNTAX_FIXES.InvalidSymbol;
        file.error('syntax', fix, offset);
      },
    },
    { allowTrailingComma: true },
  );
  if (faultyLines.size > 0) return undefined;

  const members = new Map<unknown, Map<string | number, Place>>();
  const offsetOf: JsonDocument['offsetOf'] = (path, part = 'value') => {
    let holder = top[0];
    let place: Place = { key: starts.get(holder) ?? 0, value: starts.get(holder) ?? 0 };
    for (const step of path) {
      if (!starts.has(holder)) break;
      if (!members.has(holder)) members.set(holder, membersAt(file.text, place.value));
      const member = members.get(holder)?.get(step);
      if (!member) break;
      place = member;
      holder = (holder as Record<string, unknown>)[step];
    }
    return place[part];
  };
  return { value: top[0], offsetOf };
}

/** Where the members of the object or array at `start` are. Only diagnostics need to know. */
function membersAt(text: string, start: number): Map<string | number, Place> {
  const members = new Map<string | number, Place>();
  const scanner = createScanner(text, true);
  scanner.setPosition(start + 1);
  let key: { name: string; offset: number } | undefined;
  for (let depth = 0; depth >= 0; ) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    const first = text[offset];
    if (depth === 0 && !',:]}'.includes(first)) {
      if (text[start] === '{' && !key) key = { name: scanner.getTokenValue(), offset };
      else {
        members.set(key?.name ?? members.size, { key: key?.offset ?? offset, value: offset });
        key = undefined;
      }
    }
    if ('[{'.includes(first)) depth++;
    else if (']}'.includes(first)) depth--;
  }
  return members;
}
