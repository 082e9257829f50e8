// Whatever a player drops or picks: levels, zips, saves and replays.

import type { Level } from '../../engine/index.ts';
import { findLevelFiles, loadLevels } from '../../formats/index.ts';
import type { Opening } from '../app/options.ts';
import { button, panel } from '../menus/widgets.ts';
import { kindOfRunFile, playReplay, readSave } from '../runs/index.ts';
import type { Shell } from '../shell.ts';
import type { Files } from '../ui/files.ts';
import { load } from './loading.ts';
import { showRun, startLevels, watchReplay } from './playing.ts';

/** The kind of a save or a replay. One that is too damaged to say goes by its name. */
function kindOf(path: string, bytes: Uint8Array): string | undefined {
  return kindOfRunFile(bytes) ?? /\.(save|replay)$/.exec(path.toLowerCase())?.[1];
}

/** Plays what `opening` has given. Among several things to play, the player chooses. */
export async function playOpened(
  shell: Shell,
  opened: Files | readonly Level[],
  opening: Opening,
): Promise<void> {
  if (!(opened instanceof Map)) return playLevels(shell, opened);
  const { menus, options } = shell;
  const paths = playablePaths(opened);
  const isDemo = options.demo === true && opening === options.opening;
  if (paths.length === 1) return playFile(shell, paths[0], opened, isDemo);
  const choices = paths.map((path) =>
    button(path, () => load(shell, 'file', () => playFile(shell, path, opened, false))),
  );
  const element = panel('Which one?', choices, [button('Back', menus.pop)], 'wide');
  menus.push({ element, back: menus.pop });
}

function playablePaths(files: Files): string[] {
  const runs = [...files].filter(([path, bytes]) => kindOf(path, bytes)).map(([path]) => path);
  const paths = [...new Set([...findLevelFiles(files), ...runs.sort()])];
  if (paths.length > 0) return paths;
  const what = files.size === 1 ? `${[...files.keys()][0]} is not` : 'None of these files is';
  throw new Error(
    `${what} a level (.json, .zip, .cub, .txt, .tmx, .tmj), a save (.save) or a replay (.replay).`,
  );
}

async function playFile(shell: Shell, path: string, files: Files, isDemo: boolean): Promise<void> {
  const bytes = files.get(path) as Uint8Array;
  const kind = kindOf(path, bytes);
  // A replay that no longer ends as it was recorded is refused, and not shown going astray.
  if (kind === 'replay' && !isDemo) await playReplay(bytes);
  if (kind === 'replay') await watchReplay(shell, bytes, isDemo);
  else if (kind === 'save') await showRun(shell, await readSave(bytes));
  else await playLevels(shell, await loadLevels(path, files, { skipFaulty: true }));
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
