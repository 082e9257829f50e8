// Figures are modelled in hundredths of a cell: x to the viewer's right, y up and z toward the
// viewer, which is also the way that a figure faces. Angles are in degrees.

import { toRadians } from '../../engine/math/scalar.ts';
import { cos, sin } from '../../engine/math/trigonometry.ts';
import { length } from '../kit/shapes.ts';

/** x, y and z. */
export type Vector = readonly number[];

/** A frame of reference: its x, y and z axes and then its origin, as twelve numbers. */
export type Frame = readonly number[];

/** The frame that changes nothing. */
export const WORLD: Frame = [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0];

/** `inner`, which is given within `outer`, as seen from outside both. */
export function within(outer: Frame, inner: Frame): Frame {
  const result = [0.5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (let i = 0; i < 12; i += 3) {
    for (let j = 0; j < 3; j++) {
      const turned =
        outer[j] * inner[i] + outer[j + 3] * inner[i + 1] + outer[j + 6] * inner[i + 2];
      result[i + j] = i === 9 ? turned + outer[j + 9] : turned;
    }
  }
  return result;
}

/** A frame that is moved to a point, and stretched along each axis. */
export function placed([x, y, z]: Vector, [wide, tall = wide, deep = wide]: Vector = [1]): Frame {
  return [wide, 0, 0, 0, tall, 0, 0, 0, deep, x, y, z];
}

/** A frame whose top tips forward by `pitch` and left by `roll`, and then turns right by `yaw`. */
export function turned(pitch: number, yaw = 0, roll = 0): Frame {
  const [a, b, c] = [pitch, yaw, roll].map(toRadians);
  const [sinA, cosA, sinB, cosB, sinC, cosC] = [sin(a), cos(a), sin(b), cos(b), sin(c), cos(c)];
  return within(
    within(
      [cosB, 0, -sinB, 0, 1, 0, sinB, 0, cosB, 0, 0, 0],
      [1, 0, 0, 0, cosA, sinA, 0, -sinA, cosA, 0, 0, 0],
    ),
    [cosC, sinC, 0, -sinC, cosC, 0, 0, 0, 1, 0, 0, 0],
  );
}

function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

function resized(vector: Vector, size: number): Vector {
  const factor = size / length(vector[0], vector[1], vector[2]);
  return vector.map((value) => value * factor);
}

/** A frame whose y runs from -1 at `from` to 1 at `to`, and whose other axes are `radius` long. */
export function spanning(from: Vector, to: Vector, radius: number): Frame {
  const y = [0, 1, 2].map((i) => (to[i] - from[i]) / 2);
  const z = resized(cross(y[1] || y[2] ? [1, 0, 0] : [0, 1, 0], y), radius);
  const x = resized(cross(y, z), radius);
  return [...x, ...y, ...z, from[0] + y[0], from[1] + y[1], from[2] + y[2]];
}

/** The frame that undoes this one. */
export function inverse(frame: Frame): Frame {
  const [a, b, c, d, e, f, g, h, i, x, y, z] = frame;
  const volume = a * (e * i - f * h) + b * (f * g - d * i) + c * (d * h - e * g);
  const axes = [
    e * i - f * h,
    c * h - b * i,
    b * f - c * e,
    f * g - d * i,
    a * i - c * g,
    c * d - a * f,
    d * h - e * g,
    b * g - a * h,
    a * e - b * d,
  ].map((value) => value / volume);
  for (let j = 0; j < 3; j++) axes.push(-(axes[j] * x + axes[j + 3] * y + axes[j + 6] * z));
  return axes;
}
