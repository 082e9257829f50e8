// Where lines meet the level. They meet doors, panes, lifts and push walls where those are drawn.

import { hypot } from '../../math/trigonometry.ts';
import type { Cell } from '../scene.ts';
import { advanceWalk, type CellWalk, walkToward } from './cell-walk.ts';
import type { Geometry, PushedWall } from './geometry.ts';
import { type CellShape, distanceToSegment, type Segment } from './shape.ts';

/** What a ray can end on. */
export type Surface = 'wall' | 'floor' | 'ceiling' | 'sky' | 'door' | 'pane';

/** The nearest thing that a ray has met so far. Before any, `distance` is the ray's range. */
export interface Nearest<Kind = Surface> {
  kind: Kind | 'nothing';
  distance: number;
  cellX: number;
  cellY: number;
}

/** A line with heights: it starts at `z`, and rises by `slope` for each cell on the map. */
export interface Trace {
  readonly walk: CellWalk;
  readonly z: number;
  readonly slope: number;
  /** Whether it goes through panes, as sight does. */
  readonly passesPanes: boolean;
  /** Called in each open cell, to meet what else is there. */
  visit?(): void;
}

/** The distances along a line between which it is inside something. It is empty if `near > far`. */
export interface Interval {
  near: number;
  far: number;
}

/** Follows a line up to `nearest.distance`, and sets `nearest` to the first surface that it meets. */
export function traceRay(geometry: Geometry, trace: Trace, nearest: Nearest<string>): void {
  const { walk } = trace;
  for (let underSky = false; walk.enter < nearest.distance; advanceWalk(walk)) {
    const { cellX, cellY } = walk;
    const shape = geometry.shapeAt(cellX, cellY);
    if (shape.openings.length === 0 || geometry.isUnpushed(shape, cellX, cellY)) {
      keepIfNearer(nearest, 'wall', walk.enter, walk);
      return;
    }
    underSky = meetOpenings(geometry, shape, trace, underSky, nearest);
    for (const segment of shape.segments) {
      if (segment.kind === 'pane' && trace.passesPanes) continue;
      keepIfNearer(nearest, segment.kind, distanceInCell(geometry, shape, segment, walk), walk);
    }
    for (const wall of geometry.pushedWallsIn(cellX, cellY)) meetPushedWall(walk, wall, nearest);
    trace.visit?.();
  }
}

/** The distance at which a walk meets a door in its cell, or any segment there, or else infinity. */
export function distanceToPanel(geometry: Geometry, walk: CellWalk, only?: 'door'): number {
  const shape = geometry.shapeAt(walk.cellX, walk.cellY);
  let nearest = Infinity;
  for (const segment of shape.segments) {
    if (only && segment.kind !== only) continue;
    nearest = Math.min(nearest, distanceInCell(geometry, shape, segment, walk));
  }
  return nearest;
}

/** Whether a hand can reach from one point on the map to another, at some height. */
export function isOpenBetween(geometry: Geometry, from: Cell, to: Cell): boolean {
  const distance = hypot(to.x - from.x, to.y - from.y);
  if (distance === 0) return true;
  let floor = -Infinity;
  let ceiling = Infinity;
  // What lies exactly on a cell's edge or on a door's line is reached from both sides.
  const end = distance - 1e-9;
  for (const walk = walkToward(from, to); walk.enter < end; advanceWalk(walk)) {
    const { cellX, cellY } = walk;
    const shape = geometry.shapeAt(cellX, cellY);
    if (geometry.isWall(shape, cellX, cellY) || distanceToPanel(geometry, walk) < end) return false;
    const { openings } = shape;
    floor = Math.max(floor, geometry.floorOf(openings[0], cellX, cellY));
    ceiling = Math.min(ceiling, openings[openings.length - 1].ceiling);
    if (floor >= ceiling) return false;
  }
  return true;
}

/** Narrows an interval to where a coordinate, which changes at `rate`, is from `low` to `high`. */
export function clip(part: Interval, start: number, rate: number, low: number, high: number): void {
  if (rate === 0) {
    if (start < low || start > high) part.far = -1;
    return;
  }
  part.near = Math.max(part.near, ((rate > 0 ? low : high) - start) / rate);
  part.far = Math.min(part.far, ((rate > 0 ? high : low) - start) / rate);
}

/** Ends a ray in its walk's cell, unless something nearer has ended it. Returns whether it did. */
export function keepIfNearer<Kind>(
  nearest: Nearest<Kind>,
  kind: Kind,
  distance: number,
  walk: CellWalk,
): boolean {
  if (distance >= nearest.distance) return false;
  nearest.kind = kind;
  nearest.distance = distance;
  nearest.cellX = walk.cellX;
  nearest.cellY = walk.cellY;
  return true;
}

function distanceInCell(
  geometry: Geometry,
  shape: CellShape,
  segment: Segment,
  walk: CellWalk,
): number {
  const { cellX, cellY } = walk;
  const open = geometry.openShare(shape, segment, cellX, cellY);
  const distance = distanceToSegment(walk, segment, cellX, cellY, open);
  return distance >= walk.enter && distance <= walk.leave ? distance : Infinity;
}

/** Meets the step, lintel, floor or ceiling of a cell. Returns whether the line is under the sky. */
function meetOpenings(
  geometry: Geometry,
  { openings }: CellShape,
  { walk, z, slope }: Trace,
  underSky: boolean,
  nearest: Nearest<string>,
): boolean {
  const entering = z + slope * walk.enter;
  const leaving = z + slope * walk.leave;
  let index = 0;
  while (index + 1 < openings.length && entering > openings[index].ceiling) index++;
  const { ceiling, sky } = openings[index];
  const floor = geometry.floorOf(openings[index], walk.cellX, walk.cellY);
  const meet = (kind: Surface, distance: number): boolean =>
    keepIfNearer(nearest, kind, distance, walk);
  if (entering < floor || floor >= ceiling) meet('wall', walk.enter);
  else if (entering > ceiling) meet(underSky && sky ? 'sky' : 'wall', walk.enter);
  else if (leaving < floor) meet('floor', (floor - z) / slope);
  else if (leaving > ceiling) meet(sky ? 'sky' : 'ceiling', (ceiling - z) / slope);
  return sky;
}

function meetPushedWall(walk: CellWalk, wall: PushedWall, nearest: Nearest<string>): void {
  const west = wall.x + wall.dx * wall.offset;
  const north = wall.y + wall.dy * wall.offset;
  const inside = { near: walk.enter, far: walk.leave };
  clip(inside, walk.x, walk.dx, west, west + 1);
  clip(inside, walk.y, walk.dy, north, north + 1);
  if (inside.near <= inside.far) keepIfNearer(nearest, 'wall', inside.near, walk);
}
