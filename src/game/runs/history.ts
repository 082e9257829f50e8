// What saves and replays both hold: all that it takes to play a run again from its first tick. The
// pack, the tables and the mechanics go with it, so that no later change to them can alter it.

import * as v from 'valibot';
import { type Level, nextTask } from '../../engine/index.ts';
import { readDeferred } from '../../formats/pack/deferred.ts';
import { readActions } from '../rules/calls.ts';
import { COMMAND_BYTES, type Recording } from '../rules/command.ts';
import type { Pack } from '../rules/pack.ts';
import type { Run, Setup } from '../rules/state.ts';
import { unseal } from './format/container.ts';
import { readPack } from './format/pack.ts';
import { readSetup, storeSetup } from './format/setup.ts';
import { COMMAND_BYTES_OF_VERSION_1 } from './format/version-1.ts';
import { damaged, type RunFileKind } from './kinds.ts';

/** The pack of a run, how it was set up, and its commands. */
export interface History {
  readonly pack: Pack;
  readonly levels: readonly Level[];
  readonly setup: Setup;
  readonly recording: Recording;
}

/** How a run's file is read. */
export interface ReadOptions {
  /** With `false`, its levels lack their built-in textures, and none is painted. */
  paintsBuiltins?: boolean;
}

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

/** What the setup's part also holds, since version 2. */
const RECORDING = v.object({
  commandBytes: v.optional(
    v.pipe(COUNT, v.minValue(1), v.maxValue(COMMAND_BYTES)),
    COMMAND_BYTES_OF_VERSION_1,
  ),
  calls: v.optional(v.array(v.object({ tick: COUNT, actions: v.unknown() })), []),
});

/** The two parts of a file that follow the pack: the setup and the commands, as they stand now. */
export function storeHistory(run: Run): Uint8Array[] {
  const { bytes, ticks, calls } = run.recording;
  const setup = { ...storeSetup(run), commandBytes: COMMAND_BYTES, calls };
  return [toJson(setup), transpose(bytes, ticks, COMMAND_BYTES)];
}

/** Opens a file, and gives its history and its further parts to `finish`. */
export async function readHistory<Result>(
  kind: RunFileKind,
  bytes: Uint8Array,
  options: ReadOptions,
  finish: (history: History, more: Uint8Array[]) => Result | Promise<Result>,
): Promise<Result> {
  const [zip, setup, commands, ...more] = unseal(kind, bytes);
  if (more.length === 0) throw damaged(kind);
  const pack = await readPack(kind, zip, options);
  const { levels } = pack;
  try {
    const stored = fromJson(setup);
    const recording = readRecording(stored, commands);
    const history = { pack, levels, setup: readSetup(stored, levels), recording };
    await readDeferred(levels, history.setup.firstStage);
    await nextTask();
    return await finish(history, more);
  } catch (cause) {
    throw damaged(kind, cause);
  }
}

/** The fields of a command that an older file lacks are 0. */
function readRecording(stored: unknown, commands: Uint8Array): Recording {
  const { commandBytes, calls } = v.parse(RECORDING, stored);
  const ticks = Math.floor(commands.length / commandBytes);
  const fields = new Uint8Array(ticks * COMMAND_BYTES);
  fields.set(commands.subarray(0, ticks * commandBytes));
  return {
    bytes: transpose(fields, COMMAND_BYTES, ticks),
    ticks,
    calls: calls.map(({ tick, actions }) => ({ tick, actions: readActions(actions) })),
  };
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
