// Adding to the game's tables.

import type { Rules } from './kinds.ts';
import { BUILTIN_RULES } from './tables.ts';

/**
 * The built-in tables with more rows, or with other rows under the same names. It throws a
 * `RangeError` that names the row if one is unusable.
 */
export function createRules(added: Partial<Rules> = {}): Rules {
  const rules: Rules = {
    monsters: { ...BUILTIN_RULES.monsters, ...added.monsters },
    weapons: { ...BUILTIN_RULES.weapons, ...added.weapons },
    items: { ...BUILTIN_RULES.items, ...added.items },
    barrels: { ...BUILTIN_RULES.barrels, ...added.barrels },
    projectiles: { ...BUILTIN_RULES.projectiles, ...added.projectiles },
    effects: { ...BUILTIN_RULES.effects, ...added.effects },
  };
  const stray = Object.keys(added).find((table) => !Object.hasOwn(rules, table));
  if (stray !== undefined) {
    const tables = Object.keys(rules).join(', ');
    throw new RangeError(`The rules have no table "${stray}". They have ${tables}.`);
  }
  for (const [table, rows] of Object.entries(rules)) checkRows(rules, table, table, rows);
  for (const [name, { radius }] of Object.entries({ ...rules.monsters, ...rules.barrels })) {
    if (radius > 0 && radius <= 0.5) continue;
    throw new RangeError(`The radius of "${name}" must be above 0 and up to 0.5, not ${radius}.`);
  }
  return rules;
}

/** By table, or by the field that holds such a part of a row, the fields that it must have. */
const NEEDED: Readonly<Record<string, readonly string[]>> = {
  monsters: ['health', 'speed', 'radius', 'height', 'flinch', 'attacks'],
  weapons: ['name', 'texture', 'damage', 'range', 'ammo', 'ticks', 'sound'],
  items: ['message'],
  barrels: ['health', 'radius', 'height', 'blast', 'effect'],
  projectiles: ['texture', 'speed', 'effect'],
  effects: ['ticks'],
  attacks: ['damage', 'range', 'windUp', 'pause', 'sound'],
  blast: ['damage', 'radius'],
  glow: ['color', 'radius', 'intensity'],
};

/** The fields that name a row of another table. */
const LINKS: Readonly<Record<string, keyof Rules>> = {
  projectile: 'projectiles',
  flash: 'effects',
  effect: 'effects',
  drop: 'items',
  weapon: 'weapons',
};

function checkRows(rules: Rules, kind: string, path: string, rows: object): void {
  for (const [name, row] of Object.entries(rows)) checkRow(rules, kind, `${path}.${name}`, row);
}

function checkRow(rules: Rules, kind: string, path: string, row: Record<string, unknown>): void {
  const lacking = NEEDED[kind]?.find((field) => row[field] === undefined);
  if (lacking) throw new RangeError(`${path} has no ${lacking}.`);
  for (const [field, value] of Object.entries(row)) {
    const place = `${path}.${field}`;
    if (field === 'attacks') checkRows(rules, field, place, value as object);
    else if (value && typeof value === 'object') checkRow(rules, field, place, { ...value });
    if (typeof value === 'number' && !(value >= 0 && value < Infinity)) {
      throw new RangeError(`${place} must be a finite number, 0 or more, not ${value}.`);
    }
    if (typeof value === 'string' && field in LINKS && !Object.hasOwn(rules[LINKS[field]], value)) {
      throw new RangeError(`${place} is "${value}", and ${LINKS[field]} has no such row.`);
    }
  }
}
