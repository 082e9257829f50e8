// Whatever a player drops or picks: levels, zips, saves and replays.

import type { Level } from '../../engine/index.ts';
import { findLevelFiles, loadLevels } from '../../importers/index.ts';
import type { Files } from '../files.ts';
import { button, panel } from '../menus/widgets.ts';
import type { Opening } from '../options.ts';
import { readSave } from '../replay/index.ts';
import type { Shell } from '../shell.ts';
import { load } from './loading.ts';
import { showRun, startLevels, watchReplay } from './playing.ts';

const SAVE = /\.save$/i;
const REPLAY = /\.replay$/i;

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
  const runs = [...files.keys()].filter((path) => SAVE.test(path) || REPLAY.test(path));
  const paths = [...findLevelFiles(files), ...runs.sort()];
  if (paths.length > 0) return paths;
  const what = files.size === 1 ? `${[...files.keys()][0]} is not` : 'None of these files is';
  throw new Error(
    `${what} a level (.json, .zip, .cub, .txt, .tmx, .tmj), a save (.save) or a replay (.replay).`,
  );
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
