// Lifts, by the rules in level/body.ts.

import { HEIGHT_SLACK } from '../level/body.ts';
import { tileAt } from '../level/cells.ts';
import type { Cell } from '../level/scene.ts';
import type { Tile } from '../level/tile.ts';
import { approach, clamp } from '../math/scalar.ts';
import { holdsBody, markMoving } from './bodies.ts';
import { TICKS_PER_SECOND } from './clock.ts';
import { groundUnder, moveBody, roofOver, roomFor } from './movement.ts';
import { announce, type Body, cellIndex, type LiftState, SIDES, type World } from './world.ts';

/** Cells a second. A tall lift goes faster, to keep its ride near `LONGEST_RIDE`. */
const SPEED = 1.25;

/** Seconds. */
const LONGEST_RIDE = 4;

/** Cells that a lift rises in a tick at most, however tall it is. */
const MOST_RISE = 0.1;

/** Ticks that a lift waits for someone who has stepped on it. */
const BOARDING_TICKS = 24;

/** Calls the untagged lifts beside a body, and sets off the one that it has stepped on. */
export function rideLifts(world: World, body: Body): void {
  const x = Math.floor(body.x);
  const y = Math.floor(body.y);
  const under = callableLift(world, x, y);
  for (let side = 0; side < SIDES.length; side++) {
    const lift = callableLift(world, x + SIDES[side].x, y + SIDES[side].y);
    if (!lift || lift === under || body.fall > 0) continue;
    // A lift that is leaving with someone on its edge is not called back by them.
    if (lift.floor !== lift.goal && Math.abs(lift.floor - body.z) < HEIGHT_SLACK) continue;
    const tile = tileOf(world, lift);
    const to = otherEnd(tile, tile.floor);
    send(world, lift, clamp(body.z, Math.min(tile.floor, to), Math.max(tile.floor, to)));
  }
  if (!under) return;
  if (under.riddenAt < world.state.ticks - 1) under.boarding = 0;
  under.riddenAt = world.state.ticks;
  if (under.boarding >= BOARDING_TICKS || under.floor !== under.goal || body.fall > 0) return;
  drawAboard(world, under, body);
  if (under.boarding + 1 === BOARDING_TICKS) toggleLift(world, under);
  else under.boarding++;
}

/** Sends a lift to its other end. */
export function toggleLift(world: World, lift: LiftState): void {
  lift.boarding = BOARDING_TICKS;
  send(world, lift, otherEnd(tileOf(world, lift), lift.goal));
}

/** The lift that the cell under a point is part of. */
export function liftAt(world: World, x: number, y: number): LiftState | undefined {
  const { level, index } = world;
  const tile = tileAt(level, x, y);
  if (!tile?.lift || tile.solid) return undefined;
  return index.lifts.get(cellIndex(level, x, y)) ?? gatherLift(world, tile, x, y);
}

/** Moves the lifts for a tick, with all that stands on them. */
export function stepLifts(world: World): void {
  const { lifts } = world.state;
  for (let at = 0; at < lifts.length; at++) {
    const lift = lifts[at];
    lift.lastFloor = lift.floor;
    if (lift.floor === lift.goal) continue;
    const tile = tileOf(world, lift);
    const speed = Math.max(SPEED, Math.abs(otherEnd(tile, tile.floor) - tile.floor) / LONGEST_RIDE);
    lift.floor = approach(lift.floor, lift.goal, Math.min(speed / TICKS_PER_SECOND, MOST_RISE));
    if (lift.floor > lift.lastFloor && meetsBody(world, lift, isCrushed)) {
      lift.floor = lift.lastFloor;
      lift.goal = Math.min(lift.origin, lift.floor);
    } else meetsBody(world, lift, carry);
    if (lift.floor === lift.goal) announce(world, 'lift-stop', lift.cells[0]);
  }
}

/** Puts a lift back as the level has it. */
export function forgetLift(world: World, lift: LiftState): void {
  world.state.lifts.splice(world.state.lifts.indexOf(lift), 1);
  for (const { x, y } of lift.cells) world.index.lifts.delete(cellIndex(world.level, x, y));
}

/** Keeps a body on a floor that has moved under it. */
export function carry(world: World, body: Body): void {
  const ground = groundUnder(world, body, MOST_RISE);
  if (ground === body.z || (body.fall > 0 && ground < body.z)) return;
  markMoving(world, body);
  body.z = ground;
}

function isCrushed(world: World, body: Body): boolean {
  const ground = groundUnder(world, body, MOST_RISE);
  const room = roofOver(world, body) - ground;
  return body.solid && ground > body.z && room < roomFor(body);
}

function meetsBody(
  world: World,
  lift: LiftState,
  test: (world: World, body: Body) => unknown,
): boolean {
  for (const cell of lift.cells) if (holdsBody(world, cell, test)) return true;
  return false;
}

/** Eases a rider off the lift's edge, where they would be left on the ledge or meet the lintel. */
function drawAboard(world: World, lift: LiftState, body: Body): void {
  const stride = body.radius / (BOARDING_TICKS - 2);
  for (const side of SIDES) {
    const x = body.x + side.x * (body.radius - 1e-6);
    const y = body.y + side.y * (body.radius - 1e-6);
    if (liftAt(world, x, y) !== lift) moveBody(world, body, -side.x * stride, -side.y * stride);
  }
}

function callableLift(world: World, x: number, y: number): LiftState | undefined {
  return tileAt(world.level, x, y)?.tag === undefined ? liftAt(world, x, y) : undefined;
}

function send(world: World, lift: LiftState, goal: number): void {
  if (Math.abs(goal - lift.goal) < HEIGHT_SLACK) return;
  if (lift.floor === lift.goal) announce(world, 'lift-start', lift.cells[0]);
  lift.origin = lift.goal;
  lift.goal = goal;
}

function tileOf({ level }: World, { cells }: LiftState): Tile {
  return level.tiles[level.cells[cellIndex(level, cells[0].x, cells[0].y)]];
}

/** The end of a lift's travel that is further from a height. */
function otherEnd({ floor, lift }: Tile, height: number): number {
  const to = lift?.to ?? floor;
  return Math.abs(height - floor) > Math.abs(height - to) ? floor : to;
}

function gatherLift(world: World, tile: Tile, x: number, y: number): LiftState {
  const { level, index } = world;
  const { floor } = tile;
  const cells: Cell[] = [];
  const lift = {
    cells,
    floor,
    lastFloor: floor,
    goal: floor,
    origin: floor,
    boarding: 0,
    riddenAt: -1,
  };
  const join = (x: number, y: number): void => {
    const other = tileAt(level, x, y);
    if (!other || other.solid || index.lifts.has(cellIndex(level, x, y))) return;
    if (other.floor !== floor || other.lift?.to !== tile.lift?.to || other.tag !== tile.tag) return;
    index.lifts.set(cellIndex(level, x, y), lift);
    cells.push({ x, y });
  };
  join(Math.floor(x), Math.floor(y));
  for (const cell of cells) for (const side of SIDES) join(cell.x + side.x, cell.y + side.y);
  world.state.lifts.push(lift);
  return lift;
}
