// Reading version 1 of saves and replays, which carried no mechanics and no behaviours. These are the values
// that they were played with. They never change: a new field of the mechanics gets, here, the value
// that plays as the game did without it.

import type { Rules } from '../../rules/kinds.ts';
import type { Difficulty, Mechanics } from '../../rules/mechanics.ts';
import { PHYSICS_OF_VERSION_1 } from './version-1-physics.ts';

const DIFFICULTIES: Record<Difficulty, Mechanics['difficulty']> = {
  easy: { damage: 0.5, pause: 1.4, ammo: 1.5 },
  normal: { damage: 1, pause: 1, ammo: 1 },
  hard: { damage: 1.5, pause: 0.6, ammo: 1 },
};

/** A command ended with its `weapon`. */
export const COMMAND_BYTES_OF_VERSION_1 = 8;

/** What every monster did. */
const BEHAVIOURS: Rules['behaviours'] = {
  hunter: {
    states: {
      idle: {},
      chase: { do: 'chase', pose: 'walk' },
      attack: { do: 'attack', pose: 'attack' },
      pain: { pose: 'pain', ticks: 14 },
    },
  },
};

/** The fields that rows had. A program may have put others in them, which meant nothing. */
const FIELDS = {
  monsters: 'health speed radius height flinch attacks standOff drop',
  attacks: 'damage range pellets spread projectile shove flash sound windUp pause',
  weapons: 'damage range pellets spread projectile shove flash sound name texture ammo ticks',
  items: 'message health ammo key weapon texture scale',
  barrels: 'health radius height blast effect',
  projectiles: 'texture speed glow blast effect',
  effects: 'ticks texture scale glow',
};

type Table = Record<string, unknown>;

/** The tables of a file of version 1, as today's rows that play in the same way. */
export function rulesOfVersion1(
  stored: Record<Exclude<keyof typeof FIELDS, 'attacks'>, Table>,
): Record<keyof Rules, object> {
  const pick = (row: unknown, kind: keyof typeof FIELDS): Table =>
    Object.fromEntries(FIELDS[kind].split(' ').map((field) => [field, (row as Table)[field]]));
  const read = (table: keyof typeof stored, more = (_: Table): Table => ({})): Table =>
    Object.fromEntries(
      Object.entries(stored[table]).map(([name, row]) => [
        name,
        { ...pick(row, table), ...more(row as Table) },
      ]),
    );
  return {
    monsters: read('monsters', ({ attacks }) => ({
      attacks: (attacks as unknown[]).map((attack) => pick(attack, 'attacks')),
    })),
    weapons: read('weapons', ({ carried, silent }) => ({ carried: !!carried, silent: !!silent })),
    items: read('items'),
    barrels: read('barrels'),
    projectiles: read('projectiles'),
    effects: read('effects'),
    ammo: {},
    behaviours: BEHAVIOURS,
  };
}

/** The mechanics of a run in a file of version 1. */
export function mechanicsOfVersion1(difficulty: Difficulty): Mechanics {
  return {
    difficulty: DIFFICULTIES[difficulty],
    physics: PHYSICS_OF_VERSION_1,
    player: {
      radius: 0.25,
      height: 0.7,
      climb: 0.3,
      eyeHeight: 0.5,
      speed: 3,
      strafeShare: 0.75,
      runShare: 1.6,
      crouchShare: 0.5,
      stoopSpeed: 1.4,
      mostPitch: 0.55,
      fullHealth: 100,
      fullArmour: 100,
      armourShare: 0.5,
      leastHealth: 50,
      leastAmmo: 30,
      burnTicks: 20,
      switchTicks: 8,
      exitsFollowGoTo: false,
    },
    items: {
      radius: 0.15,
      height: 0.3,
      droppedHeight: 0.3,
      range: 0.5,
      rise: 1,
      mostAmmo: 999,
      keepsExtraAmmo: false,
    },
    things: {
      decorationRadius: 0.3,
      leastRadius: 0.1,
      mostRadius: 0.45,
      leastHeight: 0.1,
      useWidth: 0.35,
      useRise: 1,
    },
    combat: {
      leastDamage: 0.8,
      damageRange: 0.4,
      upwardSpread: 0.8,
      stealth: 3,
      silentProjectiles: false,
      playerBlast: 0.5,
      middle: 0.6,
      head: 0.92,
      standBack: 0.15,
      girth: 0.08,
      shotTicks: 1200,
      fuseTicks: 9,
      redTicks: 12,
    },
    aimAssist: { cells: 0.1, radians: 0.017, slope: 1.2, range: 28 },
    senses: {
      ahead: 20,
      behind: 1,
      behindCosine: 0.25,
      giveUp: 40,
      earshot: 16,
      watchTicks: 12,
      defends: 9,
    },
    monsters: {
      climb: 0.3,
      mostDrop: 0.65,
      guideTicks: 12,
      thinkTicks: 10,
      turnTicks: 4,
      leastRested: 20,
      restedRange: 50,
      extraPause: 0.5,
      commitTicks: 7,
      aimDrop: 0.05,
      followThroughTicks: 14,
      gap: 0.15,
      followGap: 1.3,
      wanderChance: 0.06,
      hoverHeight: 0.35,
      hoverSway: 0.08,
      climbSpeed: 1.2,
      footingRange: 0.1,
      doorRange: 0.6,
      blockedShare: 0.4,
      detourTicks: 24,
      detourAhead: 0.28,
      detourAside: 0.96,
      dyingTicks: 36,
      corpseRadius: 0.48,
      corpseGrowth: 0.011,
      actsOnce: false,
    },
    messages: { perCharacter: 0, leastTicks: 60, lingerTicks: 60 },
  };
}
