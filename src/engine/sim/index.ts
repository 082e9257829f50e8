export {
  addBody,
  blendBody,
  bodiesNear,
  createBody,
  firstBody,
  floorAt,
  nextBody,
  placeBody,
  removeBody,
} from './bodies.ts';
export { advanceClock, createClock, TICKS_PER_SECOND } from './clock.ts';
export { openDoor, openingAt } from './doors.ts';
export { rideLifts } from './lifts.ts';
export { fallBody, moveBody } from './movement.ts';
export { isWallAt } from './push-walls.ts';
export { canSee, canStrike, castRay, createHit, type Hit, type Ray, revealCells } from './rays.ts';
export { showWorld } from './scene.ts';
export { changeCell, createWorld, stepWorld } from './step.ts';
export { findUsable, useCell, workTag } from './use.ts';
export {
  type Body,
  cellIndex,
  type Point,
  SIDES,
  type World,
  type WorldEvent,
  type WorldState,
} from './world.ts';
