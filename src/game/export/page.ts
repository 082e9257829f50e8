import type { Level } from '../../engine/index.ts';
import { writeZip } from '../../formats/index.ts';
import { withoutSource } from '../../formats/json/source.ts';
import { writePage } from '../../formats/page/write.ts';

/** One HTML file that holds the game and a level or several, and plays them from a disk with no server. */
export async function exportPage(given: Level | readonly Level[]): Promise<string> {
  const levels = [given].flat();
  if (levels.length === 0) throw new RangeError('A page needs at least one level.');
  const { default: script } = await import('./player.ts?script');
  return writePage(
    levels[0].name.trim() || 'Bandcast',
    await writeZip(levels.map(withoutSource)),
    script,
  );
}
