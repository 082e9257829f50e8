// What is selected, and what can be done with it.

import type { Signal } from '@preact/signals';
import { type Area, type Level, tileAt } from '../engine/index.ts';
import { areaBetween, type Point } from './document/areas.ts';
import { type Block, copyBlock, MARKER_LISTS } from './document/blocks.ts';
import type { MarkerList } from './document/changes.ts';
import type { LevelDocument } from './document/document.ts';
import { type Floating, floatArea, removeFloating } from './document/floating.ts';
import { heightAfterMove } from './document/lights.ts';

/** A thing or light by its place in its list, or the start. */
export type Handle = { kind: MarkerList; index: number } | { kind: 'start' };

/** A rectangle of cells with all that stands on them. It floats once it is moved, turned or pasted. */
export interface AreaSelection {
  kind: 'cells';
  area: Area;
  floating?: Floating;
}

/** A marker or an area. */
export type Selection = Handle | AreaSelection;

/** Cells from a marker's middle within which a click selects it. */
const PICK_RADIUS = 0.48;

/** The markers under a point, from the top one down: things, then lights, then the start. */
export function handlesAt(level: Level, point: Point): Handle[] {
  const isUnder = ({ x, y }: Point): boolean =>
    Math.abs(x - point.x) <= PICK_RADIUS && Math.abs(y - point.y) <= PICK_RADIUS;
  const handles: Handle[] = MARKER_LISTS.flatMap((kind) =>
    level[kind].flatMap((marker, index) => (isUnder(marker) ? { kind, index } : [])).reverse(),
  );
  return isUnder(level.start) ? [...handles, { kind: 'start' }] : handles;
}

/** Whether a selection is an area that floats. */
export function isFloating(selection: Selection | undefined): boolean {
  return selection?.kind === 'cells' && selection.floating !== undefined;
}

/** A selected area as a floating one, ready to be moved or turned. */
export function floatingOf(level: Level, selection: AreaSelection): Floating {
  return selection.floating ?? floatArea(level, selection.area);
}

/** Selects a floating area as a part of the undo step, so that it floats again after undo and redo. */
export function selectFloating(
  { document, selection }: { document: LevelDocument; selection: Signal<Selection | undefined> },
  floating: Floating,
): void {
  document.setSignal(selection, { kind: 'cells', area: floating.area, floating });
}

/** Where a marker stands. */
export function placeOfHandle(level: Level, handle: Handle): Point {
  return handle.kind === 'start' ? level.start : level[handle.kind][handle.index];
}

/** Moves a marker. Lights at exactly the place of a thing, such as a torch's, move with it. */
export function moveHandle(document: LevelDocument, handle: Handle, { x, y }: Point): void {
  const { level } = document;
  for (const index of handle.kind === 'lights' ? [handle.index] : lightsOf(level, handle)) {
    const light = level.lights[index];
    const [from, to] = [tileAt(level, light.x, light.y), tileAt(level, x, y)];
    document.update('lights', index, { x, y, z: heightAfterMove(light, from, to, level.things) });
  }
  if (handle.kind === 'start') document.set({ start: { ...level.start, x, y } });
  if (handle.kind === 'things') document.update('things', handle.index, { x, y });
}

/** A copy to paste. There is only one start, so it gives none. */
export function copySelection(level: Level, selection: Selection): Block | undefined {
  if (selection.kind === 'start') return undefined;
  if (selection.kind === 'cells') {
    const { things, lights } = floatingOf(level, selection);
    return {
      ...copyBlock(level, selection.area),
      things: things.map((index) => level.things[index]),
      lights: lights.map((index) => level.lights[index]),
    };
  }
  const marker = level[selection.kind][selection.index];
  const block = copyBlock(level, areaBetween(marker));
  const lights = lightsOf(level, selection).map((index) => level.lights[index]);
  return {
    ...block,
    tiles: [],
    ground: block.tiles[0],
    things: [],
    lights,
    [selection.kind]: [marker],
  };
}

/** Takes away what is selected, unless that is the start. */
export function deleteSelection(document: LevelDocument, selection: Selection): void {
  if (selection.kind === 'cells') removeFloating(document, floatingOf(document.level, selection));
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
