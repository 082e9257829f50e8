// Writing the flats: a record for each stretch of floor or ceiling along a row, chained by row.

import { Block, type Heap } from '../heap.ts';
import { OPAQUE } from '../kernels/shade.ts';
import {
  FLAT_CLEAR,
  FLAT_GROUP_BITS,
  FLAT_HAZE,
  FLAT_LEFT,
  FLAT_NEXT,
  FLAT_RAMP_BITS,
  FLAT_RIGHT,
  FLAT_SIZE,
  FLAT_TEXELS,
  FLAT_U,
  FLAT_U_STEP,
  FLAT_U_WRAP,
  FLAT_V,
  FLAT_V_STEP,
  FLAT_V_WRAP,
  FLAT_X,
  FLAT_X_STEP,
  FLAT_Y,
  FLAT_Y_STEP,
  FULL_LIGHT,
  JOB_FLATS,
  NARROW_GROUP,
  TEXEL_BITS,
  WIDE_GROUP,
} from '../layout.ts';
import { SAMPLES } from '../light/map.ts';
import type { Material } from '../world/atlas.ts';
import type { Plane } from '../world/shape.ts';
import type { Stage } from './stage.ts';

/** With steps below this, the eight pixels of a group span under a texel. */
const WIDE_STEP = (1 << TEXEL_BITS) / 7 - 1;
/**
 * A flat is sampled as if it were this many pixels shorter at each end, and its steps are rounded
 * toward zero. So a pixel whose centre lies on a cell's edge never takes the texel beyond it.
 */
const INSET = 1 / 1024;
const SHORTEST_RAMP = 2;
/** A ramp of more groups would gather more error than its rounding allows for. */
const LONGEST_RAMP = 6;
/** Where the light is even, one ramp spans any row. */
const ENDLESS_RAMP = 11;

export class FlatList {
  private count = 0;
  private capacity = 0;
  private first = 0;
  /** The address of the table of each row's first flat, and each row's last so far. */
  private heads = 0;
  private lasts = new Int32Array(0);
  private stage!: Stage;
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

  begin(stage: Stage): void {
    this.stage = stage;
    this.count = 0;
    this.lasts.fill(0);
    stage.words.fill(0, this.heads, this.heads + this.lasts.length);
    stage.words[stage.job + JOB_FLATS] = this.heads;
  }

  /** Whether all flats had room. */
  end(): boolean {
    return this.count <= this.capacity;
  }

  add(plane: Plane, row: number, left: number, right: number): void {
    if (this.count++ >= this.capacity) return;
    const { words, view, spot } = this.stage;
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
    spot.x = view.x + depth * (view.rayX + (left + INSET) * view.rayXStep);
    spot.y = view.y + depth * (view.rayY + (left + INSET) * view.rayYStep);
    spot.depth = depth;
    spot.area = plane.material.density * pixel * depth * slant;
    const steps = right - left - 1;
    const groupBits = this.writeTexture(flat, plane.material, steps);
    this.writeLight(flat, plane.material, steps, groupBits);
  }

  /** Returns the flat's group bits. */
  private writeTexture(flat: number, { mips, uScale, vScale }: Material, steps: number): number {
    const { words, view, spot } = this.stage;
    const { texels, width, height, uWrap, vWrap } = spot.mipOf(mips);
    const reach = spot.depth * (1 - (2 * INSET) / (steps || 1));
    const uStep = width > 1 ? reach * view.rayXStep * uScale : 0;
    const vStep = height > 1 ? reach * view.rayYStep * vScale : 0;
    const isNear = Math.abs(uStep) * uWrap < WIDE_STEP && Math.abs(vStep) * vWrap < WIDE_STEP;
    words[flat + FLAT_TEXELS] = texels;
    words[flat + FLAT_U] = Math.min((fraction(spot.x * uScale) * uWrap) | 0, uWrap - 1);
    words[flat + FLAT_V] = Math.min((fraction(spot.y * vScale) * vWrap) | 0, vWrap - 1);
    words[flat + FLAT_U_STEP] = forward(((uStep - Math.trunc(uStep)) * uWrap) | 0, uWrap);
    words[flat + FLAT_V_STEP] = forward(((vStep - Math.trunc(vStep)) * vWrap) | 0, vWrap);
    words[flat + FLAT_U_WRAP] = uWrap;
    words[flat + FLAT_V_WRAP] = vWrap;
    words[flat + FLAT_GROUP_BITS] = isNear ? WIDE_GROUP : NARROW_GROUP;
    return words[flat + FLAT_GROUP_BITS];
  }

  private writeLight(
    flat: number,
    { fullbright }: Material,
    steps: number,
    groupBits: number,
  ): void {
    const { words, view, spot, haze, lighting } = this.stage;
    const clear = fullbright ? FULL_LIGHT : spot.clear();
    words[flat + FLAT_CLEAR] = clear;
    words[flat + FLAT_HAZE] = haze.colors[clear] | OPAQUE;
    if (fullbright || lighting.even) {
      words[flat + FLAT_X] = 0;
      words[flat + FLAT_Y] = fullbright ? lighting.map.fullbright : 0;
      words[flat + FLAT_X_STEP] = 0;
      words[flat + FLAT_Y_STEP] = 0;
      words[flat + FLAT_RAMP_BITS] = ENDLESS_RAMP;
      return;
    }
    // Both ends are kept on the map, so that no pixel between them can look outside it.
    const x = spot.placeX();
    const y = spot.placeY();
    const share = steps > 0 ? 1 / steps : 0;
    spot.x += steps * spot.depth * view.rayXStep;
    spot.y += steps * spot.depth * view.rayYStep;
    words[flat + FLAT_X] = x;
    words[flat + FLAT_Y] = y;
    words[flat + FLAT_X_STEP] = (spot.placeX() - x) * share;
    words[flat + FLAT_Y_STEP] = (spot.placeY() - y) * share;
    // The kernel looks at the map about once for each of its samples that the row crosses.
    const rampBits = 31 - Math.clz32(view.focal / (SAMPLES * spot.depth + 1e-3)) - groupBits;
    words[flat + FLAT_RAMP_BITS] = Math.max(SHORTEST_RAMP, Math.min(LONGEST_RAMP, rampBits));
  }
}

function fraction(value: number): number {
  return value - Math.floor(value);
}

/** A step back is the rest of the way round. */
function forward(step: number, wrap: number): number {
  return step < 0 ? step + wrap : step;
}
