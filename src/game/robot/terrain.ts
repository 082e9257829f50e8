// The level as the robot reckons with it: where it could walk, after some changes that it might make.

import {
  type Cell,
  canStep,
  cellIndex,
  clamp,
  firstBody,
  hypot,
  isWallAt,
  type KeyColor,
  nextBody,
  panelAxis,
  type Tile,
  takesPushWall,
  tileAt,
} from '../../engine/index.ts';
import type { Actor, Run } from '../rules/state.ts';

/** What is different from the level's start, now or in a plan. */
export interface Situation {
  keys: readonly KeyColor[];
  flipped: readonly string[];
  /** The cells that planned pushes leave, and those that they fill. */
  cleared: readonly number[];
  filled: readonly number[];
}

/** What a step into a cell costs, where plain floor costs 1. */
export const COSTS = { lift: 3, barrel: 12, brushPast: 4, pillar: 1000, damage: 1 };

/** The situation as it is. */
export function situationOf({ player, state }: Run): Situation {
  return { keys: [...player.keys], flipped: [...state.world.flipped], cleared: [], filled: [] };
}

/** The index of the cell under a point. */
export function indexOf({ level }: Run, { x, y }: Cell): number {
  return cellIndex(level, x, y);
}

/** The middle of a cell. */
export function middleOf({ x, y }: Cell): Cell {
  return { x: x + 0.5, y: y + 0.5 };
}

/** The cost of walking from a cell to the next, or 0 if that cannot be done. */
export function stepCost(run: Run, situation: Situation, from: Cell, to: Cell): number {
  const here = tileAt(run.level, from.x, from.y) as Tile;
  const there = tileAt(run.level, to.x, to.y);
  if (!there || there.pane || isWall(run, situation, to)) return 0;
  if (there.door && !opens(there, situation)) return 0;
  const along = from.x === to.x ? 'y' : 'x';
  if (there.door && panelAxis(run.level, to.x, to.y) === along) return 0;
  if (here.door && !opens(here, situation) && !isOnSideOf(run, from, to)) return 0;
  const landing = floorNear(there, situation, floorNear(here, situation, there.floor));
  const leaving = { floor: floorNear(here, situation, landing), ceiling: here.ceiling };
  if (!canStep(leaving, { floor: landing, ceiling: there.ceiling })) return 0;
  const obstacle = obstacleIn(run, to);
  return (
    1 +
    (there.lift ? COSTS.lift : 0) +
    Math.ceil((there.damage ?? 0) * COSTS.damage) +
    (obstacle ? obstacleCost(obstacle, middleOf(to)) : 0)
  );
}

/** The barrel or solid decoration that stands in a cell. */
export function obstacleIn({ world }: Run, { x, y }: Cell): Actor | undefined {
  for (let actor = firstBody(world, x, y); actor; actor = nextBody(world, actor)) {
    if (actor.solid && (actor.role === 'barrel' || actor.role === 'decoration')) return actor;
  }
  return undefined;
}

/** Whether a cell is a wall of any kind. */
export function isWall(run: Run, situation: Situation, cell: Cell): boolean {
  const index = indexOf(run, cell);
  if (situation.filled.includes(index)) return true;
  return isWallAt(run.world, cell.x, cell.y) && !situation.cleared.includes(index);
}

/** Where the wall in a cell would come to rest if it were pushed one way, if it can move. */
export function restOf(run: Run, situation: Situation, cell: Cell, way: Cell): Cell | undefined {
  const origin = tileAt(run.level, cell.x, cell.y);
  if (!origin?.push || origin.solid || !isWall(run, situation, cell)) return undefined;
  let rest: Cell | undefined;
  for (let along = 1; along <= origin.push.cells; along++) {
    const next = { x: cell.x + way.x * along, y: cell.y + way.y * along };
    if (!takesPushWall(origin, tileAt(run.level, next.x, next.y))) break;
    if (isWall(run, situation, next) || holdsFixture(run, next)) break;
    rest = next;
  }
  return rest;
}

/** The floor of a tile. A lift that comes when it is called is as near to `wanted` as it goes. */
export function floorNear(
  { floor, lift, tag }: Tile,
  situation: Situation,
  wanted: number,
): number {
  if (!lift) return floor;
  if (tag !== undefined) return situation.flipped.includes(tag) ? lift.to : floor;
  return clamp(wanted, Math.min(floor, lift.to), Math.max(floor, lift.to));
}

function obstacleCost({ role, x, y }: Actor, middle: Cell): number {
  if (role === 'barrel') return COSTS.barrel;
  return hypot(x - middle.x, y - middle.y) < 0.3 ? COSTS.pillar : COSTS.brushPast;
}

/** Whether a cell holds something that will stay in a push wall's way. */
function holdsFixture({ world }: Run, { x, y }: Cell): boolean {
  for (let actor = firstBody(world, x, y); actor; actor = nextBody(world, actor)) {
    if (actor.role !== 'monster' && actor.role !== 'player') return true;
  }
  return false;
}

function opens({ door, tag }: Tile, { keys, flipped }: Situation): boolean {
  const held = Boolean(door?.open) !== (tag !== undefined && flipped.includes(tag));
  return held || (!door?.remote && (!door?.key || keys.includes(door.key)));
}

/** Whether the player, in the cell of a shut door, is on the side of it that leads to `to`. */
function isOnSideOf({ player }: Run, door: Cell, to: Cell): boolean {
  if (Math.floor(player.x) !== door.x || Math.floor(player.y) !== door.y) return false;
  const { x, y } = middleOf(door);
  return (player.x - x) * (to.x - door.x) + (player.y - y) * (to.y - door.y) > 0;
}
