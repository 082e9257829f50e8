// From what is under a pixel of the 3D view to the pointer that a tool takes.

import type { Level } from '../../engine/index.ts';
import { heightOn } from '../../engine/level/geometry/solid.ts';
import { prismAt, solidAt } from '../shapes/prisms.ts';
import { footingAt, isDeck, STOREY_REACH } from '../shapes/storeys.ts';
import type { Gesture, Pointer } from '../tools/tool.ts';
import { type Aim, pointAtHeight } from './aim.ts';

/** Cells by which a point is moved into the surface that it is on, or out of it. */
const NUDGE = 0.01;
/** Cells from the eye past which a drag over level ground does not go. */
const FURTHEST = 32;

/** The pointer just inside the surface that is aimed at, on the floor in front of that. */
export function pointerAt(level: Level, aim: Aim, shift: boolean): Pointer {
  const { hit, face } = aim;
  const [inside, front] = [-NUDGE, NUDGE].map((by) => ({
    x: hit.x + hit.normalX * by,
    y: hit.y + hit.normalY * by,
  }));
  const isDeckSide = face?.kind === 'side' && isDeck(prismAt(level, face));
  const floor = isDeckSide
    ? heightOn(solidAt(level, face).top, hit.x - face.x, hit.y - face.y)
    : footingAt(level, front, hit.z - STOREY_REACH + NUDGE)?.floor;
  return { ...inside, shift, aim, floor };
}

/** The pointer of a gesture that began at `start`. Most keep their height, since what they build gets in the ray's way. */
export function pointerOfDrag(gesture: Gesture, start: Pointer, now: Pointer): Pointer {
  if (!now.aim || (gesture.followsSurfaces && now.aim.hit.kind !== 'sky')) return now;
  const { hit } = start.aim ?? now.aim;
  const { ray } = now.aim;
  const isOnWall = hit.normalZ === 0;
  const z = isOnWall ? Math.min(start.floor ?? 0, hit.z) : hit.z;
  // Past the wall that it began on, the floor is out of sight and up to a whole level away.
  const toWall = isOnWall && start.aim ? distanceToWall(ray, hit) : Infinity;
  const range = Math.min(toWall, start.aim ? Math.max(FURTHEST, hit.distance + 1) : FURTHEST);
  return { ...now, ...pointAtHeight(ray, z, range), floor: start.floor };
}

/** Cells along a ray until it is just inside the plane of a wall that was hit. */
function distanceToWall(ray: Aim['ray'], { x, y, normalX, normalY }: Aim['hit']): number {
  const apart = (ray.x - x) * normalX + (ray.y - y) * normalY + NUDGE;
  const closing = -Math.cos(ray.angle) * normalX - Math.sin(ray.angle) * normalY;
  return apart > 0 && closing > 0 ? apart / closing : Infinity;
}
