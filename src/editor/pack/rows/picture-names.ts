// Which picture is whose. A monster, an item or a barrel shows the picture with its name before any
// other, and a pose is the name of a monster's picture with an ending.

import { missingTexture } from '../../../art/index.ts';
import { createPictureFinder } from '../../../formats/pack/sharing.ts';
import { resolveTexture } from '../../../formats/shared/textures/textures.ts';
import { TABLES } from '../../../game/rules/extend.ts';
import type { Behaviour } from '../../../game/rules/kinds.ts';
import { behaviourOf } from '../../../game/rules/states.ts';
import { texturesInUse } from '../../document/pictures.ts';
import type { Project } from '../../document/project.ts';
import type { Editor } from '../../editor.ts';
import { usesInRules } from '../uses.ts';
import { freeName, valueAt } from '../values.ts';
import { ownRows, type RowPlace, rowNames, rulesOf, THING_TABLES } from './tables.ts';

/** The name of a row's picture, if it has one. */
export function pictureOfRow({ project, level }: Editor, place: RowPlace): string | undefined {
  const rules = rulesOf(project);
  if (!THING_TABLES.includes(place.table))
    return valueAt(rules, [place.table, place.name, 'texture']) as string | undefined;
  return createPictureFinder(level, project.textures.value, rules)(place.name);
}

/** The endings of the names of a row's other pictures, such as `walk`. Only a monster has any. */
export function posesOf({ project }: Editor, { table, name }: RowPlace): string[] {
  return table === 'monsters' ? posesIn([behaviourOf({ rules: rulesOf(project) }, name)]) : [];
}

/** The names that the poses of a picture have, for each monster that shows it when it stands. */
export function poseNamesOf(editor: Editor, picture: string): string[] {
  const { project, level } = editor;
  const pictureOf = createPictureFinder(level, project.textures.value, rulesOf(project));
  const poses = rowNames(project, 'monsters').flatMap((name) =>
    pictureOf(name) === picture ? posesOf(editor, { table: 'monsters', name }) : [],
  );
  return [...new Set(poses)].map((pose) => `${picture}-${pose}`);
}

/** The poses that a monster has with any of a project's behaviours. */
export function allPoses(project: Project): string[] {
  return posesIn(Object.values(rulesOf(project).behaviours));
}

function posesIn(behaviours: readonly Behaviour[]): string[] {
  const states = behaviours.flatMap((behaviour) => Object.values(behaviour.states));
  return [...new Set([...states.flatMap(({ pose }) => pose || []), 'die'])];
}

/** The monster that has a pose with this name, or will have once it is given pictures. */
export function monsterPosingAs(project: Project, name: string): string | undefined {
  const rules = rulesOf(project);
  const pictureOf = createPictureFinder(
    project.documents.value[0].level,
    project.textures.value,
    rules,
  );
  const stems = allPoses(project).flatMap((pose) =>
    name.endsWith(`-${pose}`) ? name.slice(0, -pose.length - 1) : [],
  );
  return Object.keys(rules.monsters).find((monster) =>
    stems.some((stem) => stem === monster || stem === pictureOf(monster)),
  );
}

/** Whether a row shows a picture of the maker's because that has its name, whatever its Picture field says. */
export function showsItsName({ document }: Editor, { table, name }: RowPlace): boolean {
  const texture = THING_TABLES.includes(table) && document.ownTexture(name);
  return !!texture && texture !== resolveTexture(name) && texture !== missingTexture();
}

/** Whether a monster, an item or a barrel other than `owner` has this name. */
export function isOtherType(project: Project, name: string, owner?: RowPlace): boolean {
  const isOwner = owner?.name === name && THING_TABLES.includes(owner.table);
  return !isOwner && rowNames(project, ...THING_TABLES).includes(name);
}

/** A name for a new picture, which no pose and no row but `owner` would show. */
export function freePictureName(
  { project, document }: Editor,
  stem: string,
  owner?: RowPlace,
): string {
  return freeName(
    stem,
    (name) =>
      !!document.textureOf(name) ||
      isOtherType(project, name, owner) ||
      !!monsterPosingAs(project, name),
  );
}

/** The rows that name a picture or are named as it, and do not merely have it from their `like`. */
export function choosersOf(project: Project, picture: string): RowPlace[] {
  const { rules } = project.settings.value;
  return TABLES.flatMap((table) => ownRows(project, table).map((name) => ({ table, name }))).filter(
    ({ table, name }) =>
      (valueAt(rules, [table, name, 'texture']) ?? (THING_TABLES.includes(table) && name)) ===
      picture,
  );
}

/** Whether a picture shows other than as one row's: in a level, as the logo, or for another row. */
export function isUsedBeyond(project: Project, place: RowPlace, picture: string): boolean {
  const { rules, logo } = project.settings.value;
  const namesIt = usesInRules(rules, { kind: 'texture', name: picture }).some(
    ([table, name, field]) => table !== place.table || name !== place.name || field !== 'texture',
  );
  const types = rowNames(project, ...THING_TABLES);
  const isInLevel = project.documents.value.some(({ level }) => {
    const pictureOf = createPictureFinder(level, project.textures.value, rulesOf(project));
    const things = level.things.filter(
      ({ type, texture }) => !types.includes(type) || texture !== pictureOf(type),
    );
    return texturesInUse({ ...level, things }).has(picture);
  });
  return namesIt || isOtherType(project, picture, place) || isInLevel || logo === picture;
}
