// From where the robot wants to go and to look, to a command that a hand could have given.

import {
  atan2,
  type Cell,
  canStep,
  clamp,
  cos,
  floorAt,
  hypot,
  isWallAt,
  lerp,
  middleOf,
  openShareAt,
  STEP_HEIGHT,
  sin,
  tileAt,
  wrapAngle,
} from '../../engine/index.ts';
import type { Command } from '../rules/command.ts';
import type { Run } from '../rules/state.ts';
import { obstacleIn } from './costs.ts';

/** How the robot turns: by a share of what is left, up to so many radians in a tick, easing in. */
export const TURNING = {
  calm: { share: 0.12, most: 0.05, ease: 0.4 },
  quick: { share: 0.28, most: 0.1, ease: 0.7 },
};

/** Cells of a route that it looks along for a short cut. */
const LOOK_AHEAD = 9;

/** Cells that a short cut keeps from walls and edges. */
const CLEARANCE = 0.36;

/** Turns toward a point, and returns the radians that are then left to turn. */
export function face({ player }: Run, command: Command, to: Cell, turning = TURNING.calm): number {
  const error = wrapAngle(atan2(to.y - player.y, to.x - player.x) - player.angle);
  const wanted = clamp(error * turning.share, -turning.most, turning.most);
  command.turn = lerp(wrapAngle(player.angle - player.lastAngle), wanted, turning.ease);
  return Math.abs(error - command.turn);
}

/** Raises or lowers the eyes a little toward a floor at some height and distance. */
export function gaze({ player }: Run, command: Command, height: number, distance: number): void {
  const wanted = clamp(atan2(height - player.z, Math.max(distance, 2.5)), -0.35, 0.35);
  command.look = (wanted - player.pitch) * 0.06;
}

/** Walks toward a point, whichever way the command leaves the player facing. */
export function head({ player, mechanics }: Run, command: Command, to: Cell, pace = 1): void {
  const dx = to.x - player.x;
  const dy = to.y - player.y;
  const angle = player.angle + command.turn;
  const forward = dx * cos(angle) + dy * sin(angle);
  const strafe = (dy * cos(angle) - dx * sin(angle)) / mechanics.player.strafeShare;
  // It slows over the last tenth of a cell, so as not to overshoot.
  const scale = pace / Math.max(hypot(forward, strafe), 0.1);
  command.forward = forward * scale;
  command.strafe = strafe * scale;
}

/** The furthest point of a route, from its cell `at` on, that can be walked to in a straight line. */
export function waypoint(run: Run, cells: readonly Cell[], at: number): Cell {
  const last = Math.min(at + LOOK_AHEAD, cells.length - 1);
  for (let ahead = last; ahead > at + 1; ahead--) {
    if (isStraight(run, middleOf(cells[ahead]))) return middleOf(cells[ahead]);
  }
  return middleOf(cells[Math.min(at + 1, last)]);
}

/** Whether a point is on harmless open floor, a step at most from a height. */
export function isFooting(run: Run, x: number, y: number, height: number): boolean {
  const tile = tileAt(run.level, x, y);
  if (!tile || tile.damage || tile.lift || tile.exit || isWallAt(run.world, x, y)) return false;
  if (openShareAt(run.world, x, y) < 1 || obstacleIn(run, { x, y })) return false;
  const level = { floor: height, ceiling: Infinity };
  return height - tile.floor <= STEP_HEIGHT + 1e-6 && canStep(level, tile);
}

function isStraight(run: Run, to: Cell): boolean {
  const { player, world } = run;
  const length = hypot(to.x - player.x, to.y - player.y);
  const asideX = ((player.y - to.y) / length) * CLEARANCE;
  const asideY = ((to.x - player.x) / length) * CLEARANCE;
  let height = player.z;
  for (let along = 0.2; along < length; along += 0.2) {
    const x = lerp(player.x, to.x, along / length);
    const y = lerp(player.y, to.y, along / length);
    for (const side of along < 0.5 ? [0] : [0, -1, 1]) {
      if (!isFooting(run, x + asideX * side, y + asideY * side, height)) return false;
    }
    height = floorAt(world, x, y);
  }
  return true;
}
