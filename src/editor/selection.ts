// What is selected, and what can be done with it.

import type { Area, Level } from '../engine/index.ts';
import { areaBetween, type Point } from './document/areas.ts';
import { type Block, clearBlock, copyBlock, MARKER_LISTS } from './document/blocks.ts';
import type { MarkerList } from './document/changes.ts';
import type { LevelDocument } from './document/document.ts';

/** A thing or light by its place in its list, or the start. */
export type Handle = { kind: MarkerList; index: number } | { kind: 'start' };

/** A marker, or a rectangle of cells with all that stands on them. */
export type Selection = Handle | { kind: 'cells'; area: Area };

/** Cells from a marker's middle within which a pointer takes it. */
const REACH = 0.48;

/** The markers under a point, from the top one down: things, then lights, then the start. */
export function handlesAt(level: Level, point: Point): Handle[] {
  const isUnder = ({ x, y }: Point): boolean =>
    Math.abs(x - point.x) <= REACH && Math.abs(y - point.y) <= REACH;
  const handles: Handle[] = MARKER_LISTS.flatMap((kind) =>
    level[kind].flatMap((marker, index) => (isUnder(marker) ? { kind, index } : [])).reverse(),
  );
  return isUnder(level.start) ? [...handles, { kind: 'start' }] : handles;
}

/** Where a marker stands. */
export function placeOfHandle(level: Level, handle: Handle): Point {
  return handle.kind === 'start' ? level.start : level[handle.kind][handle.index];
}

/** Moves a marker. A thing takes along the lights at its very place, as a torch must. */
export function moveHandle(document: LevelDocument, handle: Handle, { x, y }: Point): void {
  for (const index of lightsOf(document.level, handle)) document.update('lights', index, { x, y });
  if (handle.kind === 'start') document.set({ start: { ...document.level.start, x, y } });
  else document.update(handle.kind, handle.index, { x, y });
}

/** A copy to paste. There is only one start, so it gives none. */
export function copySelection(level: Level, selection: Selection): Block | undefined {
  if (selection.kind === 'start') return undefined;
  if (selection.kind === 'cells') return copyBlock(level, selection.area);
  const marker = level[selection.kind][selection.index];
  const block = copyBlock(level, areaBetween(marker));
  const lights = lightsOf(level, selection).map((index) => level.lights[index]);
  return { ...block, tiles: [], things: [], lights, [selection.kind]: [marker] };
}

/** Takes away what is selected, unless that is the start. */
export function deleteSelection(document: LevelDocument, selection: Selection): void {
  if (selection.kind === 'cells') clearBlock(document, selection.area);
  else if (selection.kind !== 'start') {
    document.remove('lights', lightsOf(document.level, selection));
    document.remove(selection.kind, [selection.index]);
  }
}

function lightsOf(level: Level, handle: Handle): number[] {
  if (handle.kind !== 'things') return [];
  const { x, y } = level.things[handle.index];
  return level.lights.flatMap((light, index) => (light.x === x && light.y === y ? index : []));
}
