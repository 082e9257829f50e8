// A run as the screens see it: who plays it, where it came from, and how it goes on.

import { type Level, LongTask, nextTask, type Pose, TICKS_PER_SECOND } from '../../engine/index.ts';
import { readDeferred } from '../../formats/pack/deferred.ts';
import { crc32 } from '../../formats/shared/files/inflate.ts';
import {
  arrivalOf,
  type Command,
  commandAt,
  createCommand,
  departureOf,
  type Loadout,
  messageLog,
  nextStageOf,
  outcomeOf,
  type Pack,
  prepareAwakePaths,
  type Run,
  readingOf,
  startRun,
  step,
} from '../rules/index.ts';
import {
  type Replay,
  readReplay,
  readSave,
  type SaveParts,
  splitSave,
  startReplay,
  stepReplay,
  writeReplay,
  writeSave,
  writeSaveParts,
} from '../runs/index.ts';
import { addLevelTextures, addRunTextures, copyForPlay } from '../view/run-textures.ts';
import type { LevelId } from './records.ts';
import type { StoredSave } from './save-store.ts';

/** Where a run came from. `own` means the game's own levels. */
export type Origin = 'own' | 'showcase' | 'opened' | 'save' | 'demo';

/** How a new run is set up. `start` replaces the start of the level that it begins with. */
export type SessionOptions = NonNullable<Parameters<typeof startRun>[1]> & { start?: Pose };

/** The fields of a command that come from the settings, and not from anything that the player does. */
const PREFERENCES = { manualAim: false, keepWeapon: false };

/** A level is read, and gets its built-in art, when it is reached. */
const WHEN_REACHED = { paintsBuiltins: false, defersLevels: true };

const checksums = new WeakMap<Uint8Array, string>();

/** The parts of a save, with the key under which all saves of its pack share that. */
function storedSaveOf({ pack, rest }: SaveParts): StoredSave {
  const key = checksums.get(pack) ?? `${pack.length} ${crc32(pack)}`;
  checksums.set(pack, key);
  return { rest, pack: { key, bytes: pack } };
}

/** A `.save` file as the browser stores it. */
export function storedSaveOfFile(bytes: Uint8Array): StoredSave {
  return storedSaveOf(splitSave(bytes));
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

  /** A session of a run, once its level has all its textures. */
  static async #of(run: Run, origin: Origin, replay?: Replay): Promise<Session> {
    await addRunTextures(run, run.state.stage);
    return new Session(run, origin, replay);
  }

  /** Starts a new run. */
  static async ofPack(given: Pack, origin: Origin, options: SessionOptions): Promise<Session> {
    await readDeferred(given.levels, options.stage ?? 0);
    const pack = copyForPlay(given, options.rules);
    const level = pack.levels[options.stage ?? 0];
    // `startRun` refuses a stage that the pack lacks.
    if (level) {
      level.start = options.start ?? level.start;
      await addLevelTextures(level);
    }
    // Copying the levels, starting the run and adding its textures are each enough for one task.
    await nextTask();
    const run = startRun(pack, options);
    await nextTask();
    return Session.#of(run, origin);
  }

  /** A save of the `present` session's game shares its levels, and so loads at once. */
  static async ofSave(bytes: Uint8Array, present?: Session): Promise<Session> {
    const options = { ...WHEN_REACHED, present: present?.run.pack };
    const run = await readSave(bytes, options);
    await nextTask();
    await new LongTask(prepareAwakePaths(run)).done;
    return Session.#of(run, 'save');
  }

  static async ofReplay(bytes: Uint8Array, origin: Origin): Promise<Session> {
    const replay = await readReplay(bytes, WHEN_REACHED);
    // Reading it has started a run once already, which is work enough for one task.
    await nextTask();
    return Session.#of(startReplay(replay), origin, replay);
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

  get levelId(): LevelId {
    const { pack, state, level } = this.run;
    return { title: pack.title, stage: state.stage, name: level.name };
  }

  /** Its level and, once that is finished, any that follows. Each has what the player brings to it. */
  get reachedLevels(): [LevelId, Loadout][] {
    const { run, levelId, comingStage: stage } = this;
    const own: [LevelId, Loadout] = [levelId, arrivalOf(run).loadout];
    if (run.state.phase !== 'finished' || stage === run.levels.length) return [own];
    const next = { ...levelId, stage, name: run.levels[stage].name };
    return [own, [next, structuredClone(departureOf(run))]];
  }

  /** The index of the level that it is in or, if that is finished, of the one that follows. */
  get comingStage(): number {
    const { state, levels } = this.run;
    return state.phase === 'finished' ? (nextStageOf(this.run) ?? levels.length) : state.stage;
  }

  /** The words to show before its level, if that has not begun. */
  get story(): string | undefined {
    const { state, level } = this.run;
    return state.tally.ticks === 0 && this.origin !== 'demo' ? level.story : undefined;
  }

  /** The page or the dialogue that the run waits at. */
  get reading(): ReturnType<typeof readingOf> {
    return this.run.state.phase === 'playing' ? readingOf(this.run) : undefined;
  }

  /** In a replay, the answer that comes next. */
  get recordedChoice(): number | undefined {
    const recording = this.#replay?.recording;
    return recording && commandAt(recording, this.run.recording.ticks, createCommand()).choice;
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

  /** A text that is the same for all runs of the same pack, or of the same bare levels. */
  get gameId(): string {
    this.#gameId ??= this.packId ?? this.run.levels.map(identityOf).join();
    return this.#gameId;
  }

  /** A text that tells a pack from others, and stays while its levels are edited. Bare levels have none. */
  get packId(): string | undefined {
    const { pack, levels } = this.run;
    return pack.title ? [pack.title, ...levels.map(({ name }) => name)].join() : undefined;
  }

  /** Whether it is a replay with more ticks to play. */
  get replayGoesOn(): boolean {
    return this.run.recording.ticks < (this.#replay?.recording.ticks ?? 0);
  }

  /** Plays a tick, and returns whether there was one. A replay plays its own command instead. */
  step(command: Command): boolean {
    if (this.#replay) return stepReplay(this.run, this.#replay);
    step(this.run, command);
    return true;
  }

  /** Whether the player has done anything in a tick from `firstTick` on. */
  hasInputSince(firstTick: number): boolean {
    const { recording } = this.run;
    const command = createCommand();
    for (let tick = firstTick; tick < recording.ticks; tick++) {
      Object.assign(commandAt(recording, tick, command), PREFERENCES);
      if (Object.values(command).some(Boolean)) return true;
    }
    return false;
  }

  /** The bytes of a file of the run as it is at this call. */
  write(kind: 'save' | 'replay'): Promise<Uint8Array> {
    return kind === 'save' ? writeSave(this.run) : writeReplay(this.run);
  }

  /** A save of the run as it is at this call, for the browser to store. */
  async writeForStore(): Promise<StoredSave> {
    return storedSaveOf(await writeSaveParts(this.run));
  }

  /** Goes back to the start of the level or, for a replay, of the whole replay. */
  restart(): Promise<Session> {
    if (this.#replay) return Session.#of(startReplay(this.#replay), this.origin, this.#replay);
    step(this.run, createCommand({ restart: true }));
    return Session.#of(this.run, this.origin);
  }

  /** Gets the art of the level that follows a finished one. */
  async prepareNextLevel(): Promise<void> {
    if (this.comingStage < this.run.levels.length) await addRunTextures(this.run, this.comingStage);
  }

  /** Goes on from a finished level. If `signal` aborts, the run stays as it is. */
  async proceed(signal: AbortSignal): Promise<Session> {
    await this.prepareNextLevel();
    signal.throwIfAborted();
    this.step(createCommand({ proceed: true }));
    return Session.#of(this.run, this.origin, this.#replay);
  }

  /** Starts a new run of the same levels, set up as this one was. */
  playAgain(): Promise<Session> {
    const { pack, difficulty, rules, seed, loadout, firstStage } = this.run;
    // What a run brought to a later level is not what a player starts the first with.
    const options = { difficulty, rules, seed, loadout: firstStage === 0 ? loadout : undefined };
    return Session.ofPack(pack, this.origin, options);
  }
}
