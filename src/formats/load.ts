// From a path and some files to levels, whatever their format.

import { type Diagnostic, LevelError } from '../engine/level/diagnostics.ts';
import type { Level } from '../engine/level/level.ts';
import type { Cell } from '../engine/level/scene.ts';
import {
  archiveFormatOf,
  extensionFor,
  isPage,
  levelExtensions,
  levelsAmong,
  readerFor,
} from './level-formats.ts';
import { extensionOf, joinPaths } from './shared/files/paths.ts';
import {
  type Files,
  type FoundFile,
  indexedSource,
  readFile,
  sourceOf,
} from './shared/files/source.ts';
import { Reading, type Store } from './shared/reading/reading.ts';
import { createAllowance, Refusal } from './shared/reading/refusal.ts';
import { quote, type SourceFile } from './shared/reading/source-file.ts';
import { completeTextures, prepareTextures } from './shared/textures/textures.ts';

/** A level, unless there is an error among the diagnostics. */
interface Outcome {
  level?: Level;
  diagnostics: Diagnostic[];
}

/** A finding about one cell of a level, such as a `Problem`. */
type Finding = Cell & Omit<Diagnostic, 'file'>;

/** What is known of the files that a loaded level came from. */
interface Sources {
  /** The level's own file, then its images. */
  paths: string[];
  diagnose(finding: Finding): Diagnostic;
}

const sources = new WeakMap<Level, Sources>();

/**
 * Reads the level at `path` among `files`, with the images that it names: the project's JSON, a
 * cub3D scene, a text map, a Tiled map, or the first level of a zip or an exported page. What was
 * ignored or guessed is in the level's `warnings`. A level with errors rejects with a `LevelError`
 * that lists them all.
 */
export async function loadLevel(path: string, files: Files): Promise<Level> {
  const [level, ...others] = await loadLevels(path, files);
  if (others.length > 0) {
    const message = `This file holds ${others.length + 1} levels, and only the first is used here.`;
    level.warnings.push({ severity: 'warning', code: 'more-levels', message, file: path });
  }
  return level;
}

/**
 * As `loadLevel`, for a level that is one text with built-in art. `name` tells its format. Left
 * out, the text is taken for JSON or Tiled's XML if it looks so, and otherwise for a text map.
 */
export async function parseLevel(text: string, name?: string): Promise<Level> {
  if (typeof text !== 'string')
    throw new TypeError('parseLevel takes the text of a level, as a string.');
  const path = name ?? `level${extensionFor(text)}`;
  return loadLevel(path, new Map([[path, new TextEncoder().encode(text)]]));
}

/**
 * As `loadLevel`, but with every level of a zip or an exported page, in order. With `skipFaulty`, a
 * level with errors is left out, with a warning, as long as another opens.
 */
export async function loadLevels(
  path: string,
  files: Files,
  { skipFaulty = false } = {},
): Promise<Level[]> {
  const outcomes = await readAll(path, files).catch((error): Outcome[] => [
    { diagnostics: [diagnosticOf(error, path)] },
  ]);
  const levels = outcomes.flatMap(({ level }) => level ?? []);
  if (levels.length === outcomes.length) return levels;
  // Reading stops at a limit, so the levels after it could not be reported as skipped.
  if (!skipFaulty || levels.length === 0 || outcomes.some(isPastLimit)) {
    throw new LevelError(outcomes.flatMap(({ diagnostics }) => diagnostics));
  }
  const skipped = outcomes.filter(({ level }) => !level);
  levels[0].warnings = [...skipped.map(asSkipped), ...levels[0].warnings];
  return levels;
}

/** The paths of the levels, zips and exported pages among some files, such as a dropped folder, in order. */
export function findLevelFiles(files: ReadonlyMap<string, Uint8Array>): string[] {
  return levelsAmong([...files.keys()], (path) => files.get(path) as Uint8Array);
}

/** A finding about a cell as a diagnostic that points at the cell in the level's file, if it was loaded. */
export function diagnoseCell(level: Level, finding: Finding): Diagnostic | undefined {
  return sources.get(level)?.diagnose(finding);
}

/** The paths of a loaded level's file and of the image files that it uses. */
export function filesOfLevel(level: Level): string[] {
  return sources.get(level)?.paths ?? [];
}

async function readAll(path: string, files: Files): Promise<Outcome[]> {
  const store: Store = { files: sourceOf(files), spend: createAllowance(), images: new Map() };
  const bytes = (await readFile(store.files, joinPaths(path)))?.bytes;
  if (!bytes) throw new Refusal('missing-file', 'There is no such file.');
  if (!levelExtensions().includes(extensionOf(path))) {
    const message = `A level's name ends in one of ${levelExtensions().join(' ')}, and this one does not.`;
    throw new Refusal('unknown-format', message);
  }
  return readLevels({ path, bytes }, store);
}

/** The level that a file is, or those that it holds. */
async function readLevels(file: FoundFile, store: Store): Promise<Outcome[]> {
  const { path } = file;
  const open = await archiveFormatOf(path)?.opener();
  if (!open) return [await readOne(file, store)];
  const { paths, read, warnings } = open(file, store.spend);
  const plain = paths.filter((each) => !archiveFormatOf(each));
  const levels = levelsAmong(plain, read).map((each) => ({ path: each, bytes: read(each) }));
  const known = new Set(paths);
  const files = indexedSource(paths, (each) => (known.has(each) ? read(each) : undefined));
  if (levels.length === 0) {
    const [inner] = levelsAmong(paths, read);
    // Hosts such as itch.io take an exported page in a zip.
    if (inner && isPage(inner) && !isPage(path)) {
      return readLevels({ path: `${path}/${inner}`, bytes: read(inner) }, store);
    }
    const extensions = levelExtensions().filter((each) => !archiveFormatOf(`level${each}`));
    const fix = inner ? ` Unpack it, and open ${quote(inner)}.` : '';
    throw new Refusal('no-level', `This zip holds no level (${extensions.join(' ')}).${fix}`);
  }
  const outcomes: Outcome[] = [];
  for (const found of levels) {
    const outcome = await readOne(found, { ...store, files, within: path });
    outcomes.push(outcome);
    if (isPastLimit(outcome)) break;
  }
  (outcomes.find(({ level }) => level) ?? outcomes[0]).diagnostics.unshift(...warnings);
  return outcomes;
}

async function readOne(found: FoundFile, store: Store): Promise<Outcome> {
  let reading: Reading | undefined;
  try {
    reading = new Reading(found, store);
    const { file, diagnostics } = reading;
    const level = await (await readerFor(found.path, file.text))?.(reading);
    if (level) reading.reportEncoding(level);
    if (level && !reading.failed) await addBuiltinTextures(level, file);
    sortByPlace(diagnostics);
    if (!level || reading.failed) return { diagnostics };
    const { offsetOfCell } = reading;
    sources.set(level, {
      paths: [file.path, ...reading.imageFiles],
      diagnose: (finding) => file.diagnose(finding, offsetOfCell?.(finding)),
    });
    level.warnings = diagnostics;
    return { level, diagnostics };
  } catch (error) {
    const path = store.within ? `${store.within}/${found.path}` : found.path;
    return { diagnostics: [...(reading?.diagnostics ?? []), diagnosticOf(error, path)] };
  }
}

async function addBuiltinTextures(level: Level, file: SourceFile): Promise<void> {
  await prepareTextures(level);
  for (const name of completeTextures(level)) {
    file.warn('missing-image', `No texture is named ${quote(name)}. It shows as a checkerboard.`);
  }
}

function isPastLimit({ diagnostics }: Outcome): boolean {
  return diagnostics.some(({ code }) => code === 'too-large');
}

/** Turns a level's first error into a warning. The object is changed in place, since its excerpt is kept by identity. */
function asSkipped({ diagnostics }: Outcome): Diagnostic {
  const [first] = diagnostics.filter(({ severity }) => severity === 'error');
  const message = `This level has errors, and is left out. ${first.message}`;
  return Object.assign(first, { severity: 'warning', code: 'skipped-level', message });
}

/** File by file, from top to bottom, with diagnostics that have no line last. */
function sortByPlace(diagnostics: Diagnostic[]): void {
  const files = [...new Set(diagnostics.map(({ file }) => file))];
  const lineOf = ({ line }: Diagnostic): number => line ?? Number.MAX_SAFE_INTEGER;
  diagnostics.sort(
    (a, b) =>
      files.indexOf(a.file) - files.indexOf(b.file) ||
      lineOf(a) - lineOf(b) ||
      (a.column ?? 0) - (b.column ?? 0),
  );
}

function diagnosticOf(error: unknown, file: string): Diagnostic {
  if (!(error instanceof Refusal)) throw error;
  return { severity: 'error', code: error.code, message: error.message, file };
}
