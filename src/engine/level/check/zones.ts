// The graph of places, made small: a zone is all the places between which a player can always walk to
// and fro unharmed. A large map is mostly a few zones, so a search can afford to cross it many times.

import { type LinkKind, Links } from '../geometry/links.ts';
import { type Need, NO_NEEDS } from '../geometry/needs.ts';
import type { Places } from '../geometry/places.ts';

/** What it takes to go along an edge. */
export interface Gate {
  readonly needs: readonly Need[];
  /** Whether it needs a stunt, which a player may be unable to do. */
  readonly isStunt: boolean;
}

/** The zones of a level, numbered from 0, and the edges between them. */
export interface Zones {
  readonly places: Places;
  /** By place, or -1 where there is no room to stand. */
  readonly zoneOf: Int32Array;
  readonly count: number;
  /** By zone, its first place. */
  readonly firstPlace: Int32Array;
  /** The edges out of a zone are those from its entry here up to the next zone's. */
  readonly firstEdge: Int32Array;
  /** By edge, the zone that it leads to, and an index into `gates`. */
  readonly targets: Int32Array;
  readonly gateOf: Int32Array;
  readonly gates: readonly Gate[];
}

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

/** Finds the zones of a level, and the edges between them. */
export function findZones(places: Places): Zones {
  const links = new Links(places);
  const { cells, tiles } = places.level;
  const parents = new Int32Array(places.count);
  for (let place = 0; place < parents.length; place++) parents[place] = place;
  const edges = new EdgeList();
  const gates: Gate[] = [false, true].map((isStunt) => ({ needs: NO_NEEDS, isStunt }));
  const staysApart = Uint8Array.from(tiles, ({ exit, damage }) => (exit || damage ? 1 : 0));
  const isJoinable = (place: number): boolean => !staysApart[cells[places.cellOf(place)]];
  let from = 0;
  const visit = (to: number, needs: readonly Need[], kind: LinkKind): void => {
    const isStunt = kind === 'stunt';
    if (needs.length > 0) edges.add(from, to, gates.push({ needs, isStunt }) - 1);
    else if (kind === 'walk' && isJoinable(from) && isJoinable(to)) join(parents, from, to);
    else if (rootOf(parents, from) !== rootOf(parents, to)) edges.add(from, to, isStunt ? 1 : 0);
  };
  for (; from < parents.length; from++) {
    const tile = places.tileOf(places.cellOf(from));
    if (tile.solid || tile.exit) continue;
    links.forEach(from, visit);
    if (tile.damage) addCornerCuts(places, links, from, edges);
  }
  return { places, gates, ...numberZones(places, parents, edges) };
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
        edges.add(from, to, 1);
    }
  }
}

function numberZones(
  places: Places,
  parents: Int32Array,
  { values, length }: EdgeList,
): Omit<Zones, 'places' | 'gates'> {
  const zoneOf = new Int32Array(parents.length).fill(-1);
  const firstPlace = new Int32Array(parents.length);
  let count = 0;
  for (let place = 0; place < parents.length; place++) {
    if (places.standsIn(places.cellOf(place)).length === 0) continue;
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
    targets[edge] = to;
    gateOf[edge] = values[at + 2];
  }
  return { zoneOf, count, firstPlace, firstEdge, targets, gateOf };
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
