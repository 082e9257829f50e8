export { BODY_HEIGHT, BODY_RADIUS, PLAYER_SIZE, STEP_HEIGHT } from './body.ts';
export {
  ceilingOfTile,
  cellAt,
  cellIndex,
  floorOfTile,
  indexOf,
  middleOf,
  panelAxis,
  SIDES,
  setTile,
  tileAt,
} from './cells.ts';
export { Effects, restOf, tagAt } from './check/effects.ts';
export type { CheckedGame, CheckedItem, CheckedThing } from './check/game.ts';
export { createMoment, type Moment, stepsTo, type Waiting } from './check/moment.ts';
export type { Option } from './check/options.ts';
export { PackSearch } from './check/pack.ts';
export { canFinish, canFinishAfter, follow, shorten } from './check/plan.ts';
export { checkLevels } from './check/problems.ts';
export { createKnownShapes, FINENESS, type KnownShapes, Puzzle } from './check/puzzle.ts';
export type { Problem } from './check/report.ts';
export { canEnd, nameOfShape, Script } from './check/script.ts';
export { type Goal, search } from './check/search.ts';
export type { Step, Task } from './check/tasks.ts';
export { type Diagnostic, LevelError, placeOf } from './diagnostics.ts';
export {
  canStep,
  ceilingOver,
  fitsAt,
  groundUnder,
  type Heights,
  rangesOver,
  steepUnder,
  touchesPanel,
} from './geometry/collision.ts';
export { laneOf } from './geometry/lanes.ts';
export type { LinkKind } from './geometry/leaps.ts';
export { Links, linksOf } from './geometry/links.ts';
export { meets, type Need, type Situation, startSituation } from './geometry/needs.ts';
export { type Places, type Position, WHOLE } from './geometry/places.ts';
export { cellFloorUnder, floorUnder, rangesAt } from './geometry/ranges.ts';
export type { CellShape } from './geometry/shape.ts';
export { heightNear, type Stand } from './geometry/stands.ts';
export { type Approach, approachesToTouch } from './geometry/within-reach.ts';
export { given } from './given.ts';
export type {
  Area,
  Blend,
  Fog,
  Level,
  Light,
  Move,
  PicturePlane,
  PlacedLight,
  Pose,
  Thing,
} from './level.ts';
export { createLevel, createLight, createThing, MOVES, PICTURE_PLANES } from './level.ts';
export { LIMITS } from './limits.ts';
export { LongTask } from './long-task.ts';
export { nextTask } from './next-task.ts';
export { PHYSICS, type Physics, TICKS_PER_SECOND } from './physics.ts';
export type { Corner, Prism, Shift, Slope } from './prism.ts';
export { type Camera, type Cell, EYE_HEIGHT, type Scene, type Sprite } from './scene.ts';
export { checkShapes, findShapeFault, type ShapeFault } from './shape-faults.ts';
export { didYouMean } from './spelling.ts';
export { colorTexture, createTexture, type Image, type Texture } from './texture.ts';
export type { Axis, Door, Face, KeyColor, Pane, Tile, TileFields } from './tile.ts';
export { createTile, KEY_COLORS, texturesOfTile } from './tile.ts';
export * from './triggers.ts';
