// A search for a way to finish a level, which follows keys, switches, push walls and health exactly.
// That can take exponential time, so it tries first what it has tried least, and gives up in the end.

import {
  afterKey,
  afterPush,
  afterSwitch,
  meets,
  type Need,
  nameOf,
  type Situation,
  startSituation,
} from '../geometry/needs.ts';
import type { Tile } from '../tile.ts';
import type { Action } from './actions.ts';
import type { CheckedThing } from './game.ts';
import type { Puzzle } from './puzzle.ts';

/** What a search takes to be possible. With none of these, any player can follow the way it finds. */
export interface Allowances {
  /** Slanting leaps, and the shortest way over floors that hurt. */
  readonly stunts?: boolean;
  /** Tags whose doors or lifts are so near to a switch that a player may race them. */
  readonly racedTags?: ReadonlySet<string>;
  /** Health that is found fills the player up, and is never used up. It makes a search short. */
  readonly endlessHealth?: boolean;
}

/** What came of a search. */
export interface Outcome {
  readonly verdict: 'won' | 'lost' | 'gave-up';
  /** By zone, 1 if it was reached alive. */
  readonly reached: Uint8Array;
}

interface Moment {
  readonly situation: Situation;
  /** The things that are gone, of those that matter. */
  readonly taken: ReadonlySet<CheckedThing>;
  readonly zone: number;
  readonly health: number;
}

/** The edges that a search may look at: so many, or so many times all that the level has. */
const EFFORT = { least: 3_000_000, times: 24 };

/** What a gate or an action costs, in edges. */
const COSTS = { need: 4, action: 200, fact: 20 };

/** Waiting for a door or a lift takes at most as long as crossing so many cells. */
const WAITING_CELLS = 12;

/** Searches a level from its start. */
export function search(puzzle: Puzzle, allowances: Allowances = {}): Outcome {
  return new Search(puzzle, allowances).run();
}

class Search {
  private readonly puzzle: Puzzle;
  private readonly allowances: Allowances;
  private readonly reached: Uint8Array;
  /** By situation and then by zone, the most health that it has been reached with, rounded up. */
  private readonly best = new Map<string, Uint8Array>();
  private readonly ids = new Map<CheckedThing, number>();
  /** What can be done next, by how many times that action had been listed before. */
  private readonly options: [Moment, Action][][] = [];
  private readonly listings = new Map<Action, number>();
  private fewestListings = 0;
  private effortLeft: number;

  constructor(puzzle: Puzzle, allowances: Allowances) {
    const { count, targets } = puzzle.zones;
    this.puzzle = puzzle;
    this.allowances = allowances;
    this.reached = new Uint8Array(count);
    this.effortLeft = Math.max(EFFORT.least, EFFORT.times * (count + targets.length));
  }

  run(): Outcome {
    const { reached } = this;
    const firsts = this.puzzle.starts.map((zone): Moment => {
      const harm = this.allowances.stunts ? 0 : this.harmOf(zone) / 2;
      const health = this.puzzle.game.player.fullHealth - harm;
      return { situation: startSituation(), taken: new Set(), zone, health };
    });
    for (let next = firsts.pop(); next; next = firsts.pop() ?? this.nextMoment()) {
      if (this.spread(next)) return { verdict: 'won', reached };
      if (this.effortLeft < 0) return { verdict: 'gave-up', reached };
    }
    return { verdict: 'lost', reached };
  }

  /** Goes wherever a player can without changing anything, and tells whether that wins. */
  private spread({ situation, taken, zone: first, health: firstHealth }: Moment): boolean {
    const { firstEdge, targets, gateOf, gates } = this.puzzle.zones;
    const best = this.bestIn(situation, taken);
    const areMet = (needs: readonly Need[]): boolean => {
      this.effortLeft -= COSTS.need * needs.length;
      return needs.every((need) => meets(situation, need));
    };
    const zones: number[] = [];
    const healths: number[] = [];
    const arrive = (zone: number, health: number): void => {
      const rounded = Math.min(Math.ceil(health - 1e-6), 255);
      if (rounded <= best[zone]) return;
      best[zone] = rounded;
      this.reached[zone] = 1;
      zones.push(zone);
      healths.push(health);
    };
    arrive(first, firstHealth);
    for (let at = 0; at < zones.length; at++) {
      const zone = zones[at];
      const health = healths[at];
      let mustHeal = false;
      for (const action of this.puzzle.actions.get(zone) ?? []) {
        if (!areMet(action.needs)) continue;
        if (action.kind === 'exit') return true;
        const moment = { situation, taken, zone, health };
        if (!this.changesAnything(moment, action)) continue;
        this.list(moment, action);
        mustHeal ||= action.kind === 'take' && action.thing.heals > 0;
      }
      // A medikit may lie in the only way on, so a careful player does not count on saving it.
      if (mustHeal && !this.allowances.stunts) continue;
      this.effortLeft -= 1 + firstEdge[zone + 1] - firstEdge[zone];
      for (let edge = firstEdge[zone]; edge < firstEdge[zone + 1]; edge++) {
        const { needs, isStunt } = gates[gateOf[edge]];
        if ((isStunt && !this.allowances.stunts) || (needs.length > 0 && !areMet(needs))) continue;
        arrive(targets[edge], health - this.harmBetween(zone, targets[edge]));
      }
    }
    return false;
  }

  private bestIn(situation: Situation, taken: ReadonlySet<CheckedThing>): Uint8Array {
    const { ids } = this;
    for (const thing of taken) if (!ids.has(thing)) ids.set(thing, ids.size);
    const name = nameOf(situation) + [...taken].map((thing) => ids.get(thing)).sort();
    const facts = taken.size + situation.flipped.size + situation.cleared.size;
    this.effortLeft -= COSTS.action + COSTS.fact * facts;
    let best = this.best.get(name);
    if (!best) {
      best = new Uint8Array(this.puzzle.zones.count);
      this.best.set(name, best);
      this.effortLeft -= best.length / 4;
    }
    return best;
  }

  private list(moment: Moment, action: Action): void {
    const listings = this.listings.get(action) ?? 0;
    this.listings.set(action, listings + 1);
    this.effortLeft -= COSTS.need;
    this.options[listings] ??= [];
    this.options[listings].push([moment, action]);
    this.fewestListings = Math.min(this.fewestListings, listings);
  }

  private nextMoment(): Moment | undefined {
    for (; this.fewestListings < this.options.length; this.fewestListings++) {
      const option = this.options[this.fewestListings].pop();
      if (option) return this.after(...option);
    }
    return undefined;
  }

  private changesAnything(moment: Moment, action: Action): boolean {
    const { situation, taken, health } = moment;
    if (action.kind === 'switch') return !situation.eitherWay.has(action.tag);
    if (action.kind === 'push') return restOf(moment, action) !== undefined;
    if (action.kind === 'exit' || taken.has(action.thing)) return false;
    const { key, heals, onlyHeals } = action.thing;
    const isHurt = health < this.puzzle.game.player.fullHealth;
    if (heals > 0 && isHurt) return true;
    // A player who might be hurt, by a monster or a barrel, might take a medikit at any time.
    if (action.isInLane) return !onlyHeals || this.allowances.stunts === true;
    return key !== undefined && !situation.keys.has(key);
  }

  private after(moment: Moment, action: Action): Moment {
    const { racedTags, endlessHealth } = this.allowances;
    let { situation, taken, health } = moment;
    // To act on a harmful cell, a careful player may have to cross it and come back.
    if (!this.allowances.stunts) health -= this.harmOf(moment.zone);
    if (health <= 0) return { ...moment, health };
    if (action.kind === 'switch' && racedTags?.has(action.tag)) {
      situation = { ...situation, eitherWay: new Set(situation.eitherWay).add(action.tag) };
    } else if (action.kind === 'switch') situation = afterSwitch(situation, action.tag);
    else if (action.kind === 'push') {
      situation = afterPush(situation, action.cell, restOf(moment, action) as number);
    } else if (action.kind === 'take') {
      const { thing, isInLane } = action;
      const { fullHealth } = this.puzzle.game.player;
      if (thing.key) situation = afterKey(situation, thing.key);
      if (thing.heals > 0)
        health = endlessHealth ? fullHealth : Math.min(health + thing.heals, fullHealth);
      if (isInLane || (thing.heals > 0 && !endlessHealth)) taken = new Set(taken).add(thing);
    }
    return { situation, taken, health, zone: moment.zone };
  }

  /**
   * A careful player pays for each harmful cell on entering it. With stunts, one pays on leaving it,
   * and not on the way into an exit, since a floor's wounds come a moment late.
   */
  private harmBetween(from: number, to: number): number {
    if (!this.allowances.stunts) return this.harmOf(to);
    return this.tileOf(to).exit ? 0 : this.harmOf(from);
  }

  /** The health that it takes to cross a zone. One that hurts is a single place. */
  private harmOf(zone: number): number {
    const { damage, exit, door, lift } = this.tileOf(zone);
    if (!damage || exit) return 0;
    const cells = (door || lift) && !this.allowances.stunts ? WAITING_CELLS : 1;
    return (damage * (door ? cells / 2 : cells)) / this.puzzle.game.player.speed;
  }

  private tileOf(zone: number): Tile {
    const { places, firstPlace } = this.puzzle.zones;
    return places.tileOf(places.cellOf(firstPlace[zone]));
  }
}

/** The cell that a push wall would stop in, if it can slide at all. */
function restOf({ situation, taken }: Moment, push: Action & { kind: 'push' }): number | undefined {
  if (situation.cleared.has(push.cell)) return undefined;
  let rest: number | undefined;
  for (const { cell, things } of push.lane) {
    if (situation.filled.has(cell) || !things.every((thing) => taken.has(thing))) break;
    rest = cell;
  }
  return rest;
}
