// The problems of a level's triggers: those that can never fire, and variables that nothing sets.

import { cellAt, cellsWhere } from '../cells.ts';
import type { Cell } from '../scene.ts';
import { didYouMean } from '../spelling.ts';
import type { Trigger } from '../triggers.ts';
import type { PackSearch } from './pack.ts';
import type { Reach } from './reach.ts';
import type { Report } from './report.ts';
import { actionsOf, canHappen, matches, type Script, variablesTested } from './script.ts';

/** What each event happens to. */
const SUBJECTS: Partial<Record<Trigger['on'], string>> = {
  enter: 'open cell',
  leave: 'open cell',
  use: 'cell or thing',
  shot: 'cell or solid thing',
  pickup: 'item',
  death: 'monster or barrel',
  allDead: 'monster or barrel',
};

/** The variables that a game tests and never sets, each with a hint at the one that was meant. */
export function findUnsetVariables(pack: PackSearch): Map<string, string> {
  const written = pack.games.flatMap((_, stage) => pack.writtenIn(stage));
  const known = new Set([...pack.variables.keys(), ...written]);
  const tested = new Set(
    pack.games.flatMap(({ level }) => level.triggers.flatMap(variablesTested)),
  );
  const unset = [...tested].filter((name) => !known.has(name));
  // A hint compares a name with all that are known, and only the first hundred are ever shown.
  return new Map(unset.map((name, index) => [name, index < 100 ? didYouMean(name, known) : '']));
}

/** Reports the triggers of a level that test a variable in vain, or can never fire. */
export function checkTriggers(
  pack: PackSearch,
  stage: number,
  unset: ReadonlyMap<string, string>,
  report: Report,
): void {
  const script = pack.scriptOf(stage);
  let reported = 0;
  for (const [trigger, each] of script.game.level.triggers.entries()) {
    const names = [...new Set(variablesTested(each))].filter((name) => unset.has(name));
    const isDead = (isDaring: boolean): boolean =>
      !pack.reachOf(stage, isDaring).fired.has(trigger);
    if (reported > 200 || !(names.length > 0 || (isDead(false) && isDead(true)))) continue;
    reported++;
    const at = placeOfTrigger(script, trigger);
    for (const name of names) {
      const message = `Trigger ${trigger + 1} tests the variable "${name}", which nothing sets.${unset.get(name)}`;
      report('warning', 'unset-variable', at, message, { trigger });
    }
    if (names.length > 0) continue;
    const message = `Trigger ${trigger + 1} can never fire. ${whyDead(script, pack.reachOf(stage, true), trigger)}`;
    report('warning', 'dead-trigger', at, message, { trigger });
  }
}

/** A cell or a thing that a trigger is for, or else the level's start. */
export function placeOfTrigger(script: Script, index: number | undefined): Cell {
  const { level } = script.game;
  const trigger = level.triggers[index ?? -1];
  if (!trigger || !SUBJECTS[trigger.on]) return level.start;
  const [cell] = cellsWhere(level, ({ tag }) => tag !== undefined && tag === trigger.tag);
  if (cell !== undefined) return cellAt(level, cell);
  return script.things.find((thing) => matches(trigger, thing)) ?? level.start;
}

/** A sentence on why a trigger does not fire. */
export function whyDead(script: Script, reach: Reach, index: number): string {
  const trigger = script.game.level.triggers[index];
  const { on, tag, type } = trigger;
  if (reach.heard.has(index)) {
    const name = reach.bounds.unmet(trigger.if);
    if (name === undefined) return 'No order of play sets off the trigger that ends it.';
    const [min, max] = reach.bounds.rangeOf(name);
    const range = min === max ? `is always ${min}` : `stays from ${min} to ${max}`;
    return `The variable "${name}" ${range}, which is not what the trigger asks for.`;
  }
  const isStep = on === 'enter' || on === 'leave';
  if (isStep && type !== undefined) return `A cell has no type, so "${on}" takes only a tag.`;
  if (isStep && tag === undefined && !hasSubject(script, trigger))
    return `"${on}" is for cells with a tag, and no open cell has one.`;
  const named = [type && `of the type "${type}"`, tag && `with the tag "${tag}"`].filter(Boolean);
  const subject = [SUBJECTS[on], ...named].join(' ');
  return hasSubject(script, trigger)
    ? `No player can get to any ${subject}.`
    : `The level has no ${subject}.`;
}

function hasSubject({ tiles, things, game }: Script, trigger: Trigger): boolean {
  const { on } = trigger;
  const isStep = on === 'enter' || on === 'leave';
  const isOfCells = isStep || on === 'use' || on === 'shot';
  if (
    isOfCells &&
    tiles.some(({ tag, solid }) => tag && matches(trigger, { tag }) && !(isStep && solid))
  )
    return true;
  if (!isStep && things.some((thing) => canHappen(on, thing) && matches(trigger, thing)))
    return true;
  const given = game.level.triggers
    .flatMap(actionsOf)
    .flatMap((each) => ('give' in each ? each.give : []));
  const types = [...given, ...things.flatMap(({ item }) => item?.type ?? [])];
  return on === 'pickup' && types.some((type) => matches(trigger, { type }));
}
