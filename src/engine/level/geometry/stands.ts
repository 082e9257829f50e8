// The heights at which a body can stand in a cell, and the steps between them.

import { clamp } from '../../math/scalar.ts';
import { type BodySize, HEIGHT_SLACK } from '../body.ts';
import { canStep, type Heights } from './collision.ts';
import { type Need, NO_NEEDS } from './needs.ts';
import type { CellShape } from './shape.ts';

/**
 * A floor to stand on. A lift that comes when it is called is anywhere from `low` to `high`. One that
 * a switch works is two stands, each of which needs the switch to be one way.
 */
export interface Stand {
  readonly low: number;
  readonly high: number;
  readonly ceiling: number;
  readonly needs: readonly Need[];
}

/** The stands of a cell that have room for a body. */
export function standsOf({ tile, openings }: CellShape, size: BodySize): Stand[] {
  const stands = openings.flatMap(({ floor, ceiling, liftTo = floor }): Stand[] => {
    const tag = tile?.lift && tile.tag;
    if (tag === undefined) {
      const [low, high] = [Math.min(floor, liftTo), Math.max(floor, liftTo)];
      // A lift turns back before it crushes its rider.
      const highest = Math.max(Math.min(high, ceiling - size.height), low);
      return [{ low, high: highest, ceiling, needs: NO_NEEDS }];
    }
    return [floor, liftTo].map((end, index) => {
      const needs = [{ kind: 'lift', tag, flipped: index === 1 } as const];
      return { low: end, high: end, ceiling, needs };
    });
  });
  return stands.filter(({ low, ceiling }) => ceiling - low >= size.height - HEIGHT_SLACK);
}

/** A lift that a switch works, on its way between the two stands at its ends. */
export function standBetween(one: Stand, other: Stand): Stand {
  const [low, high] = [Math.min(one.low, other.low), Math.max(one.high, other.high)];
  return { low, high, ceiling: one.ceiling, needs: [...one.needs, ...other.needs] };
}

/** The heights of a stand, with any lift as near to `wanted` as it comes. */
export function heightsNear({ low, high, ceiling }: Stand, wanted: number): Heights {
  return { floor: clamp(wanted, low, high), ceiling };
}

/** Whether a body can walk from one stand on to another beside it. */
export function canWalk(from: Stand, to: Stand, size: BodySize): boolean {
  const start = heightsNear(from, to.low);
  return canStep(start, heightsNear(to, start.floor), size) && canCoexist(from, to);
}

/** Whether two stands can be there at one time. Lifts with one tag are all at the same end. */
export function canCoexist(one: Stand, other: Stand): boolean {
  if (one.needs.length === 0 || other.needs.length === 0) return true;
  const [first, second] = [one.needs[0], other.needs[0]];
  if (first.kind !== 'lift' || second.kind !== 'lift') return true;
  return first.tag !== second.tag || first.flipped === second.flipped;
}
