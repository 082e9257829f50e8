// How files reach a game: picked, dropped, or handed over by its page.

import type { Opening } from '../app/options.ts';
import type { Lobby } from '../lobby.ts';
import { filesOfDrop, pickFiles } from '../ui/files.ts';
import { load } from './loading.ts';

/** Plays what `opening` gives. */
export function open(lobby: Lobby, opening: Opening): Promise<void> {
  return load(lobby, 'file', async (shell) => shell.playOpened(await opening(), opening));
}

/** Asks for files or a folder, and opens them. */
export async function pickAndOpen(lobby: Lobby, folder = false): Promise<void> {
  const picking = pickFiles({ folder });
  const cancelled = await picking.then(
    ({ size }) => size === 0,
    () => false,
  );
  if (!cancelled) await open(lobby, () => picking);
}

/** Opens what is dropped on the stage. */
export function watchDrops(lobby: Lobby): void {
  const { element: stage } = lobby.stage;
  const hasFiles = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes('Files') === true;
  const onDrag = (event: DragEvent): void => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    stage.classList.toggle('dropping', event.type === 'dragover');
    if (event.type !== 'drop') return;
    const reading = filesOfDrop(event.dataTransfer as DataTransfer);
    // `open` tells of a failure, a moment later.
    reading.catch(() => {});
    stage.focus();
    void open(lobby, () => reading);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    stage.addEventListener(type, onDrag, { signal: lobby.signal });
  }
}
