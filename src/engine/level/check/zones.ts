// The graph of places, made small: a zone is all the places between which a player can always walk to
// and fro unharmed. A large map is mostly a few zones, so a search can afford to cross it many times.

import { Flights } from '../geometry/flights.ts';
import type { LinkKind } from '../geometry/leaps.ts';
import { Links } from '../geometry/links.ts';
import { type Need, NO_NEEDS } from '../geometry/needs.ts';
import type { Places } from '../geometry/places.ts';

/** The zones of a level, numbered from 0, and the edges between them. */
export interface Zones {
  readonly places: Places;
  /** The tags whose cells share no zone with others. */
  readonly tags: ReadonlySet<string | undefined>;
  /** By place, or -1 where there is no room to stand. */
  readonly zoneOf: Int32Array;
  readonly count: number;
  /** By zone, its first place. */
  readonly firstPlace: Int32Array;
  /** The edges out of a zone are those from its entry here up to the next zone's. */
  readonly firstEdge: Int32Array;
  /** By edge, the place that it leads to, and an index into `gates`. */
  readonly targets: Int32Array;
  readonly gateOf: Int32Array;
  /** What it takes to go along an edge. */
  readonly gates: readonly (readonly Need[])[];
  /** Whether the level has too many ledges to follow each leap, so that some edges may not be real. */
  readonly hasRoughLeaps: boolean;
}

type Graph = Omit<Zones, 'places' | 'tags' | 'gates' | 'hasRoughLeaps'>;

/** Three integers for each edge: from, to and gate. */
class EdgeList {
  values = new Int32Array(3 * 1024);
  length = 0;

  add(from: number, to: number, gate: number): void {
    if (this.length === this.values.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = from;
    this.values[this.length++] = to;
    this.values[this.length++] = gate;
  }
}

/** Finds the zones of a level, and the edges between them. Cells with one of `tags` are kept apart. */
export function findZones(places: Places, tags: ReadonlySet<string | undefined>): Zones {
  const links = new Links(places);
  const { cells, tiles } = places.level;
  const parents = new Int32Array(places.count);
  for (let place = 0; place < parents.length; place++) parents[place] = place;
  const edges = new EdgeList();
  const gates = [NO_NEEDS];
  // Places are joined only if they have the same number here, and it is not -1.
  const numbers = new Map([...tags].map((tag, index) => [tag, index + 1]));
  const groups = Int32Array.from(tiles, ({ exit, tag }) => (exit ? -1 : (numbers.get(tag) ?? 0)));
  const groupOf = (place: number): number => {
    const cell = places.cellOf(place);
    const isBarred = places.divisionOf(cell) && places.standOf(place)?.barriers.length;
    return isBarred || places.damageIn(place) > 0 ? -1 : groups[cells[cell]];
  };
  const gatesByName = new Map<string, number>();
  const gateFor = (needs: readonly Need[]): number => {
    if (needs.length === 0) return 0;
    const name = places.nameOfNeeds(needs);
    if (!gatesByName.has(name)) gatesByName.set(name, gates.push(needs) - 1);
    return gatesByName.get(name) as number;
  };
  let from = 0;
  let group = 0;
  const visit = (to: number, needs: readonly Need[], kind: LinkKind): void => {
    if (needs.length === 0 && kind === 'walk' && group >= 0 && group === groupOf(to))
      join(parents, from, to);
    else if (rootOf(parents, from) !== rootOf(parents, to)) edges.add(from, to, gateFor(needs));
  };
  const forEachPlace = (task: () => void): void => {
    for (from = 0; from < parents.length; from++) {
      const { solid, exit } = places.tileOf(places.cellOf(from));
      if (solid || exit) continue;
      group = groupOf(from);
      task();
    }
  };
  forEachPlace(() => links.forEach(from, visit));
  const flights = places.manner.isDaring ? new Flights(places, true) : undefined;
  if (flights) {
    forEachPlace(() => {
      flights.forEach(from, visit);
      if (places.damageIn(from) > 0) addCornerCuts(places, links, from, edges);
    });
  }
  const hasRoughLeaps = flights?.isCoarse === true;
  return { places, tags, gates, hasRoughLeaps, ...numberZones(places, parents, edges) };
}

/** A player need not cross all of a harmful cell to get round its corner. */
function addCornerCuts(places: Places, links: Links, place: number, edges: EdgeList): void {
  const around: number[] = [];
  links.forEach(place, (to, needs, kind) => {
    if (kind === 'walk' && needs.length === 0) around.push(to);
  });
  const middle = places.cellOf(place);
  for (const from of around) {
    for (const to of around) {
      const isOpposite = places.cellOf(from) + places.cellOf(to) === 2 * middle;
      if (from !== to && !isOpposite && !places.tileOf(places.cellOf(from)).exit)
        edges.add(from, to, 0);
    }
  }
}

function numberZones(places: Places, parents: Int32Array, { values, length }: EdgeList): Graph {
  const zoneOf = new Int32Array(parents.length).fill(-1);
  const firstPlace = new Int32Array(parents.length);
  let count = 0;
  for (let place = 0; place < parents.length; place++) {
    if (!places.standOf(place)) continue;
    const root = rootOf(parents, place);
    if (root === place) firstPlace[count] = place;
    zoneOf[place] = root === place ? count++ : zoneOf[root];
  }
  const firstEdge = new Int32Array(count + 1);
  for (let at = 0; at < length; at += 3) {
    if (zoneOf[values[at]] !== zoneOf[values[at + 1]]) firstEdge[zoneOf[values[at]]]++;
  }
  for (let zone = 1; zone <= count; zone++) firstEdge[zone] += firstEdge[zone - 1];
  const targets = new Int32Array(firstEdge[count]);
  const gateOf = new Int32Array(firstEdge[count]);
  for (let at = 0; at < length; at += 3) {
    const from = zoneOf[values[at]];
    const to = zoneOf[values[at + 1]];
    if (from === to) continue;
    const edge = --firstEdge[from];
    targets[edge] = values[at + 1];
    gateOf[edge] = values[at + 2];
  }
  return withoutRepeats({ zoneOf, count, firstPlace, firstEdge, targets, gateOf });
}

/** Keeps one of the edges that join the same two zones by the same gate. A long ledge has thousands. */
function withoutRepeats(graph: Graph): Graph {
  const { zoneOf, count, firstEdge, targets, gateOf } = graph;
  const lastSources = new Int32Array(count).fill(-1);
  const gated = new Set<number>();
  let kept = 0;
  for (let zone = 0; zone < count; zone++) {
    const first = firstEdge[zone];
    firstEdge[zone] = kept;
    if (gated.size > 0) gated.clear();
    for (let edge = first; edge < firstEdge[zone + 1]; edge++) {
      const to = zoneOf[targets[edge]];
      if (lastSources[to] === zone) continue;
      if (gateOf[edge] === 0) lastSources[to] = zone;
      else if (gated.size === gated.add(gateOf[edge] * count + to).size) continue;
      targets[kept] = targets[edge];
      gateOf[kept++] = gateOf[edge];
    }
  }
  firstEdge[count] = kept;
  return { ...graph, targets: targets.subarray(0, kept), gateOf: gateOf.subarray(0, kept) };
}

/** The lowest place of those that are joined to one. */
function rootOf(parents: Int32Array, place: number): number {
  let root = place;
  while (parents[root] !== root) {
    parents[root] = parents[parents[root]];
    root = parents[root];
  }
  return root;
}

function join(parents: Int32Array, first: number, second: number): void {
  const one = rootOf(parents, first);
  const other = rootOf(parents, second);
  parents[Math.max(one, other)] = Math.min(one, other);
}
