import { Places } from '../geometry/places.ts';
import type { Level } from '../level.ts';
import { type Actions, findActions } from './actions.ts';
import type { CheckedGame, CheckedThing } from './game.ts';
import { findZones, type Zones } from './zones.ts';

/** A level as the check searches it. */
export interface Puzzle {
  readonly game: CheckedGame;
  readonly zones: Zones;
  readonly actions: Actions;
  /** The zone of the level's start, which must have room for a player. */
  readonly start: number;
  /** The solid decorations. */
  readonly obstacles: readonly CheckedThing[];
}

/** A level's puzzle, with the radius of each solid decoration less by `shrink`. */
export function createPuzzle(level: Level, game: CheckedGame, shrink = 0): Puzzle {
  const obstacles = game.things.filter(({ role, solid }) => role === 'decoration' && solid);
  const shrunk = obstacles.map((thing) => ({ ...thing, radius: thing.radius - shrink }));
  const places = new Places(level, game.physics, game.player, shrunk);
  const zones = findZones(places);
  const start = zones.zoneOf[places.placeAt(level.start)];
  return { game, zones, actions: findActions(zones, game), start, obstacles };
}
