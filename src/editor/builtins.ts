// What the built-in textures are for, as the palettes group them.

import { BUILTIN_TEXTURES, type TextureUse } from '../art/index.ts';

/** The names of the built-in textures with any of these uses, in the order of `uses`. */
export function builtinsFor(...uses: TextureUse[]): string[] {
  return uses.flatMap((use) =>
    BUILTIN_TEXTURES.flatMap((one) => (one.use === use ? one.name : [])),
  );
}

/** What a texture was painted for, if it is built in. */
export function builtinUse(name: string): TextureUse | undefined {
  return BUILTIN_TEXTURES.find((texture) => texture.name === name)?.use;
}
