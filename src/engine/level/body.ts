// The size of a player, and where one has room.

import type { Tile } from './tile.ts';

/** Cells that a body climbs in one step. */
export const STEP_HEIGHT = 0.3;

/** Cells of room that a body needs between floor and ceiling. */
export const BODY_HEIGHT = 0.7;

/** Cells that the middle of a player keeps from walls. */
export const BODY_RADIUS = 0.25;

/** Heights within this of each other are equal, so that 0.9 is one step above 0.6. */
export const HEIGHT_SLACK = 1e-6;

/** The size of an upright cylinder, and the tallest step that it walks up. */
export interface BodySize {
  readonly radius: number;
  readonly height: number;
  readonly climb: number;
}

/** The size of a player. */
export const PLAYER_SIZE: BodySize = {
  radius: BODY_RADIUS,
  height: BODY_HEIGHT,
  climb: STEP_HEIGHT,
};

/** Whether a player fits between a tile's floor and its ceiling, with any lift at its lowest. */
export function hasRoom(tile: Tile): boolean {
  const floor = Math.min(tile.floor, tile.lift?.to ?? tile.floor);
  return !tile.solid && tile.ceiling - floor >= BODY_HEIGHT - HEIGHT_SLACK;
}
