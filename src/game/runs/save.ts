// A save is a run's history, then its state, the cells that have been seen and, since version 2, the
// log of messages. Loading needs no commands: they let the run still be written as one whole replay.

import * as v from 'valibot';
import { MOST_LOGGED } from '../rules/messages.ts';
import { createRun, restoreRun } from '../rules/run.ts';
import type { Run } from '../rules/state.ts';
import { readState, storeState } from './format/state.ts';
import { fromJson, readHistory, toJson, writeHistory } from './history.ts';

/** The bytes of a save of a run as it stands at this call. They open with no other file at hand. */
export async function writeSave(run: Run): Promise<Uint8Array> {
  const state = toJson(storeState(run.state));
  try {
    readState(fromJson(state), run, run.levels);
  } catch (cause) {
    const message = `This run cannot be saved, since the save would not open. ${(cause as Error).message}`;
    throw new RangeError(message, { cause });
  }
  return writeHistory('save', run, [state, run.seen.slice(), toJson(run.log)]);
}

/** The run in a save, ready for its next step. A bad file rejects with a `RunFileError`. */
export function readSave(bytes: Uint8Array): Promise<Run> {
  return readHistory('save', bytes, ({ levels, setup, recording }, [stored, seen, log]) => {
    const state = readState(fromJson(stored), setup, levels);
    const run = createRun(levels, setup);
    Object.assign(run.recording, recording);
    restoreRun(run, state, seen);
    if (seen.length !== run.level.cells.length) throw new RangeError('Its map is of another size.');
    const logged = log ? v.parse(v.array(v.string()), fromJson(log)) : state.messages;
    run.log.splice(0, Infinity, ...logged.slice(-MOST_LOGGED));
    return run;
  });
}
