// The public names.

export * from './engine/index.ts';
export { type Game, type GameOptions, type LevelSource, mountGame } from './game/index.ts';
export {
  playReplay,
  type ReplayResult,
  RunFileError,
  readSave,
  writeReplay,
  writeSave,
} from './game/replay/index.ts';
export { playRobot } from './game/robot/index.ts';
export {
  BUILTIN_RULES,
  type Command,
  createCommand,
  createView,
  type Difficulty,
  type ItemKind,
  type MonsterKind,
  type Outcome,
  outcomeOf,
  type Rules,
  type Run,
  type RunOptions,
  startRun,
  step,
  texturesOfRun,
  updateView,
  type View,
  type WeaponKind,
} from './game/rules/index.ts';
export * from './importers/index.ts';
