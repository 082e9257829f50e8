// The public names. Each is listed in docs/api.md, and has its doc comment where it is declared.

export { BUILTIN_TEXTURES, type BuiltinTexture, builtinTexture } from './art/catalogue.ts';
export { createInput, type Input, type InputOptions } from './engine/browser/input.ts';
export { createLiveTexture, type LiveSource } from './engine/browser/live-texture.ts';
export { createScreen } from './engine/browser/screen.ts';
export {
  createSpeakers,
  decodeSound,
  placeSound,
  type Sound,
  type Speakers,
} from './engine/browser/speakers.ts';
export { createRenderer } from './engine/create-renderer.ts';
export { createTexture } from './engine/create-texture.ts';
export { setTile, tileAt } from './engine/level/cells.ts';
export type { Problem } from './engine/level/check/report.ts';
export { type Diagnostic, LevelError } from './engine/level/diagnostics.ts';
export type { Area, Level, Light, PlacedLight, Pose, Thing } from './engine/level/level.ts';
export { createLevel, createLight, createThing } from './engine/level/level.ts';
export { LIMITS } from './engine/level/limits.ts';
export { TICKS_PER_SECOND } from './engine/level/physics.ts';
export type { Prism } from './engine/level/prism.ts';
export { type Camera, EYE_HEIGHT, type Scene, type Sprite } from './engine/level/scene.ts';
export type { Image, Texture } from './engine/level/texture.ts';
export { createTile, type Tile, type TileFields } from './engine/level/tile.ts';
export type { Action, Trigger } from './engine/level/triggers.ts';
export { pickSprite, type SpriteHit } from './engine/picking.ts';
export { type FrameSize, type Projection, project, rayThrough } from './engine/projection.ts';
export type {
  LevelOptions,
  Renderer,
  RendererInfo,
  RendererOptions,
  Screen,
} from './engine/render/renderer.ts';
export {
  addBody,
  blendBody,
  bodiesNear,
  createBody,
  floorAt,
  placeBody,
  removeBody,
} from './engine/sim/bodies.ts';
export { advanceClock, type Clock, createClock } from './engine/sim/clock.ts';
export { openDoor } from './engine/sim/doors.ts';
export { rideLifts } from './engine/sim/lifts.ts';
export { crouchBody, fallBody, flyBody, jumpBody, moveBody } from './engine/sim/movement.ts';
export { canSee, castRay, type Hit, type Ray } from './engine/sim/rays.ts';
export { freeBody } from './engine/sim/room.ts';
export { showWorld } from './engine/sim/scene.ts';
export { changeCell, createWorld, stepWorld } from './engine/sim/step.ts';
export { findUsable, useCell, workTag } from './engine/sim/use.ts';
export type { Body, Point, World } from './engine/sim/world.ts';
export { decodeImage } from './formats/images/index.ts';
export { writeLevel } from './formats/json/write.ts';
export { levelLink } from './formats/link/link.ts';
export {
  findLevelFiles,
  type LoadOptions,
  loadLevel,
  loadLevels,
  loadPack,
  parseLevel,
} from './formats/load.ts';
export { findProblems } from './formats/pack/problems.ts';
export { addressSource } from './formats/shared/files/address.ts';
export type { FileSource, Files } from './formats/shared/files/source.ts';
export { completeTextures } from './formats/shared/textures/textures.ts';
export { writeZip } from './formats/zip/index.ts';
export { mountGame } from './game/app/mount.ts';
export type { Game, GameOptions } from './game/app/options.ts';
export { exportPage, exportSite } from './game/export/page.ts';
export { runActions, spawn } from './game/rules/calls.ts';
export { type Command, createCommand } from './game/rules/command.ts';
export { ammoOf, variableOf } from './game/rules/counts.ts';
export type { Behaviour, ItemKind, MonsterKind, Rules, WeaponKind } from './game/rules/kinds.ts';
export { createPack, type Pack, type RuleRows } from './game/rules/pack.ts';
export { arrivalOf, outcomeOf, startRun } from './game/rules/run.ts';
export { readingOf } from './game/rules/script.ts';
export type { RunOptions } from './game/rules/setup.ts';
export { loopsOf, musicOf, soundsOf } from './game/rules/sounds.ts';
export type { GameEvent, Run } from './game/rules/state.ts';
export { bossOf, inventoryOf } from './game/rules/status.ts';
export { step } from './game/rules/step.ts';
export { BUILTIN_RULES } from './game/rules/tables.ts';
export { texturesOfRun } from './game/rules/textures.ts';
export { createView, updateView, type View } from './game/rules/view.ts';
export { RunFileError } from './game/runs/kinds.ts';
export { playReplay, writeReplay } from './game/runs/replay.ts';
export { readSave, writeSave } from './game/runs/save.ts';
