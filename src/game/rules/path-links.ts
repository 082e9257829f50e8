// The graph that paths are searched in. All the nodes of a cell that have a clear way to its middle
// count as one, their hub, so an open cell costs a search one node for each storey. Any other node is
// its own hub.

import { type Cell, canStep, hypot } from '../../engine/index.ts';
import type { Lattice, Link, PathNode } from './path-nodes.ts';
import { DIVISIONS } from './path-rooms.ts';

/** The cost of going straight across a cell. Costs are whole numbers. */
export const CELL_COST = 10;

/** Added to a link that ends where it is risky to walk. */
const RISK_COST = CELL_COST;

const MIDDLE = DIVISIONS / 2;

const STEPS: readonly Cell[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
  { x: 1, y: -1 },
];

/** Cells on the map between two points. */
export function distanceBetween(one: Cell, other: Cell): number {
  return hypot(one.x - other.x, one.y - other.y);
}

/** Whether the traveller can go from a node to one beside it. */
export function canGo(lattice: Lattice, from: PathNode, to: PathNode): boolean {
  // What is avoided is not entered, but one who is on lava has to walk over it to get off.
  if (to.avoided && !(from.unsafe && to.unsafe)) return false;
  const size = { climb: lattice.climb, height: lattice.traveller.height };
  return from.floor - to.floor <= lattice.mostDrop && canStep(from, to, size);
}

/** The node that stands for a node in a search. */
export function hubOf(lattice: Lattice, node: PathNode): PathNode {
  if (node.hub) return node.hub;
  const { column, row } = node;
  const dx = Math.sign(MIDDLE - (column % DIVISIONS));
  const dy = Math.sign(MIDDLE - (row % DIVISIONS));
  const inner = (
    node.risky || (dx === 0 && dy === 0) ? [] : lattice.nodesAt(column + dx, row + dy)
  ).find((other) => !other.risky && canGo(lattice, node, other) && canGo(lattice, other, node));
  node.hub = inner ? hubOf(lattice, inner) : node;
  return node.hub;
}

/** The links by which the traveller leaves a hub, or else comes to it. Each starts at that hub. */
export function linksOf(lattice: Lattice, hub: PathNode, leaves: boolean): readonly Link[] {
  const name = leaves ? 'linksOut' : 'linksIn';
  // A copy has no spare room, as a list that has grown does.
  hub[name] ??= findLinks(lattice, hub, (near, far) =>
    leaves ? canGo(lattice, near, far) : canGo(lattice, far, near),
  ).slice();
  return hub[name];
}

type Passes = (near: PathNode, far: PathNode) => boolean;

function findLinks(lattice: Lattice, hub: PathNode, passes: Passes): Link[] {
  const cell = { x: Math.floor(hub.x), y: Math.floor(hub.y) };
  const isBare = lattice.patchAt(cell.x, cell.y).kind === 'bare';
  const isMiddle = hub.x === cell.x + 0.5 && hub.y === cell.y + 0.5;
  const links = isBare && isMiddle ? linksOverBareCells(lattice, hub, passes) : [];
  const isShaped = ({ x, y }: Cell): boolean =>
    lattice.patchAt(cell.x + x, cell.y + y).kind === 'shaped';
  if (isBare && isMiddle && !STEPS.some(isShaped)) return links;
  for (const near of membersOf(lattice, hub)) {
    for (const step of STEPS) {
      for (const far of lattice.nodesAt(near.column + step.x, near.row + step.y)) {
        if (hubOf(lattice, far) !== hub && passes(near, far)) keepCheapest(links, near, far);
      }
    }
  }
  return links;
}

/** The nodes that a hub stands for. A way to the middle never ends on a risky one. */
function membersOf(lattice: Lattice, hub: PathNode): PathNode[] {
  if (hub.risky) return [hub];
  const left = hub.column & -DIVISIONS;
  const top = hub.row & -DIVISIONS;
  const members: PathNode[] = [];
  for (let row = top; row < top + DIVISIONS; row++) {
    for (let column = left; column < left + DIVISIONS; column++) {
      for (const node of lattice.nodesAt(column, row)) {
        if (hubOf(lattice, node) === hub) members.push(node);
      }
    }
  }
  return members;
}

/** Between bare cells, only their middles need comparing. */
function linksOverBareCells(lattice: Lattice, hub: PathNode, passes: Passes): Link[] {
  const middleAt = (x: number, y: number): PathNode | undefined =>
    lattice.patchAt(Math.floor(hub.x + x), Math.floor(hub.y + y)).kind === 'bare'
      ? lattice.nodesAt((hub.x + x) * DIVISIONS, (hub.y + y) * DIVISIONS)[0]
      : undefined;
  const links: Link[] = [];
  for (const { x, y } of STEPS) {
    const to = middleAt(x, y);
    if (!to || !passes(hub, to)) continue;
    const beside = x === 0 || y === 0 ? [] : [middleAt(x, 0), middleAt(0, y)];
    if (beside.every((other) => other && passes(hub, other) && passes(other, to))) {
      keepCheapest(links, hub, to);
    }
  }
  return links;
}

/** Adds a link by the step from `near` to `far`, unless one to the same hub is as cheap. */
function keepCheapest(links: Link[], near: PathNode, far: PathNode): void {
  const from = near.hub ?? near;
  const to = far.hub ?? far;
  const length = pointsBetween(from, near) + pointsBetween(near, far) + pointsBetween(far, to);
  const cost = Math.round((length / DIVISIONS) * CELL_COST) + (far.risky ? RISK_COST : 0);
  let at = 0;
  while (at < links.length && links[at].to !== to) at++;
  if (at === links.length || cost < links[at].cost) links[at] = { from, near, far, to, cost };
}

function pointsBetween(one: PathNode, other: PathNode): number {
  return hypot(one.column - other.column, one.row - other.row);
}
