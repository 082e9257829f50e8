// Where a body has room. A body is a circle on the map with a height, and stands on the highest
// floor under any part of it.

import { clamp } from '../../math/scalar.ts';
import { hypot } from '../../math/trigonometry.ts';
import { type BodySize, HEIGHT_SLACK, PLAYER_SIZE } from '../body.ts';
import type { Physics } from '../physics.ts';
import type { Cell } from '../scene.ts';
import type { Geometry } from './geometry.ts';
import type { CellShape, Segment } from './shape.ts';

/** A circle on the map. */
export interface Circle extends Cell {
  radius: number;
}

/** A floor's height, and that of the lowest ceiling above it. */
export interface Heights {
  readonly floor: number;
  readonly ceiling: number;
}

/** A short move of a body: where its feet are, and where it is to go. */
export interface Stride {
  readonly size: BodySize;
  readonly from: Circle & { z: number };
  readonly to: Circle;
}

/** The deepest overlap that has been found for a circle, and the unit vector that leads out of it. */
export interface Overlap {
  depth: number;
  outX: number;
  outY: number;
}

/** An overlap of no more than this is only a touch. */
export const TOUCH = 1e-9;

/** Whether a body that stands at one pair of heights can walk on to another: up a step, or down any height. */
export function canStep(
  from: Heights,
  to: Heights,
  size: Omit<BodySize, 'radius'> = PLAYER_SIZE,
): boolean {
  const room = Math.min(from.ceiling, to.ceiling) - Math.max(from.floor, to.floor);
  return (
    to.floor - from.floor <= size.climb + HEIGHT_SLACK &&
    room >= Math.max(size.height - HEIGHT_SLACK, HEIGHT_SLACK)
  );
}

/** Whether any part of a circle is over a cell. To touch its edge is not enough. */
export function overlapsCell(circle: Circle, x: number, y: number): boolean {
  const dx = circle.x - clamp(circle.x, x, x + 1);
  const dy = circle.y - clamp(circle.y, y, y + 1);
  return dx * dx + dy * dy < circle.radius * circle.radius - 1e-7;
}

/** The floor that something at the height `z` stands on under a point. In a wall it is its tile's. */
export function floorUnder(geometry: Geometry, point: Cell, z = -Infinity): number | undefined {
  const x = Math.floor(point.x);
  const y = Math.floor(point.y);
  const { openings, tile } = geometry.shapeAt(x, y);
  if (openings.length === 0) return tile?.floor;
  let index = 0;
  while (index + 1 < openings.length && z >= openings[index].ceiling) index++;
  return geometry.floorOf(openings[index], x, y);
}

/** The highest floor under any part of a circle, of those at most `climb` above `z`. */
export function groundUnder(geometry: Geometry, circle: Circle, z: number, climb: number): number {
  const { radius } = circle;
  let ground = floorUnder(geometry, circle, z) ?? z;
  for (let y = Math.floor(circle.y - radius); y < circle.y + radius; y++) {
    for (let x = Math.floor(circle.x - radius); x < circle.x + radius; x++) {
      for (const opening of geometry.shapeAt(x, y).openings) {
        const floor = geometry.floorOf(opening, x, y);
        if (floor <= ground || floor > z + climb + HEIGHT_SLACK) continue;
        if (overlapsCell(circle, x, y)) ground = floor;
      }
    }
  }
  return ground;
}

/** The lowest ceiling over any part of a circle that is at the height `z`. */
export function ceilingOver(geometry: Geometry, circle: Circle, z: number): number {
  const { radius } = circle;
  let lowest = Infinity;
  for (let y = Math.floor(circle.y - radius); y < circle.y + radius; y++) {
    for (let x = Math.floor(circle.x - radius); x < circle.x + radius; x++) {
      const { openings } = geometry.shapeAt(x, y);
      const opening = openings.find(({ ceiling }) => ceiling > z) ?? openings.at(-1);
      if (opening && overlapsCell(circle, x, y)) lowest = Math.min(lowest, opening.ceiling);
    }
  }
  return lowest;
}

/** Deepens `overlap` by all that is in the way of a body at the end of a stride. */
export function overlapLevel(
  geometry: Geometry,
  physics: Physics,
  stride: Stride,
  overlap: Overlap,
): void {
  const { to } = stride;
  for (let y = Math.floor(to.y - to.radius); y < to.y + to.radius; y++) {
    for (let x = Math.floor(to.x - to.radius); x < to.x + to.radius; x++) {
      const shape = geometry.shapeAt(x, y);
      if (!canEnter(geometry, stride, shape, x, y)) overlapCell(to, x, y, overlap);
      else {
        for (const segment of shape.segments) {
          const open = geometry.openShare(shape, segment, x, y);
          overlapSegment(physics, to, segment, { x, y }, open, overlap);
        }
      }
    }
  }
}

function canEnter(
  geometry: Geometry,
  { size, from }: Stride,
  shape: CellShape,
  x: number,
  y: number,
): boolean {
  if (geometry.isWall(shape, x, y)) return false;
  for (const opening of shape.openings) {
    const floor = geometry.floorOf(opening, x, y);
    // The ceiling behind a body matters only to a step up, so one that is wedged can still leave.
    const ceiling = floor > from.z ? ceilingOver(geometry, from, from.z) : Infinity;
    if (canStep({ floor: from.z, ceiling }, { floor, ceiling: opening.ceiling }, size)) return true;
  }
  return false;
}

/** Deepens `overlap` by a cell that is a wall. */
export function overlapCell(circle: Circle, x: number, y: number, overlap: Overlap): void {
  const dx = circle.x - clamp(circle.x, x, x + 1);
  const dy = circle.y - clamp(circle.y, y, y + 1);
  const distance = hypot(dx, dy);
  if (distance > 0) {
    deepen(overlap, circle.radius - distance, dx / distance, dy / distance);
    return;
  }
  // Only a body that was put there has its middle in a wall. It leaves by the nearest side.
  const toX = Math.min(circle.x - x, x + 1 - circle.x);
  const toY = Math.min(circle.y - y, y + 1 - circle.y);
  if (toX < toY) deepen(overlap, circle.radius + toX, circle.x < x + 0.5 ? -1 : 1, 0);
  else deepen(overlap, circle.radius + toY, 0, circle.y < y + 0.5 ? -1 : 1);
}

/** Deepens `overlap` by a segment of a cell, which has slid a share `open` of its way. */
export function overlapSegment(
  { panelGive }: Physics,
  circle: Circle,
  segment: Segment,
  cell: Cell,
  open: number,
  overlap: Overlap,
): void {
  if (open === 1) return;
  const margin = circle.radius - Math.min(panelGive, circle.radius / 4);
  const startX = cell.x + segment.x;
  const startY = cell.y + segment.y;
  const ahead = (circle.x - startX) * segment.dx + (circle.y - startY) * segment.dy;
  const along = clamp(ahead, open * segment.length, segment.length);
  const dx = circle.x - (startX + segment.dx * along);
  const dy = circle.y - (startY + segment.dy * along);
  const distance = hypot(dx, dy);
  if (distance > 0) deepen(overlap, margin - distance, dx / distance, dy / distance);
  // A body that was put exactly on it leaves to the south or the east.
  else deepen(overlap, margin, Math.abs(segment.dy), Math.abs(segment.dx));
}

/** Keeps the deeper of two overlaps. */
export function deepen(overlap: Overlap, depth: number, outX: number, outY: number): void {
  if (depth <= overlap.depth) return;
  overlap.depth = depth;
  overlap.outX = outX;
  overlap.outY = outY;
}
