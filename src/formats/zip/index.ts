import type { Level } from '../../engine/level/level.ts';
import { nextTask } from '../../engine/level/next-task.ts';

/**
 * One or more levels with all of their art as the bytes of a `.zip`, which `loadLevels` opens as the same
 * levels in the same order. The same levels always give the same bytes.
 */
export async function writeZip(levels: Level | readonly Level[]): Promise<Uint8Array> {
  const { compress, filesOf } = await import('./write.ts');
  const files = filesOf([levels].flat());
  await nextTask();
  return compress(files);
}
