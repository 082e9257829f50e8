// Cheapest ways through a level. A plan follows keys, switches and push walls exactly, so it never
// takes a drop or throws a switch that would cost it the exit.

import {
  BODY_RADIUS,
  type Cell,
  clamp,
  hypot,
  SIDES,
  type Tile,
  tileAt,
} from '../../engine/index.ts';
import { PICKUP_CELLS, PICKUP_HEIGHT } from '../rules/items.ts';
import type { Actor, Run } from '../rules/state.ts';
import { COSTS, indexOf, restOf, type Situation, situationOf, stepCost } from './terrain.ts';

/** A cell to go to, and what to do there. */
export interface Task {
  cell: Cell;
  use?: Cell;
  take?: Actor;
}

/** A task with the cells that lead to it, from the player's own. */
export interface Route {
  task: Task;
  cells: Cell[];
}

/** What a search looks for, and how it may get there. */
export interface Quest {
  /** The task that ends the search in a cell, if there is one. */
  goal(cell: Cell, tile: Tile): Task | undefined;
  /** The changes that can be made from a cell. */
  changes?(cell: Cell, tile: Tile, situation: Situation): [Task, Situation][];
  /** Keeps to ways that can be walked back, and that do no harm. */
  cautious?: boolean;
  /** Keeps out of cells with a pillar in the middle, which there may be no getting past. */
  sure?: boolean;
  mostCost?: number;
  /** Cells that the robot has failed to get into. */
  shunned: ReadonlySet<number>;
}

/** What the robot has found not to work, by cell. */
export interface Setbacks {
  shunned: ReadonlySet<number>;
  /** The push walls that it has pushed, whether or not they moved. */
  tried: ReadonlySet<number>;
}

interface Visit {
  cell: Cell;
  layer: Layer;
  before?: Visit;
  /** The change that led here, if it was not a step. */
  task?: Task;
}

/** The cells that have been reached in one situation. */
interface Layer {
  situation: Situation;
  reached: Set<number>;
}

/** A search gives up after so many visits. */
const MOST_VISITS = 3_000_000;

/** The cost of using something, in steps. */
const CHANGE_COST = 6;

/** The way to the first task of the cheapest plan that ends a quest. */
export function search(run: Run, quest: Quest): Route | undefined {
  const { player, level } = run;
  const layers = new Map<string, Layer>();
  const layerOf = (situation: Situation): Layer => {
    const key = JSON.stringify(Object.values(situation).map((list) => [...list].sort()));
    if (!layers.has(key)) layers.set(key, { situation, reached: new Set() });
    return layers.get(key) as Layer;
  };
  const cell = { x: Math.floor(player.x), y: Math.floor(player.y) };
  const byCost: Visit[][] = [[{ cell, layer: layerOf(situationOf(run)) }]];
  const add = (cost: number, visit: Visit): void => {
    byCost[cost] ??= [];
    byCost[cost].push(visit);
  };
  let visits = 0;
  for (let cost = 0; cost < byCost.length && cost <= (quest.mostCost ?? Infinity); cost++) {
    for (const visit of byCost[cost] ?? []) {
      const { cell, layer } = visit;
      const { situation, reached } = layer;
      if (reached.has(indexOf(run, cell))) continue;
      if (++visits > MOST_VISITS) return undefined;
      reached.add(indexOf(run, cell));
      const tile = tileAt(level, cell.x, cell.y) as Tile;
      const task = quest.goal(cell, tile);
      if (task) return routeTo(visit, task);
      if (tile.exit) continue;
      for (const [change, after] of quest.changes?.(cell, tile, situation) ?? []) {
        add(cost + CHANGE_COST, { cell, layer: layerOf(after), before: visit, task: change });
      }
      // Turning at each step where it can makes a staircase, which is walked as a straight line.
      const first = visit.before && visit.before.cell.y === cell.y ? 1 : 0;
      for (let turn = 0; turn < 4; turn++) {
        const next = beside(cell, SIDES[(first + turn) % 4]);
        if (reached.has(indexOf(run, next)) || quest.shunned.has(indexOf(run, next))) continue;
        const price = stepCost(run, situation, cell, next);
        if (price === 0 || (quest.sure && price >= COSTS.pillar)) continue;
        if (quest.cautious && !isHarmless(run, situation, cell, next)) continue;
        add(cost + price, { cell: next, layer, before: visit });
      }
    }
    byCost[cost] = [];
  }
  return undefined;
}

/** The way to the next thing that must be done to finish the level. */
export function planExit(run: Run, { shunned, tried }: Setbacks): Route | undefined {
  const { level, rules, world } = run;
  const keys = world.state.bodies.filter(
    ({ role, type, removed }) => role === 'item' && !removed && rules.items[type].key,
  );
  const tags = new Set(level.tiles.filter(({ door, lift }) => door || lift).map(({ tag }) => tag));
  const goal = (cell: Cell, tile: Tile): Task | undefined => {
    if (tile.exit) return { cell };
    const use = SIDES.map((way) => beside(cell, way)).find(({ x, y }) => {
      const next = tileAt(level, x, y);
      return next?.solid && next.exit;
    });
    return use && { cell, use };
  };
  const changes = (
    cell: Cell,
    tile: Tile,
    now: Situation,
    pushes: boolean,
  ): [Task, Situation][] => {
    const found: [Task, Situation][] = [];
    for (const take of keys) {
      const { key } = rules.items[take.type];
      if (!key || now.keys.includes(key) || !canTake(cell, tile, take)) continue;
      found.push([
        { cell, take },
        { ...now, keys: [...now.keys, key] },
      ]);
    }
    for (const way of tile.door ? [] : SIDES) {
      const use = beside(cell, way);
      const target = tileAt(level, use.x, use.y)?.switch?.target;
      if (target !== undefined && tags.has(target)) {
        const others = now.flipped.filter((tag) => tag !== target);
        const flipped = others.length < now.flipped.length ? others : [...others, target];
        found.push([
          { cell, use },
          { ...now, flipped },
        ]);
      }
      const rest = pushes && !tried.has(indexOf(run, use)) && restOf(run, now, use, way);
      if (!rest) continue;
      const cleared = [...now.cleared, indexOf(run, use)];
      const filled = [...now.filled, indexOf(run, rest)];
      found.push([
        { cell, use },
        { ...now, cleared, filled },
      ]);
    }
    return found;
  };
  // Each push wall doubles the situations, and most levels need none.
  return (
    search(run, { shunned, goal, changes: (...place) => changes(...place, false), sure: true }) ??
    search(run, { shunned, goal, changes: (...place) => changes(...place, true) })
  );
}

/** Whether an item can be picked up from somewhere in a cell. */
export function canTake(cell: Cell, tile: Tile, item: Actor): boolean {
  const dx = item.x - clamp(item.x, cell.x + BODY_RADIUS, cell.x + 1 - BODY_RADIUS);
  const dy = item.y - clamp(item.y, cell.y + BODY_RADIUS, cell.y + 1 - BODY_RADIUS);
  const inCell = Math.floor(item.x) === cell.x && Math.floor(item.y) === cell.y;
  return inCell || (hypot(dx, dy) < PICKUP_CELLS && Math.abs(item.z - tile.floor) <= PICKUP_HEIGHT);
}

/** The cell one step from another. */
export function beside(cell: Cell, way: Cell): Cell {
  return { x: cell.x + way.x, y: cell.y + way.y };
}

function isHarmless(run: Run, situation: Situation, from: Cell, to: Cell): boolean {
  return !tileAt(run.level, to.x, to.y)?.damage && stepCost(run, situation, to, from) > 0;
}

function routeTo(end: Visit, last: Task): Route {
  let route: Route = { task: last, cells: [] };
  for (let visit: Visit | undefined = end; visit; visit = visit.before) {
    if (visit.task) route = { task: visit.task, cells: [] };
    else route.cells.push(visit.cell);
  }
  route.cells.reverse();
  return route;
}
