// Cheapest ways through a level. A plan follows keys, switches and push walls exactly, so it never
// takes a drop or throws a switch that would cost it the exit.

import {
  afterKey,
  afterPush,
  afterSwitch,
  type Cell,
  cellAt,
  indexOf,
  meets,
  nameOf,
  placesThatPickUp,
  SIDES,
  type Situation,
  type Tile,
  tileAt,
} from '../../engine/index.ts';
import type { Actor, Run } from '../rules/state.ts';
import { COSTS, costToEnter, graphOf, restOf, situationOf } from './costs.ts';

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

/** A place of the level's graph, with its cell and that cell's tile. */
export interface Position {
  place: number;
  cell: Cell;
  tile: Tile;
}

/** What a search looks for, and how it may get there. */
export interface Objective {
  /** The task that ends the search in a cell, if there is one. */
  goal(at: Position): Task | undefined;
  /** The changes that can be made from a cell. */
  changes?(at: Position, situation: Situation): [Task, Situation][];
  /** Keeps to ways that can be walked back, and that do no harm. */
  cautious?: boolean;
  /** Keeps out of cells with a pillar in the middle, which there may be no getting past. */
  sure?: boolean;
  mostCost?: number;
  /** Cells that the robot has failed to get into. */
  avoided: ReadonlySet<number>;
}

/** What the robot has found not to work, by cell. */
export interface Failures {
  avoided: ReadonlySet<number>;
  /** The push walls that it has pushed, whether or not they moved. */
  tried: ReadonlySet<number>;
}

interface Visit {
  place: number;
  cell: Cell;
  layer: Layer;
  before?: Visit;
  /** The change that led here, if it was not a step. */
  task?: Task;
}

/** The places that have been reached in one situation. */
interface Layer {
  situation: Situation;
  reached: Set<number>;
}

/** A search gives up after so many visits. */
const MOST_VISITS = 3_000_000;

/** The cost of using something, in steps. */
const CHANGE_COST = 6;

/** The way to the first task of the cheapest plan that reaches an objective. */
export function search(run: Run, objective: Objective): Route | undefined {
  const { player, level } = run;
  const layers = new Map<string, Layer>();
  const layerOf = (situation: Situation): Layer => {
    const key = nameOf(situation);
    if (!layers.has(key)) layers.set(key, { situation, reached: new Set() });
    return layers.get(key) as Layer;
  };
  const cell = { x: Math.floor(player.x), y: Math.floor(player.y) };
  const { places } = graphOf(run);
  const byCost: Visit[][] = [
    [{ place: places.placeAt(player), cell, layer: layerOf(situationOf(run)) }],
  ];
  const add = (cost: number, visit: Visit): void => {
    byCost[cost] ??= [];
    byCost[cost].push(visit);
  };
  let visits = 0;
  for (let cost = 0; cost < byCost.length && cost <= (objective.mostCost ?? Infinity); cost++) {
    for (const visit of byCost[cost] ?? []) {
      const { place, cell, layer } = visit;
      const { situation, reached } = layer;
      if (reached.has(place)) continue;
      if (++visits > MOST_VISITS) return undefined;
      reached.add(place);
      const at = { place, cell, tile: places.tileOf(places.cellOf(place)) };
      const task = objective.goal(at);
      if (task) return routeTo(visit, task);
      if (at.tile.exit) continue;
      for (const [change, after] of objective.changes?.(at, situation) ?? []) {
        add(cost + CHANGE_COST, {
          place,
          cell,
          layer: layerOf(after),
          before: visit,
          task: change,
        });
      }
      for (const [to, price] of stepsFrom(run, objective, visit)) {
        add(cost + price, {
          place: to,
          cell: cellAt(level, places.cellOf(to)),
          layer,
          before: visit,
        });
      }
    }
    byCost[cost] = [];
  }
  return undefined;
}

/** The places that the robot can walk to next, each with its cost. It does not leap. */
function stepsFrom(run: Run, objective: Objective, visit: Visit): [to: number, price: number][] {
  const { places, links } = graphOf(run);
  const { situation, reached } = visit.layer;
  const own = places.cellOf(visit.place);
  const steps: [number, number][] = [];
  links.forEach(visit.place, (to, needs, kind) => {
    const cell = places.cellOf(to);
    if (reached.has(to) || objective.avoided.has(cell) || kind === 'leap' || kind === 'stunt')
      return;
    if (objective.cautious && (kind !== 'walk' || places.tileOf(cell).damage)) return;
    const price = cell === own ? 0 : costToEnter(run, cell);
    if (objective.sure && price >= COSTS.pillar) return;
    if (needs.every((need) => meets(situation, need))) steps.push([to, price]);
  });
  // Turning at each step where it can makes a staircase, which is walked as a straight line.
  const wentAlongX = visit.before?.cell.y === visit.cell.y;
  const goesOn = ([to]: [number, number]): number =>
    Number((Math.abs(places.cellOf(to) - own) === 1) === wentAlongX);
  return steps.sort((a, b) => goesOn(a) - goesOn(b));
}

/** The way to the next thing that must be done to finish the level. */
export function planExit(run: Run, { avoided, tried }: Failures): Route | undefined {
  const { level, rules, world } = run;
  const keys = world.state.bodies.filter(
    ({ role, type, removed }) => role === 'item' && !removed && rules.items[type].key,
  );
  const tags = new Set(level.tiles.filter(({ door, lift }) => door || lift).map(({ tag }) => tag));
  const goal = ({ cell, tile }: Position): Task | undefined => {
    if (tile.exit) return { cell };
    const use = SIDES.map((way) => beside(cell, way)).find(({ x, y }) => {
      const next = tileAt(level, x, y);
      return next?.solid && next.exit;
    });
    return use && { cell, use };
  };
  const changes = (at: Position, now: Situation, pushes: boolean): [Task, Situation][] => {
    const { cell, tile } = at;
    const found: [Task, Situation][] = [];
    for (const take of keys) {
      const { key } = rules.items[take.type];
      if (!key || now.keys.has(key) || !canTake(run, at, take)) continue;
      found.push([{ cell, take }, afterKey(now, key)]);
    }
    for (const way of tile.door ? [] : SIDES) {
      const use = beside(cell, way);
      const target = tileAt(level, use.x, use.y)?.switch?.target;
      if (target !== undefined && tags.has(target))
        found.push([{ cell, use }, afterSwitch(now, target)]);
      const wall = indexOf(level, use);
      const rest = pushes && !tried.has(wall) && restOf(run, now, use, way);
      if (rest) found.push([{ cell, use }, afterPush(now, wall, indexOf(level, rest))]);
    }
    return found;
  };
  // Each push wall doubles the situations, and most levels need none.
  return (
    search(run, { avoided, goal, changes: (...given) => changes(...given, false), sure: true }) ??
    search(run, { avoided, goal, changes: (...given) => changes(...given, true) })
  );
}

/** Whether an item can be picked up from a place. */
export function canTake(run: Run, { place, cell }: Position, item: Actor): boolean {
  const { items, player } = run.mechanics;
  const gap = Math.max(Math.abs(cell.x + 0.5 - item.x), Math.abs(cell.y + 0.5 - item.y)) - 0.5;
  // The robot keeps all of its body in the cell.
  if (gap >= items.range - player.radius) return false;
  return placesThatPickUp(graphOf(run).places, item, items).some((each) => each.place === place);
}

/** The cell one step from another. */
export function beside(cell: Cell, way: Cell): Cell {
  return { x: cell.x + way.x, y: cell.y + way.y };
}

function isSameCell(cell: Cell, other: Cell | undefined): boolean {
  return cell.x === other?.x && cell.y === other.y;
}

function routeTo(end: Visit, last: Task): Route {
  let route: Route = { task: last, cells: [] };
  for (let visit: Visit | undefined = end; visit; visit = visit.before) {
    if (visit.task) route = { task: visit.task, cells: [] };
    else if (!isSameCell(visit.cell, route.cells.at(-1))) route.cells.push(visit.cell);
  }
  route.cells.reverse();
  return route;
}
