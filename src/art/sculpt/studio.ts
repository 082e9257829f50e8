// Lights what the camera saw: a warm lamp at the upper left as on the surfaces, a cool rim from
// the right, shadows in the hollows, a dark line round every form, and the glow of any fire.

import type { Image } from '../../engine/level/texture.ts';

import { along, banded, mix, shade } from '../kit/color.ts';
import { marbling } from '../kit/noise.ts';
import { length } from '../kit/shapes.ts';
import { SOOT } from '../palette.ts';
import type { Exposure, SeenFlare } from './camera.ts';
import { faceAt } from './solids.ts';

const RIM = 0xa8c4e8;
const HIGHLIGHT = 0xfff4e0;

/** A point on a solid, in the solid's coordinates, and the way it faces, in the eye's. */
interface Touch {
  readonly point: Float64Array;
  readonly normal: Float64Array;
}

function normalize(vector: Float64Array): void {
  const scale = 1 / (length(vector[0], vector[1], vector[2]) + 1e-12);
  for (let i = 0; i < 3; i++) vector[i] *= scale;
}

function touch(exposure: Exposure, x: number, y: number, slot: number, out: Touch): void {
  const { lens, left, top, solids, hits, depths } = exposure;
  const { solid, local, size } = solids[hits[slot]];
  const { point, normal } = out;
  const u = (left + x + 0.5) / (lens.zoom * lens.distance);
  const v = -(top + y + 0.5) / (lens.zoom * lens.distance);
  for (let i = 0; i < 3; i++) {
    point[i] = local[i + 9] + (local[i] * u + local[i + 3] * v - local[i + 6]) * depths[slot];
  }
  faceAt(solid, size, point, normal);
  const a = normal[0];
  const b = normal[1];
  const c = solid.shape ? Math.sign(local[11]) : normal[2];
  for (let i = 0; i < 3; i++) {
    normal[i] = local[i * 3] * a + local[i * 3 + 1] * b + local[i * 3 + 2] * c;
  }
  normalize(normal);
}

/** How far the pixel `dx` right and `dy` down stands before the surface of this one. */
function overhang(
  { width, depths }: Exposure,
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

/** How much light reaches a pixel past the forms that stand over and beside it. */
function openness(exposure: Exposure, slot: number, normal: Float64Array): number {
  const run = 1 / (exposure.lens.zoom * Math.max(normal[2], 0.35));
  const across = normal[0] * run;
  const up = normal[1] * run;
  let contour = 0;
  for (let side = -1; side < 2; side += 2) {
    contour +=
      overhang(exposure, slot, side, 0, across * side) +
      overhang(exposure, slot, 0, side, -up * side);
  }
  const cast = overhang(exposure, slot, -2, -3, up * 3 - across * 2);
  return (
    (contour < 0.9 ? 1 : Math.max(0.5, 1.225 - contour / 4)) *
    (cast < 1.5 ? 1 : Math.max(0.65, 1.3 - cast / 5))
  );
}

/** `color` with the glow of a flare on it. */
function warmed(
  exposure: Exposure,
  seen: SeenFlare,
  slot: number,
  normal: Float64Array,
  color: number,
): number {
  const { left, top, width, depths, lens } = exposure;
  const toX = seen.x - left - ((slot / 2) % width);
  const toY = top + Math.floor(slot / 2 / width) - seen.y;
  const toZ = (depths[slot] - seen.depth) * lens.zoom;
  const far = length(toX, toY, toZ);
  const facing = (normal[0] * toX + normal[1] * toY + normal[2] * toZ) / far + 0.35;
  const warmth = (facing * 1.2) / (1 + (far * far) / (seen.radius * seen.radius));
  return mix(color, along(seen.flare.ramp, 0.68), banded(Math.min(0.6, warmth), 10));
}

function colorAt(exposure: Exposure, x: number, y: number, near: Touch, next: Touch): number {
  const { solids, hits, depths, width, flares, lens } = exposure;
  const slot = (y * width + x) * 2;
  const { solid, size } = solids[hits[slot]];

  const { color: pattern, gloss, rough, soft, glow } = solid.finish;
  const { point, normal } = near;
  touch(exposure, x, y, slot, near);
  let color = typeof pattern === 'number' ? pattern : pattern(point[0], point[1], point[2]);
  if (glow) return mix(color, HIGHLIGHT, banded(normal[2] * 2 - 1.45, 5));

  const melted = 1 - (depths[slot + 1] - depths[slot]) / soft;
  if (melted > 0 && solids[hits[slot + 1]].solid.material === solid.material) {
    touch(exposure, x, y, slot + 1, next);
    for (let i = 0; i < 3; i++) normal[i] += next.normal[i] * melted;
    normalize(normal);
  }
  const grain = 0.3 + lens.zoom * 0.2;
  const mottle =
    rough &&
    rough *
      marbling(point[0] * size[0] * grain, point[1] * size[1] * grain, point[2] * size[2] * grain);
  const open = openness(exposure, slot, normal);
  const key = Math.max(0, -0.48 * normal[0] + 0.62 * normal[1] + 0.62 * normal[2]);
  // What is polished mirrors a room of light and dark patches.
  const mirrored =
    gloss > 0.5 ? gloss * marbling(normal[0] * 3.5, normal[1] * 3.5, 2 + depths[slot] * 0.06) : 0;
  const light = (0.36 + normal[2] * 0.14 + key * 0.82 + mirrored * 0.6) * open * (1 + mottle * 0.3);
  const rim = normal[0] * 0.9 + normal[1] * 0.25 - normal[2] * 0.35 - 0.45;
  const glint = -0.27 * normal[0] + 0.35 * normal[1] + 0.9 * normal[2] + mottle * 0.08 - 0.88;
  color = shade(color, banded(light, 10));
  if (rim > 0) color = mix(color, RIM, banded(rim * open * (0.5 + gloss * 0.6), 8));
  if (glint > 0) color = mix(color, HIGHLIGHT, banded(glint * glint * 50 * gloss * open, 8));

  for (let i = 0; i < flares.length; i++) color = warmed(exposure, flares[i], slot, normal, color);
  return color;
}

function put(pixels: Uint8Array, index: number, color: number): void {
  pixels[index * 4] = color >> 16;
  pixels[index * 4 + 1] = color >> 8;
  pixels[index * 4 + 2] = color;
  pixels[index * 4 + 3] = 255;
}

function burn(exposure: Exposure, seen: SeenFlare, pixels: Uint8Array): void {
  const { left, top, width, height, depths } = exposure;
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

/** The finished picture of an exposure. */
export function print(exposure: Exposure): Image {
  const { width, height, depths } = exposure;
  const pixels = new Uint8Array(width * height * 4);
  const [near, next] = [0, 1].map(() => ({
    point: new Float64Array(3),
    normal: new Float64Array(3),
  }));
  const edge = (index: number): void => {
    if (depths[index * 2] === Infinity) put(pixels, index, SOOT);
  };
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      if (depths[i * 2] === Infinity) continue;
      put(pixels, i, colorAt(exposure, x, y, near, next));
      if (x > 0) edge(i - 1);
      if (x < width - 1) edge(i + 1);
      edge(i - width);
      edge(i + width);
    }
  }
  for (const flare of exposure.flares) burn(exposure, flare, pixels);
  return { width, height, pixels };
}
