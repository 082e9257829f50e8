// From a tile number to the tile of a tileset that it means.

import { type Entry, isFields } from './entry.ts';
import type { Follow } from './links.ts';
import { TILE_BITS } from './map.ts';

/** A tileset, embedded or from a file of its own. */
export interface Tileset {
  name: string;
  /** Nothing, if it is missing or if a tile number belongs to no tileset. */
  entry?: Entry;
  /** Whether its file could not be read, which has been reported. */
  missing?: boolean;
  /** The tiles that have a class, properties, an image or an animation of their own. */
  tiles: Map<number, Entry>;
  /** Tiled before 1.2 kept the properties of tiles apart, by the tile's number. */
  tileProperties?: Entry;
}

/** One tile of a tileset, as a cell or an object uses it. */
export interface TileUse {
  tileset: Tileset;
  id: number;
  /** Of `FLIP`. */
  flips: number;
}

/** The flags of a tile number, shifted down. The diagonal flip comes first. */
export const FLIP = { horizontal: 4, vertical: 2, diagonal: 1 } as const;

/** The tile that a number means in one map or template. */
export type TileFinder = (gid: number) => TileUse;

/** Reads tilesets, each once however many files link to it. */
export class Tilesets {
  readonly #follow: Follow;
  readonly #read = new Map<string | Entry, Tileset>();

  constructor(follow: Follow) {
    this.#follow = follow;
  }

  /** The finder for the tileset entries of one map or template. */
  async finderFor(links: readonly Entry[]): Promise<TileFinder> {
    const none: Tileset = { name: 'tile', tiles: new Map() };
    const ranges = [{ first: 1, tileset: none }];
    for (const link of links) {
      ranges.push({ first: link.whole('firstgid', 1, 1), tileset: await this.#tilesetOf(link) });
    }
    ranges.sort((a, b) => a.first - b.first);
    return (gid) => {
      const number = gid & TILE_BITS;
      let [low, high] = [0, ranges.length];
      while (high - low > 1) {
        const middle = (low + high) >> 1;
        if (ranges[middle].first <= number) low = middle;
        else high = middle;
      }
      const { first, tileset } = ranges[low];
      return { tileset, id: number - first, flips: gid >>> 29 };
    };
  }

  async #tilesetOf(link: Entry): Promise<Tileset> {
    const entry = link.has('source') ? await this.#follow(link, 'tileset') : link;
    if (!entry) return { name: 'tile', missing: true, tiles: new Map() };
    const key = entry === link ? link : entry.file.path;
    const tileset = this.#read.get(key) ?? {
      name: entry.text('name') || 'tile',
      entry,
      tiles: tilesOf(entry),
      tileProperties: entry.child('tileproperties'),
    };
    this.#read.set(key, tileset);
    return tileset;
  }
}

function tilesOf(tileset: Entry): Map<number, Entry> {
  // Tiled before 1.2 wrote an object with a field for each tile.
  const keyed = isFields(tileset.fields.tiles) && tileset.child('tiles');
  if (!keyed) return new Map(tileset.list('tiles').map((tile) => [tile.whole('id', 0), tile]));
  const tiles = new Map<number, Entry>();
  for (const id of Object.keys(keyed.fields)) {
    const tile = keyed.child(id);
    if (tile) tiles.set(Number(id), tile);
  }
  return tiles;
}

/** The class of an object or a tile. Tiled 1.9 calls it `class`, and all others `type`. */
export function classOf(entry: Entry | undefined): string {
  return (entry?.text('class') || entry?.text('type') || '').trim();
}
