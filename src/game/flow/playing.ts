// Starting a run or a replay, and going on from each of its levels.

import type { Level } from '../../engine/index.ts';
import { completeTextures, resolveTexture } from '../../formats/shared/textures/textures.ts';
import type { LevelSource } from '../app/options.ts';
import { endMenu } from '../menus/end.ts';
import { type Pilot, playerPilot } from '../pilot.ts';
import { Play, type Watching } from '../play.ts';
import {
  type Command,
  commandAt,
  createCommand,
  type Rules,
  type Run,
  startRun,
  step,
  texturesOfRun,
} from '../rules/index.ts';
import { readReplay, startReplay } from '../runs/index.ts';
import type { Shell } from '../shell.ts';
import { load } from './loading.ts';
import { autosave } from './saving.ts';

/** A copy of a level with the built-in pictures that it names, and that the game may add more to. */
export async function fetchLevel(source: LevelSource): Promise<Level> {
  const level = typeof source === 'function' ? await source() : source;
  const copy = { ...level, textures: new Map(level.textures) };
  completeTextures(copy);
  return copy;
}

/** Gives a level the pictures that only a run shows, one a step: so no first sight of one stalls. */
export function* paintForRun(level: Level, rules?: Partial<Rules>): Generator<void> {
  for (const name of texturesOfRun(level, rules)) {
    const texture = level.textures.get(name) ?? resolveTexture(name);
    if (texture) level.textures.set(name, texture);
    yield;
  }
}

/** Puts a run on the screen as it stands, and lets it go. Without a `pilot`, the player plays it. */
export async function showRun(
  shell: Shell,
  run: Run,
  pilot?: Pilot,
  watching?: Watching,
): Promise<void> {
  const steer = pilot ?? playerPilot(shell.input, shell.settings);
  const play: Play = new Play(shell, run, steer, () => end(shell, play), watching);
  for (const _ of paintForRun(run.level, run.rules));
  await shell.theatre.show(play);
  if (shell.signal.aborted) return;
  shell.play = play;
  shell.menus.close();
}

/** Starts a run of `sources`: the game's own levels, or any others. */
export async function startLevels(shell: Shell, sources: readonly LevelSource[]): Promise<void> {
  const { rules, start } = shell.options;
  const levels = await Promise.all(sources.map(fetchLevel));
  const isOwn = sources === shell.levels;
  if (isOwn && start) levels[0].start = start;
  const run = startRun(levels, { difficulty: shell.difficulty, rules });
  await showRun(shell, run);
  // A look round the showcase must not become what Continue goes on with.
  if (sources[0] !== shell.options.showcase) void autosave(shell, run);
}

/** Starts the level again, or goes on to the next. Both are commands, so a replay holds them too. */
export function moveOn(shell: Shell, { run }: Play, way: 'restart' | 'proceed'): Promise<void> {
  return load(shell, 'level', async () => {
    step(run, createCommand({ [way]: true }));
    await showRun(shell, run);
    if (way === 'proceed') void autosave(shell, run);
  });
}

/** Plays a replay file on the screen. */
export async function watchReplay(shell: Shell, bytes: Uint8Array, isDemo: boolean): Promise<void> {
  const replay = await readReplay(bytes);
  const { recording } = replay;
  const pilot = (command: Command, run: Run): boolean => {
    const { ticks } = run.recording;
    if (ticks < recording.ticks) commandAt(recording, ticks, command);
    return ticks < recording.ticks;
  };
  const watching: Watching = {
    banner: isDemo ? 'Demo · Click, tap or press Enter to play' : 'Replay',
    isDemo,
    again: () => showRun(shell, startReplay(replay), pilot, watching),
  };
  await watching.again();
}

function end(shell: Shell, play: Play): void {
  const { run, pilot, watching } = play;
  const command = createCommand();
  if (watching && pilot(command, run)) {
    void load(shell, 'level', () => {
      step(run, command);
      return showRun(shell, run, pilot, watching);
    });
  } else if (watching?.isDemo) void load(shell, 'level', watching.again);
  else shell.menus.show(endMenu(shell, play));
}
