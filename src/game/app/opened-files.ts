// Finds what can be played among files that a player has dropped or picked.

import type { Level } from '../../engine/index.ts';
import { findLevelFiles, loadLevels } from '../../formats/index.ts';
import { levelExtensions } from '../../formats/level-formats.ts';
import { crc32 } from '../../formats/shared/files/inflate.ts';
import { kindOfRunFile, playReplay } from '../runs/index.ts';
import type { Files } from '../ui/files.ts';

/** What a file holds. A save's `checksum` tells it from other saves. */
export type Playable =
  | { kind: 'levels'; levels: readonly Level[] }
  | { kind: 'save'; bytes: Uint8Array; checksum: number }
  | { kind: 'replay'; bytes: Uint8Array };

/** Whether a file is a save or a replay. If it is too damaged to say, its name decides. */
function kindOf(path: string, bytes: Uint8Array): string | undefined {
  return kindOfRunFile(bytes) ?? /\.(save|replay)$/.exec(path.toLowerCase())?.[1];
}

/** The paths of the levels, saves and replays among some files. It throws if there are none. */
export function playablePaths(files: Files): string[] {
  const runs = [...files].filter(([path, bytes]) => kindOf(path, bytes)).map(([path]) => path);
  const paths = [...new Set([...findLevelFiles(files), ...runs.sort()])];
  if (paths.length > 0) return paths;
  const what = files.size === 1 ? `${[...files.keys()][0]} is not` : 'None of these files is';
  const endings = levelExtensions().join(', ');
  throw new Error(`${what} a level (${endings}), a save (.save) or a replay (.replay).`);
}

/** Reads one of those paths. With `checksReplay`, a replay that ends differently now is refused. */
export async function readPlayable(
  path: string,
  files: Files,
  checksReplay: boolean,
): Promise<Playable> {
  const bytes = files.get(path) as Uint8Array;
  const kind = kindOf(path, bytes);
  if (kind === 'save') return { kind, bytes, checksum: crc32(bytes) };
  if (kind !== 'replay') {
    return { kind: 'levels', levels: await loadLevels(path, files, { skipFaulty: true }) };
  }
  if (checksReplay) await playReplay(bytes);
  return { kind, bytes };
}
