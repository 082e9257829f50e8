// What each character of a text map means.

import type { TileFields } from '../../engine/level/tile.ts';
import { START_LETTERS } from '../shared/cells/start.ts';

/** The textures of walls. */
export const WALLS: Record<string, string> = {
  '#': 'stone',
  1: 'stone',
  2: 'brick',
  3: 'moss',
  4: 'wood',
  5: 'metal',
  6: 'tech',
  7: 'marble',
  8: 'rock',
  9: 'bone',
};

/** Doors and the exit. */
export const SPECIAL_TILES: Record<string, TileFields> = {
  D: { door: { texture: 'door', jamb: 'jamb' } },
  R: { door: { texture: 'door-red', jamb: 'jamb', key: 'red' } },
  X: { floorTexture: 'exit-pad', exit: true },
};

/** The types of things. */
export const THINGS: Record<string, string> = {
  h: 'medikit',
  a: 'ammo',
  b: 'barrel',
  i: 'imp',
  z: 'zombie',
  r: 'red-key',
};

export const PUSH_WALL = 'P';

/** Every character that is a cell. */
export const KNOWN = [
  ' .0',
  START_LETTERS,
  PUSH_WALL,
  ...Object.keys({ ...WALLS, ...SPECIAL_TILES, ...THINGS }),
].join('');

/** Characters at the start of a line that are enough to tell prose from cells. */
const SAMPLE = 500;

/** Whether a line is a title or a comment: it has words that are no cells, and is not between two walls. */
export function isProse(line: string): boolean {
  const text = line.trim();
  if (/^[#1-9]/.test(text) && /[#1-9]/.test(text.slice(-1)) && !/^#+ \p{L}{2}/u.test(text))
    return false;
  const sample = text.slice(0, SAMPLE);
  if (!/\p{L}{3}/u.test(sample)) return false;
  const filled = [...sample.replace(/\s/g, '')];
  return filled.filter((character) => !KNOWN.includes(character)).length * 3 >= filled.length;
}
