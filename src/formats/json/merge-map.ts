// Draws an edited level's map in the legend of the file that it was read from.

import { middleOf } from '../../engine/level/cells.ts';
import type { Level } from '../../engine/level/level.ts';
import type { Cell } from '../../engine/level/scene.ts';
import { type Tile, texturesOfTile } from '../../engine/level/tile.ts';
import { resolveTexture } from '../shared/textures/textures.ts';
import {
  differences,
  type Fields,
  lightFields,
  PLAIN_TILE,
  readLight,
  readThing,
  thingAt,
  thingFields,
  tileFields,
} from './entries.ts';
import { chooseMoreKeys } from './keys.ts';
import { legendKeys, lengthOf } from './legend.ts';
import type { LegendEntry, LevelFile } from './schema.ts';

/** A file's legend and map, and the level's things and lights that these do not place. */
export interface MergedMap extends Pick<Level, 'things' | 'lights'> {
  legend: Fields;
  map: string[];
}

/** An entry of the old legend. */
interface Entry extends Pick<LegendEntry, 'thing' | 'light'> {
  key: string;
  /** Its tile, as text that is the same for equal tiles. */
  tile: string;
}

/**
 * A cell keeps its key if that still means the same tile, thing and light. Otherwise it takes another
 * entry with its tile, or a new one. `tiles` are those of the old legend. It gives nothing if there
 * are no more keys of the legend's length.
 */
export function mergeMap(level: Level, old: LevelFile, tiles: Tile[]): MergedMap | undefined {
  const { width, height, cells } = level;
  const entries = Object.entries(old.legend).map(
    ([key, { thing, light }], at): Entry => ({
      key: key.normalize(),
      tile: textOfTile(tiles[at]),
      thing,
      light,
    }),
  );
  const byKey = new Map(entries.map((entry) => [entry.key, entry]));
  const isPlain = ({ thing, light }: Entry): boolean => thing === undefined && !light;
  const plain = new Map(
    entries
      .filter(isPlain)
      .reverse()
      .map((entry) => [entry.tile, entry]),
  );
  const tileTexts = level.tiles.map(textOfTile);
  const readWith = level.tiles.map((tile) => byKey.get(legendKeys.get(tile)?.normalize() ?? ''));
  const things = new MarkerIndex(level.things, thingFields);
  const lights = new MarkerIndex(level.lights, lightFields);

  /** Whether an entry is right for a cell. If so, it takes the thing and light that it places. */
  const claim = (entry: Entry | undefined, cell: Cell, tile: string): boolean => {
    if (entry?.tile !== tile) return false;
    if (isPlain(entry)) return true;
    const { thing, light } = entry;
    const middle = middleOf(cell);
    const thingIndex =
      thing === undefined ? undefined : things.find(readThing(thingAt(thing, middle)));
    const lightIndex = light && lights.find(readLight({ ...light, ...middle }));
    if (thingIndex === -1 || lightIndex === -1) return false;
    things.placed.add(thingIndex);
    lights.placed.add(lightIndex);
    return true;
  };

  const keyLength = lengthOf(entries[0].key);
  const hasSameSize =
    old.map.length === height && lengthOf(old.map[0].normalize()) === width * keyLength;
  const splitter = new RegExp(`.{${keyLength}}`, 'gsu');
  /** For each tile that needs a new entry, the first index that it has in the level. */
  const added = new Map<string, number>();
  const rows = Array.from({ length: height }, (_, y) => {
    const oldKeys = (hasSameSize && old.map[y].normalize().match(splitter)) || [];
    return Array.from(cells.subarray(y * width, (y + 1) * width), (index, x) => {
      const tile = tileTexts[index];
      const choices = [byKey.get(oldKeys[x]), readWith[index], plain.get(tile)];
      const entry = choices.find((choice) => claim(choice, { x, y }, tile));
      if (!entry && !added.has(tile)) added.set(tile, index);
      return entry?.key ?? (added.get(tile) as number);
    });
  });

  const newTiles = new Map([...added.values()].map((index) => [index, level.tiles[index]]));
  const newKeys = chooseMoreKeys(newTiles, [...byKey.keys()]);
  if (!newKeys) return undefined;
  const usual = { ...PLAIN_TILE, ...old.defaults };
  const newEntries = [...newTiles].map(([index, tile]) => [
    newKeys[index],
    differences(tileFields(tile), usual),
  ]);
  const map = rows.map((row, y) => {
    const text = row.map((key) => (typeof key === 'number' ? newKeys[key] : key)).join('');
    return text === old.map[y]?.normalize() ? old.map[y] : text;
  });
  const legend = Object.fromEntries([...keptEntries(level, old, tiles, rows), ...newEntries]);
  return { legend, map, things: things.rest(), lights: lights.rest() };
}

function textOfTile(tile: Tile): string {
  return JSON.stringify(tileFields(tile));
}

/** The old legend, but for unused entries that name a texture which the edit has removed. */
function keptEntries(
  level: Level,
  { legend, textures = {} }: LevelFile,
  tiles: Tile[],
  rows: unknown[][],
): [string, LegendEntry][] {
  const entries = Object.entries(legend);
  const removed = Object.keys(textures).filter(
    (name) => !level.textures.has(name) && !resolveTexture(name),
  );
  if (removed.length === 0) return entries;
  const needed = new Set([...rows.flat(), ...entries.map(([, { like }]) => like?.normalize())]);
  return entries.filter(([key, { thing }], at) => {
    const names = texturesOfTile(tiles[at]);
    if (thing !== undefined) names.push(readThing(thingAt(thing, { x: 0, y: 0 })).texture);
    return needed.has(key.normalize()) || !names.some((name) => removed.includes(name));
  });
}

/** A level's things or lights, and which of them the legend places. */
class MarkerIndex<Marker extends Cell> {
  readonly placed = new Set<number | undefined>();
  readonly #markers: Marker[];
  readonly #textOf: (marker: Marker) => string;
  /** Of equal markers the last, because those of the legend are read after those of the list. */
  readonly #indexes: Map<string, number>;

  constructor(markers: Marker[], fieldsOf: (marker: Marker) => Fields) {
    this.#markers = markers;
    this.#textOf = (marker) => JSON.stringify(fieldsOf(marker));
    this.#indexes = new Map(markers.map((marker, index) => [this.#textOf(marker), index]));
  }

  /** The index of an equal marker, or -1. */
  find(marker: Marker): number {
    return this.#indexes.get(this.#textOf(marker)) ?? -1;
  }

  rest(): Marker[] {
    return this.#markers.filter((_, index) => !this.placed.has(index));
  }
}
