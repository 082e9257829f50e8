// Whatever a player drops or picks: levels, zips, saves and replays.

import type { Level } from '../../engine/index.ts';
import { findLevelFiles, loadLevels } from '../../importers/index.ts';
import { type Files, filesOfDrop, pickFiles } from '../files.ts';
import { button, panel } from '../menus/widgets.ts';
import type { Opening } from '../options.ts';
import { readSave } from '../replay/index.ts';
import type { Shell } from '../shell.ts';
import { load } from './loading.ts';
import { showRun, startLevels, watchReplay } from './playing.ts';

const CANNOT_OPEN = 'That cannot be opened';
const SAVE = /\.save$/i;
const REPLAY = /\.replay$/i;

/** Plays what `opening` gives. Among several things to play, the player chooses. */
export function open(shell: Shell, opening: Opening, isDemo = false): Promise<void> {
  return load(shell, CANNOT_OPEN, async () => {
    const opened = await opening();
    if (!(opened instanceof Map)) return playLevels(shell, opened);
    const levels = shell.options.opensLevels || opening === shell.options.opening;
    const paths = playablePaths(opened, levels);
    if (paths.length === 1) return playFile(shell, paths[0], opened, isDemo);
    const { menus } = shell;
    const choices = paths.map((path) =>
      button(path, () => load(shell, CANNOT_OPEN, () => playFile(shell, path, opened, false))),
    );
    const element = panel('Which one?', choices, [button('Back', menus.pop)], 'wide');
    menus.push({ element, back: menus.pop });
  });
}

/** Asks for files or a folder, and opens them. */
export async function pickAndOpen(shell: Shell, folder = false): Promise<void> {
  const picking = pickFiles({ folder });
  const cancelled = await picking.then(
    ({ size }) => size === 0,
    () => false,
  );
  if (!cancelled) await open(shell, () => picking);
}

/** Opens what is dropped on the stage. */
export function watchDrops(shell: Shell): void {
  const { stage, signal } = shell;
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
    void open(shell, () => reading);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    stage.addEventListener(type, onDrag, { signal });
  }
}

function playablePaths(files: Files, withLevels: boolean): string[] {
  const runs = [...files.keys()].filter((path) => SAVE.test(path) || REPLAY.test(path));
  const paths = [...(withLevels ? findLevelFiles(files) : []), ...runs.sort()];
  if (paths.length > 0) return paths;
  const what = files.size === 1 ? `${[...files.keys()][0]} is not` : 'None of these files is';
  const levels = withLevels ? 'a level (.json, .zip, .cub, .txt, .tmx, .tmj), ' : '';
  throw new Error(`${what} ${levels}a save (.save) or a replay (.replay).`);
}

async function playFile(shell: Shell, path: string, files: Files, isDemo: boolean): Promise<void> {
  const bytes = files.get(path) as Uint8Array;
  if (REPLAY.test(path)) await watchReplay(shell, bytes, isDemo);
  else if (SAVE.test(path)) await showRun(shell, await readSave(bytes));
  else await playLevels(shell, await loadLevels(path, files));
}

async function playLevels(shell: Shell, levels: readonly Level[]): Promise<void> {
  const warnings = levels.flatMap((level) => level.warnings);
  if (warnings.length > 0) {
    const missing = warnings.some(({ code }) => code === 'missing-image');
    const count = warnings.length === 1 ? 'a warning' : `${warnings.length} warnings`;
    const advice = missing ? ' To bring its images too, open its whole folder.' : '';
    shell.notice.say(`This level has ${count}: see the menu.${advice}`);
  }
  await startLevels(shell, levels);
}
