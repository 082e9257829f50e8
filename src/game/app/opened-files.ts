// Finds what can be played among files that a player has dropped or picked.

import type { Level } from '../../engine/index.ts';
import { findLevelFiles, loadGame } from '../../formats/index.ts';
import { levelExtensions } from '../../formats/level-formats.ts';
import { crc32 } from '../../formats/shared/files/inflate.ts';
import type { Pack } from '../rules/index.ts';
import { kindOfRunFile, playReplayWith } from '../runs/index.ts';
import type { Files } from '../ui/files.ts';
import type { StoredSave } from './save-store.ts';
import { storedSaveOfFile } from './session.ts';

/** What a file holds. A save's `checksum` tells it from other saves. */
export type Playable =
  | { kind: 'game'; game: Pack | readonly Level[] }
  | { kind: 'save'; bytes: Uint8Array; checksum: number; forStore(): StoredSave }
  | { kind: 'replay'; bytes: Uint8Array };

/** Whether a file is a save or a replay. If it is too damaged to say, its name decides. */
function kindOf(path: string, bytes: Uint8Array): string | undefined {
  return kindOfRunFile(bytes) ?? /\.(save|replay)$/.exec(path.toLowerCase())?.[1];
}

/** The paths of the packs, levels, saves and replays among some files. It throws if there are none. */
export function playablePaths(files: Files): string[] {
  const runs = [...files].filter(([path, bytes]) => kindOf(path, bytes)).map(([path]) => path);
  const paths = [...new Set([...findLevelFiles(files), ...runs.sort()])];
  if (paths.length > 0) return paths;
  const what = files.size === 1 ? `${[...files.keys()][0]} is not` : 'None of these files is';
  const endings = levelExtensions().join(', ');
  throw new Error(`${what} a level (${endings}), a save (.save) or a replay (.replay).`);
}

/** Reads one of those paths. Given `reportCheck`, it plays a replay first, and refuses one that ends differently now. */
export async function readPlayable(
  path: string,
  files: Files,
  reportCheck?: (share: number) => void,
): Promise<Playable> {
  const bytes = files.get(path) as Uint8Array;
  const kind = kindOf(path, bytes);
  if (kind === 'save')
    return { kind, bytes, checksum: crc32(bytes), forStore: () => storedSaveOfFile(bytes) };
  if (kind !== 'replay') {
    const game = await loadGame(path, files, { skipFaulty: true, paintsBuiltins: false });
    return { kind: 'game', game };
  }
  if (reportCheck) await playReplayWith(bytes, reportCheck);
  return { kind, bytes };
}
