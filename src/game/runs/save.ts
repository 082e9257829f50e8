// A save is a run's history, then its state and the cells that have been seen. Loading needs only
// the last two; the history lets the run still be written as one whole replay.

import { createRun, restoreRun } from '../rules/run.ts';
import type { Run, State } from '../rules/state.ts';
import { fromJson, readHistory, toJson, writeHistory } from './history.ts';

/** The bytes of a save of a run as it stands at this call. They open with no other file at hand. */
export function writeSave(run: Run): Promise<Uint8Array> {
  return writeHistory('save', run, [toJson(run.state), run.seen.slice()]);
}

/** The run in a save, ready for its next step. A bad file rejects with a `RunFileError`. */
export function readSave(bytes: Uint8Array): Promise<Run> {
  return readHistory('save', bytes, 2, (history, [state, seen]) => {
    const run = createRun(history.levels, history.setup);
    Object.assign(run.recording, history.recording);
    restoreRun(run, fromJson<State>(state), seen);
    return run;
  });
}
