// The engine's check of a level, told what this game makes of the level's things.

import {
  type CheckedThing,
  checkLevel,
  createWorld,
  type Level,
  type Problem,
} from '../../engine/index.ts';
import { addThings, heightsOf } from './actors.ts';
import { createRules } from './extend.ts';
import { onlyHeals } from './items.ts';
import type { Rules } from './kinds.ts';
import { createMechanics } from './mechanics.ts';
import type { Actor } from './state.ts';

/**
 * The faults in a level's design, errors first. Among them is whether it can be finished, which
 * follows keys, doors, switches, lifts, push walls, steps, drops and floors that hurt. A level needs
 * no exit. `added` holds rows to add to the game's tables, as for `startRun`.
 */
export function findProblems(level: Level, added?: Partial<Rules>): Problem[] {
  // `levels.flatMap(findProblems)` passes an index here.
  const rules = createRules(typeof added === 'object' ? added : {});
  const mechanics = createMechanics();
  const world = createWorld<Actor>(level);
  addThings(world, { rules, mechanics }, heightsOf(level));
  const things = world.state.bodies.map((actor): CheckedThing => {
    const { x, y, z, radius, height, solid } = actor;
    const role = actor.role as CheckedThing['role'];
    const item = role === 'item' ? rules.items[actor.type] : undefined;
    const drop = role === 'monster' && rules.monsters[actor.type].drop;
    const key = (drop ? rules.items[drop] : item)?.key;
    const gives = {
      key,
      heals: item?.health ?? 0,
      onlyHeals: !!item && onlyHeals(item),
    };
    return { radius, height, x, y, z, solid, role, ...gives };
  });
  const types = [rules.monsters, rules.items, rules.barrels].flatMap(Object.keys);
  const { physics, player, items } = mechanics;
  return checkLevel(level, { physics, player, items, types, things });
}
