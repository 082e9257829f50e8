export { mountGame } from './app/mount.ts';
export type { Game } from './app/options.ts';
