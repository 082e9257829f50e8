import { open, watchDrops } from '../flow/picking.ts';
import { showTitle } from '../flow/title.ts';
import { createLobby, type Lobby } from '../lobby.ts';
import type { Run } from '../rules/index.ts';
import type { Game, GameOptions } from './options.ts';

/**
 * Puts a playable game into `element`, which it fills. It takes the keyboard only if nothing else
 * on the page has it. If it rejects, it has left nothing behind.
 */
export async function mountGame(element: HTMLElement, options: GameOptions): Promise<Game> {
  if (!element?.append) throw new TypeError('mountGame needs an element to fill.');
  if (!options?.level && !options?.levels?.length) {
    throw new TypeError('mountGame needs a level: give it { level } or { levels }.');
  }
  const lobby = createLobby(element, options);
  if (document.hasFocus() && document.activeElement === document.body) lobby.focus();
  try {
    await begin(lobby);
  } catch (error) {
    await lobby.dispose();
    throw error;
  }
  return {
    get inProgress(): boolean {
      return !lobby.signal.aborted && lobby.play?.inProgress === true;
    },
    get run(): Run | undefined {
      return lobby.play?.run;
    },
    focus: lobby.focus,
    open: (opening) => open(lobby, opening),
    dispose: lobby.dispose,
  };
}

async function begin(lobby: Lobby): Promise<void> {
  const { title, opening, opensLevels } = lobby.options;
  if (opensLevels) watchDrops(lobby);
  if (title !== undefined) await showTitle(lobby);
  if (opening) await open(lobby, opening);
  else await lobby.chores.add();
  const shell = await lobby.complete();
  if (title !== undefined) void shell.showBackdrop();
  else if (!opening) await shell.startLevels(lobby.levels);
}
