// Writing the flats: a record for each stretch of floor or ceiling along a row, chained by band.

import { Block, type Heap } from '../heap.ts';
import { OPAQUE } from '../kernels/shade.ts';
import {
  BAND_ROWS,
  FLAT_CLEAR,
  FLAT_GROUP_BITS,
  FLAT_HAZE,
  FLAT_LEFT,
  FLAT_NEXT,
  FLAT_RAMP_BITS,
  FLAT_RIGHT,
  FLAT_ROW,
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

/** With steps below this, even when rounded up, the eight pixels of a group span under a texel. */
const WIDE_STEP = (1 << TEXEL_BITS) / 7 - 1;
const SHORTEST_RAMP = 2;
/** A ramp of more groups would gather more error than its rounding allows for. */
const LONGEST_RAMP = 6;
/** Where the light is even, one ramp spans any row. */
const ENDLESS_RAMP = 11;

export class FlatList {
  private count = 0;
  private capacity = 0;
  private first = 0;
  /** The address of the table of each band's first flat, and each band's last so far. */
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
    const bands = Math.ceil(height / BAND_ROWS);
    if (this.headBlock.fit(bands)) this.lasts = new Int32Array(this.headBlock.capacity);
    this.block.fit(Math.max(8 * height, this.count) * FLAT_SIZE);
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
    const band = (row / BAND_ROWS) | 0;
    const last = this.lasts[band];
    if (last === 0) words[this.heads + band] = flat;
    else words[last + FLAT_NEXT] = flat - last;
    this.lasts[band] = flat;
    words[flat + FLAT_NEXT] = 0;
    words[flat + FLAT_ROW] = row;
    words[flat + FLAT_LEFT] = left;
    words[flat + FLAT_RIGHT] = right;

    // A pixel covers `pixel` cells along the row, and `depth` × `slant` from row to row.
    const slant = 1 / (Math.abs(row + 0.5 - view.horizon) + 1e-9);
    const pixel = Math.abs(view.z - plane.height) * slant;
    const depth = pixel * view.focal;
    spot.x = view.x + depth * (view.rayX + left * view.rayXStep);
    spot.y = view.y + depth * (view.rayY + left * view.rayYStep);
    spot.depth = depth;
    spot.area = plane.material.density * pixel * depth * slant;
    const groupBits = this.writeTexture(flat, plane.material);
    this.writeLight(flat, plane.material, right - left - 1, groupBits);
  }

  /** Returns the flat's group bits. */
  private writeTexture(flat: number, { mips, uScale, vScale }: Material): number {
    const { words, view, spot } = this.stage;
    const { texels, width, height, uWrap, vWrap } = spot.mipOf(mips);
    const uStep = width > 1 ? spot.depth * view.rayXStep * uScale : 0;
    const vStep = height > 1 ? spot.depth * view.rayYStep * vScale : 0;
    const isNear = Math.abs(uStep) * uWrap < WIDE_STEP && Math.abs(vStep) * vWrap < WIDE_STEP;
    words[flat + FLAT_TEXELS] = texels;
    words[flat + FLAT_U] = below(uWrap, (fraction(spot.x * uScale) * uWrap) | 0);
    words[flat + FLAT_V] = below(vWrap, (fraction(spot.y * vScale) * vWrap) | 0);
    words[flat + FLAT_U_STEP] = below(uWrap, (fraction(uStep) * uWrap + 0.5) | 0);
    words[flat + FLAT_V_STEP] = below(vWrap, (fraction(vStep) * vWrap + 0.5) | 0);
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

/** A coordinate that may have been rounded up to its wrap. */
function below(wrap: number, at: number): number {
  return at < wrap ? at : 0;
}
