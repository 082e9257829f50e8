// What a monster does: idle until it sees, hears or feels the player, then chase, wind up and
// strike, flinch, die and lie there. Only those that are awake cost anything.

import {
  approach,
  atan2,
  type Cell,
  canSee,
  canTouch,
  castRay,
  clamp,
  cos,
  fallBody,
  firstBody,
  floorAt,
  hypot,
  moveBody,
  nextBody,
  nextRandom,
  openDoor,
  openShareAt,
  type Ray,
  sin,
  TICKS_PER_SECOND,
  tileAt,
} from '../../engine/index.ts';
import { attack, wake } from './combat.ts';
import type { MonsterKind } from './kinds.ts';
import { opensForMonsters } from './pathfinding.ts';
import { type Actor, emit, type Run, setMode } from './state.ts';

/** Wakes the idle monsters that see the player. Each tick tries a few rows of the cells near by. */
export function lookForPlayer(run: Run): void {
  const { player, world } = run;
  if (run.state.phase !== 'playing' || run.state.tally.kills.total === 0) return;
  const { ahead, watchTicks } = run.mechanics.senses;
  const top = Math.floor(player.y) - ahead + (world.state.ticks % watchTicks);
  for (let y = top; y <= player.y + ahead; y += watchTicks) {
    for (let x = Math.floor(player.x) - ahead; x <= player.x + ahead; x++) {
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
  const { corpseRadius, corpseGrowth, painTicks, dyingTicks } = run.mechanics.monsters;
  if (monster.redness > 0) monster.redness--;
  monster.rested++;
  if (monster.mode === 'chase') chase(run, monster, kind);
  else if (monster.mode === 'attack') strike(run, monster, kind);
  else if (monster.mode === 'dying') {
    monster.radius = approach(monster.radius, corpseRadius, corpseGrowth);
    moveBody(run.world, monster, 0, 0);
  } else if (monster.age >= painTicks) setMode(monster, 'chase');
  fallBody(run.world, monster);
  const settled = monster.fall === 0 && monster.dip === 0 && monster.redness === 0;
  if (!settled) return;
  if (monster.mode === 'dying' && monster.age >= dyingTicks) setMode(monster, 'dead');
  if (monster.mode === 'chase' && givesUp(run, monster)) setMode(monster, 'idle');
}

function givesUp(run: Run, monster: Actor): boolean {
  return run.state.phase === 'dead' || distanceToPlayer(run, monster) > run.mechanics.senses.giveUp;
}

function notices(run: Run, monster: Actor): boolean {
  const { player, mechanics } = run;
  const { senses } = mechanics;
  const dx = player.x - monster.x;
  const dy = player.y - monster.y;
  const distance = hypot(dx, dy);
  if (distance > senses.ahead) return false;
  const behind =
    dx * cos(monster.angle) + dy * sin(monster.angle) < -senses.behindCosine * distance;
  if (behind && distance > senses.behind) return false;
  const eye = { x: player.x, y: player.y, z: player.z + mechanics.player.eyeHeight };
  return canSee(run.world, rayFrom(run, monster), eye);
}

function chase(run: Run, monster: Actor, kind: MonsterKind): void {
  const { thinkTicks, gap } = run.mechanics.monsters;
  if ((run.world.state.ticks + monster.id) % thinkTicks === 0) think(run, monster, kind);
  if (monster.mode !== 'chase') return;
  const near = Math.max(kind.standOff ?? 0, monster.radius + run.player.radius + gap);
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
  monster.clearShot = castRay(run.world, rayFrom(run, monster, distance)).body === run.player;
  const pause = attacks[chosen].pause * run.mechanics.difficulty.pause;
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
  const { commitTicks, followThroughTicks, extraPause } = run.mechanics.monsters;
  const strikesAt = Math.max(Math.ceil(kind.windUp), 1);
  if (monster.age < strikesAt - commitTicks) aimAtPlayer(run, monster);
  if (monster.age === strikesAt) {
    emit(run, 'attack', monster, kind.sound);
    attack(run, monster, kind, rayFrom(run, monster));
  }
  if (monster.age < strikesAt + followThroughTicks) return;
  monster.rested = -Math.floor(nextRandom(run.state.random) * kind.pause * extraPause);
  setMode(monster, 'chase');
}

/** Walks toward its goal, opening doors and stepping round what is in the way. */
function walk(run: Run, monster: Actor, { speed }: MonsterKind): void {
  const { x, y, detour } = monster;
  const { detourAhead, detourAside, detourTicks } = run.mechanics.monsters;
  const { footingRange, doorRange, turnTicks, blockedShare } = run.mechanics.monsters;
  const stride = speed / TICKS_PER_SECOND;
  const distance = hypot(monster.goalX - x, monster.goalY - y);
  if (distance <= stride) return;
  const aheadX = (monster.goalX - x) / distance;
  const aheadY = (monster.goalY - y) / distance;
  const side = Math.sign(detour);
  const dx = side === 0 ? aheadX : aheadX * detourAhead - aheadY * side * detourAside;
  const dy = side === 0 ? aheadY : aheadY * detourAhead + aheadX * side * detourAside;
  monster.detour -= side;
  if (isSafe(run, monster, Math.floor(x + dx * footingRange), Math.floor(y + dy * footingRange))) {
    moveBody(run.world, monster, dx * stride, dy * stride);
  }
  const moved = hypot(monster.x - x, monster.y - y);
  monster.walked += moved;
  if ((run.world.state.ticks + monster.id) % turnTicks === 0) monster.angle = atan2(aheadY, aheadX);
  if (moved > stride * blockedShare || side !== 0) return;
  const ahead = { x: x + aheadX * doorRange, y: y + aheadY * doorRange };
  const opened =
    tryDoor(run, { x, y }) || (canOpenFrom(run, monster, ahead) && tryDoor(run, ahead));
  if (!opened) monster.detour = nextRandom(run.state.random) < 0.5 ? detourTicks : -detourTicks;
}

/** A monster walks neither off a cliff nor into lava. */
function isSafe({ level, world, mechanics }: Run, monster: Actor, x: number, y: number): boolean {
  const tile = tileAt(level, x, y);
  if (!tile || tile.solid) return true;
  const ownX = Math.floor(monster.x);
  const ownY = Math.floor(monster.y);
  if (x === ownX && y === ownY) return true;
  if (tile.damage && !tileAt(level, ownX, ownY)?.damage) return false;
  const lowest = Math.min(monster.z - mechanics.monsters.mostDrop, floorAt(world, ownX, ownY));
  return floorAt(world, x, y) >= lowest;
}

/** Whether nothing lies between a monster and the nearest point of the cell under another point. */
function canOpenFrom({ world }: Run, monster: Actor, at: Cell): boolean {
  const x = clamp(monster.x, Math.floor(at.x) + 0.01, Math.floor(at.x) + 0.99);
  const y = clamp(monster.y, Math.floor(at.y) + 0.01, Math.floor(at.y) + 0.99);
  return canTouch(world, monster, { x, y });
}

/** Opens the door under a point, if there is one that is in the way and that monsters may open. */
function tryDoor({ level, world }: Run, { x, y }: Cell): boolean {
  const door = tileAt(level, x, y)?.door;
  if (!door || !opensForMonsters(door) || openShareAt(world, x, y) === 1) return false;
  openDoor(world, x, y);
  return true;
}

function aimAtPlayer(run: Run, monster: Actor): void {
  const { player, mechanics } = run;
  monster.angle = atan2(player.y - monster.y, player.x - monster.x);
  const rise =
    player.z + mechanics.player.eyeHeight - mechanics.monsters.aimDrop - eyeOf(run, monster);
  monster.slope = rise / Math.max(distanceToPlayer(run, monster), 0.1);
}

function rayFrom(run: Run, monster: Actor, range = Infinity): Ray {
  const { x, y, angle, slope } = monster;
  return { x, y, z: eyeOf(run, monster), angle, slope, range, ignore: monster };
}

/** No higher than a player's, so that a monster that can shoot the player can be shot back. */
function eyeOf({ mechanics }: Run, { z, height }: Actor): number {
  return z + Math.min(height * mechanics.combat.middle, mechanics.player.eyeHeight);
}

function distanceToPlayer({ player }: Run, monster: Actor): number {
  return hypot(player.x - monster.x, player.y - monster.y);
}
