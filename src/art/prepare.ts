// Getting built-in textures ready without holding up the page.

import type { Texture } from '../engine/level/texture.ts';
import { builtinTexture, isUnpainted, supplyTexture } from './catalogue.ts';

/** Gets a built-in texture in a faster way than painting it here, or rejects if it cannot. */
export type TextureSource = (name: string) => Promise<Texture>;

let source: TextureSource | undefined;

/** Sets where `prepareBuiltinTextures` looks before it paints. */
export function setTextureSource(next: TextureSource | undefined): void {
  source = next;
}

/**
 * Gets the built-in textures among `names` ready, so that `builtinTexture` returns them at once. Other
 * names are ignored. No task paints more than one texture. `onProgress` gets the share that is done.
 */
export async function prepareBuiltinTextures(
  names: Iterable<string>,
  onProgress?: (done: number) => void,
): Promise<void> {
  const needed = [...new Set(names)].filter(isUnpainted);
  const requests = needed.map((name) => source?.(name).catch(() => undefined));
  for (const [index, name] of needed.entries()) {
    const texture = await requests[index];
    if (texture) supplyTexture(name, texture);
    else if (isUnpainted(name)) {
      await new Promise((resume) => setTimeout(resume));
      builtinTexture(name);
    }
    onProgress?.((index + 1) / needed.length);
  }
}
