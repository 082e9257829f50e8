// Saves in the browser's storage and in files.

import { el } from '../dom.ts';
import { downloadFile } from '../files.ts';
import { errorMenu } from '../menus/report.ts';
import { button, panel } from '../menus/widgets.ts';
import { readSave, writeReplay, writeSave } from '../replay/index.ts';
import type { Run } from '../rules/index.ts';
import type { Shell } from '../shell.ts';
import type { SaveEntry } from '../storage/saves.ts';
import { load } from './loading.ts';
import { showRun } from './playing.ts';

const REFUSED = 'This browser’s storage is full or turned off.';

/** What to call the level that a run is in. */
export function levelNameOf({ level, state }: Run): string {
  return level.name.trim() || `Level ${state.stage + 1}`;
}

/** The name for a file that is about a level. */
export function fileNameOf(levelName: string, extension: 'save' | 'replay'): string {
  const words = levelName.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['game'];
  return `${words.join('-').slice(0, 60)}.${extension}`;
}

async function store(
  { saves }: Shell,
  run: Run,
  kind: SaveEntry['kind'],
  slot: string,
): Promise<void> {
  const entry = { slot, kind, levelName: levelNameOf(run), savedAt: Date.now() };
  await saves?.write(entry, await writeSave(run));
}

/** Keeps a run as it enters a level. A failure is told, and play goes on. */
export async function autosave(shell: Shell, run: Run): Promise<void> {
  // A level that is played alone must not take the slot of a campaign's first.
  const slot = `auto ${run.state.stage + 1} of ${run.levels.length}`;
  await store(shell, run, 'Autosave', slot).catch(() =>
    shell.notice.say(`No autosave was made. ${REFUSED} The menu can save to a file.`),
  );
}

/** Keeps a run where it stands: in the one quick slot, or beside all earlier saves. */
export async function save(shell: Shell, run: Run, kind: 'Save' | 'Quick save'): Promise<void> {
  const { menus } = shell;
  try {
    await store(shell, run, kind, kind === 'Save' ? `save ${Date.now()}` : 'quick');
    shell.notice.say('Game saved');
  } catch {
    const toFile = (): Promise<void> => {
      menus.pop();
      return saveToFile(shell, run, 'save');
    };
    const why = el('p', {}, `${REFUSED} Your earlier saves are as they were.`);
    const foot = [button('Save to a file', toFile), button('Back', menus.pop)];
    menus.push({ element: panel('The game was not saved', [why], foot), back: menus.pop });
  }
}

/** Hands the player a run as a file. */
export async function saveToFile(shell: Shell, run: Run, kind: 'save' | 'replay'): Promise<void> {
  try {
    const bytes = await (kind === 'save' ? writeSave(run) : writeReplay(run));
    downloadFile(fileNameOf(levelNameOf(run), kind), bytes);
  } catch (error) {
    shell.menus.push(errorMenu('The file was not written', error, shell.menus.pop));
  }
}

/** Goes on from the save in a slot. */
export function loadSave(shell: Shell, slot: string): Promise<void> {
  return load(shell, 'The save cannot be loaded', async () => {
    if (shell.saves) await showRun(shell, await readSave(await shell.saves.read(slot)));
  });
}

/** Goes on from the newest save, if there is one. */
export async function loadLatest(shell: Shell): Promise<void> {
  const [latest] = (await shell.saves?.list()) ?? [];
  if (latest) await loadSave(shell, latest.slot);
  else shell.notice.say('There is no save yet');
}
