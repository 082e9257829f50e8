// Secret push walls, by the rules in level/body.ts. A wall claims the next cell of its lane only if
// that is empty, and no body enters a claimed cell: so it never buries anything.

import { takesPushWall } from '../level/body.ts';
import { isClosed, tileAt } from '../level/cells.ts';
import type { Cell } from '../level/scene.ts';
import type { Tile } from '../level/tile.ts';
import { approach } from '../math/scalar.ts';
import { holdsBody } from './bodies.ts';
import { announce, cellIndex, type PushWallState, type World } from './world.ts';

/** Cells a tick. */
const SPEED = 1 / 48;

const NONE: readonly PushWallState[] = [];

/** The pushed walls that started in a cell or have entered it. */
export function wallsThrough(world: World, x: number, y: number): readonly PushWallState[] {
  const { pushWalls } = world.index;
  return (pushWalls.size > 0 && pushWalls.get(cellIndex(world.level, x, y))) || NONE;
}

/** Whether a cell holds a push wall that has not been pushed. */
export function isUnpushed(world: World, tile: Tile, x: number, y: number): boolean {
  return tile.push !== undefined && wallsThrough(world, x, y).length === 0;
}

/** Whether a push wall fills a cell, or part of it, or is sliding into it. */
export function isWalledOff(world: World, tile: Tile, x: number, y: number): boolean {
  const walls = wallsThrough(world, x, y);
  if (walls.length === 0) return tile.push !== undefined;
  for (let at = 0; at < walls.length; at++) {
    const wall = walls[at];
    if ((x - wall.x) * wall.dx + (y - wall.y) * wall.dy > wall.offset - 1) return true;
  }
  return false;
}

/** Whether a point is in a wall of any kind now, a push wall included, or off the map. */
export function isWallAt(world: World, x: number, y: number): boolean {
  const tile = tileAt(world.level, x, y);
  return !tile || isClosed(tile) || isWalledOff(world, tile, Math.floor(x), Math.floor(y));
}

/** Sets the wall in a cell sliding one way, and tells whether it had the room. */
export function pushWall(world: World, { x, y }: Cell, dx: number, dy: number): boolean {
  const wall = { x, y, dx, dy, offset: 0, lastOffset: 0, goal: 0, stopped: false };
  if (!canAdvance(world, wall)) return false;
  world.state.pushWalls.push(wall);
  claim(world, wall, 0);
  claim(world, wall, ++wall.goal);
  announce(world, 'push-wall', wall);
  return true;
}

/** Slides the pushed walls for a tick. */
export function stepPushWalls(world: World): void {
  const { pushWalls } = world.state;
  for (let at = 0; at < pushWalls.length; at++) {
    const wall = pushWalls[at];
    wall.lastOffset = wall.offset;
    if (wall.stopped) continue;
    wall.offset = approach(wall.offset, wall.goal, SPEED);
    if (wall.offset < wall.goal) continue;
    if (canAdvance(world, wall)) claim(world, wall, ++wall.goal);
    else wall.stopped = true;
  }
}

/** Lists a wall under the cell that lies so many cells along its lane. */
export function claim(world: World, wall: PushWallState, along: number): void {
  const x = wall.x + wall.dx * along;
  const y = wall.y + wall.dy * along;
  world.index.pushWalls.set(cellIndex(world.level, x, y), [...wallsThrough(world, x, y), wall]);
}

/** Forgets that a wall was pushed. */
export function forgetPushWall(world: World, wall: PushWallState): void {
  const { pushWalls } = world.state;
  pushWalls.splice(pushWalls.indexOf(wall), 1);
  for (let along = 0; along <= wall.goal; along++) {
    const x = wall.x + wall.dx * along;
    const y = wall.y + wall.dy * along;
    const others = wallsThrough(world, x, y).filter((other) => other !== wall);
    world.index.pushWalls.set(cellIndex(world.level, x, y), others);
  }
}

function canAdvance(world: World, wall: PushWallState): boolean {
  const origin = tileAt(world.level, wall.x, wall.y);
  const next = { x: wall.x + wall.dx * (wall.goal + 1), y: wall.y + wall.dy * (wall.goal + 1) };
  const tile = tileAt(world.level, next.x, next.y);
  if (!origin?.push || wall.goal >= origin.push.cells || !tile) return false;
  if (!takesPushWall(origin, tile) || isWalledOff(world, tile, next.x, next.y)) return false;
  return !holdsBody(world, next, (_, body) => body.height > 0);
}
