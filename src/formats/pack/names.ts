// Finds the names in a pack that mean nothing, and the faults in its rows.

import { BUILTIN_TEXTURES, missingTexture } from '../../art/index.ts';
import { listBuiltinSounds } from '../../art/sound-names.ts';
import type { Level } from '../../engine/level/level.ts';
import { KEY_COLORS } from '../../engine/level/tile.ts';
import { createRules, findRuleFaults, referencesOfRules } from '../../game/rules/extend.ts';
import type { Rules } from '../../game/rules/kinds.ts';
import type { Pack, RuleRows } from '../../game/rules/pack.ts';
import { isFields } from '../json/check-fields.ts';
import type { JsonPath } from '../json/document.ts';
import {
  faultsAmong,
  type KnownNames,
  type NameFault,
  type NameUse,
  namesUsedBy,
  tagsOf,
} from '../shared/names.ts';
import { MOST_OF_A_KIND, quote } from '../shared/reading/source-file.ts';
import { COLOR, texturesNamedBy } from '../shared/textures/textures.ts';
import { createPictureFinder, rulesIfSound } from './sharing.ts';

/** A fault in a pack. Its `path` starts from the level with the index `level`, or else from the pack. */
export interface PackFault extends NameFault {
  level?: number;
}

/** What the reader of a pack knows beyond the pack. */
interface Reported {
  /** Sounds whose files could not be used. */
  sounds: readonly string[];
  /** Whether some levels could not be read, so that their names are not known. */
  lacksLevels: boolean;
}

/**
 * The faults in a pack's rows and in its levels' names, and each use of a tag, key, sound, texture,
 * row or level that does not exist, with the nearest name. `reported` is for a reader, which has
 * told of some already, and of the textures of cells and things.
 */
export function findNameFaults(pack: Pack, reported?: Reported): PackFault[] {
  const rules = rulesIfSound(pack.rules);
  const sounds = [...listBuiltinSounds(), ...pack.sounds.keys(), ...(reported?.sounds ?? [])];
  const textures = [...BUILTIN_TEXTURES.map(({ name }) => name), ...pack.textures.keys()];
  const known: KnownNames = {
    ...(rules && namesOfRows(rules)),
    sound: new Set(sounds),
    texture: new Set(textures),
    level: reported?.lacksLevels ? undefined : new Set(pack.levels.map(({ name }) => name)),
  };
  const inLevels = pack.levels.flatMap((level, index) => {
    const uses = [...namesUsedBy(level)];
    const pictures = rules ? picturesUsedBy(level, uses, pack, rules, !reported) : [];
    // A decoration has the name of its picture for a type.
    const type = known.type && new Set([...known.type, ...textures, ...decorationsOf(level)]);
    const faults = faultsAmong([...uses, ...pictures], { ...known, type, tag: tagsOf(level) });
    return faults.map((fault) => ({ ...fault, level: index }));
  });
  // A row may name a texture that only the levels with its things declare.
  const ofPack = [...namesUsedByPack(pack)].filter(
    ({ kind, name }) => kind !== 'texture' || !pack.levels.some((level) => hasTexture(level, name)),
  );
  const inPack = faultsAmong(ofPack, {
    ...known,
    sound: new Set([...sounds, ...soundsOfBuiltinRows()]),
  });
  const ofRows = [
    ...findRowFaults(pack.rules),
    ...(rules ? findRowsWithoutHealth(pack.rules) : []),
  ];
  return [...ofRows, ...inPack, ...findRepeatedNames(pack.levels), ...inLevels];
}

/** Only what has health left can be harmed, so a row with none is the opposite of weak. */
export function findRowsWithoutHealth(rows: RuleRows): NameFault[] {
  const faults = (['monsters', 'barrels'] as const).flatMap((table) =>
    Object.entries(rows[table] ?? {})
      .filter(([, { health }]) => health === 0)
      .map(
        ([name]): NameFault => ({
          severity: 'warning',
          code: 'no-health',
          message: `With a health of 0, nothing can hit or harm ${quote(name)}. Give it 1 or more.`,
          path: ['rules', table, name, 'health'],
        }),
      ),
  );
  return faults.slice(0, MOST_OF_A_KIND);
}

/** A fault for each level that has the name of an earlier one. */
export function findRepeatedNames(levels: readonly Level[]): PackFault[] {
  const names = levels.map(({ name }) => name);
  const faults = names.flatMap((name, level): PackFault | [] => {
    const first = names.indexOf(name);
    if (name === '' || first === level) return [];
    const message = `Level ${first + 1} is also named ${quote(name)}, so no "goTo" can lead to this one. Give it another name.`;
    return { severity: 'warning', code: 'duplicate-name', message, path: ['name'], level };
  });
  return faults.slice(0, MOST_OF_A_KIND);
}

/** The faults in some rows. Those that name a row or a state that does not exist are `unknown-row`. */
export function findRowFaults(rows: RuleRows): NameFault[] {
  const faults = findRuleFaults(rows).slice(0, MOST_OF_A_KIND);
  if (faults.length === 0) return [];
  const naming = new Set(referencesOfRules(rows).map(({ path }) => JSON.stringify(path)));
  return faults.map(({ path, message }) => {
    const isName = (path.length === 3 && path[2] === 'like') || naming.has(JSON.stringify(path));
    return {
      severity: 'error',
      code: isName ? 'unknown-row' : 'bad-value',
      message,
      path: ['rules', ...path],
    };
  });
}

function namesOfRows({ monsters, items, barrels, weapons, behaviours }: Rules): KnownNames {
  return {
    type: new Set([monsters, items, barrels].flatMap(Object.keys)),
    item: new Set(Object.keys(items)),
    weapon: new Set(Object.keys(weapons)),
    state: new Set(Object.values(behaviours).flatMap(({ states }) => Object.keys(states))),
    key: new Set([...KEY_COLORS, ...Object.values(items).flatMap(({ key }) => key ?? [])]),
  };
}

/** A row names an attack's sound without the event: `claw` is heard as `attack claw`. */
function soundsOfBuiltinRows(): string[] {
  const ofRows = referencesOfRules(createRules()).filter(({ refers }) => refers === 'sound');
  const attacks = listBuiltinSounds().map((name) => name.replace(/^attack /, ''));
  return [...ofRows.map(({ name }) => name), ...attacks];
}

/** The level's own pictures, and the types of those of its things that show another. */
function decorationsOf(level: Level): string[] {
  const pictures = [...level.textures.keys()].filter((name) => hasTexture(level, name));
  const named = level.things.filter(({ type, texture }) => type !== texture);
  return [...pictures, ...named.map(({ type }) => type)];
}

function hasTexture({ textures }: Level, name: string): boolean {
  return (textures.get(name) ?? missingTexture()) !== missingTexture();
}

/** The pictures of the things that triggers spawn and, with `all`, of all that it shows, if a level lacks them. */
function picturesUsedBy(
  level: Level,
  uses: NameUse[],
  pack: Pack,
  rules: Rules,
  all: boolean,
): NameUse[] {
  const pictureOf = createPictureFinder(level, pack.textures, rules);
  const isRow = (type: string): boolean =>
    [rules.monsters, rules.items, rules.barrels].some((table) => Object.hasOwn(table, type));
  const spawns = uses.filter(({ name, path }) => path.at(-2) === 'spawn' && isRow(name));
  const paths = new Map(spawns.map(({ name, path }) => [pictureOf(name), path]));
  if (all) {
    for (const [index, { type, texture }] of level.things.entries())
      paths.set(texture === type ? pictureOf(type) : texture, ['things', index, 'texture']);
    for (const name of texturesNamedBy({ ...level, things: [] })) paths.set(name, []);
  }
  return [...paths].flatMap(([name, path]) =>
    COLOR.test(name) || hasTexture(level, name) ? [] : { kind: 'texture', name, path },
  );
}

function* namesUsedByPack({ logo, music, player, rules }: Pack): Generator<NameUse> {
  if (logo !== undefined) yield { kind: 'texture', name: logo, path: ['logo'] };
  if (music) yield { kind: 'sound', name: music, path: ['music'] };
  for (const kind of ['weapon', 'item'] as const) {
    for (const [index, name] of (player[`${kind}s`] ?? []).entries())
      yield { kind, name, path: ['player', `${kind}s`, index] };
  }
  for (const { refers, name, path } of referencesOfRules(rules)) {
    // What a row takes from the one that it is like is told where it is written.
    if (name === '' || COLOR.test(name) || valueAt(rules, path) !== name) continue;
    if (refers === 'sound' || refers === 'texture')
      yield { kind: refers, name, path: ['rules', ...path] };
  }
}

function valueAt(root: unknown, path: JsonPath): unknown {
  const step = (value: unknown, key: string | number): unknown =>
    isFields(value) || Array.isArray(value) ? Reflect.get(value, key) : undefined;
  return path.reduce(step, root);
}
