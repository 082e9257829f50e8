// The public names.

export * from './engine/index.ts';
export * from './game/index.ts';
export * from './importers/index.ts';
