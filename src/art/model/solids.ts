// The intersections of rays with solids, and the normals there, in the solid's own
// coordinates. These run for every pixel, so they work on a row of rays at once and allocate
// nothing.

import { holds } from '../kit/shapes.ts';
import type { Solid } from './model.ts';
import type { Vector } from './space.ts';

/** A row of rays from one eye. Ray i runs along `first` + i × `step`. */
export interface Rays {
  readonly eye: Float64Array;
  readonly first: Float64Array;
  readonly step: Float64Array;
  count: number;
  /** The result: the distance to each ray's hit, in units of its direction. Infinity is a miss. */
  readonly depths: Float64Array;
}

/** For each kind of solid, the function that finds the depths at which rays meet it. */
export const INTERSECT: Record<Solid['kind'], (solid: Solid, rays: Rays) => void> = {
  ball(_solid, { eye, first, step, count, depths }) {
    const c = eye[0] * eye[0] + eye[1] * eye[1] + eye[2] * eye[2] - 1;
    for (let i = 0; i < count; i++) {
      const x = first[0] + step[0] * i;
      const y = first[1] + step[1] * i;
      const z = first[2] + step[2] * i;
      const a = x * x + y * y + z * z;
      const b = eye[0] * x + eye[1] * y + eye[2] * z;
      depths[i] = b * b < a * c ? Infinity : (-b - Math.sqrt(b * b - a * c)) / a;
    }
  },

  block(_solid, { eye, first, step, count, depths }) {
    for (let i = 0; i < count; i++) {
      let near = 0;
      let far = Infinity;
      for (let axis = 0; axis < 3; axis++) {
        const run = first[axis] + step[axis] * i;
        near = Math.max(near, entry(eye[axis], run));
        far = Math.min(far, -entry(eye[axis], -run));
      }
      depths[i] = near <= far ? near : Infinity;
    }
  },

  cone({ tip }, { eye, first, step, count, depths }) {
    const slope = (tip - 1) / 2;
    const radius = 1 + slope * (eye[1] + 1);
    const c = eye[0] * eye[0] + eye[2] * eye[2] - radius * radius;
    for (let i = 0; i < count; i++) {
      const x = first[0] + step[0] * i;
      const y = first[1] + step[1] * i;
      const z = first[2] + step[2] * i;
      const a = x * x + z * z - slope * slope * y * y;
      const b = eye[0] * x + eye[2] * z - radius * slope * y;
      depths[i] = Infinity;
      if (b * b < a * c) continue;
      const end = entry(eye[1], y);
      const side = (-b - Math.sqrt(b * b - a * c)) / a;
      if ((a * end + 2 * b) * end + c <= 0) depths[i] = end;
      else if (Math.abs(eye[1] + y * side) <= 1) depths[i] = side;
    }
  },

  sheet({ shape }, { eye, first, step, count, depths }) {
    for (let i = 0; i < count; i++) {
      const depth = -eye[2] / (first[2] + step[2] * i);
      const x = eye[0] + (first[0] + step[0] * i) * depth;
      const y = eye[1] + (first[1] + step[1] * i) * depth;
      depths[i] = shape && holds(shape, x, y) ? depth : Infinity;
    }
  },
};

/** The distance, in steps, at which a ray enters the range from -1 to 1 on one axis. */
function entry(start: number, step: number): number {
  return ((step < 0 ? 1 : -1) - start) / step;
}

/** The width of a block's rounded edge, which shows as a highlight. */
const CHAMFER = 0.7;

/** Writes the normal of a solid of this `size` at a point on it to `normal`. */
export function normalAt(
  solid: Solid,
  size: Vector,
  point: Float64Array,
  normal: Float64Array,
): void {
  for (let i = 0; i < 3; i++) {
    if (solid.kind === 'ball') normal[i] = point[i];
    else if (solid.kind === 'block') {
      const edge = Math.min(CHAMFER, size[i] / 2);
      const beyond = Math.max(0, edge - (1 - Math.abs(point[i])) * size[i]);
      normal[i] = (Math.sign(point[i]) * beyond * size[i]) / edge;
    } else if (solid.kind === 'sheet') normal[i] = i === 2 ? 1 : 0;
    else if (Math.abs(point[1]) > 0.9999) normal[i] = i === 1 ? point[1] : 0;
    else {
      const slope = (solid.tip - 1) / 2;
      normal[i] = i === 1 ? -slope * (1 + slope * (point[1] + 1)) : point[i];
    }
  }
}
