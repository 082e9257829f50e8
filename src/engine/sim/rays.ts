// Rays through a world, with heights. They meet doors, panes, lifts and push walls where those are
// drawn.

import { isClosed, tileAt } from '../level/cells.ts';
import type { Pose } from '../level/level.ts';
import type { Tile } from '../level/tile.ts';
import { hypot } from '../math/trigonometry.ts';
import { firstBody, nextBody } from './bodies.ts';
import { advanceWalk, createWalk, distanceToPanel, walkAhead, walkToward } from './cell-walk.ts';
import { isUnpushed, isWalledOff, wallsThrough } from './push-walls.ts';
import {
  type Body,
  cellIndex,
  floorOf,
  type Point,
  type PushWallState,
  type World,
} from './world.ts';

/** A line that starts at a point and runs along `angle`. */
export interface Ray extends Point {
  angle: number;
  /** Cells that it rises for each cell on the map. Left out, it is level. */
  slope?: number;
  /** Cells on the map after which it gives up. */
  range?: number;
  /** Makes bodies so much wider and taller to it, by half a cell at most. */
  girth?: number;
  /** The body that it passes through, such as the one that fires it. */
  ignore?: Body;
}

/** Where a ray ended. */
export interface Hit<B extends Body = Body> extends Point {
  kind: 'nothing' | 'wall' | 'floor' | 'ceiling' | 'sky' | 'door' | 'pane' | 'body';
  /** Cells on the map from the ray's start. */
  distance: number;
  /** The cell that stopped it. */
  cellX: number;
  cellY: number;
  body: B | undefined;
}

/** A hit for `castRay` to fill, again and again. */
export function createHit<B extends Body>(): Hit<B> {
  return { kind: 'nothing', x: 0, y: 0, z: 0, distance: 0, cellX: 0, cellY: 0, body: undefined };
}

/** The ray being traced. */
const walk = /* @__PURE__ */ createWalk();
const line = { z: 0, slope: 0, near: 0, far: 0 };
const glance = /* @__PURE__ */ createHit();

/** Finds the first surface or solid body that a ray meets. Give it a `hit` to allocate nothing. */
export function castRay<B extends Body>(world: World<B>, ray: Ray, hit = createHit<B>()): Hit<B> {
  line.z = ray.z;
  line.slope = ray.slope ?? 0;
  if (!Number.isFinite(ray.x + ray.y + ray.angle + line.z + line.slope)) {
    throw new RangeError("A ray's x, y, z, angle and slope are finite numbers.");
  }
  walkAhead(walk, ray);
  hit.distance = ray.range ?? Infinity;
  trace(world, hit, true, ray);
  hit.x = ray.x + walk.dx * hit.distance;
  hit.y = ray.y + walk.dy * hit.distance;
  hit.z = ray.z + line.slope * hit.distance;
  return hit;
}

/** Whether the line between two points is clear. Sight passes panes and bodies. */
export function canSee(world: World, from: Point, to: Point): boolean {
  return isClear(world, from, to, false);
}

/** Like `canSee`, but a pane is in the way, as it is of a shot or a blast. */
export function canStrike(world: World, from: Point, to: Point): boolean {
  return isClear(world, from, to, true);
}

function isClear(world: World, from: Point, to: Point, meetsPanes: boolean): boolean {
  const distance = hypot(to.x - from.x, to.y - from.y);
  if (!Number.isFinite(distance + from.z + to.z)) {
    throw new RangeError("The x, y and z of a line's two ends are finite numbers.");
  }
  if (distance === 0) return true;
  line.z = from.z;
  line.slope = (to.z - from.z) / distance;
  walkToward(walk, from, to);
  glance.distance = distance;
  trace(world, glance, meetsPanes);
  return glance.kind === 'nothing';
}

/**
 * Sets to 1 the entries of `seen`, one for each cell, that lie along a line of sight, up to the
 * wall or door that ends it. Returns how many were 0.
 */
export function revealCells(world: World, from: Pose, range: number, seen: Uint8Array): number {
  let revealed = 0;
  walkAhead(walk, from);
  for (; walk.enter <= range; advanceWalk(walk)) {
    const { x, y } = walk;
    const tile = tileAt(world.level, x, y);
    if (!tile) break;
    revealed += 1 - seen[cellIndex(world.level, x, y)];
    seen[cellIndex(world.level, x, y)] = 1;
    if (isClosed(tile) || isWalledOff(world, tile, x, y)) break;
    if (tile.door && distanceToPanel(world, walk, tile) < Infinity) break;
  }
  return revealed;
}

/** Follows the walk up to `hit.distance`. Only a `shot` meets bodies. */
function trace<B extends Body>(
  world: World<B>,
  hit: Hit<B>,
  meetsPanes: boolean,
  shot?: Ray,
): void {
  hit.kind = 'nothing';
  hit.body = undefined;
  for (let underSky = false; walk.enter < hit.distance; advanceWalk(walk)) {
    const tile = tileAt(world.level, walk.x, walk.y);
    if (!tile || tile.solid || isUnpushed(world, tile, walk.x, walk.y)) {
      stop(hit, 'wall', walk.enter);
      return;
    }
    meetHeights(world, hit, tile, underSky);
    underSky = tile.sky;
    if (tile.door || (meetsPanes && tile.pane)) {
      stop(hit, tile.door ? 'door' : 'pane', distanceToPanel(world, walk, tile));
    }
    const walls = wallsThrough(world, walk.x, walk.y);
    for (let at = 0; at < walls.length; at++) meetPushWall(hit, walls[at]);
    if (shot) meetBodies(world, hit, shot);
  }
}

function meetPushWall(hit: Hit, { x, y, dx, dy, offset }: PushWallState): void {
  line.near = walk.enter;
  line.far = walk.leave;
  clip(walk.fromX, walk.dx, x + dx * offset, x + dx * offset + 1);
  clip(walk.fromY, walk.dy, y + dy * offset, y + dy * offset + 1);
  if (line.near <= line.far) stop(hit, 'wall', line.near);
}

function meetHeights(world: World, hit: Hit, tile: Tile, underSky: boolean): void {
  const { z, slope } = line;
  const floor = floorOf(world, tile, walk.x, walk.y);
  const entering = z + slope * walk.enter;
  const leaving = z + slope * walk.leave;
  if (entering < floor || floor >= tile.ceiling) stop(hit, 'wall', walk.enter);
  else if (entering > tile.ceiling) stop(hit, underSky && tile.sky ? 'sky' : 'wall', walk.enter);
  else if (leaving < floor) stop(hit, 'floor', (floor - z) / slope);
  else if (leaving > tile.ceiling) {
    stop(hit, tile.sky ? 'sky' : 'ceiling', (tile.ceiling - z) / slope);
  }
}

function meetBodies<B extends Body>(world: World<B>, hit: Hit<B>, shot: Ray): void {
  const girth = shot.girth ?? 0;
  for (let y = walk.y - 1; y <= walk.y + 1; y++) {
    for (let x = walk.x - 1; x <= walk.x + 1; x++) {
      for (let body = firstBody(world, x, y); body; body = nextBody(world, body)) {
        if (!body.solid || body === shot.ignore) continue;
        const ahead = (body.x - walk.fromX) * walk.dx + (body.y - walk.fromY) * walk.dy;
        const aside = (body.y - walk.fromY) * walk.dx - (body.x - walk.fromX) * walk.dy;
        const radius = body.radius + girth;
        if (Math.abs(aside) > radius) continue;
        const half = Math.sqrt(radius * radius - aside * aside);
        line.near = Math.max(ahead - half, 0);
        line.far = ahead + half;
        clip(line.z, line.slope, body.z - girth, body.z + body.height + girth);
        // What the ray starts inside, it meets only if it is heading further in.
        if (line.near > line.far || (line.near === 0 && ahead < 0)) continue;
        if (stop(hit, 'body', line.near)) hit.body = body;
      }
    }
  }
}

/** Narrows `line.near` and `line.far` to where a coordinate is between `low` and `high`. */
function clip(start: number, rate: number, low: number, high: number): void {
  if (rate === 0) {
    if (start < low || start > high) line.far = -1;
    return;
  }
  line.near = Math.max(line.near, ((rate > 0 ? low : high) - start) / rate);
  line.far = Math.min(line.far, ((rate > 0 ? high : low) - start) / rate);
}

/** Ends the ray here, unless something nearer has. */
function stop(hit: Hit, kind: Hit['kind'], distance: number): boolean {
  if (distance >= hit.distance) return false;
  hit.kind = kind;
  hit.distance = distance;
  hit.cellX = walk.x;
  hit.cellY = walk.y;
  hit.body = undefined;
  return true;
}
