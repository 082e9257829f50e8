// A project is stored in parts of bounded size, so that a save writes only those an edit touched.

import { missingTexture } from '../../art/index.ts';
import {
  createLevel,
  type Level,
  type PlacedLight,
  type Texture,
  type Thing,
  type Tile,
} from '../../engine/index.ts';
import { legendKeys } from '../../formats/json/legend.ts';
import { type Origin, originOf } from '../../formats/shared/textures/origins.ts';
import { resolveTexture } from '../../formats/shared/textures/textures.ts';
import { compacted, declaredTextures } from '../document/pictures.ts';

type Settings = Pick<
  Level,
  'name' | 'message' | 'width' | 'height' | 'start' | 'ambient' | 'fog' | 'sky'
>;

/** With what is known of its images, so that a JPEG is still exported as that JPEG after a reload. */
interface Picture {
  texture: Texture;
  origins: Origin[];
  /** The built-in texture that has its images, which are then not stored. */
  builtin?: string;
}

const pictures = new WeakMap<Texture, Picture>();

/** The characters that a run of tiles had in their file, so that a reload does not change them. */
type Keys = (string | undefined)[];

/** A level's settings, one of its textures, or a run from one of its lists. */
export type Part = Settings | Picture | Uint32Array | Tile[] | Keys | Thing[] | PlacedLight[];

/** Parts by keys such as `0/settings`, `0/cells/3` and `1/texture/banner`. */
export type Parts = Map<string, Part>;

/** The entries of each list in one part. */
const RUNS = { cells: 4096, tiles: 128, things: 128, lights: 128 };
const LISTS = Object.keys(RUNS) as (keyof typeof RUNS)[];

/** A copy of some levels that later edits leave alone. It shares what is unchanged with `earlier`. */
export function partsOf(levels: readonly Level[], earlier: Parts = new Map()): Parts {
  const parts: Parts = new Map();
  levels.forEach((level, number) => {
    const { name, message, width, height, start, ambient, fog, sky } = level;
    parts.set(`${number}/settings`, { name, message, width, height, start, ambient, fog, sky });
    for (const [title, texture] of declaredTextures(level)) {
      parts.set(`${number}/texture/${title}`, pictureOf(texture));
    }
    for (const list of LISTS) {
      const entries = level[list];
      for (let from = 0; from < entries.length; from += RUNS[list]) {
        const key = `${number}/${list}/${from / RUNS[list]}`;
        const to = Math.min(from + RUNS[list], entries.length);
        const old = earlier.get(key) as typeof entries | undefined;
        const run = old && isRun(old, entries, from, to) ? old : entries.slice(from, to);
        parts.set(key, run);
        if (list !== 'tiles') continue;
        const twin = key.replace('tiles', 'keys');
        const kept = run === old ? earlier.get(twin) : undefined;
        parts.set(twin, kept ?? (run as Tile[]).map((tile) => legendKeys.get(tile)));
      }
    }
  });
  return parts;
}

/** The levels that some parts hold. It throws if any part is missing. */
export function levelsOf(parts: Parts, count: number): Level[] {
  return Array.from({ length: count }, (_, number) => {
    const runsOf = <Run extends Part>(list: string): Run[] => {
      const runs: Run[] = [];
      const next = (): Part | undefined => parts.get(`${number}/${list}/${runs.length}`);
      while (next()) runs.push(next() as Run);
      return runs;
    };
    const level = createLevel({
      ...(parts.get(`${number}/settings`) as Settings),
      tiles: runsOf<Tile[]>('tiles').flat(),
      things: runsOf<Thing[]>('things').flat(),
      lights: runsOf<PlacedLight[]>('lights').flat(),
    });
    for (const [at, key] of runsOf<Keys>('keys').flat().entries()) {
      if (key) legendKeys.set(level.tiles[at], key);
    }
    let filled = 0;
    for (const run of runsOf<Uint32Array>('cells')) {
      level.cells.set(run, filled);
      filled += run.length;
    }
    if (filled < level.cells.length || level.cells.some((tile) => tile >= level.tiles.length)) {
      throw new RangeError('Part of the map is missing.');
    }
    const prefix = `${number}/texture/`;
    for (const [key, part] of parts) {
      if (key.startsWith(prefix))
        level.textures.set(key.slice(prefix.length), restored(part as Picture));
    }
    return compacted(level);
  });
}

function pictureOf(texture: Texture): Picture {
  const origins = texture.images.map(originOf);
  const { builtin } = origins[0];
  const isBuiltin = builtin !== undefined && resolveTexture(builtin)?.images === texture.images;
  const picture =
    pictures.get(texture) ??
    (isBuiltin
      ? { texture: { ...texture, images: [] }, origins: [], builtin }
      : { texture, origins });
  pictures.set(texture, picture);
  return picture;
}

function restored(picture: Picture): Texture {
  const { origins, builtin } = picture;
  const images = builtin && (resolveTexture(builtin) ?? missingTexture()).images;
  const texture = images ? { ...picture.texture, images } : picture.texture;
  for (const [at, origin] of origins.entries()) Object.assign(originOf(texture.images[at]), origin);
  pictures.set(texture, picture);
  return texture;
}

function isRun(
  run: ArrayLike<unknown>,
  list: ArrayLike<unknown>,
  from: number,
  to: number,
): boolean {
  if (run.length !== to - from) return false;
  for (let at = from; at < to; at++) if (run[at - from] !== list[at]) return false;
  return true;
}
