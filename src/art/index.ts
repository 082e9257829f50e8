export {
  BUILTIN_TEXTURES,
  type BuiltinTexture,
  builtinTexture,
  missingTexture,
  type TextureUse,
} from './catalogue.ts';
export { prepareBuiltinTextures, setTextureSource, type TextureSource } from './prepare.ts';
