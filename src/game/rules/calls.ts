// Actions that a program runs between two ticks. They are recorded beside the commands, so saves
// and replays keep them.

import * as v from 'valibot';
import { BUILTIN_TEXTURES } from '../../art/index.ts';
import {
  type Action,
  type ActionValues,
  createWorld,
  didYouMean,
  LIMITS,
  tileAt,
} from '../../engine/index.ts';
import { changedLevel } from './actions.ts';
import { choicesOf, THEN } from './addresses.ts';
import { withAnswers } from './contents.ts';
import { faultAt, isObject, type Path, type Reading, readValue } from './fields.ts';
import { rowOf } from './kinds.ts';
import { tableOfType } from './pictures.ts';
import { CONDITIONS_SCHEMA, LEAVES } from './schema.ts';
import { runFrom } from './script.ts';
import type { Spawn } from './spawning.ts';
import { type Actor, emitWorldEvents, type Run } from './state.ts';
import { forgetRemoved } from './states.ts';
import { isTile } from './trigger-shapes.ts';

/**
 * Runs actions at once, as a trigger would. Their events come with those of the next step. It
 * throws a `RangeError` that names the first fault, and then does nothing.
 */
export function runActions(run: Run, actions: readonly Action[]): void {
  const copy = readActions(actions);
  for (const action of withAnswers(copy)) checkNames(run, action);
  playCall(run, copy);
}

/** Adds a monster, an item, a barrel or a decoration by `runActions`. Returns it, unless its place is in a wall. */
export function spawn(run: Run, thing: Spawn): Actor | undefined {
  const before = new Set(run.world.state.bodies);
  runActions(run, [{ spawn: thing }]);
  return run.world.state.bodies.find((actor) => !before.has(actor));
}

/** Records a call and makes it. */
export function playCall(run: Run, actions: readonly Action[]): void {
  const { recording, events, world } = run;
  const source = -recording.calls.push({ tick: recording.ticks, actions });
  if (run.level === run.levels[run.state.stage]) {
    if (withAnswers(actions).some((action) => 'change' in action)) {
      run.level = changedLevel(run, run.level);
      run.world = createWorld(run.level, world.state, world.physics);
    }
  }
  const [told, announced] = [events.length, run.world.events.length];
  forgetRemoved(run);
  runFrom(run, [source, THEN, 0]);
  emitWorldEvents(run, announced);
  for (const event of events.splice(told)) run.cues.events.push(event);
}

/** A copy of a list of actions, as JSON would give it back. It throws a `RangeError` at a fault. */
export function readActions(actions: unknown): Action[] {
  const reading: Reading = { strict: true, faults: [], references: [] };
  const read = readList(actions, ['actions'], reading, createSchemas());
  if (reading.faults.length > 0) throw new RangeError(reading.faults[0].message);
  return JSON.parse(JSON.stringify(read));
}

type Schemas = Record<keyof ActionValues, v.GenericSchema>;

function readList(list: unknown, path: Path, reading: Reading, schemas: Schemas): unknown {
  const fail = (at: Path, words: string): void => void reading.faults.push(faultAt(at, words));
  if (!Array.isArray(list)) return fail(path, 'must be a list.');
  if (path.length > 5 * LIMITS.nesting) return fail(path.slice(0, 2), 'is nested too deeply.');
  return Array.from(list, (action, index) => {
    const [name, ...others] = isObject(action) ? Object.keys(action) : [];
    if (!name || others.length > 0) return fail([...path, index], 'must have one field.');
    const at = [...path, index, name];
    const schema = rowOf(schemas, name);
    if (!schema) return fail(at, `is not an action.${didYouMean(name, Object.keys(schemas))}`);
    const read = { [name]: readValue(schema, action[name], at, reading) } as Action;
    for (const [place, choice] of reading.faults.length > 0 ? [] : choicesOf(read).entries()) {
      if (!choice.do) continue;
      const inner = readList(choice.do, [...at, 'choices', place, 'do'], reading, schemas);
      Object.assign(choice, { do: inner });
    }
    return read;
  });
}

function createSchemas(): Schemas {
  const { text, flag, number, amount } = LEAVES;
  const { optional, strictObject: object } = v;
  const destination = { x: number, y: number, z: optional(number), angle: optional(number) };
  const choice = object({ text, if: optional(CONDITIONS_SCHEMA), do: optional(v.unknown()) });
  return {
    ...v.entriesFromList(['open', 'close', 'work', 'remove', 'wake', 'say'], text),
    ...v.entriesFromList(['sound', 'music', 'give', 'goTo'], text),
    ...v.entriesFromList(['set', 'add'], v.record(text, number)),
    ...v.entriesFromList(['hurt', 'wait'], amount),
    spawn: object({ ...destination, type: text, tag: optional(text) }),
    order: object({ tag: text, state: text }),
    page: object({ title: optional(text), text }),
    dialogue: object({ speaker: optional(text), text, choices: optional(v.array(choice)) }),
    teleport: object(destination),
    change: object({ tag: text, to: v.custom(isTile, 'must be a tile, from createTile.') }),
    light: object({ tag: text, on: flag }),
    finish: v.literal(true, 'must be true.'),
  };
}

function checkNames({ rules, level, levels }: Run, action: Action): void {
  const refuse = (what: string, name: string, names: string[]): never => {
    throw new RangeError(`The game has no ${what} "${name}".${didYouMean(name, names)}`);
  };
  if ('give' in action && !rowOf(rules.items, action.give)) {
    refuse('item', action.give, Object.keys(rules.items));
  }
  if ('goTo' in action) {
    const names = levels.map(({ name }) => name);
    if (!names.includes(action.goTo)) refuse('level', action.goTo, names);
  }
  if ('spawn' in action && !tableOfType(rules, action.spawn.type)) {
    const types = [rules.monsters, rules.items, rules.barrels].flatMap(Object.keys);
    const pictures = [...level.textures.keys(), ...BUILTIN_TEXTURES.map(({ name }) => name)];
    if (!pictures.includes(action.spawn.type)) {
      refuse('monster, item, barrel or picture', action.spawn.type, [...types, ...pictures]);
    }
  }
  const at = 'spawn' in action ? action.spawn : 'teleport' in action ? action.teleport : undefined;
  if (at && !tileAt(level, at.x, at.y)) {
    throw new RangeError(`${at.x},${at.y} is outside the ${level.width}×${level.height} map.`);
  }
}
