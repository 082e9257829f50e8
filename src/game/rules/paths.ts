// Goals for monsters among prisms and slopes, in the air, and toward or away from any point.

import {
  bodiesNear,
  ceilingOver,
  clamp,
  groundUnder,
  type Point,
  tryMove,
} from '../../engine/index.ts';
import { CELL_COST, distanceBetween } from './path-links.ts';
import type { PathNode } from './path-nodes.ts';
import type { Traveller } from './path-rooms.ts';
import { PathSearch } from './path-search.ts';
import type { Actor, Run } from './state.ts';

/** Anything narrower could pass a thin wall between two points of the lattice. */
const LEAST_RADIUS = 0.2;

/** Radii are rounded up to so many parts of a cell, so that like monsters share a search. */
const RADIUS_PARTS = 20;

/** The most links ahead that a monster heads straight for. */
const LOOK_AHEAD = 3;

/** A monster that is within so many cells of a node of its way heads for the next. */
const ARRIVED = 0.05;

/** Cells of its way that a monster tries before it sets out. */
const FIRST_STRETCH = 0.4;

const SLACK = 1e-6;

/** Cells that a monster looks ahead for somewhere to flee to. */
const FLIGHT_CELLS = 6;

/** A flier keeps this far above its goal's feet, and above what it crosses, where it has room. */
const HOVER = 0.3;
const CLEARANCE = 0.05;

/** What the paths of noise are searched for. */
export const NOISE: Traveller = { way: 'sounds', radius: LEAST_RADIUS, height: 0.05 };

/**
 * Points monsters at the next stretch of their way to a goal, by their `goalX` and `goalY`, and a
 * flier's `goalZ`. One that has no way is pointed straight at the goal.
 */
export function guideToward(run: Run, monsters: readonly Actor[], goal: Point): void {
  const groups = new Map<string, Actor[]>();
  for (const monster of monsters) {
    const name = Object.values(travellerOf(run, monster)).join();
    const group = groups.get(name) ?? [];
    groups.set(name, group);
    group.push(monster);
  }
  for (const group of groups.values()) guideGroup(run, group, goal);
}

/** Points a monster at the next stretch of a way that leads far from a threat. */
export function guideAway(run: Run, monster: Actor, threat: Point): void {
  const search = new PathSearch(run, travellerOf(run, monster), monster, true);
  search.spread(FLIGHT_CELLS * CELL_COST);
  const refuge = bestOf(search.reached, (node) =>
    node.avoided ? Infinity : node.cost / CELL_COST / 2 - distanceBetween(node, threat),
  );
  if (!refuge) {
    headFor(monster, monster, monster.z);
    return;
  }
  const [first, ...rest] = search.wayFrom(refuge).nodes.reverse();
  follow(run, search, monster, [first, ...rest.slice(0, 3 * LOOK_AHEAD)], monster.z);
}

/** The monsters that a noise at a point reaches within so many cells. */
export function monstersInEarshot(run: Run, at: Point, cells: number): Actor[] {
  const idle = bodiesNear(run.world, at, cells).filter(
    ({ role, mode }) => role === 'monster' && mode === 'idle',
  );
  if (idle.length === 0) return idle;
  const search = new PathSearch(run, NOISE, at, true);
  search.spread(cells * CELL_COST);
  return idle.filter((monster) =>
    search.nodesNear(monster).some((node) => search.costBy(node, monster) <= cells * CELL_COST),
  );
}

function guideGroup(run: Run, monsters: readonly Actor[], goal: Point): void {
  const traveller = travellerOf(run, monsters[0]);
  // A walker makes for the ground under a goal that is in the air.
  const under = { x: goal.x, y: goal.y, radius: run.player.radius };
  const z = traveller.way === 'walks' ? groundUnder(run.world.geometry, under, goal.z, 0) : goal.z;
  const search = new PathSearch(run, traveller, { x: goal.x, y: goal.y, z }, false);
  for (const monster of monsters) {
    const first = firstNodeOf(run, search, monster);
    if (!first) {
      headFor(monster, goal, goal.z + HOVER);
      continue;
    }
    const { nodes, whole } = search.wayFrom(first, LOOK_AHEAD);
    const way = [first, ...nodes.slice(nodes.lastIndexOf(first) + 1)];
    if (follow(run, search, monster, way, goal.z + HOVER) && whole) {
      monster.goalX = goal.x;
      monster.goalY = goal.y;
    }
  }
}

/** The node with the shortest way, of the nearest that a monster can get to. */
function firstNodeOf(run: Run, search: PathSearch, monster: Actor): PathNode | undefined {
  const { geometry } = run.world;
  const costOf = (node: PathNode): number => search.costBy(node, monster);
  const canGetTo = (node: PathNode): boolean =>
    monster.flies
      ? ceilingOver(geometry, monster, monster.z) - node.floor >= search.height - SLACK &&
        groundUnder(geometry, monster, monster.z, 0) + search.height <= node.ceiling + SLACK
      : canSetOut(run, monster, node);
  for (let points = 1; points <= 2; points++) {
    const nodes = search.nodesWithin(monster, points);
    search.spreadTo(nodes);
    const reached = nodes.filter((node) => costOf(node) < Infinity);
    const first = reached.sort((one, other) => costOf(one) - costOf(other)).find(canGetTo);
    if (first) return first;
  }
  return undefined;
}

/**
 * Points a monster at the furthest node of a way that it can go straight to, and a flier as near to
 * the height `z` as the way allows. Returns whether that node is the last.
 */
function follow(
  run: Run,
  search: PathSearch,
  monster: Actor,
  way: readonly PathNode[],
  z: number,
): boolean {
  const { height } = search;
  let last = way.length - 1;
  if (monster.flies) {
    const closed = way.findIndex((node) => !isAtHeightOf(monster, height, node));
    if (closed >= 0) last = Math.max(closed - 1, 0);
  }
  const isStraight = (node: PathNode): boolean =>
    search.isStraight(monster, way[0], node) && canSetOut(run, monster, node);
  while (last > 0 && distanceBetween(monster, way[last - 1]) > ARRIVED && !isStraight(way[last])) {
    last--;
  }
  let lowest = -Infinity;
  let highest = Infinity;
  // A flier keeps to the heights that are open for as much of the way as has any in common.
  for (const { floor, ceiling } of way) {
    if (Math.max(lowest, floor) > Math.min(highest, ceiling - height) + SLACK) break;
    lowest = Math.max(lowest, floor);
    highest = Math.min(highest, ceiling - height);
  }
  const margin = Math.min(CLEARANCE, (highest - lowest) / 2);
  headFor(monster, way[last], clamp(z, lowest + margin, highest - margin));
  return last === way.length - 1;
}

/** The lattice misses what lies between its points, so the first stretch toward a node is tried. */
function canSetOut({ world }: Run, monster: Actor, node: PathNode): boolean {
  const distance = distanceBetween(monster, node);
  if (distance < SLACK) return isAtHeightOf(monster, 0, node);
  const share = Math.min(FIRST_STRETCH / distance, 1);
  const end = tryMove(world, monster, (node.x - monster.x) * share, (node.y - monster.y) * share);
  if (share < 1) return distance - distanceBetween(end, node) > FIRST_STRETCH / 2;
  return distanceBetween(end, node) < ARRIVED && end.z > node.floor - monster.climb / 2;
}

function isAtHeightOf({ z, climb }: Actor, height: number, { floor, ceiling }: PathNode): boolean {
  return z + climb >= floor && z + height <= ceiling + SLACK;
}

function headFor(
  monster: Actor & { goalZ?: number },
  { x, y }: Pick<Point, 'x' | 'y'>,
  z: number,
): void {
  monster.goalX = x;
  monster.goalY = y;
  if (monster.flies) monster.goalZ = z;
}

/** What a monster's paths are searched for. */
export function travellerOf(
  { world }: Run,
  { flies, radius, height }: Pick<Actor, 'flies' | 'radius' | 'height'>,
): Traveller {
  const { duckedHeight } = world.physics;
  return {
    way: flies ? 'flies' : 'walks',
    radius: Math.max(Math.ceil(radius * RADIUS_PARTS - 1e-9) / RADIUS_PARTS, LEAST_RADIUS),
    height: Math.min(height, duckedHeight),
  };
}

/** The node that has the lowest score, of those whose score is finite. */
function bestOf(
  nodes: readonly PathNode[],
  scoreOf: (node: PathNode) => number,
): PathNode | undefined {
  let best: PathNode | undefined;
  let least = Infinity;
  for (const node of nodes) {
    const score = scoreOf(node);
    if (score >= least) continue;
    best = node;
    least = score;
  }
  return best;
}
