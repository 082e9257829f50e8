// Adding, changing, renaming and deleting the rows of a project. Each is a part of the present undo step.

import type { Thing } from '../../../engine/index.ts';
import { PACK_LIMITS } from '../../../formats/pack/schema.ts';
import { createPictureFinder } from '../../../formats/pack/sharing.ts';
import { DEFAULT_BEHAVIOUR } from '../../../game/rules/behaviours.ts';
import { createRules, findRuleFaults, TABLES } from '../../../game/rules/extend.ts';
import { isObject } from '../../../game/rules/fields.ts';
import { isKept } from '../../../game/rules/items.ts';
import { rowOf } from '../../../game/rules/kinds.ts';
import type { RuleRows } from '../../../game/rules/pack.ts';
import { BUILTIN_RULES } from '../../../game/rules/tables.ts';
import { builtinUse } from '../../builtins.ts';
import { differs, Refusal } from '../../document/document.ts';
import type { Project } from '../../document/project.ts';
import { withPicturesOfThings } from '../../stamps/keeping.ts';
import { replaceInRules, replaceInTriggers, replaceUses, usesInRules } from '../uses.ts';
import { type Fields, freeName, valueAt, withKeyRenamed, withValueAt } from '../values.ts';
import { renameVariable } from '../variables.ts';
import { allPoses, monsterPosingAs } from './picture-names.ts';
import { ownRows, type RowPlace, rowNames, rulesOf, type Table, THING_TABLES } from './tables.ts';

/** Whether the game has a row of this name without any pack. */
export function isBuiltinRow({ table, name }: RowPlace): boolean {
  return Object.hasOwn(BUILTIN_RULES[table], name);
}

/** A row with all that it takes from its `like`. */
export function wholeRow(project: Project, { table, name }: RowPlace): Fields {
  return valueAt(rulesOf(project), [table, name]) as Fields;
}

/** Adds a row that starts from another, with some fields of its own, and gives its name. */
export function addRow(
  project: Project,
  like: RowPlace,
  fields: Fields = {},
  stem = `my-${like.name.replace(/^my-|-\d+$/g, '')}`,
): string {
  const { table } = like;
  if (TABLES.flatMap((each) => ownRows(project, each)).length >= PACK_LIMITS.rows)
    throw new Refusal(`A game holds at most ${PACK_LIMITS.rows.toLocaleString('en')} rows.`);
  const name = freeName(stem, (each) => !!whyNot(project, { table, name: each }));
  // A state that a behaviour takes from its `like` could not be deleted, so it gets copies.
  const start = table === 'behaviours' ? { ...wholeRow(project, like), like: undefined } : {};
  const row = JSON.parse(JSON.stringify({ like: like.name, ...start, ...fields }));
  setRules(project, withValueAt(project.settings.value.rules, [table, name], row));
  return name;
}

/** Sets or clears one field of a row. The row holds only what differs from its `like`. */
export function setRowField(
  project: Project,
  place: RowPlace,
  field: string,
  value: unknown,
): void {
  const { rules } = project.settings.value;
  const path = [place.table, place.name];
  const own = valueAt(rules, path) as Fields | undefined;
  const like = own?.like ?? (isBuiltinRow(place) ? place.name : undefined);
  if (like === undefined || place.table === 'behaviours') {
    const whole = withValueAt(wholeRow(project, place), ['like'], undefined);
    setRules(project, withValueAt(rules, path, withValueAt(whole, [field], value)));
    return;
  }
  const inherited = inheritedBy(rules, place, like);
  const isOwnWhole = own && own.like === undefined;
  const start = isOwnWhole ? overriding(inherited, wholeRow(project, place), true) : own;
  const written = differs(inherited, { [field]: value })
    ? overriding(inherited[field], value)
    : undefined;
  const row = withValueAt({ ...(start as Fields), like }, [field], written);
  setRules(project, withValueAt(rules, path, row));
}

/** What a row would be if it gave nothing but its `like`. */
function inheritedBy(rules: RuleRows, { table, name }: RowPlace, like: unknown): Fields {
  if (like === name) return valueAt(BUILTIN_RULES, [table, name]) as Fields;
  const bare = [table, freeName('(bare)', (each) => valueAt(rules, [table, each]) !== undefined)];
  return valueAt(createRules(withValueAt(rules, bare, { like })), bare) as Fields;
}

/** What a row must hold to have `value` in place of `inherited`: `null` takes a field away. */
function overriding(inherited: unknown, value: unknown, isRow = false): unknown {
  if (!isObject(inherited) || !isObject(value)) return value ?? null;
  const names = Object.keys({ ...inherited, ...value });
  const fieldOf = (name: string): unknown =>
    isRow ? overriding(inherited[name], value[name]) : (value[name] ?? null);
  return Object.fromEntries(names.map((name) => [name, fieldOf(name)]));
}

/** Renames a row of the project's own, and all that names it. */
export function renameRow(project: Project, place: RowPlace, to: string): void {
  const { table, name } = place;
  const refusal = whyNot(project, { table, name: to });
  if (refusal) throw new Refusal(refusal);
  const whole = wholeRow(project, place);
  const showsItsName = THING_TABLES.includes(table) && project.textures.value.has(name);
  if (showsItsName && whole.texture === undefined) setRowField(project, place, 'texture', name);
  followPictures(project, () => {
    if (table === 'items' && isKept(rulesOf(project).items[name]))
      renameVariable(project, name, to);
    const heirs = heirsOf(project, place);
    replaceUses(project, { kind: table, name }, to);
    const rules = heirs.reduce(
      (rows, heir) => withValueAt(rows, [table, heir, 'like'], to),
      project.settings.value.rules,
    );
    project.set({ rules: withKeyRenamed(rules, [table], name, to) });
  }, [name, to]);
}

/** Deletes a row with its things and actions. Rows like it keep their values. A built-in one is reset. */
export function removeRow(project: Project, place: RowPlace): void {
  const { table, name } = place;
  const isReset = isBuiltinRow(place);
  const states = table === 'behaviours' ? rulesOf(project).behaviours[name].states : {};
  followPictures(project, () => {
    if (!isReset) replaceUses(project, { kind: table, name }, undefined);
    let { rules } = project.settings.value;
    const parent = withValueAt(valueAt(rules, [table, name]) as Fields, ['carried'], undefined);
    for (const heir of isReset ? [] : heirsOf(project, place)) {
      const { like: _, ...own } = valueAt(rules, [table, heir]) as Fields;
      const merged = Object.entries(own).map(([field, value]) => {
        const old = parent[field];
        return [field, isObject(old) && isObject(value) ? { ...old, ...value } : value];
      });
      rules = withValueAt(rules, [table, heir], { ...parent, ...Object.fromEntries(merged) });
    }
    rules = withValueAt(rules, [table, name], undefined);
    const isEmpty = Object.keys(rules[table] ?? {}).length === 0;
    setChecked(project, isEmpty ? withValueAt(rules, [table], undefined) : rules);
  });
  for (const state of Object.keys(states)) followLostState(project, state, undefined);
}

/** Renames a state of a behaviour or, with no new name, deletes it. What led to it follows. */
export function replaceState(
  project: Project,
  behaviour: string,
  name: string,
  to: string | undefined,
): void {
  const place: RowPlace = { table: 'behaviours', name: behaviour };
  const { monsters, behaviours } = rulesOf(project);
  const { states } = behaviours[behaviour];
  if (to !== undefined && Object.hasOwn(states, to))
    throw new Refusal(`There is a state named “${to}” already.`);
  // The row is made whole, so that each of its ways to the state is its own.
  setRowField(project, place, 'states', states);
  const named = { kind: 'state', name } as const;
  const old = project.settings.value.rules;
  const paths = usesInRules(old, named).filter(([table, row]) => {
    const owner = table === 'monsters' ? monsters[row].behaviour : row;
    return (owner ?? DEFAULT_BEHAVIOUR) === behaviour;
  });
  const rules = replaceInRules(old, paths, named, to);
  const table = ['behaviours', behaviour, 'states'];
  setRules(
    project,
    to === undefined
      ? withValueAt(rules, [...table, name], undefined)
      : withKeyRenamed(rules, table, name, to),
  );
  followLostState(project, name, to);
}

/** Renames or removes the triggers' orders to enter a state, unless some behaviour still has it. */
function followLostState(project: Project, name: string, to: string | undefined): void {
  if (Object.values(rulesOf(project).behaviours).some((other) => rowOf(other.states, name))) return;
  for (const document of project.documents.value)
    replaceInTriggers(document, { kind: 'state', name }, to);
}

/**
 * Makes a change after which a type may have another picture. Each thing that showed its row's
 * picture, in a level or a stamp, then shows the new one.
 * `renamed` is a type's name before and after the change.
 */
export function followPictures(project: Project, change: () => void, renamed?: string[]): void {
  const { documents, stamps, textures, history } = project;
  const finders = (): ((type: string) => string)[] =>
    [...documents.value.map(({ level }) => level), ...stamps.value].map((level) =>
      createPictureFinder(level, textures.value, rulesOf(project)),
    );
  const before = finders();
  change();
  const after = finders();
  const pictureIn = (at: number, { type, texture }: Thing): string =>
    texture === before[at](type === renamed?.[1] ? renamed[0] : type) ? after[at](type) : texture;
  documents.value.forEach((document, at) => {
    document.level.things.forEach((thing, index) => {
      document.update('things', index, { texture: pictureIn(at, thing) });
    });
  });
  const followed = stamps.value.map((stamp, at) =>
    withPicturesOfThings(project, stamp, (thing) => pictureIn(documents.value.length + at, thing)),
  );
  if (followed.some((stamp, at) => stamp !== stamps.value[at])) history.setSignal(stamps, followed);
}

function setRules(project: Project, rules: RuleRows): void {
  followPictures(project, () => setChecked(project, rules));
}

function setChecked(project: Project, rules: RuleRows): void {
  const [fault] = findRuleFaults(rules);
  if (fault) throw new Refusal(`That would leave a fault: ${fault.message}`);
  project.set({ rules });
}

function heirsOf(project: Project, { table, name }: RowPlace): string[] {
  const { rules } = project.settings.value;
  return ownRows(project, table).filter((row) => valueAt(rules, [table, row, 'like']) === name);
}

/** Why a new row cannot have a name, if it cannot. */
function whyNot(project: Project, { table, name }: RowPlace): string | undefined {
  const isType = THING_TABLES.includes(table);
  const rivals: readonly Table[] = isType ? THING_TABLES : [table];
  const rival = rivals.find((each) => Object.hasOwn(rulesOf(project)[each], name));
  if (rival) return `“${name}” is one of the ${rival} already. Choose another name.`;
  if (isType && (builtinUse(name) || name === 'decoration' || name.startsWith('#')))
    return `“${name}” is the name of a built-in picture. Choose another name.`;
  const posing = isType && monsterPosingAs(project, name);
  if (posing) return `“${name}” is the name of a pose of “${posing}”. Choose another name.`;
  const poses = table === 'monsters' ? allPoses(project).map((pose) => `${name}-${pose}`) : [];
  const hidden = rowNames(project, ...THING_TABLES).find((type) => poses.includes(type));
  return (
    hidden && `A pose of “${name}” would have the name of the row “${hidden}”. Choose another name.`
  );
}
