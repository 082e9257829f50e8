// What the robot leaves its way for: health, ammo, weapons and, if it is thorough, all the rest.

import { bodiesNear, indexOf, SIDES } from '../../engine/index.ts';
import { wouldTake } from '../rules/items.ts';
import type { Actor, Run } from '../rules/state.ts';
import { restOf, situationOf } from './costs.ts';
import {
  beside,
  canTake,
  type Failures,
  type Position,
  type Route,
  search,
  type Task,
} from './search.ts';

/** Steps that it goes out of its way: for anything of use, and for what it needs badly. */
const DETOUR = { idle: 9, need: 45, thorough: 400 };

/** Health at or below which a medikit is not wasted, and below which it is needed. */
export const HEALTH = { worthwhile: 80, low: 45 };

const LOW_AMMO = 12;

/** What the robot has given up on, and how much it cares to find. */
export interface ErrandOptions extends Failures {
  thorough: boolean;
  abandoned: ReadonlySet<Actor>;
}

/** The way to the nearest errand that is worth its walk, and that it can come back from. */
export function findErrand(run: Run, options: ErrandOptions): Route | undefined {
  const { thorough, avoided, abandoned, tried } = options;
  const items = bodiesNear(run.world, run.player, thorough ? DETOUR.thorough : DETOUR.need).filter(
    (actor) => actor.role === 'item' && !abandoned.has(actor),
  );
  const situation = situationOf(run);
  const seek = (mostCost: number, wanted: Actor[], secrets = false): Route | undefined => {
    if (wanted.length === 0 && !secrets) return undefined;
    const goal = (at: Position): Task | undefined => {
      const { cell, tile } = at;
      if (tile.exit) return undefined;
      const take = wanted.find((item) => canTake(run, at, item));
      if (take || !secrets || tile.door) return take && { cell, take };
      const way = SIDES.find((each) => restOf(run, situation, beside(cell, each), each));
      const use = way && beside(cell, way);
      return use && !tried.has(indexOf(run.level, use)) ? { cell, use } : undefined;
    };
    return search(run, { goal, avoided, mostCost, cautious: true });
  };
  const needed = items.filter((item) => isNeeded(run, item));
  const useful = items.filter((item) => isUseful(run, item));
  return (
    seek(DETOUR.need, needed) ?? seek(thorough ? DETOUR.thorough : DETOUR.idle, useful, thorough)
  );
}

/** Whether an item is one that the player can hardly go on without. */
export function isNeeded({ player, rules }: Run, item: Actor): boolean {
  const { health, ammo, weapon } = rules.items[item.type];
  if (player.health < HEALTH.low) return Boolean(health);
  return Boolean((ammo && player.ammo < LOW_AMMO) || (weapon && !player.weapons.includes(weapon)));
}

function isUseful(run: Run, item: Actor): boolean {
  const { player, rules } = run;
  const kind = rules.items[item.type];
  return wouldTake(run, kind) && (!kind.health || player.health <= HEALTH.worthwhile);
}
