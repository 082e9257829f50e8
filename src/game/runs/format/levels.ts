// The levels in a save or a replay: a zip, which is made again only when they have changed.

import { type Level, LevelError, nextTask } from '../../../engine/index.ts';
import { loadLevels, writeZip } from '../../../formats/index.ts';
import { withoutSource } from '../../../formats/json/source.ts';
import { crc32 } from '../../../formats/shared/files/inflate.ts';
import { RunFileError, type RunFileKind } from '../kinds.ts';

/** The last zip of each run's levels, with what they were when it was made. */
const zips = new WeakMap<readonly Level[], { zip: Uint8Array; facts: unknown[] }>();

/** The zip of some levels as they are at this call. A program may change them, as by `changeCell`. */
export async function storeLevels(levels: readonly Level[]): Promise<Uint8Array> {
  const facts = factsOf(levels);
  const last = zips.get(levels);
  const isSame =
    last?.facts.length === facts.length && last.facts.every((fact, at) => fact === facts[at]);
  if (isSame) return last.zip;
  const copies = levels.map(copyOf);
  // The first save comes just as a level starts, which is work enough for one task.
  await nextTask();
  const zip = await writeZip(copies);
  zips.set(levels, { zip, facts });
  return zip;
}

/** The levels in a zip. */
export async function readLevels(kind: RunFileKind, zip: Uint8Array): Promise<Level[]> {
  const levels = await loadLevels('levels.zip', new Map([['levels.zip', zip]])).catch((cause) => {
    if (!(cause instanceof LevelError)) throw cause;
    const message = `The levels in this ${kind} cannot be opened. ${cause.message}`;
    throw new RunFileError('damaged', message, { cause });
  });
  zips.set(levels, { zip, facts: factsOf(levels) });
  return levels;
}

/** Values of which one differs if anything in the levels does. Tiles and images never change. */
function factsOf(levels: readonly Level[]): unknown[] {
  return levels.flatMap(({ cells, tiles, textures, warnings: _, ...rest }) => [
    crc32(new Uint8Array(cells.buffer, cells.byteOffset, cells.byteLength)),
    JSON.stringify(rest),
    ...tiles,
    ...[...textures].flat(),
  ]);
}

/** The order of things decides a run, so a level is written as it is now and not as it was typed. */
function copyOf(level: Level): Level {
  const { cells, things, lights, textures } = level;
  const changing = { cells: cells.slice(), ...structuredClone({ things, lights }) };
  return { ...withoutSource(level), ...changing, textures: new Map(textures) };
}
