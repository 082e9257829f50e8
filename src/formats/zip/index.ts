import type { Level } from '../../engine/level/level.ts';

/**
 * One or more levels with all of their art as the bytes of a `.zip`, which `loadLevels` opens as the same
 * levels in the same order. The same levels always give the same bytes.
 */
export async function writeZip(levels: Level | readonly Level[]): Promise<Uint8Array> {
  const { packLevels } = await import('./write.ts');
  return packLevels([levels].flat());
}
