// The public names.

export * from './engine/index.ts';
export { type Game, type GameOptions, type LevelSource, mountGame } from './game/index.ts';
export * from './importers/index.ts';
