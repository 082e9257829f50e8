// Whom the robot shoots, with what, and how it keeps out of harm meanwhile.

import {
  atan2,
  bodiesNear,
  type Cell,
  canSee,
  castRay,
  cos,
  hypot,
  sin,
} from '../../engine/index.ts';
import { isTarget } from '../rules/combat.ts';
import type { Command } from '../rules/command.ts';
import type { WeaponKind } from '../rules/kinds.ts';
import type { Actor, Run } from '../rules/state.ts';
import { face, gaze, head, isFooting, TURNING } from './steering.ts';

/** Cells within which it fights a monster that is idle, one that is coming, and one that attacks. */
const RANGE = { idle: 5.5, coming: 7, attacking: 16 };

/** Cells that it keeps between itself and a monster, and its own rocket's blast. */
const KEEP_OFF = { monster: 2.6, blast: 1.6 };

/** Cells between the player and a point. */
export function distanceTo({ player }: Run, { x, y }: Cell): number {
  return hypot(x - player.x, y - player.y);
}

/** Whether a shot at an actor, of some girth, would hit it. */
export function hasShot(run: Run, target: Actor, girth = 0): boolean {
  const { player, world } = run;
  const { x, y } = player;
  const z = player.z + run.mechanics.player.eyeHeight;
  const angle = atan2(target.y - y, target.x - x);
  const range = Math.max(distanceTo(run, target), 0.01);
  return [run.mechanics.combat.middle, run.mechanics.combat.head].some((share) => {
    const slope = (target.z + target.height * share - z) / range;
    return castRay(world, { x, y, z, angle, slope, range, girth, ignore: player }).body === target;
  });
}

/** The nearest monster that can be hit and is worth it. It sticks to `current` if that is near. */
export function chooseTarget(
  run: Run,
  current: Actor | undefined,
  spared: (monster: Actor) => boolean,
): Actor | undefined {
  const rank = (actor: Actor): number => distanceTo(run, actor) - (actor === current ? 1.5 : 0);
  return bodiesNear(run.world, run.player, RANGE.attacking)
    .filter((actor) => actor.role === 'monster' && isTarget(actor) && !spared(actor))
    .filter((actor) => actor === current || distanceTo(run, actor) < rangeOf(actor))
    .sort((a, b) => rank(a) - rank(b))
    .find((actor) => chooseWeapon(run, actor) !== undefined && hasShot(run, actor));
}

function rangeOf({ mode }: Actor): number {
  return mode === 'attack' ? RANGE.attacking : mode === 'idle' ? RANGE.idle : RANGE.coming;
}

/** Turns to a target, takes out the right weapon, and fires when it is on the mark. */
export function shoot(run: Run, command: Command, target: Actor): void {
  const { player, rules } = run;
  const name = chooseWeapon(run, target);
  const distance = distanceTo(run, target);
  const miss = face(run, command, target, TURNING.quick) * distance;
  gaze(run, command, target.z, distance);
  if (name !== undefined && name !== player.wanted) {
    command.weapon = Object.keys(rules.weapons).indexOf(name) + 1;
  }
  const reaches = distance - target.radius < rules.weapons[player.weapon].range;
  command.fire = name === player.weapon && reaches && miss < target.radius && hasShot(run, target);
}

/** Sidesteps, to the right if `side` is 1, while keeping its range. Returns the side to go on with. */
export function dodge(run: Run, command: Command, target: Actor, side: number): number {
  const { player, rules } = run;
  const distance = Math.max(distanceTo(run, target), 0.01);
  const dx = (target.x - player.x) / distance;
  const dy = (target.y - player.y) / distance;
  const { range } = rules.weapons[player.wanted || player.weapon];
  const wanted = Math.min(KEEP_OFF.monster, range * 0.9 + target.radius);
  const closes = distance > range * 0.9 + target.radius || distance > 5.5;
  const advance = distance < wanted - 0.1 ? -1 : closes ? 1 : 0;
  const crown = {
    x: target.x,
    y: target.y,
    z: target.z + target.height * run.mechanics.combat.head,
  };
  const safer = awayFromShots(run, dx, dy) || side;
  for (const [ahead, aside] of [
    [advance, safer],
    [advance, -safer],
    [advance, 0],
    [0, safer],
    [0, -safer],
  ]) {
    const reach = 0.45 / Math.max(hypot(ahead, aside), 1);
    const x = player.x + (dx * ahead - dy * aside) * reach;
    const y = player.y + (dy * ahead + dx * aside) * reach;
    if (!isFooting(run, x, y, player.z)) continue;
    // It does not step out of sight of what it is shooting at.
    if (!canSee(run.world, { x, y, z: player.z + run.mechanics.player.eyeHeight }, crown)) continue;
    head(run, command, { x, y });
    return aside || side;
  }
  return side;
}

/** The side, across the direction `dx`, `dy`, that leads away from a projectile on its way, or 0. */
function awayFromShots({ player, state }: Run, dx: number, dy: number): number {
  for (const { x, y, angle, owner } of state.shots) {
    const ahead = (player.x - x) * cos(angle) + (player.y - y) * sin(angle);
    const aside = (player.y - y) * cos(angle) - (player.x - x) * sin(angle);
    if (owner === player.id || ahead < 0 || ahead > 5 || Math.abs(aside) > 0.6) continue;
    if (Math.abs(aside) > 0.08) return Math.sign(aside * (dx * cos(angle) + dy * sin(angle)));
  }
  return 0;
}

/** The weapon that is best against a target. The one in hand has the benefit of any doubt. */
function chooseWeapon(run: Run, target: Actor): string | undefined {
  const { player, rules } = run;
  let best: string | undefined;
  let highest = 0;
  for (const name of player.weapons) {
    const worth = worthOf(run, rules.weapons[name], target) * (name === player.wanted ? 1.3 : 1);
    if (worth <= highest) continue;
    highest = worth;
    best = name;
  }
  return best;
}

/** About the harm that a weapon would do in a tick, less for what it spends of scarce ammo. */
function worthOf(run: Run, weapon: WeaponKind, target: Actor): number {
  const { damage, pellets = 1, spread = 0, range, ammo, ticks, projectile } = weapon;
  const distance = distanceTo(run, target);
  if (ammo > run.player.ammo || distance > range + 1.5) return 0;
  const blast = projectile ? run.rules.projectiles[projectile].blast : undefined;
  if (blast && (distance < blast.radius + KEEP_OFF.blast || !hasShot(run, target, 0.25))) return 0;
  const hits = Math.min(target.radius / (spread * distance + 1e-6), 1) * pellets;
  const harm = Math.min(hits * damage + (blast?.damage ?? 0), Math.max(target.health, 40));
  const risk = range < KEEP_OFF.monster ? 0.2 : 1;
  return (harm * risk) / (ticks + (ammo * 300) / (run.player.ammo + 10));
}
