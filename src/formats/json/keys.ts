// Chooses the characters that stand for tiles in a written map.

import type { Tile } from '../../engine/level/tile.ts';
import { legendKeys, lengthOf } from './legend.ts';

const ASCII =
  "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:;'`_-~^+*=#%&@$!?/|<>()[]{}";

/** Accented Latin letters, which every fixed-width font draws one column wide. */
const ACCENTED = [0xc0, 0x17e] as const;

/** More Latin letters, Cyrillic and then Chinese, for a legend whose keys must stay as long as they are. */
const MORE_LETTERS = [
  [0x180, 0x24f],
  [0x400, 0x481],
  [0x4e00, 0x9fa5],
] as const;

/** Characters that look like what a tile is, best first. */
function suggestions(tile: Tile): string {
  if (tile.exit) return 'X';
  if (tile.switch) return '!?';
  if (tile.solid) return '#%&@$HMNW';
  if (tile.door) return `${tile.door.key?.[0].toUpperCase() ?? ''}D+`;
  if (tile.pane) return '=|';
  if (tile.push) return 'P';
  if (tile.lift) return 'L^';
  return tile.damage ? '~' : ".,:;'`_-";
}

/**
 * A key for each tile, by its index. A tile keeps the key that it was read with. Keys are one
 * character long while there are enough characters, and then as long as they need to be.
 */
export function chooseKeys(tiles: ReadonlyMap<number, Tile>): string[] {
  const characters = [...ASCII, ...range(...ACCENTED)];
  const alphabet = tiles.size <= characters.length ? characters : [...ASCII];
  let length = 1;
  while (alphabet.length ** length < tiles.size) length++;
  return assignKeys(tiles, alphabet, length, new Set()) as string[];
}

/** As `chooseKeys`, for tiles that join a legend. It gives nothing if the keys of that length run out. */
export function chooseMoreKeys(
  tiles: ReadonlyMap<number, Tile>,
  legend: readonly string[],
): string[] | undefined {
  const length = lengthOf(legend[0]);
  const isEnough = ASCII.length ** length >= legend.length + tiles.size;
  const more = isEnough
    ? []
    : [ACCENTED, ...MORE_LETTERS].flatMap(([first, last]) => range(first, last));
  return assignKeys(tiles, [...ASCII, ...more], length, new Set(legend));
}

function assignKeys(
  tiles: ReadonlyMap<number, Tile>,
  alphabet: string[],
  length: number,
  taken: Set<string>,
): string[] | undefined {
  const base = alphabet.length;
  const keys: string[] = [];
  const give = (index: number, key: string | undefined): void => {
    if (keys[index] !== undefined || !key || lengthOf(key) !== length || taken.has(key)) return;
    keys[index] = key;
    taken.add(key);
  };
  for (const [index, tile] of tiles) give(index, legendKeys.get(tile));
  for (const [index, tile] of tiles)
    for (const key of suggestions(tile)) give(index, key.repeat(length));
  const digit = (count: number, place: number): string =>
    alphabet[Math.floor(count / base ** (length - 1 - place)) % base];
  let count = 0;
  for (const index of tiles.keys()) {
    for (; keys[index] === undefined; count++) {
      if (count === base ** length) return undefined;
      give(index, Array.from({ length }, (_, place) => digit(count, place)).join(''));
    }
  }
  return keys;
}

function range(first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, at) => String.fromCharCode(first + at));
}
