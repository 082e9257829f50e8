// Attacks and what comes of them: shots, blasts, wounds and deaths.

import {
  bodiesNear,
  canStrike,
  castRay,
  cos,
  type Hit,
  hypot,
  moveBody,
  nextRandom,
  type Point,
  type Ray,
  removeBody,
  sin,
  TICKS_PER_SECOND,
} from '../../engine/index.ts';
import { dropItem } from './actors.ts';
import type { Attack, Blast } from './kinds.ts';
import { type Actor, emit, type Run, type Shot, setMode } from './state.ts';

/** Whether an actor can be harmed. A body that a program has added cannot. */
export function isTarget(actor: Actor): boolean {
  const { role, health, removed } = actor;
  return health > 0 && !removed && (role === 'monster' || role === 'barrel' || role === 'player');
}

/** Makes an attack along a ray. By `stealth` it does more damage to an idle monster. */
export function attack(run: Run, attacker: Actor, kind: Attack, aim: Ray, stealth = false): void {
  const { pellets = 1, spread = 0, projectile, range } = kind;
  const { random, shots } = run.state;
  const { combat } = run.mechanics;
  const { x, y, z } = aim;
  if (kind.flash) addEffect(run, kind.flash, aim);
  for (let pellet = 0; pellet < pellets; pellet++) {
    // Each pellet has its own slice of the fan. A volley of projectiles flies down their middles.
    const within = projectile && pellets > 1 ? 0.5 : nextRandom(random);
    const angle = aim.angle + spread * ((2 * (pellet + within)) / pellets - 1);
    const damage = kind.damage * (combat.leastDamage + combat.damageRange * nextRandom(random));
    const rise = projectile ? 0 : spread * (nextRandom(random) - 0.5) * combat.upwardSpread;
    const slope = (aim.slope ?? 0) + rise;
    if (projectile) {
      const last = { x, y, z };
      const owner = attacker.id;
      shots.push({ type: projectile, x, y, z, owner, damage, angle, slope, age: 0, last });
      continue;
    }
    const ray = { x, y, z, angle, slope, range, ignore: attacker };
    const hit = castRay(run.world, ray);
    const { body } = hit;
    if (hit.kind === 'nothing' || hit.kind === 'sky') continue;
    if (body?.role !== 'player') {
      impact(run, body?.role === 'monster' ? 'blood' : 'puff', shortOf(run, hit, ray));
    }
    if (!body || !isTarget(body)) continue;
    const surprised = stealth && body.mode === 'idle';
    wound(run, body, surprised ? damage * combat.stealth : damage, attacker, attacker);
    if (kind.shove && body.role !== 'barrel') {
      moveBody(run.world, body, cos(angle) * kind.shove, sin(angle) * kind.shove);
    }
  }
}

/** Flies the projectiles for a tick. Each is a ray as long as its stride, so none skips a door. */
export function stepShots(run: Run): void {
  const { shots } = run.state;
  let kept = 0;
  for (const shot of shots) if (fly(run, shot)) shots[kept++] = shot;
  shots.length = kept;
}

/** Ages the effects by a tick. */
export function stepEffects({ state: { effects }, rules }: Run): void {
  let kept = 0;
  for (const effect of effects) {
    if (++effect.age < rules.effects[effect.type].ticks) effects[kept++] = effect;
  }
  effects.length = kept;
}

/** Burns the fuse of a barrel that has been set off. */
export function stepBarrel(run: Run, barrel: Actor): void {
  if (barrel.age < run.mechanics.combat.fuseTicks) return;
  const { blast, effect } = run.rules.barrels[barrel.type];
  const middle = middleOf(run, barrel);
  setMode(barrel, 'dead');
  removeBody(run.world, barrel);
  impact(run, effect, { ...middle, z: barrel.z + barrel.height });
  explode(run, blast, middle, barrel);
}

/** Sets an idle monster hunting. */
export function wake(run: Run, monster: Actor): void {
  if (monster.mode !== 'idle') return;
  setMode(monster, 'chase');
  const { leastRested, restedRange } = run.mechanics.monsters;
  monster.rested = Math.floor(leastRested + restedRange * nextRandom(run.state.random));
  monster.goalX = monster.x;
  monster.goalY = monster.y;
  run.state.active.push(monster.id);
  emit(run, 'alert', monster, monster.type);
}

/** Takes health from the player, for something that came from a point. */
export function hurtPlayer(run: Run, damage: number, from: Point): void {
  const { player, state } = run;
  if (state.phase !== 'playing') return;
  player.health = Math.max(player.health - damage, 0);
  player.redness = run.mechanics.combat.redTicks;
  emit(run, 'hurt', from);
  if (player.health > 0) return;
  state.phase = 'dead';
  player.solid = false;
  player.pace = 0;
  setMode(player, 'dead');
  emit(run, 'died', player);
}

/** Monsters of one kind never harm each other. */
function wound(
  run: Run,
  target: Actor,
  damage: number,
  attacker: Actor | undefined,
  from: Point,
): void {
  const byMonster = attacker?.role === 'monster';
  if (!isTarget(target) || (byMonster && attacker.type === target.type)) return;
  if (target.role === 'player') {
    const scaled = byMonster ? damage * run.mechanics.difficulty.damage : damage;
    hurtPlayer(run, Math.ceil(scaled), from);
    return;
  }
  const flinched = target.redness === run.mechanics.combat.redTicks;
  target.health -= Math.ceil(damage);
  if (target.role === 'barrel') {
    if (target.health > 0) return;
    setMode(target, 'dying');
    run.state.active.push(target.id);
    return;
  }
  const kind = run.rules.monsters[target.type];
  target.redness = run.mechanics.combat.redTicks;
  if (target.health > 0) {
    wake(run, target);
    // One roll for all the pellets of a shot.
    if (flinched || nextRandom(run.state.random) >= kind.flinch) return;
    setMode(target, 'pain');
    emit(run, 'pain', target, target.type);
    return;
  }
  if (target.mode === 'idle') run.state.active.push(target.id);
  setMode(target, 'dying');
  target.solid = false;
  target.climb = 0;
  target.height = 0;
  run.state.tally.kills.found++;
  if (kind.drop) dropItem(run, kind.drop, target);
  emit(run, 'death', target, target.type);
}

function fly(run: Run, shot: Shot): boolean {
  const kind = run.rules.projectiles[shot.type];
  const { girth, shotTicks } = run.mechanics.combat;
  const owner = run.state.world.bodies.at(shot.owner);
  const { x, y, z, angle, slope } = shot;
  const range = kind.speed / TICKS_PER_SECOND / hypot(1, slope);
  const flight = { x, y, z, angle, slope, range, girth, ignore: owner };
  const hit = castRay(run.world, flight);
  shot.last = { x, y, z };
  shot.x = hit.x;
  shot.y = hit.y;
  shot.z = hit.z;
  if (hit.kind === 'nothing') return ++shot.age < shotTicks;
  if (hit.kind === 'sky') return false;
  const point = shortOf(run, hit, flight);
  impact(run, kind.effect, point);
  if (hit.body) wound(run, hit.body, shot.damage, owner, point);
  if (kind.blast) explode(run, kind.blast, point, owner);
  return false;
}

function explode(run: Run, { damage, radius }: Blast, at: Point, cause?: Actor): void {
  const { playerBlast } = run.mechanics.combat;
  for (const target of bodiesNear(run.world, at, radius + 0.5)) {
    if (!isTarget(target)) continue;
    const middle = middleOf(run, target);
    const gap = hypot(hypot(middle.x - at.x, middle.y - at.y), middle.z - at.z) - target.radius;
    if (gap >= radius || !canStrike(run.world, at, middle)) continue;
    const share = (1 - Math.max(gap, 0) / radius) * (target.role === 'player' ? playerBlast : 1);
    wound(run, target, damage * share, cause, at);
  }
}

function middleOf(run: Run, { x, y, z, height }: Actor): Point {
  return { x, y, z: z + height * run.mechanics.combat.middle };
}

function shortOf(run: Run, { x, y, z }: Hit, { angle, slope = 0 }: Ray): Point {
  const back = run.mechanics.combat.standBack / hypot(1, slope);
  return { x: x - cos(angle) * back, y: y - sin(angle) * back, z: z - slope * back };
}

function impact(run: Run, effect: string, at: Point): void {
  addEffect(run, effect, at);
  emit(run, 'impact', at, effect);
}

function addEffect(run: Run, type: string, { x, y, z }: Point): void {
  run.state.effects.push({ type, x, y, z, age: 0 });
}
