import { hypot } from '../../math/trigonometry.ts';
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
  /** The zone of the level's start, which must have room for a player. On a door it is either side. */
  readonly starts: readonly number[];
  /** The solid decorations. */
  readonly obstacles: readonly CheckedThing[];
}

/** A level's puzzle, with the radius of each solid decoration less by `shrink`. */
export function createPuzzle(level: Level, game: CheckedGame, shrink = 0): Puzzle {
  const { start } = level;
  // A player who starts inside a decoration walks out of it on any side.
  const obstacles = game.things.filter(
    ({ role, solid, x, y, radius }) =>
      role === 'decoration' && solid && hypot(x - start.x, y - start.y) > radius,
  );
  const shrunk = obstacles.map((thing) => ({ ...thing, radius: thing.radius - shrink }));
  const places = new Places(level, game.physics, game.player, shrunk);
  const zones = findZones(places);
  const starts = places.placesNearest(start).map((place) => zones.zoneOf[place]);
  return { game, zones, actions: findActions(zones, game), starts, obstacles };
}
