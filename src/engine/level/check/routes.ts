// The problems of getting round a level: exits, keys and push walls that a player cannot reach.
// Each is first looked for as a careful player, and reported only if a daring one has it too.

import { cellAt, cellsWhere, indexOf } from '../cells.ts';
import type { Places } from '../geometry/places.ts';
import { explainBarrier, floodCells } from './barrier.ts';
import type { PackSearch } from './pack.ts';
import type { Reach } from './reach.ts';
import type { Report } from './report.ts';
import { actionsOf, canEnd } from './script.ts';
import { findTrap } from './traps.ts';
import { placeOfTrigger, whyDead } from './triggers.ts';
import { type Doubt, verdictOn } from './verdict.ts';

const DOUBT = 'The check cannot tell whether this level can be finished';
const TOO_MANY_ORDERS =
  'its switches, push walls, triggers and medikits can be used in too many orders';

/** The words for each doubt about `way`, which names where a careful player is stopped. */
const REASONS: Record<Doubt, (way: string) => string> = {
  stunt: (way) =>
    `${way} needs exact timing, a slanting leap, a tight squeeze, a lucky shot or nearly all of a player's health`,
  variables: (way) =>
    `${way} needs values of variables that it found no way to bring from earlier levels`,
  ledges: (way) =>
    `${way} needs a stunt or is shut, and the map has too many ledges to follow each leap`,
  orders: () => TOO_MANY_ORDERS,
};

/** Reports what cannot be reached from a start that has room for a player. */
export function checkRoutes(pack: PackSearch, stage: number, report: Report): void {
  const { level, things } = pack.games[stage];
  const exits = cellsWhere(level, ({ exit }) => exit);
  const pushWalls = cellsWhere(level, ({ push, solid }) => push && !solid);
  const keys = things.filter(({ item, id }) => item?.key !== undefined && id >= 0);
  const ends = canEnd(level);
  if (!ends && pushWalls.length + keys.length === 0) return;
  const { places } = pack.puzzleOf(stage, false).first.zones;
  const holdsForAll = (test: (reach: Reach) => boolean): boolean =>
    [false, true].every((isDaring) => {
      const reach = pack.reachOf(stage, isDaring);
      return !reach.isReshaped && test(reach);
    });
  for (const thing of keys) {
    const key = thing.item?.key as string;
    if (places.tileOf(indexOf(level, thing)).push) continue;
    if (holdsForAll(({ situation }) => !situation.keys.has(key)))
      report('warning', 'unreachable-key', thing, `The ${key} key cannot be reached.`);
  }
  for (const cell of pushWalls) {
    if (!holdsForAll(({ faced, situation }) => faced.has(cell) && !situation.cleared.has(cell)))
      continue;
    const message =
      'This push wall cannot slide: it needs empty floor behind it, level with its own.';
    report('warning', 'stuck-push-wall', cellAt(level, cell), message);
  }
  if (!ends || !checkVerdict(pack, stage, exits.at(0), report)) return;
  const unused = (reach: Reach): number[] => unusedExits(places, reach, exits);
  if (holdsForAll((reach) => unused(reach).length > 0)) {
    const message = 'This exit cannot be reached, though the level can be finished in another way.';
    for (const cell of unused(pack.reachOf(stage, true)))
      report('warning', 'unused-exit', cellAt(level, cell), message);
  }
  checkTraps(pack, stage, report);
}

/** Reports a level that cannot be finished, or may not be. Returns whether there is more to check. */
function checkVerdict(
  pack: PackSearch,
  stage: number,
  exit: number | undefined,
  report: Report,
): boolean {
  const verdict = verdictOn(pack, stage);
  if (verdict.finishes === 'yes') return true;
  const puzzle = pack.puzzleOf(stage, false);
  const { level } = puzzle.script.game;
  const isEnd = (action: object): boolean => 'finish' in action || 'goTo' in action;
  const last = level.triggers.findIndex((each) => actionsOf(each).some(isEnd));
  const trigger = exit === undefined && last >= 0 ? last : undefined;
  const at = exit === undefined ? placeOfTrigger(puzzle.script, trigger) : cellAt(level, exit);
  if (verdict.finishes === 'in-time') {
    const message = `${DOUBT}: that depends on when the timer of trigger ${verdict.trigger + 1} runs out. Play it to find out.`;
    report('warning', 'undecided', at, message, { trigger: verdict.trigger });
    return true;
  }
  if (!('reached' in verdict)) {
    const message = `${DOUBT}: ${TOO_MANY_ORDERS}. Play it to find out.`;
    report('warning', 'undecided', at, message);
    return true;
  }
  const reach = pack.reachOf(stage, false);
  const isHeard = trigger !== undefined && reach.heard.has(trigger);
  const { sentence, cause } = isHeard
    ? { sentence: whyDead(puzzle.script, reach, trigger), cause: undefined }
    : explainBarrier(puzzle, verdict.reached, indexOf(level, at));
  if (verdict.finishes === 'no') {
    const fault =
      exit === undefined ? 'No player can end the level.' : 'The exit cannot be reached.';
    report('error', 'unreachable-exit', at, `${fault} ${sentence}`, { cause, trigger });
  } else {
    const way = cause ? `the way at ${cause.x},${cause.y}` : 'the way';
    const message = `${DOUBT}: ${REASONS[verdict.doubt](way)}. Play it to find out.`;
    report('warning', 'undecided', at, message, { cause, trigger });
  }
  return false;
}

/** One cell of each exit that is not reached. Exit cells that touch are one exit. */
function unusedExits(places: Places, reach: Reach, exits: readonly number[]): number[] {
  const settled = new Uint8Array(places.level.cells.length);
  const settle = (cell: number): void =>
    floodCells(places, cell, settled, (next) => places.tileOf(next).exit === true);
  for (const { exit } of reach.ends) if (exit !== undefined) settle(exit);
  return exits.filter((cell) => {
    if (settled[cell]) return false;
    settle(cell);
    return true;
  });
}

function checkTraps(pack: PackSearch, stage: number, report: Report): void {
  const at = findTrap(pack.puzzleOf(stage, false), pack.reachOf(stage, false));
  const message = 'A player who gets here can no longer reach the exit. Add a way back.';
  if (at) report('warning', 'trap', at, message);
}
