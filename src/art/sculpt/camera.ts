// Finds what of a figure each pixel sees. The eye looks down the z axis at the origin.

import { length } from '../kit/shapes.ts';
import type { Figure, Flare, Solid } from './figure.ts';
import { meet } from './solids.ts';
import { type Frame, inverse, placed, within } from './space.ts';

/** Left, top, right and bottom, in pixels right of and below the origin. */
export type Bounds = readonly number[];

/** How a figure is looked at. */
export interface Lens {
  /** How the figure is turned. */
  view: Frame;
  /** Pixels a unit, at the origin. */
  zoom: number;
  /** From the eye to the origin. */
  distance: number;
  /** What lies outside is left out. */
  crop?: Bounds;
}

/** A solid as the eye finds it. */
export interface SeenSolid {
  readonly solid: Solid;
  /** Takes the eye's coordinates to the solid's own. */
  readonly local: Frame;
  readonly eye: Float64Array;
  /** The lengths of its axes. */
  readonly size: Float64Array;
}

/** A flare as the eye finds it: its place in pixels, its depth and its radius in pixels. */
export interface SeenFlare {
  readonly flare: Flare;
  readonly x: number;
  readonly y: number;
  readonly depth: number;
  readonly radius: number;
}

/** The two nearest solids at each pixel of a window: nearest at 2i, and next at 2i + 1. */
export interface Exposure {
  readonly lens: Lens;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly solids: readonly SeenSolid[];
  readonly flares: readonly SeenFlare[];
  /** Indices into `solids`. */
  readonly hits: Uint16Array;
  /** Units from the eye, and Infinity where there is nothing. */
  readonly depths: Float32Array;
}

/** The clear pixels round a figure, which leave room for its outline and for shadow tests. */
const MARGIN = 2;

/** The smallest bounds that hold all of these. */
export function union(all: readonly Bounds[]): Bounds {
  return [0, 1, 2, 3].map((i) => (i < 2 ? Math.min : Math.max)(...all.map((bounds) => bounds[i])));
}

function boundsOf(solid: Solid, frame: Frame, focal: number): Bounds {
  let box = frame;
  if (solid.shape) {
    const [left, top, right, bottom] = solid.shape.bounds;
    const middle = [(left + right) / 2, (top + bottom) / 2, 0];
    box = within(frame, placed(middle, [(right - left) / 2, (bottom - top) / 2, 0]));
  }
  const [across, up, deep] = [0, 1, 2].map((i) => {
    const [x, y, z] = [Math.abs(box[i]), Math.abs(box[i + 3]), Math.abs(box[i + 6])];
    if (solid.kind === 'ball') return length(x, y, z);
    return solid.kind === 'cone' ? length(x, z) + y : x + y + z;
  });
  const near = focal / Math.max(1, -box[11] - deep);
  const far = focal / (deep - box[11]);
  const least = (value: number): number => Math.floor(value * (value < 0 ? near : far));
  const [x, y] = [box[9], -box[10]];
  return [least(x - across), least(y - up), -least(-x - across), -least(-y - up)];
}

/** Casts a ray through every pixel that a figure may cover. */
export function expose(figure: Figure, lens: Lens): Exposure {
  const view = within(placed([0, 0, -lens.distance]), lens.view);
  const focal = lens.zoom * lens.distance;
  const frames = figure.solids.map((solid) => within(view, solid.frame));
  const extents = figure.solids.map((solid, i) => boundsOf(solid, frames[i], focal));
  const flares = figure.flares.map((flare) => {
    const [x, y, z] = within(view, flare.frame).slice(9);
    const scale = focal / -z;
    return { flare, x: x * scale, y: -y * scale, depth: -z, radius: flare.radius * scale };
  });
  const blazes = flares.map(({ x, y, radius }) => [x - radius, y - radius, x + radius, y + radius]);
  const [left, top, right, bottom] =
    lens.crop ??
    union([...extents, ...blazes]).map((edge, i) => Math.round(edge) + (i < 2 ? -MARGIN : MARGIN));
  const [width, height] = [right - left, bottom - top];
  const hits = new Uint16Array(width * height * 2);
  const depths = new Float32Array(width * height * 2).fill(Infinity);

  const solids = figure.solids.map((solid, index): SeenSolid => {
    const frame = frames[index];
    const local = inverse(frame);
    const eye = Float64Array.of(local[9], local[10], local[11]);
    const extent = extents[index];
    for (let y = Math.max(top, extent[1]); y < Math.min(bottom, extent[3]); y++) {
      const v = -(y + 0.5) / focal;
      const rowX = local[3] * v - local[6];
      const rowY = local[4] * v - local[7];
      const rowZ = local[5] * v - local[8];
      for (let x = Math.max(left, extent[0]); x < Math.min(right, extent[2]); x++) {
        const u = (x + 0.5) / focal;
        const depth = meet(
          solid,
          eye,
          rowX + local[0] * u,
          rowY + local[1] * u,
          rowZ + local[2] * u,
        );
        let slot = ((y - top) * width + x - left) * 2 + 1;
        if (!(depth > 0 && depth < depths[slot])) continue;
        if (depth < depths[slot - 1]) {
          depths[slot] = depths[slot - 1];
          hits[slot] = hits[--slot];
        }
        depths[slot] = depth;
        hits[slot] = index;
      }
    }
    const axis = (i: number): number => length(frame[i], frame[i + 1], frame[i + 2]);
    return { solid, local, eye, size: Float64Array.of(axis(0), axis(3), axis(6)) };
  });
  return { lens, left, top, width, height, solids, flares, hits, depths };
}
