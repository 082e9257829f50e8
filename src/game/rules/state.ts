// What a run is made of. `State` is all that decides what happens next, as data that survives JSON.
//
// A run's hash is of its state's JSON. So a field that older runs lack is optional, and is absent
// until it is needed. It is never `undefined`, which a save would drop and so put in another order.

import type {
  Body,
  Cell,
  Level,
  Point,
  Random,
  Sprite,
  World,
  WorldEvent,
  WorldState,
} from '../../engine/index.ts';
import type { Recording } from './command.ts';
import type { Rules } from './kinds.ts';
import type { Difficulty, Mechanics } from './mechanics.ts';
import type { Pack } from './pack.ts';

/** A body in the game: the player, or a thing. */
export interface Actor extends Body {
  /** Which table its `type` is a key of, if any. */
  role: 'player' | 'monster' | 'item' | 'barrel' | 'decoration';
  type: string;
  /** Its index in the level's `things`, which says how it looks, or -1. */
  thing: number;
  angle: number;
  health: number;
  /** A state of a monster's behaviour, such as `idle`, `chase` or `attack`; or `dying` or `dead`. */
  mode: string;
  /** Ticks that it has been in this mode. */
  age: number;
  /** Ticks for which it still shows red. */
  redness: number;
  /** Cells that it has walked, which time its steps. */
  walked: number;
  /** Ticks since its last attack. */
  rested: number;
  /** The attack that a monster is making, and how steeply it aims. */
  attack: number;
  slope: number;
  /** Whether a monster had a clear shot when it last looked. */
  clearShot: boolean;
  /** Where a monster is walking to. */
  goalX: number;
  goalY: number;
  goalZ?: number;
  /** Ticks for which a monster still steps round something: to its right if above 0. */
  detour: number;
  /** The name that triggers know it by. */
  tag?: string;
  /** Cells from its feet up to its picture, where that is not its thing's `z`. */
  lift?: number;
  /** The index of the last of its row's `phases` that has begun. */
  phase?: number;
  /** Which way round it circles: 1 or -1. */
  side?: number;
  /** The ids of the monster that a friend fights, and of the one that summoned it. */
  foe?: number;
  summoner?: number;
}

/** Numbers by name. counts.ts reads and sets them. */
export type Counts = Record<string, number>;

/** What a player takes from one level to the next. */
export interface Loadout {
  health: number;
  ammo: number;
  /** Keys of the rules' `weapons`. */
  weapons: string[];
  /** The one in hand, or '' for a player who has none. */
  weapon: string;
  armour?: number;
  /** The ammo of each kind in the rules' `ammo`. The field `ammo` is the common kind. */
  stock?: Counts;
  /** The run's variables. Those named as kept items are the inventory. */
  variables?: Counts;
  keys?: string[];
}

/** The actor that commands move. */
export interface Player extends Actor, Loadout {
  keys: string[];
  /** Radians above the horizon. */
  pitch: number;
  lastAngle: number;
  lastPitch: number;
  /** From 0, standing, to 1, at full speed. It eases, and sets how far the weapon sways. */
  pace: number;
  /** The weapon that is to be in hand, or '' for none. */
  wanted: string;
  /** Ticks into putting the weapon away. */
  lowered: number;
  /** Ticks until it can attack again. */
  cooldown: number;
  /** Whether the last command had `use`. */
  using: boolean;
  /** Harm from the floor that has not been dealt yet. */
  burn: number;
  /** Cells that crouching has lowered the eye by, now and a tick ago. */
  stoop?: number;
  lastStoop?: number;
}

/** A projectile in flight. */
export interface Shot extends Point {
  type: string;
  /** The id of the actor that fired it. */
  owner: number;
  damage: number;
  angle: number;
  slope: number;
  age: number;
  last: Point;
  /** The id of the actor that it turns toward. */
  target?: number;
  /** How many more bodies it passes through, and the id of the last that it did. */
  pierce?: number;
  pierced?: number;
  /** Whether it does more harm to an idle monster. */
  silent?: boolean;
}

/** An effect that is playing. */
export interface Effect extends Point {
  type: string;
  age: number;
}

/** How many of something the player has had, of all that the level holds. */
export interface Count {
  found: number;
  total: number;
}

/** How a level went. */
export interface Tally {
  kills: Count;
  items: Count;
  secrets: Count;
  ticks: number;
  /** The index of its level, where that is not the number of levels played before it. */
  stage?: number;
}

/**
 * Where an action is. It begins with the index of a trigger, or with -1 minus that of a program's
 * call. Then come `THEN` or `ELSE` and an index in that list, and for each dialogue that has been
 * answered, the answer and an index in its list. A trigger's index alone is its turn to fire.
 */
export type Address = readonly number[];

/** How far a level's triggers have got. */
export interface Script {
  /** By index, the triggers that have fired. */
  fired: Record<number, true>;
  /** What is to run next, in order. */
  ready: Address[];
  /** What is to run at a later tick of the world, the soonest last. */
  waiting: { tick: number; address: Address }[];
  /** The page or dialogue that has stopped the game. */
  open?: Address;
  /** The tag of the cell that the player is in. */
  inside?: string;
  music?: string;
  /** The index of the level that `goTo` has chosen. */
  next?: number;
  /** By the index of a cell, the last `change` of it. */
  changed?: Record<number, Address>;
}

/** All that decides what a run does next. */
export interface State {
  /** The index of the level being played. */
  stage: number;
  phase: 'playing' | 'dead' | 'finished';
  /** Whether the level has no exit and nothing to fight, fetch or fear. */
  walk: boolean;
  /** What the player entered the level with. */
  loadout: Loadout;
  tally: Tally;
  /** Of the levels before this one. */
  tallies: Tally[];
  random: Random;
  /** Its first body is the player. */
  world: WorldState<Actor>;
  /** The ids of the monsters and barrels that are doing something. */
  active: number[];
  shots: Shot[];
  effects: Effect[];
  /** The message that is showing, then those that wait, and the ticks that it has shown for. */
  messages: string[];
  messageAge: number;
  script?: Script;
}

/**
 * Something that happened in the last tick, and where. `of` is the attack's sound for `fire` (the
 * player's) and `attack` (a monster's), the monster for `alert`, `wind-up`, `pain` and `death`, the
 * effect for `impact`, the item for `pickup` and the weapon for `select`. `hurt` is the player's
 * wound, placed where it came from, and `hit` one that the player dealt. `level` means that a level
 * has begun, or begun again. Triggers give `sound` and `music` with a name, `spawn` with a type,
 * `teleport`, `page` for a page or a dialogue, and `change` for each cell that has changed.
 */
export interface GameEvent extends Cell {
  type:
    | WorldEvent['type']
    | ('fire' | 'empty' | 'select' | 'pickup' | 'hurt' | 'died' | 'step' | 'land')
    | ('alert' | 'wind-up' | 'attack' | 'pain' | 'death' | 'impact')
    | ('locked' | 'secret' | 'exit' | 'level' | 'hit' | 'jump')
    | ('sound' | 'music' | 'spawn' | 'teleport' | 'page' | 'change');
  of: string;
}

/** What is only seen or heard of a level, or saves work. It decides nothing, and no save holds it. */
export interface Cues {
  /** The marks of shots, oldest first. */
  marks: Sprite[];
  /** The events of a program's actions, until the next step tells them. */
  events: GameEvent[];
  /** Where the player's last wound came from, if it came from anywhere. */
  woundFrom: Cell | undefined;
  /** The tick of the world in which the player last wounded a monster. */
  hitAt: number;
  /** Whether `state.active` may list an actor twice. */
  mayListTwice: boolean;
}

/** How a run is set up. With its levels and its commands, this decides all that happens. */
export interface Setup {
  difficulty: Difficulty;
  seed: number;
  /** The index of the level that the run begins with. */
  firstStage: number;
  rules: Rules;
  mechanics: Mechanics;
  /** What the player starts the first level with. */
  loadout: Loadout;
  /** By level, the heights of its solid decorations' textures, noted as it first begins. */
  heights: (Record<string, number> | null)[];
}

/** A game of one or more levels, from its first tick. */
export interface Run extends Readonly<Setup> {
  /** A run of levels alone has a pack with nothing else in it. */
  readonly pack: Pack;
  readonly levels: readonly Level[];
  readonly recording: Recording;
  readonly events: GameEvent[];
  /** The last messages of the whole run, oldest first. */
  readonly log: string[];
  /** These are replaced whenever a level begins. */
  state: State;
  /** One of `levels`, or a copy of it if actions can change its cells. */
  level: Level;
  world: World<Actor>;
  player: Player;
  cues: Cues;
  /** For each cell, 1 if the player has seen it. `seenCount` grows whenever it changes. */
  seen: Uint8Array;
  seenCount: number;
  /** True within a tick, from the player's taking an exit until a `goTo` or the end of the tick. */
  isAtExit?: boolean;
}

/** Tells of something that happened. */
export function emit(run: Run, type: GameEvent['type'], { x, y }: Cell, of = ''): void {
  run.events.push({ type, of, x, y });
}

/** Puts an actor in a mode, from its first tick. */
export function setMode(actor: Actor, mode: Actor['mode']): void {
  actor.mode = mode;
  actor.age = 0;
}

/** Tells of what the world has announced since it had announced `from` things in this tick. */
export function emitWorldEvents(run: Run, from = 0): void {
  const { events } = run.world;
  for (let at = from; at < events.length; at++) emit(run, events[at].type, events[at]);
}

/** Ends the level, unless the player is dead. */
export function finishLevel(run: Run): void {
  if (run.state.phase !== 'playing') return;
  run.state.phase = 'finished';
  emit(run, 'exit', run.player);
}

/** The height of the player's eye. */
export function eyeOfPlayer({ player, mechanics }: Run): number {
  return player.z + mechanics.player.eyeHeight - (player.stoop ?? 0);
}
