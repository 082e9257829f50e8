// Where a monster is in its behaviour's table of states, and in its phases.

import { DEFAULT_BEHAVIOUR } from './behaviours.ts';
import {
  type Behaviour,
  type MonsterAttack,
  type MonsterState,
  type Rules,
  rowOf,
} from './kinds.ts';
import { type Actor, emit, type Run, setMode } from './state.ts';

type Ruled = { rules: Rules };

/** A state's `sound` may name one of the monster's own cries. */
const CRIES = ['alert', 'wind-up', 'pain', 'death'] as const;

/** The behaviour of a type of monster. */
export function behaviourOf({ rules }: Ruled, type: string): Behaviour {
  return rules.behaviours[rules.monsters[type].behaviour ?? DEFAULT_BEHAVIOUR];
}

/** One of a monster's states, or the one that it is in. A dying or dead one is in none. */
export function stateOf(run: Ruled, monster: Actor, name = monster.mode): MonsterState | undefined {
  return rowOf(behaviourOf(run, monster.type).states, name);
}

/** Whether an actor is a monster on the player's side. */
export function isFriend(run: Ruled, { role, type }: Actor): boolean {
  return role === 'monster' && behaviourOf(run, type).friend === true;
}

/** Whether an actor is a living monster that is against the player. */
export function isHostile(run: Ruled, actor: Actor): boolean {
  return actor.role === 'monster' && actor.health > 0 && !actor.removed && !isFriend(run, actor);
}

/** Whether a monster or a barrel does nothing, and so is not in the list of the active. */
export function isResting(run: Ruled, actor: Actor): boolean {
  if (actor.mode !== 'idle') return actor.mode === 'dead';
  const idle = actor.role === 'monster' ? stateOf(run, actor) : undefined;
  return !idle || (idle.do === undefined && idle.when === undefined && idle.ticks === undefined);
}

/** Takes out of the list of the active those that have left the world, before their ids are reused. */
export function forgetRemoved({ state }: Run): void {
  const isPresent = (id: number): boolean => {
    const body = state.world.bodies.at(id);
    return body?.removed === false && (body.role === 'monster' || body.role === 'barrel');
  };
  if (!state.active.every(isPresent)) state.active = state.active.filter(isPresent);
}

/** Adds an actor to the end of the list of the active. One that a phase has put to rest is there already. */
export function activate({ state, cues }: Run, { id }: Actor): void {
  state.active.push(id);
  cues.mayListTwice = true;
}

/** Puts a monster in a state of its behaviour, or else in `chase`. */
export function enterState(run: Run, monster: Actor, name = 'chase'): void {
  if (isResting(run, monster)) activate(run, monster);
  setMode(monster, stateOf(run, monster, name) ? name : 'chase');
  const { leap, sound } = stateOf(run, monster) as MonsterState;
  if (leap && monster.fall === 0) monster.fall = -leap;
  const cry = CRIES.find((each) => each === sound);
  if (cry) emit(run, cry, monster, monster.type);
  else if (sound) emit(run, 'sound', monster, sound);
}

/** Moves a wounded monster on to the phase that its health is in. Returns whether that is new. */
export function enterPhase(run: Run, monster: Actor): boolean {
  const { phases = [], health } = run.rules.monsters[monster.type];
  const phase = phases.findLastIndex((each) => monster.health <= each.health * health);
  if (phase <= (monster.phase ?? -1)) return false;
  monster.phase = phase;
  monster.attack = 0;
  enterState(run, monster, phases[phase].state);
  return true;
}

/** A monster's attacks in its present phase. */
export function attacksOf(run: Ruled, monster: Actor): readonly MonsterAttack[] {
  return inPhase(run, monster, 'attacks');
}

/** A monster's cells a second in its present phase and state. */
export function speedOf(run: Ruled, monster: Actor): number {
  return inPhase(run, monster, 'speed') * (stateOf(run, monster)?.speed ?? 1);
}

function inPhase<Field extends 'speed' | 'attacks'>(run: Ruled, monster: Actor, field: Field) {
  const kind = run.rules.monsters[monster.type];
  for (let phase = monster.phase ?? -1; phase >= 0; phase--) {
    const value = kind.phases?.[phase]?.[field];
    if (value !== undefined) return value;
  }
  return kind[field];
}
