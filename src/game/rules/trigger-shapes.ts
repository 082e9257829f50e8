// A file's triggers are checked as it is read. This finds the slips in those that a program has made,
// which would otherwise lose an action, or throw in a later tick or a save.

import { didYouMean, type Level, TRIGGER_EVENTS } from '../../engine/index.ts';
import { ACTION_NAMES } from './actions.ts';
import { choicesOf } from './addresses.ts';
import { faultAt, isObject, type Path } from './fields.ts';

/** Throws a `RangeError` that names the first trigger or action that has the wrong shape. */
export function checkTriggerShapes(levels: readonly Level[]): void {
  for (const [stage, { triggers }] of levels.entries()) {
    for (const [index, trigger] of triggers.entries()) {
      const path = [...(levels.length > 1 ? ['levels', stage] : []), 'triggers', index];
      if (!TRIGGER_EVENTS.includes(trigger.on)) {
        refuse([...path, 'on'], `is not an event.${didYouMean(`${trigger.on}`, TRIGGER_EVENTS)}`);
      }
      checkList(trigger.do, [...path, 'do']);
      checkList(trigger.else ?? [], [...path, 'else']);
    }
  }
}

/** Whether a value is a whole tile, and not only some fields of one. */
export function isTile(to: unknown): boolean {
  return (
    isObject(to) && isObject(to.walls) && Number.isFinite(to.floor) && Number.isFinite(to.ceiling)
  );
}

function checkList(list: unknown, path: Path): void {
  if (!Array.isArray(list)) refuse(path, 'must be a list.');
  for (const [index, action] of list.entries()) {
    const [name, ...others] = isObject(action) ? Object.keys(action) : [];
    if (!name || others.length > 0) refuse([...path, index], 'must have one field.');
    const at = [...path, index, name];
    if (!ACTION_NAMES.includes(name)) {
      refuse(at, `is not an action.${didYouMean(name, ACTION_NAMES)}`);
    }
    if (name === 'change' && !isTile(action.change?.to)) {
      refuse([...at, 'to'], 'must be a tile, from createTile.');
    }
    for (const [place, choice] of choicesOf(action).entries()) {
      checkList(choice.do ?? [], [...at, 'choices', place, 'do']);
    }
  }
}

function refuse(path: Path, words: string): never {
  throw new RangeError(faultAt(path, words).message);
}
