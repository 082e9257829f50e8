export { type Command, commandAt, createCommand, type Recording } from './command.ts';
export { createRules } from './extend.ts';
export { hashOf } from './hash.ts';
export type {
  Attack,
  BarrelKind,
  Blast,
  EffectKind,
  Glow,
  ItemKind,
  MonsterAttack,
  MonsterKind,
  ProjectileKind,
  Rules,
  WeaponKind,
} from './kinds.ts';
export { texturesOfRun } from './looks.ts';
export { messageOf } from './messages.ts';
export { MOST_PITCH } from './player.ts';
export { type Outcome, outcomeOf, type RunOptions, startRun } from './run.ts';
export type { Actor, GameEvent, Loadout, Player, Run, State, Tally } from './state.ts';
export { step } from './step.ts';
export { BUILTIN_RULES, DIFFICULTIES, type Difficulty } from './tables.ts';
export { createView, updateView, type View, type WeaponView } from './view.ts';
