// Slopes, and planes that are see-through.
//
// Reads a plane, its texels and the light map, and draws a part of one row, four pixels at a time.
// Depth changes along the row, so each four take a division, in single floats. The mip and the fog
// are set for each ramp of light. A vector of doubles holds an x and a y, or a u and a v.

import {
  FULL_LIGHT,
  HIGHEST,
  JOB_EYE,
  JOB_FOCAL,
  JOB_FRAME,
  JOB_HORIZON,
  JOB_PLANES,
  JOB_RAY,
  JOB_RAY_STEP,
  JOB_WIDTH,
  LEAST_SCALE,
  LIGHT_BITS,
  LONGEST_RAMP,
  MIP_HEIGHT,
  MIP_TEXELS,
  MIP_WIDTH,
  MODE_ADD,
  MODE_PLANE,
  PLANE_ADDITIVE,
  PLANE_DENSITY,
  PLANE_FULLBRIGHT,
  PLANE_LIGHT_EYE,
  PLANE_MIPS,
  PLANE_ORIGIN,
  PLANE_REPEATS,
  PLANE_SCALE,
  PLANE_SCALE_DOWN,
  PLANE_SIZE,
  PLANE_SKEW,
  PLANE_TINT,
  POINTS_PER_CELL,
  RAMPS_PER_DOUBLING,
  REPEAT_BIAS,
  REPEAT_BITS,
  SHORTEST_RAMP,
  SLAB_BOTTOM,
  SLAB_LEFT,
  SLAB_MODE,
  SLAB_PLANE,
  SLAB_RIGHT,
  SLAB_TOP,
} from '../src/engine/render/layout';
import { lightHeight, placeOf, readLight } from './light';
import { blend, fading, hides } from './mix';
import { low, shadeRamp } from './shade';
import { fogOf, fraction, mipFor, visibilityAt } from './surface';
import { address, bytes, double, inRegister, pair, splat, word } from './words';

/** Draws the columns from `left` to `right` at `out`, and up to three more. Their alpha is the texel's, times the tint's. */
export function drawSlope(
  job: usize,
  plane: usize,
  row: i32,
  left: i32,
  right: i32,
  out: usize,
): void {
  const down = double(plane, PLANE_SCALE_DOWN);
  const step = double(plane, PLANE_SCALE + 1);
  const start = double(plane, PLANE_SCALE) + f64(row) * down;
  const least = min(start + f64(left) * step, start + f64(right - 1) * step);
  const longest = least / max(f64(POINTS_PER_CELL), f64(RAMPS_PER_DOUBLING) * abs(step));
  const rampBits = max(31 - clz(max(0, min(i32(longest), 1 << LONGEST_RAMP))), SHORTEST_RAMP);
  const isFullbright = word(plane, PLANE_FULLBRIGHT) !== 0;
  const tint = low(splat(plane, PLANE_TINT));
  const inRepeat = inRegister((1 << REPEAT_BITS) - 1);
  const one = inRegister(reinterpret<i32>(f32(1)));
  const four = inRegister(reinterpret<i32>(f32(4)));

  // Each turn sets up at one column, which ends the ramp before and starts the next.
  let goal = tint;
  let first = tint;
  let u = tint;
  let v = tint;
  let uRate = tint;
  let vRate = tint;
  let bend = tint;
  let mip: usize = 0;
  let visibility = 0;
  for (let column = left, count = 0; ; column += count) {
    const at = f64(min(column, right - 1));
    const scale = start + at * step;
    const pixel = 1 / max(scale, LEAST_SCALE);
    const depth = pixel * double(job, JOB_FOCAL);
    const ray = f64x2.add(pair(job, JOB_RAY), f64x2.mul(f64x2.splat(at), pair(job, JOB_RAY_STEP)));
    const cells = f64x2.add(pair(job, JOB_EYE), f64x2.mul(f64x2.splat(depth), ray));
    first = goal;
    if (!isFullbright) {
      const z =
        double(plane, PLANE_LIGHT_EYE) - (f64(row) + 0.5 - double(job, JOB_HORIZON)) * pixel;
      const height = lightHeight(max(-HIGHEST, min(z, HIGHEST)));
      const place = i32x4.trunc_sat_f64x2_s_zero(placeOf(job, cells));
      const light = readLight(
        job,
        i32x4.extract_lane(place, 0),
        i32x4.extract_lane(place, 1),
        height,
      );
      goal = withAlphaOf(tint, i16x8.shr_u(i16x8.mul(light, tint), LIGHT_BITS));
    }

    if (count > 0) {
      const shares = withAlphaOf(i16x8.splat(i16(FULL_LIGHT)), i16x8.splat(i16(visibility)));
      const from = i16x8.mul(first, shares);
      const slope = i16x8.shr_s(i16x8.sub(i16x8.mul(goal, shares), from), rampBits);
      const rounded = i16x8.add(from, i16x8.splat(i16(FULL_LIGHT / 2)));
      const fog = i32x4.splat(word(plane, PLANE_ADDITIVE) ? 0 : fogOf(job, visibility));
      const texels = i32x4.splat(i32(address(mip, MIP_TEXELS)));
      const width = splat(mip, MIP_WIDTH);
      const height = splat(mip, MIP_HEIGHT);
      const pitch = i32x4.splat(i32(bytes(word(mip, MIP_HEIGHT) + 1)));
      const end = out + bytes(count);
      let index = f32x4(0, 1, 2, 3);
      let next = out;
      do {
        const along = f32x4.div(index, f32x4.add(one, f32x4.mul(index, bend)));
        const across = texelOf(f32x4.add(u, f32x4.mul(along, uRate)), inRepeat, width);
        const below = texelOf(f32x4.add(v, f32x4.mul(along, vRate)), inRepeat, height);
        const offset = i32x4.add(i32x4.dot_i16x8_s(across, pitch), i32x4.shl(below, 2));
        v128.store(next, i32x4.add(texels, offset));
        index = f32x4.add(index, four);
        next += 16;
      } while (next < end);
      inline.always(shadeRamp(out, end, rounded, slope, fog));
      out = end;
    }
    if (column >= right) return;

    const growth = step * pixel;
    const turn = f64x2.sub(pair(job, JOB_RAY_STEP), f64x2.mul(ray, f64x2.splat(growth)));
    const repeats = fraction(f64x2.add(pair(plane, PLANE_ORIGIN), inTexture(plane, cells)));
    const starts = f32x4.demote_f64x2_zero(f64x2.add(repeats, f64x2.splat(REPEAT_BIAS)));
    const rates = f32x4.demote_f64x2_zero(inTexture(plane, f64x2.mul(f64x2.splat(depth), turn)));
    const area = double(plane, PLANE_DENSITY) * pixel * depth * abs(down) * pixel;
    u = i32x4.shuffle(starts, starts, 0, 0, 0, 0);
    v = i32x4.shuffle(starts, starts, 1, 1, 1, 1);
    uRate = i32x4.shuffle(rates, rates, 0, 0, 0, 0);
    vRate = i32x4.shuffle(rates, rates, 1, 1, 1, 1);
    bend = f32x4.splat(f32(growth));
    mip = mipFor(address(plane, PLANE_MIPS), area);
    visibility = isFullbright ? FULL_LIGHT : visibilityAt(job, depth);
    count = min(1 << rampBits, right - column);
  }
}

/** Lays one row of a see-through plane's slab over the frame. It is drawn at `spare` first. */
export function mixSlope(job: usize, slab: usize, row: i32, spare: usize): void {
  let left = word(slab, SLAB_LEFT);
  let right = word(slab, SLAB_RIGHT);
  // Each edge keeps the columns on one side of where it crosses the row.
  for (let edge = SLAB_TOP; edge <= SLAB_BOTTOM; edge += 2) {
    const step = double(slab, edge + 1);
    if (step === 0) continue;
    const crossing = max(left, min(i32(ceil((f64(row) - double(slab, edge)) / step)), right));
    if (step > 0 === (edge === SLAB_TOP)) right = crossing;
    else left = crossing;
  }
  if (left >= right) return;
  const plane = address(job, JOB_PLANES) + bytes(word(slab, SLAB_PLANE) * PLANE_SIZE);
  const mode = word(slab, SLAB_MODE) - MODE_PLANE;
  const out = address(job, JOB_FRAME) + bytes(row * word(job, JOB_WIDTH) + left);
  const length = bytes(right - left);
  const opaque = inRegister(0xff << 24);
  const fades = fading(mode);
  drawSlope(job, plane, row, left, right, spare);
  let at: usize = 0;
  for (; at + 16 <= length; at += 16) {
    const pixels = v128.load(spare + at);
    if (mode !== MODE_ADD && hides(pixels, opaque)) v128.store(out + at, pixels);
    else inline.always(blend(out + at, pixels, opaque, fades));
  }
  // A whole vector would write past the end, so the last works on a copy.
  const copy = spare + length + 16;
  v128.store(copy, v128.load(out + at));
  blend(copy, v128.load(spare + at), opaque, fades);
  for (let rest: usize = 0; at + rest < length; rest += 4) {
    store<i32>(out + at + rest, load<i32>(copy + rest));
  }
}

/** An x and a y as a u and a v. */
function inTexture(plane: usize, cells: v128): v128 {
  const skew = f64x2.mul(i64x2.shuffle(cells, cells, 1, 0), pair(plane, PLANE_SKEW));
  return f64x2.add(f64x2.mul(cells, pair(plane, PLANE_REPEATS)), skew);
}

/** Four floats that have REPEAT_BIAS, as texels along a side of this size. */
function texelOf(repeats: v128, inRepeat: v128, size: v128): v128 {
  return i32x4.shr_u(i32x4.dot_i16x8_s(v128.and(repeats, inRepeat), size), REPEAT_BITS);
}

/** Two wide colours, with the alphas of two others. */
function withAlphaOf(alphas: v128, colors: v128): v128 {
  return i16x8.shuffle(colors, alphas, 0, 1, 2, 11, 4, 5, 6, 15);
}
