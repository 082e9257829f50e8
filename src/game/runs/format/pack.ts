// The pack in a save or a replay: a zip, which is made again only when the pack has changed.

import { builtinTexture } from '../../../art/index.ts';
import { type Level, LevelError, nextTask } from '../../../engine/index.ts';
import { withoutSource } from '../../../formats/json/source.ts';
import { loadGame, type PlayOptions } from '../../../formats/load.ts';
import { fileOfDeferred } from '../../../formats/pack/deferred.ts';
import { crc32 } from '../../../formats/shared/files/inflate.ts';
import { createPack, isPack, type Pack } from '../../rules/pack.ts';
import { RunFileError, type RunFileKind } from '../kinds.ts';

/** The last zip of each run's pack, with what that was when it was made. */
const zips = new WeakMap<Pack, { zip: Uint8Array; facts: unknown[] }>();

/** The zip of a pack as it is at this call. A program may change its levels, as by `changeCell`. */
export async function storePack(pack: Pack): Promise<Uint8Array> {
  const facts = factsOf(pack);
  const last = zipOf(pack, facts);
  if (last) return last;
  const copy = { ...pack, levels: pack.levels.map(copyOf) };
  // The first save comes just as a level starts, which is work enough for one task.
  await nextTask();
  const { compressInTasks, filesOf } = await import('../../../formats/zip/write.ts');
  const zip = await compressInTasks(filesOf(copy));
  zips.set(pack, { zip, facts });
  return zip;
}

/** How the pack of a run's file is read. */
export interface PackOptions extends PlayOptions {
  /** A pack that is in use. If the file holds the same, this is given, and nothing is read. */
  present?: Pack;
}

/** The pack in a zip. That of a file of version 1 has only levels. */
export async function readPack(
  kind: RunFileKind,
  zip: Uint8Array,
  { paintsBuiltins, defersLevels, present }: PackOptions,
): Promise<Pack> {
  const own = present && zipOf(present, factsOf(present));
  if (present && own && areSame(own, zip)) return present;
  const files = new Map([['levels.zip', zip]]);
  const options = { paintsBuiltins, defersLevels, checksNames: false };
  const game = await loadGame('levels.zip', files, options).catch((cause) => {
    if (!(cause instanceof LevelError)) throw cause;
    const message = `The levels in this ${kind} cannot be opened. ${cause.message}`;
    throw new RunFileError('damaged', message, { cause });
  });
  const pack = isPack(game) ? game : createPack({ levels: game, warnings: [] });
  zips.set(pack, { zip, facts: factsOf(pack) });
  return pack;
}

/** The last zip of a pack, if these are still its facts. */
function zipOf(pack: Pack, facts: unknown[]): Uint8Array | undefined {
  const last = zips.get(pack);
  return last && areSame(last.facts, facts) ? last.zip : undefined;
}

function areSame(first: ArrayLike<unknown>, second: ArrayLike<unknown>): boolean {
  let at = 0;
  while (at < first.length && first[at] === second[at]) at++;
  return at === first.length && at === second.length;
}

/**
 * Values of which one differs if anything that is written does. Tiles, triggers, images and sounds
 * never change, and a built-in texture is not written.
 */
function factsOf({ levels, textures, sounds, warnings: _, ...words }: Pack): unknown[] {
  const ofLevels = levels.flatMap((level) => fileOfDeferred(level) ?? factsOfLevel(level));
  return [JSON.stringify(words), ...[...textures, ...sounds].flat(), ...ofLevels];
}

function factsOfLevel({
  cells,
  tiles,
  triggers,
  textures,
  warnings: _,
  ...rest
}: Level): unknown[] {
  return [
    crc32(new Uint8Array(cells.buffer, cells.byteOffset, cells.byteLength)),
    JSON.stringify(rest),
    ...tiles,
    ...triggers,
    ...[...textures].filter(([name, texture]) => texture !== builtinTexture(name)).flat(),
  ];
}

/** The order of things decides a run, so a level is written as it is now and not as it was typed. */
function copyOf(level: Level): Level {
  if (fileOfDeferred(level)) return level;
  const { cells, things, lights, textures } = level;
  const changing = { cells: cells.slice(), ...structuredClone({ things, lights }) };
  return { ...withoutSource(level), ...changing, textures: new Map(textures) };
}
