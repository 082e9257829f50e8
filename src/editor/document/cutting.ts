// A cut cannot take away the start, or the places where triggers make a thing appear or send the
// player. They stay until its first paste into the same level, which moves them as a drag would.

import { type Signal, signal } from '@preact/signals';
import type { Area, Destination, Level } from '../../engine/index.ts';
import { contains, type Point } from './areas.ts';
import { afterResize, shifted } from './blocks.ts';
import type { LevelDocument } from './document.ts';
import { destinationsIn, type Floating, turnCellChanges } from './floating.ts';
import { mapDestinations } from './triggers.ts';
import { type Turn, turnArea, turnMarker } from './turning.ts';

/** What a cut area has left in its level. */
export interface Cut {
  level: Level;
  area: Area;
  start: Point | undefined;
  destinations: readonly Destination[];
  /** How many times the map had been resized before the cut. */
  resizes: number;
  /** True from the cut until its first paste. Undo and redo set it too. */
  awaitsPaste: Signal<boolean>;
}

/** Notes what a floating area will leave behind. It is a part of the step that removes the area. */
export function beginCut(document: LevelDocument, floating: Floating): Cut {
  const { level } = document;
  const { area, hasStart, coveredDestinations } = floating;
  const awaitsPaste = signal(false);
  document.setSignal(awaitsPaste, true);
  return {
    level,
    area,
    start: hasStart ? level.start : undefined,
    destinations: destinationsIn(level, area).filter((one) => !coveredDestinations.includes(one)),
    resizes: document.resizes.peek().length,
    awaitsPaste,
  };
}

/** Brings what a cut left behind to its paste, which was put down after `turns`. */
export function finishCut(
  document: LevelDocument,
  cut: Cut,
  pasted: Floating,
  turns: readonly Turn[],
): Floating {
  const { level } = document;
  if (cut.level !== level || !cut.awaitsPaste.peek()) return pasted;
  document.setSignal(cut.awaitsPaste, false);
  const place = <Placed extends Point>(marker: Placed): Placed => {
    let [placed, area] = [marker, cut.area];
    for (const turn of turns) {
      placed = turnMarker(placed, area, turnArea(area, turn), turn);
      area = turnArea(area, turn);
    }
    return shifted(placed, { x: pasted.area.x - area.x, y: pasted.area.y - area.y });
  };
  const resizes = document.resizes.peek().slice(cut.resizes);
  // They are known by their places, because an edit of an action since the cut makes a new object.
  const comes = (marker: Point, left: Point): boolean => {
    const { x, y } = resizes.reduce(afterResize, left);
    return marker.x === x && marker.y === y && contains(pasted.area, place(left));
  };
  const brought = <Placed extends Point>(marker: Placed, { x, y }: Point): Placed =>
    place({ ...marker, x, y });
  const moves = (one: Destination): boolean => cut.destinations.some((left) => comes(one, left));
  const start = cut.start && comes(level.start, cut.start) && brought(level.start, cut.start);
  if (start) document.set({ start });
  // A resize can put several on one place at the edge. They are then told apart by their order.
  const waiting = new Set(cut.destinations);
  const triggers = mapDestinations(level.triggers, (one) => {
    const left = [...waiting, ...cut.destinations].find((each) => comes(one, each));
    if (!left) return one;
    waiting.delete(left);
    return brought(one, left);
  });
  document.set({ triggers });
  for (const turn of turns) turnCellChanges(document, pasted, turn);
  const coveredDestinations = pasted.coveredDestinations.filter((one) => !moves(one));
  return { ...pasted, hasStart: !!start, coveredDestinations };
}
