// A figure is a heap of simple solids, put together joint by joint as a puppet is.

import type { Ramp } from '../kit/color.ts';
import type { Shape } from '../kit/shapes.ts';
import { type Frame, placed, spanning, turned, type Vector, WORLD, within } from './space.ts';

/** What a solid is made of. */
export interface Material {
  /** One colour, or a pattern over the solid's own coordinates, which run from -1 to 1. */
  color: number | ((x: number, y: number, z: number) => number);
  /** The strength of its highlights, from 0 to 1. */
  gloss?: number;
  /** How mottled it is, from 0 to 1. */
  rough?: number;
  /** The depth over which solids of this material melt together, as muscles do. */
  soft?: number;
  /** Whether it shines by itself. */
  glow?: boolean;
}

/** A ball, a block, a cone or a flat sheet. All but the sheet fill their frame from -1 to 1. */
export interface Solid {
  readonly kind: 'ball' | 'block' | 'cone' | 'sheet';
  readonly frame: Frame;
  readonly material: Material;
  /** The material with every field filled in, so that the pixel loops meet one shape of object. */
  readonly finish: Required<Material>;
  /** A cone's radius at y = 1. It is 1 at y = -1. */
  readonly tip: number;
  readonly shape?: Shape;
}

/** Fire or a flash: a flat picture that faces the viewer and lights the figure. */
export interface Flare {
  readonly frame: Frame;
  readonly radius: number;
  /** The place on `ramp` for each point from -1 to 1, with y up. At 0 or below it is clear. */
  readonly heat: (x: number, y: number) => number;
  readonly ramp: Ramp;
}

/** A place in a figure, from which its parts are measured. A knot is x, y, z and a radius. */
export interface Joint {
  /** A joint at a point of this one. */
  at(x: number, y: number, z: number): Joint;
  /** This joint, tipped forward, turned to the right and tipped to the left. */
  turn(pitch: number, yaw?: number, roll?: number): Joint;
  scale(x: number, y?: number, z?: number): Joint;
  /** This joint and its reflection, for what a figure has on both sides. */
  pair(): Joint[];
  /** An ellipsoid with these radii. */
  ball(material: Material, center: Vector, ...radii: number[]): void;
  /** A box that reaches this far each way from its centre. */
  block(material: Material, center: Vector, ...reach: number[]): void;
  /** Cones from knot to knot, with flat ends: anything turned on a lathe. */
  rod(material: Material, ...knots: Vector[]): void;
  /** Cones from knot to knot, rounded at each: an arm, a horn, a tail. */
  limb(material: Material, ...knots: Vector[]): void;
  /** A flat shape in this joint's x and y. */
  sheet(material: Material, shape: Shape): void;
  flare(radius: number, heat: Flare['heat'], ramp: Ramp): void;
}

/** All that a sculptor has made. */
export interface Figure {
  readonly solids: Solid[];
  readonly flares: Flare[];
}

/** Collects what `sculptor` builds on a joint at the origin. */
export function sculpt(sculptor: (root: Joint) => void): Figure {
  const figure: Figure = { solids: [], flares: [] };
  sculptor(jointOf(figure, WORLD));
  return figure;
}

function jointOf(figure: Figure, frame: Frame): Joint {
  const child = (inner: Frame): Joint => jointOf(figure, within(frame, inner));
  const add = (
    kind: Solid['kind'],
    material: Material,
    inner: Frame,
    tip = 1,
    shape?: Shape,
  ): void => {
    const { color, gloss = 0, rough = 0, soft = 0, glow = false } = material;
    const finish = { color, gloss, rough, soft, glow };
    figure.solids.push({ kind, material, finish, frame: within(frame, inner), tip, shape });
  };
  const joint: Joint = {
    at: (...point) => child(placed(point)),
    turn: (...angles) => child(turned(...angles)),
    scale: (x, y = x, z = x) => child(placed([0, 0, 0], [x, y, z])),
    pair: () => [joint, joint.scale(-1, 1, 1)],
    ball: (material, center, ...radii) => add('ball', material, placed(center, radii)),
    block: (material, center, ...reach) => add('block', material, placed(center, reach)),
    rod(material, ...knots) {
      for (let i = 1; i < knots.length; i++) {
        const [wide, narrow] = [knots[i - 1], knots[i]].sort((a, b) => b[3] - a[3]);
        add('cone', material, spanning(wide, narrow, wide[3]), narrow[3] / wide[3]);
      }
    },
    limb(material, ...knots) {
      joint.rod(material, ...knots);
      for (const knot of knots) if (knot[3] > 0.6) joint.ball(material, knot, knot[3]);
    },
    sheet: (material, shape) => add('sheet', material, WORLD, 1, shape),
    flare: (radius, heat, ramp) => figure.flares.push({ frame, radius, heat, ramp }),
  };
  return joint;
}
