// Tiles are equal when their fields are, in any order. A field that is undefined counts as missing.

import type { Tile } from './tile.ts';

type Fields = Readonly<Record<string, unknown>>;

/** The tile that was hashed last. A trigger may put one in hundreds of cells. */
let last: { tile: Tile; hash: number } | undefined;

/** Whether two tiles are the same kind of cell. */
export function areTilesEqual(first: Tile, second: Tile): boolean {
  return areEqual(first, second);
}

/** A small integer that is the same for tiles that are equal. */
export function hashTile(tile: Tile): number {
  if (last?.tile !== tile) last = { tile, hash: hashOf(tile) & 0x3fffffff };
  return last.hash;
}

function areEqual(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (!isObject(first) || !isObject(second)) return false;
  for (const name in first) if (!areEqual(first[name], second[name])) return false;
  for (const name in second) if (second[name] !== undefined && !(name in first)) return false;
  return true;
}

function hashOf(value: unknown): number {
  if (typeof value === 'number') return (value * 1_000_003) | 0;
  let hash = value ? 1 : 0;
  if (typeof value === 'string') {
    for (let at = 0; at < value.length; at++)
      hash = (Math.imul(hash, 31) + value.charCodeAt(at)) | 0;
  } else if (isObject(value)) {
    // A sum does not depend on the order of the fields.
    for (const name in value) {
      const field = value[name];
      if (field === undefined) continue;
      const mixed = Math.imul(hashOf(field) ^ (name.charCodeAt(0) << 20) ^ name.length, 0x9e3779b1);
      hash = (hash + (mixed ^ (mixed >>> 15))) | 0;
    }
  }
  return hash;
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}
