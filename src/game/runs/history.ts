// What saves and replays both hold: all that it takes to play a run again from its first tick. The
// levels, the tables and the mechanics go with it, so that no later change to them can alter it.

import type { Level } from '../../engine/index.ts';
import { COMMAND_BYTES, type Recording } from '../rules/command.ts';
import type { Run, Setup } from '../rules/state.ts';
import { seal, unseal } from './format/container.ts';
import { readLevels, storeLevels } from './format/levels.ts';
import { readSetup, storeSetup } from './format/setup.ts';
import { damaged, type RunFileKind } from './kinds.ts';

/** The levels of a run, how it was set up, and its commands. */
export interface History {
  readonly levels: readonly Level[];
  readonly setup: Setup;
  readonly recording: Recording;
}

/** A file of a run as it stands at this call, with more parts after the history's three. */
export async function writeHistory(
  kind: RunFileKind,
  run: Run,
  more: Uint8Array[],
): Promise<Uint8Array> {
  const { bytes, ticks } = run.recording;
  const parts = [toJson(storeSetup(run)), transpose(bytes, ticks, COMMAND_BYTES), ...more];
  return seal(kind, [await storeLevels(run.levels), ...parts]);
}

/** Opens a file, and gives its history and its further parts to `finish`. */
export async function readHistory<Result>(
  kind: RunFileKind,
  bytes: Uint8Array,
  finish: (history: History, more: Uint8Array[]) => Result,
): Promise<Result> {
  const [zip, setup, commands, ...more] = unseal(kind, bytes);
  if (more.length === 0) throw damaged(kind);
  const levels = await readLevels(kind, zip);
  const ticks = Math.floor(commands.length / COMMAND_BYTES);
  const recording = { bytes: transpose(commands, COMMAND_BYTES, ticks), ticks };
  try {
    return finish({ levels, setup: readSetup(fromJson(setup), levels), recording }, more);
  } catch (cause) {
    throw damaged(kind, cause);
  }
}

/** A value as the bytes of its JSON. */
export function toJson(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

/** The value in the bytes of some JSON. */
export function fromJson(bytes: Uint8Array): unknown {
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
