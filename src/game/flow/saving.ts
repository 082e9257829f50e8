// Saves in the browser's storage and in files.

import type { Level } from '../../engine/index.ts';
import { crc32 } from '../../formats/shared/files/inflate.ts';
import { el } from '../dom.ts';
import { errorMenu } from '../menus/report.ts';
import { button, panel } from '../menus/widgets.ts';
import { fileNameOf, nameOfLevel } from '../names.ts';
import type { Run } from '../rules/index.ts';
import { readSave, writeReplay, writeSave } from '../runs/index.ts';
import type { Shell } from '../shell.ts';
import type { SaveEntry } from '../storage/saves.ts';
import { downloadFile } from '../ui/files.ts';
import { load } from './loading.ts';
import { showRun } from './playing.ts';

/** Storage fails with the browser's own kind of error, whose words mean little to a player. */
function reasonOf(error: unknown): string {
  const isStorage = error instanceof DOMException;
  return isStorage ? 'This browser’s storage is full or turned off.' : (error as Error).message;
}

async function store(
  { saves }: Shell,
  run: Run,
  kind: SaveEntry['kind'],
  slot: string,
): Promise<void> {
  const entry = { slot, kind, levelName: nameOfLevel(run), savedAt: Date.now() };
  await saves?.write(entry, await writeSave(run));
}

/** Many a maker's level is called "Level 2", so its walls tell it from the others. */
function identityOf({ name, cells, tiles }: Level): string {
  // A save numbers the tiles anew, so the cells themselves would not do.
  return `${name} ${crc32(Uint8Array.from(cells, (tile) => Number(tiles[tile].solid)))}`;
}

/** Keeps a run as it enters a level. A failure is told, and play goes on. */
export async function autosave(shell: Shell, run: Run): Promise<void> {
  // The start of a first level holds no progress, so all games share a slot for it.
  const { stage } = run.state;
  const slot = stage === 0 ? 'auto' : `auto ${stage} ${run.levels.map(identityOf).join()}`;
  await store(shell, run, 'Autosave', slot).catch((error) =>
    shell.notice.say(`No autosave was made. ${reasonOf(error)}`),
  );
}

/** Keeps a run where it stands: in the one quick slot, or beside all earlier saves. */
export async function save(shell: Shell, run: Run, kind: 'Save' | 'Quick save'): Promise<void> {
  const { menus } = shell;
  try {
    await store(shell, run, kind, kind === 'Save' ? `save ${Date.now()}` : 'quick');
    shell.notice.say('Game saved');
  } catch (error) {
    const toFile = (): Promise<void> => {
      menus.pop();
      return saveToFile(shell, run, 'save');
    };
    const why = el('p', {}, `${reasonOf(error)} Your earlier saves are as they were.`);
    const foot = [button('Save to a file', toFile), button('Back', menus.pop)];
    menus.push({ element: panel('The game was not saved', [why], foot), back: menus.pop });
  }
}

/** Hands the player a run as a file. */
export async function saveToFile(shell: Shell, run: Run, kind: 'save' | 'replay'): Promise<void> {
  try {
    const bytes = await (kind === 'save' ? writeSave(run) : writeReplay(run));
    downloadFile(fileNameOf(nameOfLevel(run), kind), bytes);
  } catch (error) {
    shell.menus.push(errorMenu('The file was not written', error, shell.menus.pop));
  }
}

/** Goes on from the save in a slot. */
export async function loadSave(shell: Shell, slot: string): Promise<void> {
  if (shell.saves) await showRun(shell, await readSave(await shell.saves.read(slot)));
}

/** Goes on from the newest save, if there is one. */
export function loadLatest(shell: Shell): Promise<void> {
  return load(shell, 'save', async () => {
    const [latest] = (await shell.saves?.list()) ?? [];
    if (latest) await loadSave(shell, latest.slot);
    else shell.notice.say('There is no save yet');
  });
}
