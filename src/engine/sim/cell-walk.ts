// The cells that a line crosses, in order. It steps along one axis at a time, so a line through a
// corner enters one of the cells that meet there and never slips between them.

import { panelAxis } from '../level/cells.ts';
import type { Pose } from '../level/level.ts';
import type { Cell } from '../level/scene.ts';
import type { Tile } from '../level/tile.ts';
import { cos, hypot, sin } from '../math/trigonometry.ts';
import { gapOf } from './doors.ts';
import type { World } from './world.ts';

/** A line from `fromX`, `fromY` along the unit vector `dx`, `dy`, and the cell that it has reached. */
export interface CellWalk {
  fromX: number;
  fromY: number;
  dx: number;
  dy: number;
  x: number;
  y: number;
  /** The distances at which the line enters and leaves the cell. */
  enter: number;
  leave: number;
  /** Whether it leaves by the cell's east or west side. */
  sideways: boolean;
}

/** A walk to be started. */
export function createWalk(): CellWalk {
  return { fromX: 0, fromY: 0, dx: 0, dy: 0, x: 0, y: 0, enter: 0, leave: 0, sideways: false };
}

/** Starts a walk from a point, the way that it faces. */
export function walkAhead(walk: CellWalk, from: Pose): void {
  walk.dx = cos(from.angle);
  walk.dy = sin(from.angle);
  startWalk(walk, from);
}

/** Starts a walk from one point toward another. */
export function walkToward(walk: CellWalk, from: Cell, to: Cell): void {
  const distance = hypot(to.x - from.x, to.y - from.y);
  walk.dx = (to.x - from.x) / distance;
  walk.dy = (to.y - from.y) / distance;
  startWalk(walk, from);
}

function startWalk(walk: CellWalk, { x, y }: Cell): void {
  walk.fromX = x;
  walk.fromY = y;
  walk.x = Math.floor(x);
  walk.y = Math.floor(y);
  walk.enter = 0;
  findWayOut(walk);
}

/** Goes on to the next cell. */
export function advanceWalk(walk: CellWalk): void {
  if (walk.sideways) walk.x += walk.dx > 0 ? 1 : -1;
  else walk.y += walk.dy > 0 ? 1 : -1;
  walk.enter = walk.leave;
  findWayOut(walk);
}

/** The distance at which the line meets the door or pane of its cell, or else infinity. */
export function distanceToPanel(world: World, walk: CellWalk, tile: Tile): number {
  const { x, y, fromX, fromY, dx, dy } = walk;
  const gap = gapOf(world, tile, x, y);
  if (gap === 1) return Infinity;
  const alongX = panelAxis(world.level, x, y) === 'x';
  const distance = alongX ? (y + 0.5 - fromY) / dy : (x + 0.5 - fromX) / dx;
  if (!(distance >= walk.enter && distance <= walk.leave)) return Infinity;
  const along = alongX ? fromX + dx * distance - x : fromY + dy * distance - y;
  return gap === 0 || along >= gap ? distance : Infinity;
}

function findWayOut(walk: CellWalk): void {
  const { dx, dy } = walk;
  const toX = dx === 0 ? Infinity : (walk.x + (dx > 0 ? 1 : 0) - walk.fromX) / dx;
  const toY = dy === 0 ? Infinity : (walk.y + (dy > 0 ? 1 : 0) - walk.fromY) / dy;
  walk.sideways = toX < toY;
  walk.leave = Math.min(toX, toY);
}
