// Writing the flats: a record for each piece of floor or ceiling along a row, chained by row.

import { Block, type Heap } from '../heap.ts';
import { OPAQUE } from '../kernels/shade.ts';
import {
  FLAT_FOG,
  FLAT_LEFT,
  FLAT_NEXT,
  FLAT_RAMP_BITS,
  FLAT_RIGHT,
  FLAT_SAMPLES,
  FLAT_SIZE,
  FLAT_STRETCH,
  FLAT_TEXELS,
  FLAT_U,
  FLAT_U_STEP,
  FLAT_U_WRAP,
  FLAT_V,
  FLAT_V_STEP,
  FLAT_V_WRAP,
  FLAT_VISIBILITY,
  FLAT_X,
  FLAT_X_STEP,
  FLAT_Y,
  FLAT_Y_STEP,
  FULL_LIGHT,
  JOB_FLATS,
} from '../layout.ts';
import { POINTS_PER_CELL } from '../light/map.ts';
import type { Material } from '../world/atlas.ts';
import type { Plane } from '../world/shape.ts';
import type { CastContext } from './context.ts';
import { stretch, WIDEST_SAMPLE } from './stretch.ts';

/**
 * A flat is sampled as if it were this many pixels shorter at each end, and its steps are rounded
 * toward zero. So a pixel whose centre lies on a cell's edge never takes the texel beyond it.
 */
const INSET = 1 / 1024;
const SHORTEST_RAMP = 4;
/** A ramp of more samples would gather more error than its rounding allows for. */
const LONGEST_RAMP = 6;
/** Where the light is even, one ramp spans any row. */
const ENDLESS_RAMP = 13;
/** Elsewhere a cell has at least this many samples, so that the shortest ramp passes few samples. */
const LEAST_SAMPLES_PER_CELL = 32;

export class FlatList {
  private count = 0;
  private capacity = 0;
  private first = 0;
  /** The address of the table of each row's first flat, and each row's last so far. */
  private heads = 0;
  private lasts = new Int32Array(0);
  private context!: CastContext;
  private readonly block: Block;
  private readonly headBlock: Block;

  constructor(heap: Heap) {
    this.block = new Block(heap);
    this.headBlock = new Block(heap);
  }

  /** Makes room for a frame so tall, and for as many flats as were last asked for. */
  reserve(height: number): void {
    if (this.headBlock.fit(height)) this.lasts = new Int32Array(this.headBlock.capacity);
    const needed = Math.max(8 * height, this.count);
    this.count = 0;
    this.block.fit(needed * FLAT_SIZE);
    this.capacity = (this.block.capacity / FLAT_SIZE) | 0;
    this.first = this.block.address;
    this.heads = this.headBlock.address;
  }

  begin(context: CastContext): void {
    this.context = context;
    this.count = 0;
    this.lasts.fill(0);
    context.words.fill(0, this.heads, this.heads + this.lasts.length);
    context.words[context.job + JOB_FLATS] = this.heads;
  }

  /** Whether all flats had room. */
  end(): boolean {
    return this.count <= this.capacity;
  }

  add(plane: Plane, row: number, left: number, right: number): void {
    if (this.count++ >= this.capacity) return;
    const { words, view, point } = this.context;
    const flat = this.first + (this.count - 1) * FLAT_SIZE;
    const last = this.lasts[row];
    words[last === 0 ? this.heads + row : last + FLAT_NEXT] = flat;
    this.lasts[row] = flat;
    words[flat + FLAT_NEXT] = 0;
    words[flat + FLAT_LEFT] = left;
    words[flat + FLAT_RIGHT] = right;

    // A pixel covers `pixel` cells along the row, and `depth` × `slant` from row to row.
    const slant = 1 / (Math.abs(row + 0.5 - view.horizon) + 1e-9);
    const pixel = Math.abs(view.z - plane.height) * slant;
    const depth = pixel * view.focal;
    point.x = view.x + depth * (view.rayX + (left + INSET) * view.rayXStep);
    point.y = view.y + depth * (view.rayY + (left + INSET) * view.rayYStep);
    point.depth = depth;
    point.area = plane.material.density * pixel * depth * slant;
    const steps = right - left - 1;
    this.writeTexture(flat, plane.material, steps);
    this.writeLight(flat, plane.material, steps);
  }

  private writeTexture(flat: number, material: Material, steps: number): void {
    const { words, view, point, lighting } = this.context;
    const { mips, uScale, vScale, fullbright } = material;
    const { texels, width, height, uWrap, vWrap } = point.mipOf(mips);
    const reach = point.depth * (1 - (2 * INSET) / (steps || 1));
    const uStep = width > 1 ? reach * view.rayXStep * uScale : 0;
    const vStep = height > 1 ? reach * view.rayYStep * vScale : 0;
    words[flat + FLAT_TEXELS] = texels;
    words[flat + FLAT_U] = Math.min((fraction(point.x * uScale) * uWrap) | 0, uWrap - 1);
    words[flat + FLAT_V] = Math.min((fraction(point.y * vScale) * vWrap) | 0, vWrap - 1);
    words[flat + FLAT_U_STEP] = (uStep - Math.trunc(uStep)) * uWrap;
    words[flat + FLAT_V_STEP] = (vStep - Math.trunc(vStep)) * vWrap;
    words[flat + FLAT_U_WRAP] = uWrap;
    words[flat + FLAT_V_WRAP] = vWrap;
    words[flat + FLAT_SAMPLES] = steps + 1;
    words[flat + FLAT_STRETCH] = 0;
    const forLight =
      fullbright || lighting.even
        ? WIDEST_SAMPLE
        : view.focal / LEAST_SAMPLES_PER_CELL / point.depth;
    stretch(words, flat, Math.min(forLight, WIDEST_SAMPLE) | 0);
    // A step back is the rest of the way round.
    if (words[flat + FLAT_U_STEP] < 0) words[flat + FLAT_U_STEP] += uWrap;
    if (words[flat + FLAT_V_STEP] < 0) words[flat + FLAT_V_STEP] += vWrap;
  }

  private writeLight(flat: number, { fullbright }: Material, steps: number): void {
    const { words, view, point, fog, lighting } = this.context;
    const clear = fullbright ? FULL_LIGHT : point.clear();
    words[flat + FLAT_VISIBILITY] = clear;
    words[flat + FLAT_FOG] = fog.colors[clear] | OPAQUE;
    if (fullbright || lighting.even) {
      words[flat + FLAT_X] = 0;
      words[flat + FLAT_Y] = fullbright ? lighting.map.fullbright : 0;
      words[flat + FLAT_X_STEP] = 0;
      words[flat + FLAT_Y_STEP] = 0;
      words[flat + FLAT_RAMP_BITS] = ENDLESS_RAMP;
      return;
    }
    // Both ends are kept on the map, so that no pixel between them can look outside it.
    const x = point.placeX();
    const y = point.placeY();
    const samples = words[flat + FLAT_SAMPLES];
    const share = samples > 1 ? 1 / (samples - 1) : 0;
    point.x += steps * point.depth * view.rayXStep;
    point.y += steps * point.depth * view.rayYStep;
    words[flat + FLAT_X] = x;
    words[flat + FLAT_Y] = y;
    words[flat + FLAT_X_STEP] = (point.placeX() - x) * share;
    words[flat + FLAT_Y_STEP] = (point.placeY() - y) * share;
    // The kernel looks at the map about once for each of its samples that the row crosses.
    const rampBits =
      31 -
      Math.clz32((view.focal * samples) / ((POINTS_PER_CELL * point.depth + 1e-3) * (steps + 1)));
    words[flat + FLAT_RAMP_BITS] = Math.max(SHORTEST_RAMP, Math.min(LONGEST_RAMP, rampBits));
  }
}

function fraction(value: number): number {
  return value - Math.floor(value);
}
