// Bytes in, a level or diagnostics out; and levels back to bytes.

export type { FileSource, Files } from './files.ts';
export { decodeImage } from './images/index.ts';
export { hasOwnImages, writeLevel } from './json/write.ts';
export { diagnoseCell, findLevelFiles, loadLevel, loadLevels } from './load.ts';
export { excerptOf } from './source-file.ts';
export { resolveTexture } from './textures.ts';
export { writeZip } from './zip/index.ts';
