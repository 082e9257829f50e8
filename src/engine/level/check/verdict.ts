// Whether a level can be finished. It can if a careful player has a way. It cannot if even a player
// who is allowed every stunt has none. Between the two, the check cannot tell.

import { cellAt, cellsWhere, tileAt } from '../cells.ts';
import { FINEST_GAP } from '../geometry/parts.ts';
import { TICKS_PER_SECOND } from '../physics.ts';
import { createPuzzle, type Puzzle } from './puzzle.ts';
import { findReach, type Reach } from './reach.ts';
import { search } from './search.ts';

/** `reached` marks the zones that a careful player gets to. */
export type Verdict =
  | { readonly finishes: 'yes' }
  | { readonly finishes: 'no' | 'by-stunt'; readonly reached: Uint8Array }
  | { readonly finishes: 'unknown' };

/** Cells by which a decoration is made narrower, so that a gap is found however tight it is. */
const SQUEEZE = FINEST_GAP / Math.SQRT2;

/** Decides a level, given what `findReach` found in it without stunts. */
export function verdictOn(puzzle: Puzzle, reach: Reach): Verdict {
  const careful =
    reach.ends.length > 0 ? search(puzzle) : { verdict: 'lost', reached: reach.zones };
  if (careful.verdict === 'won') return { finishes: 'yes' };
  const { reached } = careful;
  const { level } = puzzle.zones.places;
  const roomier = puzzle.obstacles.length > 0 ? createPuzzle(level, puzzle.game, SQUEEZE) : puzzle;
  if (isHopeless(roomier)) return { finishes: 'no', reached };
  return careful.verdict === 'lost' ? { finishes: 'by-stunt', reached } : { finishes: 'unknown' };
}

/** Whether it is sure that no stunt finishes a level. The quickest tests come first. */
function isHopeless(puzzle: Puzzle): boolean {
  if (findReach(puzzle, true).ends.length === 0) return true;
  const allowances = { stunts: true, racedTags: racedTagsOf(puzzle) };
  const { verdict } = search(puzzle, { ...allowances, endlessHealth: true });
  return verdict === 'won' ? search(puzzle, allowances).verdict === 'lost' : verdict === 'lost';
}

/** The tags with a door or lift that a player might get to from a switch before it has moved far. */
function racedTagsOf({ zones, game }: Puzzle): Set<string> {
  const { level } = zones.places;
  const { physics, player } = game;
  const within = (seconds: number): number =>
    Math.floor(1 + physics.useRange + player.radius + seconds * player.speed);
  // A door's panel lies half a cell further than its cell's edge.
  const doorCells = within(1 / physics.doorSpeed / TICKS_PER_SECOND - 0.5 / player.speed);
  const liftCells = within(player.climb / physics.liftSpeed);
  const tags = new Set<string>();
  for (const cell of cellsWhere(level, (tile) => tile.switch)) {
    const { x, y } = cellAt(level, cell);
    const target = tileAt(level, x, y)?.switch?.target as string;
    for (let dy = -doorCells; dy <= doorCells && !tags.has(target); dy++) {
      for (let dx = -doorCells; dx <= doorCells; dx++) {
        const tile = tileAt(level, x + dx, y + dy);
        if (tile?.tag !== target) continue;
        const distance = Math.max(Math.abs(dx), Math.abs(dy));
        if (tile.door || (tile.lift && distance <= liftCells)) tags.add(target);
      }
    }
  }
  return tags;
}
