// The eye of the 3D view: where it is, how it moves, and what it points at.

import {
  type Camera,
  type Cell,
  clamp,
  EYE_HEIGHT,
  type Level,
  type Pose,
  tileAt,
  toRadians,
} from '../../engine/index.ts';
import { walkAhead } from '../../engine/level/geometry/cell-walk.ts';
import { Geometry } from '../../engine/level/geometry/geometry.ts';
import { type Nearest, traceRay } from '../../engine/level/geometry/rays.ts';
import type { Point } from '../document/areas.ts';

/** The viewpoint of the 3D view. */
export interface Eye extends Pose {
  pitch: number;
  /** Cells that it has flown above a standing player's eye. */
  rise: number;
}

const FOV = toRadians(80);
const MOST_PITCH = 0.7;

/** A move of the eye, in cells and radians. */
export type Move = Partial<Record<'forward' | 'right' | 'up' | 'turn' | 'pitch', number>>;

/** The camera at an eye, kept under the ceiling of its cell. */
export function cameraAt(level: Level, { x, y, angle, pitch, rise }: Eye): Camera & { z: number } {
  const { floor = 0, ceiling = 1 } = tileAt(level, x, y) ?? {};
  const z = Math.min(floor + EYE_HEIGHT + rise, Math.max(ceiling - 0.1, (floor + ceiling) / 2));
  return { x, y, z, angle, pitch, fov: FOV };
}

/** The eye after a move. Walls stop it, unless it is in one; doors and ledges do not. */
export function moved(level: Level, eye: Eye, move: Move): Eye {
  const { forward = 0, right = 0, up = 0, turn = 0, pitch = 0 } = move;
  const angle = eye.angle + turn;
  const dx = Math.cos(angle) * forward - Math.sin(angle) * right;
  const dy = Math.sin(angle) * forward + Math.cos(angle) * right;
  const geometry = new Geometry(level);
  const isOpen = (x: number, y: number): boolean =>
    geometry.shapeAt(Math.floor(x), Math.floor(y)).openings.length > 0;
  const isFree = (x: number, y: number): boolean =>
    isOpen(x, y) || (!isOpen(eye.x, eye.y) && tileAt(level, x, y) !== undefined);
  const x = isFree(eye.x + dx + Math.sign(dx) * 0.2, eye.y) ? eye.x + dx : eye.x;
  const y = isFree(x, eye.y + dy + Math.sign(dy) * 0.2) ? eye.y + dy : eye.y;
  const { floor = 0, ceiling = 1 } = tileAt(level, x, y) ?? {};
  const rise = clamp(eye.rise + up, 0, Math.max(0, ceiling - floor - EYE_HEIGHT));
  return { x, y, angle, rise, pitch: clamp(eye.pitch + pitch, -MOST_PITCH, MOST_PITCH) };
}

/** The cell seen at a point of the picture, which is given from its middle in half widths. */
export function cellSeen(level: Level, eye: Eye, point: Point): Cell | undefined {
  const { z } = cameraAt(level, eye);
  const side = point.x * Math.tan(FOV / 2);
  const slope = Math.tan(eye.pitch) - point.y * Math.tan(FOV / 2);
  const walk = walkAhead({ x: eye.x, y: eye.y, angle: eye.angle + Math.atan(side) });
  // The picture gives the slope for each cell of depth, and the ray needs it for each cell of its own length.
  const trace = { walk, z, slope: slope / Math.hypot(1, side), passesPanes: false };
  const nearest: Nearest = { kind: 'nothing', distance: Infinity, cellX: 0, cellY: 0 };
  traceRay(new Geometry(level), trace, nearest);
  const { cellX: x, cellY: y } = nearest;
  return tileAt(level, x, y) && { x, y };
}
