import type { Game, GameOptions } from './options.ts';

/** Puts a playable game into `element`, which it fills. */
export async function mountGame(_element: HTMLElement, _options: GameOptions): Promise<Game> {
  throw new Error('The game is not built yet.');
}
