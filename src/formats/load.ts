// From a path and some files to levels or a pack, whatever their format.

import { type Diagnostic, LevelError } from '../engine/level/diagnostics.ts';
import type { Level } from '../engine/level/level.ts';
import { createPack, isPack, type Pack } from '../game/rules/pack.ts';
import {
  archiveFormatOf,
  extensionFor,
  isPage,
  levelExtensions,
  levelsAmong,
} from './level-formats.ts';
import { hasPackName, isPackFile, PACK_FILE, packsAmong } from './pack/marks.ts';
import { diagnosticOf, isPastLimit, type Outcome, readOne } from './read-level.ts';
import { extensionOf, joinPaths } from './shared/files/paths.ts';
import {
  type Files,
  type FoundFile,
  findFile,
  indexedSource,
  readFile,
  sourceOf,
} from './shared/files/source.ts';
import type { Store } from './shared/reading/reading.ts';
import { createAllowance, Refusal } from './shared/reading/refusal.ts';
import { quote } from './shared/reading/source-file.ts';

/** How levels and packs are loaded. */
export interface LoadOptions {
  /** Leaves out a level of a zip that has errors, with a warning, if another opens. A pack stays whole. */
  skipFaulty?: boolean;
  /** With `false`, levels lack their built-in textures until `completeTextures`, and none is painted. */
  paintsBuiltins?: boolean;
  /** With `false`, a tag, key, sound, row or level that is named and does not exist is not reported. */
  checksNames?: boolean;
}

/** The options of the game's own screens, which only play what they load. */
export interface PlayOptions extends LoadOptions {
  /** Leaves the levels of a pack with a title unread and unchecked, until `readDeferred`. */
  defersLevels?: boolean;
}

/**
 * Reads the level at `path` among `files`, with the images that it names: the project's JSON, a
 * cub3D scene, a text map, a Tiled map, or the first level of a zip, a pack or an exported page. What was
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
 * As `loadLevel`, but with every level of a zip, a pack or an exported page, in order.
 */
export async function loadLevels(
  path: string,
  files: Files,
  options?: LoadOptions,
): Promise<Level[]> {
  const game = await loadGame(path, files, options);
  if (!isPack(game)) return game;
  game.levels[0].warnings.unshift(...(game.warnings ?? []));
  return game.levels;
}

/**
 * Reads the pack at `path` among `files`: a `pack.json`, its folder, or a zip or an exported page
 * that holds one. Levels with no `pack.json` give a pack with nothing else in it. What was ignored
 * or guessed is in the `warnings` of the pack and of each level. A pack with errors rejects with a
 * `LevelError` that lists them all.
 */
export async function loadPack(path: string, files: Files, options?: LoadOptions): Promise<Pack> {
  const game = await loadGame(path, files, options);
  return isPack(game) ? game : createPack({ levels: game, warnings: [] });
}

/** As `loadPack` if there is a pack at `path`, and otherwise as `loadLevels`. */
export async function loadGame(
  path: string,
  files: Files,
  options: PlayOptions = {},
): Promise<Pack | Level[]> {
  const { skipFaulty = false, paintsBuiltins = true, defersLevels = false } = options;
  const { checksNames = !defersLevels } = options;
  const store = { files: sourceOf(files), spend: createAllowance(), images: new Map() };
  const outcomes = await readAll(path, {
    ...store,
    paintsBuiltins,
    checksNames,
    defersLevels,
  }).catch((error): Outcome[] => [{ diagnostics: [diagnosticOf(error, path)] }]);
  if (!Array.isArray(outcomes)) return outcomes;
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

/** The paths of the levels, packs, zips and exported pages among some files, such as a dropped folder, in order. */
export function findLevelFiles(files: ReadonlyMap<string, Uint8Array>): string[] {
  return levelsAmong([...files.keys()], (path) => files.get(path) as Uint8Array);
}

async function readAll(path: string, store: Store): Promise<Pack | Outcome[]> {
  const isNamedAsLevel = levelExtensions().includes(extensionOf(path));
  const readNamed = () => readFile(store.files, joinPaths(path));
  const named = isNamedAsLevel ? await readNamed() : undefined;
  if (named) return readLevels({ path, bytes: named.bytes }, store);
  const inFolder = await findPackIn(joinPaths(path), store).catch(() => undefined);
  if (inFolder) return readPack(inFolder, store);
  if (isNamedAsLevel || !(await readNamed()))
    throw new Refusal('missing-file', 'There is no such file.');
  const message = `A level's name ends in one of ${levelExtensions().join(' ')}, and this one does not.`;
  throw new Refusal('unknown-format', message);
}

async function findPackIn(folder: string, { files }: Store): Promise<FoundFile | undefined> {
  const found = await findFile(files, folder, PACK_FILE);
  if (found) return found;
  const name = (await files.list(folder)).find(hasPackName);
  return name === undefined ? undefined : findFile(files, folder, name);
}

/** The level or the pack that a file is, or what it holds. */
async function readLevels(file: FoundFile, store: Store): Promise<Pack | Outcome[]> {
  const { path } = file;
  if (isPackFile(path, () => file.bytes)) return readPack(file, store);
  const open = await archiveFormatOf(path)?.opener();
  if (!open) return [await readOne(file, store)];
  const { paths, read, warnings } = open(file, store.spend);
  const known = new Set(paths);
  const files = indexedSource(paths, (each) => (known.has(each) ? read(each) : undefined));
  const [pack, ...others] = packsAmong(paths, read);
  if (others.length > 0) {
    const message = `This file holds ${others.length + 1} packs, and only ${quote(pack)} is used.`;
    warnings.push({ severity: 'warning', code: 'more-packs', message, file: path });
  }
  if (pack)
    return readPack({ path: pack, bytes: read(pack) }, { ...store, files, within: path }, warnings);
  const plain = paths.filter((each) => !archiveFormatOf(each));
  const levels = levelsAmong(plain, read).map((each) => ({ path: each, bytes: read(each) }));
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

/** Most games have no pack, so its reader loads on demand. */
async function readPack(
  file: FoundFile,
  store: Store,
  warnings: Diagnostic[] = [],
): Promise<Pack | Outcome[]> {
  const { pack, diagnostics } = await (await import('./pack/read.ts')).readPack(file, store);
  pack?.warnings?.unshift(...warnings);
  return pack ?? [{ diagnostics: [...warnings, ...diagnostics] }];
}

/** Turns a level's first error into a warning. The object is changed in place, since its excerpt is kept by identity. */
function asSkipped({ diagnostics }: Outcome): Diagnostic {
  const [first] = diagnostics.filter(({ severity }) => severity === 'error');
  const message = `This level has errors, and is left out. ${first.message}`;
  return Object.assign(first, { severity: 'warning', code: 'skipped-level', message });
}
