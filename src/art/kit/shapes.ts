// Flat shapes, in pixels from the top left. Each is a signed distance function, which is all that
// a brush needs to fill it, bevel it or round it.

import { clamp } from '../../engine/math/scalar.ts';

/** A region within `bounds`: left, top, right, bottom. */
export interface Shape {
  readonly bounds: readonly [number, number, number, number];
  /** Pixels from a point to the edge: positive inside, negative outside. */
  inside(x: number, y: number): number;
  /** Whether `inside` is positive, where that is quicker to tell than its value. */
  encloses?(x: number, y: number): boolean;
}

/** The length of a vector. Unlike `Math.hypot`, it is the same in every engine. */
export function length(x: number, y: number, z = 0): number {
  return Math.sqrt(x * x + y * y + z * z);
}

/** A rectangle, whose corners are rounded by `radius`. */
export function box(left: number, top: number, width: number, height: number, radius = 0): Shape {
  return {
    bounds: [left, top, left + width, top + height],
    inside(x, y) {
      const beyondX = Math.max(left - x, x - left - width) + radius;
      const beyondY = Math.max(top - y, y - top - height) + radius;
      const corner = beyondX > 0 && beyondY > 0;
      return radius - (corner ? length(beyondX, beyondY) : Math.max(beyondX, beyondY));
    },
  };
}

/** An ellipse round a centre. A `round` brush shades it as a dome. */
export function ellipse(centerX: number, centerY: number, across: number, down = across): Shape {
  return {
    bounds: [centerX - across, centerY - down, centerX + across, centerY + down],
    inside: (x, y) =>
      (1 - length((x - centerX) / across, (y - centerY) / down)) * Math.min(across, down),
  };
}

/** A line `width` wide through the points x, y, x, y… */
export function stroke(points: readonly number[], width: number): Shape {
  const path = Float64Array.from(points);
  return {
    bounds: boundsOf(points, width / 2),
    inside: (x, y) => width / 2 - distanceToPath(path, x, y),
  };
}

/** The area enclosed by the corners x, y, x, y… It may be concave. */
export function polygon(corners: readonly number[]): Shape {
  const path = Float64Array.of(...corners, corners[0], corners[1]);
  const encloses = (x: number, y: number): boolean => {
    let odd = false;
    for (let i = 0; i + 2 < path.length; i += 2) {
      if (path[i + 1] > y === path[i + 3] > y) continue;
      const share = (y - path[i + 1]) / (path[i + 3] - path[i + 1]);
      if (x < path[i] + share * (path[i + 2] - path[i])) odd = !odd;
    }
    return odd;
  };
  return {
    bounds: boundsOf(corners, 0),
    inside: (x, y) => (encloses(x, y) ? 1 : -1) * distanceToPath(path, x, y),
    encloses,
  };
}

/** Whether a point lies inside a shape. */
export function holds(shape: Shape, x: number, y: number): boolean {
  const { bounds } = shape;
  if (!(x > bounds[0] && y > bounds[1] && x < bounds[2] && y < bounds[3])) return false;
  return shape.encloses ? shape.encloses(x, y) : shape.inside(x, y) > 0;
}

/** A border `width` wide along the inside of a shape's edge. */
export function rim(shape: Shape, width: number): Shape {
  return {
    bounds: shape.bounds,
    inside: (x, y) => width / 2 - Math.abs(shape.inside(x, y) - width / 2),
  };
}

/** A pointed arch that stands on `bottom`. */
export function arch(centerX: number, top: number, width: number, bottom: number): Shape {
  const spring = top + width * Math.sqrt(0.75);
  return {
    bounds: [centerX - width / 2, top, centerX + width / 2, bottom],
    inside: (x, y) =>
      Math.min(
        bottom - y,
        width - length(Math.abs(x - centerX) + width / 2, Math.max(0, spring - y)),
      ),
  };
}

/** A shape that lies left of the vertical line at `centerX`, together with its reflection. */
export function mirrored(shape: Shape, centerX: number): Shape {
  const [left, top, , bottom] = shape.bounds;
  return {
    bounds: [left, top, 2 * centerX - left, bottom],
    inside: (x, y) => shape.inside(centerX - Math.abs(x - centerX), y),
  };
}

function boundsOf(points: readonly number[], margin: number): Shape['bounds'] {
  const xs = points.filter((_, i) => i % 2 === 0);
  const ys = points.filter((_, i) => i % 2 === 1);
  const { min, max } = Math;
  return [min(...xs) - margin, min(...ys) - margin, max(...xs) + margin, max(...ys) + margin];
}

function distanceToPath(path: Float64Array, x: number, y: number): number {
  let nearest = Infinity;
  for (let i = 0; i + 3 < path.length; i += 2) {
    const runX = path[i + 2] - path[i];
    const runY = path[i + 3] - path[i + 1];
    const toX = x - path[i];
    const toY = y - path[i + 1];
    const share = clamp((toX * runX + toY * runY) / (runX * runX + runY * runY || 1), 0, 1);
    const offX = toX - runX * share;
    const offY = toY - runY * share;
    nearest = Math.min(nearest, offX * offX + offY * offY);
  }
  return Math.sqrt(nearest);
}
