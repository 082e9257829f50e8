// The problems of getting round a level: exits, keys and push walls that a player cannot reach.

import { cellAt, cellsWhere, indexOf } from '../cells.ts';
import type { Places } from '../geometry/places.ts';
import type { Level } from '../level.ts';
import { explainBarrier, floodCells } from './barrier.ts';
import type { CheckedGame } from './game.ts';
import { createPuzzle, type Puzzle } from './puzzle.ts';
import { findReach, findTraps, type Reach } from './reach.ts';
import type { Report } from './report.ts';
import { verdictOn } from './verdict.ts';

/** Reports what cannot be reached from a start that has room for a player. */
export function checkRoutes(level: Level, game: CheckedGame, report: Report): void {
  const exits = cellsWhere(level, ({ exit }) => exit);
  const pushWalls = cellsWhere(level, ({ push, solid }) => push && !solid);
  const keys = game.things.filter(({ key }) => key);
  if (exits.length + pushWalls.length + keys.length === 0) return;
  const puzzle = createPuzzle(level, game);
  const { places } = puzzle.zones;
  const reach = findReach(puzzle, false);
  for (const thing of keys) {
    const isHidden = places.tileOf(indexOf(level, thing)).push;
    if (isHidden || (thing.key && reach.situation.keys.has(thing.key))) continue;
    report('warning', 'unreachable-key', thing, `The ${thing.key} key cannot be reached.`);
  }
  for (const cell of pushWalls) {
    if (!reach.faced.has(cell) || reach.situation.cleared.has(cell)) continue;
    const message =
      'This push wall cannot slide: it needs empty floor behind it, level with its own.';
    report('warning', 'stuck-push-wall', cellAt(level, cell), message);
  }
  if (exits.length > 0 && checkVerdict(puzzle, reach, exits[0], report)) {
    checkOtherExits(places, reach, exits, report);
    checkTraps(puzzle, reach, report);
  }
}

/** Reports a level that cannot be finished, or may not be. Returns whether there is more to check. */
function checkVerdict(puzzle: Puzzle, reach: Reach, exit: number, report: Report): boolean {
  const verdict = verdictOn(puzzle, reach);
  const at = cellAt(puzzle.zones.places.level, exit);
  const doubt = 'The check cannot tell whether this level can be finished';
  if (verdict.finishes === 'yes') return true;
  if (verdict.finishes === 'unknown') {
    const message = `${doubt}: its switches, push walls and medikits can be used in too many orders. Play it to find out.`;
    report('warning', 'undecided', at, message);
    return true;
  }
  const { sentence, cause } = explainBarrier(puzzle, verdict.reached, exit);
  if (verdict.finishes === 'no') {
    report('error', 'unreachable-exit', at, `The exit cannot be reached. ${sentence}`, cause);
  } else {
    const place = cause ? ` at ${cause.x},${cause.y}` : '';
    const message = `${doubt}: the way${place} needs exact timing, a slanting leap, a tight squeeze or nearly all of a player's health. Play it to find out.`;
    report('warning', 'undecided', at, message, cause);
  }
  return false;
}

/** Exit cells that touch are one exit. */
function checkOtherExits(places: Places, reach: Reach, exits: number[], report: Report): void {
  const settled = new Uint8Array(places.level.cells.length);
  const settle = (cell: number): void =>
    floodCells(places, cell, settled, (next) => places.tileOf(next).exit === true);
  for (const { exit } of reach.ends) settle(exit);
  for (const cell of exits) {
    if (settled[cell]) continue;
    settle(cell);
    const message = 'This exit cannot be reached, though another can.';
    report('warning', 'unused-exit', cellAt(places.level, cell), message);
  }
}

/** A pit of lava is meant to end the run. One that does not even hurt is a mistake. */
function checkTraps({ zones }: Puzzle, reach: Reach, report: Report): void {
  const { places, firstPlace } = zones;
  const cells = findTraps(zones, reach).map((zone) => places.cellOf(firstPlace[zone]));
  const trap = cells.find((cell) => !places.tileOf(cell).damage);
  const message = 'A player who gets here can no longer reach the exit. Add a way back.';
  if (trap !== undefined) report('warning', 'trap', cellAt(places.level, trap), message);
}
