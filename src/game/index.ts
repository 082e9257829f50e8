export { downloadFile, type Files, filesOfDrop, pickFiles } from './files.ts';
export { mountGame } from './mount.ts';
export type { Game, GameOptions, LevelSource, Opening } from './options.ts';
