// Between a project and the parts that it is stored in. Parts are of bounded size, and one that an
// edit did not touch stays the same object, so a save writes only the others.

import * as v from 'valibot';
import { prepareBuiltinTextures } from '../../art/index.ts';
import {
  createLevel,
  createLight,
  createThing,
  createTile,
  type Level,
  type PlacedLight,
  type Texture,
  type Thing,
  type Tile,
  type Trigger,
} from '../../engine/index.ts';
import { legendKeys } from '../../formats/json/legend.ts';
import { setSource, sourceOf } from '../../formats/json/source.ts';
import { findRuleFaults } from '../../game/rules/extend.ts';
import type { SoundFile } from '../../game/rules/pack.ts';
import { compacted, declaredTextures } from '../document/pictures.ts';
import type { Contents } from '../document/project.ts';
import {
  CELLS,
  LIGHT,
  type Parts,
  PROJECT,
  RULES,
  SETTINGS,
  SHARED,
  SOUND,
  type StoredSettings,
  THING,
  TILE,
  TRIGGER,
} from './format.ts';
import { loadPicture, storePicture } from './pictures.ts';

/** The entries of a list in one part. */
const CHUNK_LENGTH = { cells: 4096, others: 128 };

/** Between the items of one of a level's lists and their stored form. */
interface Codec<Item> {
  store(item: Item): unknown;
  /** It throws if what is stored is not valid. */
  load(stored: unknown): Item;
}

const TILES = createCodec(
  TILE,
  (tile: Tile) => ({ ...tile, legendKey: legendKeys.get(tile) }),
  ({ legendKey, ...fields }) => {
    const tile = createTile(fields);
    if (legendKey) legendKeys.set(tile, legendKey);
    return tile;
  },
);
const THINGS = createCodec(THING, (thing: Thing) => thing, createThing);
const LIGHTS = createCodec(LIGHT, (light: PlacedLight) => light, createLight);
const TRIGGERS = createCodec(
  TRIGGER,
  (trigger: Trigger) => trigger,
  (stored) => stored as Trigger,
);
const SOUNDS = createCodec(
  SOUND,
  (sound: SoundFile) => sound,
  (stored) => stored,
);

/** A copy of a project that later edits leave alone. It shares what is unchanged with `earlier`. */
export function partsOf(contents: Contents, earlier: Parts = new Map()): Parts {
  const { levels, textures, sounds, rules, stamps = [] } = contents;
  const counts = { stamps: stamps.length, parts: textures.size + sounds.size };
  const settings = v.parse(PROJECT, { ...contents, ...counts });
  const old = earlier.get('project/settings');
  return new Map([
    ['project/settings', JSON.stringify(old) === JSON.stringify(settings) ? old : settings],
    ['project/rules', v.parse(RULES, rules)],
    ...[...textures].map(([name, one]) => [`project/texture/${name}`, storePicture(one)] as const),
    ...[...sounds].map(([name, one]) => [`project/sound/${name}`, SOUNDS.store(one)] as const),
    ...levels.flatMap((level, at) => [...partsOfLevel(level, `${at}/`, textures, earlier)]),
    ...stamps.flatMap((stamp, at) => [...partsOfLevel(stamp, `stamp-${at}/`, textures, earlier)]),
  ]);
}

/** Paints in short tasks the built-in art that `contentsOf` would paint in one. Any text may name some. */
export function prepareArt(parts: Parts): Promise<void> {
  const texts = new Set<string>();
  const collect = (value: unknown): void => {
    if (typeof value === 'string') texts.add(value);
    else if (value instanceof Object && !ArrayBuffer.isView(value))
      Object.values(value).forEach(collect);
  };
  parts.forEach(collect);
  return prepareBuiltinTextures(texts);
}

/** The project with so many levels that parts of the current version hold. It throws if any is missing or not valid. */
export function contentsOf(parts: Parts, count: number): Contents {
  const { stamps, parts: expected, ...settings } = v.parse(PROJECT, parts.get('project/settings'));
  const textures = namedParts(parts, 'project/texture/', loadPicture);
  const sounds = namedParts(parts, 'project/sound/', SOUNDS.load);
  if (textures.size + sounds.size !== expected) throw new RangeError('A part is missing.');
  const levelsAt = (prefix: string, length: number): Level[] => {
    if (parts.has(`${prefix}${length}/settings`)) throw new RangeError('Too few are counted.');
    const levels: Level[] = [];
    while (levels.length < length)
      levels.push(levelOf(parts, `${prefix}${levels.length}/`, textures));
    return levels;
  };
  const rules = v.parse(RULES, parts.get('project/rules'));
  const [fault] = findRuleFaults(rules);
  if (fault) throw new RangeError(fault.message);
  return {
    ...settings,
    rules,
    textures,
    sounds,
    levels: levelsAt('', count),
    stamps: levelsAt('stamp-', stamps),
  };
}

function partsOfLevel(
  level: Level,
  prefix: string,
  shared: ReadonlyMap<string, Texture>,
  earlier: Parts,
): Parts {
  const others: Parts = new Map();
  const addChunks = (list: string, items: Uint32Array | unknown[], length: number): void => {
    for (let from = 0; from < items.length; from += length) {
      const key = `${prefix}${list}/${from / length}`;
      const old = earlier.get(key) as ArrayLike<unknown> | undefined;
      const to = Math.min(from + length, items.length);
      others.set(key, old && isChunkOf(old, items, from, to) ? old : items.slice(from, to));
    }
  };
  addChunks('cells', level.cells, CHUNK_LENGTH.cells);
  addChunks('tiles', level.tiles.map(TILES.store), CHUNK_LENGTH.others);
  addChunks('things', level.things.map(THINGS.store), CHUNK_LENGTH.others);
  addChunks('lights', level.lights.map(LIGHTS.store), CHUNK_LENGTH.others);
  addChunks('triggers', level.triggers.map(TRIGGERS.store), CHUNK_LENGTH.others);
  for (const [name, texture] of declaredTextures(level)) {
    const part = shared.get(name) === texture ? SHARED : storePicture(texture);
    others.set(`${prefix}texture/${name}`, part);
  }
  const source = sourceOf(level);
  if (source !== undefined) others.set(`${prefix}source`, source);

  const settings: StoredSettings = { ...level, parts: others.size };
  return new Map([[`${prefix}settings`, v.parse(SETTINGS, settings)], ...others]);
}

/** What the parts under a prefix hold, by the rest of their keys. */
function namedParts<Item>(
  parts: Parts,
  prefix: string,
  load: (part: unknown, name: string) => Item,
): Map<string, Item> {
  const items = new Map<string, Item>();
  for (const [key, part] of parts) {
    const name = key.slice(prefix.length);
    if (key.startsWith(prefix)) items.set(name, load(part, name));
  }
  return items;
}

function levelOf(parts: Parts, prefix: string, shared: ReadonlyMap<string, Texture>): Level {
  const { parts: expected, ...settings } = v.parse(SETTINGS, parts.get(`${prefix}settings`));
  let found = 0;
  const chunksOf = (list: string): unknown[] => {
    const chunks: unknown[] = [];
    const key = (): string => `${prefix}${list}/${chunks.length}`;
    while (parts.has(key())) chunks.push(parts.get(key()));
    found += chunks.length;
    return chunks;
  };
  const level = createLevel({
    ...settings,
    tiles: chunksOf('tiles').flat().map(TILES.load),
    things: chunksOf('things').flat().map(THINGS.load),
    lights: chunksOf('lights').flat().map(LIGHTS.load),
    triggers: chunksOf('triggers').flat().map(TRIGGERS.load),
    textures: namedParts(
      parts,
      `${prefix}texture/`,
      (part, name) => (part === SHARED && shared.get(name)) || loadPicture(part),
    ),
  });
  let filled = 0;
  for (const chunk of v.parse(v.array(CELLS), chunksOf('cells'))) {
    level.cells.set(chunk, filled);
    filled += chunk.length;
  }
  found += level.textures.size;
  if (parts.has(`${prefix}source`)) {
    setSource(level, v.parse(v.string(), parts.get(`${prefix}source`)));
    found++;
  }
  const lacksTiles = level.cells.some((tile) => tile >= level.tiles.length);
  if (found !== expected || filled < level.cells.length || lacksTiles) {
    throw new RangeError('Part of the level is missing.');
  }
  return compacted(level);
}

/**
 * Items pass through the schema both ways, which leaves out any field that the format does not
 * have. The editor never changes an item, so each is converted once.
 */
function createCodec<Item extends object, Schema extends v.GenericSchema>(
  schema: Schema,
  toStored: (item: Item) => NoInfer<v.InferOutput<Schema>>,
  fromStored: (stored: v.InferOutput<Schema>) => Item,
): Codec<Item> {
  const known = new WeakMap<Item, unknown>();
  return {
    store(item) {
      if (!known.has(item)) known.set(item, v.parse(schema, toStored(item)));
      return known.get(item);
    },
    load(stored) {
      const item = fromStored(v.parse(schema, stored));
      known.set(item, stored);
      return item;
    },
  };
}

function isChunkOf(
  chunk: ArrayLike<unknown>,
  list: ArrayLike<unknown>,
  from: number,
  to: number,
): boolean {
  if (chunk.length !== to - from) return false;
  for (let at = from; at < to; at++) if (chunk[at - from] !== list[at]) return false;
  return true;
}
