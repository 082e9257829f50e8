// How a body gets round a level. The simulation acts these rules out, and the check of whether a
// level can be finished reasons with them.
//
// Walking. A body goes from a cell to one of its four neighbours if `canStep` allows it: up by a
// step, or down by any height, unhurt. The ceiling of a sky cell counts like any other. A pane cuts
// its cell in two: it stops bodies and shots that cross it, but not sight.
//
// Using. A player uses the cell that they face, from any cell beside it and at any height, or else
// the cell that they stand in. Nothing is used through a wall, a pane or a shut door.
//
// Doors. A door opens when it is used by someone who has its key, if it wants one, and so do the
// like doors in line with it. Keys are never spent. It shuts by itself, but never on anything. A
// `remote` door opens only by a switch. A door that starts open stays open until a switch shuts it.
//
// Switches. Each use turns all that has its `target` as a tag the other way, and can be undone by
// the next: doors open, whatever their key, and stay open; lifts go to their other end and stay
// there; lights go on or off.
//
// Lifts. Cells that touch and have the same `floor`, `to` and tag are one lift. An untagged lift
// comes to a player who stands beside it, at either end, and takes one who steps on it or uses it
// to its other end: so it joins all that its two ends join. A tagged lift moves only by its switch,
// so a player rides it only if the switch is beside it. A lift that would crush someone turns back.
//
// Push walls. Used from one side, the block slides away from that side, once, by up to
// `push.cells`, and is a wall where it stops. It stops short of any cell that `takesPushWall`
// refuses or that holds a thing, other than a dead monster. If it cannot move at all, it can still
// be pushed later.

import type { Tile } from './tile.ts';

/** Cells that a body climbs in one step. */
export const STEP_HEIGHT = 0.3;

/** Cells of room that a body needs between floor and ceiling. */
export const BODY_HEIGHT = 0.7;

/** Cells that the middle of a player keeps from walls. */
export const BODY_RADIUS = 0.25;

/** Heights within this of each other are equal, so that 0.9 is one step above 0.6. */
export const HEIGHT_SLACK = 1e-6;

/** The room in a cell, from bottom to top. */
export interface Opening {
  readonly floor: number;
  readonly ceiling: number;
}

/** Whether the heights of two neighbouring cells let a body walk from one to the other. */
export function canStep(from: Opening, to: Opening): boolean {
  const room = Math.min(from.ceiling, to.ceiling) - Math.max(from.floor, to.floor);
  return to.floor - from.floor <= STEP_HEIGHT + HEIGHT_SLACK && room >= BODY_HEIGHT - HEIGHT_SLACK;
}

/** Whether a body fits between a tile's floor and its ceiling, with any lift at its lowest. */
export function hasRoom(tile: Tile): boolean {
  const floor = Math.min(tile.floor, tile.lift?.to ?? tile.floor);
  return !tile.solid && tile.ceiling - floor >= BODY_HEIGHT - HEIGHT_SLACK;
}

/** Whether the push wall that starts on `origin` may slide on to `tile`: plain floor, as high. */
export function takesPushWall(origin: Tile, tile: Tile | undefined): boolean {
  if (!tile || tile.solid || tile.floor >= tile.ceiling || tile.floor !== origin.floor)
    return false;
  return !(tile.door || tile.pane || tile.push || tile.lift || tile.switch || tile.exit);
}
