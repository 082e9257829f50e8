// Adding to the game's tables.

import * as v from 'valibot';
import { didYouMean } from '../../engine/index.ts';
import type { Rules } from './kinds.ts';
import { BUILTIN_RULES } from './tables.ts';

/**
 * The built-in tables with more rows, or with other rows under the same names. It throws a
 * `RangeError` that names the row if one is unusable.
 */
export function createRules(added: Partial<Rules> = {}): Rules {
  const tables = Object.keys(BUILTIN_RULES) as (keyof Rules)[];
  const stray = Object.keys(added).find((table) => !Object.hasOwn(BUILTIN_RULES, table));
  if (stray !== undefined) {
    throw new RangeError(`The rules have no table "${stray}". They have ${tables.join(', ')}.`);
  }
  const joined = tables.map((table) => [table, { ...BUILTIN_RULES[table], ...added[table] }]);
  return checkRules(Object.fromEntries(joined));
}

/** Returns whole tables as they are given, or throws a `RangeError` that names their first fault. */
export function checkRules(given: Record<keyof Rules, Record<string, unknown>>): Rules {
  const { issues } = v.safeParse(schemaOf(given), given, { abortEarly: true });
  if (!issues) return given as Rules;
  const [{ path = [], input, message }] = issues;
  const keys = path.map(({ key }) => String(key));
  if (input !== undefined) throw new RangeError(`${keys.join('.')} ${message}`);
  throw new RangeError(`${keys.slice(0, -1).join('.')} has no ${keys.at(-1)}.`);
}

function schemaOf(tables: Record<keyof Rules, Record<string, unknown>>): v.GenericSchema {
  const must = (what: string) => (issue: v.BaseIssue<unknown>) =>
    `must be ${what}, not ${issue.received}.`;
  const finite = must('a finite number, 0 or more');
  const amount = v.pipe(v.number(finite), v.finite(finite), v.minValue(0, finite));
  const narrow = must('above 0 and up to 0.5');
  const radius = v.pipe(v.number(narrow), v.gtValue(0, narrow), v.maxValue(0.5, narrow));
  const text = v.string(must('text'));
  // Rules that are written in JSON leave a field out by `null`.
  const optional = v.nullish;
  const flag = v.optional(v.unknown());
  const row = <Entries extends v.ObjectEntries>(entries: Entries) =>
    v.object(entries, must('an object'));
  const nameIn = (table: keyof Rules) =>
    v.pipe(
      text,
      v.check(
        (name) => Object.hasOwn(tables[table], name),
        ({ input }) =>
          `is "${input}", and ${table} has no such row.${didYouMean(input, Object.keys(tables[table]))}`,
      ),
    );
  const blast = row({ damage: amount, radius: amount });
  const glow = optional(row({ color: amount, radius: amount, intensity: amount }));
  const attack = {
    damage: amount,
    range: amount,
    pellets: optional(amount),
    spread: optional(amount),
    projectile: optional(nameIn('projectiles')),
    shove: optional(amount),
    flash: optional(nameIn('effects')),
    sound: v.nullable(text),
  };
  const rows = {
    monsters: row({
      health: amount,
      speed: amount,
      radius,
      height: amount,
      flinch: amount,
      attacks: v.array(row({ ...attack, windUp: amount, pause: amount }), must('a list')),
      standOff: optional(amount),
      drop: optional(nameIn('items')),
    }),
    weapons: row({
      ...attack,
      name: text,
      texture: text,
      ammo: amount,
      ticks: amount,
      carried: flag,
      silent: flag,
    }),
    items: row({
      message: text,
      health: optional(amount),
      ammo: optional(amount),
      key: optional(text),
      weapon: optional(nameIn('weapons')),
      texture: optional(text),
      scale: optional(amount),
    }),
    barrels: row({ health: amount, radius, height: amount, blast, effect: nameIn('effects') }),
    projectiles: row({
      texture: text,
      speed: amount,
      glow,
      blast: optional(blast),
      effect: nameIn('effects'),
    }),
    effects: row({ ticks: amount, texture: optional(text), scale: optional(amount), glow }),
  };
  return v.object({
    monsters: v.record(text, rows.monsters),
    weapons: v.record(text, rows.weapons),
    items: v.record(text, rows.items),
    barrels: v.record(text, rows.barrels),
    projectiles: v.record(text, rows.projectiles),
    effects: v.record(text, rows.effects),
  });
}
