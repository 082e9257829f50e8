// Where a player can get to in a level, and from where they can still finish it.
//
// Keys are followed exactly: a place is visited once for each better set of keys. To follow
// switches and push walls so would take exponential time, so what one has opened stays open for
// every route. That can overrate a level, and never underrates one.

import { BODY_RADIUS, takesPushWall } from './body.ts';
import { indexOf, isClosed, tileAt } from './cells.ts';
import type { Level, Thing } from './level.ts';
import {
  beside,
  type Changes,
  canPass,
  forEachInReach,
  forEachTouching,
  keyBit,
  type Passages,
  PLAIN,
  placeAt,
  tileOf,
  WAYS,
  type Way,
} from './passages.ts';
import { KEY_COLORS, type KeyColor } from './tile.ts';

/** Cells within which a player picks a key up. */
const PICKUP_CELLS = 0.5;

/** Cells that the floor under a key may be above or below the player's. */
const PICKUP_HEIGHT = 1;

/** For each set of keys, a bit for every set that includes it. */
const SUPERSETS = [0xff, 0xaa, 0xcc, 0x88, 0xf0, 0xa0, 0xc0, 0x80];

/** All that a player can do, starting from the start. */
export interface Reach extends Changes {
  /** By place, a bit for each set of keys that it is reached with. */
  places: Uint8Array;
  /** Every key that is picked up on some route. */
  keys: number;
  /** The places where the level ends, with the cell of the exit that ends it. */
  ends: { place: number; exit: number }[];
}

/** The colour of a thing that is a key. */
export function keyColorOf({ type }: Thing): KeyColor | undefined {
  return type.endsWith('-key') ? KEY_COLORS.find((color) => type === `${color}-key`) : undefined;
}

/** Whether any place in a cell is marked. */
export function isMarked(places: Uint8Array, cell: number): boolean {
  const at = cell * 4;
  return (places[at] | places[at + 1] | places[at + 2] | places[at + 3]) > 0;
}

/** Walks a level from its start. Switches are used only from the places marked in `useful`. */
export function explore(map: Passages, useful?: Uint8Array): Reach {
  const { level, steps } = map;
  const strides = stridesOf(level);
  const places = new Uint8Array(level.cells.length * 4);
  const reach: Reach = { places, keys: 0, ends: [], worked: new Set(), pushed: new Map() };
  const { pickups, decorations, movables } = indexThings(level);
  /** Visits, as place × 8 + keys: those to make, and those to make again when a way opens. */
  const pending: number[] = [];
  const waiting = new Map<string | number, number[]>();
  let place = 0;
  let keys = 0;

  const arrive = (to: number): void => {
    const held = keys | pickups[to >> 2];
    if (places[to] & SUPERSETS[held]) return;
    places[to] |= 1 << held;
    reach.keys |= held;
    pending.push(to * 8 + held);
    if (movables[to >> 2]) open(to >> 2);
  };
  const waitFor = (gate: string | number): void => {
    if (!waiting.get(gate)?.push(place * 8 + keys)) waiting.set(gate, [place * 8 + keys]);
  };
  const open = (gate: string | number): void => {
    for (const visit of waiting.get(gate) ?? []) pending.push(visit);
    waiting.delete(gate);
  };
  const walk = (to: number): void => {
    if (places[to] & SUPERSETS[keys]) return;
    if (canPass(map, reach, keys, place, to)) {
      arrive(to);
      return;
    }
    const tag = tileOf(level, to >> 2)?.tag;
    if (tag !== undefined && !reach.worked.has(tag)) waitFor(tag);
    for (const cell of [place >> 2, to >> 2]) if (tileOf(level, cell)?.push) waitFor(cell);
  };
  /** An item or a monster is in a push wall's way until the player has been to it. */
  const blocksWall = (cell: number): boolean => {
    if (!movables[cell] || isMarked(places, cell)) return decorations.has(cell);
    waitFor(cell);
    return true;
  };
  const use = (cell: number, way?: Way): void => {
    const tile = level.tiles[level.cells[cell]];
    if (tile.exit && (tile.solid || !way)) reach.ends.push({ place, exit: cell });
    if (tile.switch && (!useful || useful[place])) {
      reach.worked.add(tile.switch.target);
      open(tile.switch.target);
    }
    // Once this has opened, the player can reach across it.
    if (tile.door && tile.tag !== undefined && !reach.worked.has(tile.tag)) waitFor(tile.tag);
    if (!tile.push || tile.solid || !way) return;
    if (!reach.pushed.has(cell)) waitFor(cell);
    const lane = laneOf(level, cell, way, blocksWall);
    const shutOff = isPlugged(level, lane, way) ? lane[0] : -1;
    const before = reach.pushed.get(cell);
    if (lane.length === 0 || before === shutOff || before === -1) return;
    reach.pushed.set(cell, before === undefined ? shutOff : -1);
    open(cell);
  };

  arrive(placeAt(map, level.start));
  for (let visit = pending.pop(); visit !== undefined; visit = pending.pop()) {
    place = visit >> 3;
    keys = visit & 7;
    const bits = steps[place >> 2];
    if (bits & PLAIN) {
      for (let way = 0; way < 4; way++) if (bits & (1 << way)) arrive(place + strides[way] * 4);
      continue;
    }
    forEachInReach(map, reach, keys, place, use);
    forEachTouching(map, place, walk);
  }
  return reach;
}

/** Marks the places from which the level can be finished, with all that `reach` found and opened. */
export function placesThatFinish(map: Passages, reach: Reach): Uint8Array {
  const { steps } = map;
  const strides = stridesOf(map.level);
  const finishing = new Uint8Array(reach.places.length);
  const pending: number[] = [];
  let to = 0;
  const mark = (place: number): void => {
    finishing[place] = 1;
    pending.push(place);
  };
  const walkBack = (from: number): void => {
    if (finishing[from] || !reach.places[from]) return;
    if (canPass(map, reach, reach.keys, from, to)) mark(from);
  };
  for (const { place } of reach.ends) mark(place);
  while (pending.length > 0) {
    to = pending.pop() as number;
    if (!(steps[to >> 2] & PLAIN)) {
      forEachTouching(map, to, walkBack);
      continue;
    }
    for (let way = 0; way < 4; way++) {
      const from = to - strides[way] * 4;
      if (steps[from >> 2] & (1 << way) && reach.places[from] && !finishing[from]) mark(from);
    }
  }
  return finishing;
}

function stridesOf({ width }: Level): number[] {
  return WAYS.map(({ dx, dy }) => dy * width + dx);
}

interface ThingsByCell {
  /** The keys that are picked up in each cell. */
  pickups: Uint8Array;
  decorations: Set<number>;
  /** Whether each cell holds an item or a monster. */
  movables: Uint8Array;
}

function indexThings(level: Level): ThingsByCell {
  const pickups = new Uint8Array(level.cells.length);
  const decorations = new Set<number>();
  const movables = new Uint8Array(level.cells.length);
  const arm = PICKUP_CELLS - BODY_RADIUS;
  for (const thing of level.things) {
    const { x, y } = thing;
    const color = keyColorOf(thing);
    const under = tileAt(level, x, y);
    if (!under) continue;
    if (thing.type === 'decoration') decorations.add(indexOf(level, thing));
    else movables[indexOf(level, thing)] = 1;
    if (!color || isClosed(under) || under.push) continue;
    for (const { dx, dy } of WAYS) {
      const from = { x: x + dx * arm, y: y + dy * arm };
      const rise = under.floor - (tileAt(level, from.x, from.y)?.floor ?? Infinity);
      if (Math.abs(rise) <= PICKUP_HEIGHT) pickups[indexOf(level, from)] |= keyBit(color);
    }
  }
  return { pickups, decorations, movables };
}

/** The cells that the push wall in `cell` slides on to, in order. It stays in the last. */
function laneOf(
  level: Level,
  cell: number,
  way: Way,
  holdsThing: (cell: number) => boolean,
): number[] {
  const origin = level.tiles[level.cells[cell]];
  const lane: number[] = [];
  let next = beside(level, cell, way);
  while (
    lane.length < (origin.push?.cells ?? 0) &&
    takesPushWall(origin, tileOf(level, next)) &&
    !holdsThing(next)
  ) {
    lane.push(next);
    next = beside(level, next, way);
  }
  return lane;
}

/** Whether a pushed wall leaves a dead end: nothing opens off its lane before it stops. */
function isPlugged(level: Level, lane: number[], way: Way): boolean {
  const sides = WAYS.filter(({ across }) => across !== way.across);
  return lane
    .slice(0, -1)
    .every((cell) => sides.every((side) => isClosed(tileOf(level, beside(level, cell, side)))));
}
