// Writing planes: one record for each floor, ceiling, slope or flat picture that shows.

import { FLOAT_ZERO } from '../../math/scalar.ts';
import { lightHeight } from '../kernels/light.ts';
import {
  FULL_LIGHT,
  OUTDOORS,
  PLANE_ADDITIVE,
  PLANE_DENSITY,
  PLANE_DISTANCE,
  PLANE_FULLBRIGHT,
  PLANE_LIGHT_EYE,
  PLANE_LIGHT_HEIGHT,
  PLANE_MIPS,
  PLANE_ORIGIN,
  PLANE_REPEATS,
  PLANE_SCALE,
  PLANE_SCALE_DOWN,
  PLANE_SKEW,
  PLANE_SLOPED,
  PLANE_TINT,
} from '../layout.ts';
import type { Plane } from '../world/plane.ts';
import type { CastContext } from './context.ts';
import { type Facet, NO_PLANE } from './facet.ts';
import { ROUNDING } from './line.ts';
import { shareOfSlope } from './shading.ts';

const BUCKETS = 256;
const NONE = -1;
/** A plane's light is read this far toward the eye, and further on a slope. */
const LIGHT_GAP = 1 / 64;

/** How a texture lies on a plane. See layout.ts. */
export class PlaneTexture {
  mips = 0;
  density = FLOAT_ZERO;
  /** In repeats: u and v where x and y are 0, and their steps for a cell east and for a cell south. */
  u = FLOAT_ZERO;
  v = FLOAT_ZERO;
  uEast = FLOAT_ZERO;
  vEast = FLOAT_ZERO;
  uSouth = FLOAT_ZERO;
  vSouth = FLOAT_ZERO;
  fullbright = false;
  tint = 0;
  additive = false;
}

export class Planes {
  /** The planes of this frame by their index, with the eye's height above each. */
  private readonly planes: Plane[] = [];
  private readonly drops: number[] = [];
  /** A hash table of them: the last index in each bucket, and for each index the one before. */
  private readonly buckets = new Int32Array(BUCKETS);
  private readonly earlier: number[] = [];
  private readonly texture = new PlaneTexture();
  private readonly context: CastContext;

  constructor(context: CastContext) {
    this.context = context;
  }

  begin(): void {
    this.buckets.fill(NONE);
  }

  /** The index of a facet's plane. Cells whose planes continue one another get the same. */
  indexOf(facet: Facet): number {
    if (facet.planeIndex === NO_PLANE) facet.planeIndex = this.find(facet);
    return facet.planeIndex;
  }

  private find(facet: Facet): number {
    const { planes, drops, buckets, earlier } = this;
    const plane = facet.plane as Plane;
    const bucket = (facet.drop * 37.1) & (BUCKETS - 1);
    for (let index = buckets[bucket]; index !== NONE; index = earlier[index]) {
      if (Math.abs(drops[index] - facet.drop) >= ROUNDING) continue;
      if (plane === planes[index] || plane.looksAs(planes[index])) return index;
    }
    const { texture } = this;
    const { material, shift } = plane;
    const isShaded = this.context.settings.lighting && !material.fullbright;
    texture.mips = material.mips[0].address;
    texture.density = material.density;
    texture.u = -shift[0] * material.uScale;
    texture.v = -shift[1] * material.vScale;
    texture.uEast = material.uScale;
    texture.vSouth = material.vScale;
    texture.fullbright = material.fullbright;
    texture.tint = ((isShaded ? shareOfSlope(plane) : FULL_LIGHT) * 0x010101) | (FULL_LIGHT << 24);
    const index = this.add(facet, texture);
    earlier[index] = buckets[bucket];
    buckets[bucket] = index;
    return index;
  }

  /** Writes a record for a facet's plane with any texture, and returns its index. */
  add(facet: Facet, texture: PlaneTexture): number {
    const { heap, job, view } = this.context;
    const plane = facet.plane as Plane;
    const { drop } = facet;
    const index = job.planes.count;
    this.planes[index] = plane;
    this.drops[index] = drop;
    this.earlier[index] = NONE;
    const record = job.planes.add();
    const { words, doubles } = heap;
    const at = record >> 1;
    const lightEye = view.z + Math.sign(drop) * (LIGHT_GAP + plane.rise / 2);
    doubles[at + PLANE_DISTANCE] = Math.abs(drop);
    doubles[at + PLANE_DENSITY] = texture.density;
    doubles[at + PLANE_ORIGIN] = texture.u;
    doubles[at + PLANE_ORIGIN + 1] = texture.v;
    doubles[at + PLANE_REPEATS] = texture.uEast;
    doubles[at + PLANE_REPEATS + 1] = texture.vSouth;
    doubles[at + PLANE_SKEW] = texture.uSouth;
    doubles[at + PLANE_SKEW + 1] = texture.vEast;
    facet.scale.store(doubles, at + PLANE_SCALE);
    doubles[at + PLANE_SCALE_DOWN] = facet.scaleDown;
    doubles[at + PLANE_LIGHT_EYE] = lightEye;
    words[record + PLANE_MIPS] = texture.mips;
    words[record + PLANE_FULLBRIGHT] = texture.fullbright ? 1 : 0;
    words[record + PLANE_SLOPED] = plane.isLevel ? 0 : 1;
    words[record + PLANE_LIGHT_HEIGHT] = plane.isRoof ? OUTDOORS : lightHeight(lightEye - drop);
    words[record + PLANE_TINT] = texture.tint;
    words[record + PLANE_ADDITIVE] = texture.additive ? 1 : 0;
    return index;
  }
}
