// Using doors, switches, lifts and push walls.

import { BODY_HEIGHT } from '../level/body.ts';
import { middleOf, tileAt } from '../level/cells.ts';
import { advanceWalk, walkAhead } from '../level/geometry/cell-walk.ts';
import { floorUnder, rangeAround, rangesAt } from '../level/geometry/ranges.ts';
import { distanceToPanel, distanceToPrism, type Trace } from '../level/geometry/rays.ts';
import type { Heights } from '../level/geometry/stride.ts';
import type { Pose } from '../level/level.ts';
import { type Cell, EYE_HEIGHT } from '../level/scene.ts';
import type { Tile } from '../level/tile.ts';
import { clamp } from '../math/scalar.ts';
import { floorAt } from './bodies.ts';
import { openDoor, openShareAt, toggleDoor } from './doors.ts';
import { liftAt, toggleLift } from './lifts.ts';
import { pushWall } from './push-walls.ts';
import { announce, cellsTagged, type LiftState, type World } from './world.ts';

/** A cell within reach that can be used, and the step from the cell before it into it. */
export interface Usable extends Cell {
  tile: Tile;
  dx: number;
  dy: number;
}

/**
 * What came of using a cell. A door is `locked` if it wants a key, and `remote` if it wants a
 * switch. A push wall is `stuck` if it has no room to slide.
 */
export type UseResult =
  'door' | 'locked' | 'remote' | 'switch' | 'lift' | 'push' | 'stuck' | 'none';

/** Someone who uses things. Without a `z`, they stand on the lowest storey. */
export interface User extends Pose {
  z?: number;
  height?: number;
}

/**
 * The cell that someone would use: the one that they face, or else the one that they are in. A game
 * that has uses of its own for some cells tells which by `alsoUsable`.
 */
export function findUsable(
  world: World,
  user: User,
  alsoUsable?: (tile: Tile, x: number, y: number) => boolean,
): Usable | undefined {
  const own = tileAt(world.level, user.x, user.y);
  if (!own) return undefined;
  const { geometry, physics } = world;
  const ground = floorAt(world, user.x, user.y, user.z);
  const feet = Math.max(user.z ?? ground, ground);
  const hand = feet + ((user.height ?? BODY_HEIGHT) * EYE_HEIGHT) / BODY_HEIGHT;
  const walk = walkAhead(user);
  const trace = { walk, z: hand, slope: 0, passesPanes: false };
  const { cellX: ownX, cellY: ownY } = walk;
  const range = rangeAround(geometry, user, feet);
  const canUse = (tile: Tile, x: number, y: number): boolean =>
    (isUsable(world, tile, x, y) || alsoUsable?.(tile, x, y) === true) &&
    isOnStorey(world, trace, feet, range);
  const usesOwn = canUse(own, ownX, ownY);
  let shape = geometry.shapeAt(ownX, ownY);
  while (Math.min(distanceToPanel(geometry, walk), distanceToPrism(shape, trace)) === Infinity) {
    const { cellX: lastX, cellY: lastY } = walk;
    advanceWalk(walk);
    const { cellX: x, cellY: y } = walk;
    shape = geometry.shapeAt(x, y);
    const { tile } = shape;
    if (!tile || walk.enter > physics.useRange) break;
    if (canUse(tile, x, y)) return { x, y, tile, dx: x - lastX, dy: y - lastY };
    if (geometry.isWall(shape, x, y) || isAcrossLedge(world, trace, ground)) break;
  }
  return usesOwn ? { x: ownX, y: ownY, tile: own, dx: 0, dy: 0 } : undefined;
}

/** Uses a cell, as someone who holds `keys`. Exits and messages are left to the game. */
export function useCell(world: World, cell: Usable, keys: readonly string[] = []): UseResult {
  if (!cell?.tile) {
    throw new TypeError('useCell takes what findUsable has found. Check that it found something.');
  }
  const { x, y, tile } = cell;
  if (tile.switch) {
    toggle(world.state.switches, { x, y }, (other) => other.x === x && other.y === y);
    announce(world, 'switch', cell);
    workTag(world, tile.switch.target);
  }
  const result = tile.solid ? 'none' : useMover(world, cell, keys);
  return tile.switch && result !== 'push' ? 'switch' : result;
}

/** Turns the doors, lifts and lights that have a tag the other way, as a switch does. */
export function workTag(world: World, tag: string): void {
  toggle(world.state.flipped, tag, (other) => other === tag);
  const lifts = new Set<LiftState>();
  for (const { x, y } of cellsTagged(world, tag)) {
    if (tileAt(world.level, x, y)?.door) toggleDoor(world, { x, y });
    const lift = liftAt(world, x, y);
    if (lift) lifts.add(lift);
  }
  for (const lift of lifts) toggleLift(world, lift);
}

/** Whether the cell that a hand has reached is used from its storey, which among prisms is `range`. */
function isOnStorey(world: World, trace: Trace, feet: number, range: Heights | undefined): boolean {
  const { geometry } = world;
  const { walk } = trace;
  const shape = geometry.shapeAt(walk.cellX, walk.cellY);
  const { tile } = shape;
  if (!tile || tile.solid || (!range && shape.solids.length === 0)) return true;
  const toPrism = distanceToPrism(shape, trace);
  if (tile.door) {
    const toDoor = distanceToPanel(geometry, walk);
    if (toPrism < toDoor && (toDoor < Infinity || walk.enter > 0)) return false;
  }
  if (tile.lift) return true;
  if (shape.ceiling.z <= feet || shape.floor.z >= (range?.ceiling ?? Infinity)) return false;
  // A switch in an open cell is on its floor, or on the prism that the hand meets.
  if (tile.door || tile.push || toPrism < Infinity) return true;
  const middle = middleOf({ x: walk.cellX, y: walk.cellY });
  return !rangesAt(geometry, middle).some(({ ceiling }) => ceiling <= feet);
}

/** Whether the floor of the cell that a hand has reached is far above or below the user's. */
function isAcrossLedge(world: World, { walk }: Trace, ground: number): boolean {
  const { geometry, physics } = world;
  const { cellX, cellY, enter } = walk;
  // A ramp is no ledge, so the floor counts where the hand enters the cell.
  const x = clamp(walk.x + walk.dx * enter, cellX + 1e-3, cellX + 0.999);
  const y = clamp(walk.y + walk.dy * enter, cellY + 1e-3, cellY + 0.999);
  return Math.abs((floorUnder(geometry, { x, y }, ground) ?? ground) - ground) > physics.useRise;
}

function isUsable(world: World, tile: Tile, x: number, y: number): boolean {
  if (tile.switch) return true;
  if (tile.solid) return tile.exit === true || tile.message !== undefined;
  if (tile.door && openShareAt(world, x, y) < 1) return true;
  return isUnpushed(world, x, y) || (tile.lift !== undefined && tile.tag === undefined);
}

function isUnpushed({ geometry }: World, x: number, y: number): boolean {
  return geometry.isUnpushed(geometry.shapeAt(x, y), x, y);
}

function useMover(world: World, cell: Usable, keys: readonly string[]): UseResult {
  const { x, y, tile, dx, dy } = cell;
  if (isUnpushed(world, x, y)) return pushWall(world, cell, dx, dy) ? 'push' : 'stuck';
  if (tile.door && openShareAt(world, x, y) < 1) {
    if (tile.door.remote) return 'remote';
    if (tile.door.key && !keys.includes(tile.door.key)) return 'locked';
    openDoor(world, x, y);
    return 'door';
  }
  const lift = tile.tag === undefined && liftAt(world, x, y);
  if (!lift) return 'none';
  // Only a rider sends it off: to someone beside it, it is coming already.
  if (lift.floor === lift.goal && lift.riddenAt >= world.state.ticks - 1) toggleLift(world, lift);
  return 'lift';
}

/** Takes an entry out of a list if it is there, and otherwise adds it. */
function toggle<T>(list: T[], entry: T, matches: (other: T) => boolean): void {
  const at = list.findIndex(matches);
  if (at < 0) list.push(entry);
  else list.splice(at, 1);
}
