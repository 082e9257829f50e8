// The actions that do nothing, because their tag is only on things of a kind that they do not work on.

import { tilesInUse } from '../cells.ts';
import type { Action, ActionValues } from '../triggers.ts';
import type { Report } from './report.ts';
import { actionsOf, type Script } from './script.ts';
import { placeOfTrigger } from './triggers.ts';

type Kind = 'cell' | 'door' | 'lift' | 'light' | 'thing' | 'monster';

/** What each action with a tag works on. */
const WORKS_ON: Partial<Record<keyof ActionValues, readonly Kind[]>> = {
  open: ['door'],
  close: ['door'],
  work: ['door', 'lift', 'light'],
  light: ['light'],
  change: ['cell'],
  remove: ['thing'],
  wake: ['monster'],
  order: ['monster'],
};

/** Finding a trigger's place reads the whole map, so only so many are reported. */
const MOST_REPORTED = 100;

/** All that has one tag, at any time and on any difficulty. */
interface Tagged {
  kinds: Set<Kind>;
  /** The states that its monsters have between them. */
  states: Set<string>;
}

/** Reports each such action. A tag or a state that exists nowhere is reported when the file is read. */
export function checkActions(script: Script, report: Report): void {
  const { level, states } = script.game;
  if (level.triggers.length === 0) return;
  const tags = findTagged(script);
  const whyDead = (action: Action): string | undefined => {
    const [[name, value]] = Object.entries(action);
    const kinds = WORKS_ON[name as keyof ActionValues];
    if (!kinds) return undefined;
    const tag: string = typeof value === 'string' ? value : value.tag;
    const tagged = tags.get(tag);
    if (!tagged) return undefined;
    if (!kinds.some((kind) => tagged.kinds.has(kind)))
      return `No ${kinds.join(', ').replace(/, (?=\w+$)/, ' or ')} has the tag "${tag}".`;
    const state = 'order' in action ? action.order.state : undefined;
    if (state === undefined || tagged.states.has(state) || !states.has(state)) return undefined;
    return `No monster with the tag "${tag}" has the state "${state}".`;
  };
  let reported = 0;
  for (const [trigger, each] of level.triggers.entries()) {
    for (const action of actionsOf(each)) {
      const reason = whyDead(action);
      if (!reason) continue;
      if (reported++ === MOST_REPORTED) return;
      const message = `The "${Object.keys(action)[0]}" of trigger ${trigger + 1} does nothing. ${reason}`;
      report('warning', 'dead-action', placeOfTrigger(script, trigger), message, { trigger });
    }
  }
}

function findTagged({ game, tiles, things }: Script): Map<string, Tagged> {
  const tags = new Map<string, Tagged>();
  const add = (tag: string | undefined, kind: Kind, states: readonly string[] = []): void => {
    if (tag === undefined) return;
    const tagged = tags.get(tag) ?? { kinds: new Set(), states: new Set() };
    tags.set(tag, tagged);
    tagged.kinds.add(kind);
    for (const state of states) tagged.states.add(state);
  };
  for (const { tag } of tilesInUse(game.level).values()) add(tag, 'cell');
  for (const action of game.level.triggers.flatMap(actionsOf))
    if ('change' in action) add(action.change.to.tag, 'cell');
  // The script also has the tile of a `change` whose tag is on no cell.
  for (const { tag, door, lift } of tiles.filter(({ tag = '' }) => tags.has(tag))) {
    if (door) add(tag, 'door');
    if (lift) add(tag, 'lift');
  }
  for (const { tag } of game.level.lights) add(tag, 'light');
  // The script has the things that are spawned, and the level those of the other difficulties.
  for (const { tag, type } of [...game.level.things, ...things]) {
    add(tag, 'thing');
    const states = tag !== undefined && game.statesOf(type);
    if (states) add(tag, 'monster', states);
  }
  return tags;
}
