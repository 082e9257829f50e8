// Where a project names a row, a sound, a picture or a level, and making those places follow when
// that is renamed or deleted.

import type { Level, Thing, Trigger } from '../../engine/index.ts';
import { type NameKind, type NameUse, namesUsedBy } from '../../formats/shared/names.ts';
import { findRuleFaults, referencesOfRules } from '../../game/rules/extend.ts';
import type { Path, Reference } from '../../game/rules/fields.ts';
import type { RuleRows } from '../../game/rules/pack.ts';
import { BUILTIN_RULES } from '../../game/rules/tables.ts';
import { renameInClipboard } from '../document/clipboard.ts';
import type { LevelDocument } from '../document/document.ts';
import type { PackSettings, Project } from '../document/project.ts';
import { withThingsRenamed } from './copies.ts';
import { TABLE_WORDS, type Table, THING_TABLES } from './rows/tables.ts';
import { valueAt, withValueAt } from './values.ts';

/** Something that has a name. */
export interface Named {
  kind: Reference['refers'] | 'level' | 'tag';
  name: string;
}

/** By kind, what a level's triggers know it as. */
const IN_TRIGGERS: Partial<Record<Named['kind'], NameKind[]>> = {
  monsters: ['type'],
  barrels: ['type'],
  items: ['type', 'item'],
  texture: ['type'],
  sound: ['sound'],
  level: ['level'],
  state: ['state'],
  tag: ['tag'],
};

/** Triggers and rows are never changed in place, so the names in them are listed once. */
const namesIn = {
  triggers: new WeakMap<object, NameUse[]>(),
  rules: new WeakMap<object, Reference[]>(),
};

/** The paths to a name from a level's list of triggers, in their order. */
export function usesInTriggers(level: Level, { kind, name }: Named): Path[] {
  const uses = namesIn.triggers.get(level.triggers) ?? [...namesUsedBy(level)];
  namesIn.triggers.set(level.triggers, uses);
  return uses.flatMap((use) =>
    use.name === name && use.path[0] === 'triggers' && IN_TRIGGERS[kind]?.includes(use.kind)
      ? [use.path.slice(1)]
      : [],
  );
}

/** The paths to a name from some rows. One that a row only takes from its `like` is left out. */
export function usesInRules(rules: RuleRows, { kind, name }: Named): Path[] {
  const references = namesIn.rules.get(rules) ?? referencesOfRules(rules);
  namesIn.rules.set(rules, references);
  return references.flatMap(({ refers, path }) =>
    refers === kind && valueAt(rules, path) === name ? [path] : [],
  );
}

function usesInSettings(settings: PackSettings, { kind, name }: Named): Path[] {
  const carried = kind === 'weapons' || kind === 'items' ? (settings.player[kind] ?? []) : [];
  const paths: Path[] = carried.map((_, at) => ['player', kind, at]);
  if (kind === 'sound') paths.push(['music']);
  if (kind === 'texture') paths.push(['logo']);
  return paths.filter((path) => valueAt(settings, path) === name);
}

function fieldOfThings({ kind }: Named): 'sound' | 'type' | undefined {
  if (kind === 'sound') return 'sound';
  return THING_TABLES.includes(kind as Table) ? 'type' : undefined;
}

function usesInThings({ things }: Level, named: Named): number[] {
  const field = fieldOfThings(named);
  return field ? things.flatMap((thing, index) => (thing[field] === named.name ? index : [])) : [];
}

function counted(count: number, word: string): string {
  return `${count} ${word}${count > 1 ? 's' : ''}`;
}

/** What has any of some names in the levels, each in a few words, such as `2 things in “Cellar”`. */
export function describeUsesInLevels(project: Project, names: readonly Named[]): string[] {
  return project.documents.value.flatMap(({ level }) => {
    const things = names.flatMap((named) => usesInThings(level, named));
    const paths = names.flatMap((named) => usesInTriggers(level, named));
    const counts = { thing: things.length, trigger: new Set(paths.map(([index]) => index)).size };
    const parts = Object.entries(counts).flatMap(([word, count]) =>
      count > 0 ? counted(count, word) : [],
    );
    if (names.some(({ kind, name }) => kind === 'sound' && name === level.music))
      parts.push('the music');
    return parts.map((part) => `${part} in “${level.name}”`);
  });
}

/** As `describeUsesInLevels` for one name, with the stamps, the rows and the settings that have it. */
export function describeUses(project: Project, named: Named): string[] {
  const settings = project.settings.value;
  const inLevels = describeUsesInLevels(project, [named]);
  const inStamps = project.stamps.value.flatMap((stamp) => {
    const { length } = usesInThings(stamp, named);
    return length > 0 ? `${counted(length, 'thing')} in the stamp “${stamp.name}”` : [];
  });
  const inRows = usesInRules(settings.rules, named)
    .filter(([table, row]) => table !== named.kind || row !== named.name)
    .map(([table, row]) => `the ${TABLE_WORDS[table as Table][0]} “${row}”`);
  const inSettings = usesInSettings(settings, named).map(([field]) =>
    field === 'player' ? 'the player' : 'the title screen',
  );
  const showing = named.kind === 'texture' ? rowsShowingTheirName(project, named.name) : [];
  return [...new Set([...inLevels, ...inStamps, ...inRows, ...showing, ...inSettings])];
}

/** A row that names no picture shows the one with its own name. */
function rowsShowingTheirName({ settings }: Project, name: string): string[] {
  const { rules } = settings.value;
  return THING_TABLES.filter(
    (table) => valueAt(rules, [table, name]) && !valueAt(rules, [table, name, 'texture']),
  ).map((table) => `the ${TABLE_WORDS[table][0]} “${name}”`);
}

/** Puts another name in each place that has one. With none, it takes away what cannot do without. */
export function replaceUses(project: Project, named: Named, to: string | undefined): void {
  for (const document of project.documents.value) {
    const things = usesInThings(document.level, named);
    if (named.kind === 'sound') {
      for (const index of things) document.update('things', index, { sound: to });
      if (document.level.music === named.name) document.set({ music: to });
    } else if (to === undefined) document.remove('things', things);
    else for (const index of things) document.update('things', index, { type: to });
    replaceInTriggers(document, named, to);
  }
  replaceInStamps(project, named, to);
  const field = fieldOfThings(named);
  if (field && to !== undefined) {
    renameInClipboard(project, [named.name, to], (copy, from, onto) =>
      withThingsRenamed(copy, field, from, onto),
    );
  }
  const old = project.settings.value;
  const { player, music, logo } = usesInSettings(old, named).reduceRight(
    (settings, path) => withValueAt(settings, path, to),
    old,
  );
  const rules = replaceInRules(old.rules, usesInRules(old.rules, named), named, to);
  project.set({ player, music, logo, rules });
}

function replaceInStamps({ stamps, history }: Project, named: Named, to: string | undefined): void {
  const replaced = stamps.value.map((stamp) => {
    const replace = (things: Thing[], at: number): Thing[] => {
      if (named.kind === 'sound') return withValueAt(things, [at, 'sound'], to);
      return withValueAt(things, to === undefined ? [at] : [at, 'type'], to);
    };
    const things = usesInThings(stamp, named).reduceRight(replace, stamp.things);
    return things === stamp.things ? stamp : { ...stamp, things };
  });
  if (replaced.some((stamp, at) => stamp !== stamps.value[at])) history.setSignal(stamps, replaced);
}

/** As `replaceUses`, for the triggers of one level. */
export function replaceInTriggers(
  document: LevelDocument,
  named: Named,
  to: string | undefined,
): void {
  const replace = (triggers: readonly Trigger[], path: Path): readonly Trigger[] => {
    if (to !== undefined) return withValueAt(triggers, path, to);
    // The innermost list that holds the name is one of actions, or else that of the triggers.
    const holder = path.slice(0, path.findLastIndex((key) => typeof key === 'number') + 1);
    return withValueAt(triggers, holder, named.kind === 'level' ? { finish: true } : undefined);
  };
  const { level } = document;
  const paths = usesInTriggers(level, named);
  if (paths.length > 0) document.set({ triggers: paths.reduceRight(replace, level.triggers) });
}

/** As `replaceUses`, for some paths in rows that have no fault. */
export function replaceInRules(
  rows: RuleRows,
  paths: Path[],
  { kind, name }: Named,
  to: string | undefined,
): RuleRows {
  return paths.reduceRight((rules, path) => {
    if (valueAt(rules, path) !== name) return rules;
    if (to !== undefined) return withValueAt(rules, path, to);
    const holders = path.slice(3).map((_, up) => path.slice(0, -1 - up));
    const [builtin] = Object.keys(BUILTIN_RULES[kind as Table] ?? {});
    // The least that can go: the field, or else a part that needs it, or else a built-in row stands in.
    const tries = [
      withValueAt(rules, path, undefined),
      withValueAt(rules, path, null),
      ...holders.map((holder) => withValueAt(rules, holder, undefined)),
      withValueAt(rules, path, builtin),
    ];
    return tries.find((each) => findRuleFaults(each).length === 0) ?? rules;
  }, rows);
}
