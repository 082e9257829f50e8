// Making actors: the player, a level's things, and what monsters drop.

import {
  addBody,
  BODY_HEIGHT,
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
import type { BarrelKind, MonsterKind, Rules } from './kinds.ts';
import type { Actor, Loadout, Player, Setup } from './state.ts';

const ITEM = { radius: 0.15, height: 0.3, climb: 0, solid: false };

/** Wide enough that a row of solid decorations, one to a cell, is a fence. */
const DECORATION_RADIUS = 0.3;

type Heights = Setup['heights'][number];

/** The heights of the textures of a level's solid things. */
export function heightsOf({ things, textures }: Level): Heights {
  const names = things.filter(({ solid }) => solid).map(({ texture }) => texture);
  return Object.fromEntries(names.map((name) => [name, textures.get(name)?.height ?? 1]));
}

/** Puts the player at the level's start. */
export function addPlayer(world: World<Actor>, loadout: Loadout): Player {
  const { start, width, height } = world.level;
  const x = clamp(start.x, 0, width - 0.01);
  const y = clamp(start.y, 0, height - 0.01);
  const actor = createActor('player', 'player', { x, y, angle: start.angle }, {});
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
export function addThings(world: World<Actor>, rules: Rules, heights: Heights): void {
  for (const [index, thing] of world.level.things.entries()) {
    if (!tileAt(world.level, thing.x, thing.y)) continue;
    const actor = actorOf(world, rules, heights, thing);
    actor.thing = index;
    addBody(world, actor);
  }
}

/** Leaves an item on the floor under a point. */
export function dropItem(world: World<Actor>, type: string, at: Pose): void {
  addBody(world, createActor('item', type, at, ITEM));
}

function actorOf(world: World, rules: Rules, heights: Heights, thing: Thing): Actor {
  const { monsters, barrels, items } = rules;
  const { type } = thing;
  const buried = isWallAt(world, thing.x, thing.y);
  if (!buried && Object.hasOwn(monsters, type)) {
    const kind = monsters[type];
    return createActor('monster', type, thing, sizeOf(kind, thing), kind.health);
  }
  if (!buried && Object.hasOwn(barrels, type)) {
    const kind = barrels[type];
    return createActor('barrel', type, thing, { ...sizeOf(kind, thing), climb: 0 }, kind.health);
  }
  // An item may be hidden under a push wall.
  const hidden = tileAt(world.level, thing.x, thing.y)?.push;
  if ((!buried || hidden) && Object.hasOwn(items, type))
    return createActor('item', type, thing, ITEM);
  if (!thing.solid || thing.z >= BODY_HEIGHT) return createActor('decoration', type, thing, ITEM);
  const height = thing.z + heights[thing.texture] * thing.scale;
  return createActor('decoration', type, thing, { radius: DECORATION_RADIUS, height, climb: 0 });
}

/** A thing that is drawn larger or higher is hit there too, but still fits a corridor. */
function sizeOf({ radius, height }: BarrelKind | MonsterKind, { scale, z }: Thing): Partial<Body> {
  return {
    radius: clamp(radius * scale, Math.min(radius, 0.1), Math.max(radius, 0.45)),
    height: Math.max(height * scale + z, 0.1),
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
