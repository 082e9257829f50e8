// The level as the robot plans with it: the engine's graph of places, and what each step costs.

import {
  bodiesOver,
  type Cell,
  cellAt,
  firstBody,
  hypot,
  indexOf,
  Links,
  laneOf,
  middleOf,
  nextBody,
  Places,
  type Situation,
  startSituation,
} from '../../engine/index.ts';
import type { Actor, Run } from '../rules/state.ts';

/** What a step into a cell costs, where plain floor costs 1. */
export const COSTS = { lift: 3, barrel: 12, brushPast: 4, pillar: 1000, pane: 1000, damage: 1 };

const graphs = new WeakMap<Run['world'], { places: Places; links: Links }>();

/** The places of the level that a run is in, and the links between them. */
export function graphOf({ world, level, mechanics }: Run): { places: Places; links: Links } {
  let graph = graphs.get(world);
  if (!graph) {
    const pillars = world.state.bodies.filter(({ role, solid }) => role === 'decoration' && solid);
    const places = new Places(level, mechanics.physics, mechanics.player, pillars);
    graph = { places, links: new Links(places) };
    graphs.set(world, graph);
  }
  return graph;
}

/** The situation as it is, with each push wall where it is bound for. */
export function situationOf({ player, world, level }: Run): Situation {
  const { flipped, pushWalls } = world.state;
  const ends = pushWalls.map(({ x, y, dx, dy, goal }) => ({ x: x + dx * goal, y: y + dy * goal }));
  return {
    ...startSituation(),
    keys: new Set(player.keys),
    flipped: new Set(flipped),
    cleared: new Set(pushWalls.map((wall) => indexOf(level, wall))),
    filled: new Set(ends.map((cell) => indexOf(level, cell))),
  };
}

/** The cost of walking into a cell. */
export function costToEnter(run: Run, index: number): number {
  const { lift, pane, damage = 0 } = graphOf(run).places.tileOf(index);
  const cell = cellAt(run.level, index);
  const obstacle = obstacleIn(run, cell);
  return (
    1 +
    (lift ? COSTS.lift : 0) +
    (pane ? COSTS.pane : 0) +
    Math.ceil(damage * COSTS.damage) +
    (obstacle ? obstacleCost(obstacle, middleOf(cell)) : 0)
  );
}

/** The barrel or solid decoration that stands in a cell. */
export function obstacleIn({ world }: Run, { x, y }: Cell): Actor | undefined {
  for (let actor = firstBody(world, x, y); actor; actor = nextBody(world, actor)) {
    if (actor.solid && (actor.role === 'barrel' || actor.role === 'decoration')) return actor;
  }
  return undefined;
}

/** Where the wall in a cell would come to rest if it were pushed one way, if it can move. */
export function restOf(run: Run, situation: Situation, cell: Cell, way: Cell): Cell | undefined {
  if (situation.cleared.has(indexOf(run.level, cell))) return undefined;
  let rest: Cell | undefined;
  for (const next of laneOf(run.level, cell, way)) {
    if (situation.filled.has(indexOf(run.level, next)) || holdsObstacle(run, next)) break;
    rest = next;
  }
  return rest;
}

function obstacleCost({ role, x, y }: Actor, middle: Cell): number {
  if (role === 'barrel') return COSTS.barrel;
  return hypot(x - middle.x, y - middle.y) < 0.3 ? COSTS.pillar : COSTS.brushPast;
}

/** Whether a cell holds something that will stay in a push wall's way. */
function holdsObstacle({ world }: Run, cell: Cell): boolean {
  const stays = ({ role, height }: Actor): boolean =>
    role !== 'monster' && role !== 'player' && height > 0;
  return bodiesOver(world, cell).some(stays);
}
