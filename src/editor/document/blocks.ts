// Rectangles of a level with all that stands on them: copied, cleared, pasted and cropped.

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
  tileAt,
} from '../../engine/index.ts';
import { cellAt, floorOfTile, indexOf, isClosed } from '../../engine/level/cells.ts';
import { texturesOfTile } from '../../engine/level/tile.ts';
import { commonest } from '../../formats/shared/cells/commonest.ts';
import { editPieces, withPrism } from '../shapes/pieces.ts';
import { tidy } from '../shapes/planes.ts';
import { movedUp } from '../shapes/prisms.ts';
import { groundAt, STOREY_REACH } from '../shapes/storeys.ts';
import { cellsIn, contains, type Point, tilesAround, wholeMap } from './areas.ts';
import type { Marker, MarkerList } from './changes.ts';
import { differs, type LevelDocument } from './document.ts';
import { heightAfterMove } from './lights.ts';
import { addPicture } from './pictures.ts';
import { BEDROCK, bare } from './tiles.ts';
import { mapDestinations } from './triggers.ts';

/** The lists of a level that hold markers. */
export const MARKER_LISTS = ['things', 'lights'] as const;

/** A copy of part of a level. With no `tiles`, it is only what stood there. */
export interface Block {
  /** The level that it was copied from. */
  source: Level;
  area: Area;
  tiles: Tile[];
  /** If it has no `tiles`, the tile that its markers stood on. */
  ground?: Tile;
  /** Whether only the prisms of its tiles are put down, on the floor that is there. */
  shapesOnly?: boolean;
  things: Thing[];
  lights: PlacedLight[];
  /** Carried along, so that it can be pasted into another level. */
  textures: Map<string, Texture>;
}

/** The indexes of the things or lights in an area. */
export function markersIn(level: Level, list: MarkerList, area: Area): number[] {
  return level[list].flatMap((marker, index) => (contains(area, marker) ? index : []));
}

/** A copy of an area that lies on the map. */
export function copyBlock(level: Level, area: Area): Block {
  return {
    source: level,
    area,
    tiles: tilesIn(level, area),
    things: level.things.filter((thing) => contains(area, thing)),
    lights: level.lights.filter((light) => contains(area, light)),
    textures: new Map(level.textures),
  };
}

/** Puts a block down with its corner at `corner`. What falls off the map is left out. */
export function pasteBlock(document: LevelDocument, block: Block, corner: Cell): void {
  const { level } = document;
  const { tiles, things, lights } = imported(document, block, corner);
  if (tiles.length > 0) putTiles(document, { ...block.area, x: corner.x, y: corner.y }, tiles);
  const moved = lights.map((light) => {
    const z = heightAfterMove(light, block.ground, tileAt(level, light.x, light.y), things);
    return { ...light, z };
  });
  addMarkers(document, things, moved);
}

/** Puts down only the prisms, things and lights of a block, raised so that its lowest floor is at `z`. */
export function pasteShapes(document: LevelDocument, block: Block, corner: Cell, z: number): void {
  const { level } = document;
  const { tiles, things, lights } = imported(document, block, corner);
  const floors = [...new Set(tiles)].flatMap((tile) => (tile.solid ? [] : tile.floor));
  const rise = floors.length > 0 ? z - Math.min(...floors) : 0;
  const tileOf = ({ x, y }: Point): Tile =>
    tiles[indexOf(block.area, { x: x - corner.x, y: y - corner.y })];
  const cells = cellsIn(level, { ...block.area, x: corner.x, y: corner.y });
  editPieces(
    document,
    cells.map((index) => cellAt(level, index)),
    (tile, cell) => {
      const { floor, prisms = [] } = tileOf(cell);
      const foot = floor + rise > tile.floor + STOREY_REACH ? floor : undefined;
      const copies = prisms.map((prism) =>
        movedUp({ ...prism, bottom: prism.bottom ?? foot }, rise),
      );
      return copies.reduce(withPrism, tile);
    },
  );
  const raised = things.map((thing) => {
    const height = floorOfTile(tileOf(thing), thing.x, thing.y) + thing.z + rise;
    return { ...thing, z: tidy(Math.max(height - groundAt(level, thing), 0)) };
  });
  // A double click puts down the same prisms once, and so it does the same markers.
  const isNewIn =
    (present: readonly Marker[]) =>
    (marker: Marker): boolean =>
      present.every((other) => other.x !== marker.x || differs(other, marker));
  addMarkers(
    document,
    raised.filter(isNewIn(level.things)),
    lights.map((light) => ({ ...light, z: tidy(light.z + rise) })).filter(isNewIn(level.lights)),
  );
}

/** A block with its markers moved to `corner`, and with the names that its pictures have in a level. */
function imported(document: LevelDocument, block: Block, corner: Cell): Block {
  const offset = { x: corner.x - block.area.x, y: corner.y - block.area.y };
  const nameOf = importTextures(document, block);
  return {
    ...block,
    tiles: mapTiles(block.tiles, (tile) => withTextureNames(tile, nameOf)),
    things: block.things.map((thing) => ({
      ...shifted(thing, offset),
      texture: nameOf(thing.texture),
    })),
    lights: block.lights.map((light) => shifted(light, offset)),
  };
}

function addMarkers(document: LevelDocument, things: Thing[], lights: PlacedLight[]): void {
  for (const list of MARKER_LISTS) {
    for (const marker of list === 'things' ? things : lights)
      if (contains(wholeMap(document.level), marker)) document.add(list, marker);
  }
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
  document.setSignal(document.resizes, [...document.resizes.peek(), area]);
  document.set({
    width,
    height,
    cells,
    start: afterResize(level.start, area),
    things: kept(level.things),
    lights: kept(level.lights),
    triggers: mapDestinations(level.triggers, (one) => afterResize(one, area)),
  });
}

/** Where a resize that keeps `area` puts the start or a trigger's place. One outside it comes to the edge. */
export function afterResize<Placed extends Point>(placed: Placed, area: Area): Placed {
  const { width, height } = area;
  const moved = shifted(placed, { x: -area.x, y: -area.y });
  if (contains(area, placed)) return moved;
  return { ...moved, x: clamp(moved.x, 0.5, width - 0.5), y: clamp(moved.y, 0.5, height - 0.5) };
}

/** A copy that is moved by an offset. Rounding removes the error of adding fractions. */
export function shifted<Placed extends Point>(placed: Placed, offset: Point): Placed {
  return { ...placed, x: tidy(placed.x + offset.x), y: tidy(placed.y + offset.y) };
}

/** The tiles of an area, row by row. Cells beyond the map's edge are left out. */
export function tilesIn(level: Level, area: Area): Tile[] {
  return cellsIn(level, area).map((index) => level.tiles[level.cells[index]]);
}

/** Gives an area its tiles, row by row. Those beyond the map's edge are left out. */
export function putTiles(document: LevelDocument, area: Area, tiles: readonly Tile[]): void {
  const { level } = document;
  const indexes = cellsIn(level, area);
  const inside = indexes.map((index) => {
    const { x, y } = cellAt(level, index);
    return tiles[(y - area.y) * area.width + x - area.x];
  });
  document.putCells(indexes, inside);
}

/** As `tiles.map(change)`, but `change` is called once for each kind of tile. */
export function mapTiles(tiles: readonly Tile[], change: (tile: Tile) => Tile): Tile[] {
  const changed = new Map([...new Set(tiles)].map((tile) => [tile, change(tile)]));
  return tiles.map((tile) => changed.get(tile) as Tile);
}

/** The tiles that an area leaves when it is taken away: floor for a pillar, and rock for a room. */
export function fillingFor(level: Level, area: Area): Tile[] {
  const tile = commonest(tilesAround(level, area)) ?? BEDROCK;
  const filling = isClosed(tile) ? createTile({ solid: true, walls: tile.walls }) : bare(tile);
  return Array(area.width * area.height).fill(filling);
}

/** Adds the block's textures to the level. One whose name is taken there gets a new name. */
function importTextures(document: LevelDocument, block: Block): (name: string) => string {
  const used = [...new Set(block.tiles)].flatMap(texturesOfTile);
  const names = new Map<string, string>();
  for (const name of new Set([...used, ...block.things.map((thing) => thing.texture)])) {
    const texture = block.textures.get(name);
    if (texture) names.set(name, addPicture(document, name, texture));
  }
  return (name) => names.get(name) ?? name;
}

function withTextureNames(tile: Tile, nameOf: (name: string) => string): Tile {
  const { walls, door, pane } = tile;
  const optional = (name: string | undefined): string | undefined => name && nameOf(name);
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
    upper: optional(tile.upper),
    prisms: tile.prisms?.map((prism) => ({
      ...prism,
      walls: optional(prism.walls),
      topTexture: optional(prism.topTexture),
      bottomTexture: optional(prism.bottomTexture),
    })),
    door: door && { ...door, texture: nameOf(door.texture), jamb: optional(door.jamb) },
    pane: pane && { ...pane, texture: nameOf(pane.texture) },
    switch: tile.switch && { ...tile.switch, texture: nameOf(tile.switch.texture) },
  };
}
