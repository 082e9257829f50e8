// What the check is told of the game that a level is for. The engine knows no monster or item.

import type { Obstacle } from '../geometry/sampler.ts';
import type { Walker } from '../geometry/stands.ts';
import type { Level } from '../level.ts';
import type { Physics } from '../physics.ts';
import type { ActionValues, Conditions } from '../triggers.ts';

/** What a player gets from an item. */
export interface CheckedItem {
  readonly type: string;
  readonly key?: string;
  /** The health that it gives. */
  readonly heals: number;
  /** Whether it may be left lying by a player who has no need of it. */
  readonly isOptional: boolean;
  /** The variables that it adds 1 to. */
  readonly counts: readonly string[];
}

/** A thing as the game puts it into a world. */
export interface CheckedThing extends Obstacle {
  /** Tells it from the others of its level. It is below 0 if the thing is not there at first. */
  readonly id: number;
  /** A player can kill, pick up or blow up all but a `friend` and a `decoration`. */
  readonly role: 'monster' | 'friend' | 'item' | 'barrel' | 'decoration';
  readonly type: string;
  readonly tag?: string;
  readonly solid: boolean;
  /** The item that it is, or that it drops. */
  readonly item?: CheckedItem;
  /** Whether it stands for any number that a monster may summon. */
  readonly isSummoned?: boolean;
}

/** A level, with the rules that decide whether it can be finished. */
export interface CheckedGame {
  readonly level: Level;
  readonly physics: Physics;
  readonly player: Walker & { readonly fullHealth: number };
  /** How near an item is picked up, on the map and in height. */
  readonly items: { readonly range: number; readonly rise: number };
  /** The types of thing that the game knows. */
  readonly types: readonly string[];
  /** The states of all the behaviours that the game knows. */
  readonly states: ReadonlySet<string>;
  readonly things: readonly CheckedThing[];
  /** The keys that the player has at the start. */
  readonly keys: readonly string[];
  /** What must hold for the player to have a weapon. */
  readonly armed?: Conditions;
  /** The states that a monster of a type has, or nothing if that type is no monster. */
  statesOf(type: string): readonly string[] | undefined;
  /** The item that a `give` gives. */
  itemOf(type: string): CheckedItem | undefined;
  /** The thing that a `spawn` adds. Equal values give the same object. */
  spawned(spawn: ActionValues['spawn']): CheckedThing | undefined;
}

/** The values of variables, by their names. One that is missing is 0. */
export type Variables = ReadonlyMap<string, number>;
