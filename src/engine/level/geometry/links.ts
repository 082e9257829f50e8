// Where a body can go from a place: the one answer to "can it get from here to there?" for all that
// plans ahead. It follows from the shapes, from `canStep` and from gravity, as moving a body does.

import { HEIGHT_SLACK } from '../body.ts';
import { fallInTicks, TICKS_PER_SECOND } from '../physics.ts';
import { canStep } from './collision.ts';
import { joinNeeds, type Need, NO_NEEDS } from './needs.ts';
import { type Part, SIDE_ENDS, WHOLE_SIDE } from './parts.ts';
import type { Places } from './places.ts';
import { canCoexist, canWalk, heightsNear, type Stand, standBetween } from './stands.ts';

/**
 * A `walk` can be walked back, with the same needs, and a `step` may not be. Both lead to the next
 * cell or through a door. A `leap` crosses the corner of a pit, or runs straight over one on to a
 * lower floor. A `stunt` may or may not be possible: a leap on the slant or on to a lift, or a
 * step off a lift that is moving.
 */
export type LinkKind = 'walk' | 'step' | 'leap' | 'stunt';

/** Takes a place that can be reached, and what that needs. One place may come with several needs. */
export type LinkVisitor = (to: number, needs: readonly Need[], kind: LinkKind) => void;

/** The links between the places of a level. */
export class Links {
  private readonly places: Places;
  /** By a pit's width in cells, how far a body falls while it runs across. */
  private readonly falls: number[] = [0];

  constructor(places: Places) {
    this.places = places;
  }

  /** Visits the places that a body can go to from one. */
  forEach(place: number, visit: LinkVisitor): void {
    const { places } = this;
    const cell = places.cellOf(place);
    const division = places.divisionOf(cell);
    const part = division && places.partOf(place);
    if (division && !part) return;
    if (part) this.throughDoor(cell, part, visit);
    const stands = places.standsIn(cell);
    for (let side = 0; side < 4; side++) {
      const points = part ? part.sides[side] : WHOLE_SIDE;
      const next = places.beside(cell, side);
      if (points === 0 || next < 0 || stands.length === 0) continue;
      if (places.areAlike(cell, next)) {
        visit(next, NO_NEEDS, 'walk');
        continue;
      }
      for (const from of stands) {
        this.toNext(cell, from, side, points, visit);
        if (this.isPit(next, from, from.high)) this.overPit(cell, from, side, points, visit);
      }
      if (stands.length === 2 && stands[0].needs.length > 0) {
        const moving = standBetween(stands[0], stands[1]);
        this.toNext(cell, moving, side, points, (to, needs) => visit(to, needs, 'stunt'));
      }
    }
  }

  private throughDoor(cell: number, part: Part, visit: LinkVisitor): void {
    const { places } = this;
    for (const [index, other] of places.divisionOf(cell)?.parts.entries() ?? []) {
      if (other === part || other.group !== part.group) continue;
      visit(places.placeOf(cell, index), [{ kind: 'door', tile: places.tileOf(cell) }], 'walk');
    }
  }

  private toNext(
    cell: number,
    from: Stand,
    side: number,
    points: number,
    visit: LinkVisitor,
  ): void {
    const { places } = this;
    const next = places.beside(cell, side);
    for (const to of places.standsIn(next)) {
      if (!canWalk(from, to, places.walker)) continue;
      const kind = to === from || canWalk(to, from, places.walker) ? 'walk' : 'step';
      const fromHere = joinNeeds(from.needs, places.needsToEnter(cell));
      this.land(next, to, from, side, points, fromHere, kind, visit);
    }
  }

  /** Goes over the pit beside a cell: round its corners, and on to the floors beyond and beside it. */
  private overPit(
    cell: number,
    from: Stand,
    side: number,
    points: number,
    visit: LinkVisitor,
  ): void {
    const { places } = this;
    const { walker } = places;
    let { needs } = from;
    /** A floor that is no higher than all of the pit is reached by walking. */
    let deepest = Infinity;
    let pit = places.beside(cell, side);
    for (let width = 1; this.isPit(pit, from, from.high - this.fallOver(width - 1)); width++) {
      needs = joinNeeds(needs, places.needsToEnter(pit));
      const [{ low, ceiling }] = places.standsIn(pit);
      deepest = Math.min(deepest, low);
      // There is no need to leap on to a floor that can be stepped on to from the pit.
      const isPlain = !places.tileOf(pit).damage && !places.divisionOf(pit) && needs.length === 0;
      const walkedRise = isPlain && !places.tileOf(pit).exit ? walker.climb : 0;
      for (let turn = 1; turn < 4; turn += 2) {
        const way = (side + turn) % 4;
        const aside = places.beside(pit, way);
        // Sides 0 and 1 lead east and south, toward the end of the side that is being left.
        if (width === 1 && !(points & SIDE_ENDS[way < 2 ? 1 : 0])) continue;
        for (const to of places.standsIn(aside)) {
          if (to.low - low <= walkedRise || !canCoexist(from, to)) continue;
          const landing = { floor: to.low, ceiling: Math.min(to.ceiling, ceiling) };
          const corner = SIDE_ENDS[side < 2 ? 0 : 1];
          if (width > 1) {
            if (!this.fallsFarEnough(from, to, width - 1)) continue;
            this.land(aside, to, from, way, WHOLE_SIDE, needs, 'stunt', visit);
          } else if (canStep(heightsNear(from, to.low), landing, walker)) {
            this.land(aside, to, from, way, corner, needs, 'leap', visit);
          }
        }
      }
      if (places.divisionOf(pit)) break;
      pit = places.beside(pit, side);
      for (const to of places.standsIn(pit)) {
        const isBeyond = to.low > deepest || places.tileOf(places.beside(cell, side)).damage;
        if (!isBeyond || !canCoexist(from, to) || !this.fallsFarEnough(from, to, width)) continue;
        // A lift that is called may be rising to meet the body.
        const kind = to.high > to.low ? 'stunt' : 'leap';
        this.land(pit, to, from, side, WHOLE_SIDE, needs, kind, visit);
      }
    }
  }

  /** Visits the places of a cell that a body enters when it goes one way, at some points of the side. */
  private land(
    cell: number,
    to: Stand,
    from: Stand,
    way: number,
    points: number,
    before: readonly Need[],
    kind: LinkKind,
    visit: LinkVisitor,
  ): void {
    const { places } = this;
    const needs = joinNeeds(joinNeeds(before, to.needs), places.needsToEnter(cell));
    const division = places.divisionOf(cell);
    if (!division) {
      visit(cell, needs, kind);
      return;
    }
    for (const [index, part] of division.parts.entries()) {
      if (part.sides[(way + 2) % 4] & points) visit(places.placeOf(cell, index), needs, kind);
      else if (from.high >= division.top && kind !== 'walk') {
        visit(places.placeOf(cell, index), needs, kind);
      }
    }
  }

  /** Whether a cell's floor is below the height `z`, and a body has room to leave `from` over it. */
  private isPit(cell: number, from: Stand, z: number): boolean {
    const { places } = this;
    const stands = places.standsIn(cell);
    if (stands.length === 0 || !(z > places.lowestFloor)) return false;
    for (const stand of stands)
      if (stand.low >= z || !canWalk(from, stand, places.walker)) return false;
    return true;
  }

  private fallsFarEnough(from: Stand, to: Stand, width: number): boolean {
    return from.high - to.low >= this.fallOver(width) - HEIGHT_SLACK;
  }

  /** A body is in the air from when all of it has left one edge until any of it is over the other. */
  private fallOver(width: number): number {
    const { physics, walker } = this.places;
    while (this.falls.length <= width) {
      const seconds = (this.falls.length - 2 * walker.radius) / walker.speed;
      this.falls.push(fallInTicks(physics, Math.round(seconds * TICKS_PER_SECOND)));
    }
    return this.falls[width];
  }
}
