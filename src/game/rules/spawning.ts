// Things that appear while a level is played: by a trigger, a program or a monster's summons.

import {
  atan2,
  cellFloorUnder,
  cos,
  createThing,
  type Destination,
  floorAt,
  freeBody,
  isWallAt,
  LIMITS,
  moveBody,
  sin,
  tileAt,
} from '../../engine/index.ts';
import { addThing } from './actors.ts';
import type { MonsterAttack } from './kinds.ts';
import { type Actor, emit, type Run } from './state.ts';
import { activate, isHostile, isResting } from './states.ts';
import { wake } from './wounds.ts';

type Summons = NonNullable<MonsterAttack['summon']>;

/** What to add to a level, and where. Left out, its `angle` is toward the player. */
export type Spawn = Destination & { readonly type: string; readonly tag?: string };

/** Adds a thing, unless its place is in a wall or the level is full. A monster is awake. */
export function spawnActor(run: Run, spawn: Spawn): Actor | undefined {
  const actor = appear(run, spawn);
  if (!actor) return undefined;
  if (isHostile(run, actor)) run.state.tally.kills.total++;
  emit(run, 'spawn', actor, actor.type);
  return actor;
}

/** How many more a monster may summon. One that was summoned itself summons none. */
export function roomToSummon(run: Run, { id, summoner }: Actor, { most }: Summons): number {
  if (summoner !== undefined) return 0;
  const { bodies } = run.world.state;
  return most - bodies.filter((other) => other.summoner === id && other.health > 0).length;
}

/** Makes monsters step out of their summoner, in a fan. */
export function summon(run: Run, summoner: Actor, summons: Summons, wanted: number): void {
  const { x, y } = summoner;
  const count = Math.floor(Math.min(wanted, roomToSummon(run, summoner, summons)));
  // A summoner at the edge of a step stands above the ground under its middle.
  const floor = cellFloorUnder(run.world.geometry, { x, y }) as number;
  const z = summoner.flies ? 0 : floorAt(run.world, x, y, summoner.z) - floor;
  for (let made = 0; made < count; made++) {
    const actor = appear(run, { type: summons.type, x, y, z });
    if (!actor) return;
    actor.summoner = summoner.id;
    const angle = summoner.angle + Math.PI * ((made + 0.5) / count - 0.5);
    const distance = summoner.radius + actor.radius + run.mechanics.monsters.gap;
    moveBody(run.world, actor, cos(angle) * distance, sin(angle) * distance);
    emit(run, 'spawn', actor, actor.type);
  }
}

function appear(run: Run, { type, tag, x, y, z = 0, angle }: Spawn): Actor | undefined {
  const { world, player } = run;
  const isFull = world.state.bodies.length > 2 * LIMITS.things;
  if (isFull || !tileAt(run.level, x, y) || isWallAt(world, x, y)) return undefined;
  const facing = angle ?? atan2(player.y - y, player.x - x);
  const actor = addThing(world, run, {}, createThing({ type, tag, x, y, z, angle: facing }), -1);
  if (actor.solid) freeBody(world, actor);
  if (actor.role !== 'decoration') run.state.walk = false;
  if (actor.role !== 'monster') return actor;
  if (!isResting(run, actor)) activate(run, actor);
  wake(run, actor);
  if (isHostile(run, actor)) player.wanted ||= player.weapon;
  return actor;
}
