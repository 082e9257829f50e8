// A copy names rows, sounds and pictures. By its paste they may have changed, or be another project's.

import { listBuiltinSounds } from '../../art/sound-names.ts';
import type { Thing } from '../../engine/index.ts';
import { createPictureFinder } from '../../formats/pack/sharing.ts';
import type { Block } from '../document/blocks.ts';
import type { Copy } from '../document/clipboard.ts';
import type { Project } from '../document/project.ts';
import type { ToolContext } from '../tools/context.ts';
import { rowNames, rulesOf, THING_TABLES } from './rows/tables.ts';

/** A block of a project, with a note of the rows that its things are. */
export function withRowsNoted(project: Project, block: Block): Copy {
  const pictureOf = createPictureFinder(block.source, project.textures.value, rulesOf(project));
  const types = new Set(block.things.map(({ type }) => type));
  const rows = rowNames(project, ...THING_TABLES).filter((type) => types.has(type));
  return { ...block, rowPictures: new Map(rows.map((type) => [type, pictureOf(type)])) };
}

/** A copy with another name for a type or a sound of its things. */
export function withThingsRenamed(
  copy: Copy,
  field: 'type' | 'sound',
  from: string,
  to: string,
): Copy {
  const things = copy.things.map((one) => (one[field] === from ? { ...one, [field]: to } : one));
  const rowPictures = new Map(copy.rowPictures);
  const picture = field === 'type' && rowPictures.get(from);
  if (picture) rowPictures.set(to, picture).delete(from);
  return { ...copy, things, rowPictures };
}

/** A copy with its pictures as they are now, and without the rows and sounds that the project lacks, which it names. */
export function fittedToProject(
  { project, level }: ToolContext,
  copy: Copy,
): { copy: Copy; lacking: string[] } {
  const pictureOf = createPictureFinder(level, project.textures.value, rulesOf(project));
  const rows = new Set(rowNames(project, ...THING_TABLES));
  const sounds = new Set([...project.sounds.value.keys(), ...listBuiltinSounds()]);
  const isOfProject = project.documents.value.some((one) => one.level === copy.source);
  const textures = new Map([...copy.textures, ...copy.source.textures]);
  const lacking = new Set<string>();
  const things = copy.things.flatMap((thing): Thing | [] => {
    const picture = copy.rowPictures?.get(thing.type);
    if (picture !== undefined && !rows.has(thing.type)) {
      lacking.add(thing.type);
      return [];
    }
    const texture =
      isOfProject && thing.texture === picture ? pictureOf(thing.type) : thing.texture;
    if (!thing.sound || sounds.has(thing.sound)) return { ...thing, texture };
    lacking.add(thing.sound);
    return { ...thing, texture, sound: undefined };
  });
  return { copy: { ...copy, things, textures }, lacking: [...lacking] };
}
