// Harm, and what comes of it: waking, flinching and dying.

import { type Cell, nextRandom } from '../../engine/index.ts';
import { dropItem } from './actors.ts';
import { type Actor, emit, type Run, setMode } from './state.ts';
import { activate, enterPhase, enterState, isFriend, isResting, stateOf } from './states.ts';
import { signal, signalGone } from './triggers.ts';

/** Harm on its way to an actor. */
export interface Harm {
  damage: number;
  attacker: Actor | undefined;
  from: Cell;
  /** Whether it ignores a monster's armour. */
  pierces: boolean;
}

/** Whether an actor is alive, and of a kind that can be hit. A body that a program has added is not. */
export function isTarget(actor: Actor): boolean {
  const { role, health, removed, solid } = actor;
  if (!(health > 0) || removed) return false;
  return role === 'barrel' || role === 'player' || (role === 'monster' && solid);
}

/** Sets an idle monster hunting. */
export function wake(run: Run, monster: Actor): void {
  if (monster.mode !== 'idle') return;
  enterState(run, monster, 'chase');
  const { leastRested, restedRange } = run.mechanics.monsters;
  monster.rested = Math.floor(leastRested + restedRange * nextRandom(run.state.random));
  monster.goalX = monster.x;
  monster.goalY = monster.y;
  emit(run, 'alert', monster, monster.type);
}

/** Takes health from the player, for something that came from a point. Armour does not lessen it. */
export function hurtPlayer(run: Run, damage: number, from: Cell): void {
  const { player, state } = run;
  if (state.phase !== 'playing') return;
  player.health = Math.max(player.health - damage, 0);
  player.redness = run.mechanics.combat.redTicks;
  run.cues.woundFrom = from === player ? undefined : { x: from.x, y: from.y };
  emit(run, 'hurt', from);
  if (player.health > 0) return;
  state.phase = 'dead';
  player.solid = false;
  player.pace = 0;
  setMode(player, 'dead');
  emit(run, 'died', player);
}

/** Monsters of one kind never harm each other. Nothing harms a friend, nor a friend the player. */
export function wound(run: Run, target: Actor, harm: Harm): void {
  const { damage, attacker } = harm;
  const byMonster = attacker?.role === 'monster';
  if (!isTarget(target) || isFriend(run, target)) return;
  if (byMonster && attacker.type === target.type) return;
  if (target.role === 'monster') woundMonster(run, target, harm);
  else if (target.role === 'barrel') woundBarrel(run, target, damage);
  else if (!attacker || !isFriend(run, attacker)) {
    const scaled = Math.ceil(byMonster ? damage * run.mechanics.difficulty.damage : damage);
    hurtPlayer(run, scaled - spendArmour(run, scaled), harm.from);
  }
}

/** Returns how much of a wound the player's armour takes. */
function spendArmour({ player, mechanics }: Run, damage: number): number {
  if (!player.armour) return 0;
  const taken = Math.min(Math.floor(damage * mechanics.player.armourShare), player.armour);
  player.armour -= taken;
  return taken;
}

function woundBarrel(run: Run, barrel: Actor, damage: number): void {
  barrel.health -= Math.ceil(damage);
  if (barrel.health > 0) return;
  setMode(barrel, 'dying');
  activate(run, barrel);
}

function woundMonster(run: Run, monster: Actor, { damage, attacker, pierces }: Harm): void {
  const { armour = 0, flinch } = run.rules.monsters[monster.type];
  const { redTicks } = run.mechanics.combat;
  // One roll, and one event, for all the pellets of a shot.
  const isFirst = monster.redness !== redTicks;
  monster.health -= Math.ceil(pierces ? damage : damage * (1 - armour));
  monster.redness = redTicks;
  if (attacker === run.player && run.cues.hitAt !== run.world.state.ticks) {
    run.cues.hitAt = run.world.state.ticks;
    emit(run, 'hit', monster, monster.type);
  }
  if (monster.health <= 0) {
    kill(run, monster);
    return;
  }
  wake(run, monster);
  if (enterPhase(run, monster) || !isFirst || nextRandom(run.state.random) >= flinch) return;
  if (stateOf(run, monster, 'pain')) enterState(run, monster, 'pain');
  emit(run, 'pain', monster, monster.type);
}

function kill(run: Run, monster: Actor): void {
  const { drop } = run.rules.monsters[monster.type];
  if (isResting(run, monster)) activate(run, monster);
  setMode(monster, 'dying');
  monster.solid = false;
  monster.climb = 0;
  monster.height = 0;
  if (monster.flies) monster.flies = false;
  if (monster.summoner === undefined) {
    run.state.tally.kills.found++;
    if (drop) dropItem(run, drop, monster);
  }
  emit(run, 'death', monster, monster.type);
  signal(run, 'death', monster);
  signalGone(run, [monster]);
}
