// The map as a graph of places to stand, by the rules in body.ts.
//
// Most cells are one place. A door or pane cuts its cell into two halves, and a lift that a switch
// works is one place at each of its ends. A place is the number cell × 4 + HALF + END.
//
// A body has width and speed, and an arm has length, so three more things are followed: a diagonal
// step over the corner of a pit or between two pillars, a run straight over a pit on to a lower
// floor, and the use of what lies one cell further off. A slanting leap is not, nor is anything that
// has to be timed.

import { BODY_HEIGHT, canStep, HEIGHT_SLACK, hasRoom, type Opening, STEP_HEIGHT } from './body.ts';
import { cellAt, cellsWhere, indexOf, isClosed, panelAxis, tileAt } from './cells.ts';
import type { Level } from './level.ts';
import type { Cell } from './scene.ts';
import { KEY_COLORS, type KeyColor, type Tile } from './tile.ts';

/** In a place: the south or east half of a cell that is cut. */
const HALF = 1;
/** In a place: a lift at its `to`. */
const END = 2;

/** Cells that a running player falls while crossing a pit one, two and three cells wide. */
const LEAP_FALLS = [0.2, 1.8, 5];

/** Cells that a floor may lie above or below a player's for them to use something across it. */
const ARM_SLOPE = STEP_HEIGHT * 1.5;

/** How a cell is cut: by something that runs along x, or along y. */
const CUT = { none: 0, x: 1, y: 2 } as const;

/** The four ways out of a cell, in opposite pairs. `across` is the cut that lies across each. */
export const WAYS = [
  { dx: 0, dy: -1, across: CUT.x, half: 0 },
  { dx: 0, dy: 1, across: CUT.x, half: HALF },
  { dx: -1, dy: 0, across: CUT.y, half: 0 },
  { dx: 1, dy: 0, across: CUT.y, half: HALF },
] as const;

/** North, south, west or east. */
export type Way = (typeof WAYS)[number];

/** What a player has changed in a level. Keys are apart, since they travel with the player. */
export interface Changes {
  /** The tags that a switch has worked. What has one may be either way from then on. */
  worked: Set<string>;
  /** For the cell of each wall that was pushed, the cell beside it that is now shut off, or -1. */
  pushed: Map<number, number>;
}

/** In `steps`: only bare, level floor and plain walls are beside the cell, so its bits say it all. */
export const PLAIN = 16;

/** A level with what walking it needs at hand. */
export interface Passages {
  level: Level;
  cuts: Uint8Array;
  /** By cell, 1 if a solid decoration in its middle leaves no room to get by. */
  pillars: Uint8Array;
  /** By cell of bare floor: `PLAIN`, and a bit for each of `WAYS` that leads on to bare floor. */
  steps: Uint8Array;
}

/** Finds how each cell of a level is cut, and where plain walking leads from it. */
export function passagesOf(level: Level): Passages {
  const cuts = new Uint8Array(level.cells.length);
  for (const cell of cellsWhere(level, (tile) => !tile.solid && hasPanel(tile))) {
    const { x, y } = cellAt(level, cell);
    cuts[cell] = CUT[panelAxis(level, x, y)];
  }
  const pillars = pillarsOf(level);
  return { level, cuts, pillars, steps: plainSteps(level, cuts, pillars) };
}

/** Nearly all of a map is bare floor and plain wall. Settling that once makes each walk quick. */
function plainSteps(level: Level, cuts: Uint8Array, pillars: Uint8Array): Uint8Array {
  const { cells, tiles } = level;
  const isSpecial = (tile: Tile): unknown => tile.lift || tile.push || tile.switch || tile.exit;
  const special = Uint8Array.from(tiles, (tile) => (isSpecial(tile) ? 1 : 0));
  const roomy = Uint8Array.from(tiles, (tile) => (hasRoom(tile) ? 1 : 0));
  const closed = Uint8Array.from(tiles, (tile) => (isClosed(tile) ? 1 : 0));
  const openings = tiles.map(({ floor, ceiling }) => ({ floor, ceiling }));
  const steps = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const here = cells[cell];
    if (special[here] || cuts[cell] || pillars[cell] || !roomy[here]) continue;
    let bits = PLAIN;
    for (let way = 0; way < 4; way++) {
      const next = beside(level, cell, WAYS[way]);
      if (next < 0) continue;
      const there = cells[next];
      if (special[there] || cuts[next] || pillars[next]) bits &= ~PLAIN;
      else if (there === here) bits |= 1 << way;
      else if (!closed[there]) {
        if (roomy[there] && canStep(openings[here], openings[there])) bits |= 1 << way;
        if (!roomy[there] || openings[there].floor !== openings[here].floor) bits &= ~PLAIN;
      }
    }
    steps[cell] = bits;
  }
  return steps;
}

const hasPanel = (tile: Tile): boolean => Boolean(tile.door ?? tile.pane);

function pillarsOf(level: Level): Uint8Array {
  const pillars = new Uint8Array(level.cells.length);
  const centred = (at: number): boolean => Math.abs((at % 1) - 0.5) < 0.04;
  for (const thing of level.things) {
    const { type, solid, x, y, z } = thing;
    if (type !== 'decoration' || !solid || z >= BODY_HEIGHT || !tileAt(level, x, y)) continue;
    if (centred(x) && centred(y)) pillars[indexOf(level, thing)] = 1;
  }
  return pillars;
}

/** The tile of a cell, or nothing for the cell -1. */
export function tileOf(level: Level, cell: number): Tile | undefined {
  return cell < 0 ? undefined : level.tiles[level.cells[cell]];
}

/** The next cell in a direction, or -1 beyond the map's edge. */
export function beside({ width, cells }: Level, cell: number, { dx, dy }: Way): number {
  const next = cell + dy * width + dx;
  if (dx === 0) return next >= 0 && next < cells.length ? next : -1;
  const x = (cell % width) + dx;
  return x >= 0 && x < width ? next : -1;
}

/** The place under a point when the level starts. */
export function placeAt({ level, cuts }: Passages, point: Cell): number {
  const cell = indexOf(level, point);
  const far = cuts[cell] !== CUT.none && (cuts[cell] === CUT.x ? point.y : point.x) % 1 >= 0.5;
  return cell * 4 + (far ? HALF : 0);
}

/** Whether a place lies along one side of its cell, with no door or pane between. */
function borders({ cuts }: Passages, place: number, way: Way): boolean {
  return cuts[place >> 2] !== way.across || (place & HALF) === way.half;
}

const isSwitched = (tile: Tile): boolean => tile.lift !== undefined && tile.tag !== undefined;

/** Visits the places that touch `place`, passable or not. Touching goes both ways. */
export function forEachTouching(map: Passages, place: number, visit: (to: number) => void): void {
  const { level, cuts } = map;
  const cell = place >> 2;
  if (cuts[cell]) visit(place ^ HALF);
  if (isSwitched(level.tiles[level.cells[cell]])) visit(place ^ END);
  for (const way of WAYS) {
    const next = beside(level, cell, way);
    if (next < 0 || !borders(map, place, way)) continue;
    const tile = level.tiles[level.cells[next]];
    if (tile.solid) continue;
    if (map.pillars[next] || isPitFor(level, next, cell)) forEachAcross(map, place, way, visit);
    for (let half = 0; half <= (cuts[next] ? HALF : 0); half++) {
      const behindCut = cuts[next] === way.across && half === way.half;
      const alongCut = cuts[next] !== way.across && cuts[next] && cuts[next] === cuts[cell];
      if (behindCut || (alongCut && half !== (place & HALF))) continue;
      visit(next * 4 + half);
      if (isSwitched(tile)) visit(next * 4 + half + END);
    }
  }
}

/** Whether a body that stands on the cell `brink` can hang over the cell `pit`. */
function isPitFor(level: Level, pit: number, brink: number): boolean {
  const [low, high] = [tileOf(level, pit), tileOf(level, brink)];
  if (!low || !high || isClosed(low) || high.solid || low.push) return false;
  return low.floor < Math.max(high.floor, high.lift?.to ?? high.floor);
}

/** Visits the places beyond the pit or pillar beside a place: round its corners, and opposite. */
function forEachAcross(map: Passages, place: number, way: Way, visit: (to: number) => void): void {
  const { level, cuts } = map;
  const cell = place >> 2;
  const back = opposite(way);
  const land = (brink: number, ...facing: Way[]): void => {
    for (let to = brink * 4; to <= brink * 4 + (cuts[brink] ? HALF : 0); to++) {
      if (!facing.every((each) => borders(map, to, each))) continue;
      visit(to);
      if (isSwitched(level.tiles[level.cells[brink]])) visit(to + END);
    }
  };
  let pit = beside(level, cell, way);
  for (const turn of WAYS) {
    if (turn.across === way.across || !borders(map, place, turn)) continue;
    const brink = beside(level, pit, turn);
    const isGap = map.pillars[pit] ? !isClosed(tileOf(level, brink)) : isPitFor(level, pit, brink);
    if (isGap) land(brink, back, opposite(turn));
  }
  for (let width = 1; width <= LEAP_FALLS.length && isPitFor(level, pit, cell); width++) {
    if (cuts[pit] === way.across) break;
    const next = beside(level, pit, way);
    if (isPitFor(level, pit, next)) land(next, back);
    pit = next;
  }
}

const opposite = (way: Way): Way => WAYS[WAYS.indexOf(way) ^ 1];

/** A key's bit in a set of keys. */
export function keyBit(color: KeyColor): number {
  return 1 << KEY_COLORS.indexOf(color);
}

/** Whether a tile has a door that a player with a set of keys can have open. */
function canOpen({ door, tag }: Tile, changes: Changes, keys: number): boolean {
  if (!door) return false;
  if (door.open || (tag !== undefined && changes.worked.has(tag))) return true;
  return !door.remote && (!door.key || (keys & keyBit(door.key)) > 0);
}

/** Whether a player with a set of keys gets from a place to one that touches it. */
export function canPass(
  map: Passages,
  changes: Changes,
  keys: number,
  from: number,
  to: number,
): boolean {
  const { tiles, cells } = map.level;
  const [here, there] = [from >> 2, to >> 2];
  const [source, target] = [tiles[cells[here]], tiles[cells[there]]];
  const worked = target.tag !== undefined && changes.worked.has(target.tag);
  if (here === there) {
    if ((from ^ to) === END) return worked && hasSwitchFor(map, changes, keys, from, target.tag);
    return !target.pane && canOpen(target, changes, keys);
  }
  if (source.exit || (to & END && !worked)) return false;
  if (map.pillars[there] && !target.exit) return false;
  if (target.push && !changes.pushed.has(there)) return false;
  if (source.push && changes.pushed.get(here) === there) return false;
  const moveTogether = isSwitched(source) && isSwitched(target) && source.tag === target.tag;
  if (moveTogether && (from ^ to) & END) return false;
  const { width } = map.level;
  const dx = (there % width) - (here % width);
  const dy = (there - here - dx) / width;
  const gap = dx && dy ? 0 : Math.abs(dx + dy) - 1;
  const fall = gap > 0 ? LEAP_FALLS[gap - 1] : 0;
  const landing = openingOf(target, to, openingOf(source, from, target.floor + fall).floor - fall);
  const start = openingOf(source, from, landing.floor + fall);
  const clears = (cell: number): boolean => {
    const pit = tiles[cells[cell]];
    if (!isPitFor(map.level, cell, here) || pit.floor > landing.floor) return false;
    return canStep(start, { floor: Math.max(start.floor, landing.floor), ceiling: pit.ceiling });
  };
  if (dx && dy) {
    const sides = [here + dx, there - dx];
    const isOpen = sides.some(clears) || sides.every((cell) => map.pillars[cell]);
    return isOpen && canStep(start, landing);
  }
  if (gap === 0) return canStep(start, landing);
  const stride = (there - here) / (gap + 1);
  for (let cell = here + stride; cell !== there; cell += stride) if (!clears(cell)) return false;
  return start.floor - landing.floor >= fall - HEIGHT_SLACK && canStep(landing, landing);
}

/** The room at a place. A lift that comes when it is called is taken as near `wanted` as it goes. */
function openingOf(tile: Tile, place: number, wanted: number): Opening {
  const { floor, ceiling, lift } = tile;
  if (!lift) return { floor, ceiling };
  if (isSwitched(tile)) return { floor: place & END ? lift.to : floor, ceiling };
  const [low, high] = [Math.min(floor, lift.to), Math.max(floor, lift.to)];
  return { floor: Math.min(Math.max(wanted, low), high), ceiling };
}

/** Visits the cells that can be used from a place, with the way that the player's arm enters each. */
export function forEachInReach(
  map: Passages,
  changes: Changes,
  keys: number,
  place: number,
  visit: (cell: number, way?: Way) => void,
): void {
  const { level, cuts } = map;
  const own = level.tiles[level.cells[place >> 2]];
  visit(place >> 2);
  for (const way of WAYS) {
    const near = beside(level, place >> 2, way);
    if (near < 0 || !borders(map, place, way)) continue;
    visit(near, way);
    const tile = level.tiles[level.cells[near]];
    // What can be used itself takes the press.
    if (isClosed(tile) || tile.switch || (tile.lift && !isSwitched(tile))) continue;
    if (tile.door && !canOpen(tile, changes, keys)) continue;
    if (tile.push && !changes.pushed.has(near)) continue;
    const isLevel = (floor: number): boolean =>
      Math.abs(floor - openingOf(own, place, floor).floor) <= ARM_SLOPE;
    if (!isLevel(tile.floor) && !(tile.lift && isLevel(tile.lift.to))) continue;
    for (const onward of WAYS) {
      if (tile.pane && onward === way && cuts[near] === way.across) continue;
      const far = beside(level, near, onward);
      if (far >= 0 && far !== place >> 2) visit(far, onward);
    }
  }
}

/** Whether a switch for a tag can be used from a place. */
function hasSwitchFor(
  map: Passages,
  changes: Changes,
  keys: number,
  place: number,
  tag: string | undefined,
): boolean {
  let found = false;
  forEachInReach(map, changes, keys, place, (cell) => {
    found ||= tileOf(map.level, cell)?.switch?.target === tag;
  });
  return found;
}
