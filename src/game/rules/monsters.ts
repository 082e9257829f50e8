// What a monster does: idle until it sees, hears or feels the player, then chase, wind up and
// strike, flinch, die and lie there. Only those that are awake cost anything.

import {
  approach,
  atan2,
  canSee,
  castRay,
  cos,
  createHit,
  EYE_HEIGHT,
  fallBody,
  firstBody,
  floorAt,
  hypot,
  moveBody,
  nextBody,
  nextRandom,
  openDoor,
  openingAt,
  type Ray,
  sin,
  TICKS_PER_SECOND,
  tileAt,
} from '../../engine/index.ts';
import { attack, wake } from './combat.ts';
import type { MonsterKind } from './kinds.ts';
import { isWithin } from './nearness.ts';
import { type Actor, emit, type Run, setMode } from './state.ts';
import { DIFFICULTIES } from './tables.ts';
import { MOST_DROP, opensForMonsters } from './trail.ts';

/** Ticks from the killing wound to a body that lies still. */
export const DYING_TICKS = 36;

/** Ticks after a strike before the monster moves on. */
const FOLLOW_THROUGH_TICKS = 14;

const PAIN_TICKS = 14;

/** Ticks before a strike at which the aim is fixed, so that a player on the move may be missed. */
const COMMIT_TICKS = 7;

/** A monster in a chase looks for a shot once in so many ticks. */
const THINK_TICKS = 10;

/** An idle monster sees so far ahead, and senses so far behind it. One in a chase gives up. */
const CELLS = { ahead: 20, behind: 1, giveUp: 40 };

/** The ticks in which all the idle monsters near the player get one look each. */
const WATCH_TICKS = 12;

/** A body lies this clear of walls, so that none cuts its picture off. */
export const CORPSE_RADIUS = 0.48;

const DETOUR_TICKS = 24;

const hit = /* @__PURE__ */ createHit<Actor>();
const ray: Ray = { x: 0, y: 0, z: 0, angle: 0, slope: 0, range: 0 };
const playerEye = { x: 0, y: 0, z: 0 };

/** Wakes the idle monsters that see the player. Each tick tries a few rows of the cells near by. */
export function lookForPlayer(run: Run): void {
  const { player, world } = run;
  if (run.state.phase !== 'playing' || run.state.tally.kills.total === 0) return;
  playerEye.x = player.x;
  playerEye.y = player.y;
  playerEye.z = player.z + EYE_HEIGHT;
  const top = Math.floor(player.y) - CELLS.ahead + (world.state.ticks % WATCH_TICKS);
  for (let y = top; y <= player.y + CELLS.ahead; y += WATCH_TICKS) {
    for (let x = Math.floor(player.x) - CELLS.ahead; x <= player.x + CELLS.ahead; x++) {
      for (let actor = firstBody(world, x, y); actor; actor = nextBody(world, actor)) {
        if (actor.role === 'monster' && actor.mode === 'idle' && notices(run, actor)) {
          wake(run, actor);
        }
      }
    }
  }
}

/** A tick of a monster that is awake. */
export function stepMonster(run: Run, monster: Actor): void {
  const kind = run.rules.monsters[monster.type];
  if (monster.redness > 0) monster.redness--;
  monster.rested++;
  if (monster.mode === 'chase') chase(run, monster, kind);
  else if (monster.mode === 'attack') strike(run, monster, kind);
  else if (monster.mode === 'dying') {
    monster.radius = approach(monster.radius, CORPSE_RADIUS, 0.011);
    moveBody(run.world, monster, 0, 0);
  } else if (monster.age >= PAIN_TICKS) setMode(monster, 'chase');
  fallBody(run.world, monster);
  const settled = monster.fall === 0 && monster.dip === 0 && monster.redness === 0;
  if (!settled) return;
  if (monster.mode === 'dying' && monster.age >= DYING_TICKS) setMode(monster, 'dead');
  if (monster.mode === 'chase' && givesUp(run, monster)) setMode(monster, 'idle');
}

function givesUp(run: Run, monster: Actor): boolean {
  return run.state.phase === 'dead' || !isWithin(run.player, monster, CELLS.giveUp);
}

function notices(run: Run, monster: Actor): boolean {
  const dx = run.player.x - monster.x;
  const dy = run.player.y - monster.y;
  const distance = hypot(dx, dy);
  if (distance > CELLS.ahead) return false;
  const behind = dx * cos(monster.angle) + dy * sin(monster.angle) < -0.25 * distance;
  if (behind && distance > CELLS.behind) return false;
  return canSee(run.world, rayFrom(monster), playerEye);
}

function chase(run: Run, monster: Actor, kind: MonsterKind): void {
  if ((run.world.state.ticks + monster.id) % THINK_TICKS === 0) think(run, monster, kind);
  if (monster.mode !== 'chase') return;
  const near = Math.max(kind.standOff ?? 0, monster.radius + run.player.radius + 0.15);
  if (monster.clearShot && distanceToPlayer(run, monster) <= near) aimAtPlayer(run, monster);
  else walk(run, monster, kind);
}

function think(run: Run, monster: Actor, { attacks }: MonsterKind): void {
  const distance = distanceToPlayer(run, monster);
  const gap = distance - run.player.radius;
  let chosen = 0;
  while (chosen < attacks.length && attacks[chosen].range < gap) chosen++;
  monster.clearShot = false;
  if (chosen === attacks.length) return;
  const { angle } = monster;
  aimAtPlayer(run, monster);
  ray.range = distance;
  monster.clearShot = castRay(run.world, rayFrom(monster), hit).body === run.player;
  const pause = attacks[chosen].pause * DIFFICULTIES[run.difficulty].pause;
  if (!monster.clearShot || monster.rested < pause) {
    monster.angle = angle;
    return;
  }
  monster.attack = chosen;
  setMode(monster, 'attack');
  emit(run, 'wind-up', monster, monster.type);
}

function strike(run: Run, monster: Actor, { attacks }: MonsterKind): void {
  const kind = attacks[monster.attack];
  const strikesAt = Math.max(Math.ceil(kind.windUp), 1);
  if (monster.age < strikesAt - COMMIT_TICKS) aimAtPlayer(run, monster);
  if (monster.age === strikesAt) {
    emit(run, 'attack', monster, kind.sound);
    attack(run, monster, kind, rayFrom(monster));
  }
  if (monster.age < strikesAt + FOLLOW_THROUGH_TICKS) return;
  monster.rested = -Math.floor(nextRandom(run.state.random) * kind.pause * 0.5);
  setMode(monster, 'chase');
}

/** Walks toward the goal that the trail gave, opening doors and stepping round what is in the way. */
function walk(run: Run, monster: Actor, { speed }: MonsterKind): void {
  const { x, y, detour } = monster;
  const stride = speed / TICKS_PER_SECOND;
  const distance = hypot(monster.goalX - x, monster.goalY - y);
  if (distance <= stride) return;
  const aheadX = (monster.goalX - x) / distance;
  const aheadY = (monster.goalY - y) / distance;
  const side = Math.sign(detour);
  const dx = side === 0 ? aheadX : aheadX * 0.28 - aheadY * side * 0.96;
  const dy = side === 0 ? aheadY : aheadY * 0.28 + aheadX * side * 0.96;
  monster.detour -= side;
  if (isSafe(run, monster, Math.floor(x + dx * 0.1), Math.floor(y + dy * 0.1))) {
    moveBody(run.world, monster, dx * stride, dy * stride);
  }
  const moved = hypot(monster.x - x, monster.y - y);
  monster.walked += moved;
  if ((run.world.state.ticks + monster.id) % 4 === 0) monster.angle = atan2(aheadY, aheadX);
  if (moved > stride * 0.4 || side !== 0) return;
  const opened =
    tryDoor(run, Math.floor(x), Math.floor(y)) ||
    tryDoor(run, Math.floor(x + aheadX * 0.6), Math.floor(y + aheadY * 0.6));
  if (!opened) monster.detour = nextRandom(run.state.random) < 0.5 ? DETOUR_TICKS : -DETOUR_TICKS;
}

/** A monster walks neither off a cliff nor into lava. */
function isSafe({ level, world }: Run, monster: Actor, x: number, y: number): boolean {
  const tile = tileAt(level, x, y);
  if (!tile || tile.solid) return true;
  const ownX = Math.floor(monster.x);
  const ownY = Math.floor(monster.y);
  if (x === ownX && y === ownY) return true;
  if (tile.damage && !tileAt(level, ownX, ownY)?.damage) return false;
  return floorAt(world, x, y) >= Math.min(monster.z - MOST_DROP, floorAt(world, ownX, ownY));
}

/** Opens the door in a cell, if there is one that is in the way and that monsters may open. */
function tryDoor({ level, world }: Run, x: number, y: number): boolean {
  const door = tileAt(level, x, y)?.door;
  if (!door || !opensForMonsters(door) || openingAt(world, x, y) === 1) return false;
  openDoor(world, x, y);
  return true;
}

function aimAtPlayer(run: Run, monster: Actor): void {
  const { player } = run;
  monster.angle = atan2(player.y - monster.y, player.x - monster.x);
  const rise = player.z + EYE_HEIGHT - 0.05 - eyeOf(monster);
  monster.slope = rise / Math.max(distanceToPlayer(run, monster), 0.1);
}

function rayFrom(monster: Actor): Ray {
  ray.x = monster.x;
  ray.y = monster.y;
  ray.z = eyeOf(monster);
  ray.angle = monster.angle;
  ray.slope = monster.slope;
  ray.ignore = monster;
  return ray;
}

/** No higher than a player's, so that a monster that can shoot the player can be shot back. */
function eyeOf({ z, height }: Actor): number {
  return z + Math.min(height * 0.6, EYE_HEIGHT);
}

function distanceToPlayer({ player }: Run, monster: Actor): number {
  return hypot(player.x - monster.x, player.y - monster.y);
}
