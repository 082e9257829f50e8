// From one file to a level, whatever its format, and back from the level to places in that file.

import type { Diagnostic } from '../engine/level/diagnostics.ts';
import type { Level } from '../engine/level/level.ts';
import type { Cell } from '../engine/level/scene.ts';
import { isPack, type Pack } from '../game/rules/pack.ts';
import { legendKeys } from './json/legend.ts';
import { createNameLocator } from './json/locate.ts';
import { readerFor } from './level-formats.ts';
import { nameOf } from './shared/files/paths.ts';
import type { FoundFile } from './shared/files/source.ts';
import { findLoneNameFaults, type NameFault } from './shared/names.ts';
import { Reading, type Store } from './shared/reading/reading.ts';
import { Refusal } from './shared/reading/refusal.ts';
import { quote } from './shared/reading/source-file.ts';

/** A level, unless there is an error among the diagnostics. */
export interface Outcome {
  level?: Level;
  diagnostics: Diagnostic[];
}

/** A finding about one cell of a level or one of its triggers, such as a `Problem`. */
type Finding = Cell & Omit<Diagnostic, 'file'> & { trigger?: number };

/** What is known of the files that a loaded level came from. */
interface Sources {
  /** The level's own file, then its images. */
  paths: string[];
  diagnose(finding: Finding | NameFault): Diagnostic;
}

const packFiles = new WeakMap<Pack, string[]>();
const sources = new WeakMap<Level, Sources>();

/** A finding about a cell as a diagnostic that points at the cell in the level's file, if it was loaded. */
export function diagnoseCell(level: Level, finding: Finding): Diagnostic | undefined {
  return sources.get(level)?.diagnose(finding);
}

/** A fault in a name of a loaded level, as a diagnostic that points at the name. */
export function diagnoseName(level: Level, fault: NameFault): Diagnostic {
  return (sources.get(level) as Sources).diagnose(fault);
}

/** The paths of the files that a loaded level or pack was read from, with those of images and sounds. */
export function filesUsedBy(game: Level | Pack): string[] {
  if (!isPack(game)) return sources.get(game)?.paths ?? [];
  return [...(packFiles.get(game) ?? []), ...game.levels.flatMap(filesUsedBy)];
}

/** Records the files that a pack was read from, other than those of its levels. */
export function rememberPackFiles(pack: Pack, paths: string[]): void {
  packFiles.set(pack, paths);
}

/** Reads a file that is one level. A fault in it is a diagnostic, never a rejection. */
export async function readOne(found: FoundFile, store: Store): Promise<Outcome> {
  let reading: Reading | undefined;
  try {
    reading = new Reading(found, store);
    const { file, diagnostics } = reading;
    const level = await (await readerFor(found.path, file.text))?.(reading);
    if (level) reading.reportEncoding(level);
    if (!level || reading.failed) {
      sortByPlace(diagnostics);
      return { diagnostics };
    }
    for (const name of await reading.addTextures(level)) {
      file.warn('missing-image', `No texture is named ${quote(name)}. It shows as a checkerboard.`);
    }
    const { diagnose } = rememberSources(level, reading);
    // A pack checks the names in its levels once it has read them all.
    if (store.checksNames && !store.pack)
      diagnostics.push(...findLoneNameFaults(level).map(diagnose));
    sortByPlace(diagnostics);
    level.warnings = diagnostics;
    return { level, diagnostics };
  } catch (error) {
    const path = store.within ? `${store.within}/${found.path}` : found.path;
    return { diagnostics: [...(reading?.diagnostics ?? []), diagnosticOf(error, path)] };
  }
}

function rememberSources(level: Level, { file, imageFiles, offsetOfCell }: Reading): Sources {
  const offsetOfName = createNameLocator(file.text);
  const offsetOf = (finding: Finding | NameFault): number | undefined => {
    if (!('path' in finding)) {
      const { trigger } = finding;
      return trigger === undefined ? offsetOfCell?.(finding) : offsetOfName(['triggers', trigger]);
    }
    const [list, index, ...rest] = finding.path;
    const key = list === 'tiles' ? legendKeys.get(level.tiles[index as number]) : undefined;
    return offsetOfName(key === undefined ? finding.path : ['legend', key, ...rest], finding.name);
  };
  const known: Sources = {
    paths: [file.path, ...imageFiles],
    diagnose: (finding) => file.diagnose(finding, offsetOf(finding)),
  };
  sources.set(level, known);
  return known;
}

/** Whether reading stopped at a limit. */
export function isPastLimit({ diagnostics }: Outcome): boolean {
  return diagnostics.some(({ code }) => code === 'too-large');
}

/** File by file, from top to bottom, with diagnostics that have no line last. */
export function sortByPlace(diagnostics: Diagnostic[]): void {
  const files = [...new Set(diagnostics.map(({ file }) => file))];
  const lineOf = ({ line }: Diagnostic): number => line ?? Number.MAX_SAFE_INTEGER;
  diagnostics.sort(
    (a, b) =>
      files.indexOf(a.file) - files.indexOf(b.file) ||
      lineOf(a) - lineOf(b) ||
      (a.column ?? 0) - (b.column ?? 0),
  );
}

/** A `Refusal` as an error about a whole file. Any other error is thrown again. */
export function diagnosticOf(error: unknown, file: string): Diagnostic {
  if (!(error instanceof Refusal)) throw error;
  // The name is shown before the message. Some messages have it with no folder.
  const name = [file, nameOf(file)].find((each) => error.message.startsWith(`${each} `));
  const message = name ? `This file${error.message.slice(name.length)}` : error.message;
  return { severity: 'error', code: error.code, message, file };
}
