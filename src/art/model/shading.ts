// Shades a model's depth buffer: a warm key light from the upper left, as on the surfaces, a cool
// rim light from the right, screen-space shadows, a dark outline, and the light of any flares.

import type { Image } from '../../engine/level/texture.ts';
import { along, banded, mix, shade } from '../kit/color.ts';
import { noise3d } from '../kit/noise.ts';
import { length } from '../kit/shapes.ts';
import { SOOT } from '../palette.ts';
import type { Solid } from './model.ts';
import { normalAt } from './solids.ts';
import type { DepthBuffer, ViewFlare } from './visibility.ts';

const RIM = 0xa8c4e8;
const HIGHLIGHT = 0xfff4e0;

/** A point on a solid, in the solid's coordinates, and its normal, in the eye's. */
interface Sample {
  readonly point: Float64Array;
  readonly normal: Float64Array;
  /**
   * The terms of its shading. They are kept here because V8 allocates each float that is returned.
   */
  readonly terms: Float64Array;
}

const [NOISE, REFLECTION, UNSHADOWED] = [0, 1, 2];

function normalize(vector: Float64Array): void {
  const scale = 1 / (length(vector[0], vector[1], vector[2]) + 1e-12);
  for (let i = 0; i < 3; i++) vector[i] *= scale;
}

function sampleSolid(buffer: DepthBuffer, x: number, y: number, slot: number, out: Sample): void {
  const { camera, left, top, solids, hits, depths } = buffer;
  const { solid, local, size } = solids[hits[slot]];
  const { point, normal } = out;
  const u = (left + x + 0.5) / (camera.zoom * camera.distance);
  const v = -(top + y + 0.5) / (camera.zoom * camera.distance);
  for (let i = 0; i < 3; i++) {
    point[i] = local[i + 9] + (local[i] * u + local[i + 3] * v - local[i + 6]) * depths[slot];
  }
  normalAt(solid, size, point, normal);
  const a = normal[0];
  const b = normal[1];
  const c = solid.shape ? Math.sign(local[11]) : normal[2];
  for (let i = 0; i < 3; i++) {
    normal[i] = local[i * 3] * a + local[i * 3 + 1] * b + local[i * 3 + 2] * c;
  }
  normalize(normal);
}

/** How far the pixel `dx` right and `dy` down is in front of this pixel's surface. */
function overhang(
  { width, depths }: DepthBuffer,
  slot: number,
  dx: number,
  dy: number,
  slope: number,
): number {
  const other = slot + (dy * width + dx) * 2;
  if (other < 0 || other >= depths.length) return 0;
  const gap = depths[slot] - depths[other] + Math.min(slope, 0);
  return Math.max(gap, 0);
}

/** Sets the share of the light at a pixel that is not blocked by the solids beside and above it. */
function sampleShadow(buffer: DepthBuffer, slot: number, { normal, terms }: Sample): void {
  const run = 1 / (buffer.camera.zoom * Math.max(normal[2], 0.35));
  const across = normal[0] * run;
  const up = normal[1] * run;
  let contour = 0;
  for (let side = -1; side < 2; side += 2) {
    contour +=
      overhang(buffer, slot, side, 0, across * side) + overhang(buffer, slot, 0, side, -up * side);
  }
  const cast = overhang(buffer, slot, -2, -3, up * 3 - across * 2);
  terms[UNSHADOWED] =
    (contour < 0.9 ? 1 : Math.max(0.5, 1.225 - contour / 4)) *
    (cast < 1.5 ? 1 : Math.max(0.65, 1.3 - cast / 5));
}

/** `color` with the light of a flare added. */
function withFlareLight(
  buffer: DepthBuffer,
  seen: ViewFlare,
  slot: number,
  normal: Float64Array,
  color: number,
): number {
  const { left, top, width, depths, camera } = buffer;
  const toX = seen.x - left - ((slot / 2) % width);
  const toY = top + Math.floor(slot / 2 / width) - seen.y;
  const toZ = (depths[slot] - seen.depth) * camera.zoom;
  const far = length(toX, toY, toZ);
  const facing = (normal[0] * toX + normal[1] * toY + normal[2] * toZ) / far + 0.35;
  const warmth = (facing * 1.2) / (1 + (far * far) / (seen.radius * seen.radius));
  return mix(color, along(seen.flare.ramp, 0.68), banded(Math.min(0.6, warmth), 10));
}

/**
 * Samples the surface at a pixel into `near`. Where two soft solids meet, their normals are
 * blended.
 */
function sampleSurface(
  buffer: DepthBuffer,
  x: number,
  y: number,
  near: Sample,
  next: Sample,
): void {
  const { solids, hits, depths, width } = buffer;
  const slot = (y * width + x) * 2;
  const { material, finish } = solids[hits[slot]].solid;
  sampleSolid(buffer, x, y, slot, near);
  const blend = 1 - (depths[slot + 1] - depths[slot]) / finish.soft;
  if (blend > 0.1 && solids[hits[slot + 1]].solid.material === material) {
    sampleSolid(buffer, x, y, slot + 1, next);
    for (let i = 0; i < 3; i++) near.normal[i] += next.normal[i] * blend;
    normalize(near.normal);
  }
}

/** Sets the noise of a rough surface and the reflection of a glossy one. */
function sampleNoise(
  { solids, hits, depths, camera }: DepthBuffer,
  slot: number,
  { point, normal, terms }: Sample,
): void {
  const { solid, size } = solids[hits[slot]];
  const { gloss, rough } = solid.finish;
  const grain = 0.3 + camera.zoom * 0.2;
  terms[NOISE] =
    rough &&
    rough *
      noise3d(point[0] * size[0] * grain, point[1] * size[1] * grain, point[2] * size[2] * grain);
  // Noise of the normal stands in for an environment map.
  terms[REFLECTION] =
    gloss > 0.5 ? gloss * noise3d(normal[0] * 3.5, normal[1] * 3.5, 2 + depths[slot] * 0.06) : 0;
}

function litColor(
  { gloss, glow }: Solid['finish'],
  plain: number,
  { normal, terms }: Sample,
): number {
  const x = normal[0];
  const y = normal[1];
  const z = normal[2];
  if (glow) return mix(plain, HIGHLIGHT, banded(z * 2 - 1.45, 5));
  const key = Math.max(0, -0.48 * x + 0.62 * y + 0.62 * z);
  const light = (0.36 + z * 0.14 + key * 0.82 + terms[REFLECTION] * 0.6) * (1 + terms[NOISE] * 0.3);
  const color = shade(plain, banded(light * terms[UNSHADOWED], 10));
  const rim = x * 0.9 + y * 0.25 - z * 0.35 - 0.45;
  const glint = -0.27 * x + 0.35 * y + 0.9 * z + terms[NOISE] * 0.08 - 0.88;
  const sheen = rim > 0 ? rim * (0.5 + gloss * 0.6) : glint * Math.abs(glint) * 50 * gloss;
  return mix(color, rim > 0 ? RIM : HIGHLIGHT, banded(sheen * terms[UNSHADOWED], 8));
}

function colorAt(buffer: DepthBuffer, x: number, y: number, near: Sample, next: Sample): number {
  const { solids, hits, width, flares } = buffer;
  const slot = (y * width + x) * 2;
  const { finish } = solids[hits[slot]].solid;
  const { point, normal } = near;
  sampleSurface(buffer, x, y, near, next);
  sampleNoise(buffer, slot, near);
  sampleShadow(buffer, slot, near);
  const pattern = finish.color;
  let color = litColor(
    finish,
    typeof pattern === 'number' ? pattern : pattern(point[0], point[1], point[2]),
    near,
  );
  for (let i = 0; i < flares.length && !finish.glow; i++)
    color = withFlareLight(buffer, flares[i], slot, normal, color);
  return color;
}

function put(pixels: Uint8Array, index: number, color: number): void {
  pixels[index * 4] = color >> 16;
  pixels[index * 4 + 1] = color >> 8;
  pixels[index * 4 + 2] = color;
  pixels[index * 4 + 3] = 255;
}

function drawFlare(buffer: DepthBuffer, seen: ViewFlare, pixels: Uint8Array): void {
  const { left, top, width, height, depths } = buffer;
  const { flare, radius, depth } = seen;
  for (let y = 0; y < height; y++) {
    const v = (seen.y - top - y - 0.5) / radius;
    for (let x = 0; x < width && Math.abs(v) < 1; x++) {
      const u = (left + x + 0.5 - seen.x) / radius;
      if (Math.abs(u) >= 1 || depths[(y * width + x) * 2] < depth) continue;
      const heat = flare.heat(u, v);
      if (heat > 0) put(pixels, y * width + x, along(flare.ramp, banded(0.3 + heat * 0.7, 10)));
    }
  }
}

/** The finished picture of a model. */
export function shadeModel(buffer: DepthBuffer): Image {
  const { width, height, depths } = buffer;
  const pixels = new Uint8Array(width * height * 4);
  const [near, next] = [0, 1].map(() => ({
    point: new Float64Array(3),
    normal: new Float64Array(3),
    terms: new Float64Array(3),
  }));
  const outline = (index: number): void => {
    if (depths[index * 2] === Infinity) put(pixels, index, SOOT);
  };
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      if (depths[i * 2] === Infinity) continue;
      put(pixels, i, colorAt(buffer, x, y, near, next));
      if (x > 0) outline(i - 1);
      if (x < width - 1) outline(i + 1);
      outline(i - width);
      outline(i + width);
    }
  }
  for (const flare of buffer.flares) drawFlare(buffer, flare, pixels);
  return { width, height, pixels };
}
