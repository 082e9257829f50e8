// Starting a run, and beginning each of its levels.

import { createRandom, createWorld, type Level, type Tile } from '../../engine/index.ts';
import { changedLevel } from './actions.ts';
import { addPlayer, addThings, heightsOf } from './actors.ts';
import { actionsOf, withAnswers } from './contents.ts';
import { say } from './messages.ts';
import { createPack, isPack, type Pack } from './pack.ts';
import { startScript } from './script.ts';
import { createSetup, type RunOptions } from './setup.ts';
import {
  type Actor,
  type Count,
  type Cues,
  emit,
  type Loadout,
  type Player,
  type Run,
  type Setup,
  type State,
  type Tally,
} from './state.ts';
import { isHostile, isResting } from './states.ts';
import { checkTriggerShapes } from './trigger-shapes.ts';

/** How a run stands. It is `won` when its last level is finished. */
export type Outcome = 'won' | 'died' | 'unfinished';

/** Starts a game of a pack, of one level, or of several in turn. It never changes them. */
export function startRun(game: Pack | Level | readonly Level[], options: RunOptions = {}): Run {
  const pack = isPack(game)
    ? createPack({ ...game, levels: [...game.levels] })
    : createPack({ levels: [game].flat() });
  checkTriggerShapes(pack.levels);
  return createRun(pack, createSetup(pack, options));
}

/** A run before its first tick. */
export function createRun(pack: Pack, setup: Setup): Run {
  const run = {
    ...setup,
    pack,
    levels: pack.levels,
    recording: { bytes: new Uint8Array(0), ticks: 0, calls: [] },
    events: [],
    log: [],
  } as Omit<Run, keyof Begun> as Run;
  beginLevel(run, setup.firstStage, setup.loadout, []);
  return run;
}

/** Whether a run is won, lost or neither, as it stands. */
export function outcomeOf(run: Run): Outcome {
  const { phase } = run.state;
  if (phase === 'dead') return 'died';
  return phase === 'finished' && nextStageOf(run) === undefined ? 'won' : 'unfinished';
}

/** The index of the level that follows this one, if any does. */
export function nextStageOf({ state, levels }: Run): number | undefined {
  return state.script?.next ?? (state.stage + 1 < levels.length ? state.stage + 1 : undefined);
}

/** The options of `startRun` that begin this level as the player entered it. */
export function arrivalOf({ state }: Run): { stage: number; loadout: Loadout } {
  return { stage: state.stage, loadout: structuredClone(state.loadout) };
}

/** Puts the level back as it was when the player entered it. */
export function restartLevel(run: Run): void {
  const { stage, loadout, tallies } = run.state;
  beginLevel(run, stage, loadout, tallies);
  emit(run, 'level', run.player);
}

/** What the player would bring to the next level: all that they carry but keys. */
export function departureOf({ player, mechanics }: Run): Loadout {
  const { armour, stock, variables } = player;
  const { leastHealth, leastAmmo } = mechanics.player;
  return {
    health: Math.max(player.health, leastHealth),
    ammo: Math.max(player.ammo, leastAmmo),
    weapons: player.weapons,
    weapon: player.wanted || player.weapon,
    ...(armour !== undefined && { armour }),
    ...(stock && { stock }),
    ...(variables && { variables }),
  };
}

/** Takes the player into the next level. */
export function nextLevel(run: Run): void {
  const { tallies, tally } = run.state;
  beginLevel(run, nextStageOf(run) as number, departureOf(run), [...tallies, tally]);
  emit(run, 'level', run.player);
}

/** Puts a run in a state that a run of the same levels, setup and calls was once in. */
export function restoreRun(run: Run, state: State, seen: Uint8Array): void {
  const level = run.levels[state.stage];
  const called = state.script ? run.recording.calls.flatMap(({ actions }) => actions) : [];
  const changes = hasChange(level) || withAnswers(called).some((action) => 'change' in action);
  run.state = state;
  run.level = changes ? changedLevel(run, level, state.script?.changed) : level;
  run.world = createWorld(run.level, state.world, run.mechanics.physics);
  run.player = state.world.bodies[0] as Player;
  run.cues = createCues();
  run.seen = seen;
  run.seenCount = seen.reduce((sum, cell) => sum + cell, 0);
}

type Begun = Pick<Run, 'state' | 'level' | 'world' | 'player' | 'cues' | 'seen' | 'seenCount'>;

function beginLevel(run: Run, stage: number, loadout: Loadout, tallies: Tally[]): void {
  const given = run.levels[stage];
  const level = hasChange(given) ? changedLevel(run, given) : given;
  const world = createWorld<Actor>(level, undefined, run.mechanics.physics);
  const player = addPlayer(world, run.mechanics, loadout);
  run.heights[stage] ??= heightsOf(level);
  addThings(world, run, run.heights[stage]);
  const { bodies } = world.state;
  const count = (counts: (actor: Actor) => boolean): Count => ({
    found: 0,
    total: bodies.filter(counts).length,
  });
  const kills = count((actor) => isHostile(run, actor));
  const items = count(({ role }) => role === 'item');
  const secrets = { found: 0, total: countCells(level, (tile) => tile.push && !tile.solid) };
  const walk =
    bodies.every(({ role }) => role === 'decoration' || role === 'player') &&
    countCells(level, (tile) => tile.exit || tile.damage) === 0 &&
    !actionsOf(level).some((action) => 'hurt' in action || 'give' in action);
  if (!player.weapon || (kills.total === 0 && !bodies.some(({ role }) => role === 'barrel'))) {
    player.wanted = '';
    player.lowered = run.mechanics.player.switchTicks;
  }
  const state: State = {
    stage,
    phase: 'playing',
    walk,
    loadout,
    tally: { kills, items, secrets, ticks: 0, ...(stage !== tallies.length && { stage }) },
    tallies,
    random: createRandom(run.seed + tallies.length),
    world: world.state,
    active: bodies.filter((actor) => !isResting(run, actor)).map(({ id }) => id),
    shots: [],
    effects: [],
    messages: [],
    messageAge: 0,
  };
  const seen = new Uint8Array(level.cells.length);
  const begun: Begun = { state, level, world, player, cues: createCues(), seen, seenCount: 0 };
  Object.assign(run, begun);
  if (level.message) say(run, level.message);
  startScript(run);
}

function createCues(): Cues {
  return { marks: [], events: [], woundFrom: undefined, hitAt: -Infinity, mayListTwice: true };
}

/** Such a level is played on a copy. */
function hasChange(level: Level): boolean {
  return actionsOf(level).some((action) => 'change' in action);
}

function countCells({ tiles, cells }: Level, wanted: (tile: Tile) => unknown): number {
  const matches = Uint8Array.from(tiles, (tile) => (wanted(tile) ? 1 : 0));
  let count = 0;
  if (matches.includes(1)) for (let at = 0; at < cells.length; at++) count += matches[cells[at]];
  return count;
}
