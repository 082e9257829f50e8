export {
  BUILTIN_TEXTURES,
  type BuiltinTexture,
  builtinTexture,
  missingTexture,
  type TextureUse,
} from './catalogue.ts';
export {
  onArtProgress,
  prepareBuiltinTextures,
  setTextureSource,
  type TextureSource,
} from './prepare.ts';
