// The shortest ways over the links of path-links.ts, from one point outward.

import { type Cell, canTouch, type Point } from '../../engine/index.ts';
import { CELL_COST, canGo, distanceBetween, hubOf, linksOf } from './path-links.ts';
import { Lattice, type Link, type PathNode } from './path-nodes.ts';
import { DIVISIONS, type Traveller } from './path-rooms.ts';
import type { Run } from './state.ts';

/** A search stays within so many cells of its start, along each axis. */
export const REACH = 32;

/** It looks for a monster among so many hubs. On open ground, they lie within 30 cells. */
const MOST_HUBS = 3000;

/** A monster that is shut in among so many hubs does not make a search cover all within its reach. */
const SMALL_AREA = 150;

/** More than the cost of any link. */
const COSTS = 3 * CELL_COST;

const latticesByWorld = new WeakMap<Run['world'], Map<string, Lattice>>();

/** The nodes that all searches for a kind of traveller share. */
export function latticeOf(run: Run, traveller: Traveller): Lattice {
  const lattices = latticesByWorld.get(run.world) ?? new Map<string, Lattice>();
  const name = Object.values(traveller).join();
  const lattice = lattices.get(name) ?? new Lattice(run, traveller);
  latticesByWorld.set(run.world, lattices.set(name, lattice));
  return lattice;
}

/** A search that spreads from a point. Only one is in use at a time, since they share their nodes. */
export class PathSearch {
  /** The hubs that have been reached, cheapest first. */
  readonly reached: PathNode[] = [];
  /** The room that the traveller needs. */
  readonly height: number;
  private readonly lattice: Lattice;
  private readonly number: number;
  private readonly start: Point;
  /** Whether the traveller leaves the start, or comes to it. */
  private readonly leaves: boolean;
  /** The hubs that wait, by their cost counted round. */
  private readonly waiting = Array.from({ length: COSTS }, (): PathNode[] => []);
  private cost = 0;

  constructor(run: Run, traveller: Traveller, start: Point, leaves: boolean) {
    this.lattice = latticeOf(run, traveller);
    this.lattice.refresh();
    this.number = ++this.lattice.searches;
    this.height = traveller.height;
    this.start = start;
    this.leaves = leaves;
    for (const node of this.nodesNear(start)) {
      const hub = hubOf(this.lattice, node);
      const cost = Math.round(distanceBetween(start, hub) * CELL_COST);
      this.reach({ from: node, near: node, far: node, to: hub, cost }, cost);
    }
  }

  /** Spreads until all that costs up to `most` is reached. Returns whether there is more. */
  spread(most: number): boolean {
    const { waiting } = this;
    for (; this.cost <= most; this.cost++) {
      const hubs = waiting[this.cost % COSTS];
      for (const hub of hubs) if (hub.cost === this.cost) this.expand(hub);
      hubs.length = 0;
    }
    return waiting.some((hubs) => hubs.length > 0);
  }

  /** Spreads until it is well past one of some nodes that are near each other. */
  spreadTo(nodes: readonly PathNode[]): void {
    for (const _ of this.stepsTo(nodes));
  }

  /** Does the work of `spreadTo` in steps. Each spreads by the cost of one cell. */
  *stepsTo(nodes: readonly PathNode[]): Generator<void> {
    const isSettled = (node: PathNode): boolean => this.costBy(node, node) + COSTS < this.cost;
    let mayBeShutIn = true;
    while (nodes.length > 0 && this.reached.length < MOST_HUBS && !nodes.some(isSettled)) {
      if (mayBeShutIn && this.reached.length > SMALL_AREA) {
        if (this.isShutIn(nodes)) return;
        mayBeShutIn = false;
      }
      if (!this.spread(this.cost + CELL_COST)) return;
      yield;
    }
  }

  /** The cost of the way between the start and a point, by the hub of a node near it. */
  costBy(node: PathNode, at: Cell): number {
    const hub = hubOf(this.lattice, node);
    if (hub.search !== this.number) return Infinity;
    return hub.cost + distanceBetween(hub, at) * CELL_COST;
  }

  /** The nodes of the way from a node back to the start, for so many links. `whole` tells if it arrives. */
  wayFrom(node: PathNode, links = Infinity): { nodes: PathNode[]; whole: boolean } {
    let hub = hubOf(this.lattice, node);
    const nodes = [hub];
    for (let count = 0; count < links && hub.link; count++) {
      const { far, near, from } = hub.link;
      for (const next of [far, near, from]) if (next !== nodes.at(-1)) nodes.push(next);
      // Only the links that begin a search have no step in them.
      if (near === far) return { nodes, whole: true };
      hub = from;
    }
    return { nodes, whole: false };
  }

  /** The nearest nodes on a body's storey, with no wall between. A monster may not fit where the player is. */
  nodesNear(at: Point): PathNode[] {
    let found: PathNode[] = [];
    for (let points = 1; points <= 3 && found.every(({ avoided }) => avoided); points++) {
      found = this.nodesWithin(at, points);
    }
    return found;
  }

  /** Whether a traveller at a point, by the node `first`, can go straight to the node `end`. */
  isStraight(at: Cell, first: PathNode, end: PathNode): boolean {
    const { lattice } = this;
    const count = Math.ceil(distanceBetween(at, end) * DIVISIONS);
    // The rim of a ledge is crossed only on the way down from it.
    const mayCross = (node: PathNode): boolean =>
      !node.risky || node === first || node === end || node.floor - end.floor > lattice.climb;
    let node: PathNode | undefined = first;
    for (let step = 1; step <= count && node; step++) {
      const from: PathNode = node;
      const x = Math.round((at.x + ((end.x - at.x) * step) / count) * DIVISIONS);
      const y = Math.round((at.y + ((end.y - at.y) * step) / count) * DIVISIONS);
      node = lattice.nodesAt(x, y).find((next) => mayCross(next) && canGo(lattice, from, next));
    }
    return node === end;
  }

  /** The nodes on a body's storey, up to so many points away, with no wall between. */
  nodesWithin(at: Point, points: number): PathNode[] {
    const { world, traveller, climb } = this.lattice;
    const give = traveller.way === 'walks' ? climb + world.physics.steepest / DIVISIONS : Infinity;
    const column = Math.floor(at.x * DIVISIONS);
    const row = Math.floor(at.y * DIVISIONS);
    const found: PathNode[] = [];
    for (let y = row + 1 - points; y <= row + points; y++) {
      for (let x = column + 1 - points; x <= column + points; x++) {
        for (const node of this.lattice.nodesAt(x, y)) {
          if (Math.abs(at.z - node.floor) > give || at.z >= node.ceiling) continue;
          if (canTouch(world, at, { x: node.x, y: node.y, z: node.floor })) found.push(node);
        }
      }
    }
    return found;
  }

  /** Whether some nodes lead only to a small area that the search has not met, such as a ledge. */
  private isShutIn(nodes: readonly PathNode[]): boolean {
    const area = new Set(nodes.map((node) => hubOf(this.lattice, node)));
    for (const hub of area) {
      if (hub.search === this.number || area.size > SMALL_AREA) return false;
      for (const { to } of linksOf(this.lattice, hub, !this.leaves)) area.add(to);
    }
    return true;
  }

  private expand(hub: PathNode): void {
    const { start } = this;
    this.reached.push(hub);
    if (Math.abs(hub.x - start.x) > REACH || Math.abs(hub.y - start.y) > REACH) return;
    for (const link of linksOf(this.lattice, hub, this.leaves)) {
      this.reach(link, hub.cost + link.cost);
    }
  }

  private reach(link: Link, cost: number): void {
    const hub = link.to;
    if (hub.search === this.number && hub.cost <= cost) return;
    hub.search = this.number;
    hub.cost = cost;
    hub.link = link;
    this.waiting[cost % COSTS].push(hub);
  }
}
