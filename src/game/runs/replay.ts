// A replay is a run's history, then a note of how it ended.

import { LongTask, TICKS_PER_SECOND } from '../../engine/index.ts';
import { playCall } from '../rules/calls.ts';
import { commandAt, createCommand } from '../rules/command.ts';
import { hashOf } from '../rules/hash.ts';
import { createRun, type Outcome, outcomeOf } from '../rules/run.ts';
import type { Run } from '../rules/state.ts';
import { step } from '../rules/step.ts';
import { seal } from './format/container.ts';
import { storePack } from './format/pack.ts';
import {
  fromJson,
  type History,
  type ReadOptions,
  readHistory,
  storeHistory,
  toJson,
} from './history.ts';
import { RunFileError } from './kinds.ts';

/** A recorded run. */
export interface Replay extends History {
  /** A few facts of its last tick, by which a playing of it is known to be true. */
  readonly ending: string;
}

/** What came of playing a replay. */
export interface ReplayResult {
  outcome: Outcome;
  ticks: number;
  /** The same wherever it is played. */
  hash: string;
}

/** The bytes of a `.replay` of a run, from its first tick to now, across any saves and loads. */
export async function writeReplay(run: Run): Promise<Uint8Array> {
  const parts = [...storeHistory(run), toJson(endingOf(run))];
  return seal('replay', [await storePack(run.pack), ...parts]);
}

/** Opens a `.replay`. A bad file rejects with a `RunFileError`. */
export function readReplay(bytes: Uint8Array, options: ReadOptions = {}): Promise<Replay> {
  return readHistory('replay', bytes, options, (history, [ending]) => {
    // A setup that cannot start should fail here, as a fault of the file.
    createRun(history.pack, history.setup);
    return { ...history, ending: String(fromJson(ending)) };
  });
}

/** The run of a replay before its first tick, for `stepReplay` to advance. */
export function startReplay(replay: Replay): Run {
  return createRun(replay.pack, replay.setup);
}

/** Plays the next tick of a replay in its run. Returns false when there was none to play. */
export function stepReplay(run: Run, { recording }: Replay): boolean {
  const tick = run.recording.ticks;
  const { calls } = run.recording;
  run.events.length = 0;
  while (recording.calls[calls.length]?.tick === tick) {
    playCall(run, recording.calls[calls.length].actions);
  }
  if (tick < recording.ticks) step(run, commandAt(recording, tick, createCommand()));
  return run.recording.ticks > tick;
}

/** Plays a `.replay` to its end with no screen. A bad file rejects with a `RunFileError`. */
export function playReplay(bytes: Uint8Array): Promise<ReplayResult> {
  return playReplayWith(bytes, () => {});
}

/** As `playReplay`. Now and then it gives the share that has been played to `report`, which may throw to stop it. */
export async function playReplayWith(
  bytes: Uint8Array,
  report: (share: number) => void,
): Promise<ReplayResult> {
  const replay = await readReplay(bytes, { paintsBuiltins: false });
  const run = startReplay(replay);
  // A replay of an hour takes many seconds to play.
  await new LongTask(ticksOf(run, replay, report)).done;
  if (endingOf(run) !== replay.ending) {
    const message =
      'This replay does not end as it did when it was recorded: something other than its commands changed the run.';
    throw new RunFileError('out-of-step', message);
  }
  return { outcome: outcomeOf(run), ticks: run.recording.ticks, hash: hashOf(run) };
}

function* ticksOf(run: Run, replay: Replay, report: (share: number) => void): Generator<void> {
  while (stepReplay(run, replay)) {
    const { ticks } = run.recording;
    if (ticks % TICKS_PER_SECOND === 0) report(ticks / replay.recording.ticks);
    yield;
  }
}

/** Not the hash, which would change with any field that a later release adds to the state. */
function endingOf({ state, player, recording }: Run): string {
  const { stage, phase, random } = state;
  return [recording.ticks, stage, phase, player.x, player.y, player.health, random.state].join();
}
