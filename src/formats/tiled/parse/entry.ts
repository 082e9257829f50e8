// One way to read both of Tiled's syntaxes: as a tree of entries with the field names of its JSON.

import type { JsonDocument, JsonPath } from '../../json/document.ts';
import { quote, type SourceFile } from '../../shared/reading/source-file.ts';

type Fields = Readonly<Record<string, unknown>>;

/** A map, layer, object or the like. A field of the wrong kind is reported as it is read. */
export class Entry {
  readonly file: SourceFile;
  readonly fields: Fields;
  readonly #document: JsonDocument;
  readonly #path: JsonPath;

  constructor(file: SourceFile, document: JsonDocument, path: JsonPath, fields: Fields) {
    this.file = file;
    this.fields = fields;
    this.#document = document;
    this.#path = path;
  }

  /** Where it is in its file, or where one of its fields is. */
  offset(field?: string): number {
    return this.#document.offsetOf(field === undefined ? this.#path : [...this.#path, field]);
  }

  warn(code: string, message: string, field?: string): void {
    this.file.warn(code, message, this.offset(field));
  }

  error(code: string, message: string, field?: string): void {
    this.file.error(code, message, this.offset(field));
  }

  has(field: string): boolean {
    return (this.fields[field] ?? undefined) !== undefined;
  }

  /** A field as text, which is empty if there is none. */
  text(field: string): string {
    const value = this.fields[field] ?? '';
    return typeof value === 'object' ? this.#refuse(field, 'text', '') : String(value);
  }

  /** A field as a number, which is 0 if there is none. */
  number(field: string): number {
    // A `null` is what a script makes of a number that went wrong.
    const { [field]: value = 0 } = this.fields;
    return numberOf(value) ?? this.#refuse(field, 'a number', 0);
  }

  /** A field as a whole number, `least` or more. Without `absent`, it must be there. */
  whole(field: string, least: number, absent?: number): number {
    const value = numberOf(this.fields[field] ?? absent) ?? Number.NaN;
    if (Number.isSafeInteger(value) && value >= least) return value;
    const wanted = least > -Infinity ? `a whole number, ${least} or more` : 'a whole number';
    return this.#refuse(field, wanted, Math.max(least, 0));
  }

  /** A field as true or false. */
  flag(field: string, absent = false): boolean {
    return flagOf(this.fields[field] ?? absent) ?? this.#refuse(field, 'true or false', absent);
  }

  /** The entry in a field, if there is one. */
  child(field: string): Entry | undefined {
    const value = this.fields[field];
    if (isFields(value)) return this.#below([field], value);
    return this.has(field) ? this.#refuse(field, 'an object', undefined) : undefined;
  }

  /** The entries in a list. */
  list(field: string): Entry[] {
    const value = this.fields[field] ?? [];
    if (!Array.isArray(value) || !value.every(isFields)) {
      return this.#refuse(field, 'a list of objects', []);
    }
    return value.map((item, index) => this.#below([field, index], item));
  }

  #below(steps: JsonPath, fields: Fields): Entry {
    return new Entry(this.file, this.#document, [...this.#path, ...steps], fields);
  }

  #refuse<Value>(field: string, wanted: string, standIn: Value): Value {
    const found = this.has(field) ? shown(this.fields[field]) : 'missing';
    this.error('bad-value', `"${field}" must be ${wanted}, and it is ${found}.`, field);
    return standIn;
  }
}

/** Whether a value has named fields. */
export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A finite number, from one or from its digits. */
export function numberOf(value: unknown): number | undefined {
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  return Number.isFinite(number) ? (number as number) : undefined;
}

/** True or false, from any of the ways that Tiled writes them. */
export function flagOf(value: unknown): boolean | undefined {
  const word = typeof value === 'object' ? '' : String(value).trim().toLowerCase();
  if (word === 'true' || word === '1') return true;
  return word === 'false' || word === '0' ? false : undefined;
}

/** A value as a message quotes it. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  return isFields(value) ? 'an object' : quote(String(value));
}
