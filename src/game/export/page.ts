import type { Level } from '../../engine/index.ts';

/** One HTML file that holds the game and `levels`, and plays them from a disk with no server. */
export async function exportPage(_levels: readonly Level[]): Promise<string> {
  throw new Error('The game is not built yet.');
}
