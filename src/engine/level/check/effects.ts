// What comes of doing a task: its own effect, and that of each trigger that it sets off. It follows
// the game's triggers action by action. A dialogue gives one outcome for each answer.

import { indexOf, tileAt } from '../cells.ts';
import { afterDoors, afterKey, afterPush, afterSwitch } from '../geometry/needs.ts';
import type { Cell } from '../scene.ts';
import type { Tile } from '../tile.ts';
import type { Action, ActionValues, Choice, Dialogue, TriggerEvent } from '../triggers.ts';
import type { CheckedItem, CheckedThing } from './game.ts';
import type { LaneCell } from './lanes.ts';
import { countOf, holds, type Moment } from './moment.ts';
import { type Changes, isObstacle, type Layout, type Puzzle, placesAt } from './puzzle.ts';
import { canHappen, matches, type Script, type Subject } from './script.ts';
import type { Task } from './tasks.ts';

/** What a search takes to be possible, besides the ways of its puzzle. */
export interface Allowances {
  /** Tags whose doors or lifts are so near to a switch that a player may race them. */
  readonly racedTags?: ReadonlySet<string>;
  /** Health that is found fills the player up, and is never used up. It makes a search short. */
  readonly endlessHealth?: boolean;
  /** Counts on no health that is found, and may also never step on to a floor that hurts. */
  readonly without?: 'healing' | 'harm';
}

/** A moment while triggers are still running. */
type Draft = { -readonly [Field in keyof Moment]: Moment[Field] } & {
  /** In order, the indexes of the triggers whose turn is to come, and the lists of actions to run. */
  ready: (number | readonly Action[])[];
  choices: readonly Choice[];
  changes: Changes;
  /** The tag that the triggers last saw the player in. */
  tag: string | undefined;
  /** Where the player is being sent. */
  destination?: ActionValues['teleport'];
};

/** Triggers that set each other off are followed for so many turns. */
const MOST_TURNS = 20_000;

/** The ending of a player who takes an exit. The first `goTo` that this sets off replaces it. */
const BY_EXIT = {};

/** Works out the effects of tasks in one puzzle. */
export class Effects {
  /** The turns that triggers have taken, and whether some were given up on. */
  turns = 0;
  isCutShort = false;
  private readonly puzzle: Puzzle;
  private readonly script: Script;
  private readonly allowances: Allowances;

  constructor(puzzle: Puzzle, allowances: Allowances) {
    this.puzzle = puzzle;
    this.script = puzzle.script;
    this.allowances = allowances;
  }

  /** The moments that a level can be in once its first triggers have run. */
  begin(moment: Moment): Moment[] {
    const draft = draftOf(moment, undefined);
    this.raise(draft, 'start');
    this.cross(draft);
    return this.finish(draft).map(momentOf);
  }

  /** The moments that follow from doing a task in a place. To `cross` or `wait`, the player goes there. */
  after(before: Moment, task: Task, place: number): Moment[] {
    const draft = draftOf({ ...before, place }, tagAt(before.layout, before.place));
    const { places } = before.layout.zones;
    if (task.kind === 'exit') draft.ending = BY_EXIT;
    else if (task.kind === 'use-cell') this.use(draft, task);
    else if (task.kind === 'shoot-cell') this.raise(draft, 'shot', tagOf(places.tileOf(task.cell)));
    else if (task.kind === 'use-thing') this.raise(draft, 'use', task.thing);
    else if (task.kind === 'shoot-thing') this.raise(draft, 'shot', task.thing);
    else if (task.kind === 'take') this.take(draft, task.thing, task.isInLane);
    else if (task.kind === 'timer') draft.ready.push(task.trigger);
    else if (task.kind === 'wait') this.resume(draft, task.list);
    else if (task.kind === 'cross' && places.tileOf(places.cellOf(place)).exit)
      draft.ending = BY_EXIT;
    // The way to the place of any other task sets nothing off.
    if (task.kind === 'cross') this.cross(draft);
    else draft.tag = tagAt(before.layout, place);
    return this.finish(draft).map((each) => ({
      ...momentOf(each),
      last: { task, place, choices: each.choices, before },
    }));
  }

  /** Whether an event would make a trigger do something that matters. */
  wouldFire(moment: Moment, triggers: readonly number[]): boolean {
    const { script } = this;
    return triggers.some((at) => {
      if (!script.live.has(at) || moment.spent.has(at)) return false;
      const trigger = script.game.level.triggers[at];
      return holds(moment, trigger.if) !== false || script.anyMatters(trigger.else);
    });
  }

  /** Whether a step from a cell with one tag into a cell with another would do something that matters. */
  isTripped(moment: Moment, from: string | undefined, to: string | undefined): boolean {
    return from !== to && this.wouldFire(moment, this.triggersBetween(from, to));
  }

  private triggersBetween(from: string | undefined, to: string | undefined): number[] {
    const { script } = this;
    return [
      ...(from === undefined ? [] : script.triggersFor('leave', { tag: from })),
      ...(to === undefined ? [] : script.triggersFor('enter', { tag: to })),
    ];
  }

  private cross(draft: Draft): void {
    const tag = tagAt(draft.layout, draft.place);
    if (tag !== draft.tag) draft.ready.push(...this.triggersBetween(draft.tag, tag));
    draft.tag = tag;
  }

  private raise(draft: Draft, event: TriggerEvent, subject?: Subject): void {
    for (const at of this.script.triggersFor(event, subject)) draft.ready.push(at);
  }

  private use(draft: Draft, { cell, lane }: Task & { kind: 'use-cell' }): void {
    const tile = draft.layout.zones.places.tileOf(cell);
    if (tile.switch) this.work(draft, tile.switch.target);
    const rest = lane && restOf(draft, cell, lane);
    if (rest !== undefined) draft.situation = afterPush(draft.situation, cell, rest);
    if (tile.exit && tile.solid) draft.ending = BY_EXIT;
    if (tile.tag !== undefined) this.raise(draft, 'use', tagOf(tile));
  }

  private work(draft: Draft, tag: string, isOpen?: boolean): void {
    const { situation } = draft;
    if (!this.script.movingTags.has(tag) || situation.eitherWay.has(tag)) return;
    if (this.allowances.racedTags?.has(tag))
      draft.situation = { ...situation, eitherWay: new Set(situation.eitherWay).add(tag) };
    else if (isOpen === undefined) draft.situation = afterSwitch(situation, tag);
    else draft.situation = afterDoors(situation, tag, isOpen);
  }

  private take(draft: Draft, thing: CheckedThing, isInLane: boolean): void {
    const { role, item, tag } = thing;
    const isEndless = this.allowances.endlessHealth && item?.isOptional && !isInLane;
    if (!thing.isSummoned && (!isEndless || this.script.watches('pickup', thing)))
      this.gain(draft, thing, -1);
    if (role !== 'item') {
      this.raise(draft, 'death', thing);
      this.checkAllDead(draft, [thing]);
    }
    // A monster that is shot from afar leaves its item where it was.
    if (item && (role === 'item' || this.script.wantsItem(item)))
      this.give(draft, item, role === 'item' ? tag : undefined);
  }

  private give(draft: Draft, item: CheckedItem, tag?: string): void {
    const { fullHealth } = this.script.game.player;
    if (item.key !== undefined) draft.situation = afterKey(draft.situation, item.key);
    const heals = item.heals > 0 && this.allowances.endlessHealth ? fullHealth : item.heals;
    draft.health = Math.max(draft.health, Math.min(draft.health + heals, fullHealth));
    for (const name of item.counts) this.set(draft, name, (draft.variables.get(name) ?? 0) + 1);
    this.raise(draft, 'pickup', { type: item.type, tag });
  }

  private gain(draft: Draft, thing: CheckedThing, more: number): void {
    draft.gains = new Map(draft.gains).set(thing, (draft.gains.get(thing) ?? 0) + more);
  }

  private set(draft: Draft, name: string, value: number): void {
    const { variables, caps } = this.script;
    if (variables.has(name))
      draft.variables = new Map(draft.variables).set(
        name,
        Math.min(value, caps.get(name) ?? value),
      );
  }

  private checkAllDead(draft: Draft, gone: readonly CheckedThing[]): void {
    const { script } = this;
    const candidates = new Set(gone.flatMap((thing) => script.triggersFor('allDead', thing)));
    for (const at of [...candidates].sort((one, other) => one - other)) {
      const trigger = script.game.level.triggers[at];
      const counts = (thing: CheckedThing): boolean =>
        trigger.tag === undefined && trigger.type === undefined
          ? thing.role === 'monster'
          : canHappen('death', thing) && matches(trigger, thing);
      const others = trigger.tag === undefined ? script.things : script.tagged(trigger.tag);
      if (gone.some(counts) && !others.some((thing) => counts(thing) && countOf(draft, thing) > 0))
        draft.ready.push(at);
    }
  }

  /** Lets the time pass until one of the lists that wait goes on. For a daring player, no time counts. */
  private resume(draft: Draft, list: number): void {
    const { seconds, actions } = draft.waiting[list];
    const passed = this.puzzle.isDaring ? 0 : seconds;
    draft.waiting = draft.waiting
      .filter((_, index) => index !== list)
      .map((other) => ({ ...other, seconds: other.seconds - passed }));
    draft.ready.push(actions);
  }

  /** Runs all that is ready, in each of the ways that it can go. */
  private finish(first: Draft): Draft[] {
    const done: Draft[] = [];
    const drafts = [first];
    const last = this.turns + MOST_TURNS;
    for (let draft = drafts.pop(); draft; draft = drafts.pop()) {
      if (++this.turns > last) {
        this.isCutShort = true;
        break;
      }
      const next = draft.ready.shift();
      if (draft.health <= 0 && !draft.ending) continue;
      if (typeof next === 'number') drafts.push(...this.fire(draft, next));
      else if (next) drafts.push(...this.run(draft, next));
      else if (draft.ending || !(draft.destination || draft.changes !== draft.layout.changes))
        done.push(draft);
      else drafts.push(...this.move(draft));
    }
    return done.reverse();
  }

  private fire(draft: Draft, at: number): Draft[] {
    if (!this.script.live.has(at) || draft.spent.has(at)) return [draft];
    const trigger = this.script.game.level.triggers[at];
    const result = holds(draft, trigger.if);
    return (result === undefined ? [true, false] : [result]).map((isMet) => ({
      ...draft,
      spent: isMet && !trigger.repeat ? new Set(draft.spent).add(at) : draft.spent,
      ready: [(isMet ? trigger.do : trigger.else) ?? [], ...draft.ready],
    }));
  }

  private run(draft: Draft, actions: readonly Action[]): Draft[] {
    for (const [index, action] of actions.entries()) {
      if ('wait' in action) {
        const rest = actions.slice(index + 1);
        const seconds = this.puzzle.isDaring ? 0 : action.wait;
        if (this.script.anyMatters(rest))
          draft.waiting = [...draft.waiting, { seconds, actions: rest }];
        break;
      }
      if ('dialogue' in action) {
        const rest = actions.slice(index + 1);
        // A wait in an answer holds up the rest of the list too.
        if (!draft.ending && this.script.matters(action))
          return this.answer(draft, action.dialogue, rest);
      } else if (this.script.matters(action)) this.act(draft, action);
      if (draft.health <= 0) break;
    }
    return [draft];
  }

  private answer(draft: Draft, { choices = [] }: Dialogue, rest: readonly Action[]): Draft[] {
    const outcomes = choices
      .filter((choice) => holds(draft, choice.if) !== false)
      .map((choice) => ({
        ...draft,
        choices: [...draft.choices, choice],
        ready: [[...(choice.do ?? []), ...rest], ...draft.ready],
      }));
    if (choices.some((choice) => holds(draft, choice.if))) return outcomes;
    return [...outcomes, { ...draft, ready: [rest, ...draft.ready] }];
  }

  private act(draft: Draft, action: Action): void {
    const { game } = this.script;
    const to = 'spawn' in action ? action.spawn : 'teleport' in action && action.teleport;
    if (to && this.isWall(draft, to)) return;
    if ('open' in action) this.work(draft, action.open, true);
    else if ('close' in action) this.work(draft, action.close, false);
    else if ('work' in action) this.work(draft, action.work);
    else if ('spawn' in action) this.gain(draft, game.spawned(action.spawn) as CheckedThing, 1);
    else if ('remove' in action) this.remove(draft, action.remove);
    else if ('give' in action) this.give(draft, game.itemOf(action.give) as CheckedItem);
    else if ('hurt' in action) draft.health -= action.hurt;
    else if ('teleport' in action) draft.destination = action.teleport;
    else if ('change' in action) this.change(draft, action.change);
    else if ('finish' in action) draft.ending ??= {};
    else if ('goTo' in action) {
      if (!draft.ending || draft.ending === BY_EXIT) draft.ending = { goTo: action.goTo };
    } else if ('set' in action) {
      for (const [name, value] of Object.entries(action.set)) this.set(draft, name, value);
    } else if ('add' in action) {
      for (const [name, amount] of Object.entries(action.add))
        this.set(draft, name, (draft.variables.get(name) ?? 0) + amount);
    }
  }

  /** Whether a point is in a wall now, so that to spawn or teleport there does nothing. */
  private isWall({ changes, situation }: Draft, at: Cell): boolean {
    const { level } = this.script.game;
    const first = tileAt(level, at.x, at.y);
    if (!first) return true;
    const tile = (first.tag !== undefined && changes.tiles.get(first.tag)) || first;
    return tile.solid || (!!tile.push && !situation.cleared.has(indexOf(level, at)));
  }

  private remove(draft: Draft, tag: string): void {
    const gone = this.script.tagged(tag).filter((thing) => countOf(draft, thing) > 0);
    for (const thing of gone) this.gain(draft, thing, -countOf(draft, thing));
    if (gone.some(isObstacle))
      draft.changes = { ...draft.changes, removed: new Set(draft.changes.removed).add(tag) };
    this.checkAllDead(draft, gone);
  }

  /** The doors and lifts of a changed cell start afresh. */
  private change(draft: Draft, { tag, to }: ActionValues['change']): void {
    const tiles = new Map(draft.changes.tiles);
    const tile = { ...to, tag: to.tag ?? tag };
    for (const [first, now] of tiles) if (now.tag === tag) tiles.set(first, tile);
    if (!tiles.has(tag)) tiles.set(tag, tile);
    draft.changes = { ...draft.changes, tiles };
    const flipped = new Set(draft.situation.flipped);
    const doors = new Map(draft.situation.doors);
    flipped.delete(tag);
    doors.delete(tag);
    draft.situation = { ...draft.situation, flipped, doors };
  }

  /** Puts the player into the level as it has been changed, and where they have been sent. */
  private move(draft: Draft): Draft[] {
    const { zones } = draft.layout;
    const layout = this.puzzle.layoutAfter(draft.changes);
    const { places, zoneOf } = layout.zones;
    // To be sent into a wall does nothing.
    const sent = draft.destination ? placesAt(places, draft.destination) : [];
    const sources = [draft.place];
    // A daring player may have been anywhere in the zone.
    if (this.puzzle.isDaring && sent.length === 0) {
      for (const [place, zone] of zones.zoneOf.entries())
        if (zone === zones.zoneOf[draft.place]) sources.push(place);
      this.turns += sources.length / 16;
    }
    const arrivals =
      sent.length > 0
        ? sent
        : sources.flatMap((place) => places.placesAt(zones.places.middleOf(place)));
    const byZone = new Map(arrivals.toReversed().map((place) => [zoneOf[place], place]));
    return [...byZone.values()].map((place) => {
      const moved = { ...draft, layout, place, changes: layout.changes, destination: undefined };
      moved.ready = [];
      this.cross(moved);
      return moved;
    });
  }
}

/** The tag of a place's cell, if a trigger is for entering or leaving it. */
export function tagAt({ zones: { places, tags } }: Layout, place: number): string | undefined {
  const { tag } = places.tileOf(places.cellOf(place));
  return tags.has(tag) ? tag : undefined;
}

/** The cell that a push wall would stop in, if it can slide at all. */
export function restOf(
  moment: Moment,
  wall: number,
  lane: readonly LaneCell[],
): number | undefined {
  const { cleared, filled } = moment.situation;
  if (cleared.has(wall)) return undefined;
  let rest: number | undefined;
  for (const { cell, things } of lane) {
    if (filled.has(cell) || things.some((thing) => countOf(moment, thing) > 0)) break;
    rest = cell;
  }
  return rest;
}

function tagOf({ tag }: Tile): Subject {
  return { tag };
}

function draftOf(moment: Moment, tag: string | undefined): Draft {
  return { ...moment, ready: [], choices: [], changes: moment.layout.changes, tag };
}

function momentOf({ ready, choices, changes, tag, destination, ...moment }: Draft): Moment {
  return moment;
}
