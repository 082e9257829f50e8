// A save is a run's history, then its state, the cells that have been seen and, since version 2, the
// log of messages. Loading needs no commands: they let the run still be written as one whole replay.

import * as v from 'valibot';
import { nextTask } from '../../engine/index.ts';
import { readDeferred } from '../../formats/pack/deferred.ts';
import { MOST_LOGGED } from '../rules/messages.ts';
import { createRun, restoreRun } from '../rules/run.ts';
import type { Run } from '../rules/state.ts';
import { seal, unseal } from './format/container.ts';
import { storePack } from './format/pack.ts';
import { readState, storeState } from './format/state.ts';
import { fromJson, type ReadOptions, readHistory, storeHistory, toJson } from './history.ts';

/** A save in two halves, so that a store of many saves can keep each pack once. */
export interface SaveParts {
  /** The zip of the levels, pictures and sounds. It is the same object for as long as they are the same. */
  pack: Uint8Array;
  rest: Uint8Array;
}

/** The bytes of a save of a run as it stands at this call. They open with no other file at hand. */
export async function writeSave(run: Run): Promise<Uint8Array> {
  const parts = storeRun(run);
  return seal('save', [await storePack(run.pack), ...parts]);
}

/** As `writeSave`, with the pack apart. */
export async function writeSaveParts(run: Run): Promise<SaveParts> {
  const rest = seal('save', [new Uint8Array(0), ...storeRun(run)]);
  return { pack: await storePack(run.pack), rest };
}

/** The halves of a save. A bad file throws a `RunFileError`. */
export function splitSave(bytes: Uint8Array): SaveParts {
  const [pack = new Uint8Array(0), ...parts] = unseal('save', bytes);
  return { pack, rest: seal('save', [new Uint8Array(0), ...parts]) };
}

/** The save that has these halves. Bad ones throw a `RunFileError`. */
export function joinSave({ pack, rest }: SaveParts): Uint8Array {
  return seal('save', [pack, ...unseal('save', rest).slice(1)]);
}

/** The run in a save, ready for its next step. A bad file rejects with a `RunFileError`. */
export function readSave(bytes: Uint8Array, options: ReadOptions = {}): Promise<Run> {
  return readHistory('save', bytes, options, async ({ pack, setup, recording }, parts) => {
    const [stored, seen, log] = [fromJson(parts[0]), parts[1], parts[2]];
    await readDeferred(pack.levels, v.parse(v.object({ stage: v.number() }), stored).stage);
    const run = createRun(pack, setup);
    Object.assign(run.recording, recording);
    // Making the run and restoring its state are each enough for one task.
    await nextTask();
    const state = readState(stored, run);
    restoreRun(run, state, seen);
    if (seen.length !== run.level.cells.length) throw new RangeError('Its map is of another size.');
    const logged = log ? v.parse(v.array(v.string()), fromJson(log)) : state.messages;
    run.log.splice(0, Infinity, ...logged.slice(-MOST_LOGGED));
    return run;
  });
}

/** The parts that follow the pack. */
function storeRun(run: Run): Uint8Array[] {
  const state = toJson(storeState(run.state));
  try {
    readState(fromJson(state), run);
  } catch (cause) {
    const message = `This run cannot be saved, since the save would not open. ${(cause as Error).message}`;
    throw new RangeError(message, { cause });
  }
  return [...storeHistory(run), state, run.seen.slice(), toJson(run.log)];
}
