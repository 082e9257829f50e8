// Adding, renaming and removing a level. The triggers that go to a level know it by its name.

import type { Level } from '../../engine/index.ts';
import { LevelDocument, Refusal } from '../document/document.ts';
import { type Contents, Project } from '../document/project.ts';
import { blankLevel } from '../document/tiles.ts';
import type { Editor } from '../editor.ts';
import { describeUses, replaceUses } from './uses.ts';

/** Adds a blank level after the others, as one step, and opens it. */
export function addLevel(editor: Editor): void {
  const documents = editor.documents.value;
  const names = new Set(documents.map(({ level }) => level.name));
  let number = documents.length + 1;
  while (names.has(`Level ${number}`)) number++;
  const added = new LevelDocument(blankLevel(`Level ${number}`), editor.project);
  editor.arrange([...documents, added], added);
}

/** Renames the open level. It is a part of the present undo step. */
export function renameLevel({ project, document }: Editor, name: string): void {
  const isTaken = project.documents.value.some(
    (other) => other !== document && other.level.name === name,
  );
  const isGoneTo = (name: string): boolean =>
    describeUses(project, { kind: 'level', name }).length > 0;
  if (isTaken && [name, document.level.name].some(isGoneTo))
    throw new Refusal(`Another level is named “${name}”, and a trigger could not tell them apart.`);
  rename(project, document, name);
}

/** Removes the open level, as one step. A trigger that went to it then ends its own level. */
export function removeLevel(editor: Editor): void {
  const { document, history, project } = editor;
  const others = editor.documents.value.filter((other) => other !== document);
  editor.edit(() => {
    followLevel(project, document, undefined);
    history.setSignal(project.documents, others);
    editor.show(others[0]);
  });
}

/** A copy of a project, marked as one in its title or else in the name of its first level. */
export function duplicateOf(project: Project): Contents {
  const copy = new Project({ ...project.toPack(), stamps: project.stamps.value });
  const { title } = copy.settings.value;
  const [first] = copy.documents.value;
  if (title) copy.set({ title: `${title} (copy)` });
  else rename(copy, first, `${first.level.name} (copy)`);
  return copy.contents();
}

/** Of the levels with one name, triggers go to the first. */
export function isFirstOfItsName({ documents }: Project, level: Level): boolean {
  return documents.value.find((other) => other.level.name === level.name)?.level === level;
}

function rename(project: Project, document: LevelDocument, name: string): void {
  followLevel(project, document, name);
  document.set({ name });
}

function followLevel(project: Project, { level }: LevelDocument, to: string | undefined): void {
  if (isFirstOfItsName(project, level))
    replaceUses(project, { kind: 'level', name: level.name }, to);
}
