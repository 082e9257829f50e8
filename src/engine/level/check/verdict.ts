// Whether a level can be finished. It can if a careful player has a way. It cannot if even a daring
// player, who is allowed every stunt, has none. Between the two, the check cannot tell.

import { cellAt, cellsWhere, tileAt } from '../cells.ts';
import type { Level } from '../level.ts';
import { TICKS_PER_SECOND } from '../physics.ts';
import type { Cell } from '../scene.ts';
import type { Action } from '../triggers.ts';
import { type Moment, stepsTo } from './moment.ts';
import type { PackSearch } from './pack.ts';
import { follow, shorten } from './plan.ts';
import { FINENESS, type Puzzle } from './puzzle.ts';
import { actionsOf, append, matches, type Script, variablesWritten } from './script.ts';
import { beginningsOf, type Goal, type Outcome, search } from './search.ts';
import type { Step } from './tasks.ts';

/**
 * Why a level is not refused, though a careful player has no way: a stunt gives one, or other values
 * from earlier levels would, or the search for stunts met too many ledges or too many orders.
 */
export type Doubt = 'stunt' | 'variables' | 'ledges' | 'orders';

/** `reached` marks the zones that a careful player gets to. */
export type Verdict =
  | { readonly finishes: 'yes' | 'unknown' }
  | { readonly finishes: 'in-time'; readonly trigger: number }
  | { readonly finishes: 'no'; readonly reached: Uint8Array }
  | { readonly finishes: 'perhaps'; readonly doubt: Doubt; readonly reached: Uint8Array };

/** Decides a level of a game. */
export function verdictOn(pack: PackSearch, stage: number): Verdict {
  pack.levelsLeft(0, pack.variables);
  const puzzle = pack.puzzleOf(stage, false);
  // The levels before this one may be at fault, and are reported themselves.
  const anyhow = (): Pick<Moment, 'variables' | 'unknown'> => pack.broughtTo(stage, puzzle);
  const careful = pack.outcomes[stage] ?? pack.searchCarefully(stage, anyhow());
  if (careful.end) return withTimers(puzzle, careful.end);
  const { reached } = careful;
  const hasLattices = puzzle.first.zones.places.hasDivisions;
  let doubt: Doubt = 'stunt';
  for (const perCell of hasLattices ? FINENESS : FINENESS.slice(0, 1)) {
    const { unknown } = anyhow();
    if (perCell !== FINENESS[0] && unknown.size === 0) {
      const { end } = pack.searchCarefully(stage, anyhow(), undefined, perCell);
      if (end) return withTimers(pack.puzzleOf(stage, false, perCell), end);
    }
    const daring = daringVerdict(pack, stage, perCell);
    if (daring === 'lost') return { finishes: 'no', reached };
    if (daring === 'gave-up') doubt = 'orders';
    else doubt = pack.puzzleOf(stage, true, perCell).first.zones.hasRoughLeaps ? 'ledges' : 'stunt';
  }
  if (careful.verdict !== 'lost') return { finishes: 'unknown' };
  if (anyhow().unknown.size > 0 && pack.searchCarefully(stage, anyhow()).end) doubt = 'variables';
  return { finishes: 'perhaps', doubt, reached };
}

/** A search fires a timer only when that helps. One that would spoil the way that it found is a race. */
function withTimers(puzzle: Puzzle, end: Moment): Verdict {
  const { script } = puzzle;
  const timers = puzzle.first.tasks.anywhere.filter(
    (task) =>
      task.kind === 'timer' &&
      task.matters &&
      actionsOf(script.game.level.triggers[task.trigger]).some((each) => canHinder(script, each)),
  );
  if (timers.length === 0) return { finishes: 'yes' };
  const start = end.first as Moment;
  const goals: Goal[] = [{ without: 'harm' }, { without: 'healing' }];
  const goal = goals.find((each) => follow(puzzle, start, stepsTo(end), each)) ?? {};
  const steps: Step[] = stepsTo(shorten(puzzle, start, end, goal));
  for (const task of timers) {
    const timer = { task, place: start.place, choices: [] };
    const isSpoilt = steps.some(
      (_, at) => !follow(puzzle, start, steps.toSpliced(at, 0, timer), goal),
    );
    if (isSpoilt && task.kind === 'timer') return { finishes: 'in-time', trigger: task.trigger };
  }
  return { finishes: 'yes' };
}

function canHinder(script: Script, action: Action): boolean {
  const helps = ['open', 'give', 'spawn', 'finish', 'goTo', 'dialogue'].some(
    (name) => name in action,
  );
  return variablesWritten(action).length > 0 || (!helps && script.matters(action));
}

/** What comes of a level for a player who is allowed every stunt. The quickest tests come first. */
function daringVerdict(pack: PackSearch, stage: number, perCell: number): Outcome['verdict'] {
  if (pack.reachOf(stage, true, perCell).ends.length === 0) return 'lost';
  const puzzle = pack.puzzleOf(stage, true, perCell);
  const racedTags = racedTagsOf(puzzle.script);
  const starts = beginningsOf(puzzle, pack.broughtTo(stage, puzzle), { racedTags });
  const { verdict } = search(puzzle, starts, { racedTags, endlessHealth: true });
  if (verdict !== 'won' || !puzzle.script.hasHarm) return verdict;
  return search(puzzle, starts, { racedTags }).verdict;
}

/** The tags with a door or lift that a player might get to, from what works it, before it has moved far. */
function racedTagsOf(script: Script): Set<string> {
  const { level, physics, player } = script.game;
  const tags = new Set<string>();
  for (const [tag, sources] of sourcesByTag(script)) {
    const cells = cellsWhere(level, (tile) => tile.tag === tag && (tile.door || tile.lift));
    const isRaced = (cell: number): boolean => {
      const { x, y } = cellAt(level, cell);
      const door = tileAt(level, x, y)?.door;
      const seconds = door
        ? 1 / (physics.doorSpeed * (door.speed ?? 1)) / TICKS_PER_SECOND
        : Math.max(player.climb, player.jump) / physics.liftSpeed;
      // A door's panel lies half a cell further than its cell's edge.
      const run = seconds * player.topSpeed + player.radius - (door ? 0.5 : 0);
      return sources.some(
        (source) =>
          Math.max(Math.abs(source.x - x), Math.abs(source.y - y)) <=
          Math.floor(1 + source.range + run),
      );
    };
    if (cells.some(isRaced)) tags.add(tag);
  }
  return tags;
}

/** By a tag, the cells where its doors are shut or its lifts sent off, and from how far away. */
function sourcesByTag(script: Script): Map<string, (Cell & { range: number })[]> {
  const { level, physics } = script.game;
  const sources = new Map<string, (Cell & { range: number })[]>();
  for (const cell of cellsWhere(level, (tile) => tile.switch)) {
    const at = cellAt(level, cell);
    const target = tileAt(level, at.x, at.y)?.switch?.target as string;
    append(sources, target, { ...at, range: physics.useRange });
  }
  for (const trigger of level.triggers) {
    const { on, tag } = trigger;
    const actions = actionsOf(trigger);
    const targets = actions.flatMap((each) =>
      'close' in each ? each.close : 'work' in each ? each.work : [],
    );
    if (targets.length === 0 || on === 'timer') continue;
    const isLocal = ['start', 'enter', 'leave', 'use', 'pickup'].includes(on);
    // A shot or a death can happen wherever the player is.
    const isAnywhere = !isLocal || actions.some((each) => 'teleport' in each);
    const range = isAnywhere ? Infinity : on === 'enter' ? 0 : physics.useRange;
    const things = script.things.filter((thing) => matches(trigger, thing));
    const points =
      on === 'start' || isAnywhere ? [level.start] : [...cellsTagged(level, tag), ...things];
    for (const target of targets) {
      for (const { x, y } of points)
        append(sources, target, { x: Math.floor(x), y: Math.floor(y), range });
    }
  }
  return sources;
}

function cellsTagged(level: Level, tag: string | undefined): Cell[] {
  const cells = cellsWhere(
    level,
    (tile) => tile.tag !== undefined && tile.tag === (tag ?? tile.tag),
  );
  return cells.map((cell) => cellAt(level, cell));
}
