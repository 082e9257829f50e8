// What a pointer is on, for a trigger or an action. Each is known by a tag, and is given one if it has none.

import type { Area, Level, Tile } from '../../../engine/index.ts';
import { cellsWhere, indexOf } from '../../../engine/level/cells.ts';
import { namesUsedBy, tagsOf } from '../../../formats/shared/names.ts';
import { areaBetween, cellsIn, patchAt } from '../../document/areas.ts';
import type { MarkerList } from '../../document/changes.ts';
import { renameInClipboard } from '../../document/clipboard.ts';
import { Refusal } from '../../document/document.ts';
import { withBlockTagsRenamed, withTagsRenamed } from '../../document/tags.ts';
import { mapActions } from '../../document/triggers.ts';
import { handlesAt } from '../../selection.ts';
import type { ToolContext } from '../../tools/context.ts';
import type { Pointer } from '../../tools/tool.ts';
import { replaceInTriggers } from '../uses.ts';
import { freeName } from '../values.ts';

/** The index of the thing or the light under a pointer, if there is one. */
export function markerAt(
  { level, storey }: ToolContext,
  pointer: Pointer,
  list: MarkerList,
): number | undefined {
  const handles = pointer.aim ? [pointer.aim.marker] : handlesAt(level, pointer, storey.value);
  const handle = handles.find((one) => one?.kind === list);
  return handle && 'index' in handle ? handle.index : undefined;
}

/** The tile under a pointer. */
export function tileUnder(level: Level, pointer: Pointer): Tile {
  return level.tiles[level.cells[indexOf(level, pointer)]];
}

/** The tag of the thing or the light under a pointer, if there is one. */
export function tagMarker(
  editor: ToolContext,
  pointer: Pointer,
  list: MarkerList,
): string | undefined {
  const { document, level } = editor;
  const index = markerAt(editor, pointer, list);
  if (index === undefined) return undefined;
  const marker = level[list][index];
  const stem =
    'type' in marker ? (marker.type === 'decoration' ? marker.texture : marker.type) : 'light';
  const tag = marker.tag ?? newTag(level, stem);
  document.update(list, index, { tag });
  return tag;
}

/** The tag of the door or the lift under a pointer, if there is one. `change` is made to each of its cells. */
export function tagMechanism(
  { document, level }: ToolContext,
  pointer: Pointer,
  kind: 'door' | 'lift',
  change = (tile: Tile): Tile => tile,
): string | undefined {
  const first = tileUnder(level, pointer);
  if (!first[kind]) return undefined;
  const tag = first.tag ?? newTag(level, kind);
  const cells = patchAt(level, pointer, (index) => {
    const tile = level.tiles[level.cells[index]];
    const isAlike =
      kind === 'door' || (tile.lift?.to === first.lift?.to && tile.floor === first.floor);
    return tile[kind] !== undefined && tile.tag === first.tag && isAlike;
  });
  document.editCells(cells, (tile) => change({ ...tile, tag }));
  return tag;
}

/**
 * Gives the cells of an area a tag. A cell has only one, so those with a tag that is in use keep it,
 * and so do lifts, which a tag would stop. If that is all of them, it gives the tag that they have.
 */
export function tagCells(
  { document, level, notice }: ToolContext,
  area: Area,
  floors = false,
): string {
  const used = tagsInUse(level);
  const tileOf = (index: number): Tile => level.tiles[level.cells[index]];
  const all = cellsIn(level, area).filter((index) => !floors || !tileOf(index).solid);
  const free = all.filter((index) => !used.has(tileOf(index).tag) && !tileOf(index).lift);
  const kept = free.length > 0 ? all.length - free.length : 0;
  const text = `Left out: ${kept} of these cells, in a lift or in use by a trigger or a switch. A cell has one tag.`;
  notice.value = kept > 0 ? { text } : undefined;
  if (free.length === 0) {
    const tag = all.map((index) => tileOf(index).tag).find((each) => each !== undefined);
    if (tag === undefined) throw new Refusal('Point at a floor that is not a lift.');
    return tag;
  }
  const tag = newTag(level, free.every((index) => tileOf(index).solid) ? 'wall' : 'area');
  document.editCells(free, (tile) => ({ ...tile, tag }));
  return tag;
}

/** The tag of the thing, the door or else the cell under a pointer. */
export function tagAnything(editor: ToolContext, pointer: Pointer): string {
  return (
    tagMarker(editor, pointer, 'things') ??
    tagMechanism(editor, pointer, 'door') ??
    tagCells(editor, areaBetween(pointer))
  );
}

/** Renames a tag in all that has it, and in the switches and triggers that name it. */
export function renameTag({ project, document }: ToolContext, from: string, to: string): void {
  const { level } = document;
  const names = new Map([[from, to]]);
  const cells = cellsWhere(level, (tile) => tile.tag === from || tile.switch?.target === from);
  document.editCells(cells, (tile) => withTagsRenamed(tile, names));
  for (const list of ['things', 'lights'] as const) {
    level[list].forEach(({ tag }, index) => {
      if (tag === from) document.update(list, index, { tag: to });
    });
  }
  replaceInTriggers(document, { kind: 'tag', name: from }, to);
  const triggers = mapActions(level.triggers, (action) => {
    if ('change' in action)
      return { change: { ...action.change, to: withTagsRenamed(action.change.to, names) } };
    return 'spawn' in action && action.spawn.tag === from
      ? { spawn: { ...action.spawn, tag: to } }
      : action;
  });
  document.set({ triggers });
  renameInClipboard(project, [from, to], (copy, old, now) =>
    copy.source === level ? withBlockTagsRenamed(copy, new Map([[old, now]])) : copy,
  );
}

/** The tags that a trigger or a switch names. */
function tagsInUse(level: Level): Set<string | undefined> {
  const named = [...namesUsedBy(level)].flatMap(({ kind, name }) => (kind === 'tag' ? name : []));
  return new Set([...named, ...level.tiles.flatMap((tile) => tile.switch?.target ?? [])]);
}

function newTag(level: Level, stem: string): string {
  const taken = new Set([...tagsOf(level), ...tagsInUse(level)]);
  return freeName(stem, (name) => taken.has(name));
}
