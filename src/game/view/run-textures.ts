import { prepareBuiltinTextures } from '../../art/index.ts';
import type { Level } from '../../engine/index.ts';
import { resolveTexture } from '../../formats/shared/textures/textures.ts';
import { type Rules, texturesOfRun } from '../rules/index.ts';

/**
 * Adds to a level the textures that only a run shows, such as shots. Painting one when it is first
 * seen would delay that frame.
 */
export async function addRunTextures(level: Level, rules?: Partial<Rules>): Promise<void> {
  const names = texturesOfRun(level, rules).filter((name) => !level.textures.has(name));
  await prepareBuiltinTextures(names);
  for (const name of names) {
    const texture = resolveTexture(name);
    if (texture) level.textures.set(name, texture);
  }
}
