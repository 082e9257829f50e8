import type { Diagnostic } from '../../../engine/level/diagnostics.ts';
import type { Spend } from '../reading/refusal.ts';
import type { FoundFile } from './source.ts';

/** The files that one file holds, as a zip does. */
export interface Archive {
  paths: string[];
  /** The bytes at one of `paths`. It throws a `Refusal` if they are damaged. */
  read(path: string): Uint8Array;
  warnings: Diagnostic[];
}

/** Opens one format of archive, or throws a `Refusal`. */
export type ArchiveOpener = (file: FoundFile, spend: Spend) => Archive;
