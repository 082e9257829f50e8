// Starting a run, and beginning each of its levels.

import { createRandom, createWorld, type Level, type Tile } from '../../engine/index.ts';
import { addPlayer, addThings, heightsOf } from './actors.ts';
import { createRules } from './extend.ts';
import type { Rules } from './kinds.ts';
import { createMechanics, DIFFICULTIES, type Difficulty, type Mechanics } from './mechanics.ts';
import { say } from './messages.ts';
import {
  type Actor,
  type Count,
  emit,
  type Loadout,
  type Player,
  type Run,
  type Setup,
  type State,
  type Tally,
} from './state.ts';

/** What `startRun` takes. */
export interface RunOptions {
  /** Left out, `normal`. */
  difficulty?: Difficulty;
  /** Rows to add to the built-in tables, or to put in place of theirs. */
  rules?: Partial<Rules>;
  /** Starts the random stream. */
  seed?: number;
  /** What the player starts with, where it is not the usual. */
  loadout?: Partial<Loadout>;
}

/** How a run stands. It is `won` when its last level is finished. */
export type Outcome = 'won' | 'died' | 'unfinished';

/** Starts a game of one level, or of several in turn. It never changes them. */
export function startRun(levels: Level | readonly Level[], options: RunOptions = {}): Run {
  const list = [levels].flat();
  const { difficulty = 'normal', seed = 1 } = options;
  if (list.length === 0) throw new RangeError('A run needs at least one level.');
  if (!Object.hasOwn(DIFFICULTIES, difficulty)) {
    throw new RangeError(`The difficulty is easy, normal or hard, not "${difficulty}".`);
  }
  const rules = createRules(options.rules);
  const mechanics = createMechanics(difficulty);
  const loadout = loadoutOf(rules, mechanics, options.loadout);
  const heights = list.map(heightsOf);
  return createRun(list, { difficulty, seed: seed | 0, rules, mechanics, loadout, heights });
}

/** A run before its first tick. */
export function createRun(levels: readonly Level[], setup: Setup): Run {
  const run = {
    ...setup,
    levels,
    recording: { bytes: new Uint8Array(0), ticks: 0 },
    events: [],
    log: [],
    ...beginLevel(setup, levels[0], setup.loadout, []),
  };
  sayLevelMessage(run);
  return run;
}

/** Whether a run is won, lost or neither, as it stands. */
export function outcomeOf({ state, levels }: Run): Outcome {
  if (state.phase === 'dead') return 'died';
  return state.phase === 'finished' && state.stage === levels.length - 1 ? 'won' : 'unfinished';
}

/** Puts the level back as it was when the player entered it. */
export function restartLevel(run: Run): void {
  Object.assign(run, beginLevel(run, run.level, run.state.loadout, run.state.tallies));
  emit(run, 'level', run.player);
  sayLevelMessage(run);
}

/** Takes the player into the next level, with all that they carry but keys. */
export function nextLevel(run: Run): void {
  const { player, state } = run;
  const { leastHealth, leastAmmo } = run.mechanics.player;
  const loadout = {
    health: Math.max(player.health, leastHealth),
    ammo: Math.max(player.ammo, leastAmmo),
    weapons: player.weapons,
    weapon: player.wanted || player.weapon,
  };
  const tallies = [...state.tallies, state.tally];
  Object.assign(run, beginLevel(run, run.levels[state.stage + 1], loadout, tallies));
  emit(run, 'level', run.player);
  sayLevelMessage(run);
}

/** Puts a run in a state that a run of the same levels and setup was once in. */
export function restoreRun(run: Run, state: State, seen: Uint8Array): void {
  run.state = state;
  run.level = run.levels[state.stage];
  run.world = createWorld(run.level, state.world, run.mechanics.physics);
  run.player = state.world.bodies[0] as Player;
  run.seen = seen;
  run.seenCount = seen.reduce((sum, cell) => sum + cell, 0);
}

function sayLevelMessage(run: Run): void {
  if (run.level.message) say(run, run.level.message);
}

function loadoutOf(rules: Rules, { player }: Mechanics, given: Partial<Loadout> = {}): Loadout {
  const carried = Object.keys(rules.weapons).filter((name) => rules.weapons[name].carried);
  const { health = player.fullHealth, ammo = player.leastAmmo, weapons = carried } = given;
  const { weapon = weapons[weapons.length - 1] } = given;
  for (const [name, amount] of Object.entries({ health, ammo })) {
    if (typeof amount === 'number' && amount >= 0) continue;
    throw new RangeError(`A loadout's ${name} is a number, 0 or more, not ${amount}.`);
  }
  const unknown = weapons.find((name) => !Object.hasOwn(rules.weapons, name));
  if (unknown !== undefined) throw new RangeError(`The rules have no weapon "${unknown}".`);
  if (!weapons.includes(weapon)) {
    throw new RangeError('The player must start with a weapon, and hold one that they carry.');
  }
  return { health, ammo, weapons: [...weapons], weapon };
}

type Begun = Pick<Run, 'state' | 'level' | 'world' | 'player' | 'seen' | 'seenCount'>;

function beginLevel(setup: Setup, level: Level, loadout: Loadout, tallies: Tally[]): Begun {
  const world = createWorld<Actor>(level, undefined, setup.mechanics.physics);
  const player = addPlayer(world, setup.mechanics, loadout);
  addThings(world, setup, setup.heights[tallies.length]);
  const { bodies } = world.state;
  const count = (role: Actor['role']): Count => ({
    found: 0,
    total: bodies.filter((actor) => actor.role === role).length,
  });
  const walk =
    count('decoration').total === bodies.length - 1 &&
    countCells(level, (tile) => tile.exit || tile.damage) === 0;
  if (count('monster').total + count('barrel').total === 0) {
    player.wanted = '';
    player.lowered = setup.mechanics.player.switchTicks;
  }
  const secrets = { found: 0, total: countCells(level, (tile) => tile.push && !tile.solid) };
  const state: State = {
    stage: tallies.length,
    phase: 'playing',
    walk,
    loadout,
    tally: { kills: count('monster'), items: count('item'), secrets, ticks: 0 },
    tallies,
    random: createRandom(setup.seed + tallies.length),
    world: world.state,
    active: [],
    shots: [],
    effects: [],
    messages: [],
    messageAge: 0,
  };
  return { state, level, world, player, seen: new Uint8Array(level.cells.length), seenCount: 0 };
}

function countCells({ tiles, cells }: Level, wanted: (tile: Tile) => unknown): number {
  const matches = Uint8Array.from(tiles, (tile) => (wanted(tile) ? 1 : 0));
  let count = 0;
  if (matches.includes(1)) for (let at = 0; at < cells.length; at++) count += matches[cells[at]];
  return count;
}
