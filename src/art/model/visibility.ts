// Casts a ray through each pixel to find the solids of a model that are visible there. The eye
// looks along -z, at the origin.

import { length } from '../kit/shapes.ts';
import type { Flare, Model, Solid } from './model.ts';
import { INTERSECT, type Rays } from './solids.ts';
import { type Frame, inverse, placed, sizeOf, type Vector, within } from './space.ts';

/** Left, top, right and bottom, in pixels right of and below the origin. */
export type Bounds = readonly number[];

/** The camera that a model is drawn with. */
export interface Camera {
  /** How the model is turned. */
  view: Frame;
  /** Pixels per unit, at the origin. */
  zoom: number;
  /** From the eye to the origin. */
  distance: number;
  /** Only this part of the picture is drawn. */
  crop?: Bounds;
}

/** A solid in the eye's coordinates. */
export interface ViewSolid {
  readonly solid: Solid;
  /** Takes the eye's coordinates to the solid's own. */
  readonly local: Frame;
  /** The lengths of its axes. */
  readonly size: Vector;
}

/** A flare after projection: its place in pixels, its depth and its radius in pixels. */
export interface ViewFlare {
  readonly flare: Flare;
  readonly x: number;
  readonly y: number;
  readonly depth: number;
  readonly radius: number;
}

/** The two nearest solids at each pixel of a window: nearest at 2i, and next at 2i + 1. */
export interface DepthBuffer {
  readonly camera: Camera;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly solids: readonly ViewSolid[];
  readonly flares: readonly ViewFlare[];
  /** Indices into `solids`. */
  readonly hits: Uint16Array;
  /** Units from the eye, and Infinity where there is nothing. */
  readonly depths: Float32Array;
}

/** The transparent pixels round a model, which leave room for its outline. */
const MARGIN = 2;

/** The smallest bounds that hold all of these. */
export function union(all: readonly Bounds[]): Bounds {
  return all.reduce((a, b) => [
    Math.min(a[0], b[0]),
    Math.min(a[1], b[1]),
    Math.max(a[2], b[2]),
    Math.max(a[3], b[3]),
  ]);
}

/** Half of the extent of a solid, whose frame is `box`, along one of the eye's axes. */
function reachOf({ kind }: Solid, box: Frame, axis: number): number {
  const x = Math.abs(box[axis]);
  const y = Math.abs(box[axis + 3]);
  const z = Math.abs(box[axis + 6]);
  if (kind === 'ball') return length(x, y, z);
  return kind === 'cone' ? length(x, z) + y : x + y + z;
}

function boundsOf(solid: Solid, frame: Frame, focal: number): Bounds {
  let box = frame;
  if (solid.shape) {
    const [left, top, right, bottom] = solid.shape.bounds;
    const middle = [(left + right) / 2, (top + bottom) / 2, 0];
    box = within(frame, placed(middle, [(right - left) / 2, (bottom - top) / 2, 0]));
  }
  const across = reachOf(solid, box, 0);
  const up = reachOf(solid, box, 1);
  const deep = reachOf(solid, box, 2);
  const near = focal / Math.max(1, -box[11] - deep);
  const far = focal / (deep - box[11]);
  const least = (value: number): number => Math.round(value * (value < 0 ? near : far)) | 0;
  return [
    least(box[9] - across),
    least(-box[10] - up),
    -least(-box[9] - across) | 0,
    -least(box[10] - up) | 0,
  ];
}

/** Adds solid `index` to the pixels of a row where it is one of the two nearest. */
function keepNearest(
  { hits, depths }: DepthBuffer,
  pixel: number,
  rays: Rays,
  index: number,
): void {
  for (let i = 0; i < rays.count; i++) {
    const depth = rays.depths[i];
    let slot = (pixel + i) * 2 + 1;
    if (!(depth > 0 && depth < depths[slot])) continue;
    if (depth < depths[slot - 1]) {
      depths[slot] = depths[slot - 1];
      hits[slot] = hits[--slot];
    }
    depths[slot] = depth;
    hits[slot] = index;
  }
}

function cast(buffer: DepthBuffer, index: number, extent: Bounds, rays: Rays): void {
  const { left, top, width, height, camera } = buffer;
  const { solid, local } = buffer.solids[index];
  const focal = camera.zoom * camera.distance;
  const from = Math.max(left, extent[0]);
  rays.count = Math.min(left + width, extent[2]) - from;
  for (let i = 0; i < 3; i++) {
    rays.eye[i] = local[i + 9];
    rays.step[i] = local[i] / focal;
  }
  for (let y = Math.max(top, extent[1]); y < Math.min(top + height, extent[3]); y++) {
    for (let i = 0; i < 3; i++) {
      rays.first[i] = (local[i] * (from + 0.5) - local[i + 3] * (y + 0.5)) / focal - local[i + 6];
    }
    INTERSECT[solid.kind](solid, rays);
    keepNearest(buffer, (y - top) * width + from - left, rays, index);
  }
}

/** Casts a ray through every pixel that a model may cover. */
export function castRays(model: Model, camera: Camera): DepthBuffer {
  const view = within(placed([0, 0, -camera.distance]), camera.view);
  const focal = camera.zoom * camera.distance;
  const frames = model.solids.map((solid) => within(view, solid.frame));
  const extents = model.solids.map((solid, i) => boundsOf(solid, frames[i], focal));
  const flares = model.flares.map((flare) => {
    const [x, y, z] = within(view, flare.frame).slice(9);
    const scale = focal / -z;
    return { flare, x: x * scale, y: -y * scale, depth: -z, radius: flare.radius * scale };
  });
  const flareBounds = flares.map(({ x, y, radius }) => [
    x - radius,
    y - radius,
    x + radius,
    y + radius,
  ]);
  const [left, top, right, bottom] =
    camera.crop ??
    union([...extents, ...flareBounds]).map(
      (edge, i) => (Math.round(edge) + (i < 2 ? -MARGIN : MARGIN)) | 0,
    );
  const [width, height] = [right - left, bottom - top];
  const hits = new Uint16Array(width * height * 2);
  const depths = new Float32Array(width * height * 2).fill(Infinity);

  const solids = model.solids.map((solid, i) => ({
    solid,
    local: inverse(frames[i]),
    size: sizeOf(frames[i]),
  }));
  const buffer = { camera, left, top, width, height, solids, flares, hits, depths };
  const [eye, first, step, row] = [3, 3, 3, width].map((size) => new Float64Array(size));
  const rays = { eye, first, step, count: 0, depths: row };
  for (let i = 0; i < solids.length; i++) cast(buffer, i, extents[i], rays);
  return buffer;
}
