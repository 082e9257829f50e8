// All that a daring player might reach through the air. A flight may bend round corners and pass
// through any opening that it is high enough for, so it finds too much, and never too little.

import { hypot } from '../../math/trigonometry.ts';
import { HEIGHT_SLACK } from '../body.ts';
import { cellAt } from '../cells.ts';
import { fallSpeedAfterTick, speedToRise, TICKS_PER_SECOND } from '../physics.ts';
import type { LinkVisitor } from './links.ts';
import { joinNeeds, type Need } from './needs.ts';
import { aroundPlace, type Foothold } from './neighbours.ts';
import { type Places, WHOLE } from './places.ts';
import { canCoexist, hasRoomBetween, type Stand } from './stands.ts';

/** A rectangle of the map that holds the middle of a body. */
interface Box {
  west: number;
  north: number;
  east: number;
  south: number;
}

/** The way from one place into the next, for feet that are at least as high as `sill`. */
interface Passage extends Box {
  readonly place: number;
  readonly stand: Stand;
  readonly barriers: readonly Need[];
  sill: number;
}

/** Where a flight can begin, and from how high. */
interface Start extends Box {
  z: number;
  readonly stand: Stand;
}

/** The places beside a change of floor in a level whose flights are all followed. */
const MOST_LEDGES = 60_000;

/**
 * Among push walls, the ways to a stand double with each wall. Past so many, a way is taken to need
 * only what all of them do, which again finds too much.
 */
const MOST_WAYS = 4;

/** The flights between the places of a level. */
export class Flights {
  private readonly places: Places;
  private readonly passages = new Map<number, Passage[]>();
  /** With and without a jump, by the ticks in the air, how far above its start a body can be then. */
  private readonly curves: { heights: number[]; fall: number }[];

  /** If so, a body is taken to fly wherever it fits, which is quick to follow. */
  readonly isCoarse: boolean;

  /** `forAll` tells that the flights from every place will be asked for. */
  constructor(places: Places, forAll: boolean) {
    const { physics, walker } = places;
    this.places = places;
    let ledges = 0;
    for (let place = 0; forAll && place < places.count && ledges <= MOST_LEDGES; place++)
      if (!this.isInside(place)) ledges++;
    this.isCoarse = ledges > MOST_LEDGES;
    this.curves = [0, walker.jump].map((rise) => ({
      heights: [0],
      fall: -speedToRise(physics, rise),
    }));
  }

  /** Visits the places that a body might fly to from one. */
  forEach(place: number, visit: LinkVisitor): void {
    if (this.isCoarse) {
      for (const { place: to, barriers } of this.isInside(place) ? [] : this.passagesOf(place))
        visit(to, barriers, 'walk');
      return;
    }
    for (const start of this.startsOf(place)) {
      const seen = new Set([place]);
      /** For each stand that has been reached only with needs, the lists of those. */
      const found = new Map<string, (readonly Need[])[]>();
      const queue = [{ place, needs: start.stand.needs }];
      for (const from of queue) {
        for (const passage of this.passagesOf(from.place)) {
          const { stand } = passage;
          if (!canCoexist(start.stand, stand) || !this.reaches(start, passage)) continue;
          if (seen.has(passage.place)) continue;
          const added = passage.barriers.filter((need) => !from.needs.some(isLike(need)));
          const all = added.length > 0 ? joinNeeds(from.needs, added) : from.needs;
          const isFree = all === start.stand.needs && stand.needs.length === 0;
          if (isFree) seen.add(passage.place);
          const needs = isFree ? all : addWay(found, `${passage.place} ${stand.low}`, all);
          if (!needs) continue;
          queue.push({ place: passage.place, needs });
          visit(passage.place, joinNeeds(needs, stand.needs), 'leap');
        }
      }
    }
  }

  /** Whether a place has only walls and floor like its own round it. */
  private isInside(place: number): boolean {
    const { places } = this;
    const cell = places.cellOf(place);
    if (places.tileOf(cell).solid) return true;
    for (let side = 0; side < 4; side++) {
      const next = places.beside(cell, side);
      if (next >= 0 && !places.tileOf(next).solid && !places.areAlike(cell, next)) return false;
    }
    return !places.divisionOf(cell);
  }

  /** One for each end of a lift, and for a lift on its way. */
  private startsOf(place: number): Start[] {
    const { places } = this;
    if (this.isInside(place)) return [];
    const starts = new Map<readonly Need[], Start>();
    aroundPlace(places, place, (from, to) => {
      const { stand } = from;
      const isEdge =
        places.walker.jump > 0 ? stand.high !== to.stand.low : stand.high > to.stand.low;
      if (!isEdge && stand.needs.length === 0) return;
      if (!hasRoomBetween(stand, to.stand, places.walker.height)) return;
      const start = starts.get(stand.needs) ?? { ...this.boxOf(from), z: stand.high, stand };
      widen(start, this.boxOf(from));
      start.z = Math.max(start.z, stand.high + stand.slack);
      starts.set(stand.needs, start);
    });
    return [...starts.values()];
  }

  private passagesOf(place: number): Passage[] {
    const { places } = this;
    const known = this.passages.get(place);
    if (known) return known;
    const passages: Passage[] = [];
    aroundPlace(places, place, (from, to) => {
      const { stand } = to;
      if (!hasRoomBetween(from.stand, stand, places.walker.height)) return;
      const next = places.placeOf(to.cell, to.spot);
      const sill = Math.max(from.stand.low, stand.low) - stand.slack;
      const same = passages.find((each) => each.place === next && each.stand.needs === stand.needs);
      if (same) {
        widen(same, this.boxOf(to));
        same.sill = Math.min(same.sill, sill);
        return;
      }
      const barriers = joinNeeds(stand.barriers, places.needsToEnter(to.cell));
      passages.push({ ...this.boxOf(to), place: next, stand, barriers, sill });
    });
    // Only the last few thousand are of use, since places are asked for in the order of the map.
    if (this.passages.size > 50_000) this.passages.clear();
    if (!this.isCoarse) this.passages.set(place, passages);
    return passages;
  }

  /** Where the middle of a body can be while it stands on a foothold. */
  private boxOf({ cell, spot }: Foothold): Box {
    const { level, walker, manner, sampler } = this.places;
    if (spot === WHOLE) {
      const { x, y } = cellAt(level, cell);
      const { radius } = walker;
      return { west: x - radius, north: y - radius, east: x + 1 + radius, south: y + 1 + radius };
    }
    const { x, y } = this.places.positionOf(cell, spot);
    const atEdge = Math.max(Math.abs((x % 1) - 0.5), Math.abs((y % 1) - 0.5));
    // From the last point of a cell, a body may lean on over a whole one.
    const lean =
      atEdge >= 0.5 - 1 / manner.perCell ? walker.radius : walker.radius - sampler.radius;
    const reach = lean + 1 / manner.perCell;
    return { west: x - reach, north: y - reach, east: x + reach, south: y + reach };
  }

  private reaches(start: Start, passage: Passage): boolean {
    const { walker, physics } = this.places;
    const gap = hypot(
      Math.max(start.west - passage.east, passage.west - start.east, 0),
      Math.max(start.north - passage.south, passage.north - start.south, 0),
    );
    const jump = start.stand.steep ? 0 : walker.jump;
    const rise = passage.sill - start.z - HEIGHT_SLACK;
    if (gap === 0 && !start.stand.steep && !passage.stand.steep && rise <= walker.climb)
      return true;
    const ticks = Math.round((gap / walker.topSpeed) * TICKS_PER_SECOND);
    const curve = this.curves[jump > 0 ? 1 : 0];
    const { heights } = curve;
    while (heights.length <= ticks) {
      curve.fall = fallSpeedAfterTick(physics, curve.fall);
      heights.push(heights[heights.length - 1] - curve.fall / TICKS_PER_SECOND);
    }
    const isRising = ticks === 0 || heights[ticks] > heights[ticks - 1];
    return rise <= (isRising ? jump : heights[ticks]);
  }
}

/** Adds the needs of a way to a stand, and returns those to go on with, unless an earlier way needs no more. */
function addWay(
  found: Map<string, (readonly Need[])[]>,
  stand: string,
  needs: readonly Need[],
): readonly Need[] | undefined {
  const ways = found.get(stand) ?? [];
  if (ways.some((way) => way.every((need) => needs.some(isLike(need))))) return undefined;
  const common = (need: Need): boolean => ways.every((way) => way.some(isLike(need)));
  const added = ways.length < MOST_WAYS ? needs : needs.filter(common);
  found.set(stand, [...ways, added]);
  return added;
}

function isLike(need: Need): (other: Need) => boolean {
  return (other) =>
    other === need || (other.kind === 'clear' && need.kind === 'clear' && other.cell === need.cell);
}

function widen(box: Box, other: Box): void {
  box.west = Math.min(box.west, other.west);
  box.north = Math.min(box.north, other.north);
  box.east = Math.max(box.east, other.east);
  box.south = Math.max(box.south, other.south);
}
