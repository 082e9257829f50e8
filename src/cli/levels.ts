// Opens the levels that a command is given, and tells what is wrong with them.

import { type Diagnostic, LevelError, placeOf } from '../engine/level/diagnostics.ts';
import type { Level } from '../engine/level/level.ts';
import { excerptOf, loadLevels } from '../formats/index.ts';
import type { Disk } from './disk.ts';
import { EXIT, Failure } from './failure.ts';
import { printable, printableLines } from './printable.ts';
import type { Surroundings } from './surroundings.ts';

/** How help describes an argument that is a level. */
export const LEVEL_HELP = 'a .json, .zip, .cub, .txt, .tmx, .tmj or exported .html file';

/** The result of opening one path. */
export interface Opened {
  /** As it was typed. */
  file: string;
  /** None, if there is an error. */
  levels: Level[];
  diagnostics: Diagnostic[];
  /** The exit code for this result. */
  exitCode: number;
}

/** Opens a level or a zip of them. A fault in it is a diagnostic, never a rejection. */
export async function openLevels(file: string, disk: Disk): Promise<Opened> {
  const message = await disk.faultOf(file);
  if (message) {
    const missing: Diagnostic = { severity: 'error', code: 'missing-file', message, file };
    return { file, levels: [], diagnostics: [missing], exitCode: EXIT.wrongCall };
  }
  try {
    const levels = await loadLevels(disk.pathOf(file), disk);
    const warnings = levels.flatMap((level) => level.warnings);
    return { file, levels, diagnostics: asTyped(warnings, file, disk), exitCode: 0 };
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    const diagnostics = asTyped(error.diagnostics, file, disk);
    return { file, levels: [], diagnostics, exitCode: EXIT.badInput };
  }
}

/** Spells the paths of some diagnostics as the user did. They are changed in place, to keep their excerpts. */
export function asTyped(all: readonly Diagnostic[], typed: string, disk: Disk): Diagnostic[] {
  const path = disk.pathOf(typed);
  return all.map((diagnostic) => {
    const { file } = diagnostic;
    const isWithin = file === path || file.startsWith(`${path}/`);
    diagnostic.file = isWithin ? typed + file.slice(path.length) : disk.shortPath(file);
    return diagnostic;
  });
}

/** The levels of some files, in order. It prints their diagnostics, and fails if any is an error. */
export async function requireLevels(
  files: readonly string[],
  disk: Disk,
  around: Surroundings,
): Promise<Level[]> {
  const levels: Level[] = [];
  let exitCode = 0;
  for (const file of files) {
    const opened = await openLevels(file, disk);
    around.err(opened.diagnostics.map(describe).join(''));
    levels.push(...opened.levels);
    exitCode = Math.max(exitCode, opened.exitCode);
  }
  if (exitCode > 0) throw new Failure(exitCode);
  return levels;
}

/** A diagnostic on one line, as compilers write them. */
export function diagnosticLine(diagnostic: Diagnostic): string {
  const { severity, message, code } = diagnostic;
  return printable(`${placeOf(diagnostic)}: ${severity}: ${message} [${code}]`);
}

/** A diagnostic with the line that it points at and a caret, ready to print. */
export function describe(diagnostic: Diagnostic): string {
  const excerpt = excerptOf(diagnostic);
  const shown = excerpt ? `${printableLines(excerpt).replace(/^/gm, '  ')}\n` : '';
  return `${diagnosticLine(diagnostic)}\n${shown}`;
}
