// The text that a level was read from, so that writing it back keeps what an edit did not touch.

import type { Level } from '../../engine/level/level.ts';

/** By the level, and by its list of tiles, which a copy such as `{ ...level, name }` shares. */
const sources = new WeakMap<Level | Level['tiles'], string>();

/** The JSON text that a level was read from, if it was. */
export function sourceOf(level: Level): string | undefined {
  return sources.get(level) ?? sources.get(level.tiles);
}

/** Records the text that a level was read from. */
export function setSource(level: Level, text: string | undefined): void {
  if (text !== undefined) sources.set(level, text).set(level.tiles, text);
}

/**
 * A copy of a level that is written as a new file. It has no comments, and its things and lights
 * are sure to read back in the order that they have now.
 */
export function withoutSource(level: Level): Level {
  return { ...level, tiles: [...level.tiles] };
}
