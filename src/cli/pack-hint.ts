// A level of a pack that is opened alone lacks all that the pack declares. This tells its maker so.

import { dirname } from 'node:path';
import type { Diagnostic } from '../engine/level/diagnostics.ts';
import type { Disk } from './disk.ts';
import { printable } from './printable.ts';

/** The faults that come of a missing pack. */
const CODES = /^(missing-image|unset-variable|unknown-(sound|row|level|type|door-key))$/;

/** So many folders are looked in: the level's own, and those above it. */
const FOLDERS = 3;

/** A line that names the pack near a level, if the level has faults that a pack may mend, or ''. */
export async function packHintFor(
  file: string,
  diagnostics: readonly Diagnostic[],
  disk: Disk,
): Promise<string> {
  if (!diagnostics.some(({ code }) => CODES.test(code))) return '';
  let folder = disk.pathOf(file);
  for (let looked = 0; looked < FOLDERS; looked++) {
    folder = dirname(folder);
    if (!(await disk.isPackFolder(folder))) continue;
    const pack = disk.shortPath(folder) || '.';
    const hint = `If ${file} is a level of the pack in "${pack}", name that folder instead. Alone, a level lacks its pack's pictures, sounds and rows.`;
    return `${printable(hint)}\n`;
  }
  return '';
}
