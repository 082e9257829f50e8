// Secret push walls. A wall claims the next cell of its lane only when that is empty, and no body
// enters a claimed cell: so it never buries anything.

import { cellIndex } from '../level/cells.ts';
import { laneOf } from '../level/geometry/lanes.ts';
import type { Cell } from '../level/scene.ts';
import { approach } from '../math/scalar.ts';
import { bodiesOver, placeBody } from './bodies.ts';
import { announce, type Body, type PushWallState, type World } from './world.ts';

/** Whether a point is in a wall of any kind now, a push wall included, or off the map. */
export function isWallAt({ geometry }: World, x: number, y: number): boolean {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  return geometry.isWall(geometry.shapeAt(column, row), column, row);
}

/** Sets the wall in a cell sliding one way, and tells whether it had the room. */
export function pushWall(world: World, { x, y }: Cell, dx: number, dy: number): boolean {
  const wall = { x, y, dx, dy, offset: 0, lastOffset: 0, goal: 0, stopped: false };
  if (whatIsAhead(world, wall) !== 'room') return false;
  world.state.pushWalls.push(wall);
  claim(world, wall, 0);
  claim(world, wall, ++wall.goal);
  announce(world, 'push-wall', wall);
  return true;
}

/** Slides the pushed walls for a tick. */
export function stepPushWalls(world: World): void {
  const { pushWallSpeed, pushWallsWait } = world.physics;
  for (const wall of world.state.pushWalls) {
    wall.lastOffset = wall.offset;
    if (wall.stopped) continue;
    wall.offset = approach(wall.offset, wall.goal, pushWallSpeed);
    if (wall.offset < wall.goal) continue;
    const ahead = whatIsAhead(world, wall);
    if (ahead === 'room') claim(world, wall, ++wall.goal);
    else if (!pushWallsWait) wall.stopped = true;
    else if (ahead === 'obstacle') stop(world, wall);
  }
}

/** The cell that a wall is waiting to slide into, if it is waiting. */
export function awaitedCell(wall: PushWallState): Cell | undefined {
  return wall.stopped || wall.offset < wall.goal ? undefined : cellAlong(wall, wall.goal + 1);
}

/** Lists a wall under the cell that lies so many cells along its lane. */
export function claim(world: World, wall: PushWallState, along: number): void {
  const { x, y } = cellAlong(wall, along);
  const { pushWalls } = world.index;
  const key = cellIndex(world.level, x, y);
  pushWalls.set(key, [...(pushWalls.get(key) ?? []), wall]);
}

/** Forgets that a wall was pushed. */
export function forgetPushWall(world: World, wall: PushWallState): void {
  const { state, index, level } = world;
  state.pushWalls.splice(state.pushWalls.indexOf(wall), 1);
  for (let along = 0; along <= wall.goal; along++) {
    const { x, y } = cellAlong(wall, along);
    const key = cellIndex(level, x, y);
    index.pushWalls.set(key, index.pushWalls.get(key)?.filter((other) => other !== wall) ?? []);
  }
}

function cellAlong({ x, y, dx, dy }: PushWallState, along: number): Cell {
  return { x: x + dx * along, y: y + dy * along };
}

function whatIsAhead(world: World, wall: PushWallState): 'room' | 'walker' | 'obstacle' {
  const next = laneOf(world.level, wall, { x: wall.dx, y: wall.dy }).at(wall.goal);
  if (!next || isWallAt(world, next.x, next.y)) return 'obstacle';
  const bodies = bodiesOver(world, next).filter((body) => !liesFlat(body));
  if (bodies.length === 0) return 'room';
  return bodies.every(({ solid, climb }) => solid && climb > 0) ? 'walker' : 'obstacle';
}

/** What lies flat under a wall's last cell is left in the cell behind it. */
function stop(world: World, wall: PushWallState): void {
  wall.stopped = true;
  const last = cellAlong(wall, wall.goal);
  for (const body of bodiesOver(world, last)) {
    if (Math.floor(body.x) !== last.x || Math.floor(body.y) !== last.y) continue;
    placeBody(world, body, body.x - wall.dx, body.y - wall.dy);
  }
}

function liesFlat({ height }: Body): boolean {
  return height === 0;
}
