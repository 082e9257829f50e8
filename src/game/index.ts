export { mountGame } from './mount.ts';
export type { Game } from './options.ts';
