// A run as the engine's check sees it: what this game makes of a level's things and of its player.

import { BUILTIN_TEXTURES } from '../../art/index.ts';
import {
  type ActionValues,
  type CheckedGame,
  type CheckedItem,
  type CheckedThing,
  createKnownShapes,
  floorOfTile,
  floorUnder,
  type KnownShapes,
  PackSearch,
  tileAt,
} from '../../engine/index.ts';
import { actionsOf, allAttacksOf } from './contents.ts';
import { isKept, onlyHeals } from './items.ts';
import { rowOf } from './kinds.ts';
import { createRun } from './run.ts';
import type { Actor, Loadout, Run } from './state.ts';
import { behaviourOf } from './states.ts';

/** The check follows whether a player has a weapon as a variable, with a name that no maker would use. */
const ARMED = '\0armed';

const DECORATIONS = BUILTIN_TEXTURES.flatMap(({ name, use }) => (use === 'decoration' ? name : []));

/** The level that a run is in, with its things as they are now. */
export function checkedGameOf(run: Run): CheckedGame {
  const { level, rules, mechanics, player } = run;
  const { physics } = mechanics;
  const { radius, height, climb, speed, runShare, fullHealth } = mechanics.player;
  const isAlive = (actor: Actor): boolean =>
    actor.role === 'monster' || actor.role === 'barrel' ? actor.health > 0 : actor !== player;
  const things = run.world.state.bodies
    .filter((actor) => !actor.removed && isAlive(actor))
    .map((actor) => thingOf(run, actor));
  const later = new Map<string, CheckedThing>();
  const spawned = (spawn: ActionValues['spawn'], isSummoned = false): CheckedThing | undefined => {
    const { type, tag, x, y, z = 0 } = spawn;
    const name = JSON.stringify(isSummoned ? type : [type, tag, x, y, z]);
    if (!later.has(name) && tileAt(level, x, y))
      later.set(name, { ...laterThing(run, spawn, -1 - later.size), isSummoned });
    return later.get(name);
  };
  const comers = [
    ...things,
    ...actionsOf(level).flatMap((action) => ('spawn' in action && spawned(action.spawn)) || []),
  ];
  for (const { role, type, x, y } of comers) {
    for (const { summon } of role === 'monster' ? allAttacksOf(rules.monsters[type]) : [])
      if (summon) spawned({ type: summon.type, x, y }, true);
  }
  return {
    level,
    physics,
    player: {
      radius,
      climb,
      speed,
      fullHealth,
      standing: height,
      height: level.moves.includes('crouch') ? Math.min(physics.crouchHeight, height) : height,
      topSpeed: level.moves.includes('run') ? speed * runShare : speed,
      jump: level.moves.includes('jump') ? physics.jumpHeight : 0,
    },
    items: mechanics.items,
    types: [...[rules.monsters, rules.items, rules.barrels].flatMap(Object.keys), ...DECORATIONS],
    states: new Set(Object.values(rules.behaviours).flatMap(({ states }) => Object.keys(states))),
    things: [...things, ...[...later.values()].filter(({ isSummoned }) => isSummoned)],
    keys: player.keys,
    armed: run.loadout.weapons.length > 0 ? undefined : { [ARMED]: 1 },
    statesOf: (type) => rowOf(rules.monsters, type) && Object.keys(behaviourOf(run, type).states),
    itemOf: (type) => itemOf(run, type),
    spawned,
  };
}

/** The variables that the check follows, as they are now. */
export function checkedVariablesOf({ player }: { player: Loadout }): Map<string, number> {
  const variables = new Map(Object.entries(player.variables ?? {}));
  return player.weapons.length > 0 ? variables.set(ARMED, 1) : variables;
}

/** A search through all the levels of a run's game, each as it starts. */
export function packSearchOf(
  run: Run,
  known: readonly KnownShapes[] = run.levels.map(createKnownShapes),
): PackSearch {
  const { difficulty, seed, rules, mechanics } = run;
  const starts = run.levels.map((_, firstStage) => {
    const loadout = firstStage === 0 ? run.loadout : { ...run.loadout, keys: [] };
    const heights = [...run.heights];
    return createRun(run.pack, {
      difficulty,
      seed,
      rules,
      mechanics,
      loadout,
      heights,
      firstStage,
    });
  });
  return new PackSearch(starts.map(checkedGameOf), checkedVariablesOf(starts[0]), known);
}

function thingOf(
  run: Run,
  actor: Pick<
    Actor,
    'id' | 'role' | 'type' | 'tag' | 'x' | 'y' | 'z' | 'radius' | 'height' | 'solid'
  >,
): CheckedThing {
  const { id, type, tag, x, y, z, radius, height, solid } = actor;
  const isMonster = actor.role === 'monster';
  const isFriend = isMonster && behaviourOf(run, type).friend;
  const role = isFriend ? 'friend' : (actor.role as CheckedThing['role']);
  const gives =
    role === 'item' ? type : role === 'monster' ? run.rules.monsters[type].drop : undefined;
  const item = gives === undefined ? undefined : itemOf(run, gives);
  return { id, role, type, tag, x, y, z, radius, height, solid, item };
}

/** A thing that a trigger or a monster adds. Its cell may be a wall until then. */
function laterThing(run: Run, spawn: ActionValues['spawn'], id: number): CheckedThing {
  const { rules, level, world, mechanics } = run;
  const { type, tag, x, y } = spawn;
  const tile = tileAt(level, x, y);
  const wanted = (tile ? floorOfTile(tile, x, y) : 0) + (spawn.z ?? 0);
  const z = floorUnder(world.geometry, spawn, wanted) ?? wanted;
  const role = (['monster', 'barrel', 'item'] as const).find((each) =>
    rowOf<object>(rules[`${each}s`], type),
  );
  const body = rowOf(rules.monsters, type) ?? rowOf(rules.barrels, type);
  const { radius, height } = body ?? mechanics.items;
  return thingOf(run, {
    id,
    role: role ?? 'decoration',
    type,
    tag,
    x,
    y,
    z,
    radius,
    height,
    solid: !!body,
  });
}

function itemOf({ rules, loadout }: Run, type: string): CheckedItem | undefined {
  const kind = rowOf(rules.items, type);
  if (!kind) return undefined;
  const { key, health = 0, weapon } = kind;
  const arms = weapon !== undefined && loadout.weapons.length === 0;
  return {
    type,
    key: key || undefined,
    heals: health,
    isOptional: onlyHeals(kind),
    counts: [...(isKept(kind) ? [type] : []), ...(arms ? [ARMED] : [])],
  };
}
