// A Tiled map as its file has it, with its groups flattened, before it becomes a level.

import type { Area } from '../../../engine/level/level.ts';
import type { Reading } from '../../shared/reading/reading.ts';
import { checkMapSize } from '../../shared/reading/refusal.ts';
import { quote } from '../../shared/reading/source-file.ts';
import type { Point } from '../shapes.ts';
import { openMapEntry } from './document.ts';
import type { Entry } from './entry.ts';
import { readTileData } from './tile-data.ts';

/** The bits of a tile number that are not flags. */
export const TILE_BITS = 0x0fffffff;

/** A rectangle of tile numbers, row by row. A map of a fixed size has one to a layer. */
export interface Chunk extends Area {
  gids: Uint32Array;
}

/** A layer of any kind, with what the groups around it add. */
export interface Layer {
  entry: Entry;
  name: string;
  type: string;
  visible: boolean;
  /** Pixels. */
  offset: Point;
  /** Only a tile layer has any. */
  chunks: Chunk[];
  /** Only an object layer has any. */
  objects: Entry[];
}

/** A parsed map. */
export interface TiledMap {
  entry: Entry;
  /** Tiles, as the map declares them. An infinite map's mean nothing. */
  width: number;
  height: number;
  infinite: boolean;
  /** The pixels of one cell. */
  grid: Point;
  /** From the bottom up, with each group before its members. */
  layers: Layer[];
}

/** Parses the map that is being read. After an error it gives nothing. */
export async function parseMap(reading: Reading): Promise<TiledMap | undefined> {
  const entry = openMapEntry(reading.file, reading.spend, (top) => {
    if (isOrthogonalMap(top)) sizesOf(top);
    return !reading.failed;
  });
  if (!entry) return undefined;
  const layers = layersIn({ entry, visible: true, offset: { x: 0, y: 0 } });
  const map = { entry, ...sizesOf(entry), layers };
  if (!reading.failed) await readChunks(map, reading);
  return reading.failed ? undefined : map;
}

/** It reports a size that is no number, and refuses a map that is past the limit. */
function sizesOf(entry: Entry): Omit<TiledMap, 'entry' | 'layers'> {
  const infinite = entry.flag('infinite');
  const side = (field: string): number => (infinite ? entry.number(field) : entry.whole(field, 1));
  const [width, height] = [side('width'), side('height')];
  if (!infinite) checkMapSize(width, height);
  const grid = { x: entry.whole('tilewidth', 1), y: entry.whole('tileheight', 1) };
  return { width, height, infinite, grid };
}

function isOrthogonalMap(entry: Entry): boolean {
  const type = entry.text('type').trim().toLowerCase() || (entry.has('layers') ? 'map' : '');
  const orientation = entry.text('orientation') || 'orthogonal';
  if (type !== 'map') {
    const kind =
      type === 'tileset' || type === 'template' ? `a Tiled ${type}, not a` : 'not a Tiled';
    entry.error('not-a-level', `This is ${kind} map. Open the file that holds the layers.`);
  } else if (orientation.toLowerCase() !== 'orthogonal') {
    const message = `The map's orientation is ${quote(orientation)}, and only square grids can be played. In Tiled, choose Map → Map Properties, set Orientation to Orthogonal, and save.`;
    entry.error('unsupported-orientation', message, 'orientation');
  } else return true;
  return false;
}

function layersIn(group: Pick<Layer, 'entry' | 'visible' | 'offset'>): Layer[] {
  return group.entry.list('layers').flatMap((entry) => {
    const layer: Layer = {
      entry,
      name: entry.text('name'),
      type: entry.text('type'),
      visible: group.visible && entry.flag('visible', true),
      offset: {
        x: group.offset.x + entry.number('offsetx'),
        y: group.offset.y + entry.number('offsety'),
      },
      chunks: [],
      objects: entry.list('objects'),
    };
    return [layer, ...layersIn(layer)];
  });
}

/** The size of every chunk is counted against the limits before any is unpacked. */
async function readChunks(map: TiledMap, reading: Reading): Promise<void> {
  const tileLayers = map.layers.filter(({ type }) => type === 'tilelayer');
  const planned = tileLayers.map((layer) => {
    const isChunked = layer.entry.has('chunks') || map.infinite;
    const hasData = typeof layer.entry.fields.data !== 'string' || layer.entry.text('data').trim();
    const whole = !isChunked || (layer.entry.has('data') && hasData) ? [layer.entry] : [];
    return [...layer.entry.list('chunks'), ...whole].flatMap((entry) => {
      const area = {
        x: entry.whole('x', -Infinity, 0),
        y: entry.whole('y', -Infinity, 0),
        width: entry.whole('width', 0, map.width),
        height: entry.whole('height', 0, map.height),
      };
      checkMapSize(area.width, area.height);
      reading.spend(area.width * area.height * Uint32Array.BYTES_PER_ELEMENT);
      return area.width * area.height > 0 ? { entry, area } : [];
    });
  });
  if (reading.failed) return;
  for (const [index, layer] of tileLayers.entries()) {
    for (const { entry, area } of planned[index]) {
      const gids = await readTileData(layer.entry, entry, area.width * area.height);
      if (!gids) break;
      layer.chunks.push({ ...area, gids });
    }
  }
}

/** Visits the cells of a layer that hold a tile. */
export function forEachTile(
  layer: Layer,
  visit: (x: number, y: number, gid: number) => void,
): void {
  for (const { x, y, width, height, gids } of layer.chunks) {
    for (let row = 0, at = 0; row < height; row++) {
      for (let column = 0; column < width; column++, at++) {
        if (gids[at] & TILE_BITS) visit(x + column, y + row, gids[at]);
      }
    }
  }
}

/** The cells that the level takes: all of a map of a fixed size, or those that hold its tiles. */
export function areaOf({ infinite, width, height, layers }: TiledMap): Area | undefined {
  if (!infinite) return { x: 0, y: 0, width, height };
  let [west, north, east, south] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const layer of layers) {
    forEachTile(layer, (x, y) => {
      west = Math.min(west, x);
      north = Math.min(north, y);
      east = Math.max(east, x);
      south = Math.max(south, y);
    });
  }
  if (west > east) return undefined;
  return { x: west, y: north, width: east - west + 1, height: south - north + 1 };
}
