// Filling in the lane of an upright surface that a ray has met.

import { sampleLight } from '../kernels/light.ts';
import { OPAQUE } from '../kernels/shade.ts';
import {
  FULL_LIGHT,
  LIGHT_BITS,
  STRIP_HAZE,
  STRIP_LIGHT,
  STRIP_STEP,
  STRIP_TEXELS,
  STRIP_V,
  STRIP_WRAP,
} from '../layout.ts';
import type { Material } from '../world/atlas.ts';
import { mipFor } from '../world/mipmaps.ts';
import { EAST } from '../world/shape.ts';
import type { Ray } from './ray.ts';
import { dimmed } from './shading.ts';
import type { Stage } from './stage.ts';
import { CENTER } from './view.ts';

export const WHITE_LIGHT = FULL_LIGHT * 0x010101;

/** Textures are fixed to the world, so that a wall's stands still while what hides it moves. */
export function writeWall(
  words: Int32Array,
  lane: number,
  top: number,
  material: Material,
  ray: Ray,
  stage: Stage,
): void {
  const { view, haze } = stage;
  const pixel = ray.depth * view.spread;
  const squarely = Math.abs(ray.face < EAST ? ray.y : ray.x);
  const mip = mipFor(material.mips, (material.density * pixel * pixel) / squarely);
  const u = ray.along * material.uScale;
  const v = (ray.anchor - view.z + (top + CENTER - view.horizon) * pixel) * material.vScale;
  const step = pixel * material.vScale;
  words[lane + STRIP_TEXELS] =
    mip.texels + (((u - Math.floor(u)) * mip.width) | 0) * (mip.height + 1);
  words[lane + STRIP_V] = Math.min(((v - Math.floor(v)) * mip.vWrap) | 0, mip.vWrap - 1);
  words[lane + STRIP_STEP] = (step - Math.floor(step)) * mip.vWrap;
  words[lane + STRIP_WRAP] = mip.vWrap;
  if (material.fullbright) {
    words[lane + STRIP_LIGHT] = WHITE_LIGHT;
    words[lane + STRIP_HAZE] = OPAQUE;
    return;
  }
  const clear = haze.clearAt(ray.depth);
  const share = ray.face < EAST ? (clear * haze.sideLight) >> LIGHT_BITS : clear;
  words[lane + STRIP_LIGHT] = dimmed(
    sampleLight(stage.words, stage.job, ray.lightX, ray.lightY),
    share,
  );
  words[lane + STRIP_HAZE] = haze.colors[clear] | OPAQUE;
}

/** A lane of one colour: any texel, in no light, with the colour for its haze. */
export function writePlain(words: Int32Array, lane: number, color: number): void {
  words[lane + STRIP_TEXELS] = 0;
  words[lane + STRIP_V] = 0;
  words[lane + STRIP_STEP] = 0;
  words[lane + STRIP_WRAP] = 1;
  words[lane + STRIP_LIGHT] = 0;
  words[lane + STRIP_HAZE] = color | OPAQUE;
}
