import type { Run } from './rules/index.ts';

/** What to call the level that a run is in. */
export function nameOfLevel({ level, state }: Run): string {
  return level.name.trim() || `Level ${state.stage + 1}`;
}

/** The name for a file that is about a level. */
export function fileNameOf(levelName: string, extension: 'save' | 'replay'): string {
  const words = levelName.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['game'];
  return `${words.join('-').slice(0, 60)}.${extension}`;
}
