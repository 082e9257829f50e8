// An area that has been moved, turned or pasted floats until it is deselected. Its cells are in the
// level like any others, but the tiles that they cover are remembered, and come back if it moves on.

import {
  type Area,
  type Cell,
  createTile,
  type Destination,
  type Level,
  type Tile,
} from '../../engine/index.ts';
import { cellAt, cellsWhere } from '../../engine/level/cells.ts';
import { contains, intersection, movedOntoMap, type Point, wholeMap } from './areas.ts';
import {
  type Block,
  fillingFor,
  MARKER_LISTS,
  markersIn,
  pasteBlock,
  putTiles,
  shifted,
  tilesIn,
} from './blocks.ts';
import { type LevelDocument, Refusal } from './document.ts';
import { destinationsOf, mapActions, mapDestinations } from './triggers.ts';
import { type Turn, turnArea, turnMarker, turnTile, turnTiles } from './turning.ts';

/** A floating area. */
export interface Floating {
  area: Area;
  /** Where it would be if the map had no edges, so that four turns always bring it back. */
  unclamped: Area;
  /** The tiles under it, row by row. */
  covered: readonly Tile[];
  /** The indexes of the things and lights that move with it. It passes over any others. */
  things: readonly number[];
  lights: readonly number[];
  hasStart: boolean;
  /** The triggers' destinations that lie under it. Any others in its area move with it. */
  coveredDestinations: readonly Destination[];
}

/** Makes an area float, with all that stands on it. The level does not change until it moves. */
export function floatArea(level: Level, area: Area): Floating {
  return {
    area,
    unclamped: area,
    covered: fillingFor(level, area),
    things: markersIn(level, 'things', area),
    lights: markersIn(level, 'lights', area),
    hasStart: contains(area, level.start),
    coveredDestinations: [],
  };
}

/** Pastes a block with its corner at `corner`, and gives the part that is on the map, floating. */
export function floatBlock(document: LevelDocument, block: Block, corner: Cell): Floating {
  const { level } = document;
  const area = intersection({ ...block.area, x: corner.x, y: corner.y }, wholeMap(level));
  const covered = tilesIn(level, area);
  const counts = MARKER_LISTS.map((list) => level[list].length);
  pasteBlock(document, block, corner);
  const [things, lights] = MARKER_LISTS.map((list, at) =>
    [...level[list].keys()].slice(counts[at]),
  );
  const coveredDestinations = destinationsIn(level, area);
  return { area, unclamped: area, covered, things, lights, hasStart: false, coveredDestinations };
}

/** Moves a floating area by an offset, as far as the map's edges allow. */
export function moveFloating(document: LevelDocument, floating: Floating, by: Cell): Floating {
  const { level } = document;
  const area = movedOntoMap(level, shifted(floating.area, by));
  const offset = { x: area.x - floating.area.x, y: area.y - floating.area.y };
  const tiles = tilesIn(level, floating.area);
  const moved = relocate(document, floating, area, tiles, (marker) => shifted(marker, offset));
  return { ...moved, unclamped: area };
}

/** Turns a floating area about its middle, as nearly as cells and the map's edges allow. */
export function turnFloating(document: LevelDocument, floating: Floating, turn: Turn): Floating {
  const { level } = document;
  const unclamped = turnArea(floating.unclamped, turn);
  if (unclamped.width > level.width || unclamped.height > level.height) {
    throw new Refusal('Turned, that would not fit on the map. Resize the map first.');
  }
  const [from, to] = [floating.area, movedOntoMap(level, unclamped)];
  const tiles = turnTiles(tilesIn(level, from), from, turn);
  turnCellChanges(document, floating, turn);
  const moved = relocate(document, floating, to, tiles, (one) => turnMarker(one, from, to, turn));
  return { ...moved, unclamped };
}

/** Takes a floating area away, with its things and lights, and uncovers what was under it. */
export function removeFloating(document: LevelDocument, floating: Floating): void {
  putTiles(document, floating.area, floating.covered);
  for (const list of MARKER_LISTS) document.remove(list, floating[list]);
}

function relocate(
  document: LevelDocument,
  floating: Floating,
  area: Area,
  tiles: readonly Tile[],
  place: <Placed extends Point>(marker: Placed) => Placed,
): Floating {
  const { level } = document;
  putTiles(document, floating.area, floating.covered);
  const covered = tilesIn(level, area);
  putTiles(document, area, tiles);
  for (const list of MARKER_LISTS) {
    for (const index of floating[list]) document.update(list, index, place(level[list][index]));
  }
  if (floating.hasStart) document.set({ start: place(level.start) });
  const moves = (destination: Destination): boolean =>
    contains(floating.area, destination) && !floating.coveredDestinations.includes(destination);
  const coveredDestinations = destinationsIn(level, area).filter((one) => !moves(one));
  document.set({
    triggers: mapDestinations(level.triggers, (one) => (moves(one) ? place(one) : one)),
  });
  return { ...floating, area, covered, coveredDestinations };
}

/** The places in an area where triggers make a thing appear or send the player. */
export function destinationsIn(level: Level, area: Area): Destination[] {
  return destinationsOf(level.triggers).filter((destination) => contains(area, destination));
}

/** Turns the kinds of cell that triggers put in a floating area, unless they put them elsewhere too. */
export function turnCellChanges(
  document: LevelDocument,
  { area, covered }: Floating,
  turn: Turn,
): void {
  const { level } = document;
  const tags = new Set(tilesIn(level, area).map(({ tag }) => tag));
  for (const { tag } of covered) tags.delete(tag);
  for (const index of cellsWhere(level, ({ tag }) => tag)) {
    if (!contains(area, cellAt(level, index))) tags.delete(level.tiles[level.cells[index]].tag);
  }
  const triggers = mapActions(level.triggers, (action) =>
    'change' in action && tags.has(action.change.tag)
      ? { change: { ...action.change, to: createTile(turnTile(action.change.to, turn)) } }
      : action,
  );
  document.set({ triggers });
}
