// Moving a body. It takes short strides, and after each is pushed out of what it overlaps, deepest
// first. So it slides along walls and rolls round corners, and the seam between two cells of one
// wall never catches it.

import type { BodySize } from '../level/body.ts';
import {
  type Circle,
  ceilingOver,
  deepen,
  groundUnder,
  type Overlap,
  overlapLevel,
  TOUCH,
} from '../level/geometry/collision.ts';
import { fallSpeedAfterTick, TICKS_PER_SECOND } from '../level/physics.ts';
import { hypot } from '../math/trigonometry.ts';
import { firstBody, MOST_RADIUS, markMoving, nextBody, relocateBody } from './bodies.ts';
import type { Body, World } from './world.ts';

/** A stride is not taken if the body still overlaps something after so many pushes. */
const MOST_PUSHES = 4;

/**
 * Moves a body by `dx`, `dy` as far as it can go. It slides along walls, shut doors, panes and
 * solid bodies, climbs steps, and is stopped by low ceilings. `fallBody` brings it down ledges.
 */
export function moveBody(world: World, body: Body, dx: number, dy: number): void {
  const length = hypot(dx, dy);
  if (!Number.isFinite(length)) throw new RangeError(`A body cannot move by ${dx},${dy}.`);
  markMoving(world, body);
  const size = walkingSize(world, body);
  const strides = Math.max(Math.ceil(length / (body.radius / 2)), 1);
  for (let stride = 0; stride < strides; stride++) {
    const to = { radius: body.radius, x: body.x + dx / strides, y: body.y + dy / strides };
    if (!pushClear(world, body, size, to) || (to.x === body.x && to.y === body.y)) return;
    relocateBody(world, body, to);
    const rise = groundUnder(world.geometry, body, body.z, size.climb) - body.z;
    if (rise <= 0) continue;
    body.z += rise;
    body.dip = Math.min(body.dip + rise, body.climb);
  }
}

/**
 * Lets gravity act on a body for a tick. If it lands, returns its speed in cells a second. One that
 * is rising, with a negative `fall`, stops where its top meets a ceiling.
 */
export function fallBody(world: World, body: Body): number {
  const { geometry, physics } = world;
  markMoving(world, body);
  body.dip = body.dip > 1e-3 ? body.dip * physics.dipKept : 0;
  const { z, fall } = body;
  const ground = groundUnder(geometry, body, z, 0);
  body.fall = fallSpeedAfterTick(physics, fall);
  body.z -= body.fall / TICKS_PER_SECOND;
  const highest = body.z > z ? Math.max(ceilingOver(geometry, body, z) - body.height, z) : z;
  if (body.z > highest) {
    body.z = highest;
    body.fall = 0;
  }
  if (body.z > ground) return 0;
  body.z = ground;
  body.fall = 0;
  return Math.max(fall, 0);
}

/** The size with which a body walks. While it falls it climbs nothing, or it would skip over pits. */
export function walkingSize({ physics }: World, body: Body): BodySize {
  return {
    radius: body.radius,
    height: Math.min(body.height, physics.duckedHeight),
    climb: body.fall > 0 ? 0 : body.climb,
  };
}

/** Pushes `to` out of all that the body would overlap there, and tells whether that worked. */
function pushClear(world: World, body: Body, size: BodySize, to: Circle): boolean {
  const { geometry, physics } = world;
  const neighbours = body.solid ? neighboursOf(world, body, to) : [];
  const stride = { size, from: body, to };
  for (let pushes = 0; pushes <= MOST_PUSHES; pushes++) {
    const overlap = { depth: TOUCH, outX: 0, outY: 0 };
    overlapLevel(geometry, physics, stride, overlap);
    for (const neighbour of neighbours) overlapNeighbour(to, neighbour, overlap);
    if (overlap.outX === 0 && overlap.outY === 0) return true;
    to.x += overlap.outX * overlap.depth;
    to.y += overlap.outY * overlap.depth;
  }
  return false;
}

/** For each solid body that a stride could run into, the circle that the middle must stay out of. */
function neighboursOf(world: World, body: Body, to: Circle): Circle[] {
  const reach = body.radius + Math.abs(to.x - body.x) + Math.abs(to.y - body.y);
  const search = reach + MOST_RADIUS;
  const circles: Circle[] = [];
  for (let y = Math.floor(to.y - search); y < to.y + search; y++) {
    for (let x = Math.floor(to.x - search); x < to.x + search; x++) {
      for (let other = firstBody(world, x, y); other; other = nextBody(world, other)) {
        const within = reach + other.radius;
        if (Math.abs(to.x - other.x) > within || Math.abs(to.y - other.y) > within) continue;
        if (!other.solid || other === body) continue;
        if (other.z >= body.z + body.height || body.z >= other.z + other.height) continue;
        // Bodies that overlap already, as when one has fallen on the other, may only come no nearer.
        const apart = hypot(body.x - other.x, body.y - other.y);
        const radius = Math.min(body.radius + other.radius, apart);
        circles.push({ radius, x: other.x, y: other.y });
      }
    }
  }
  return circles;
}

function overlapNeighbour(to: Circle, { x, y, radius }: Circle, overlap: Overlap): void {
  const dx = to.x - x;
  const dy = to.y - y;
  const distance = hypot(dx, dy);
  if (distance > 0) deepen(overlap, radius - distance, dx / distance, dy / distance);
}
