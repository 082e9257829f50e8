// What is selected, and what can be done with it.

import type { Area, Level } from '../engine/index.ts';
import { areaBetween, type Point } from './document/areas.ts';
import { type Block, clearBlock, copyBlock, MARKER_LISTS } from './document/blocks.ts';
import type { MarkerList } from './document/changes.ts';
import type { LevelDocument } from './document/document.ts';

/** A thing or light by its place in its list, or the start. */
export type Handle = { kind: MarkerList; index: number } | { kind: 'start' };

export type Selection = Handle | { kind: 'cells'; area: Area };

/** Cells from a marker's middle within which a pointer takes it. Lights are drawn smaller. */
const REACH = { things: 0.45, lights: 0.28, start: 0.45 };

/** The marker under a point: a light before a thing, and either before the start. */
export function handleAt(level: Level, point: Point): Handle | undefined {
  const within = (marker: Point, reach: number): boolean =>
    Math.abs(marker.x - point.x) <= reach && Math.abs(marker.y - point.y) <= reach;
  for (const kind of MARKER_LISTS.toReversed()) {
    const index = level[kind].findLastIndex((marker) => within(marker, REACH[kind]));
    if (index >= 0) return { kind, index };
  }
  return within(level.start, REACH.start) ? { kind: 'start' } : undefined;
}

export function placeOfHandle(level: Level, handle: Handle): Point {
  return handle.kind === 'start' ? level.start : level[handle.kind][handle.index];
}

export function moveHandle(document: LevelDocument, handle: Handle, { x, y }: Point): void {
  if (handle.kind === 'start') document.set({ start: { ...document.level.start, x, y } });
  else document.update(handle.kind, handle.index, { x, y });
}

export function copySelection(level: Level, selection: Selection): Block | undefined {
  if (selection.kind === 'start') return undefined;
  if (selection.kind === 'cells') return copyBlock(level, selection.area);
  const marker = level[selection.kind][selection.index];
  const block = copyBlock(level, areaBetween(marker));
  return { ...block, tiles: [], things: [], lights: [], [selection.kind]: [marker] };
}

export function deleteSelection(document: LevelDocument, selection: Selection): void {
  if (selection.kind === 'cells') clearBlock(document, selection.area);
  else if (selection.kind !== 'start') document.remove(selection.kind, [selection.index]);
}
