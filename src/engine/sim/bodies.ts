// The bodies of a world, listed by cell. Each list falls by id, so that a world that was
// loaded meets its bodies in the same order as the one that was saved.

import { BODY_HEIGHT, BODY_RADIUS, STEP_HEIGHT } from '../level/body.ts';
import { tileAt } from '../level/cells.ts';
import type { Cell } from '../level/scene.ts';
import { clamp, lerp } from '../math/scalar.ts';
import { type Body, cellIndex, floorOf, type Point, type World } from './world.ts';

/** No body is wider than a cell, so a search need look no further than this beyond its area. */
export const MOST_RADIUS = 0.5;

/** A solid body of a player's size, but for `fields`. It enters a world by `addBody`. */
export function createBody(fields: Pick<Body, 'x' | 'y'> & Partial<Body>): Body {
  return {
    id: -1,
    x: fields.x,
    y: fields.y,
    z: fields.z ?? -Infinity,
    radius: fields.radius ?? BODY_RADIUS,
    height: fields.height ?? BODY_HEIGHT,
    climb: fields.climb ?? STEP_HEIGHT,
    solid: fields.solid ?? true,
    removed: false,
    fall: 0,
    dip: 0,
    movedAt: -1,
    lastX: 0,
    lastY: 0,
    lastZ: 0,
  };
}

/** Puts a body into a world, on the floor unless it is above it, and returns it. */
export function addBody<B extends Body, Added extends B>(world: World<B>, body: Added): Added {
  if (!(body.radius > 0 && body.radius <= MOST_RADIUS)) {
    throw new RangeError(
      `A body's radius is above 0 and up to ${MOST_RADIUS}, not ${body.radius}.`,
    );
  }
  body.z = Math.max(body.z, floorAt(world, body.x, body.y));
  body.id = world.state.bodies.push(body) - 1;
  link(world, body);
  return body;
}

/** Takes a body out of its world for good. The ids of the others stay as they are. */
export function removeBody(world: World, body: Body): void {
  if (!body.removed) unlink(world, body);
  body.removed = true;
}

/** Puts a body on the floor at a point, at once and whatever is in the way. */
export function placeBody(world: World, body: Body, x: number, y: number): void {
  body.z = floorAt(world, x, y);
  shiftBody(world, body, { x, y });
  body.fall = 0;
  body.dip = 0;
  body.movedAt = -1;
}

/** The height of the floor under a point now, with any lift where it is. Off the map it throws. */
export function floorAt(world: World, x: number, y: number): number {
  const { level } = world;
  const tile = tileAt(level, x, y);
  if (!tile) throw new RangeError(`${x},${y} is outside the ${level.width}×${level.height} map.`);
  return floorOf(world, tile, x, y);
}

/** Sets `point` to where a body's feet are drawn, a `share` of the way through the last tick. */
export function blendBody(world: World, body: Body, share: number, point: Partial<Point>): void {
  const part = body.movedAt === world.state.ticks ? share : 1;
  point.x = lerp(body.x, body.lastX, 1 - part);
  point.y = lerp(body.y, body.lastY, 1 - part);
  point.z = lerp(body.z - body.dip, body.lastZ, 1 - part);
}

/** The first of the bodies whose middle is in a cell. `nextBody` gives the others. */
export function firstBody<B extends Body>(world: World<B>, x: number, y: number): B | undefined {
  const { width, height } = world.level;
  if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
  const entry = world.index.firstBody[(y | 0) * width + (x | 0)];
  return entry === 0 ? undefined : world.state.bodies[entry - 1];
}

/** The body after this one in its cell. */
export function nextBody<B extends Body>(world: World<B>, body: Body): B | undefined {
  const entry = world.index.nextBody[body.id];
  return entry === 0 ? undefined : world.state.bodies[entry - 1];
}

/** The bodies whose middle is within `range` cells of a point on the map. */
export function bodiesNear<B extends Body>(world: World<B>, at: Cell, range: number): B[] {
  const { width, height } = world.level;
  const found: B[] = [];
  const left = Math.max(Math.floor(at.x - range), 0);
  for (let y = Math.max(Math.floor(at.y - range), 0); y <= at.y + range && y < height; y++) {
    for (let x = left; x <= at.x + range && x < width; x++) {
      for (let body = firstBody(world, x, y); body; body = nextBody(world, body)) {
        const dx = body.x - at.x;
        const dy = body.y - at.y;
        if (dx * dx + dy * dy <= range * range) found.push(body);
      }
    }
  }
  return found;
}

/** Whether any part of a body is over a cell. To touch its edge is not enough. */
export function overlapsCell(body: Body, x: number, y: number): boolean {
  const dx = body.x - clamp(body.x, x, x + 1);
  const dy = body.y - clamp(body.y, y, y + 1);
  return dx * dx + dy * dy < body.radius * body.radius - 1e-7;
}

/** Whether a cell holds any part of a body, or of one that passes `test`. */
export function holdsBody(
  world: World,
  cell: Cell,
  test?: (world: World, body: Body) => unknown,
): boolean {
  for (let y = cell.y - 1; y <= cell.y + 1; y++) {
    for (let x = cell.x - 1; x <= cell.x + 1; x++) {
      for (let body = firstBody(world, x, y); body; body = nextBody(world, body)) {
        if (overlapsCell(body, cell.x, cell.y) && (!test || test(world, body))) return true;
      }
    }
  }
  return false;
}

/** Notes where a body is drawn, before its first move in a tick. */
export function markMoving(world: World, body: Body): void {
  if (body.id < 0) throw new RangeError('This body is in no world yet: give it to addBody.');
  if (body.movedAt === world.state.ticks) return;
  body.movedAt = world.state.ticks;
  body.lastX = body.x;
  body.lastY = body.y;
  body.lastZ = body.z - body.dip;
}

/** Changes where a body is on the map, and the list that it is in. */
export function shiftBody(world: World, body: Body, { x, y }: Cell): void {
  const leaves = !body.removed && ((x | 0) !== (body.x | 0) || (y | 0) !== (body.y | 0));
  if (leaves) unlink(world, body);
  body.x = x;
  body.y = y;
  if (leaves) link(world, body);
}

/** Enters a body in the list of its cell. */
export function link(world: World, body: Body): void {
  const { firstBody: first, nextBody: next } = world.index;
  const cell = cellIndex(world.level, body.x | 0, body.y | 0);
  let before = 0;
  let after = first[cell];
  for (; after > body.id; after = next[after - 1]) before = after;
  next[body.id] = after;
  if (before === 0) first[cell] = body.id + 1;
  else next[before - 1] = body.id + 1;
}

function unlink(world: World, body: Body): void {
  const { firstBody: first, nextBody: next } = world.index;
  const cell = cellIndex(world.level, body.x | 0, body.y | 0);
  let before = 0;
  for (let entry = first[cell]; entry > body.id + 1; entry = next[entry - 1]) before = entry;
  if (before === 0) first[cell] = next[body.id];
  else next[before - 1] = next[body.id];
}
