// Rectangles of a level with all that stands on them: copied, cleared, pasted, moved and cropped.

import {
  type Area,
  type Cell,
  clamp,
  createTile,
  type Level,
  type PlacedLight,
  type Texture,
  type Thing,
  type Tile,
} from '../../engine/index.ts';
import { cellAt, isClosed } from '../../engine/level/cells.ts';
import { texturesOfTile } from '../../engine/level/tile.ts';
import { commonest } from '../../formats/shared/cells/commonest.ts';
import { cellsIn, contains, type Point, tilesAround, wholeMap } from './areas.ts';
import type { MarkerList } from './changes.ts';
import type { LevelDocument } from './document.ts';
import { addPicture } from './pictures.ts';
import { BEDROCK, bare } from './tiles.ts';

/** The lists of a level that hold markers. */
export const MARKER_LISTS = ['things', 'lights'] as const;

/** A copy of part of a level. With no `tiles`, it is only what stood there. */
export interface Block {
  area: Area;
  tiles: Tile[];
  things: Thing[];
  lights: PlacedLight[];
  /** Carried along, so that it can be pasted into another level. */
  textures: Map<string, Texture>;
}

/** The indexes of the things or lights in an area. */
function markersIn(level: Level, list: MarkerList, area: Area): number[] {
  return level[list].flatMap((marker, index) => (contains(area, marker) ? index : []));
}

/** A copy of an area that lies on the map. */
export function copyBlock(level: Level, area: Area): Block {
  return {
    area,
    tiles: cellsIn(level, area).map((index) => level.tiles[level.cells[index]]),
    things: level.things.filter((thing) => contains(area, thing)),
    lights: level.lights.filter((light) => contains(area, light)),
    textures: new Map(level.textures),
  };
}

/** Takes away an area's things and lights, and fills it with what mostly lies round it. */
export function clearBlock(document: LevelDocument, area: Area): void {
  const { level } = document;
  for (const list of MARKER_LISTS) document.remove(list, markersIn(level, list, area));
  fillFromAround(document, area);
}

/** Lays a block down, `offset` from where it was copied. What falls off the map is left out. */
export function pasteBlock(document: LevelDocument, block: Block, offset: Cell): void {
  const { level } = document;
  const nameOf = bringTextures(document, block);
  const renamed = new Map([...new Set(block.tiles)].map((tile) => [tile, rename(tile, nameOf)]));
  const tiles = block.tiles.map((tile) => renamed.get(tile) as Tile);
  putTiles(document, shifted(block.area, offset), tiles);
  const things = block.things.map((thing) => ({ ...thing, texture: nameOf(thing.texture) }));
  for (const list of MARKER_LISTS) {
    for (const marker of list === 'things' ? things : block.lights) {
      const copy = shifted(marker, offset);
      if (contains(wholeMap(level), copy)) document.add(list, copy);
    }
  }
}

/** Moves an area with its things, its lights and the start. It must stay on the map. */
export function moveBlock(document: LevelDocument, area: Area, offset: Cell): void {
  if (offset.x === 0 && offset.y === 0) return;
  const { level } = document;
  const { tiles } = copyBlock(level, area);
  fillFromAround(document, area);
  putTiles(document, shifted(area, offset), tiles);
  for (const list of MARKER_LISTS) {
    for (const index of markersIn(level, list, area)) {
      document.update(list, index, shifted(level[list][index], offset));
    }
  }
  if (contains(area, level.start)) document.set({ start: shifted(level.start, offset) });
}

/** Makes `area`, which may reach past the map's edges, the whole map. */
export function resizeMap(document: LevelDocument, area: Area): void {
  const { level } = document;
  const { width, height } = area;
  const offset = { x: -area.x, y: -area.y };
  const cells = new Uint32Array(width * height).fill(document.intern(BEDROCK));
  for (const index of cellsIn(level, area)) {
    const { x, y } = cellAt(level, index);
    cells[(y + offset.y) * width + x + offset.x] = level.cells[index];
  }
  const kept = <Placed extends Point>(markers: Placed[]): Placed[] =>
    markers.filter((marker) => contains(area, marker)).map((marker) => shifted(marker, offset));
  const start = shifted(level.start, offset);
  if (!contains(area, level.start)) {
    start.x = clamp(start.x, 0.5, width - 0.5);
    start.y = clamp(start.y, 0.5, height - 0.5);
  }
  document.set({
    width,
    height,
    cells,
    start,
    things: kept(level.things),
    lights: kept(level.lights),
  });
}

/** A copy that is moved by an offset, without the dust of adding fractions. */
export function shifted<Placed extends Point>(placed: Placed, offset: Point): Placed {
  const sum = (a: number, b: number): number => Math.round((a + b) * 1e6) / 1e6;
  return { ...placed, x: sum(placed.x, offset.x), y: sum(placed.y, offset.y) };
}

function putTiles(document: LevelDocument, area: Area, tiles: Tile[]): void {
  if (tiles.length === 0) return;
  const { level } = document;
  const indexes = cellsIn(level, area);
  const inside = indexes.map((index) => {
    const { x, y } = cellAt(level, index);
    return tiles[(y - area.y) * area.width + x - area.x];
  });
  document.putCells(indexes, inside);
}

/** A pillar leaves floor behind it, and a room leaves rock. */
function fillFromAround(document: LevelDocument, area: Area): void {
  const { level } = document;
  const tile = commonest(tilesAround(level, area)) ?? BEDROCK;
  const filling = isClosed(tile) ? createTile({ solid: true, walls: tile.walls }) : bare(tile);
  document.editCells(cellsIn(level, area), () => filling);
}

/** Gives the level the block's textures, under new names where it has others by the same ones. */
function bringTextures(document: LevelDocument, block: Block): (name: string) => string {
  const used = [...new Set(block.tiles)].flatMap(texturesOfTile);
  const names = new Map<string, string>();
  for (const name of new Set([...used, ...block.things.map((thing) => thing.texture)])) {
    const texture = block.textures.get(name);
    if (texture) names.set(name, addPicture(document, name, texture));
  }
  return (name) => names.get(name) ?? name;
}

function rename(tile: Tile, nameOf: (name: string) => string): Tile {
  const { walls, door, pane } = tile;
  return {
    ...tile,
    walls: {
      north: nameOf(walls.north),
      south: nameOf(walls.south),
      east: nameOf(walls.east),
      west: nameOf(walls.west),
    },
    floorTexture: nameOf(tile.floorTexture),
    ceilingTexture: nameOf(tile.ceilingTexture),
    upper: tile.upper && nameOf(tile.upper),
    door: door && { ...door, texture: nameOf(door.texture), jamb: door.jamb && nameOf(door.jamb) },
    pane: pane && { ...pane, texture: nameOf(pane.texture) },
    switch: tile.switch && { ...tile.switch, texture: nameOf(tile.switch.texture) },
  };
}
