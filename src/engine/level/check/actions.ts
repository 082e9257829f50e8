// What a player can do in each zone, other than move.

import { cellAt, cellIndex, cellsWhere, indexOf, SIDES, tileAt } from '../cells.ts';
import { overlapsCell } from '../geometry/collision.ts';
import { laneOf } from '../geometry/lanes.ts';
import { type Need, NO_NEEDS } from '../geometry/needs.ts';
import { offsetOf } from '../geometry/parts.ts';
import type { Places } from '../geometry/places.ts';
import { canWalk } from '../geometry/stands.ts';
import { placesThatPickUp, type Use, usesFrom } from '../geometry/within-reach.ts';
import type { CheckedGame, CheckedThing } from './game.ts';
import type { Zones } from './zones.ts';

/** A cell of a push wall's lane, and the things in it that stop the wall until they are taken. */
export interface LaneCell {
  readonly cell: number;
  readonly things: readonly CheckedThing[];
}

/** To `take` a thing is to pick it up, kill it or blow it up. */
type ActionKind =
  | { readonly kind: 'exit'; readonly cell: number }
  | { readonly kind: 'switch'; readonly tag: string }
  | { readonly kind: 'push'; readonly cell: number; readonly lane: readonly LaneCell[] }
  | { readonly kind: 'take'; readonly thing: CheckedThing; readonly isInLane: boolean };

/** Something to do, and what it needs. */
export type Action = ActionKind & { readonly needs: readonly Need[] };

/** By zone, what can be done in it. */
export type Actions = ReadonlyMap<number, readonly Action[]>;

/** Finds the actions that can matter to finishing a level. */
export function findActions({ places, zoneOf }: Zones, game: CheckedGame): Actions {
  const { level } = places;
  const byZone = new Map<number, Action[]>();
  const listed = new Set<string>();
  const add = (place: number, name: string, action: Action): void => {
    const zone = zoneOf[place];
    const key = `${zone} ${name} ${action.needs.length > 0 ? JSON.stringify(action.needs) : ''}`;
    if (zone < 0 || listed.has(key)) return;
    listed.add(key);
    if (!byZone.get(zone)?.push(action)) byZone.set(zone, [action]);
  };

  for (const cell of cellsWhere(level, ({ exit, solid }) => exit && !solid)) {
    const exit = { kind: 'exit', cell, needs: NO_NEEDS } as const;
    for (const place of places.placesIn(cell)) byZone.set(zoneOf[place], [exit]);
  }

  const inLanes = thingsInLanes(places, game.things);
  const solids = game.things.filter(({ solid }) => solid);
  const occupied = new Set(solids.map((thing) => indexOf(level, thing)));
  const movingTags = new Set(
    level.tiles.flatMap(({ door, lift, tag }) => (door || lift ? [tag] : [])),
  );
  const addUse = (place: number, { cell, way, needs }: Use): void => {
    const tile = places.tileOf(cell);
    const tag = tile.switch?.target;
    if (tile.exit && tile.solid) add(place, `exit ${cell}`, { kind: 'exit', cell, needs });
    if (tag !== undefined && movingTags.has(tag))
      add(place, `switch ${tag}`, { kind: 'switch', tag, needs });
    if (!tile.push || tile.solid || way === undefined) return;
    const lane = laneWithThings(places, inLanes, occupied, cell, way);
    add(place, `push ${cell} ${way}`, { kind: 'push', cell, lane, needs });
  };
  for (const cell of cellsNearUsable(places)) {
    for (const place of places.placesIn(cell)) {
      for (const use of usesFrom(places, place)) addUse(place, use);
    }
  }

  const blockers = new Set([...inLanes.values()].flat());
  const hasHarm = level.tiles.some(({ damage }) => damage);
  for (const [index, thing] of game.things.entries()) {
    const isInLane = blockers.has(thing);
    const matters = thing.key || isInLane || (hasHarm && thing.heals > 0);
    if (thing.role === 'decoration' || !matters) continue;
    const from = thing.key
      ? placesThatPickUp(places, thing, game.items)
      : [{ place: places.placeAt(thing), needs: NO_NEEDS }];
    for (const { place, needs } of from)
      add(place, `take ${index}`, { kind: 'take', thing, isInLane, needs });
  }
  return byZone;
}

/** The cells within two steps of a switch, a push wall or a solid exit. */
function cellsNearUsable({ level }: Places): Set<number> {
  const near = new Set<number>();
  for (const cell of cellsWhere(
    level,
    (tile) => tile.switch || tile.push || (tile.exit && tile.solid),
  )) {
    const { x, y } = cellAt(level, cell);
    for (let dy = -2; dy <= 2; dy++) {
      for (let dx = Math.abs(dy) - 2; dx <= 2 - Math.abs(dy); dx++) {
        const tile = tileAt(level, x + dx, y + dy);
        if (tile && !tile.solid && !tile.exit) near.add(cellIndex(level, x + dx, y + dy));
      }
    }
  }
  return near;
}

/** By each cell that a push wall may enter, the things that have any part over it. */
function thingsInLanes(
  places: Places,
  things: readonly CheckedThing[],
): Map<number, CheckedThing[]> {
  const { level } = places;
  const byCell = new Map<number, CheckedThing[]>();
  for (const thing of things) {
    for (let index = 0; index < 9; index++) {
      const x = Math.floor(thing.x) + offsetOf(index).x;
      const y = Math.floor(thing.y) + offsetOf(index).y;
      if (!overlapsCell(thing, x, y) || !tileAt(level, x, y)) continue;
      const cell = cellIndex(level, x, y);
      if (places.needsToEnter(cell).length === 0 || places.tileOf(cell).push) continue;
      if (!byCell.get(cell)?.push(thing)) byCell.set(cell, [thing]);
    }
  }
  return byCell;
}

/** A wall that has begun to slide waits for a monster that has somewhere to step aside to. */
function laneWithThings(
  places: Places,
  inLanes: ReadonlyMap<number, readonly CheckedThing[]>,
  occupied: ReadonlySet<number>,
  wall: number,
  way: number,
): LaneCell[] {
  const { level, walker } = places;
  const lane = laneOf(level, cellAt(level, wall), SIDES[way]).map((cell) => indexOf(level, cell));
  const canLeave = (index: number): boolean =>
    [way + 1, way + 3, way].some((side) => {
      if (side === way && index + 1 < lane.length) return canLeave(index + 1);
      const next = places.beside(lane[index], side % 4);
      const [[from], [to]] = [places.standsIn(lane[index]), places.standsIn(next)];
      if (!from || !to || places.tileOf(next).damage || places.tileOf(next).push) return false;
      if (places.divisionOf(next) || occupied.has(next)) return false;
      return canWalk(from, to, walker) && canWalk(to, from, walker);
    });
  return lane.map((cell, index) => {
    const stepsAside = ({ role }: CheckedThing): boolean =>
      role === 'monster' && index > 0 && canLeave(index);
    return { cell, things: (inLanes.get(cell) ?? []).filter((thing) => !stepsAside(thing)) };
  });
}
