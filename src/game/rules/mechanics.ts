// The numbers and choices of the game that are in no table. A run is played by its own copy, which
// its saves and replays carry, so a change here leaves older runs as they were. A change of behaviour
// is a new field: give `runs/format/` the value that older files were played with.
//
// Lengths are in cells, speeds in cells a second, and angles in radians.

import { EYE_HEIGHT, PHYSICS, PLAYER_SIZE } from '../../engine/index.ts';

/** What each difficulty multiplies: the harm that monsters do, their pauses, and ammo found. */
export const DIFFICULTIES = {
  easy: { damage: 0.5, pause: 1.4, ammo: 1.5 },
  normal: { damage: 1, pause: 1, ammo: 1 },
  hard: { damage: 1.5, pause: 0.6, ammo: 1 },
} as const;

/** How hard a run is. */
export type Difficulty = keyof typeof DIFFICULTIES;

/** Radians above or below the horizon. The picture shears, so more would look wrong. */
export const MOST_PITCH = 0.55;

const PLAYER = {
  ...PLAYER_SIZE,
  eyeHeight: EYE_HEIGHT,
  speed: 3,
  /** The share of `speed` that a player has sideways. */
  strafeShare: 0.75,
  /** What running and crouching multiply the speed by. */
  runShare: 1.6,
  crouchShare: 0.5,
  /** At which the eye sinks into a crouch, and rises from it. */
  stoopSpeed: 1.4,
  mostPitch: MOST_PITCH,
  fullHealth: 100,
  fullArmour: 100,
  /** The share of a wound that armour takes in place of health, while it lasts. */
  armourShare: 0.5,
  /** Nobody enters a level with less than these, since a restart goes back to them. */
  leastHealth: 50,
  leastAmmo: 30,
  /** Between wounds from a floor that hurts. */
  burnTicks: 20,
  /** To put a weapon away, and again to bring the next one up. */
  switchTicks: 8,
  /** Whether a `goTo` in the tick in which the player takes an exit chooses the next level. */
  exitsFollowGoTo: true,
};

const ITEMS = {
  /** The size of an item, and of a decoration that is not solid. */
  radius: 0.15,
  height: 0.3,
  /** At 0, what a monster drops does not stop a push wall. */
  droppedHeight: 0,
  /** How near on the map an item is picked up. */
  range: 0.5,
  /** How far the floor under it may be above or below the player's. */
  rise: 1,
  mostAmmo: 999,
  /** Whether a player who has more than `mostAmmo` keeps it on picking something up. */
  keepsExtraAmmo: true,
};

const THINGS = {
  /** Wide enough that a row of solid decorations, one to a cell, is a fence. */
  decorationRadius: 0.3,
  /** A thing that is drawn larger or smaller is hit so too, but still fits a corridor. */
  leastRadius: 0.1,
  mostRadius: 0.45,
  leastHeight: 0.1,
  /** A thing is used if it is so near the line of sight, to one side and above or below. */
  useWidth: 0.35,
  useRise: 1,
};

const COMBAT = {
  /** Damage is multiplied by `leastDamage` and a random part of `damageRange` more. */
  leastDamage: 0.8,
  damageRange: 0.4,
  /** The height of a fan of pellets, as a share of its `spread`. */
  upwardSpread: 0.8,
  /** What a silent weapon's damage to an idle monster is multiplied by. */
  stealth: 3,
  /** Whether that also holds for a weapon that throws a projectile. */
  silentProjectiles: true,
  /** The share of a blast that the player takes. */
  playerBlast: 0.5,
  /** The shares of a target's height at which it is hit: its middle, or else its head. */
  middle: 0.6,
  head: 0.92,
  /** How far short of what it hits a shot's effect and blast are, clear of the wall. */
  standBack: 0.15,
  /** A projectile's radius. */
  girth: 0.08,
  /** After which a projectile that has hit nothing is gone. */
  shotTicks: 1200,
  /** From a barrel's last wound to its blast, so that a row of them goes off one after another. */
  fuseTicks: 9,
  /** For which a wound shows red. */
  redTicks: 12,
};

/** A shot that would miss is bent to a target that is within `cells` of it, and `radians` more. */
const AIM_ASSIST = { cells: 0.1, radians: 0.017, slope: 1.2, range: 28 };

const SENSES = {
  /** An idle monster sees so far ahead, and senses so far behind it. */
  ahead: 20,
  behind: 1,
  /** The player is behind it where the cosine of their bearing is below minus this. */
  behindCosine: 0.25,
  /** A monster in a chase gives up at this distance. */
  giveUp: 40,
  /** Steps from cell to cell that the noise of a shot carries. */
  earshot: 16,
  /** In which all the idle monsters near the player get one look each. */
  watchTicks: 12,
  /** A friend fights the monsters that are within this of the player. */
  defends: 9,
};

const MONSTERS = {
  climb: PLAYER_SIZE.climb,
  /** The highest ledge that a monster jumps from. On a higher one it keeps its post. */
  mostDrop: 0.65,
  /** Monsters get new goals, look for a shot, and turn as they walk, once in so many ticks. */
  guideTicks: 12,
  thinkTicks: 10,
  turnTicks: 4,
  /** One that wakes has rested for a random time, so that a roomful do not all fire at once. */
  leastRested: 20,
  restedRange: 50,
  /** The most that chance adds to the pause after an attack, as a share of it. */
  extraPause: 0.5,
  /** Before a strike, the aim is fixed, so that a player on the move may be missed. */
  commitTicks: 7,
  /** It aims this far below the player's eye. */
  aimDrop: 0.05,
  /** After a strike, before it moves on. */
  followThroughTicks: 14,
  /** It leaves this much room between itself and the player. */
  gap: 0.15,
  /** One that follows the player stops at this distance. */
  followGap: 1.3,
  /** The chance that one that wanders turns when it thinks. */
  wanderChance: 0.06,
  /** A flier starts at least so high, and sways so far up and down. */
  hoverHeight: 0.35,
  hoverSway: 0.08,
  climbSpeed: 1.2,
  /** How far ahead it looks for a cliff or lava, and for a door. */
  footingRange: 0.1,
  doorRange: 0.6,
  /** It is blocked when it covers less than this share of its stride. */
  blockedShare: 0.4,
  /** It then steps round, with these shares of its speed ahead and to one side. */
  detourTicks: 24,
  detourAhead: 0.28,
  detourAside: 0.96,
  /** From the killing wound to a body that lies still. */
  dyingTicks: 36,
  /** A body lies this clear of walls, so that none cuts its picture off. It widens so much a tick. */
  corpseRadius: 0.48,
  corpseGrowth: 0.011,
  /** Whether one that has been put in the list of the active twice still acts only once a tick. */
  actsOnce: true,
};

const MESSAGES = {
  /** A message shows for so many ticks a character, and for `leastTicks` at least. */
  perCharacter: 4,
  leastTicks: 60,
  /** It stays for so much longer if no other is waiting. */
  lingerTicks: 60,
};

/** All that decides a run, other than its levels, tables, seed, loadout and commands. */
export interface Mechanics {
  readonly difficulty: Readonly<Record<'damage' | 'pause' | 'ammo', number>>;
  readonly physics: typeof PHYSICS;
  readonly player: Readonly<typeof PLAYER>;
  readonly items: Readonly<typeof ITEMS>;
  readonly things: Readonly<typeof THINGS>;
  readonly combat: Readonly<typeof COMBAT>;
  readonly aimAssist: Readonly<typeof AIM_ASSIST>;
  readonly senses: Readonly<typeof SENSES>;
  readonly monsters: Readonly<typeof MONSTERS>;
  readonly messages: Readonly<typeof MESSAGES>;
}

/** The mechanics of a new run. */
export function createMechanics(difficulty: Difficulty = 'normal'): Mechanics {
  return {
    difficulty: DIFFICULTIES[difficulty],
    physics: PHYSICS,
    player: PLAYER,
    items: ITEMS,
    things: THINGS,
    combat: COMBAT,
    aimAssist: AIM_ASSIST,
    senses: SENSES,
    monsters: MONSTERS,
    messages: MESSAGES,
  };
}
