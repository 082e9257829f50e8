// The textures of a level that are its own, as against the built-in ones and plain colours.

import { missingTexture } from '../../art/index.ts';
import type { Image, Level, Texture, Tile } from '../../engine/index.ts';
import { texturesOfTile } from '../../engine/level/tile.ts';
import { resolveTexture } from '../../importers/index.ts';
import type { LevelDocument } from './document.ts';

export function textureOf(level: Level, name: string): Texture | undefined {
  return level.textures.get(name) ?? resolveTexture(name);
}

/** The names that only this level knows. */
export function ownPictures(level: Level): string[] {
  return [...level.textures.keys()].filter((name) => !resolveTexture(name));
}

/** The textures that a name alone would not bring back: its own, and built-in ones it has changed. */
export function declaredTextures(level: Level): [name: string, texture: Texture][] {
  return [...level.textures].filter(
    ([name, texture]) => !isColorName(name) && texture !== resolveTexture(name),
  );
}

/** Whether a texture's name is a plain colour's, `#rrggbb`. */
export function isColorName(name: string): boolean {
  return /^#[\da-f]{6}$/i.test(name);
}

/** A copy without the tiles that were painted over, and with the built-in textures that it needs. */
export function compacted(level: Level): Level {
  const tiles: Tile[] = [];
  const renumbered: number[] = [];
  const cells = level.cells.map((old) => {
    renumbered[old] ??= tiles.push(level.tiles[old]) - 1;
    return renumbered[old];
  });
  const textures = new Map(declaredTextures(level));
  for (const name of texturesInUse(level)) textures.set(name, textureOf(level, name) ?? missingTexture());
  return { ...level, tiles, cells, things: [...level.things], lights: [...level.lights], textures };
}

/** Adds a texture under `name`, or a name like it if that is another's, and gives the name. */
export function addPicture(document: LevelDocument, name: string, texture: Texture): string {
  if (isColorName(name)) return name;
  for (let count = 1; ; count++) {
    const free = count === 1 ? name : `${name}-${count}`;
    const taken = textureOf(document.level, free);
    if (!taken) document.setTexture(free, texture);
    if (!taken || taken === texture) return free;
  }
}

/** The names of the textures that can be seen in a level. */
export function texturesInUse({ tiles, cells, things, sky }: Level): Set<string> {
  const used = new Uint8Array(tiles.length);
  for (const tile of cells) used[tile] = 1;
  return new Set([
    ...tiles.flatMap((tile, index) => (used[index] ? texturesOfTile(tile) : [])),
    ...things.map((thing) => thing.texture),
    ...(sky ? [sky] : []),
  ]);
}

/** Cuts a strip into `count` frames that lie side by side. Its width is a multiple of `count`. */
export function cutStrip(strip: Image, count: number): Image[] {
  const { height } = strip;
  const width = strip.width / count;
  return Array.from({ length: count }, (_, frame) => {
    const pixels = new Uint8Array(width * height * 4);
    for (let row = 0; row < height; row++) {
      const from = (row * strip.width + frame * width) * 4;
      pixels.set(strip.pixels.subarray(from, from + width * 4), row * width * 4);
    }
    return { width, height, pixels };
  });
}
