// A run as the screens see it: who plays it, where it came from, and how it goes on.

import { type Level, type Pose, TICKS_PER_SECOND } from '../../engine/index.ts';
import { crc32 } from '../../formats/shared/files/inflate.ts';
import { completeTextures, prepareTextures } from '../../formats/shared/textures/textures.ts';
import type { CommandSource } from '../input/commands.ts';
import {
  commandAt,
  createCommand,
  messageLog,
  outcomeOf,
  type Run,
  startRun,
  step,
} from '../rules/index.ts';
import {
  type Replay,
  readReplay,
  readSave,
  startReplay,
  stepReplay,
  writeReplay,
  writeSave,
} from '../runs/index.ts';
import { addRunTextures } from '../view/run-textures.ts';
import type { LevelSource } from './options.ts';

/** Where a run came from. `own` means the game's own levels. */
export type Origin = 'own' | 'showcase' | 'opened' | 'save' | 'demo';

type RunOptions = Parameters<typeof startRun>[1];

/** A copy of a level, with the built-in textures that it names. The game may add more to it. */
export async function fetchLevel(source: LevelSource, signal: AbortSignal): Promise<Level> {
  const level = typeof source === 'function' ? await source(signal) : source;
  const copy = { ...level, textures: new Map(level.textures) };
  await prepareTextures(copy);
  completeTextures(copy);
  return copy;
}

/** Many levels are named "Level 2", so a level is known by its walls too. */
function identityOf({ name, cells, tiles }: Level): string {
  // A save renumbers the tiles, so the numbers in `cells` cannot be used.
  return `${name} ${crc32(Uint8Array.from(cells, (tile) => Number(tiles[tile].solid)))}`;
}

/** A run that is played or watched. Going to another level, or restarting one, makes a new session. */
export class Session {
  readonly run: Run;
  readonly origin: Origin;
  readonly #replay?: Replay;
  #gameId?: string;

  private constructor(run: Run, origin: Origin, replay?: Replay) {
    this.run = run;
    this.origin = origin;
    this.#replay = replay;
  }

  /** Starts a new run. `options.start` replaces the start of its first level. */
  static async ofLevels(
    sources: readonly LevelSource[],
    origin: Origin,
    options: RunOptions & { start?: Pose },
    signal: AbortSignal,
  ): Promise<Session> {
    const levels = await Promise.all(sources.map((source) => fetchLevel(source, signal)));
    if (options.start) levels[0].start = options.start;
    const run = startRun(levels, options);
    await addRunTextures(run.level, run.rules);
    return new Session(run, origin);
  }

  static async ofSave(bytes: Uint8Array): Promise<Session> {
    const run = await readSave(bytes);
    await addRunTextures(run.level, run.rules);
    return new Session(run, 'save');
  }

  static async ofReplay(bytes: Uint8Array, origin: Origin): Promise<Session> {
    const replay = await readReplay(bytes);
    const run = startReplay(replay);
    for (const level of run.levels) await addRunTextures(level, run.rules);
    return new Session(run, origin, replay);
  }

  get isReplay(): boolean {
    return this.#replay !== undefined;
  }

  get outcome(): ReturnType<typeof outcomeOf> {
    return outcomeOf(this.run);
  }

  /** Whether the player plays it, and has not yet won. */
  get inProgress(): boolean {
    return !this.isReplay && this.outcome !== 'won';
  }

  /** Whether a save of it could be played on. */
  get canSave(): boolean {
    return !this.isReplay && this.outcome !== 'died';
  }

  get levelName(): string {
    return this.run.level.name.trim() || `Level ${this.run.state.stage + 1}`;
  }

  /** How long all its levels have been played. */
  get seconds(): number {
    const { tally, tallies } = this.run.state;
    return tallies.reduce((sum, { ticks }) => sum + ticks, tally.ticks) / TICKS_PER_SECOND;
  }

  /** Oldest first. */
  get messages(): readonly string[] {
    return messageLog(this.run);
  }

  /** A text that is the same for all runs of the same levels. */
  get gameId(): string {
    this.#gameId ??= this.run.levels.map(identityOf).join();
    return this.#gameId;
  }

  /** The commands of its replay, if it is one. */
  get replayCommands(): CommandSource | undefined {
    const recording = this.#replay?.recording;
    if (!recording) return undefined;
    return (command, { recording: { ticks } }) => {
      if (ticks < recording.ticks) commandAt(recording, ticks, command);
      return ticks < recording.ticks;
    };
  }

  /** Whether it is a replay with more ticks to play. */
  get replayGoesOn(): boolean {
    return this.run.recording.ticks < (this.#replay?.recording.ticks ?? 0);
  }

  /** Whether the player has done anything in a tick from `firstTick` on. */
  hasInputSince(firstTick: number): boolean {
    const { recording } = this.run;
    const command = createCommand();
    for (let tick = firstTick; tick < recording.ticks; tick++) {
      if (Object.values(commandAt(recording, tick, command)).some(Boolean)) return true;
    }
    return false;
  }

  /** The bytes of a file of the run as it is at this call. */
  write(kind: 'save' | 'replay'): Promise<Uint8Array> {
    return kind === 'save' ? writeSave(this.run) : writeReplay(this.run);
  }

  /** Goes back to the start of the level or, for a replay, of the whole replay. */
  restart(): Session {
    if (this.#replay) return new Session(startReplay(this.#replay), this.origin, this.#replay);
    step(this.run, createCommand({ restart: true }));
    return new Session(this.run, this.origin);
  }

  /** Goes on from a finished level. If `signal` aborts, the run stays as it is. */
  async proceed(signal: AbortSignal): Promise<Session> {
    const { run } = this;
    if (this.#replay) stepReplay(run, this.#replay);
    else {
      await addRunTextures(run.levels[run.state.stage + 1] ?? run.level, run.rules);
      signal.throwIfAborted();
      step(run, createCommand({ proceed: true }));
    }
    return new Session(run, this.origin, this.#replay);
  }

  /** Starts a new run of the same levels, set up as this one was. */
  playAgain(signal: AbortSignal): Promise<Session> {
    const { levels, difficulty, rules, seed, loadout } = this.run;
    return Session.ofLevels(levels, this.origin, { difficulty, rules, seed, loadout }, signal);
  }
}
