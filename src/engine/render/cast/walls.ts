// Filling in the lanes of an upright surface.

import { OPAQUE } from '../kernels/shade.ts';
import {
  FULL_LIGHT,
  LANES,
  LIGHT_BITS,
  STRIP_FOG,
  STRIP_LIGHT,
  STRIP_STEP,
  STRIP_TEXELS,
  STRIP_V,
  STRIP_WRAP,
} from '../layout.ts';
import type { Material } from '../world/atlas.ts';
import { EAST } from '../world/shape.ts';
import type { CastContext } from './context.ts';
import { dimmed } from './shading.ts';
import { SIDE, type Span } from './span.ts';
import { CENTER } from './view.ts';

export const WHITE_LIGHT = FULL_LIGHT * 0x010101;
/** What stands inside a cell takes its light from this far before it, clear of its own shadow. */
const LIGHT_OFFSET = 0.25;
/** Keeps a rounding error at a face's end from wrapping its texture round. */
const INSET = 1e-9;

/** Where the lanes of a surface go. */
export interface Lanes {
  readonly words: Int32Array;
  /** Call before each surface, whose columns then come from left to right. */
  start(): void;
  /** The place in `words` of a lane with these rows. */
  add(column: number, top: number, bottom: number): number;
}

/** Shows `material` on a span's face, between two edges of the cover. */
export function writeWall(
  to: Lanes,
  span: Span,
  topEdge: number,
  bottomEdge: number,
  material: Material,
  context: CastContext,
): void {
  const { view, fog, point } = context;
  const { rows } = context.cover;
  const { left, right, scale, scaleStep } = span;
  const facesX = span.face >= EAST;
  const eye = facesX ? view.y : view.x;
  const ray = (facesX ? view.rayY : view.rayX) * view.focal;
  const rayStep = (facesX ? view.rayYStep : view.rayXStep) * view.focal;
  const away = span.line - (facesX ? view.x : view.y);
  const lit = span.line - (span.meets === SIDE ? 0 : Math.sign(away) * LIGHT_OFFSET);
  const share = facesX ? FULL_LIGHT : fog.sideLight;
  // Texels under a pixel grow as its size squared, and by the slant: the depth over the distance.
  const slant = (material.density * view.focal) / Math.abs(away);
  const low = span.low + INSET;
  const high = span.high - INSET;
  const uScale = span.rightward * material.uScale;
  const uStart = span.offset * material.uScale;
  const { vScale } = material;
  const vStart = (span.anchor - view.z) * vScale;
  const above = CENTER - view.horizon;

  to.start();
  const { words } = to;
  // The mip, the light and the fog change slowly, so a strip's lanes share them.
  for (let first = left, end = 0; first < right; first = end) {
    end = Math.min((first | (LANES - 1)) + 1, right);
    const middle = (first + end - 1) / 2;
    const size = 1 / (scale + middle * scaleStep);
    const halfway = eye + size * (ray + middle * rayStep);
    point.x = facesX ? lit : halfway;
    point.y = facesX ? halfway : lit;
    point.depth = size * view.focal;
    point.area = slant * size * size * size;
    const { texels, width, height, vWrap } = point.mipOf(material.mips);
    let light = WHITE_LIGHT;
    let fogColor = OPAQUE;
    if (!material.fullbright) {
      const clear = point.clear();
      light = dimmed(point.light(), (clear * share) >> LIGHT_BITS);
      fogColor |= fog.colors[clear];
    }
    for (let column = first; column < end; column++) {
      const top = rows[(topEdge + column) | 0];
      const bottom = rows[(bottomEdge + column) | 0];
      if (top >= bottom) continue;
      const pixel = 1 / (scale + column * scaleStep);
      let along = eye + pixel * (ray + column * rayStep);
      if (along < low) along = low;
      if (along > high) along = high;
      const u = uStart + along * uScale;
      const step = pixel * vScale;
      const v = vStart + (top + above) * step;
      const lane = to.add(column, top, bottom);
      words[lane + STRIP_TEXELS] = texels + Math.imul((u - Math.floor(u)) * width, height + 1);
      words[lane + STRIP_V] = Math.min(((v - Math.floor(v)) * vWrap) | 0, vWrap - 1);
      words[lane + STRIP_STEP] = (step - Math.floor(step)) * vWrap;
      words[lane + STRIP_WRAP] = vWrap;
      words[lane + STRIP_LIGHT] = light;
      words[lane + STRIP_FOG] = fogColor;
    }
  }
}

/** Shows one colour between two edges of the cover. */
export function writeBlank(
  to: Lanes,
  span: Span,
  topEdge: number,
  bottomEdge: number,
  color: number,
  context: CastContext,
): void {
  const { rows } = context.cover;
  to.start();
  for (let column = span.left; column < span.right; column++) {
    writePlain(to, column, rows[topEdge + column], rows[bottomEdge + column], color);
  }
}

/** A lane of one colour is any texel in no light, with the colour for its fog. */
export function writePlain(
  to: Lanes,
  column: number,
  top: number,
  bottom: number,
  color: number,
): void {
  if (top >= bottom) return;
  const lane = to.add(column, top, bottom);
  const { words } = to;
  words[lane + STRIP_TEXELS] = 0;
  words[lane + STRIP_V] = 0;
  words[lane + STRIP_STEP] = 0;
  words[lane + STRIP_WRAP] = 1;
  words[lane + STRIP_LIGHT] = 0;
  words[lane + STRIP_FOG] = color | OPAQUE;
}
