// Making actors: the player, a level's things, and what monsters drop.

import {
  addBody,
  type Body,
  clamp,
  createBody,
  isWallAt,
  type Level,
  type Pose,
  type Thing,
  tileAt,
  type World,
} from '../../engine/index.ts';
import { ANGLE_STEP } from './command.ts';
import type { BarrelKind, MonsterKind } from './kinds.ts';
import type { Mechanics } from './mechanics.ts';
import type { Actor, Loadout, Player, Run, Setup } from './state.ts';

type Heights = Setup['heights'][number];
type Ruleset = Pick<Setup, 'rules' | 'mechanics'>;

/** The heights of the textures of a level's solid things. */
export function heightsOf({ things, textures }: Level): Heights {
  const names = things.filter(({ solid }) => solid).map(({ texture }) => texture);
  return Object.fromEntries(names.map((name) => [name, textures.get(name)?.height ?? 1]));
}

/** Puts the player at the level's start. */
export function addPlayer(world: World<Actor>, mechanics: Mechanics, loadout: Loadout): Player {
  const { start, width, height } = world.level;
  const x = clamp(start.x, 0, width - 0.01);
  const y = clamp(start.y, 0, height - 0.01);
  const actor = createActor('player', 'player', { x, y, angle: start.angle }, mechanics.player);
  return addBody(world, {
    ...actor,
    ...loadout,
    weapons: [...loadout.weapons],
    keys: [],
    pitch: 0,
    lastAngle: actor.angle,
    lastPitch: 0,
    pace: 0,
    wanted: loadout.weapon,
    lowered: 0,
    cooldown: 0,
    using: false,
    burn: 0,
  });
}

/** Puts the level's things into its world. One that is buried, or in no table, is a decoration. */
export function addThings(world: World<Actor>, setup: Ruleset, heights: Heights): void {
  for (const [index, thing] of world.level.things.entries()) {
    if (!tileAt(world.level, thing.x, thing.y)) continue;
    const actor = actorOf(world, setup, heights, thing);
    actor.thing = index;
    addBody(world, actor);
  }
}

/** Leaves an item on the floor under a point. */
export function dropItem({ world, mechanics }: Run, type: string, at: Pose): void {
  const size = { ...itemSize(mechanics), height: mechanics.items.droppedHeight };
  addBody(world, createActor('item', type, at, size));
}

function actorOf(
  world: World,
  { rules, mechanics }: Ruleset,
  heights: Heights,
  thing: Thing,
): Actor {
  const { monsters, barrels, items } = rules;
  const { type } = thing;
  const buried = isWallAt(world, thing.x, thing.y);
  if (!buried && Object.hasOwn(monsters, type)) {
    const kind = monsters[type];
    const size = { ...sizeOf(mechanics, kind, thing), climb: mechanics.monsters.climb };
    return createActor('monster', type, thing, size, kind.health);
  }
  if (!buried && Object.hasOwn(barrels, type)) {
    const kind = barrels[type];
    const size = { ...sizeOf(mechanics, kind, thing), climb: 0 };
    return createActor('barrel', type, thing, size, kind.health);
  }
  // An item may be hidden under a push wall.
  const hidden = tileAt(world.level, thing.x, thing.y)?.push;
  if ((!buried || hidden) && Object.hasOwn(items, type)) {
    return createActor('item', type, thing, itemSize(mechanics));
  }
  if (!thing.solid || thing.z >= mechanics.player.height) {
    return createActor('decoration', type, thing, itemSize(mechanics));
  }
  const height = thing.z + heights[thing.texture] * thing.scale;
  const radius = mechanics.things.decorationRadius;
  return createActor('decoration', type, thing, { radius, height, climb: 0 });
}

function itemSize({ items: { radius, height } }: Mechanics): Partial<Body> {
  return { radius, height, climb: 0, solid: false };
}

function sizeOf(
  { things }: Mechanics,
  { radius, height }: BarrelKind | MonsterKind,
  { scale, z }: Thing,
): Partial<Body> {
  const least = Math.min(radius, things.leastRadius);
  return {
    radius: clamp(radius * scale, least, Math.max(radius, things.mostRadius)),
    height: Math.max(height * scale + z, things.leastHeight),
  };
}

function createActor(
  role: Actor['role'],
  type: string,
  { x, y, angle }: Pose,
  shape: Partial<Body>,
  health = 0,
): Actor {
  return Object.assign(createBody({ x, y, ...shape }), {
    role,
    type,
    thing: -1,
    // Files hold degrees, and the last bits of an angle do not survive the journey.
    angle: Math.round(angle / ANGLE_STEP) * ANGLE_STEP,
    health,
    mode: 'idle' as const,
    age: 0,
    redness: 0,
    walked: 0,
    rested: 0,
    attack: 0,
    slope: 0,
    clearShot: false,
    goalX: x,
    goalY: y,
    detour: 0,
  });
}
