// Where a ray meets a solid, and which way the solid faces there. All is in the solid's own
// coordinates. These run for every pixel, so they take plain numbers and allocate nothing.

import type { Solid } from './figure.ts';

/** How many steps x, y, z it is from `eye` to the solid. Infinity is a miss. */
export function meet(solid: Solid, eye: Float64Array, x: number, y: number, z: number): number {
  const eyeX = eye[0];
  const eyeY = eye[1];
  const eyeZ = eye[2];
  if (solid.kind === 'ball') {
    const a = x * x + y * y + z * z;
    const b = eyeX * x + eyeY * y + eyeZ * z;
    const square = b * b - a * (eyeX * eyeX + eyeY * eyeY + eyeZ * eyeZ - 1);
    return square < 0 ? Infinity : (-b - Math.sqrt(square)) / a;
  }
  if (solid.shape) {
    const steps = -eyeZ / z;
    return solid.shape.inside(eyeX + x * steps, eyeY + y * steps) > 0 ? steps : Infinity;
  }
  const top = entry(eyeY, y);
  if (solid.kind === 'block') {
    const near = Math.max(entry(eyeX, x), top, entry(eyeZ, z));
    return near <= -Math.max(entry(eyeX, -x), entry(eyeY, -y), entry(eyeZ, -z)) ? near : Infinity;
  }
  const slope = (solid.tip - 1) / 2;
  const radius = 1 + slope * (eyeY + 1);
  const widening = slope * y;
  const a = x * x + z * z - widening * widening;
  const b = eyeX * x + eyeZ * z - radius * widening;
  const c = eyeX * eyeX + eyeZ * eyeZ - radius * radius;
  if ((a * top + 2 * b) * top + c <= 0) return top;
  const side = (-b - Math.sqrt(b * b - a * c)) / a;
  return Math.abs(eyeY + y * side) <= 1 ? side : Infinity;
}

/** The steps until a ray enters the slab from -1 to 1. */
function entry(start: number, step: number): number {
  return -start / step - 1 / Math.abs(step);
}

/** The width of a block's worn edge, which catches the light. */
const CHAMFER = 0.7;

/** Writes to `normal` the way that a solid of this `size` faces at a point on it. */
export function faceAt(
  solid: Solid,
  size: Float64Array,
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
