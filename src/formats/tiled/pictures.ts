// The level's textures: tiles cut from their tilesets, and the images that properties name.

import { BUILTIN_TEXTURES, missingTexture } from '../../art/index.ts';
import type { Area } from '../../engine/level/level.ts';
import { createTexture, type Image, type Texture } from '../../engine/level/texture.ts';
import { cutImage, flipImage } from '../images/cut.ts';
import { stemOf } from '../shared/files/paths.ts';
import { embeddedData, type Reading } from '../shared/reading/reading.ts';
import { quote, type SourceFile } from '../shared/reading/source-file.ts';
import { animate, type Frame, textureOf } from '../shared/textures/animation.ts';
import { originOf } from '../shared/textures/origins.ts';
import type { Entry } from './parse/entry.ts';
import { FLIP, type Tileset, type TileUse } from './parse/tilesets.ts';
import { colorIn } from './values.ts';

/** Makes textures as they are first wanted, and gives each a name of its own. */
export class Pictures {
  readonly textures = new Map<string, Texture>();
  readonly #reading: Reading;
  readonly #taken = new Map<string, number>(BUILTIN_TEXTURES.map(({ name }) => [name, 1]));
  readonly #names = new Map<Tileset | Image, Map<number, string>>();
  readonly #cuts = new Map<Tileset, Map<number, Texture | undefined>>();
  readonly #files = new Map<SourceFile, Map<string, Promise<Image>>>();

  constructor(reading: Reading) {
    this.#reading = reading;
  }

  /** The name of a tile's texture. `user` is the layer or object that gets the warning if there is no such tile. */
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
    const path = entry.text(field);
    const stem = embeddedData(path) === undefined ? stemOf(path) : 'image';
    const name = names.get(0) ?? this.#add(stem, textureOf([image]));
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
    const files = within(this.#files, entry.file);
    const image = files.get(path) ?? this.#reading.image(path, entry.offset(field), entry.file);
    files.set(path, image);
    return image;
  }

  async #textureOf({ tileset, id, flips }: TileUse, user: Entry): Promise<Texture> {
    const frames: Frame[] = [];
    for (const frame of tileset.tiles.get(id)?.list('animation') ?? []) {
      const cut = await this.#cutOnce({ tileset, id: frame.whole('tileid', 0), flips }, user);
      if (!cut) return missingTexture();
      const milliseconds = Math.max(frame.whole('duration', 0, 100), 1);
      frames.push({ image: cut.images[0], milliseconds });
    }
    if (frames.length > 0) return animate(frames);
    return (await this.#cutOnce({ tileset, id, flips }, user)) ?? missingTexture();
  }

  async #cutOnce(use: TileUse, user: Entry): Promise<Texture | undefined> {
    const cuts = within(this.#cuts, use.tileset);
    const key = use.id * 8 + use.flips;
    if (!cuts.has(key)) cuts.set(key, await this.#cut(use, user));
    return cuts.get(key);
  }

  /** A tile's part of its image, or of every frame if the image is animated. */
  async #cut({ tileset, id, flips }: TileUse, user: Entry): Promise<Texture | undefined> {
    const { entry, tiles, name } = tileset;
    const own = tiles.get(id);
    const holder = own?.text('image') ? own : entry;
    const sheet = holder?.text('image') ? await this.#imageAt(holder, 'image') : undefined;
    if (sheet && originOf(sheet).missing) return createTexture(sheet);
    const area =
      holder && sheet && (holder === own ? partOf(own, sheet) : placeIn(holder, sheet, id));
    if (!area || area.x + area.width > sheet.width || area.y + area.height > sheet.height) {
      const owner = entry ? `The tileset ${quote(name)} has no` : 'No tileset has a';
      const message = `${owner} picture for its tile ${id}, which shows as a checkerboard.`;
      if (!tileset.missing) user.warn('missing-image', message);
      return undefined;
    }
    const key = colorIn(holder.text('transparentcolor'));
    const whole = textureOf([sheet]);
    if (area.width === sheet.width && area.height === sheet.height && !flips && key === undefined) {
      return whole;
    }
    const images = whole.images.map((frame) => {
      this.#reading.spend(area.width * area.height * 4);
      const image = flipImage(cutImage(frame, area), {
        transposed: Boolean(flips & FLIP.diagonal),
        mirrored: Boolean(flips & FLIP.horizontal),
        upsideDown: Boolean(flips & FLIP.vertical),
      });
      if (key !== undefined) clearColor(image, key);
      return image;
    });
    return { ...whole, images };
  }
}

function within<Outer, Key, Value>(maps: Map<Outer, Map<Key, Value>>, key: Outer): Map<Key, Value> {
  const map = maps.get(key) ?? new Map<Key, Value>();
  maps.set(key, map);
  return map;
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

function clearColor({ pixels }: Image, color: number): void {
  for (let at = 0; at < pixels.length; at += 4) {
    const found = (pixels[at] << 16) | (pixels[at + 1] << 8) | pixels[at + 2];
    if (found === color) pixels.fill(0, at, at + 4);
  }
}
