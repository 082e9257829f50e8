// Models are measured in hundredths of a cell: x to the viewer's right, y up and z toward the
// viewer, which is also the way that a model faces. Angles are in degrees.

import { toRadians } from '../../engine/math/scalar.ts';
import { cos, sin } from '../../engine/math/trigonometry.ts';
import { length } from '../kit/shapes.ts';

/** x, y and z. */
export type Vector = readonly number[];

/** A frame of reference: its x, y and z axes and then its origin, as twelve numbers. */
export type Frame = readonly number[];

/**
 * The identity frame. Its -0 makes JavaScript engines store it and its copies as arrays of floats.
 */
export const WORLD: Frame = [1, -0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0];

/**
 * The product of two frames: `inner`, which is relative to `outer`, in the coordinates of `outer`'s
 * parent.
 */
export function within(outer: Frame, inner: Frame): Frame {
  const result = WORLD.slice();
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

/** The lengths of a frame's axes. */
export function sizeOf(f: Frame): Vector {
  return [length(f[0], f[1], f[2]), length(f[3], f[4], f[5]), length(f[6], f[7], f[8])];
}

/** The frame that undoes this one. */
export function inverse(frame: Frame): Frame {
  const result = WORLD.slice();
  for (let i = 0; i < 3; i++) {
    const a = ((i + 1) % 3) * 3;
    const b = ((i + 2) % 3) * 3;
    const x = frame[a + 1] * frame[b + 2] - frame[a + 2] * frame[b + 1];
    const y = frame[a + 2] * frame[b] - frame[a] * frame[b + 2];
    const z = frame[a] * frame[b + 1] - frame[a + 1] * frame[b];
    const volume = x * frame[i * 3] + y * frame[i * 3 + 1] + z * frame[i * 3 + 2];
    result[i] = x / volume;
    result[i + 3] = y / volume;
    result[i + 6] = z / volume;
    result[i + 9] = -(x * frame[9] + y * frame[10] + z * frame[11]) / volume;
  }
  return result;
}
