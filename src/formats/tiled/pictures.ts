// The level's textures: tiles cut from their tilesets, and the images that properties name.

import { BUILTIN_TEXTURES, missingTexture } from '../../art/index.ts';
import type { Area } from '../../engine/level/level.ts';
import { createTexture, type Image, type Texture } from '../../engine/level/texture.ts';
import { cutImage } from '../images/cut.ts';
import { stemOf } from '../shared/files/paths.ts';
import type { Reading } from '../shared/reading/reading.ts';
import { quote } from '../shared/reading/source-file.ts';
import { originOf } from '../shared/textures/origins.ts';
import type { Entry } from './entry.ts';
import { FLIP, type Tileset, type TileUse } from './tilesets.ts';
import { colorIn } from './values.ts';

/** A texture plays at one rate, so a longer frame is repeated, up to about so many in all. */
const MOST_STEPS = 64;

/** Makes textures as they are first wanted, and gives each a name of its own. */
export class Pictures {
  readonly textures = new Map<string, Texture>();
  readonly #reading: Reading;
  readonly #taken = new Map<string, number>(BUILTIN_TEXTURES.map(({ name }) => [name, 1]));
  readonly #names = new Map<Tileset | Image, Map<number, string>>();
  readonly #cuts = new Map<Tileset, Map<number, Image | undefined>>();
  readonly #files = new Map<string, Promise<Image>>();

  constructor(reading: Reading) {
    this.#reading = reading;
  }

  /** The name of a tile's texture. `user` is the layer or object to blame if there is no such tile. */
  async ofTile(use: TileUse, user: Entry): Promise<string> {
    const { tileset, id, flips } = use;
    const names = within(this.#names, tileset);
    const known = names.get(id * 8 + flips);
    if (known) return known;
    const letters = Object.entries(FLIP).map(([flip, bit]) => (flips & bit ? flip[0] : ''));
    const wanted = [tileset.name, id, letters.join('')].filter((part) => part !== '').join('-');
    const name = this.#add(wanted, await this.#textureOf(use, user));
    names.set(id * 8 + flips, name);
    return name;
  }

  /** The name of the texture of the image file that a field names. */
  async ofFile(entry: Entry, field: string): Promise<string> {
    const image = await this.#imageAt(entry, field);
    const names = within(this.#names, image);
    const stem = stemOf(entry.text(field).replaceAll('\\', '/'));
    const name = names.get(0) ?? this.#add(stem, createTexture(image));
    names.set(0, name);
    return name;
  }

  #add(wanted: string, texture: Texture): string {
    const stem = wanted.replace(/^#+/, '') || 'tile';
    let name = stem;
    for (let count = this.#taken.get(stem) ?? 0; this.#taken.has(name); ) {
      name = `${stem}-${++count}`;
      this.#taken.set(stem, count);
    }
    this.#taken.set(name, 1);
    this.textures.set(name, texture);
    return name;
  }

  #imageAt(entry: Entry, field: string): Promise<Image> {
    const path = entry.text(field);
    const key = JSON.stringify([entry.file.path, path]);
    const image =
      this.#files.get(key) ?? this.#reading.image(path, entry.offset(field), entry.file);
    this.#files.set(key, image);
    return image;
  }

  async #textureOf({ tileset, id, flips }: TileUse, user: Entry): Promise<Texture> {
    const frames = (tileset.tiles.get(id)?.list('animation') ?? []).map((frame) => ({
      id: frame.whole('tileid', 0),
      duration: Math.max(frame.whole('duration', 0, 100), 1),
    }));
    if (frames.length === 0) frames.push({ id, duration: 125 });
    const durations = frames.map(({ duration }) => duration);
    const total = durations.reduce((sum, duration) => sum + duration);
    const mostSteps = Math.max(MOST_STEPS, frames.length);
    const step = Math.max(durations.reduce(commonDivisor), total / mostSteps);
    const images: Image[] = [];
    for (const frame of frames) {
      const cuts = within(this.#cuts, tileset);
      const key = frame.id * 8 + flips;
      if (!cuts.has(key)) cuts.set(key, await this.#cut({ tileset, id: frame.id, flips }, user));
      const image = cuts.get(key);
      if (!image) return missingTexture();
      images.push(...Array(Math.max(1, Math.round(frame.duration / step))).fill(image));
    }
    return createTexture(images, { fps: (1000 * images.length) / total });
  }

  async #cut({ tileset, id, flips }: TileUse, user: Entry): Promise<Image | undefined> {
    const { entry, tiles, name } = tileset;
    const own = tiles.get(id);
    const holder = own?.text('image') ? own : entry;
    const sheet = holder?.text('image') ? await this.#imageAt(holder, 'image') : undefined;
    if (sheet && originOf(sheet).missing) return sheet;
    const area =
      holder && sheet && (holder === own ? partOf(own, sheet) : placeIn(holder, sheet, id));
    if (!area || area.x + area.width > sheet.width || area.y + area.height > sheet.height) {
      const owner = entry ? `The tileset ${quote(name)} has no` : 'No tileset has a';
      const message = `${owner} picture for its tile ${id}, which shows as a checkerboard.`;
      if (!tileset.missing) user.warn('missing-image', message);
      return undefined;
    }
    const key = colorIn(holder.text('transparentcolor'));
    if (area.width === sheet.width && area.height === sheet.height && !flips && key === undefined) {
      return sheet;
    }
    this.#reading.spend(area.width * area.height * 4);
    const image = flipped(cutImage(sheet, area), flips);
    if (key !== undefined) clearColor(image, key);
    return image;
  }
}

function within<Key, Value>(maps: Map<Key, Map<number, Value>>, key: Key): Map<number, Value> {
  const map = maps.get(key) ?? new Map<number, Value>();
  maps.set(key, map);
  return map;
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** The part of its own image that a tile of a collection uses. */
function partOf(tile: Entry, image: Image): Area {
  return {
    x: tile.whole('x', 0, 0),
    y: tile.whole('y', 0, 0),
    width: tile.whole('width', 0, 0) || image.width,
    height: tile.whole('height', 0, 0) || image.height,
  };
}

/** Where a tile lies in its tileset's sheet. */
function placeIn(tileset: Entry, sheet: Image, id: number): Area {
  const [width, height] = [tileset.whole('tilewidth', 1), tileset.whole('tileheight', 1)];
  const [margin, spacing] = [tileset.whole('margin', 0, 0), tileset.whole('spacing', 0, 0)];
  const fitting = Math.floor((sheet.width - margin + spacing) / (width + spacing));
  const columns = tileset.whole('columns', 0, 0) || Math.max(fitting, 1);
  const x = margin + (id % columns) * (width + spacing);
  return { x, y: margin + Math.floor(id / columns) * (height + spacing), width, height };
}

function flipped(image: Image, flips: number): Image {
  if (!flips) return image;
  const swaps = flips & FLIP.diagonal;
  const [width, height] = swaps ? [image.height, image.width] : [image.width, image.height];
  const from = new Uint32Array(image.pixels.buffer);
  const to = new Uint32Array(from.length);
  for (let y = 0; y < height; y++) {
    const v = flips & FLIP.vertical ? height - 1 - y : y;
    for (let x = 0; x < width; x++) {
      const u = flips & FLIP.horizontal ? width - 1 - x : x;
      to[y * width + x] = from[swaps ? u * height + v : v * width + u];
    }
  }
  return { width, height, pixels: new Uint8Array(to.buffer) };
}

function clearColor({ pixels }: Image, color: number): void {
  for (let at = 0; at < pixels.length; at += 4) {
    const found = (pixels[at] << 16) | (pixels[at + 1] << 8) | pixels[at + 2];
    if (found === color) pixels.fill(0, at, at + 4);
  }
}
