import type { Level } from '../../engine/index.ts';

/**
 * A link to the game at `address` that carries `level` in its fragment.
 * @throws {RangeError} when the level is too large for a link.
 */
export async function levelLink(_level: Level, _address: string | URL): Promise<string> {
  throw new Error('The game is not built yet.');
}
