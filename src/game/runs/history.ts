// What saves and replays both hold: all that it takes to play a run again from its first tick. The
// levels and the tables go with it, so that no later edit to either can scramble it.

import { type Level, LevelError } from '../../engine/index.ts';
import { loadLevels, writeZip } from '../../formats/index.ts';
import { COMMAND_BYTES, type Recording } from '../rules/command.ts';
import type { Run, Setup } from '../rules/state.ts';
import { damaged, RunFileError, type RunFileKind } from './kinds.ts';

/** The levels of a run, how it was set up, and its commands. */
export interface History {
  readonly levels: readonly Level[];
  readonly setup: Setup;
  readonly recording: Recording;
}

/** A level's zip is made once, since a run never changes its levels. */
const zips = new WeakMap<readonly Level[], Uint8Array>();

/** A file of a run as it stands at this call, with more parts after the history's three. */
export async function writeHistory(
  kind: RunFileKind,
  run: Run,
  more: Uint8Array[],
): Promise<Uint8Array> {
  const { levels, difficulty, seed, rules, loadout, heights, recording } = run;
  const setup = toJson({ difficulty, seed, rules, loadout, heights });
  const commands = transpose(recording.bytes, recording.ticks, COMMAND_BYTES);
  const zip = zips.get(levels) ?? (await writeZip(levels));
  zips.set(levels, zip);
  const { seal } = await import('./container.ts');
  return seal(kind, [zip, setup, commands, ...more]);
}

/** Opens a file, and gives its history and `count` further parts to `finish`. */
export async function readHistory<Result>(
  kind: RunFileKind,
  bytes: Uint8Array,
  count: number,
  finish: (history: History, more: Uint8Array[]) => Result,
): Promise<Result> {
  const { unseal } = await import('./container.ts');
  const [zip, setup, commands, ...more] = unseal(kind, bytes, 3 + count);
  const levels = await loadLevels('levels.zip', new Map([['levels.zip', zip]])).catch((cause) => {
    if (!(cause instanceof LevelError)) throw cause;
    const message = `The levels in this ${kind} cannot be opened. ${cause.message}`;
    throw new RunFileError('damaged', message, { cause });
  });
  zips.set(levels, zip);
  const ticks = Math.floor(commands.length / COMMAND_BYTES);
  const recording = { bytes: transpose(commands, COMMAND_BYTES, ticks), ticks };
  try {
    return finish({ levels, setup: fromJson(setup), recording }, more);
  } catch (cause) {
    throw damaged(kind, cause);
  }
}

/** A value as the bytes of its JSON. */
export function toJson(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

/** The value that `toJson` was given. */
export function fromJson<Value>(bytes: Uint8Array): Value {
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** Commands are stored field by field, since a field changes seldom and so deflates well. */
function transpose(bytes: Uint8Array, rows: number, columns: number): Uint8Array {
  const turned = new Uint8Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      turned[column * rows + row] = bytes[row * columns + column];
    }
  }
  return turned;
}
