// Checks a parsed level file against its definition, and says what is wrong in a maker's words.

import * as v from 'valibot';
import { didYouMean } from '../../engine/level/spelling.ts';
import { checkCount } from '../shared/reading/refusal.ts';
import { quote } from '../shared/reading/source-file.ts';
import type { JsonDocument, JsonFile, JsonPath } from './document.ts';
import type { Fields } from './entries.ts';
import { FORMAT, LEVEL_SCHEMA, type LevelFile, VERSION } from './schema.ts';

type Issue = v.BaseIssue<unknown>;

/** The parts of a valibot schema that lead to the schemas within it. */
interface Shape {
  type: string;
  entries?: Record<string, Shape>;
  wrapped?: Shape;
  options?: Shape[];
  item?: Shape;
  value?: Shape;
}

/** What is said of JSON that is something else. */
export const NOT_A_LEVEL = `This is not a Bandcast level, which starts with { "format": "${FORMAT}", "version": ${VERSION},`;

const KINDS: Record<string, string> = {
  string: 'text in double quotes',
  number: 'a number',
  boolean: 'true or false',
  Object: 'an object in { }',
  Array: 'a list in [ ]',
};

/**
 * The fields of the file that have the right form, so that those can be checked further. The others
 * are reported. It gives nothing for a file that is no level of a known version.
 */
export function validate(document: JsonDocument, file: JsonFile): Partial<LevelFile> | undefined {
  const level = document.value;
  if (!isFields(level) || (level.format !== FORMAT && !('legend' in level))) {
    file.error('unknown-format', NOT_A_LEVEL, document.offsetOf([]));
    return undefined;
  }
  if (typeof level.version === 'number' && level.version > VERSION) {
    const message = `This level is from a newer Bandcast: its format is version ${level.version}, and this one reads up to ${VERSION}. Update Bandcast to open it.`;
    file.error('newer-version', message, document.offsetOf(['version']));
    return undefined;
  }
  for (const kind of ['things', 'lights'] as const) {
    if (Array.isArray(level[kind])) checkCount(kind, level[kind].length);
  }

  const faulty = new Set<string | number | undefined>();
  let listsUnknown = true;
  const fail = (code: string, path: JsonPath, complaint: string): void => {
    faulty.add(path[0]);
    file.error(code, `${nameOfPath(path)} ${complaint}.`, document.offsetOf(path));
  };

  // valibot accepts a list as an object, and suggests no spellings, so the structure is walked here.
  const walk = (schema: Shape, value: unknown, path: JsonPath): void => {
    const shape = shapeFor(schema, value);
    const { entries, item } = shape;
    if (item && Array.isArray(value)) {
      for (const [index, each] of value.entries()) walk(item, each, [...path, index]);
      if (value.length === 0 && !v.is(shape as v.GenericSchema, value))
        fail('bad-value', path, 'is empty');
    } else if (shape.value && isFields(value)) {
      for (const key in value) walk(shape.value, value[key], [...path, key]);
    } else if (entries && isFields(value)) {
      for (const key in value) {
        if (Object.hasOwn(entries, key)) walk(entries[key], value[key], [...path, key]);
        else {
          const message = `${nameOfPath(path)} has no field ${quote(key)}, so it is ignored.`;
          if (listsUnknown)
            listsUnknown = file.warn(
              'unknown-key',
              message + didYouMean(key, Object.keys(entries)),
              document.offsetOf([...path, key], 'key'),
            );
          delete value[key];
        }
      }
      for (const key in entries) {
        if (key in value || entries[key].wrapped) continue;
        const about = v.getDescription(entries[key] as v.GenericSchema)?.replace(/\.$/, '');
        fail('missing-key', path, `needs "${key}"${about ? `: ${lowerFirst(about)}` : ''}`);
      }
    } else {
      const given = (entries || shape.value) && Array.isArray(value) ? null : value;
      const [issue] = v.safeParse(shape as v.GenericSchema, given).issues ?? [];
      if (issue) fail('bad-value', path, `must be ${wanted(issue)}, not ${shown(value)}`);
    }
  };
  walk(LEVEL_SCHEMA as v.GenericSchema, level, []);
  return Object.fromEntries(Object.entries(level).filter(([key]) => !faulty.has(key)));
}

/** Whether a value is a JSON object. */
export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A field's schema without its optional wrapper; of a union, the choice that is of the value's kind. */
function shapeFor(schema: Shape, value: unknown): Shape {
  const shape = schema.wrapped ?? schema;
  if (shape.type !== 'union') return shape;
  const fits = ({ item, entries }: Shape): unknown =>
    Array.isArray(value) ? item : isFields(value) && entries;
  return shape.options?.find(fits) ?? shape;
}

/** Such as `legend["#"].door` or `things[3]`. */
function nameOfPath(path: JsonPath): string {
  const steps = path.map((step) => {
    if (typeof step === 'number') return `[${step}]`;
    return /^[a-z]{2,40}$|^[xyz]$/i.test(step) ? `.${step}` : `[${quote(step)}]`;
  });
  return steps.join('').replace(/^\./, '') || 'The level';
}

function wanted({ type, expected, requirement }: Issue): string {
  if (type === 'regex') return 'a colour such as "#ff8800"';
  if (type === 'integer') return 'a whole number';
  if (type === 'min_value') return `at least ${requirement}`;
  if (type === 'gt_value') return `more than ${requirement}`;
  if (type === 'max_value') return `at most ${requirement}`;
  const choices = String(expected).replace(/[()]/g, '').split(' | ');
  return choices.map((choice) => KINDS[choice] ?? choice).join(' or ');
}

function shown(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'a list';
  return isFields(value) ? 'an object' : String(value);
}

function lowerFirst(text: string): string {
  return text[0].toLowerCase() + text.slice(1);
}
