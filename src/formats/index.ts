// Bytes in, a level or diagnostics out; and levels back to bytes.

export { decodeImage, decodeTexture, isImage } from './images/index.ts';
export { hasOwnImages, writeLevel } from './json/write.ts';
export { diagnoseCell, findLevelFiles, loadLevel, loadLevels } from './load.ts';
export type { FileSource, Files } from './shared/files/source.ts';
export { excerptOf } from './shared/reading/source-file.ts';
export { resolveTexture } from './shared/textures/textures.ts';
export { writeZip } from './zip/index.ts';
