// A model is a list of simple solids. It is built through joints, which are nested coordinate
// frames.

import type { Ramp } from '../kit/color.ts';
import type { Shape } from '../kit/shapes.ts';
import { type Frame, placed, spanning, turned, type Vector, WORLD, within } from './space.ts';

/** What a solid is made of. */
export interface Material {
  /** One colour, or a pattern over the solid's own coordinates, which run from -1 to 1. */
  color: number | ((x: number, y: number, z: number) => number);
  /** The strength of its highlights, from 0 to 1. */
  gloss?: number;
  /** The strength of the noise on it, from 0 to 1. */
  rough?: number;
  /**
   * The depth over which the normals of two solids of this material are blended, to hide their
   * joint.
   */
  soft?: number;
  /** Whether it is emissive, and so is not shaded. */
  glow?: boolean;
}

/** A ball, a block, a cone or a flat sheet. All but the sheet fill their frame from -1 to 1. */
export interface Solid {
  readonly kind: 'ball' | 'block' | 'cone' | 'sheet';
  readonly frame: Frame;
  readonly material: Material;
  /** The material with every field filled in, so that the pixel loops see one object layout. */
  readonly finish: Required<Material>;
  /** A cone's radius at y = 1. It is 1 at y = -1. */
  readonly tip: number;
  readonly shape?: Shape;
}

/** Fire or a flash: a flat picture that faces the viewer and lights the model. */
export interface Flare {
  readonly frame: Frame;
  readonly radius: number;
  /** The place on `ramp` for each point from -1 to 1, with y up. At 0 or below it is clear. */
  readonly heat: (x: number, y: number) => number;
  readonly ramp: Ramp;
}

/** A coordinate frame to add solids in. A point of a rod or limb is x, y, z and a radius. */
export interface Joint {
  /** A joint at a point of this one. */
  at(x: number, y: number, z: number): Joint;
  /** This joint, tipped forward, turned to the right and tipped to the left. */
  turn(pitch: number, yaw?: number, roll?: number): Joint;
  scale(x: number, y?: number, z?: number): Joint;
  /** This joint and its reflection, for what a model has on both sides. */
  pair(): Joint[];
  /** An ellipsoid with these radii. */
  ball(material: Material, center: Vector, ...radii: number[]): void;
  /** A box with these half sizes. */
  block(material: Material, center: Vector, ...halfSizes: number[]): void;
  /** Cones from point to point, with flat ends: for a barrel, an urn or a post. */
  rod(material: Material, ...points: Vector[]): void;
  /** Cones from point to point, with a ball at each: for an arm, a horn or a tail. */
  limb(material: Material, ...points: Vector[]): void;
  /** A flat shape in this joint's x and y. */
  sheet(material: Material, shape: Shape): void;
  flare(radius: number, heat: Flare['heat'], ramp: Ramp): void;
}

/** The parts of a model, in world coordinates. */
export interface Model {
  readonly solids: Solid[];
  readonly flares: Flare[];
}

/** The model that `build` makes on a joint at the origin. */
export function buildModel(build: (root: Joint) => void): Model {
  const model: Model = { solids: [], flares: [] };
  build(jointOf(model, WORLD));
  return model;
}

function jointOf(model: Model, frame: Frame): Joint {
  const child = (inner: Frame): Joint => jointOf(model, within(frame, inner));
  const add = (
    kind: Solid['kind'],
    material: Material,
    inner: Frame,
    tip = 1,
    shape?: Shape,
  ): void => {
    const { color, gloss = 0, rough = 0, soft = 0, glow = false } = material;
    const finish = { color, gloss, rough, soft, glow };
    model.solids.push({ kind, material, finish, frame: within(frame, inner), tip, shape });
  };
  const joint: Joint = {
    at: (...point) => child(placed(point)),
    turn: (...angles) => child(turned(...angles)),
    scale: (x, y = x, z = x) => child(placed([0, 0, 0], [x, y, z])),
    pair: () => [joint, joint.scale(-1, 1, 1)],
    ball: (material, center, ...radii) => add('ball', material, placed(center, radii)),
    block: (material, center, ...halfSizes) => add('block', material, placed(center, halfSizes)),
    rod(material, ...points) {
      for (let i = 1; i < points.length; i++) {
        const [wide, narrow] = [points[i - 1], points[i]].sort((a, b) => b[3] - a[3]);
        add('cone', material, spanning(wide, narrow, wide[3]), narrow[3] / wide[3]);
      }
    },
    limb(material, ...points) {
      joint.rod(material, ...points);
      for (const point of points) if (point[3] > 0.6) joint.ball(material, point, point[3]);
    },
    sheet: (material, shape) => add('sheet', material, WORLD, 1, shape),
    flare: (radius, heat, ramp) => model.flares.push({ frame, radius, heat, ramp }),
  };
  return joint;
}
