// Opens the levels and packs that a command is given, and tells what is wrong with them.

import { type Diagnostic, LevelError, placeOf } from '../engine/level/diagnostics.ts';
import type { Level } from '../engine/level/level.ts';
import { excerptOf, type LoadOptions, loadGame } from '../formats/index.ts';
import { isPack, type Pack } from '../game/rules/pack.ts';
import type { Disk } from './disk.ts';
import { EXIT, Failure } from './failure.ts';
import { packHintFor } from './pack-hint.ts';
import { printable, printableLines } from './printable.ts';
import type { Surroundings } from './surroundings.ts';

/** How help describes an argument that is a level. */
export const LEVEL_HELP =
  "a .json, .zip, .cub, .txt, .tmx, .tmj or exported .html file, or a pack's folder";

/** Some levels, and the pack that they are of, if any. */
export interface Game {
  /** None, if there is an error. */
  levels: Level[];
  pack?: Pack;
}

/** The result of opening one path. */
export interface Opened extends Game {
  /** As it was typed. */
  file: string;
  diagnostics: Diagnostic[];
  /** The exit code for this result. */
  exitCode: number;
}

/** Opens a level, a zip of them or a pack. A fault in it is a diagnostic, never a rejection. */
export async function openLevels(file: string, disk: Disk, options?: LoadOptions): Promise<Opened> {
  const message = (await disk.isPackFolder(file)) ? undefined : await disk.faultOf(file);
  if (message) {
    const missing: Diagnostic = { severity: 'error', code: 'missing-file', message, file };
    return { file, levels: [], diagnostics: [missing], exitCode: EXIT.wrongCall };
  }
  try {
    const game = await loadGame(disk.pathOf(file), disk, options);
    const { levels, pack }: Game = isPack(game)
      ? { levels: game.levels, pack: game }
      : { levels: game };
    const warnings = [...(pack?.warnings ?? []), ...levels.flatMap((level) => level.warnings)];
    return { file, levels, pack, diagnostics: asTyped(warnings, file, disk), exitCode: 0 };
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    const diagnostics = asTyped(error.diagnostics, file, disk);
    return { file, levels: [], diagnostics, exitCode: EXIT.badInput };
  }
}

/** Whether a path opened as one level, with no pack. */
export function isLoneLevel({ levels, pack }: Game): boolean {
  return !pack && levels.length === 1;
}

/** Spells the paths of some diagnostics as the user did. They are changed in place, to keep their excerpts. */
export function asTyped(all: readonly Diagnostic[], typed: string, disk: Disk): Diagnostic[] {
  const path = disk.pathOf(typed);
  return all.map((diagnostic) => {
    const { file } = diagnostic;
    const isWithin = file === path || file.startsWith(`${path}/`);
    diagnostic.file = isWithin
      ? typed.replace(/[/\\]+$/, '') + file.slice(path.length)
      : disk.shortPath(file);
    return diagnostic;
  });
}

/**
 * The levels of some files in order, or the pack of one, without their built-in textures. It prints
 * their diagnostics, and fails if any is an error.
 */
export async function requireLevels(
  files: readonly string[],
  disk: Disk,
  around: Surroundings,
): Promise<Game> {
  const levels: Level[] = [];
  let pack: Pack | undefined;
  let exitCode = 0;
  for (const file of files) {
    const opened = await openLevels(file, disk, { paintsBuiltins: false });
    pack = opened.pack;
    if (pack && files.length > 1) {
      const message = `${file} is a pack, which is a whole game. Name it alone, and list more levels in its pack.json.`;
      throw new Failure(EXIT.wrongCall, message);
    }
    around.err(opened.diagnostics.map(describe).join(''));
    if (isLoneLevel(opened)) around.err(await packHintFor(file, opened.diagnostics, disk));
    levels.push(...opened.levels);
    exitCode = Math.max(exitCode, opened.exitCode);
  }
  if (exitCode > 0) throw new Failure(exitCode);
  return { levels, pack };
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
