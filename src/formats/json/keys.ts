// Chooses the characters that stand for tiles in a written map.

import type { Tile } from '../../engine/level/tile.ts';
import { legendKeys, lengthOf } from './legend.ts';

const ASCII =
  "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:;'`_-~^+*=#%&@$!?/|<>()[]{}";

/** Accented Latin letters, which every fixed-width font draws one column wide. */
const ACCENTED = { first: 0xc0, last: 0x17e };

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
 * character long while the characters last, and then as long as they need to be.
 */
export function chooseKeys(tiles: ReadonlyMap<number, Tile>): string[] {
  const alphabet = [...ASCII];
  for (let code = ACCENTED.first; code <= ACCENTED.last; code++)
    alphabet.push(String.fromCharCode(code));
  const base = tiles.size <= alphabet.length ? alphabet.length : ASCII.length;
  let length = 1;
  while (base ** length < tiles.size) length++;

  const keys: string[] = [];
  const taken = new Set<string>();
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
      give(index, Array.from({ length }, (_, place) => digit(count, place)).join(''));
    }
  }
  return keys;
}
